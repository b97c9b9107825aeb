package plan

import (
	"context"
	"time"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/words"
)

// suspectAnswer bounds the question of StillSuspect, for which a fence with other levels may be waiting.
const suspectAnswer = 10 * time.Second

// Call calls the device within its timeout, with its identity checked and its account kept from being locked. What is known
// of the device decides whether it is called and whether its answer counts, and the call adds to that.
func (r Resolved) Call(ctx context.Context, action device.Action, request device.Request) device.Result {
	if r.Err != nil {
		return r.Unusable(time.Now())
	}
	result, known := r.shortcut(ctx, action, request)
	if !known {
		result = r.call(ctx, action, request)
		r.records.noteResult(r.claim, action, result)
	}
	return result
}

func (r Resolved) call(ctx context.Context, action device.Action, request device.Request) (result device.Result) {
	var match device.IdentityMatch
	if request.Timeout, request.Recognize = r.Timeout, nil; r.Verifier != nil {
		request.Recognize = func(reported device.Identity) (bool, error) {
			finding := r.Verifier.Compare(reported, r.records.statedIdentity(r.claim))
			trust := r.records.update(r.claim, func(t device.Trust) device.Trust { return t.Identified(finding) })
			if match = finding.Result; trust.ReportsAnother() {
				match = device.IdentityMismatch
			}
			if refusal := trust.Refusal(action, request); refusal != nil {
				return false, refusal
			}
			return r.Verifier.Admit(action, finding)
		}
	} else if refusal := r.Trust().Refusal(action, request); refusal != nil {
		return device.FailureAt(refusal, time.Now())
	}
	result = r.Logins.Call(ctx, r.Power, r.Traits, action, request)
	r.records.update(r.claim, func(t device.Trust) device.Trust {
		t, result = t.Answered(action, request, result)
		return t
	})
	result.Identity = match
	return result
}

// Trust is what is known of the device now. Nothing is known of one that has an Err.
func (r Resolved) Trust() device.Trust {
	if r.Err != nil {
		return device.Trust{}
	}
	return r.records.Trust(r.claim)
}

// StillSuspect reports whether something is held against the device. It first asks one that is, which may have been mended.
func (r Resolved) StillSuspect(ctx context.Context) bool {
	if r.Trust().Suspect() {
		ctx, cancel := context.WithTimeout(ctx, suspectAnswer)
		defer cancel()
		r.Call(ctx, device.Status, device.Request{Priority: device.PriorityRetry, Optional: true})
	}
	return r.Trust().Suspect()
}

// Distrust notes that the machine ran on after the device's "off". wasCut is false if it was found off, and not switched.
func (r Resolved) Distrust(wasCut bool) {
	if r.Err == nil {
		r.records.update(r.claim, func(t device.Trust) device.Trust { return t.Caught(wasCut) })
	}
}

// CrossCheckOff follows an "off" from the device of a node that seems to run, and may take half a minute. It distrusts the
// device only if the kubelet is then heard and the device says "off" once more: the node may have just died, or booted.
func (r Resolved) CrossCheckOff(ctx context.Context) {
	if r.Err != nil || r.records == nil || r.Traits.Fabric || !r.records.cluster.KubeletHeard(ctx, r.claim.node) {
		return
	}
	if r.Call(ctx, device.Status, device.Request{Priority: device.PriorityRetry, Optional: true}).Power == device.PowerOff {
		r.Distrust(false)
	}
}

// Unusable is the result of any call to a device that has an Err.
func (r Resolved) Unusable(now time.Time) device.Result {
	failure := &device.Error{Kind: device.NeedsPerson, Reason: r.Err.Reason, Message: r.Err.Message, NothingSent: true}
	if r.Err.Retryable {
		failure.Kind = device.Retry
	}
	return device.FailureAt(failure, now)
}

// GuardsLocalData is true if the device must not stop a running machine that has local volumes.
func (r Resolved) GuardsLocalData() bool {
	return r.Err == nil && r.Traits.StopErasesLocalDisks && !r.AllowLocalDataLoss
}

// LocalDataAtRisk is the message for such a machine.
func LocalDataAtRisk(volumes []string) string {
	return "a stop erases the instance store, and the node has local PersistentVolumes: " + words.List(volumes) +
		"; if their data is on other disks or may be lost, set allowLocalDataLoss: true on the device"
}
