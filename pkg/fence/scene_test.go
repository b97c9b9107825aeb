package fence

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/plan"
	"github.com/picket-operator/picket/pkg/fence/evidence"
	nodeutil "github.com/picket-operator/picket/pkg/node"
	"github.com/picket-operator/picket/pkg/node/port"
	"github.com/picket-operator/picket/pkg/policy"
	"github.com/picket-operator/picket/pkg/release"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/timing"
	"github.com/picket-operator/picket/test/policytest"
)

var errRefused = errors.New("refused by a webhook")

// scene builds a snapshot by playing a remediation up to some point, in a world that does as it is told. It starts as
// a new reboot of a node that is Unknown, with one device, two attempts 5 s apart, and a timeout of a minute.
type scene struct {
	Snapshot
	// Self is the remediation that is played, with its Memory. It is nil once it has left the API.
	Self   remediation.Object
	Memory Memory
	// Peers are the node's other remediations, which stand still.
	Peers []remediation.Object
	// actor is whose memory takes the result of the latest effect: a restore's, or with the zero value the remediation's.
	actor, caller RestoreID
	// events are those of the latest step, and portReplies is true of a kubelet that can be reached.
	events      []Event
	portReplies bool
	// levels has the number of devices in each.
	levels []int
	action v1alpha1.Action
	// fabric, if set, is the device that cuts one.
	fabric v1alpha1.DeviceID
	// attempts, if set, replaces the two of every device.
	attempts int32
	login    string
	// traits, if set, are those of every device.
	traits *device.Traits
	// verifier, if set, makes every device one that knows its machine. address and suspect are those of every device too.
	verifier *device.Verifier
	address  string
	suspect  bool
	// planErr makes every device unusable.
	planErr *plan.Error
	// renewal is the Lease's, and "" if there is none.
	renewal  string
	hint     string
	leaseErr error
	// silentSince and port are what detection says of it.
	silentSince time.Time
	port        port.Observation
	// answer, if set, stands in for devices that work.
	answer func(Run) device.Result
	// pods, if set, stands in for two pods that go at once.
	pods *release.DeletionReport
	// refused has the edits that fail.
	refused []EditKind
	// gate is nil until a test asks for policies.
	gate  *policy.Gate
	store policytest.Store
	// played has every effect so far.
	played []string
}

func newScene() *scene {
	now := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	s := &scene{levels: []int{1}, action: v1alpha1.ActionReboot, login: "first", Snapshot: Snapshot{
		Now:    now,
		Node:   &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "node", UID: "node-uid"}},
		Target: &v1alpha1.FenceTarget{Status: v1alpha1.FenceTargetStatus{HistoryImported: true}}, Machine: v1alpha1.FenceTargetStatus{HistoryImported: true},
	}}
	s.Self.FenceAgentsRemediation = &v1alpha1.FenceAgentsRemediation{
		ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "node", UID: "uid", CreationTimestamp: metav1.Time{Time: now}},
	}
	s.Node.Status.NodeInfo.BootID = "boot-1"
	return s.ready(corev1.ConditionUnknown)
}

func describe(effect Effect, now time.Time) string {
	switch effect := effect.(type) {
	case Wait:
		if effect.Until.IsZero() {
			return "wait"
		}
		return fmt.Sprint("wait ", effect.Until.Sub(now))
	case Run:
		return fmt.Sprintf("%s %d.%d", effect.Action, effect.Device.ID.Level, effect.Device.ID.Device)
	case Resolve:
		return "resolve"
	case Distrust:
		return "distrust"
	case Admit:
		if effect.Observation != nil {
			return "record observation"
		}
		return map[bool]string{true: "reserve a cut", false: "ask policies"}[effect.Reserve]
	case DeletePods:
		return map[bool]string{true: "list pods", false: "delete pods"}[effect.Until.IsZero()]
	case Edit:
		return [editKinds]string{
			"add finalizer", "remove finalizer", "remove annotation", "add NoSchedule", "remove NoSchedule",
			"add out-of-service", "remove out-of-service", "delete remediation", "delete if last step",
		}[effect.Kind]
	}
	return map[Effect]string{
		HandOver{}: "hand over", Withdraw{}: "withdraw", CheckLiveness{}: "check liveness",
	}[effect]
}

