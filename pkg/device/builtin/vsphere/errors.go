package vsphere

import (
	"bytes"
	"cmp"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net/http"
	"reflect"
	"strings"

	"github.com/vmware/govmomi/fault"
	"github.com/vmware/govmomi/vim25/types"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/builtin"
)

// requestFailure gives a kind to an error of govmomi.
func requestFailure(err error) error {
	var failure *device.Error
	fault.In(err, func(cause types.BaseMethodFault, message string, _ []types.LocalizableMessage) bool {
		failure = faultFailure(cause, message)
		return true
	})
	if failure != nil {
		return failure
	}
	if _, untrusted := errors.AsType[*tls.CertificateVerificationError](err); untrusted {
		return fmt.Errorf("%w (have the operator trust its CA, or set --ssl-insecure)", builtin.TransportFailure(err))
	}
	return builtin.TransportFailure(err)
}

func faultFailure(cause types.BaseMethodFault, message string) *device.Error {
	switch cause := cause.(type) {
	case *types.InvalidLogin:
		return device.NotSent(device.LoginRefused, "vSphere refused the login: --username or --password is wrong")
	case *types.NoPermission:
		return device.NotSent(device.NeedsPerson, "the login lacks the vSphere privilege %s", missingPrivileges(cause))
	case *types.NotAuthenticated:
		return device.NotSent(device.Retry, "vSphere has ended the session")
	case *types.ManagedObjectNotFound:
		return device.NotSent(device.NeedsPerson, "the VM is no longer in vSphere's inventory")
	case types.BaseTaskInProgress:
		return device.NotSent(device.Busy, "vSphere is running another task on the VM")
	case nil:
		return device.Errorf(device.Retry, "vSphere failed: %s", message)
	}
	return device.Errorf(device.Retry, "vSphere failed with %s", strings.TrimSuffix(reflect.TypeOf(cause).Elem().Name()+": "+message, ": "))
}

// missingPrivileges lists them from either of the two fields that vSphere has had for them.
func missingPrivileges(denial *types.NoPermission) string {
	var privileges []string
	for _, missing := range denial.MissingPrivileges {
		privileges = append(privileges, missing.PrivilegeIds...)
	}
	return cmp.Or(strings.Join(privileges, ", "), denial.PrivilegeId)
}

// soapTransport makes an error of a response that asks to come back later, since govmomi hides its status and headers.
// It reads any other to its end, which govmomi does not: the connection would be dropped, and the next handshake may be slow.
type soapTransport struct{ next http.RoundTripper }

func (t soapTransport) RoundTrip(req *http.Request) (*http.Response, error) {
	response, err := t.next.RoundTrip(req)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	switch {
	case response.StatusCode == http.StatusServiceUnavailable, response.StatusCode == http.StatusTooManyRequests:
		busy := builtin.Busy(response.Header, "vSphere is busy (HTTP %d)", response.StatusCode)
		// vCenter's proxy also says 503 when it loses a reply.
		busy.NothingSent = response.StatusCode == http.StatusTooManyRequests
		return nil, busy
	case err != nil:
		return nil, err
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	return response, nil
}
