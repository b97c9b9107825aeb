package redfish

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/builtin"
)

// busyMessage matches the IDs by which iDRAC and iLO say "not now", with statuses that do not.
var busyMessage = regexp.MustCompile(`\b(SYS518|InvalidOperationForSystemState)\b`)

// deniedMessage matches the IDs by which a BMC says that an account lacks a privilege, or the BMC a licence.
var deniedMessage = regexp.MustCompile(`InsufficientPrivilege|Licen[sc]e`)

// refusal is a reply that is of no use: its status is not success, or its body is not Redfish's.
type refusal struct {
	status int
	err    *device.Error
}

func (r *refusal) Error() string { return r.err.Message }
func (r *refusal) Unwrap() error { return r.err }

// isFaultOfOneResource is true of an error that need not recur with the next resource, as when one blade is pulled.
func isFaultOfOneResource(err error) bool {
	r, refused := errors.AsType[*refusal](err)
	return refused && r.err.Kind != device.LoginRefused && r.err.Kind != device.Busy
}

func hasStatus(err error, status int) bool {
	r, refused := errors.AsType[*refusal](err)
	return refused && r.status == status
}

// refusalOf sorts a reply. what names the request: "reading /redfish/v1".
func (c *client) refusalOf(reply reply, what string) *refusal {
	text := fmt.Sprintf("%s: HTTP %d", what, reply.Status)
	if cause := causeOf(reply.Body); cause != "" {
		text += ": " + cause
	}
	const denied = "the BMC lacks a licence, or the account lacks a right"
	r := &refusal{status: reply.Status}
	switch {
	case reply.Status == http.StatusUnauthorized && c.loggedIn && deniedMessage.Match(reply.Body):
		r.err = device.NotSent(device.NeedsPerson, "%s: %s: HTTP 401", denied, what)
	case reply.Status == http.StatusUnauthorized:
		// The body is left out, since it can repeat the login.
		r.err = device.NotSent(device.LoginRefused, "the BMC refused the login (HTTP 401): check --username and --password")
	case reply.Status == http.StatusServiceUnavailable, reply.Status == http.StatusTooManyRequests, busyMessage.Match(reply.Body):
		r.err = builtin.Busy(reply.Header, "the BMC is busy: %s", text)
	case reply.Status == http.StatusForbidden:
		r.err = device.NotSent(device.NeedsPerson, "%s: %s", denied, text)
	case reply.Status == http.StatusNotFound:
		r.err = device.NotSent(device.NeedsPerson, "the BMC has no such resource: %s", text)
	default:
		// A server can fail after it has acted.
		r.err = &device.Error{Kind: device.Retry, Message: text, NothingSent: reply.Status < http.StatusInternalServerError}
	}
	return r
}

// message is an entry of Redfish's message registries. iLO gives only the ID.
type message struct {
	ID   string `json:"MessageId"`
	Text string `json:"Message"`
}

func describe(messages []message) string {
	var texts []string
	for _, m := range messages {
		texts = append(texts, cmp.Or(m.Text, m.ID))
	}
	return strings.Join(texts, " ")
}

type errorReply struct {
	Error struct {
		Message string    `json:"message"`
		Details []message `json:"@Message.ExtendedInfo"`
	} `json:"error"`
}

// causeOf is the text of a Redfish error, or empty if the body is none.
func causeOf(body []byte) string {
	reply, _ := decode[errorReply](body)
	return cmp.Or(describe(reply.Error.Details), reply.Error.Message)
}
