package labcheck

import (
	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/test/checker"
)

// noNode is the node of an event about a policy.
const noNode = ""

func isAboutPolicy(e checker.Event) bool {
	switch e.Fact.(type) {
	case checker.PolicyStored, checker.PolicyRemoved:
		return true
	}
	return false
}

func (r *reader) readPolicy(w write) error {
	if w.Verb == "deletecollection" {
		list, err := decode[v1alpha1.FencingPolicyList](w.ResponseObject)
		if err != nil {
			return err
		}
		for i := range list.Items {
			r.removed(w, list.Items[i].UID, noNode, checker.PolicyRemoved{UID: list.Items[i].UID})
		}
		return nil
	}
	if uid, err := removedUID(w); err != nil || uid != "" {
		r.removed(w, uid, noNode, checker.PolicyRemoved{UID: uid})
		return err
	}
	policy, err := decode[v1alpha1.FencingPolicy](w.ResponseObject)
	if err != nil {
		return err
	}
	return r.stored(w, policy, noNode, checker.PolicyStored{Object: policy}, checker.PolicyRemoved{UID: policy.UID})
}
