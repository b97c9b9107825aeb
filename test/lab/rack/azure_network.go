package rack

import (
	"io"
	"net/http"
)

// SilenceAzure makes all of Azure, its login service too, leave requests unanswered until end is called.
func (r *Rack) SilenceAzure() (end func()) {
	r.azure.silent.Store(true)
	return func() { r.azure.silent.Store(false) }
}

func (r *Rack) unlessSilent(handler http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, req *http.Request) {
		if !r.azure.silent.Load() {
			handler.ServeHTTP(w, req)
			return
		}
		_, _ = io.Copy(io.Discard, req.Body) // Only then does the server notice that its client has gone.
		<-req.Context().Done()
	}
}

// AzureConnections counts those that are open.
func (r *Rack) AzureConnections() int {
	r.azure.load.mu.Lock()
	defer r.azure.load.mu.Unlock()
	return r.azure.load.open
}
