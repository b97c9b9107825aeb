package aws

import (
	"bytes"
	"fmt"
	"net/http"

	"github.com/aws/aws-sdk-go-v2/aws/protocol/ec2query"

	"github.com/picket-operator/picket/internal/builtin/cloudapi"
	"github.com/picket-operator/picket/internal/power"
)

// kindOf sorts the error codes of EC2, STS and EKS Pod Identity.
func kindOf(code string) power.Kind {
	switch code {
	case "AuthFailure", "InvalidClientTokenId", "SignatureDoesNotMatch", "AccessDenied", "AccessDeniedException", "InvalidIdentityToken", "ExpiredTokenException":
		return power.LoginRefused
	case "RequestLimitExceeded", "Throttling", "ThrottlingException", "Unavailable", "ServiceUnavailable":
		return power.Busy
	case "InvalidInstanceID.NotFound", "InvalidInstanceID.Malformed", "OperationNotPermitted", "UnsupportedOperation", "OptInRequired", "Blocked":
		return power.NeedsPerson
	}
	return power.Retry
}

func requestFailure(action action, reply cloudapi.Reply) *power.Error {
	cause, _ := ec2query.GetErrorResponseComponents(bytes.NewReader(reply.Body)) // A gateway's reply has only its status.
	if cause.Code == "" {
		cause.Code, cause.Message = fmt.Sprintf("HTTP %d", reply.Status), http.StatusText(reply.Status)
	}
	kind := kindOf(cause.Code)
	failure := power.Errorf(kind, "EC2 did not carry out %s (%s): %s", action, cause.Code, cause.Message)
	switch {
	case kind == power.Busy, reply.Status == http.StatusServiceUnavailable, reply.Status == http.StatusTooManyRequests:
		failure = cloudapi.Busy(reply.Header, "EC2 is busy (%s)", cause.Code)
	case cause.Code == "UnauthorizedOperation", cause.Code == "AccessDenied": // The message is mostly an encoded blob.
		failure = power.Errorf(power.NeedsPerson, "the login is not allowed ec2:%s on the instance (%s)", action, cause.Code)
	case kind == power.LoginRefused:
		failure = power.Errorf(kind, "AWS refused the login (%s): the keys are wrong, or the operator's clock is", cause.Code)
	}
	// A gateway can give up on a command that goes on behind it.
	failure.NothingSent = kind == power.Busy || reply.Status < http.StatusInternalServerError
	return failure
}