// snapshot has the played remediation last.
func (s *scene) snapshot() Snapshot {
	snapshot := s.Snapshot
	for _, peer := range s.Peers {
		snapshot.Requests = append(snapshot.Requests, Request{Object: peer})
	}
	if s.Self.FenceAgentsRemediation != nil {
		snapshot.Requests = append(snapshot.Requests, Request{Object: s.Self, Memory: s.Memory})
	}
	return snapshot
}

// step stores what the remediation and the machine decide, as the executor does, until one has an effect or both wait. It
// returns that effect undone. The kubelet's port answers at once, and the target is never left behind.
func (s *scene) step() Effect {
	s.events = nil
	for range 20 {
		own, moved := s.stepRemediation()
		if own == Effect(ProbeKubelet{}) {
			s.Memory.KubeletProbed(evidence.Probe{Asked: s.Now, Answered: s.Now, Replied: s.portReplies})
			continue
		}
		effect := own
		if wait, waits := own.(Wait); waits {
			var stored bool
			effect, stored = s.stepMachine()
			if also, bothWait := effect.(Wait); bothWait {
				if effect = (Wait{Until: timing.Sooner(wait.Until, also.Until)}); moved || stored || effect == Effect(Wait{Until: s.Now}) {
					continue
				}
			}
		}
		if _, calls := effect.(Run); calls {
			s.caller = s.actor
		}
		s.played = append(s.played, describe(effect, s.Now))
		return effect
	}
	panic(fmt.Sprintf("not at rest after %q", s.played))
}

func (s *scene) stepRemediation() (effect Effect, stored bool) {
	if s.actor = (RestoreID{}); s.Self.FenceAgentsRemediation == nil {
		return Wait{}, false
	}
	before, next := s.Self.DeepCopy(), Next(s.snapshot(), len(s.Peers))
	if !reflect.DeepEqual(before, s.Self.FenceAgentsRemediation) {
		panic("the snapshot was changed")
	}
	if s.Memory, s.events = next.Memory, append(s.events, next.Events...); next.Status != nil {
		transitions[transition{before.Status.Phase, next.Status.Phase}] = true
		before.Status, s.Self.FenceAgentsRemediation = *next.Status, before
	}
	return next.Effect, next.Status != nil
}

func (s *scene) stepMachine() (effect Effect, stored bool) {
	s.MachineMemory.lagging = s.Now.Add(-displayLag)
	next := NextForMachine(s.snapshot())
	if s.MachineMemory, s.actor, s.events = next.Memory, next.Restore, append(s.events, next.Events...); next.Status != nil {
		s.Machine, s.Target = *next.Status, &v1alpha1.FenceTarget{Status: *next.Status}
	}
	return next.Effect, next.Status != nil
}

// before plays until an effect is next.
func (s *scene) before(effect string) *scene {
	for range 1000 {
		if ahead := *s; describe(ahead.step(), s.Now) == effect {
			return s
		}
		next := s.step()
		if next == Effect(Wait{}) {
			break
		}
		s.serve(next)
	}
	panic(fmt.Sprintf("%q never came: %q", effect, s.played[:min(len(s.played), 40)]))
}

// during plays until an effect has begun.
func (s *scene) during(effect string) *scene {
	s.before(effect).step()
	return s
}

// after plays until an effect has ended.
func (s *scene) after(effect string) *scene {
	s.serve(s.before(effect).step())
	return s
}

// until plays while a condition does not hold.
func (s *scene) until(done func() bool) *scene {
	for i := 0; !done(); i++ {
		if i > 1000 {
			panic(fmt.Sprintf("it never came: %q", s.played))
		}
		effect := s.step()
		if _, waits := effect.(Wait); !waits || !done() {
			s.serve(effect)
		}
	}
	return s
}

// finished plays until the remediation has ended.
func (s *scene) finished() *scene { return s.until(func() bool { return s.Self.Finished() }) }

// ending plays until the next step ends the remediation.
func (s *scene) ending() {
	s.until(func() bool {
		ahead := *s
		ahead.step()
		return ahead.Self.Finished()
	})
}

