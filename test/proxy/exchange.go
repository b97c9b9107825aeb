package proxy

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apiserver/pkg/endpoints/request"
)

// Verb is a verb as RBAC spells it.
type Verb string

// The verbs.
const (
	Get    Verb = "get"
	List   Verb = "list"
	Watch  Verb = "watch"
	Create Verb = "create"
	Update Verb = "update"
	Patch  Verb = "patch"
	Delete Verb = "delete"
)

// Writes reports whether the verb changes an object.
func (v Verb) Writes() bool { return !slices.Contains([]Verb{Get, List, Watch}, v) }

// Resource is a resource as RBAC spells it, such as "pods/status". It is empty for discovery.
type Resource string

// Exchange is one request and its reply.
type Exchange struct {
	Verb      Verb
	Resource  Resource
	Namespace string
	Name      string

	writer   http.ResponseWriter
	request  *http.Request
	upstream http.Handler
	// reply is kept until the handler returns.
	reply *httptest.ResponseRecorder
}

var requests = request.RequestInfoFactory{APIPrefixes: sets.NewString("api", "apis"), GrouplessAPIPrefixes: sets.NewString("api")}

func newExchange(w http.ResponseWriter, r *http.Request, upstream http.Handler) (*Exchange, error) {
	info, err := requests.NewRequestInfo(r)
	if err != nil {
		return nil, fmt.Errorf("parsing %s %s: %w", r.Method, r.URL, err)
	}
	// The transport then unpacks replies, and a handler can read them.
	r.Header.Del("Accept-Encoding")
	return &Exchange{
		Verb: Verb(info.Verb), Resource: Resource(path.Join(info.Resource, info.Subresource)),
		Namespace: info.Namespace, Name: info.Name,
		writer: w, request: r, upstream: upstream,
	}, nil
}

// Context ends when the client gives up or dies.
func (x *Exchange) Context() context.Context { return x.request.Context() }

// Body is what the client sent. Call it before Forward.
func (x *Exchange) Body() []byte {
	body, err := io.ReadAll(x.request.Body)
	if err != nil {
		x.Drop()
	}
	x.request.Body = io.NopCloser(bytes.NewReader(body))
	return body
}

// Detach lets Forward finish although the client dies. A write that is cut off may be stored, and yet be audited as failed.
func (x *Exchange) Detach() {
	x.Body()
	x.request = x.request.WithContext(context.WithoutCancel(x.request.Context()))
}

// Forward has the API server carry the request out, and returns its reply. The client gets that reply when the
// handler returns. It is not for a watch, whose reply does not end.
func (x *Exchange) Forward() (code int, body []byte) {
	x.reply = httptest.NewRecorder()
	x.upstream.ServeHTTP(x.reply, x.request)
	return x.reply.Code, x.reply.Body.Bytes()
}

// Refuse answers with an error, as the API server would word it. After Forward, it replaces the true reply.
func (x *Exchange) Refuse(code int) {
	const message = "refused by the test's proxy"
	status := apierrors.NewGenericServerResponse(code, string(x.Verb), schema.GroupResource{Resource: string(x.Resource)},
		x.Name, message, 0, false).Status()
	status.TypeMeta = metav1.TypeMeta{APIVersion: "v1", Kind: "Status"}
	x.reply = httptest.NewRecorder()
	x.reply.Header().Set("Content-Type", "application/json")
	if code == http.StatusTooManyRequests {
		x.reply.Header().Set("Retry-After", "1")
	}
	x.reply.WriteHeader(code)
	_ = json.NewEncoder(x.reply).Encode(status)
}

// Drop breaks the request off with no reply, and does not return. After Forward, that is a lost reply.
func (*Exchange) Drop() { panic(http.ErrAbortHandler) }

func (x *Exchange) finish() {
	if x.reply == nil {
		x.upstream.ServeHTTP(x.writer, x.request)
		return
	}
	maps.Copy(x.writer.Header(), x.reply.Header())
	x.writer.WriteHeader(x.reply.Code)
	_, _ = x.writer.Write(x.reply.Body.Bytes())
}
