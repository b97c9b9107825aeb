package azure_test

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/builtin"
	"github.com/picket-operator/picket/pkg/device/builtin/azure"
	"github.com/picket-operator/picket/test/conformance"
	"github.com/picket-operator/picket/test/lab/rack"
)

type flags = map[builtin.Flag]string

// cloud is the rack's Azure, and a driver whose only way out is the rack's proxy.
type cloud struct {
	*WithT
	*rack.Rack
	ctx     context.Context
	env     map[string]string
	driver  builtin.Driver
	drivers *builtin.Drivers
}

func newCloud(t *testing.T) *cloud {
	c := &cloud{WithT: NewWithT(t), ctx: t.Context(), env: map[string]string{}}
	var err error
	c.Rack, err = rack.New()
	c.Expect(err).NotTo(HaveOccurred())
	t.Cleanup(c.Close)
	for _, pair := range c.Env() {
		name, value, _ := strings.Cut(pair, "=")
		c.env[name] = value
	}
	c.restart()
	return c
}

// restart replaces the driver with one that has no token.
func (c *cloud) restart() {
	c.driver = azure.New(func(name string) string { return c.env[name] })
	c.drivers = builtin.New(c.driver)
}

// settings have the rack's client secret, unless changes replace it.
func settings(providerID string, changes flags) builtin.Settings {
	values := flags{"username": rack.Username, "password": rack.Password, "tenantId": rack.AzureTenant}
	maps.Copy(values, changes)
	return builtin.Settings{Agent: "fence_azure_arm", ProviderID: providerID, Values: values}
}

func (c *cloud) open(providerID string, changes flags) device.Device {
	device, err := c.drivers.Open(settings(providerID, changes), nil)
	c.Expect(err).NotTo(HaveOccurred())
	return device
}

func (c *cloud) call(dev device.Device, action device.Action) device.Result {
	return device.Call(c.ctx, dev, action, device.Request{})
}

func succeed() OmegaMatcher { return HaveField("Outcome()", device.Succeeded) }

func TestOnlyTheAddressedVMIsSwitched(t *testing.T) {
	place := flags{"subscriptionId": rack.AzureSubscription, "resourceGroup": rack.AzureResourceGroup}
	with := func(plug string) flags {
		values := maps.Clone(place)
		values["plug"] = plug
		return values
	}
	c := newCloud(t)
	other, target := c.Add("other"), c.Add("target")
	vm, instance := target.ProviderID(), target.ScaleSetProviderID()
	for name, test := range map[string]struct {
		providerID string
		flags      flags
		identity   string
	}{
		"a VM":                         {vm, nil, vm},
		"a VM in capitals":             {strings.ToUpper(vm), nil, strings.ToUpper(vm)},
		"a VM by flags":                {"", with("target"), vm},
		"a VM that is not the node's":  {other.ProviderID(), flags{"plug": "target"}, vm},
		"an instance":                  {instance, nil, instance},
		"an instance in lower case":    {strings.ToLower(instance), nil, strings.ToLower(instance)},
		"an instance by flags":         {"", with(rack.AzureScaleSet + "/1"), instance},
		"an instance by its path":      {"", with(rack.AzureScaleSet + "/virtualMachines/1"), instance},
		"an instance by Azure's name":  {instance, flags{"plug": rack.AzureScaleSet + "_1"}, instance},
		"a VM, for a scale set's node": {other.ScaleSetProviderID(), flags{"plug": "target"}, vm},
	} {
		dev := c.open(test.providerID, test.flags)
		c.Expect(conformance.IdentityOf(c.ctx, dev)).To(BeEquivalentTo(test.identity), name)
		c.Expect(c.call(dev, device.Off)).To(succeed(), name)
		c.Expect(target.Power()).To(Equal(rack.Off), name)
		c.Expect(c.call(dev, device.On)).To(succeed(), name)
		c.Expect(target.Power()).To(Equal(rack.On), name)
	}
	c.Expect(other.Commands()).To(BeEmpty())
	c.Expect(c.AzureLogins()).To(HaveLen(1), "one token serves every call")
}

