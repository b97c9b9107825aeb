package lab

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Install applies a kustomization, and waits until its CRDs are served. A relative dir is taken from Root.
// Deployments get no replicas: in the lab, StartManager runs the operator.
func (l *Lab) Install(ctx context.Context, dir string) error {
	manifests, err := l.Kubectl(ctx, "kustomize", dir)
	if err != nil {
		return err
	}
	for decoder := yaml.NewYAMLToJSONDecoder(strings.NewReader(manifests)); ; {
		object := &unstructured.Unstructured{}
		if err := decoder.Decode(object); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if err := l.apply(ctx, object); err != nil {
			return fmt.Errorf("applying %s %s: %w", object.GetKind(), object.GetName(), err)
		}
	}
}

// InstallIn installs config/default in another namespace, by the one-line edit that a user would make.
func (l *Lab) InstallIn(ctx context.Context, namespace string) error {
	dir, err := os.MkdirTemp(l.Dir, "config-")
	if err != nil {
		return err
	}
	if err := os.CopyFS(dir, os.DirFS(filepath.Join(Root(), "config"))); err != nil {
		return err
	}
	file := filepath.Join(dir, "default", "kustomization.yaml")
	content, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	content = bytes.Replace(content, []byte("namespace: "+Namespace), []byte("namespace: "+namespace), 1)
	if err := os.WriteFile(file, content, 0o600); err != nil {
		return err
	}
	return l.Install(ctx, filepath.Dir(file))
}

func (l *Lab) apply(ctx context.Context, object *unstructured.Unstructured) error {
	if object.GetKind() == "Deployment" {
		if err := unstructured.SetNestedField(object.Object, int64(0), "spec", "replicas"); err != nil {
			return err
		}
	}
	err := l.Client.Apply(ctx, client.ApplyConfigurationFromUnstructured(object), client.FieldOwner("lab"), client.ForceOwnership)
	if err != nil || object.GetKind() != "CustomResourceDefinition" {
		return err
	}
	group, _, _ := unstructured.NestedString(object.Object, "spec", "group")
	kind, _, _ := unstructured.NestedString(object.Object, "spec", "names", "kind")
	return wait.PollUntilContextTimeout(ctx, 100*time.Millisecond, time.Minute, true, func(context.Context) (bool, error) {
		_, err := l.Client.RESTMapper().RESTMapping(schema.GroupKind{Group: group, Kind: kind})
		if meta.IsNoMatchError(err) {
			return false, nil
		}
		return true, err
	})
}
