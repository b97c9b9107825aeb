package vsphere_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"github.com/vmware/govmomi/simulator"
	"github.com/vmware/govmomi/vim25/types"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/agent"
	"github.com/picket-operator/picket/pkg/device/builtin"
	"github.com/picket-operator/picket/pkg/device/builtin/vsphere"
	"github.com/picket-operator/picket/test/conformance"
	"github.com/picket-operator/picket/test/lab/vcenter"
)

const (
	poweredOn  = types.VirtualMachinePowerStatePoweredOn
	poweredOff = types.VirtualMachinePowerStatePoweredOff
)

func succeed() OmegaMatcher { return HaveField("Outcome()", device.Succeeded) }

func needAPerson(cause string) OmegaMatcher {
	return And(HaveField("Kind()", device.NeedsPerson), HaveField("Message", ContainSubstring(cause)))
}

func TestWaysToFindTheVM(t *testing.T) {
	for datacenter, model := range map[string]*simulator.Model{"DC0": simulator.VPX(), "ha-datacenter": simulator.ESX()} {
		v := start(t, model)
		otherUUID := v.Other.UUID(v.ctx)
		for _, test := range []struct{ plug, providerID, systemUUID string }{
			{"worker", "vsphere://" + otherUUID, ""},
			{"/" + datacenter + "/vm/worker", "", ""},
			{strings.ToUpper(vcenter.BIOSUUID), "", otherUUID},
			{"", "vsphere://" + vcenter.BIOSUUID, otherUUID},
			{"", "k3s://worker", vcenter.BIOSUUID},
			{"", "", guestUUID},
		} {
			settings := v.settings(flags{"plug": test.plug})
			settings.ProviderID, settings.SystemUUID = test.providerID, test.systemUUID
			dev := v.open(settings)
			v.Expect(conformance.IdentityOf(v.ctx, dev)).To(BeEquivalentTo(vcenter.BIOSUUID), "%v", test)
			v.Expect(device.Call(v.ctx, dev, device.Off, device.Request{})).To(succeed(), "%v", test)
			v.Expect([]types.VirtualMachinePowerState{v.State(v.Target), v.State(v.Other)}).To(HaveExactElements(poweredOff, poweredOn))
			v.Expect(device.Call(v.ctx, dev, device.On, device.Request{})).To(succeed(), "%v", test)
		}
		v.Expect(v.Sessions()).To(BeZero())
	}
}

func TestANameOrUUIDThatIsNotUniqueIsRefused(t *testing.T) {
	v := newVCenter(t)
	v.Set("name", v.Other.Name())
	v.Expect(v.call(device.Off, flags{"plug": v.Other.Name()})).To(needAPerson("the name in --plug matches 2 VMs"))

	v.Await(v.Other.Reconfigure(v.ctx, types.VirtualMachineConfigSpec{Uuid: vcenter.BIOSUUID}))
	v.Expect(v.call(device.Off, flags{"plug": vcenter.BIOSUUID})).To(needAPerson("the UUID in --plug matches 2 VMs"))
	v.Expect(v.Commands()).To(BeZero())
}

func TestANameIsTakenLiterally(t *testing.T) {
	v := newVCenter(t)
	v.Expect(v.call(device.Status, flags{"plug": "work*"})).To(needAPerson("no VM"))
	v.Expect(v.call(device.Status, flags{"plug": "/DC0/vm"})).To(needAPerson("no VM"))
	v.Set("name", "rack%2f1 100%25")
	v.Expect(v.call(device.Status, flags{"plug": "rack/1 100%"})).To(succeed())
}

func TestASuspendedVMIsPoweredOffAndNeverResumed(t *testing.T) {
	v := newVCenter(t)
	v.Await(v.Target.Suspend(v.ctx))
	v.Expect(v.call(device.Status, nil)).To(And(HaveField("Power", device.PowerUnknown), HaveField("Message", ContainSubstring("suspended"))))
	v.Expect(v.readFor("fence_vmware_rest", vcenter.Name)).To(HaveField("Suspended", true))
	v.Expect(v.call(device.On, nil)).To(needAPerson("suspended"))
	v.Expect(v.Commands()).To(BeZero())

	v.Expect(v.call(device.Off, nil)).To(And(succeed(), HaveField("Changed", true)))
	v.Expect(v.State(v.Target)).To(Equal(poweredOff))
}