func (s *scene) serve(effect Effect) {
	switch effect := effect.(type) {
	case Wait:
		if effect.Until.After(s.Now) {
			s.Now = effect.Until
		}
	case Admit:
		s.admit(effect.Request)
	case Resolve:
		if s.actor == (RestoreID{}) {
			s.Memory.Resolved(s.plan())
		} else {
			s.MachineMemory.Resolved(s.actor, s.plan())
		}
	case Run:
		result := device.Result{Answer: device.Answer{Changed: effect.Action != v1alpha1.AgentStatus, Power: device.PowerOff}}
		if s.caller != (RestoreID{}) {
			result.Power = device.PowerOn
		}
		if s.answer != nil {
			if answer := s.answer(effect); answer != (device.Result{}) {
				result = answer
			}
		}
		s.ends(result)
	case DeletePods:
		report := release.DeletionReport{Deleted: 2}
		if s.pods != nil {
			report = *s.pods
		}
		s.Memory.PodsDeleted(report, s.Now)
	case CheckLiveness:
		s.Memory.LivenessChecked(s.Node, Heartbeat{Asked: s.Now, Answered: s.Now, Renewal: s.renewal, Duration: 40 * time.Second, Hint: s.hint, SilentSince: s.silentSince, Port: s.port, Err: s.leaseErr})
	case Edit:
		s.edit(effect)
	}
}

func (s *scene) edit(edit Edit) {
	if slices.Contains(s.refused, edit.Kind) {
		s.Memory.Edited(edit.Kind, errRefused, s.Now)
		return
	}
	map[EditKind]func(){
		AddFinalizer:       func() { s.Self.Finalizers = []string{v1alpha1.Finalizer} },
		RemoveFinalizer:    func() { s.Self.FenceAgentsRemediation = nil },
		RemoveConfirmation: func() { delete(s.Self.Annotations, v1alpha1.AnnotationConfirmedOff) },
		AddNoSchedule:      func() { nodeutil.AddRemediationTaint(s.Node, s.Now) },
		RemoveNoSchedule:   func() { nodeutil.RemoveRemediationTaint(s.Node) },
		AddOutOfService:    func() { nodeutil.AddOutOfService(s.Node, s.Now) },
		RemoveOutOfService: func() { nodeutil.RemoveOutOfService(s.Node, edit.Claim) },
		DeleteIfLastStep:   func() { s.delete() },
		DeleteRemediation:  func() { s.delete() },
	}[edit.Kind]()
	s.Memory.Edited(edit.Kind, nil, s.Now)
}

func (s *scene) plan() Plan {
	resolved := Plan{Action: s.action}
	for level, devices := range s.levels {
		for device := range devices {
			id := v1alpha1.DeviceID{Level: int32(level + 1), Device: int32(device + 1)}
			resolved.Devices = append(resolved.Devices, PlannedDevice{Target: fmt.Sprint(s.address, id), Suspect: s.suspect, Fabric: id == s.fabric, Resolved: plan.Resolved{
				ID: id, Agent: "fence_test", Login: s.login, Traits: s.traits, Err: s.planErr, Verifier: s.verifier, Attempts: cmp.Or(s.attempts, 2), Interval: 5 * time.Second, Timeout: time.Minute,
			}})
		}
	}
	return resolved
}

// ends ends the running call, a second later.
func (s *scene) ends(result device.Result) *scene {
	result.Started, result.Ended = s.Now, s.wait(time.Second).Now
	result.AsOf = cmp.Or(result.AsOf, result.Ended)
	if s.caller == (RestoreID{}) {
		s.Memory.Ran(result)
	} else {
		s.MachineMemory.Ran(s.caller, result)
	}
	return s
}

// Results of a call.
var (
	saysOn   = device.Result{Answer: device.Answer{Power: device.PowerOn}}
	saysOff  = device.Result{Answer: device.Answer{Power: device.PowerOff}}
	fails    = device.Failure(&device.Error{Message: "503"})
	badLogin = device.Failure(&device.Error{Kind: device.LoginRefused, Message: "401", NothingSent: true})
)

// answers has every call of these actions end in a result. Other calls work.
func (s *scene) answers(result device.Result, actions ...v1alpha1.AgentAction) *scene {
	s.answer = func(run Run) device.Result {
		if slices.Contains(actions, run.Action) {
			return result
		}
		return device.Result{}
	}
	return s
}