func TestBadSettingsAreRefusedByName(t *testing.T) {
	const compute = "azure:///subscriptions/s/resourceGroups/g/providers/Microsoft.Compute/"
	const vm = compute + "virtualMachines/vm"
	for _, test := range []struct {
		providerID string
		flags      flags
		message    string
	}{
		{"", nil, "--plug is needed"},
		{compute + "virtualMachineScaleSets/set", nil, "--plug is needed"},
		{compute + "virtualMachineScaleSets/set/virtualMachines/..", nil, "--plug"},
		{"", flags{"plug": "vm", "subscriptionId": "s"}, "--resourceGroup is needed"},
		{"", flags{"plug": "vm", "resourceGroup": "g"}, "--subscriptionId is needed"},
		{vm, flags{"plug": "set/"}, "--plug"},
		{vm, flags{"plug": "set/all"}, "SET/NUMBER"},
		{vm, flags{"plug": "../virtualMachineScaleSets/set"}, "--plug"},
		{vm, flags{"plug": "a,b"}, "--plug"},
		{vm, flags{"resourceGroup": "g?x"}, "--resourceGroup"},
		{vm, flags{"cloud": "chna"}, "--cloud must be public, china,"},
		{vm, flags{"cloud": "stack"}, "--metadata-endpoint must be"},
		{vm, flags{"cloud": "stack", "metadata_endpoint": "http://stack.example"}, "--metadata-endpoint must be"},
		{vm, flags{"cloud": "stack", "metadata_endpoint": "https://stack.example", "msi": "1"}, "--msi cannot be used"},
		{vm, flags{"metadata_endpoint": "https://stack.example"}, "--metadata-endpoint needs --cloud: stack"},
		{vm, flags{"tenantId": ""}, "--tenantId is needed"},
		{vm, flags{"tenantId": "a/b"}, "--tenantId must be"},
		{vm, flags{"password": ""}, "--password is needed"},
	} {
		_, err := azure.New(func(string) string { return "" }).Open(settings(test.providerID, test.flags))
		NewWithT(t).Expect(err).To(MatchError(ContainSubstring(test.message)), "%v", test)
	}
}

func TestWhatCountsAsOff(t *testing.T) {
	c := newCloud(t)
	m := c.Add("vm")
	dev := c.open(m.ProviderID(), nil)
	for codes, want := range map[string]device.Power{
		"ProvisioningState/succeeded PowerState/running":                                 device.PowerOn,
		"ProvisioningState/updating PowerState/running":                                  device.PowerOn,
		"ProvisioningState/succeeded PowerState/stopped":                                 device.PowerOff,
		"ProvisioningState/succeeded PowerState/deallocated":                             device.PowerOff,
		"ProvisioningState/failed/AllocationFailed PowerState/deallocated":               device.PowerOff,
		"ProvisioningState/updating PowerState/stopped":                                  device.PowerUnknown,
		"ProvisioningState/updating PowerState/deallocated":                              device.PowerUnknown,
		"ProvisioningState/failed/InternalOperationError PowerState/stopped":             device.PowerUnknown,
		"ProvisioningState/succeeded PowerState/stopping":                                device.PowerUnknown,
		"ProvisioningState/succeeded PowerState/starting":                                device.PowerUnknown,
		"ProvisioningState/succeeded PowerState/deallocated HibernationState/Hibernated": device.PowerUnknown,
		"ProvisioningState/succeeded":                                                    device.PowerUnknown,
		"PowerState/stopped":                                                             device.PowerUnknown,
	} {
		m.SetAzureStatuses(strings.Fields(codes)...)
		c.Expect(c.call(dev, device.Status).Power).To(Equal(want), codes)
	}
}

func TestAHibernatedVMIsNeverResumed(t *testing.T) {
	c := newCloud(t)
	m := c.Add("vm")
	m.HibernateAzure()
	for _, action := range []device.Action{device.Off, device.On} {
		c.Expect(c.call(c.open(m.ProviderID(), nil), action)).To(And(HaveField("Kind()", device.NeedsPerson), HaveField("Message", ContainSubstring("hibernated"))))
	}
	c.Expect(m.Commands()).To(BeEmpty())
}

