package device

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/picket-operator/picket/pkg/timing"
)

const (
	// loginPause is how long a login is not sent again after its latest refusal.
	loginPause = 5 * time.Minute
	// maxRefusals is how often an account may refuse a login before that. Accounts lock at the third refusal.
	maxRefusals = 2
)

// Logins keeps the operator from locking an account. It remembers which logins were refused, for fences, device checks and
// detection together, since a device counts their attempts together too. The zero value is ready, and nil remembers nothing.
type Logins struct {
	mu sync.Mutex
	// byDigest has the logins that were used, by Traits.Login. Other credentials may thus be tried at once.
	byDigest map[string]*login
}

type login struct {
	worked time.Time
	// refusals are oldest first. Those of a host go when the login works there.
	refusals []refusal
}

type refusal struct {
	at            time.Time
	host, message string
	// certain is false if the device says the same of other faults. local is Traits.LocalAccounts.
	certain, local bool
}

// Call is the function Call, unless the device's login is paused: when the call is made, or when its turn has come.
func (l *Logins) Call(ctx context.Context, device Device, traits *Traits, action Action, request Request) Result {
	began, asked := time.Now(), false
	paused := l.Paused(traits, request.Optional, began)
	if paused == nil {
		gated := request
		gated.Gate = func() bool {
			if !asked { // A call that has begun may have more to send.
				asked, paused = true, l.Paused(traits, request.Optional, time.Now())
			}
			return paused == nil && !request.GateClosed()
		}
		if result := Call(ctx, device, action, gated); paused == nil {
			l.Record(traits, result)
			return result
		}
	}
	return FailureAt(paused, time.Now())
}

// Paused returns the error of a call that must not be made now, or nil. An optional call stops at the first failure that may
// be a refusal, and so leaves the account's other attempts to a fence.
func (l *Logins) Paused(traits *Traits, optional bool, now time.Time) *Error {
	var latest refusal
	count := 0
	for _, r := range l.since(traits.Login, now.Add(-timing.RefusedLoginPause)).refusals {
		if r.host == traits.Host && (r.certain || optional) {
			latest, count = r, count+1
		}
	}
	until := latest.at.Add(loginPause)
	if count == 0 || !optional && count < maxRefusals || !now.Before(until) {
		return nil
	}
	return NotSent(LoginRefused, "%s; so that the account is not locked, this login is not sent again before %s", latest.message, until.UTC().Format(time.RFC3339))
}

// Record takes the result of a call that was made.
func (l *Logins) Record(traits *Traits, result Result) {
	if l == nil || result.Err != nil && !result.MayBeRefusedLogin() {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	known, forgotten := l.byDigest[traits.Login], result.Ended.Add(-timing.RefusedLoginPause)
	if known == nil {
		known = &login{}
		if l.byDigest == nil {
			l.byDigest = map[string]*login{}
		}
		l.byDigest[traits.Login] = known
	}
	known.refusals = slices.DeleteFunc(known.refusals, func(r refusal) bool {
		return r.at.Before(forgotten) || result.Err == nil && r.host == traits.Host
	})
	if result.Err == nil {
		known.worked = result.Ended
		return
	}
	known.refusals = append(known.refusals, refusal{
		at: result.Ended, host: traits.Host, message: result.Message, certain: result.Kind() == LoginRefused, local: traits.LocalAccounts,
	})
}

// LoginUse is how one login has fared on all its devices.
type LoginUse struct {
	Worked bool
	// Refused counts the refusals that say that the login is wrong everywhere. MaybeRefused counts those that may be other
	// faults, or that hold for one device's own account only.
	Refused, MaybeRefused int
}

// UseSince says how the login with that digest has fared since a time.
func (l *Logins) UseSince(digest string, since time.Time) LoginUse {
	known := l.since(digest, since)
	use := LoginUse{Worked: !known.worked.Before(since)}
	for _, r := range known.refusals {
		if r.certain && !r.local {
			use.Refused++
		} else {
			use.MaybeRefused++
		}
	}
	return use
}

// since returns a copy of what is known of a login, without the refusals before a time.
func (l *Logins) since(digest string, since time.Time) login {
	if l == nil {
		return login{}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	known := l.byDigest[digest]
	if known == nil {
		return login{}
	}
	return login{worked: known.worked, refusals: slices.DeleteFunc(slices.Clone(known.refusals), func(r refusal) bool { return r.at.Before(since) })}
}
