package csi

import (
	"context"
	"errors"
	"os"

	spec "github.com/container-storage-interface/spec/lib/go/csi"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// Controller is the part of the driver's controller service that attaches and detaches.
type Controller struct {
	spec.UnimplementedControllerServer
	Array Array
}

// ControllerPublishVolume attaches a volume to a node.
func (c *Controller) ControllerPublishVolume(_ context.Context, req *spec.ControllerPublishVolumeRequest) (*spec.ControllerPublishVolumeResponse, error) {
	return &spec.ControllerPublishVolumeResponse{}, withCode(c.Array.Attach(req.GetVolumeId(), req.GetNodeId()))
}

// ControllerUnpublishVolume detaches a volume from a node, whether or not that has it mounted.
func (c *Controller) ControllerUnpublishVolume(_ context.Context, req *spec.ControllerUnpublishVolumeRequest) (*spec.ControllerUnpublishVolumeResponse, error) {
	return &spec.ControllerUnpublishVolumeResponse{}, withCode(c.Array.Detach(req.GetVolumeId(), req.GetNodeId()))
}

// withCode gives an error the code that the CSI specification asks for.
func withCode(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, ErrAttachedElsewhere):
		return status.Error(codes.FailedPrecondition, err.Error())
	case os.IsNotExist(err):
		return status.Error(codes.NotFound, err.Error())
	}
	return status.Error(codes.Internal, err.Error())
}
