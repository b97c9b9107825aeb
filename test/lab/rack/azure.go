package rack

import (
	"cmp"
	"crypto/tls"
	"encoding/hex"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/picket-operator/picket/test/lab/pki"
)

// Where the rack's machines are, as Azure sees them.
const (
	AzureTenant        = "11111111-1111-1111-1111-111111111111"
	AzureSubscription  = "22222222-2222-2222-2222-222222222222"
	AzureResourceGroup = "picket-lab"
	// AzureScaleSet is a Uniform scale set of which every machine is also an instance.
	AzureScaleSet = "aks-pool-vmss"
)

const computePath = "/subscriptions/" + AzureSubscription + "/resourceGroups/" + AzureResourceGroup + "/providers/Microsoft.Compute"

// azureHosts has the host of each cloud's Resource Manager, by that of its login service.
var azureHosts = map[string]string{
	"login.microsoftonline.com": "management.azure.com",
	"login.microsoftonline.us":  "management.usgovcloudapi.net",
	"login.chinacloudapi.cn":    "management.chinacloudapi.cn",
}

// azureCloud is what the simulated Azure keeps beyond the machines.
type azureCloud struct {
	throttle azureThrottle
	silent   atomic.Bool
	load     *countingListener

	mu       sync.Mutex
	logins   []string
	statuses map[*Machine][]string
}

// ProviderID is the spec.providerID that Azure's cloud provider would give the machine's Node.
func (m *Machine) ProviderID() string { return "azure://" + computePath + "/virtualMachines/" + m.Name }

// ScaleSetProviderID is the provider ID of the machine as an instance of AzureScaleSet.
func (m *Machine) ScaleSetProviderID() string {
	return fmt.Sprintf("azure://%s/virtualMachineScaleSets/%s/virtualMachines/%d", computePath, AzureScaleSet, slices.Index(m.rack.Machines(), m))
}

// SetAzureStatuses fixes the codes in the machine's instance view, such as PowerState/stopping. With none, they
// follow its power again.
func (m *Machine) SetAzureStatuses(codes ...string) {
	cloud := &m.rack.azure
	cloud.mu.Lock()
	defer cloud.mu.Unlock()
	cloud.statuses[m] = codes
}

// AzureLogins has the host of the login service for each token that was issued.
func (r *Rack) AzureLogins() []string {
	r.azure.mu.Lock()
	defer r.azure.mu.Unlock()
	return slices.Clone(r.azure.logins)
}

// AzureToken is the token that a login with this password gets. It carries the password, for a machine to check.
func AzureToken(password string) string { return hex.EncodeToString([]byte(password)) }

// CAFile is the certificate authority that an agent must trust to reach the simulated Azure.
func (r *Rack) CAFile() string { return filepath.Join(r.dir, "ca.crt") }

func (r *Rack) serveAzure() error {
	ca, err := pki.NewCA("simulated Azure")
	if err != nil {
		return err
	}
	r.azure.statuses = map[*Machine][]string{}
	var hosts, addresses []string
	for login, management := range azureHosts {
		hosts, addresses = append(hosts, login, management), append(addresses, login+":443", management+":443")
	}
	cert, err := ca.Server(hosts...)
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
	r.proxyPort, r.azure.load = port, &countingListener{Listener: listener}

	proxy := newTunnel(listener.Addr(), addresses...)
	r.serve(r.azure.load, proxy)
	r.serve(tls.NewListener(proxy, &tls.Config{Certificates: []tls.Certificate{cert.TLS}}), r.unlessSilent(r.azureAPI()))
	return nil
}

func (r *Rack) azureAPI() http.Handler {
	mux := http.NewServeMux()
	for login, management := range azureHosts {
		mux.HandleFunc("GET "+login+"/{tenant}/v2.0/.well-known/openid-configuration", describeTenant)
		mux.HandleFunc("GET "+login+"/common/discovery/instance", func(w http.ResponseWriter, _ *http.Request) {
			reply(w, http.StatusOK, `{"metadata":[]}`)
		})
		mux.HandleFunc("POST "+login+"/"+AzureTenant+"/oauth2/v2.0/token", r.issueToken)
		mux.HandleFunc(management+"/subscriptions/", r.serveCompute)
		mux.HandleFunc("GET "+management+"/operation", func(w http.ResponseWriter, _ *http.Request) {
			reply(w, http.StatusOK, `{"status":"Succeeded"}`)
		})
	}
	mux.HandleFunc("/", replyNoResource)
	return mux
}

func replyNoResource(w http.ResponseWriter, req *http.Request) {
	replyError(w, http.StatusNotFound, "ResourceNotFound", "Nothing is at "+req.URL.Path)
}