func TestOnlyTheChosenCloudIsCalled(t *testing.T) {
	const (
		public = "login.microsoftonline.com management.azure.com"
		china  = " management.chinacloudapi.cn"
		usGov  = " management.usgovcloudapi.net"
	)
	c := newCloud(t)
	id := c.Add("vm").ProviderID()
	for _, test := range []struct{ flag, authority, hosts string }{
		{"public", "", public},
		{"AzureCloud", "", public},
		{"AZURE_PUBLIC_CLOUD", "", public},
		{"", "login.windows.net", "login.windows.net management.azure.com"},
		{"China", "", "login.chinacloudapi.cn" + china},
		{"AzureChinaCloud", "https://login.microsoftonline.com/", "login.chinacloudapi.cn" + china},
		{"", "https://login.partner.microsoftonline.cn/", "login.partner.microsoftonline.cn" + china},
		{"china", "https://Login.Partner.MicrosoftOnline.cn", "login.partner.microsoftonline.cn" + china},
		{"usgov", "https://login.microsoftonline.com/", "login.microsoftonline.us" + usGov},
		{"AzureUSGovernment", "", "login.microsoftonline.us" + usGov},
		{"", "https://login.usgovcloudapi.net/", "login.usgovcloudapi.net" + usGov},
		{"germany", "", "login.microsoftonline.de management.microsoftazure.de"},
	} {
		called := make(chan string, 10)
		c.InterceptAzure(func(_ http.ResponseWriter, req *http.Request) bool {
			called <- req.Host
			return false
		})
		c.env["AZURE_AUTHORITY_HOST"] = test.authority
		c.restart()
		c.Expect(c.call(c.open(id, flags{"cloud": test.flag}), device.Status)).To(succeed(), "%v", test)
		close(called)
		var hosts []string
		for host := range called {
			hosts = append(hosts, host)
		}
		c.Expect(strings.Join(slices.Compact(hosts), " ")).To(Equal(test.hosts), "%v", test)
	}

	c.env["AZURE_AUTHORITY_HOST"] = "https://login.sovcloud-identity.fr/"
	c.Expect(c.driver.Open(settings(id, nil))).Error().To(MatchError(ContainSubstring("AZURE_AUTHORITY_HOST is not the login host of a known cloud")))
}

func TestAzureStackHub(t *testing.T) {
	c := newCloud(t)
	m := c.Add("vm")
	c.InterceptAzure(func(_ http.ResponseWriter, req *http.Request) bool {
		scope, version := req.PostFormValue("scope"), req.URL.Query().Get("api-version")
		if scope != "" && !strings.Contains(scope, rack.AzureStackAudience+"/.default") || strings.HasPrefix(req.URL.Path, "/subscriptions/") && version != "2020-06-01" {
			t.Errorf("%s was asked with the scope %q and the version %q", req.URL.Path, scope, version)
		}
		return false
	})
	c.Expect(c.call(c.open(m.ProviderID(), flags{"cloud": "stack", "metadata_endpoint": "https://" + rack.AzureStackHost + "/"}), device.Off)).To(succeed())
	c.Expect(m.Power()).To(Equal(rack.Off))
	c.Expect(c.AzureHosts()).To(ConsistOf(rack.AzureStackHost, rack.AzureStackLoginHost))
}

func TestAStartThatFailsIsRepeatedWithoutWaitingForTheTimeout(t *testing.T) {
	c := newCloud(t)
	m := c.Add("vm")
	m.SetPower(rack.Off)
	m.Azure.FailStarts(3, 0)
	dev := c.open(m.ProviderID(), flags{"power_timeout": "0"})
	c.Expect(c.call(dev, device.On)).To(And(HaveField("Kind()", device.Retry), HaveField("Message", ContainSubstring("gave up on it (InternalOperationError)"))))
	c.Expect(c.call(dev, device.Status)).To(HaveField("Kind()", device.NeitherOnNorOff))
	c.Expect(c.call(dev, device.On)).To(succeed())
	c.Expect(m.Sent()).To(HaveExactElements(rack.On, rack.On, rack.On, rack.On))
}

