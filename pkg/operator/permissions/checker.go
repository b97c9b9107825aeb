package permissions

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	authorizationclient "k8s.io/client-go/kubernetes/typed/authorization/v1"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"github.com/picket-operator/picket/pkg/timing"
)

// permissionAudit separates two reviews of every right. Each costs a request, and rights are seldom taken away.
const permissionAudit = 30 * time.Minute

const parallelReviews = 4

// Checker keeps track of the rights that the operator lacks. It runs on every replica.
type Checker struct {
	reviews authorizationclient.SelfSubjectAccessReviewInterface
	needed  []Permission
	clock   clock.Clock

	mu        sync.Mutex
	missing   []Permission
	listeners []func()
}

// NewChecker returns a checker for the user of cfg. It asks nothing until it is started.
func NewChecker(cfg *rest.Config, scope Scope) (*Checker, error) {
	return newChecker(cfg, Needed(scope))
}

// NewDetectionChecker is NewChecker for the rights that only detection needs. The Leases may be granted in their namespace alone.
func NewDetectionChecker(cfg *rest.Config, namespace string) (*Checker, error) {
	needed := toDetect(namespace)
	for i := range needed {
		if needed[i].Resource == "leases" {
			needed[i].Namespace = corev1.NamespaceNodeLease
		}
	}
	return newChecker(cfg, needed)
}

func newChecker(cfg *rest.Config, needed []Permission) (*Checker, error) {
	cfg = rest.CopyConfig(cfg)
	cfg.Timeout = timing.Request
	cfg.QPS, cfg.RateLimiter = -1, nil // parallelReviews is the limit
	client, err := authorizationclient.NewForConfig(cfg)
	if err != nil {
		return nil, fmt.Errorf("creating the client for access reviews: %w", err)
	}
	return &Checker{reviews: client.SelfSubjectAccessReviews(), needed: needed, clock: clock.RealClock{}}, nil
}

// Missing lists the rights that were denied at the latest check. It is empty until the first has ended.
func (c *Checker) Missing() []Permission {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.missing)
}

// OnChange registers a function to call each time that Missing changes. It must not block.
func (c *Checker) OnChange(listener func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.listeners = append(c.listeners, listener)
}

// Start checks until ctx ends. Neither a missing right nor a failed check stops the operator: it may still fence.
// The missing rights are asked for often. Only an audit of them all notices one that was taken away.
func (c *Checker) Start(ctx context.Context) error {
	log := klog.FromContext(ctx).WithName("permissions")
	var nextAudit time.Time
	for {
		audit := !c.clock.Now().Before(nextAudit)
		ask := c.Missing()
		if audit {
			ask = c.needed
		}

		wait := timing.Recheck
		denied, err := c.denied(ctx, ask)
		switch {
		case ctx.Err() != nil:
			return nil //nolint:nilerr // being stopped is no error
		case err != nil:
			log.Error(err, "Could not check the operator's permissions", "retryIn", wait)
		default:
			if changed := c.record(denied); changed || nextAudit.IsZero() {
				report(log, denied)
			}
			if audit {
				nextAudit = c.clock.Now().Add(permissionAudit)
			}
			if len(denied) == 0 {
				wait = nextAudit.Sub(c.clock.Now())
			}
		}

		select {
		case <-ctx.Done():
			return nil
		case <-c.clock.After(wait):
		}
	}
}

func (c *Checker) denied(ctx context.Context, ask []Permission) ([]Permission, error) {
	allowed := make([]bool, len(ask))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(parallelReviews)
	for i, permission := range ask {
		group.Go(func() error {
			review, err := c.reviews.Create(ctx, &authorizationv1.SelfSubjectAccessReview{
				Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: permission.Attributes()},
			}, metav1.CreateOptions{})
			if err != nil {
				return fmt.Errorf("asking whether the operator may %s: %w", permission, err)
			}
			allowed[i] = review.Status.Allowed
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	var denied []Permission
	for i, permission := range ask {
		if !allowed[i] {
			denied = append(denied, permission)
		}
	}
	return denied, nil
}

func (c *Checker) record(missing []Permission) (changed bool) {
	c.mu.Lock()
	changed = !slices.Equal(c.missing, missing)
	c.missing = missing
	listeners := slices.Clone(c.listeners)
	c.mu.Unlock()
	if changed {
		for _, listener := range listeners {
			listener()
		}
	}
	return changed
}

func report(log klog.Logger, missing []Permission) {
	if len(missing) == 0 {
		log.Info("The operator has every permission that it needs")
	}
	for _, rule := range Rules(missing) {
		log.Info("Missing permission: add this rule to a role that is bound to the operator", "to", rule.Where(), "rule", rule.String())
	}
}