func (s *scene) wait(d time.Duration) *scene {
	s.Now = s.Now.Add(d)
	return s
}

func (s *scene) ready(status corev1.ConditionStatus) *scene {
	s.Node.Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: status}}
	return s
}

// alive makes the node Ready, with a Lease.
func (s *scene) alive() *scene { return s.ready(corev1.ConditionTrue).renews() }

func (s *scene) renews() *scene {
	s.renewal += "+"
	return s
}

func (s *scene) boots() *scene {
	s.Node.Status.NodeInfo.BootID += "+"
	return s.ready(corev1.ConditionTrue)
}

func (s *scene) annotate(key, value string) *scene {
	metav1.SetMetaDataAnnotation(&s.Self.ObjectMeta, key, value)
	return s
}

func (s *scene) confirm() *scene {
	return s.annotate(v1alpha1.AnnotationConfirmedOff, string(s.Self.UID))
}

func (s *scene) label(key, value string) *scene {
	metav1.SetMetaDataLabel(&s.Node.ObjectMeta, key, value)
	return s
}

func (s *scene) delete() *scene {
	s.Self.DeletionTimestamp = &metav1.Time{Time: s.Now}
	return s
}

// with changes anything else.
func (s *scene) with(change func()) *scene {
	change()
	return s
}

// restart puts a new leader in.
func (s *scene) restart() *scene {
	if s.MachineMemory = (MachineMemory{}); s.Self.FenceAgentsRemediation != nil {
		s.Memory = NewMemory(s.Self.FenceAgentsRemediation, Memory{}, s.Now)
	}
	return s
}

// peer plays another remediation of the same node, from now on and beside this one, and makes it a peer.
func (s *scene) peer(play func(*scene)) *scene {
	other := newScene()
	other.Now, other.Node, other.levels = s.wait(time.Second).Now, s.Node, s.levels
	other.Self.Name, other.Self.UID = "peer", types.UID(fmt.Sprint("peer-", s.Now.Unix()))
	other.Self.Status.Node.Name = "node"
	other.Self.CreationTimestamp.Time = s.Now
	if s.Self.Finished() {
		other.Peers = []remediation.Object{s.Self}
	}
	play(other.catchUpWith(s))
	if s.catchUpWith(other); other.Self.FenceAgentsRemediation != nil {
		s.Peers = append(s.Peers, other.Self)
	}
	return s
}

// catchUpWith takes the time and the machine's record from a scene of the same node.
func (s *scene) catchUpWith(other *scene) *scene {
	s.Now, s.Machine, s.Target, s.MachineMemory = other.Now, other.Machine, other.Target, other.MachineMemory
	return s
}

// remembers puts an entry into the machine's history.
func (s *scene) remembers(entry v1alpha1.HistoryEntry) *scene {
	s.Machine.History = nodeutil.WithFence(s.Machine.History, entry, s.Now)
	return s
}

// ofNHC has Node HealthCheck own the remediation.
func (s *scene) ofNHC() *scene {
	return s.with(func() { s.Self.OwnerReferences = []metav1.OwnerReference{{Kind: string(v1alpha1.RemediatorNHC)}} })
}

func (s *scene) cordon() *scene { return s.with(func() { s.Node.Spec.Unschedulable = true }) }

func (s *scene) off() *scene { return s.with(func() { s.action = v1alpha1.ActionOff }) }

func (s *scene) withLevels(levels ...int) *scene { return s.with(func() { s.levels = levels }) }

func (s *scene) withTraits(traits device.Traits) *scene { return s.with(func() { s.traits = &traits }) }

func (s *scene) withVolume() *scene {
	return s.with(func() { s.Volumes, s.HasVolumes = []string{"pv"}, true })
}

func (s *scene) withPods(report release.DeletionReport) *scene {
	return s.with(func() { s.pods = &report })
}

func (s *scene) retryFor(d time.Duration) *scene {
	return s.with(func() { s.Self.Spec.RetryFor = &metav1.Duration{Duration: d} })
}

func (s *scene) refuses(kinds ...EditKind) *scene { return s.with(func() { s.refused = kinds }) }

var (
	podRefused = release.DeletionReport{Refused: []string{"shop/db"}, Err: errRefused}
	podHeld    = release.DeletionReport{Deleted: 2, Held: []string{"shop/db"}}
)
