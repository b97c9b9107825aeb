package rack

import (
	"fmt"
	"math"
	"net/http"
	"strconv"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// azureThrottle has Azure's token buckets: Compute's for each VM, and Resource Manager's for the subscription.
type azureThrottle struct {
	mu sync.Mutex
	// buckets is nil until ThrottleAzure.
	buckets   map[bucketKey]*rate.Limiter
	throttled int
}

type bucketKey struct {
	// machine is nil for the subscription.
	machine *Machine
	read    bool
}

// ThrottleAzure makes the simulated Azure keep to its documented limits from now on, and tell what is left of them.
func (r *Rack) ThrottleAzure() {
	t := &r.azure.throttle
	t.mu.Lock()
	defer t.mu.Unlock()
	t.buckets = map[bucketKey]*rate.Limiter{}
}

// AzureThrottled counts the requests that found a bucket empty.
func (r *Rack) AzureThrottled() int {
	t := &r.azure.throttle
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.throttled
}

func (t *azureThrottle) bucket(key bucketKey) *rate.Limiter {
	if t.buckets[key] == nil {
		switch {
		case key.machine == nil && key.read:
			t.buckets[key] = rate.NewLimiter(25, 250)
		case key.machine == nil:
			t.buckets[key] = rate.NewLimiter(10, 200)
		case key.read:
			t.buckets[key] = rate.NewLimiter(rate.Every(time.Minute/12), 36)
		default:
			t.buckets[key] = rate.NewLimiter(rate.Every(time.Minute/4), 12)
		}
	}
	return t.buckets[key]
}

// admit takes a token from both buckets, or else answers the request.
func (t *azureThrottle) admit(w http.ResponseWriter, req *http.Request, m *Machine) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.buckets == nil {
		return true
	}
	read := req.Method == http.MethodGet
	subscription, vm := t.bucket(bucketKey{nil, read}), t.bucket(bucketKey{m, read})
	for _, bucket := range []*rate.Limiter{subscription, vm} {
		if !bucket.Allow() {
			t.throttled++
			replyThrottled(w, int(math.Ceil((1-bucket.Tokens())/float64(bucket.Limit()))))
			return false
		}
	}
	if read {
		w.Header().Set("x-ms-ratelimit-remaining-subscription-reads", strconv.Itoa(int(subscription.Tokens())))
		w.Header().Set("x-ms-ratelimit-remaining-resource", fmt.Sprintf("Microsoft.Compute/LowCostGetResource;%d", int(vm.Tokens())))
	}
	return true
}

func replyThrottled(w http.ResponseWriter, seconds int) {
	w.Header().Set("Retry-After", strconv.Itoa(seconds))
	replyError(w, http.StatusTooManyRequests, "OperationNotAllowed", "The server rejected the request because too many requests have been received for this subscription.")
}
