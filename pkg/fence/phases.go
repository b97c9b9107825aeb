package fence

import (
	"github.com/picket-operator/picket/api/v1alpha1"
)

const (
	untouched  v1alpha1.Phase = ""
	pending                   = v1alpha1.PhasePending
	fencing                   = v1alpha1.PhaseFencing
	releasing                 = v1alpha1.PhaseReleasing
	poweringOn                = v1alpha1.PhasePoweringOn
	succeeded                 = v1alpha1.PhaseSucceeded
	failed                    = v1alpha1.PhaseFailed
)

var handlers = map[v1alpha1.Phase]func(*decision) outcome{
	untouched:  handleUntouched,
	pending:    handlePending,
	fencing:    handleFencing,
	releasing:  handleReleasing,
	poweringOn: handlePoweringOn,
	succeeded:  handleEnded,
	failed:     handleEnded,
}

// takeNews runs before every handler, so that no handler decides on an outdated status. A refused confirmation is removed
// before the result that refutes it is stored, or else a crash would let it take effect.
func takeNews(d *decision) outcome {
	if d.Status.Phase == untouched {
		return drain(d)
	}
	return d.first(reportInterruption, refuseConfirmation, recordCall, drain, abandonOff, showPower, acceptConfirmation)
}

func handleUntouched(d *decision) outcome { return d.first(begin, cleanUp) }

// handlePending changes nothing of the machine until its last step. A remediation that only needs another's result, or only
// switches on, leaves before it is admitted, and so uses none of a policy's cuts.
func handlePending(d *decision) outcome {
	return d.first(notePoweredOff, awaitCall, concludeFence, prepare, askOnlyForPowerOn, shareFence, awaitTurn, verifyFenceOfFAR, cut)
}

// handleFencing looks at the devices' answers before anything that could stop it: once a level is off, the workloads are down,
// and only the release helps them.
func handleFencing(d *decision) outcome {
	return d.first(awaitCall, askEarlierLevels, concludeFence, leaveOwnHost, verifyInherited, cut)
}

// cut sends the next off. The ground comes before the policies, so that a request which no longer stands reserves nothing,
// and the policies come last, so that their answer is fresh.
func cut(d *decision) outcome {
	if o := d.first(checkGround, awaitDelay); o.decided() {
		d.memory.justResolved = false
		return o
	}
	return d.first(resolveAfterWaiting, awaitNextRound, admit, switchOff)
}

// handleReleasing makes a forced request only in its last step, and only if none before it has found a cause for doubt.
func handleReleasing(d *decision) outcome {
	return d.first(awaitCall, awaitDeletion, endRelease, leaveOwnHost, cutAgainIfOn, verifyInherited, followRelease, gatherEvidence, force)
}

// handlePoweringOn only waits. The machine's loop sends the ons, so that they do not depend on this object.
func handlePoweringOn(d *decision) outcome { return d.first(awaitHandOver, awaitFirstOns, finish) }

func handleEnded(d *decision) outcome {
	if o := d.inBackground(awaitHandOver, deleteWhenBack, deleteForNHC, retry, retryConfirmedRelease); o.decided() {
		return o
	}
	return cleanUp(d)
}

// whenIdle has the writes that nothing waits for.
func whenIdle(d *decision) outcome {
	if d.world.Operator.Draining {
		return undecided
	}
	return d.inBackground(removeSpentTaints, retryNoSchedule, retryRemovingConfirmation)
}