func describeTenant(w http.ResponseWriter, req *http.Request) {
	base := "https://" + req.Host + "/" + req.PathValue("tenant")
	reply(w, http.StatusOK, fmt.Sprintf(`{"authorization_endpoint":%q,"token_endpoint":%q,"issuer":%q}`,
		base+"/oauth2/v2.0/authorize", base+"/oauth2/v2.0/token", base+"/v2.0"))
}

// issueToken accepts the password of any machine, as a client secret or as a workload identity's assertion.
func (r *Rack) issueToken(w http.ResponseWriter, req *http.Request) {
	secret := cmp.Or(req.FormValue("client_secret"), req.FormValue("client_assertion"))
	known := slices.ContainsFunc(r.Machines(), func(m *Machine) bool { return m.Azure.currentPassword() == secret })
	if !known || req.FormValue("client_id") != Username {
		r.recordRefusedLogin(secret)
		reply(w, http.StatusUnauthorized, `{"error":"invalid_client","error_description":"AADSTS7000215: the client secret is wrong."}`)
		return
	}
	r.azure.mu.Lock()
	r.azure.logins = append(r.azure.logins, req.Host)
	r.azure.mu.Unlock()
	reply(w, http.StatusOK, fmt.Sprintf(`{"access_token":%q,"token_type":"Bearer","expires_in":3600}`, AzureToken(secret)))
}

// vmPath has a VM's name or an instance's ID, and then what is asked of it. Azure ignores letter case.
var vmPath = regexp.MustCompile(`(?i)^` + regexp.QuoteMeta(computePath) +
	`/(?:virtualMachines/([^/]+)|virtualMachineScaleSets/` + AzureScaleSet + `/virtualMachines/(\d+))(/\w+)?$`)

func (r *Rack) serveCompute(w http.ResponseWriter, req *http.Request) {
	parts := vmPath.FindStringSubmatch(req.URL.Path)
	if parts == nil {
		replyNoResource(w, req)
		return
	}
	m := cmp.Or(r.Machine(parts[1]), r.Machine(strings.ToLower(parts[1])))
	if instance, err := strconv.Atoi(parts[2]); err == nil && instance < len(r.Machines()) {
		m = r.Machines()[instance]
	}
	handle := map[string]deviceHandler{
		"GET ": getVM, "GET /instanceview": getInstanceView, "POST /poweroff": switchVM(Off), "POST /start": switchVM(On),
	}[req.Method+" "+strings.ToLower(parts[3])]

	secret, err := hex.DecodeString(strings.TrimPrefix(req.Header.Get("Authorization"), "Bearer "))
	switch {
	case m == nil || handle == nil:
		replyNoResource(w, req)
	case !req.URL.Query().Has("api-version"):
		replyError(w, http.StatusBadRequest, "MissingApiVersionParameter", "Every request needs an api-version.")
	case m.Azure.turnAway():
		replyThrottled(w, 1)
	case err != nil || !m.Azure.admit(req.Context(), Username, string(secret)):
		replyError(w, http.StatusForbidden, "AuthorizationFailed", "The client may not act on this virtual machine.")
	case r.azure.throttle.admit(w, req, m):
		handle(w, req, m.Azure)
	}
}

func instanceView(d *Device) string {
	state := map[Power]string{On: "PowerState/running", Off: "PowerState/stopped"}[d.read()]
	cloud := &d.machine.rack.azure
	cloud.mu.Lock()
	codes := cloud.statuses[d.machine]
	cloud.mu.Unlock()
	if codes == nil {
		codes = []string{"ProvisioningState/succeeded", state}
	}
	var statuses []string
	for _, code := range codes {
		statuses = append(statuses, fmt.Sprintf(`{"code":%q}`, code))
	}
	return `{"statuses":[` + strings.Join(statuses, ",") + `]}`
}

func getInstanceView(w http.ResponseWriter, _ *http.Request, d *Device) {
	reply(w, http.StatusOK, instanceView(d))
}

func getVM(w http.ResponseWriter, _ *http.Request, d *Device) {
	reply(w, http.StatusOK, fmt.Sprintf(`{"name":%q,"location":"lab","properties":{"instanceView":%s}}`, d.machine.Name, instanceView(d)))
}

func switchVM(power Power) deviceHandler {
	return func(w http.ResponseWriter, req *http.Request, d *Device) {
		// Without skipShutdown, Azure waits for the guest, which a failed node keeps waiting.
		if power == On || strings.EqualFold(req.URL.Query().Get("skipShutdown"), "true") {
			d.command(power)
		}
		w.Header().Set("Azure-AsyncOperation", "https://"+req.Host+"/operation")
		w.Header().Set("Retry-After", "1")
		w.WriteHeader(http.StatusAccepted)
	}
}
