package csi

import (
	"context"
	"errors"
	"net"
	"os"

	spec "github.com/container-storage-interface/spec/lib/go/csi"
	"golang.org/x/sys/unix"
	"google.golang.org/grpc"
	registration "k8s.io/kubelet/pkg/apis/pluginregistration/v1"
)

// specVersion is the version of CSI that a kubelet looks for.
const specVersion = "1.0.0"

// Node is the driver's node service. It registers itself with the kubelet, so it needs no sidecar.
type Node struct {
	spec.UnimplementedNodeServer
	registration.UnimplementedRegistrationServer
	Name  string
	Array Array
}

// Serve answers on a socket, which belongs in the kubelet's plugins_registry directory.
func (n *Node) Serve(socket string) error {
	if err := os.RemoveAll(socket); err != nil {
		return err
	}
	listener, err := net.Listen("unix", socket)
	if err != nil {
		return err
	}
	server := grpc.NewServer()
	spec.RegisterNodeServer(server, n)
	registration.RegisterRegistrationServer(server, n)
	return server.Serve(listener)
}

// GetInfo names no endpoint, which tells the kubelet to use the same socket.
func (*Node) GetInfo(context.Context, *registration.InfoRequest) (*registration.PluginInfo, error) {
	return &registration.PluginInfo{Type: registration.CSIPlugin, Name: DriverName, SupportedVersions: []string{specVersion}}, nil
}

// NotifyRegistrationStatus has nothing to do: the kubelet logs a failure, and tries again.
func (*Node) NotifyRegistrationStatus(context.Context, *registration.RegistrationStatus) (*registration.RegistrationStatusResponse, error) {
	return &registration.RegistrationStatusResponse{}, nil
}

// NodeGetInfo says that the array knows a node by its name.
func (n *Node) NodeGetInfo(context.Context, *spec.NodeGetInfoRequest) (*spec.NodeGetInfoResponse, error) {
	return &spec.NodeGetInfoResponse{NodeId: n.Name}, nil
}

// NodeGetCapabilities says that volumes need no staging.
func (*Node) NodeGetCapabilities(context.Context, *spec.NodeGetCapabilitiesRequest) (*spec.NodeGetCapabilitiesResponse, error) {
	return &spec.NodeGetCapabilitiesResponse{}, nil
}

// NodePublishVolume mounts a volume that is attached to this node.
func (n *Node) NodePublishVolume(_ context.Context, req *spec.NodePublishVolumeRequest) (*spec.NodePublishVolumeResponse, error) {
	return &spec.NodePublishVolumeResponse{}, withCode(n.mount(req.GetVolumeId(), req.GetTargetPath()))
}

// NodeUnpublishVolume unmounts a volume.
func (*Node) NodeUnpublishVolume(_ context.Context, req *spec.NodeUnpublishVolumeRequest) (*spec.NodeUnpublishVolumeResponse, error) {
	return &spec.NodeUnpublishVolumeResponse{}, withCode(unmount(req.GetTargetPath()))
}

func (n *Node) mount(volume, target string) error {
	if _, err := n.Array.AttachedSince(volume, n.Name); err != nil {
		return err
	}
	// A kubelet asks again after its restart, and the mounts must not pile up.
	if err := errors.Join(unmount(target), os.MkdirAll(target, 0o755)); err != nil {
		return err
	}
	return unix.Mount(n.Array.Data(volume), target, "", unix.MS_BIND, "")
}

// unmount accepts a target that is missing, or that a reboot has left with nothing mounted.
func unmount(target string) error {
	switch err := unix.Unmount(target, 0); {
	case errors.Is(err, unix.ENOENT):
		return nil
	case err == nil, errors.Is(err, unix.EINVAL):
		return os.Remove(target)
	default:
		return err
	}
}
