package agent

import (
	"errors"
	"regexp"
	"strings"

	"github.com/picket-operator/picket/pkg/device"
)

// symptom is a known failure whose text does not name its cause.
type symptom struct {
	// agent is empty for a symptom of any agent.
	agent string
	// One of the patterns is set: for the agent's errors, or for its trace.
	errors, trace *regexp.Regexp
	kind          device.Kind
	hint          string
	// unreached is true of a failure that a device would cause if it does not serve the encrypted protocol.
	unreached bool
	// silent is true of any other failure that a dead device would cause.
	silent bool
}

const (
	checkLogin = "the device refused the login: check the user name and the password"
	checkAll   = "check the address, the user name and the password"
	isBusy     = "the device is busy"
	trustCA    = "have the operator trust the device's CA, or set --ssl-insecure"
)

// symptoms are tried in order.
var symptoms = []symptom{
	// The agents that use libcurl show its error as (number, text).
	{errors: regexp.MustCompile(`CERTIFICATE_VERIFY_FAILED|\(60, ['"]`), hint: trustCA},
	{trace: regexp.MustCompile(`(?m)^Failed: \(60, |^\* .*(certificate verification failed|SSL certificate problem|does not match target host)`), hint: trustCA},
	{errors: regexp.MustCompile(`ProxyError|Tunnel connection failed|CONNECT tunnel failed|from proxy after CONNECT`),
		hint: "the request went to the proxy: to reach a device directly, add it to NO_PROXY"},
	{agent: "fence_gce", errors: regexp.MustCompile(`(?i)HttpError 400.*discard.?local.?ssd`), kind: device.NeedsPerson,
		hint: "GCE cannot keep this VM's local SSD: set FENCE_GCE_URI_REPLACEMENTS to discard it"},

	{agent: "fence_redfish", trace: regexp.MustCompile(`HTTP/\S+" (429|503) |"POST .*" 409 `), kind: device.Busy, hint: isBusy},
	{agent: "fence_redfish", trace: regexp.MustCompile(`"POST .*" 40[13] `), hint: "check that the account may switch the power"},
	{agent: "fence_redfish", trace: regexp.MustCompile(`HTTP/\S+" 40[13] `), kind: device.LoginRefused, hint: checkLogin},
	{agent: "fence_redfish", trace: regexp.MustCompile(`HTTP/\S+" 404 `), hint: "the BMC has no such system: check --systems-uri"},
	{agent: "fence_vmware_rest", trace: regexp.MustCompile(`(?m)^Failed: (Remote returned )?(429|503)\b`), kind: device.Busy, hint: isBusy},
	{agent: "fence_vmware_rest", trace: regexp.MustCompile(`(?m)^Failed: (Remote returned )?401\b`), kind: device.LoginRefused, hint: checkLogin},
	{agent: "fence_vmware_rest", trace: regexp.MustCompile(`(?m)^Failed: \((6|7|28|35), `), hint: "vCenter cannot be reached", unreached: true},
	{agent: "fence_pve", trace: regexp.MustCompile(`(?m)^RESULT \[401\]`), kind: device.LoginRefused, hint: checkLogin + ", and the realm, as in root@pam"},
	{agent: "fence_pve", trace: regexp.MustCompile(`(?m)^RESULT \[(429|503)\]`), kind: device.Busy, hint: isBusy},
	{agent: "fence_pve", trace: regexp.MustCompile(`(?m)^RESULT \[403\]`), hint: "the account needs VM.Audit and VM.PowerMgmt on the VM"},
	{agent: "fence_pve", errors: regexp.MustCompile(`Connection failed`), hint: "Proxmox cannot be reached, or took longer than --shell-timeout", silent: true},
	{agent: "fence_pve", errors: regexp.MustCompile(`Unable to obtain correct plug status`),
		hint: "no Proxmox node that answers has the VM: check that --plug is its ID, and --pve-node and --vmtype"},
	{agent: "fence_pve", errors: regexp.MustCompile(`Timed out waiting to power`), hint: "Proxmox switches no VM that has a lock, as during a backup"},
	{agent: "fence_cisco_ucs", trace: regexp.MustCompile(`errorCode="572"`), kind: device.Busy, hint: "the account has too many sessions"},
	{agent: "fence_cisco_ucs", trace: regexp.MustCompile(`errorCode="551"`), kind: device.LoginRefused, hint: checkLogin},

	{errors: regexp.MustCompile(`(?i)Too ?Many ?Requests|Service ?Unavailable|ServerBusy|RequestLimitExceeded|` +
		`(HttpError|Exception:|Remote returned|status code:?|too many) (429|503)\b`), kind: device.Busy},
	// The second form is that of SNMP v3. The earlier versions do not answer a wrong community either.
	{errors: regexp.MustCompile(`Timeout: No Response from|snmp(get|set|walk): Timeout`),
		hint: "the device is down, or ignores this login", silent: true},
	// Several agents blame the login for a device that they never reached.
	{errors: regexp.MustCompile(`(?i)Connection refused|No route to host|Failed to (connect to|establish a new)|Could not resolve|\((7|28|35), ['"]|SSLError|\[SSL`),
		unreached: true},
	{errors: regexp.MustCompile(`(?i)AADSTS\d+|invalid_client|AuthFailure|unauthorized|authentication fail|invalid (user|password|credentials)`),
		kind: device.LoginRefused},
	{agent: "fence_redfish", errors: regexp.MustCompile(`Unable to get PowerState|KeyError|Expecting value`), kind: device.LoginSuspect,
		hint: "check the user name, the password and --systems-uri"},
	{agent: "fence_aws", errors: regexp.MustCompile(`Incorrect Access Key`), kind: device.LoginSuspect,
		hint: "the agent says this of every refusal, throttling included"},
	{errors: regexp.MustCompile(`Unable to obtain correct plug status`), kind: device.LoginSuspect, hint: checkAll, silent: true},
	{errors: regexp.MustCompile(`Unable to connect/login`), kind: device.LoginSuspect, hint: checkAll, unreached: true},
	// The agents' library says this when it gives up on a tool such as ipmitool, or on a prompt.
	{errors: regexp.MustCompile(`Connection timed out`), silent: true},
}

// retryAfter finds the seconds for which a busy device asked to be left alone.
var retryAfter = regexp.MustCompile(`(?i)(?:retry.after|try again after)\W{1,4}(\d+)`)

// explain returns the error of a run that did not succeed.
func (c *call) explain(e exit) *device.Error {
	var s symptom
	switch {
	case errors.Is(e.stopped, errDeadline):
		s = symptom{kind: device.Timeout, unreached: true}
	case e.stopped != nil && !errors.Is(e.stopped, errFlood):
		s = symptom{kind: device.Cancelled}
	case e.code > 0:
		s = diagnose(c.command.Agent(), e)
	}
	err := &device.Error{Kind: s.kind, Message: e.describe(c.redactor), LooksSilent: s.unreached || s.silent}
	if s.hint != "" {
		err.Message += " (" + s.hint + ")"
	}
	if hint := c.command.EncryptionHint(); s.unreached && hint != "" {
		err.Message += " (" + hint + ")"
	}
	if err.Kind == device.Busy {
		err.Until = device.RetryAfter(firstGroup(retryAfter, e.errors))
	}
	return err
}

func diagnose(agent string, e exit) symptom {
	trace := strings.Join(e.trace, "\n")
	for _, s := range symptoms {
		if (s.agent == "" || s.agent == agent) && (s.errors != nil && s.errors.MatchString(e.errors) || s.trace != nil && s.trace.MatchString(trace)) {
			return s
		}
	}
	return symptom{}
}
