package builtin

import (
	"crypto/tls"
	"errors"
	"net/http"
	"net/url"
	"time"

	"github.com/picket-operator/picket/pkg/device"
)

// Busy is the error for a response that asks to come back later.
func Busy(header http.Header, format string, args ...any) *device.Error {
	err := device.NotSent(device.Busy, format, args...)
	err.Until = device.RetryAfter(header.Get("Retry-After"))
	return err
}

// TransportFailure is the error for a request that got no response. It drops the URL, and keeps the cause.
func TransportFailure(err error) error {
	if untrusted, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return device.NotSent(device.NeedsPerson, "the server's certificate is not trusted: %v", untrusted.Err)
	}
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return failed.Err
	}
	return err
}

const (
	// maxRetries gives a request as many tries as boto3 does, on which fence_aws relies.
	maxRetries = 4
	// firstRetryPause doubles with each retry.
	firstRetryPause = 200 * time.Millisecond
)

// Retries has one call repeat its first few failed requests, as a cloud's SDK does. The zero value is ready for use.
type Retries struct{ used int }

// Allow turns an error of the kind Retry into a short Busy, while retries are left, and returns any other as it is. The
// call then repeats the request, and asks its Gate again if that is a command.
func (r *Retries) Allow(err error) error {
	if err == nil || r.used == maxRetries {
		return err
	}
	failure := classify(err)
	if failure.Kind != device.Retry {
		return err
	}
	failure.Kind, failure.Until = device.Busy, time.Now().Add(firstRetryPause<<r.used)
	r.used++
	return &failure
}

// MayPass reports whether a request that failed with err may succeed later, although nobody mends anything.
func MayPass(err error) bool {
	kind := classify(err).Kind
	return kind == device.Retry || kind == device.Busy
}
