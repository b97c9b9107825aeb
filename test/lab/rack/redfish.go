package rack

import (
	"crypto/tls"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"

	"github.com/picket-operator/picket/test/lab/pki"
)

const (
	systemsPath = "/redfish/v1/Systems"
	resetPath   = "/Actions/ComputerSystem.Reset"
)

// serveRedfish starts one service with a system for each machine. As on a BMC fresh from the factory, nobody trusts
// its certificate.
func (r *Rack) serveRedfish() error {
	ca, err := pki.NewCA("BMC vendor")
	if err != nil {
		return err
	}
	cert, err := ca.Server()
	if err != nil {
		return err
	}
	listener, port, err := listen()
	if err != nil {
		return err
	}
	r.redfishPort, r.redfishCA, r.redfishLoad = port, ca.CertPEM, &countingListener{Listener: listener}

	mux := http.NewServeMux()
	mux.HandleFunc("GET /redfish/v1", func(w http.ResponseWriter, _ *http.Request) {
		reply(w, http.StatusOK, fmt.Sprintf(`{"Systems":{"@odata.id":%q}}`, systemsPath))
	})
	mux.HandleFunc("GET "+systemsPath, r.listSystems)
	mux.HandleFunc("GET "+systemsPath+"/{machine}", r.withSystem(getSystem))
	mux.HandleFunc("POST "+systemsPath+"/{machine}"+resetPath, r.withSystem(resetSystem))
	r.serve(tls.NewListener(r.redfishLoad, &tls.Config{Certificates: []tls.Certificate{cert.TLS}}), mux)
	return nil
}

// RedfishCA is the certificate authority of the Redfish service, as PEM text.
func (r *Rack) RedfishCA() string { return string(r.redfishCA) }

// deviceHandler serves a request that a device has admitted.
type deviceHandler func(http.ResponseWriter, *http.Request, *Device)

func (r *Rack) listSystems(w http.ResponseWriter, _ *http.Request) {
	var members []string
	for _, m := range r.Machines() {
		members = append(members, fmt.Sprintf(`{"@odata.id":%q}`, systemsPath+"/"+m.Name))
	}
	reply(w, http.StatusOK, `{"Members":[`+strings.Join(members, ",")+`]}`)
}

func (r *Rack) withSystem(handle deviceHandler) http.HandlerFunc {
	return func(w http.ResponseWriter, req *http.Request) {
		m := r.Machine(req.PathValue("machine"))
		username, password, _ := req.BasicAuth()
		switch {
		case m == nil:
			replyError(w, http.StatusNotFound, "Base.1.0.ResourceMissingAtURI", "There is no such system.")
		case m.Redfish.turnAway():
			w.Header().Set("Retry-After", "1")
			replyError(w, http.StatusServiceUnavailable, "Base.1.0.ServiceTemporarilyUnavailable", "The service is temporarily unavailable.")
		case !m.Redfish.admit(req.Context(), username, password):
			replyError(w, http.StatusUnauthorized, "Base.1.0.NoValidSession", "The login was refused.")
		default:
			handle(w, req, m.Redfish)
		}
	}
}

func getSystem(w http.ResponseWriter, req *http.Request, d *Device) {
	state := map[Power]string{On: "On", Off: "Off"}[d.read()]
	if d.starting() {
		state = "PoweringOn"
	}
	reply(w, http.StatusOK, fmt.Sprintf(`{"PowerState":%q,"UUID":%q,"Actions":{"#ComputerSystem.Reset":{"target":%q}}}`,
		state, d.reportedUUID(), req.URL.Path+resetPath))
}

func resetSystem(w http.ResponseWriter, req *http.Request, d *Device) {
	var body struct{ ResetType string }
	err := json.NewDecoder(req.Body).Decode(&body)
	power, known := map[string]Power{"On": On, "ForceOff": Off}[body.ResetType]
	if err != nil || !known {
		replyError(w, http.StatusBadRequest, "Base.1.0.ActionParameterNotSupported", "ResetType must be On or ForceOff.")
		return
	}
	d.command(power)
	w.WriteHeader(http.StatusNoContent)
}

// replyError sends an error in the shape that Redfish and Azure share.
func replyError(w http.ResponseWriter, status int, code, message string) {
	reply(w, status, fmt.Sprintf(`{"error":{"code":%q,"message":%q}}`, code, message))
}
