package plugin

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/console"
	"github.com/picket-operator/picket/pkg/plugin/report"
	"github.com/picket-operator/picket/pkg/words"
)

// override is a person's leave for one remediation to pass the policies of its node, or the quorum guard of a node that
// has none. It is an annotation on each policy, or else on the Node.
type override struct {
	user string
	// passes says what is overridden.
	passes string
	// carriers are the objects that get the annotation.
	carriers []client.Object
}

func overrideKey(uid types.UID) string { return v1alpha1.AnnotationOverridePrefix + string(uid) }

// prepareOverride changes nothing. It fails unless the user may annotate each object that the override needs.
func (a *app) prepareOverride(ctx context.Context, policies []cluster.Policy, node *corev1.Node) (*override, error) {
	user, err := a.User(ctx)
	if err != nil {
		return nil, err
	}
	o, kind := &override{user: user, passes: "the quorum guard", carriers: []client.Object{node.DeepCopy()}}, "Node"
	if len(policies) > 0 {
		o.passes, o.carriers, kind = words.List(cluster.Refs(policies)), nil, "policy"
		for i := range policies {
			o.carriers = append(o.carriers, policies[i].DeepCopy())
		}
	}
	for _, carrier := range o.carriers {
		if err := a.Edit(ctx, carrier, cluster.Edit{Annotations: cluster.Annotations{overrideKey("trial"): &user}}, client.DryRunAll); err != nil {
			return nil, fmt.Errorf("--override is only for those who may edit the %s, so nothing was changed: %w", kind, err)
		}
	}
	return o, nil
}

// grant lets a stored remediation through.
func (a *app) grant(ctx context.Context, far *cluster.Remediation, o *override) error {
	// The carriers were read before this list, so an override of theirs whose remediation is missing from it is spent.
	all, unseen := a.Unfinished(ctx)
	unfinished := sets.New[string]()
	for i := range all {
		unfinished.Insert(overrideKey(all[i].UID))
	}
	for _, carrier := range o.carriers {
		annotations := cluster.Annotations{}
		for key := range carrier.GetAnnotations() {
			if unseen == nil && strings.HasPrefix(key, v1alpha1.AnnotationOverridePrefix) && !unfinished.Has(key) {
				annotations[key] = nil
			}
		}
		annotations[overrideKey(far.UID)] = &o.user
		if err := a.Edit(ctx, carrier, cluster.Edit{Annotations: annotations}); client.IgnoreNotFound(err) != nil {
			return fmt.Errorf("recording the override in %s: %w", carrier.GetName(), err)
		}
	}
	a.Text().Printf("Overrode %s in the name of %s.\n", o.passes, console.Line(o.user))
	return nil
}

// endOverride takes the annotations off, unless the remediation may still need them.
func (a *app) endOverride(ctx context.Context, far *cluster.Remediation, o *override) {
	if o == nil {
		return
	}
	ctx, far = context.WithoutCancel(ctx), far.DeepCopy()
	if gone, _ := a.Refresh(ctx, far); !gone && !cluster.Ended(far) {
		return
	}
	for _, carrier := range o.carriers {
		edit := cluster.Edit{Annotations: cluster.Annotations{overrideKey(far.UID): nil}}
		if err := a.Edit(ctx, carrier, edit); client.IgnoreNotFound(err) != nil {
			a.Warn(fmt.Sprintf("the spent override stays on %s, where it grants nothing: %v", carrier.GetName(), err))
		}
	}
}

// create stores a remediation, and its override if there is one.
func (a *app) create(ctx context.Context, far *cluster.Remediation, o *override) error {
	if o != nil {
		far.Annotations[v1alpha1.AnnotationAwaitOverride] = "true"
	}
	if err := a.Create(ctx, far); err != nil {
		return fmt.Errorf("creating the remediation: %w", err)
	}
	a.Text().Printf("Created the remediation %s.\n", cluster.Ref(far))
	if o == nil {
		return nil
	}
	if err := a.grant(ctx, far, o); err != nil {
		defer a.endOverride(ctx, far, o)
		return errors.Join(err, a.withdraw(ctx, far))
	}
	return nil
}

// overrideHeld lets a remediation through that someone else has created, and follows it.
func (a *app) overrideHeld(ctx context.Context, far *cluster.Remediation, o *override, timeout time.Duration) error {
	if o == nil {
		hold, _ := cluster.Hold(far)
		return fmt.Errorf("no policy that you can see holds %s: %s: %s", cluster.Ref(far), hold.Reason, console.Line(hold.Message))
	}
	defer a.endOverride(ctx, far, o)
	if err := a.grant(ctx, far, o); err != nil {
		return err
	}
	teller := report.Teller{}
	teller.News(&far.Status)
	return a.follow(ctx, far, following{teller: teller, timeout: timeout, givesUp: a.givesUp(o, "")})
}