func TestStoppedAfterAFailureIsOffOnlyOnceAPowerOffHasSucceeded(t *testing.T) {
	for operation, outcome := range map[string]device.Outcome{"Succeeded": device.Succeeded, "Failed": device.Failed, "InProgress": device.Failed} {
		c := newCloud(t)
		m := c.Add("vm")
		m.SetAzureStatuses("ProvisioningState/failed/InternalOperationError", "PowerState/stopped")
		c.InterceptAzure(func(w http.ResponseWriter, req *http.Request) bool {
			asked := strings.HasPrefix(req.URL.Path, "/operations/")
			if asked {
				fmt.Fprintf(w, `{"status":%q}`, operation)
			}
			return asked
		})
		c.Expect(c.call(c.open(m.ProviderID(), flags{"power_timeout": "1"}), device.Off)).To(HaveField("Outcome()", outcome), operation)
		c.Expect(m.Sent()).To(HaveExactElements(rack.Off), operation)
	}
}

func TestOnlyARefusedSecretIsARefusedLogin(t *testing.T) {
	const login, read = "/token", "/instanceView"
	entra := func(code string) string { return `{"error":"invalid_client","error_description":"` + code + `: no."}` }
	arm := func(code string) string { return `{"error":{"code":"` + code + `"}}` }
	cases := map[string]func(*testing.T){}
	for _, test := range []struct {
		path   string
		status int
		body   string
		kind   device.Kind
	}{
		{login, http.StatusUnauthorized, entra("AADSTS7000222"), device.LoginRefused},
		{login, http.StatusBadRequest, entra("AADSTS700016"), device.LoginRefused},
		{login, http.StatusBadRequest, entra("MSIS9622"), device.LoginRefused},
		{login, http.StatusBadRequest, entra("AADSTS90002"), device.NeedsPerson},
		{login, http.StatusBadRequest, entra("AADSTS90033"), device.Retry},
		{login, http.StatusUnauthorized, entra("AADSTS700024"), device.Retry},
		{login, http.StatusForbidden, "<html>Blocked</html>", device.Retry},
		{login, http.StatusTooManyRequests, "", device.Busy},
		{read, http.StatusUnauthorized, arm("ExpiredAuthenticationToken"), device.Retry},
		{read, http.StatusUnauthorized, arm("InvalidAuthenticationTokenTenant"), device.NeedsPerson},
		{read, http.StatusNotFound, "<html>Blocked</html>", device.Retry},
		{read, http.StatusBadGateway, "", device.Retry},
	} {
		cases[fmt.Sprint(test.path[1:], test.status, test.body)] = func(t *testing.T) {
			c := newCloud(t)
			c.InterceptAzure(func(w http.ResponseWriter, req *http.Request) bool {
				spoiled := strings.HasSuffix(req.URL.Path, test.path)
				if spoiled {
					w.Header().Set("Retry-After", "3600")
					http.Error(w, test.body, test.status)
				}
				return spoiled
			})
			c.Expect(c.call(c.open(c.Add("vm").ProviderID(), nil), device.Off)).To(And(HaveField("Kind()", test.kind), HaveField("NothingSent", true)))
		}
	}
	cases["a proxy that wants a login of its own"] = func(t *testing.T) {
		c := newCloud(t)
		proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusProxyAuthRequired) }))
		defer proxy.Close()
		c.env["HTTPS_PROXY"] = proxy.URL
		c.Expect(c.call(c.open(c.Add("vm").ProviderID(), nil), device.Off)).To(And(HaveField("Kind()", device.Unreachable), HaveField("Message", ContainSubstring("proxy did not connect"))))
	}
	conformance.SideBySide(t, cases)
}

var withoutSecret = flags{"msi": "1", "username": "", "password": "", "tenantId": ""}

// standInForManagedIdentity has MSAL ask a local server, as it does on App Service, and not the metadata service.
func standInForManagedIdentity(t *testing.T, handler http.HandlerFunc) {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	t.Setenv("IDENTITY_ENDPOINT", server.URL)
	t.Setenv("IDENTITY_HEADER", "stand-in")
}