func TestWhatOnlySeemsOff(t *testing.T) {
	v := newVCenter(t)
	v.Await(v.Target.PowerOff(v.ctx))
	v.Set("runtime.connectionState", types.VirtualMachineConnectionStateDisconnected)
	v.Expect(v.call(device.Off, flags{"power_timeout": "1"})).To(And(HaveField("Outcome()", device.Failed), HaveField("Message", ContainSubstring("disconnected"))))

	v.Set("runtime.connectionState", types.VirtualMachineConnectionStateConnected)
	v.Expect(v.Target.MarkAsTemplate(v.ctx)).To(Succeed())
	v.Expect(v.call(device.Off, nil)).To(needAPerson("template"))
}

func TestAVMIsNotOffWhileATaskPowersItOn(t *testing.T) {
	v := newVCenter(t)
	v.BeginTask("VirtualMachine.clone", types.TaskInfoStateRunning)
	v.Expect(v.call(device.Status, nil)).To(HaveField("Power", device.PowerOff))

	end := v.BeginTask("VirtualMachine.powerOn", types.TaskInfoStateQueued)
	v.Expect(v.call(device.Status, nil)).To(And(HaveField("Kind()", device.NeitherOnNorOff), HaveField("Message", ContainSubstring("a task that powers it on"))))
	end(poweredOff)
	v.Expect(v.call(device.Status, nil)).To(HaveField("Power", device.PowerOff))
}

func TestAPowerOnTaskThatEndsDuringTheReadIsSeen(t *testing.T) {
	v := newVCenter(t)
	v.BeginTask("VirtualMachine.powerOn", types.TaskInfoStateSuccess)
	v.proxy.Override(func(w http.ResponseWriter, req *http.Request) {
		if v.Reads() > 0 {
			v.SetPower(poweredOn)
		}
		v.Handler.ServeHTTP(w, req)
	})
	v.Expect(v.call(device.Status, flags{"plug": vcenter.BIOSUUID})).To(HaveField("Power", device.PowerOn))
}

func TestAReadForAnAgentFindsWhatThatAgentWould(t *testing.T) {
	const rest, soap = "fence_vmware_rest", "fence_vmware_soap"
	v := newVCenter(t)
	target := HaveField("Identity", device.Identity(vcenter.BIOSUUID))
	for _, plug := range []string{vcenter.BIOSUUID, "/DC0/vm/" + vcenter.Name} {
		v.Expect(v.readFor(soap, plug)).To(target)
		v.Expect(v.readFor(rest, plug)).Error().To(MatchError(ContainSubstring("no VM")))
	}
	v.Expect(v.readFor(soap, guestUUID)).Error().To(MatchError(ContainSubstring("no VM")))

	v.Await(v.Other.Reconfigure(v.ctx, types.VirtualMachineConfigSpec{Uuid: vcenter.BIOSUUID}))
	v.Expect(v.readFor(rest, vcenter.Name)).To(target)
	v.Expect(v.readFor(soap, vcenter.Name)).Error().To(MatchError(ContainSubstring("matches 2 VMs, and the agent may switch any")))
}

func TestFaultsNameTheirCause(t *testing.T) {
	v := newVCenter(t)
	v.SpoilTasks(&types.HostNotConnected{})
	v.Expect(v.call(device.Off, nil)).To(And(HaveField("Kind()", device.Retry), HaveField("NothingSent", false), HaveField("Message", ContainSubstring("HostNotConnected"))))

	v.SpoilTasks(&types.TaskInProgress{})
	v.Expect(v.call(device.Off, nil)).To(And(HaveField("Kind()", device.Retry), HaveField("Message", ContainSubstring("another task"))))

	const privilege = "VirtualMachine.Interact.PowerOff"
	for _, denial := range []*types.NoPermission{
		{PrivilegeId: privilege},
		{MissingPrivileges: []types.NoPermissionEntityPrivileges{{Entity: v.Target.Reference(), PrivilegeIds: []string{privilege}}}},
	} {
		v.RefuseCommands(denial)
		v.Expect(v.call(device.Off, nil)).To(And(needAPerson(privilege), HaveField("NothingSent", true)))
	}

	v.RefuseCommands(&types.TaskInProgress{})
	v.Expect(device.Call(v.ctx, v.open(v.settings(nil)), device.Off, device.Request{Timeout: time.Second})).To(HaveField("Kind()", device.Busy))
}

