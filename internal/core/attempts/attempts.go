// Package attempts keeps the log of calls to devices, and says when a device may be called again.
package attempts

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/core/subject"
	"github.com/picket-operator/picket/internal/power"
	"github.com/picket-operator/picket/internal/timing"
	"github.com/picket-operator/picket/internal/words"
)

const (
	maxKept    = 12
	maxMessage = 1024
	// maxRefusals is how often one login may be refused before it is paused.
	maxRefusals = 2
)

// Open adds a running attempt to the log, and drops the oldest if that is full.
func Open(s subject.Subject, id v1alpha1.DeviceID, action v1alpha1.AgentAction, started time.Time) *v1alpha1.Attempt {
	kept := s.Status.Attempts[max(0, len(s.Status.Attempts)+1-maxKept):]
	s.Status.Attempts = slices.Concat(kept, []v1alpha1.Attempt{{DeviceID: id, Action: action, Result: v1alpha1.AttemptRunning, Started: *subject.Stamp(started)}})
	return s.LastAttempt()
}

// Close records how an attempt ended.
func Close(attempt *v1alpha1.Attempt, result v1alpha1.AttemptResult, message string, ended time.Time) {
	attempt.Result, attempt.Message, attempt.Ended = result, words.Shorten(message, maxMessage), subject.Stamp(ended)
}

// Failure is why an attempt did not succeed.
type Failure struct {
	Reason  v1alpha1.Reason
	Message string
	// Final is true if trying again cannot help.
	Final bool
	// Unreachable is true if not even a connection could be made.
	Unreachable bool
}

// CloseFailed records a call that failed or timed out.
func CloseFailed(attempt *v1alpha1.Attempt, call power.Result) Failure {
	result, reason := v1alpha1.AttemptFailed, v1alpha1.ReasonFenceAgentFailed
	if call.Outcome == power.TimedOut {
		result, reason = v1alpha1.AttemptTimedOut, v1alpha1.ReasonFenceAgentTimedOut
	}
	if call.WrongMachine {
		reason = v1alpha1.ReasonWrongMachine
	}
	Close(attempt, result, call.Message, call.Ended)
	return Failure{Reason: reason, Message: attempt.Message, Final: call.NeedsPerson, Unreachable: call.Unreachable}
}

// RetryAt is when a device may be tried again, if its latest attempt was a failure of the same action.
func RetryAt(s subject.Subject, id v1alpha1.DeviceID, action v1alpha1.AgentAction, interval time.Duration) time.Time {
	for _, attempt := range slices.Backward(s.Status.Attempts) {
		if attempt.DeviceID != id {
			continue
		}
		if failed := attempt.Result == v1alpha1.AttemptFailed || attempt.Result == v1alpha1.AttemptTimedOut; failed && attempt.Action == action {
			return subject.TimeOf(attempt.Ended).Add(interval)
		}
		break
	}
	return time.Time{}
}

// Complaints remembers what each device said in its latest failure. It is never changed in place.
type Complaints map[v1alpha1.DeviceID]complaint

type complaint struct {
	power.Result
	// login is a digest of the credentials that were used, and refusals counts their certain refusals in a row.
	login    string
	refusals int
}

// With returns the complaints after a call that has ended.
func (c Complaints) With(id v1alpha1.DeviceID, login string, result power.Result) Complaints {
	latest := complaint{Result: result, login: login}
	if result.Refusal == power.RefusalCertain {
		if latest.refusals = 1; c[id].login == login {
			latest.refusals += c[id].refusals
		}
	}
	with := Complaints{}
	maps.Copy(with, c)
	with[id] = latest
	return with
}

// BusyUntil is when a busy device asked to be called again, within reason.
func (c Complaints) BusyUntil(id v1alpha1.DeviceID) time.Time {
	if longest := c[id].Ended.Add(timing.LongestPause); c[id].BusyUntil.After(longest) {
		return longest
	}
	return c[id].BusyUntil
}

// MayBeRefusing reports whether the device's latest failure could be a refused login.
func (c Complaints) MayBeRefusing(id v1alpha1.DeviceID) bool {
	return c[id].Refusal != power.RefusalNone
}

// LoginPaused says why a login must not be sent to the device now, or returns "". Other credentials may be tried at once.
func (c Complaints) LoginPaused(id v1alpha1.DeviceID, login string, now time.Time) string {
	latest := c[id]
	until := latest.Ended.Add(timing.LoginPause)
	if latest.login != login || latest.refusals < maxRefusals || !now.Before(until) {
		return ""
	}
	return fmt.Sprintf("%s; so that the account is not locked, this login is not sent again before %s", latest.Message, subject.Clock(until))
}
