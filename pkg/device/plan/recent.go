package plan

import (
	"context"
	"time"

	"github.com/picket-operator/picket/pkg/device"
)

// A fence does not wait to learn what detection has just learned.
const (
	// offLife is how long a verified "off" answers a question that allows Reuse.
	offLife = 2 * time.Second
	// silenceLife is how long a device that could not be reached gets only secondChance from a call that has a fallback.
	silenceLife  = 30 * time.Second
	secondChance = time.Second
)

type recentKey struct{ node, systemUUID, target string }

func (c Claim) recentKey() recentKey { return recentKey{c.node, c.systemUUID, c.target} }

// noteResult keeps a device's latest result, if that is worth keeping.
func (r *Records) noteResult(c Claim, action device.Action, result device.Result) {
	switch {
	case r == nil, result.Interrupted():
	case result.Kind() == device.Unreachable, action == device.Status && result.Power == device.PowerOff && result.Verified:
		r.recent.Set(c.recentKey(), result, silenceLife)
	default:
		r.recent.Delete(c.recentKey())
	}
}

func (r *Records) latestResult(c Claim) (latest device.Result) {
	if r != nil {
		kept, _ := r.recent.Get(c.recentKey())
		latest, _ = kept.(device.Result)
	}
	return latest
}

// shortcut returns the result of a call that need not be made in full.
func (r Resolved) shortcut(ctx context.Context, action device.Action, request device.Request) (device.Result, bool) {
	switch latest := r.records.latestResult(r.claim); {
	case request.Reuse && action == device.Status && latest.Power == device.PowerOff && time.Since(latest.AsOf) < offLife:
		return latest, !r.Trust().Suspect()
	case request.HasFallback && latest.Kind() == device.Unreachable && time.Since(latest.Ended) < silenceLife:
		// Only a question is hurried, so that no command is left unanswered.
		r.Timeout = min(r.Timeout, secondChance)
		result := r.call(ctx, device.Status, request)
		if result.Kind() != device.Timeout && result.Kind() != device.Unreachable {
			r.records.noteResult(r.claim, device.Status, result)
			return result, action == device.Status || result.Interrupted()
		}
		failure := device.FailureAt(device.Errorf(device.Unreachable, "%s; asked again, it gave no answer within %s", latest.Message, r.Timeout), result.Ended)
		failure.Started = result.Started
		return failure, true
	}
	return device.Result{}, false
}
