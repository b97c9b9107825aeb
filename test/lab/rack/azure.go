package rack

import (
	"crypto/tls"
	"encoding/hex"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/picket-operator/picket/test/lab/pki"
)

// Where the rack's machines are, as Azure sees them.
const (
	AzureTenant        = "11111111-1111-1111-1111-111111111111"
	AzureSubscription  = "22222222-2222-2222-2222-222222222222"
	AzureResourceGroup = "picket-lab"
)

const (
	loginHost      = "login.microsoftonline.com"
	managementHost = "management.azure.com"
	machinesPath   = "/subscriptions/" + AzureSubscription + "/resourceGroups/" + AzureResourceGroup +
		"/providers/Microsoft.Compute/virtualMachines/"
)

// ProviderID is the spec.providerID that Azure's cloud provider would give the machine's Node.
func (m *Machine) ProviderID() string { return "azure://" + machinesPath + m.Name }

// CAFile is the certificate authority that an agent must trust to reach the simulated Azure.
func (r *Rack) CAFile() string { return filepath.Join(r.dir, "ca.crt") }

func (r *Rack) serveAzure() error {
	ca, err := pki.NewCA("simulated Azure")
	if err != nil {
		return err
	}
	cert, err := ca.Server(loginHost, managementHost)
	if err != nil {
		return err
	}
	if err := os.WriteFile(r.CAFile(), ca.CertPEM, 0o644); err != nil {
		return err
	}
	listener, port, err := listen()
	if err != nil {
		return err
	}
	r.proxyPort = port

	proxy := newTunnel(listener.Addr(), loginHost+":443", managementHost+":443")
	r.serve(listener, proxy)
	r.serve(tls.NewListener(proxy, &tls.Config{Certificates: []tls.Certificate{cert.TLS}}), r.azureAPI())
	return nil
}

func (r *Rack) azureAPI() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET "+loginHost+"/{tenant}/v2.0/.well-known/openid-configuration", describeTenant)
	mux.HandleFunc("GET "+loginHost+"/common/discovery/instance", func(w http.ResponseWriter, _ *http.Request) {
		reply(w, http.StatusOK, `{"metadata":[]}`)
	})
	mux.HandleFunc("POST "+loginHost+"/"+AzureTenant+"/oauth2/v2.0/token", r.issueToken)

	vm := managementHost + machinesPath + "{machine}"
	mux.HandleFunc("GET "+vm, r.withVM(getVM))
	mux.HandleFunc("POST "+vm+"/powerOff", r.withVM(switchVM(Off)))
	mux.HandleFunc("POST "+vm+"/start", r.withVM(switchVM(On)))
	mux.HandleFunc("GET "+managementHost+"/operation", func(w http.ResponseWriter, _ *http.Request) {
		reply(w, http.StatusOK, `{"status":"Succeeded"}`)
	})
	mux.HandleFunc("/", func(w http.ResponseWriter, req *http.Request) {
		replyError(w, http.StatusNotFound, "ResourceNotFound", "Nothing is at "+req.URL.Path)
	})
	return mux
}

func describeTenant(w http.ResponseWriter, req *http.Request) {
	base := "https://" + loginHost + "/" + req.PathValue("tenant")
	reply(w, http.StatusOK, fmt.Sprintf(`{"authorization_endpoint":%q,"token_endpoint":%q,"issuer":%q}`,
		base+"/oauth2/v2.0/authorize", base+"/oauth2/v2.0/token", base+"/v2.0"))
}

// issueToken accepts the password of any machine. The token carries it, for that machine to check.
func (r *Rack) issueToken(w http.ResponseWriter, req *http.Request) {
	secret := req.FormValue("client_secret")
	known := slices.ContainsFunc(r.Machines(), func(m *Machine) bool { return m.Azure.currentPassword() == secret })
	if !known || req.FormValue("client_id") != Username {
		r.recordRefusedLogin(secret)
		reply(w, http.StatusUnauthorized, `{"error":"invalid_client","error_description":"AADSTS7000215: the client secret is wrong."}`)
		return
	}
	reply(w, http.StatusOK, fmt.Sprintf(`{"access_token":"%x","token_type":"Bearer","expires_in":3600}`, secret))
}

func (r *Rack) withVM(handle deviceHandler) http.HandlerFunc {
	return func(w http.ResponseWriter, req *http.Request) {
		m := r.Machine(req.PathValue("machine"))
		secret, err := hex.DecodeString(strings.TrimPrefix(req.Header.Get("Authorization"), "Bearer "))
		switch {
		case m == nil:
			replyError(w, http.StatusNotFound, "ResourceNotFound", "There is no virtual machine "+req.PathValue("machine"))
		case m.Azure.turnAway():
			w.Header().Set("Retry-After", "1")
			replyError(w, http.StatusTooManyRequests, "OperationNotAllowed", "The server rejected the request because too many requests have been received for this subscription.")
		case err != nil || !m.Azure.admit(req.Context(), Username, string(secret)):
			replyError(w, http.StatusForbidden, "AuthorizationFailed", "The client may not act on this virtual machine.")
		default:
			handle(w, req, m.Azure)
		}
	}
}

func getVM(w http.ResponseWriter, _ *http.Request, d *Device) {
	state := map[Power]string{On: "PowerState/running", Off: "PowerState/stopped"}[d.read()]
	reply(w, http.StatusOK, fmt.Sprintf(
		`{"name":%q,"location":"lab","properties":{"instanceView":{"statuses":[{"code":"ProvisioningState/succeeded"},{"code":%q}]}}}`,
		d.machine.Name, state))
}

func switchVM(power Power) deviceHandler {
	return func(w http.ResponseWriter, _ *http.Request, d *Device) {
		d.command(power)
		w.Header().Set("Azure-AsyncOperation", "https://"+managementHost+"/operation")
		w.Header().Set("Retry-After", "1")
		w.WriteHeader(http.StatusAccepted)
	}
}
