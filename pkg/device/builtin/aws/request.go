package aws

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strings"
	"time"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/protocol/ec2query"
	"github.com/aws/aws-sdk-go-v2/aws/retry"
	v4 "github.com/aws/aws-sdk-go-v2/aws/signer/v4"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/builtin"
)

// action is a request of EC2's Query API.
type action string

const (
	apiVersion = "2016-11-15"

	describeInstances action = "DescribeInstances"
	stopInstances     action = "StopInstances"
	startInstances    action = "StartInstances"
)

// harmlessSkew is a difference between two clocks that cannot be why AWS rejects a signature: it allows five minutes.
const harmlessSkew = 4 * time.Minute

var errNoReply = errors.New("no reply came in time")

// request returns the body of a reply that reports success. The timeout counts from when the request was sent.
func (s *session) request(ctx context.Context, action action, form url.Values, timeout time.Duration) ([]byte, error) {
	credentials, err := s.credentials(ctx)
	if err != nil {
		return nil, err
	}
	ctx, cancel := withReplyTimeout(ctx, timeout)
	defer cancel()
	form.Set("Action", string(action))
	form.Set("Version", apiVersion)
	form.Set("InstanceId.1", s.instance)
	body := form.Encode()
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, s.endpoint, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	req.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	digest, skew := sha256.Sum256([]byte(body)), time.Duration(s.driver.clockSkew.Load())
	if err := v4.NewSigner().SignHTTP(ctx, credentials, req, hex.EncodeToString(digest[:]), "ec2", s.region, time.Now().Add(skew)); err != nil {
		return nil, err
	}

	reply, err := builtin.DoHTTP(s.client, req)
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s failed: %w", action, err)
	case reply.Status == http.StatusOK:
		return reply.Body, nil
	}
	failure := requestFailure(action, reply)
	if failure.Kind == device.LoginRefused {
		failure = s.rejection(failure, reply.Header, credentials, skew)
	}
	return nil, failure
}

func withReplyTimeout(ctx context.Context, timeout time.Duration) (context.Context, func()) {
	ctx, cancel := context.WithCancelCause(ctx)
	timer := time.AfterFunc(timeout, func() { cancel(errNoReply) })
	timer.Stop()
	trace := &httptrace.ClientTrace{WroteRequest: func(httptrace.WroteRequestInfo) { timer.Reset(timeout) }}
	return httptrace.WithClientTrace(ctx, trace), func() {
		timer.Stop()
		cancel(nil)
	}
}

// rejection looks into a signature that EC2 has rejected. Its codes are the same for wrong keys, for a wrong clock, and
// for a role's keys that have expired. The last two are mended here, for the next try.
func (s *session) rejection(refusal *device.Error, header http.Header, credentials sdk.Credentials, signedSkew time.Duration) *device.Error {
	if date, err := http.ParseTime(header.Get("Date")); err == nil {
		if skew := time.Until(date); (skew - signedSkew).Abs() > harmlessSkew {
			s.driver.clockSkew.Store(int64(skew))
			return device.NotSent(device.Retry, "EC2 rejected the request, and the operator's clock differs from its own by %s", skew.Abs().Round(time.Second))
		}
	}
	if credentials.CanExpire {
		s.driver.roles.Forget(s.region)
		return device.NotSent(device.Retry, "EC2 rejected the temporary keys that the operator's role was given")
	}
	return refusal
}

func throttled(code string) bool {
	_, known := retry.DefaultThrottleErrorCodes[code]
	return known
}

func requestFailure(action action, reply builtin.HTTPReply) *device.Error {
	cause, _ := ec2query.GetErrorResponseComponents(bytes.NewReader(reply.Body)) // The reply of a gateway or a proxy has only its status.
	if cause.Code == "" {
		cause.Code, cause.Message = fmt.Sprintf("HTTP %d", reply.Status), http.StatusText(reply.Status)
	}
	failure := device.Errorf(device.Retry, "EC2 did not carry out %s (%s): %s", action, cause.Code, cause.Message)
	switch cause.Code {
	case "AuthFailure", "InvalidClientTokenId", "SignatureDoesNotMatch", "RequestExpired", "ExpiredToken":
		failure = device.Errorf(device.LoginRefused, "AWS refused the login (%s): the keys are wrong, or no longer valid", cause.Code)
	case "UnauthorizedOperation", "AccessDenied": // The message is mostly an encoded blob.
		failure = device.Errorf(device.NeedsPerson, "the login is not allowed ec2:%s on the instance (%s)", action, cause.Code)
	case "InvalidInstanceID.NotFound", "InvalidInstanceID.Malformed", "OperationNotPermitted", "UnsupportedOperation", "OptInRequired", "Blocked":
		failure.Kind = device.NeedsPerson
	case "IncorrectInstanceState": // The instance is still starting or stopping.
		failure.Kind = device.Busy
	default:
		if throttled(cause.Code) || reply.Status == http.StatusServiceUnavailable || reply.Status == http.StatusTooManyRequests {
			failure = builtin.Busy(reply.Header, "EC2 is busy (%s)", cause.Code)
		}
	}
	// A gateway can give up on a command that goes on behind it.
	failure.NothingSent = throttled(cause.Code) || reply.Status < http.StatusInternalServerError
	return failure
}
