package plugin

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/plugin/console"
	"github.com/picket-operator/picket/pkg/remediation"
	"github.com/picket-operator/picket/pkg/timing"
	"github.com/picket-operator/picket/pkg/words"
)

const lastResort = "docs/outage.md has other ways to stop it"

type pauseOptions struct {
	reason          string
	length, timeout time.Duration
}

func (a *app) pauseCommand() *cobra.Command {
	var o pauseOptions
	cmd := &cobra.Command{
		Use:   "pause",
		Short: "Stop all new cuts, until resume or for a time",
		Long: "Stop all new cuts. It creates a policy of its own with the mode Paused, and returns once the operator obeys that.\n" +
			"A machine that is off already still has its workloads released, and is powered on again.",
		Args: cobra.NoArgs,
		PreRunE: func(cmd *cobra.Command, _ []string) error {
			if cmd.Flags().Changed("for") && o.length < time.Second {
				return errors.New("nothing is paused: --for takes a time of at least 1s, such as 2h")
			}
			return nil
		},
		RunE: a.connected(func(ctx context.Context, _ []string) error { return a.pause(ctx, o) }),
	}
	cmd.Flags().StringVar(&o.reason, "reason", "", "Why, for whoever finds the pause")
	cmd.Flags().DurationVar(&o.length, "for", 0, "Have the operator end the pause after this time, such as 2h. It shortens no earlier pause")
	addTimeout(cmd, &o.timeout, timing.LeaderChange)
	return cmd
}

func (a *app) pause(ctx context.Context, o pauseOptions) error {
	policies, err := a.Policies(ctx) // One who may not list them may still be allowed to create one.
	if meta.IsNoMatchError(err) {
		return fmt.Errorf("nothing is paused: %w; %s", err, lastResort)
	}
	namespaces, err := a.PolicyNamespaces(policies)
	if err != nil {
		return fmt.Errorf("nothing is paused: %w", err)
	}
	// Every install gets its pause before any is waited for, and whatever becomes of the others'.
	var (
		pauses []cluster.Policy
		errs   []error
	)
	for _, namespace := range namespaces {
		if pause, err := a.storePause(ctx, namespace, o); err != nil {
			errs = append(errs, fmt.Errorf("the operator in %s is not paused: %w", namespace, err))
		} else {
			pauses = append(pauses, *pause)
		}
	}
	if err := a.awaitObeyed(ctx, pauses, o.timeout); err != nil {
		errs = append(errs, fmt.Errorf("%w; one that starts reads it before any cut, and %s", err, lastResort))
	}
	if len(errs) > 0 {
		return errors.Join(errs...)
	}
	a.printBrakes(pauses)
	unfinished, _ := a.Unfinished(ctx) // The pause stands, whether or not they may be listed.
	var underWay []string
	for i := range unfinished {
		if far := &unfinished[i]; far.Status.Times.Fencing != nil {
			underWay = append(underWay, remediation.NodeName(far))
		}
	}
	if len(underWay) > 0 {
		a.Warn("these nodes were sent an off before the pause; once off, they are released and powered on as usual: " + words.List(underWay))
	}
	if o.length > 0 {
		err = a.checkEnd(pauses, policies.InForce)
	}
	return errors.Join(console.Result(a.Console, policyChange{Policies: summariesOf(pauses)}, nil), err)
}

// checkEnd makes sure that the operator has understood when some pauses end, and names those that outlast them.
func (a *app) checkEnd(pauses, others []cluster.Policy) error {
	for _, other := range cluster.InMode(others, v1alpha1.ModePaused) {
		if other.Name != cluster.TimedPauseName {
			a.Warn(cluster.Brakes([]cluster.Policy{other})[0].Problem + "; --for does not end that")
		}
	}
	for i := range pauses {
		switch pause := &pauses[i]; {
		case pause.Status.PausedUntil == nil:
			return fmt.Errorf("fencing is paused, but that will NOT end by itself: the operator in %s or its CRDs are too old for --for; "+
				"end it with kubectl picket resume", pause.Namespace)
		case pause.Status.Mode != v1alpha1.ModePaused:
			return fmt.Errorf("nothing is paused: by the clock of the operator in %s, the pause has ended already", pause.Namespace)
		}
	}
	return nil
}

// storePause creates the plugin's policy. One that exists is made a pause of all nodes again. Unless it has ended, it keeps
// its author and does not get shorter, since someone relies on it.
func (a *app) storePause(ctx context.Context, namespace string, o pauseOptions) (*cluster.Policy, error) {
	pause := &cluster.Policy{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: cluster.PauseName, Annotations: map[string]string{}},
		Spec:       v1alpha1.FencingPolicySpec{Mode: v1alpha1.ModePaused},
	}
	user, now, err := a.UserAndTime(ctx)
	if err == nil {
		pause.Annotations[cluster.AnnotationPausedBy] = user
	}
	if o.reason != "" {
		pause.Annotations[cluster.AnnotationPauseReason] = o.reason
	}
	if o.length > 0 {
		pause.Name, pause.Spec.PausedUntil = cluster.TimedPauseName, &metav1.Time{Time: now.Add(o.length)}
	}
	if err := a.Create(ctx, pause); !apierrors.IsAlreadyExists(err) {
		return pause, err
	}
	var stored cluster.Policy
	if err := a.Get(ctx, client.ObjectKeyFromObject(pause), &stored); err != nil {
		return nil, err
	}
	before := stored.DeepCopy()
	if stored.Spec.PauseEnded(now) {
		delete(stored.Annotations, cluster.AnnotationPauseReason)
		metav1.SetMetaDataAnnotation(&stored.ObjectMeta, cluster.AnnotationPausedBy, user)
	}
	if o.reason != "" {
		metav1.SetMetaDataAnnotation(&stored.ObjectMeta, cluster.AnnotationPauseReason, o.reason)
	}
	if end := pause.Spec.PausedUntil; !end.Before(stored.Spec.PausedUntil) {
		stored.Spec.PausedUntil = end
	}
	stored.Spec.Mode, stored.Spec.NodeSelector = v1alpha1.ModePaused, nil
	return &stored, a.Patch(ctx, &stored, client.MergeFrom(before))
}

// awaitObeyed waits until an operator acts on each of the policies as it was just written, and reads them again.
func (a *app) awaitObeyed(ctx context.Context, policies []cluster.Policy, timeout time.Duration) error {
	for i := range policies {
		policy := &policies[i]
		written := policy.Generation
		err := cluster.Poll(ctx, timeout, a.Warn, func(ctx context.Context) (bool, error) {
			a.Progress("waiting for the operator in " + policy.Namespace)
			var stored cluster.Policy
			if err := a.Get(ctx, client.ObjectKeyFromObject(policy), &stored); err != nil {
				return false, err
			}
			*policy = stored
			return stored.Status.ObservedGeneration >= written, nil
		})
		if err != nil {
			return fmt.Errorf("the policy %s is stored, but no operator has said that it obeys it (%w)", cluster.Ref(policy), err)
		}
	}
	return nil
}