func TestAnOnWhoseTaskFailsIsRepeated(t *testing.T) {
	v := newVCenter(t)
	v.SetPower(poweredOff)
	v.SpoilTasks(&types.InsufficientResourcesFault{})
	v.Expect(v.call(device.On, flags{"retry_on": "2", "power_timeout": "0"})).To(HaveField("Message", ContainSubstring("InsufficientResourcesFault")))
	v.Expect(v.Commands()).To(Equal(3))
}

func TestOnlyVSphereRefusesALogin(t *testing.T) {
	v := newVCenter(t)
	for _, status := range []int{http.StatusUnauthorized, http.StatusForbidden, http.StatusBadGateway} {
		v.proxy.TurnAway(status, "<html>Blocked</html>")
		v.Expect(v.call(device.Off, nil)).To(And(HaveField("Kind()", device.Retry), HaveField("NothingSent", true)), "%d", status)
	}
}

func TestPlainHTTPIsSpokenOnlyIfTLSIsTurnedOff(t *testing.T) {
	v := newVCenter(t)
	plain := httptest.NewServer(v.Handler)
	defer plain.Close()
	address := plain.Listener.Addr().String()
	v.Expect(v.call(device.Status, flags{"ip": address, "ssl_ca": ""})).NotTo(succeed())
	v.Expect(v.Logins()).To(BeZero())
	v.Expect(v.call(device.Status, flags{"ip": address, "ssl_ca": "", "ssl": ""})).To(succeed())
}

func TestTLSIsTheDefault(t *testing.T) {
	g := NewWithT(t)
	driver := vsphere.New(func(string) string { return "" })
	for _, name := range driver.Agents {
		metadata, err := builtin.New(driver).Lookup(name)
		g.Expect(err).NotTo(HaveOccurred())
		for ssl, endpoint := range map[string]string{"unset": "vcenter:443", "false": "vcenter:80"} {
			given := agent.Values{}
			if ssl != "unset" {
				given["ssl"] = agent.Value{Text: ssl}
			}
			values := flags{"ip": "vcenter", "username": "fencer", "password": "s3cret", "plug": "worker"}
			for flag, text := range metadata.WithDefaults(given) {
				values[flag] = text
			}
			g.Expect(driver.Open(builtin.Settings{Agent: name, Values: values})).To(HaveField("Endpoint()", endpoint), name)
		}
	}
}

func TestTrust(t *testing.T) {
	v := newVCenter(t)
	v.Expect(v.call(device.Status, flags{"ssl_ca": ""})).To(And(needAPerson("certificate is not trusted"), needAPerson("--ssl-insecure")))
	v.Expect(v.Logins()).To(BeZero())
	v.Expect(v.call(device.Status, flags{"ssl_ca": "", "ssl_insecure": "1"})).To(succeed())

	v.env["REQUESTS_CA_BUNDLE"] = filepath.Join(t.TempDir(), "ca.crt")
	v.Expect(os.WriteFile(v.env["REQUESTS_CA_BUNDLE"], v.proxy.CA, 0o600)).To(Succeed())
	v.Expect(v.call(device.Status, flags{"ssl_ca": ""})).To(succeed())
}

func TestSettings(t *testing.T) {
	g := NewWithT(t)
	open := func(flag builtin.Flag, value string) (builtin.Machine, error) {
		values := flags{"ip": "vcenter.example", "username": "fencer", "password": "s3cret", "ssl": "1", "plug": "worker"}
		values[flag] = value
		return vsphere.New(func(string) string { return "" }).Open(builtin.Settings{Values: values})
	}
	g.Expect(open("ipport", "80")).To(HaveField("Endpoint()", "vcenter.example:443"))
	g.Expect(open("ipport", "8443")).To(HaveField("Endpoint()", "vcenter.example:8443"))
	g.Expect(open("ssl", "")).To(HaveField("Endpoint()", "vcenter.example:80"))
	g.Expect(open("ip", "fd00::1")).To(HaveField("Endpoint()", "[fd00::1]:443"))
	for flag, value := range (flags{"ip": "https://vcenter.example/sdk", "ipport": "65536", "password": "", "plug": "", "ssl_ca": "/etc/ca.crt", "api_path": "/api"}) {
		g.Expect(open(flag, value)).Error().To(MatchError(HavePrefix(flag.Option() + " ")))
	}
}
