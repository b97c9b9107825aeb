package fence

import (
	"slices"
	"time"

	"github.com/picket-operator/picket/api/v1alpha1"
	nodeutil "github.com/picket-operator/picket/pkg/node"
)

// The power of a machine that detection has found off can return at any moment, above all during a hold. So its devices are
// asked before any off, and a machine that is booting is not cut.

// offMemory is what a request knows of the node's latest verdict PoweredOff.
type offMemory struct {
	// given is that verdict's time. It outlasts the verdict, which is withdrawn when the power returns.
	given time.Time
	// weighed is the time of the verdict for which the devices have been heard, and started is when they said "on".
	weighed, started time.Time
	needsFabricCut   bool
}

func isPoweredOff(d *decision) bool {
	lost := nodeutil.Lost(d.node())
	return lost != nil && lost.Reason == string(v1alpha1.VerdictPoweredOff)
}

// notePoweredOff runs while the request waits for its turn, too. Once detection has seen the power return, the wait is its own.
func notePoweredOff(d *decision) outcome {
	if d.node() == nil {
		return undecided
	}
	memory := &d.memory.ground.off
	if isPoweredOff(d) {
		memory.given = nodeutil.Lost(d.node()).LastTransitionTime.Time
	}
	if isSeenBooting(d) {
		memory.weighed = memory.given
	}
	return undecided
}

// mayBeFoundOff is false once an off may have been sent, or has to be.
func mayBeFoundOff(d *decision) bool {
	return d.Status.Phase == pending && !d.MayHaveCut() && d.node() != nil && !d.memory.ground.off.needsFabricCut
}

// cutFabricToo follows an "off" from a level that also has a fabric. That level counts only once the fabric is cut.
func cutFabricToo(d *decision) outcome {
	found, isFabric := d.memory.heldPower, func(dev *v1alpha1.DeviceStatus) bool { return dev.Fabric }
	if !asksFirst(d) || found.Power != v1alpha1.PowerOff || !slices.ContainsFunc(d.Devices().Level(found.Level), isFabric) {
		return undecided
	}
	d.memory.ground.off.needsFabricCut, d.memory.heldPower = true, heldPower{}
	return waitUntil(d.now)
}

// onlyIfOff is true of a request that rests on the verdict PoweredOff. It sends no off at all.
func onlyIfOff(d *decision) bool { return mayBeFoundOff(d) && restsOnVerdict(d) && isPoweredOff(d) }

// wasSeenOff is true of a request that has a ground of its own, until the devices have said whether its machine is still off.
func wasSeenOff(d *decision) bool {
	memory := d.memory.ground.off
	return !memory.given.Equal(memory.weighed) && d.OwnerDeletes() && mayBeFoundOff(d) &&
		d.node().Status.NodeInfo.BootID == d.Status.Node.BootID && !d.world.poweredOnSince(memory.given, "")
}

func asksFirst(d *decision) bool { return onlyIfOff(d) || wasSeenOff(d) }

// spareUnlessOff follows takeMachineAsOff. If the node stays dead, detection gives it another verdict, or the request with a ground
// of its own goes on: at once if the devices say nothing, and otherwise once the machine has had the time to boot.
func spareUnlessOff(d *decision) outcome {
	memory, found := &d.memory.ground.off, d.memory.heldPower
	switch {
	case !asksFirst(d) || !powerMatters(d):
		return undecided
	case onlyIfOff(d):
		return d.stop(v1alpha1.ReasonVerdictWithdrawn, "the verdict PoweredOff does not allow a cut, and "+found.Says)
	case found.Power == v1alpha1.PowerOn:
		memory.started = d.now
	case holdOf(d).Reason != "":
		return undecided
	}
	memory.weighed = memory.given
	return waitUntil(d.now)
}
