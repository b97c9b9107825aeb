package builtin

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/agent"
)

// agentOnlyFlags change how an agent runs, and neither which machine it switches nor how it logs in. A driver can read
// without them. Any other flag that it does not honour keeps it from reading, since it might read another machine.
var agentOnlyFlags = []Flag{
	"boto3_debug", "debug_file", "disable_timeout", "gnutlscli_path", "ipmitool_path", "password_script",
	"sudo_path", "use_sudo", "verbose_level",
}

// Guard has a built-in driver read the machine that a fence agent switches. An agent cannot tell which machine that
// is, and calls off what is only suspended. Where the driver cannot read, the agent goes on alone.
type Guard struct {
	// Unreadable is nil unless the parameters keep the driver from ever reading.
	Unreadable error

	drivers  *Drivers
	command  *agent.Command
	settings Settings
	// needed, unless empty, says why the agent must not go on alone.
	needed string
}

// Guard returns the guard of an agent's command, which metadata has made of values. It contacts no device.
func (d *Drivers) Guard(command *agent.Command, metadata *agent.Metadata, values agent.Values) *Guard {
	name := command.Agent()
	g := &Guard{drivers: d, command: command, settings: Settings{Agent: name, Values: metadata.WithDefaults(values), ForAgent: true}}
	if needsRead := d.byAgent[name].AgentNeedsRead; needsRead != nil {
		g.needed = needsRead(g.settings)
	}
	if !d.Supports(name) {
		g.Unreadable = fmt.Errorf("%s has no built-in driver", name)
		return g
	}
	for _, p := range metadata.Parameters() {
		if text, set := g.settings.Values[p.Name]; set && text != p.Default && !d.Honours(name, p.Name) && !slices.Contains(agentOnlyFlags, p.Name) {
			g.Unreadable = fmt.Errorf("the built-in driver would not honour %s", p.Flag)
			return g
		}
	}
	_, g.Unreadable = g.open("any")
	return g
}

// Around returns the agent's device with the driver's reads around each of its calls.
func (g *Guard) Around(agentDevice device.Device) device.Device {
	if g.Unreadable != nil && g.needed == "" {
		return agentDevice
	}
	return guardedDevice{g, agentDevice}
}

func (g *Guard) hasPasswordScript() bool { return g.settings.Values["password_script"] != "" }

// open returns the driver's device. The password is used only in place of a script.
func (g *Guard) open(password string) (*machineDevice, error) {
	settings, secrets := g.settings, g.command.Secrets()
	if g.hasPasswordScript() {
		settings.Values, secrets = maps.Clone(settings.Values), append(secrets, password)
		settings.Values["password"] = password
	}
	return g.drivers.open(settings, secrets)
}

type guardedDevice struct {
	*Guard
	agent device.Device
}

func (d guardedDevice) Do(ctx context.Context, action device.Action, request device.Request) (device.Answer, error) {
	c := &guardedCall{guardedDevice: d, action: action, steps: steps{request: request, left: cmp.Or(request.Timeout, d.command.Traits().Timeout)}}
	answer, err := c.run(ctx)
	answer.Queued = c.steps.queued
	return answer, err
}
