package cluster

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Annotations are those to set. A nil value removes one.
type Annotations map[string]*string

// Edit is a change to an object, which leaves the rest of it as it is stored.
type Edit struct {
	Annotations Annotations
	// Spec, unless empty, is a JSON merge patch of the spec.
	Spec json.RawMessage
}

// Edit makes a change in one write. It fails if another object has taken the name.
func (c *Cluster) Edit(ctx context.Context, object client.Object, edit Edit, options ...client.PatchOption) error {
	type metadata struct {
		UID         types.UID   `json:"uid"`
		Annotations Annotations `json:"annotations,omitempty"`
	}
	patch, err := json.Marshal(struct {
		Metadata metadata        `json:"metadata"`
		Spec     json.RawMessage `json:"spec,omitempty"`
	}{metadata{object.GetUID(), edit.Annotations}, edit.Spec})
	if err != nil {
		return err
	}
	return c.Patch(ctx, object, client.RawPatch(types.MergePatchType, patch), options...)
}

// User is the name by which the API server knows the person at the terminal.
func (c *Cluster) User(ctx context.Context) (string, error) {
	user, _, err := c.UserAndTime(ctx)
	return user, err
}

// UserAndTime also has the time by the API server's clock, which is likelier than a workstation's to agree with the
// operator's. If the server does not tell, it is the workstation's.
func (c *Cluster) UserAndTime(ctx context.Context) (string, time.Time, error) {
	var review authenticationv1.SelfSubjectReview
	if err := c.Create(ctx, &review); err != nil {
		return "", time.Now(), fmt.Errorf("asking the API server who you are: %w", err)
	}
	return review.Status.UserInfo.Username, cmp.Or(review.CreationTimestamp, metav1.Now()).Time, nil
}
