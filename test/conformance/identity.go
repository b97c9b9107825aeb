package conformance

import (
	"context"

	"github.com/picket-operator/picket/pkg/device"
)

// IdentityOf returns the identity that a device reports in a status call.
func IdentityOf(ctx context.Context, d device.Device) (identity device.Identity, err error) {
	_, err = d.Do(ctx, device.Status, device.Request{Recognize: func(reported device.Identity) (bool, error) {
		identity = reported
		return false, nil
	}})
	return identity, err
}