func TestWorkloadIdentity(t *testing.T) {
	standInForManagedIdentity(t, func(http.ResponseWriter, *http.Request) { t.Error("a managed identity was asked for") })
	c := newCloud(t)
	file := filepath.Join(t.TempDir(), "token")
	maps.Copy(c.env, map[string]string{
		"AZURE_FEDERATED_TOKEN_FILE": file, "AZURE_CLIENT_ID": rack.Username, "AZURE_TENANT_ID": rack.AzureTenant,
		"AZURE_AUTHORITY_HOST": "https://login.microsoftonline.com/",
	})
	dev := c.open(c.Add("vm").ProviderID(), withoutSecret)

	// The kubelet replaces the file between two tries.
	c.Expect(os.WriteFile(file, []byte("expired"), 0o600)).To(Succeed())
	c.InterceptAzure(func(_ http.ResponseWriter, req *http.Request) bool {
		if req.PostFormValue("client_assertion") == "expired" {
			c.Expect(os.WriteFile(file, []byte(rack.Password), 0o600)).To(Succeed())
		}
		return false
	})
	c.Expect(c.call(dev, device.Off)).To(succeed())
	c.Expect(c.RefusedLogins()).To(Equal(1))

	c.restart()
	beside := flags{"msi": "1", "username": "an-application", "password": "its-secret", "tenantId": "its-tenant"}
	c.Expect(c.call(c.open(c.Add("vm").ProviderID(), beside), device.On)).To(succeed(), "the agent ignores an application's login beside --msi")
}

func TestManagedIdentity(t *testing.T) {
	// MSAL keeps these tokens for the whole process, unless they are as short-lived as this one.
	asked := make(chan string, 10)
	standInForManagedIdentity(t, func(w http.ResponseWriter, req *http.Request) {
		asked <- req.FormValue("client_id") + " for " + req.FormValue("resource")
		if req.FormValue("client_id") == "absent" {
			http.Error(w, `{"error":"invalid_request","error_description":"Identity not found"}`, http.StatusBadRequest)
			return
		}
		fmt.Fprintf(w, `{"access_token":%q,"token_type":"Bearer","expires_in":60}`, rack.AzureToken(rack.Password))
	})
	c := newCloud(t)
	id := c.Add("vm").ProviderID()
	status := func(client string) device.Result {
		values := maps.Clone(withoutSecret)
		values["username"] = client
		result := c.call(c.open(id, values), device.Status)
		c.Expect(asked).To(Receive(Equal(client + " for https://management.azure.com")))
		repeated := len(asked) > 0
		c.Expect(repeated).To(Equal(result.Err != nil), "only a failure is repeated")
		return result
	}
	c.Expect(status("")).To(succeed())
	c.Expect(status("user-assigned")).To(succeed())
	c.Expect(status("absent")).To(And(HaveField("Kind()", device.Retry), HaveField("Message", ContainSubstring("does not have that managed identity"))))
}

func TestFailuresNameTheirCause(t *testing.T) {
	for message, spoil := range map[string]func(*cloud){
		"certificate is not trusted":        func(c *cloud) { delete(c.env, "REQUESTS_CA_BUNDLE") },
		"REQUESTS_CA_BUNDLE cannot be read": func(c *cloud) { c.env["REQUESTS_CA_BUNDLE"] += ".missing" },
		"check its role assignment":         func(c *cloud) { c.Machine("vm").Azure.SetFault(rack.Refuses) },
	} {
		c := newCloud(t)
		dev := c.open(c.Add("vm").ProviderID(), nil)
		spoil(c)
		c.Expect(c.call(dev, device.Off)).To(And(HaveField("Kind()", device.NeedsPerson), HaveField("NothingSent", true), HaveField("Message", ContainSubstring(message))))
	}
}

func TestAnEmptyBucketIsBusyUntilRetryAfter(t *testing.T) {
	c := newCloud(t)
	c.ThrottleAzure()
	machine, err := c.driver.Open(settings(c.Add("vm").ProviderID(), nil))
	c.Expect(err).NotTo(HaveOccurred())
	session, err := machine.Connect(c.ctx)
	c.Expect(err).NotTo(HaveOccurred())
	defer session.Close(c.ctx)

	start := time.Now()
	for sent := 0; err == nil && sent < 50; sent++ {
		err = session.Switch(c.ctx, device.PowerOff)
	}
	c.Expect(err).To(And(HaveField("Kind", device.Busy), HaveField("NothingSent", true)))
	c.Expect(err).To(HaveField("Until", BeTemporally(">=", start.Add(15*time.Second))), "when the bucket has its next token")
	c.Expect(c.AzureThrottled()).To(Equal(1), "the request is not repeated")
}
