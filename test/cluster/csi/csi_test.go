//go:build cluster

package csi_test

import (
	"path/filepath"
	"testing"

	spec "github.com/container-storage-interface/spec/lib/go/csi"
	. "github.com/onsi/gomega"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/picket-operator/picket/test/cluster/csi"
)

func TestVolumeBelongsToOneNode(t *testing.T) {
	g := NewWithT(t)
	array := csi.Array(t.TempDir())
	g.Expect(array.Create("data")).To(Succeed())
	controller := &csi.Controller{Array: array}
	attach := func(volume, node string) codes.Code {
		_, err := controller.ControllerPublishVolume(t.Context(), &spec.ControllerPublishVolumeRequest{VolumeId: volume, NodeId: node})
		return status.Code(err)
	}
	detach := func(node string) codes.Code {
		_, err := controller.ControllerUnpublishVolume(t.Context(), &spec.ControllerUnpublishVolumeRequest{VolumeId: "data", NodeId: node})
		return status.Code(err)
	}

	g.Expect(attach("missing", "a")).To(Equal(codes.NotFound))
	g.Expect(attach("data", "a")).To(Equal(codes.OK))
	g.Expect(attach("data", "a")).To(Equal(codes.OK))
	g.Expect(detach("b")).To(Equal(codes.OK))
	g.Expect(attach("data", "b")).To(Equal(codes.FailedPrecondition))

	other := &csi.Node{Name: "b", Array: array}
	_, err := other.NodePublishVolume(t.Context(), &spec.NodePublishVolumeRequest{VolumeId: "data", TargetPath: filepath.Join(t.TempDir(), "mount")})
	g.Expect(status.Code(err)).To(Equal(codes.FailedPrecondition))

	g.Expect(detach("a")).To(Equal(codes.OK))
	g.Expect(detach("a")).To(Equal(codes.OK))
	g.Expect(attach("data", "b")).To(Equal(codes.OK))
}
