package builtin

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/utils/lru"

	"github.com/picket-operator/picket/pkg/device"
)

const (
	// maxLogins lets the tokens of secrets that have been replaced drop out.
	maxLogins = 1024
	// cloudLoginTimeout bounds the request for a token, for which all the calls that share the login wait.
	cloudLoginTimeout = 15 * time.Second
	// renewalMargin is how long before its end a token is replaced. It allows for clocks that differ, and both Azure's
	// and AWS's metadata services have the next token ready by then.
	renewalMargin = 5 * time.Minute
	// renewalTimeout is how long a call waits for a new token while the old one is still good.
	renewalTimeout = 2 * time.Second
	// renewalPause follows a renewal that has failed.
	renewalPause = 30 * time.Second
)

// Tokens keeps a token for each login to a cloud. The SDKs have caches too, but a call that waits for one of theirs
// cannot be cancelled. The zero value is ready for use.
type Tokens[Login comparable, Token any] struct {
	mu     sync.Mutex
	logins *lru.Cache
}

// TokenSource logs in, once.
type TokenSource[Token any] func(context.Context) (token Token, expires time.Time, err error)

// tokenSlot is the place for one login's token.
type tokenSlot[Token any] struct {
	// fetching is a lock, which the call holds that asks for a token.
	fetching chan struct{}
	issued   atomic.Pointer[issuedToken[Token]]
}

type issuedToken[Token any] struct {
	token            Token
	renewAt, expires time.Time
}

// Get returns the login's token. If there is none, one caller at a time fetches it. A token that is near its end is
// renewed, but serves for as long as it lasts if the renewal fails.
func (t *Tokens[Login, Token]) Get(ctx context.Context, login Login, source TokenSource[Token]) (Token, error) {
	slot := t.slot(login)
	if issued := slot.valid(); issued != nil {
		return slot.renewIfDue(ctx, issued, source), nil
	}
	select {
	case slot.fetching <- struct{}{}:
		defer func() { <-slot.fetching }()
	case <-ctx.Done():
		var none Token
		return none, ctx.Err()
	}
	if issued := slot.valid(); issued != nil {
		return issued.token, nil
	}
	return slot.fetch(ctx, cloudLoginTimeout, source)
}

// Forget drops a token that the cloud has turned down.
func (t *Tokens[Login, Token]) Forget(login Login) { t.slot(login).issued.Store(nil) }

func (t *Tokens[Login, Token]) slot(login Login) *tokenSlot[Token] {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.logins == nil {
		t.logins = lru.New(maxLogins)
	}
	if known, found := t.logins.Get(login); found {
		return known.(*tokenSlot[Token])
	}
	slot := &tokenSlot[Token]{fetching: make(chan struct{}, 1)}
	t.logins.Add(login, slot)
	return slot
}

// valid returns the token, unless there is none or it has expired.
func (s *tokenSlot[Token]) valid() *issuedToken[Token] {
	if issued := s.issued.Load(); issued != nil && time.Now().Before(issued.expires) {
		return issued
	}
	return nil
}

// renewIfDue does not wait for a renewal that another call has begun.
func (s *tokenSlot[Token]) renewIfDue(ctx context.Context, old *issuedToken[Token], source TokenSource[Token]) Token {
	if time.Now().Before(old.renewAt) {
		return old.token
	}
	select {
	case s.fetching <- struct{}{}:
		defer func() { <-s.fetching }()
	default:
		return old.token
	}
	if token, err := s.fetch(ctx, renewalTimeout, source); err == nil {
		return token
	}
	s.issued.CompareAndSwap(old, &issuedToken[Token]{token: old.token, renewAt: time.Now().Add(renewalPause), expires: old.expires})
	return old.token
}

func (s *tokenSlot[Token]) fetch(ctx context.Context, timeout time.Duration, source TokenSource[Token]) (Token, error) {
	bounded, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	token, expires, err := source(bounded)
	switch {
	case err == nil:
		s.issued.Store(&issuedToken[Token]{token: token, renewAt: expires.Add(-renewalMargin), expires: expires})
	case bounded.Err() != nil && ctx.Err() == nil:
		err = device.NotSent(device.Retry, "the login got no answer within %s", timeout)
	}
	return token, err
}
