package lab

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"path"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Restore writes a custom resource straight to the lab's etcd, as restoring a backup would. Creating it through the
// API server would give it a new UID and creation time, and drop its status and deletion time.
func (l *Lab) Restore(ctx context.Context, object *unstructured.Unstructured) error {
	mapping, err := l.Client.RESTMapper().RESTMapping(object.GroupVersionKind().GroupKind())
	if err != nil {
		return err
	}
	value, err := object.MarshalJSON()
	if err != nil {
		return err
	}
	key := path.Join("/registry", mapping.Resource.Group, mapping.Resource.Resource, object.GetNamespace(), object.GetName())
	body, err := json.Marshal(map[string][]byte{"key": []byte(key), "value": value})
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, l.etcdURL()+"/v3/kv/put", bytes.NewReader(body))
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("writing %s to etcd: %s", key, response.Status)
	}
	return nil
}

func (l *Lab) etcdURL() string {
	for _, flag := range l.apiServerFlags {
		if url, found := strings.CutPrefix(flag, "--etcd-servers="); found {
			return url
		}
	}
	return ""
}
