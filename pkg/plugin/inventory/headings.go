package inventory

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/picket-operator/picket/pkg/device"
)

// The columns that are no parameter of an agent.
const (
	nodeColumn   = "node"
	agentColumn  = "agent"
	secretColumn = "secret"
	// supplyColumn says which of a machine's power supplies a row is about.
	supplyColumn = "psu"
	// portColumn may be a network port, an outlet, a VM or a switch's port. Only its neighbours and its values can tell.
	portColumn = "port"
)

// toDescribe ends the advice on a column that is refused. Whatever follows that word, the column is ignored.
const toDescribe = `if it only describes, put "note" in front of its heading`

// All of these are spelled as fold leaves them.
var (
	// nodeHeadings name the node's column, the likeliest first.
	nodeHeadings = []string{
		nodeColumn, "nodename", "k8snode", "kubernetesnode", "hostname", "inventoryhostname", "name", "host",
		"servername", "devicename", "machinename", "server", "machine", "device", "fqdn",
	}
	// ipWords say that a column has a device's address, and nameWords that it may have.
	ipWords   = []string{"ip", "ipaddr", "ipaddress", "addr", "address"}
	nameWords = []string{"", "url", "host", "hostname", "fqdn", "dns", "dnsname"}
	// managementWords may mean the BMC, or a network of the node's own.
	managementWords = []string{"bmc", "management", "mgmt", "mgt", "console", "lom", "psu", "pm"}
	// feedWords tell a machine's supplies apart, as does a letter or a number.
	feedWords = []string{"left", "right", "top", "bottom", "first", "second", "primary", "secondary", "backup", "redundant", "red", "blue", "east", "west"}
	synonyms  = map[string]string{
		username: username, "user": username, "login": username,
		password: password, "passwd": password, "pass": password, "pwd": password, "pw": password,
		community: community, "snmpcommunity": community, "communitystring": community, "writecommunity": community, "snmpwritecommunity": community,
		agentColumn: agentColumn, "fenceagent": agentColumn, secretColumn: secretColumn, "secretname": secretColumn,
		portColumn: portColumn, device.IP: device.IP, "ipaddr": device.IP,
	}
	// descriptive headings are close enough to a parameter to be taken for a misspelling, or for one that is refused.
	descriptive = slices.Concat(nodeHeadings, []string{"", "version", "usage", "devices", "ssd"})
	// ownHeadings are those whose misspelling would silently lose a device or a login.
	ownHeadings = []string{agentColumn, secretColumn, "pdu", "outlet", "pduoutlet", "pduip", "bmcip", "oobip"}
	// supplyCounts say how many supplies a machine has, as NetBox's "Power ports" does.
	supplyCounts = []string{"powerports", "powersupplies", "psus", "psucount", "psuqty", "numberofpsus"}

	wordOfHeading = regexp.MustCompile(`\pL+|\d+`)
)

// respellings, in this order, leave one word for each thing that a heading can name.
var respellings = []struct {
	from *regexp.Regexp
	to   string
}{
	{regexp.MustCompile(`^cf `), ""}, // NetBox's custom fields
	{regexp.MustCompile(`\b(bmc|oob|ipmi|ilo|idrac|pdu|outlet)(ip|addr|host|url|user|pass|port|outlet|[ab]\b)`), "$1 $2"},
	{regexp.MustCompile(`\bipv 4\b`), "ip"},
	// Beside another word, redfish starts the name of a parameter.
	{regexp.MustCompile(`\bredfish( (ip|addr|address|url|host|user|username|password|port)\b|$)`), "bmc$1"},
	{regexp.MustCompile(`\b(out of band|lights out|oob|ipmi|(ilom?|i?drac|imm|xcc|cimc|irmc)( \d+)?)\b`), "bmc"},
	{regexp.MustCompile(`\b(power distribution unit|(power )?strip|rack pdu|[er]pdu)\b`), "pdu"},
	{regexp.MustCompile(`\b(power )?(outlet|receptacle)(s| s)?\b`), "outlet"},
	{regexp.MustCompile(`\b(power (supply|feed)|supply|feed|power|ps)\b`), "psu"},
	{regexp.MustCompile(`\b(ports|port s)\b`), "port"},
	{regexp.MustCompile(`\b(snmp|udp|tcp|https|network) port\b`), device.Port},
	{regexp.MustCompile(` (number|num|no|nr)\b`), ""},
}

func wordsOf(name string) []string { return wordOfHeading.FindAllString(strings.ToLower(name), -1) }

// fold leaves only the letters and digits, in lower case.
func fold(name string) string { return strings.Join(wordsOf(name), "") }

// termsOf is the words of a heading after the respellings. A note has none.
func termsOf(name string) []string {
	text := strings.Join(wordsOf(name), " ")
	if strings.HasPrefix(text, "note") {
		return nil
	}
	for _, r := range respellings {
		text = r.from.ReplaceAllString(text, r.to)
	}
	return strings.Fields(text)
}

// nodeColumnsOf returns the index of each column that could be the node's, the likeliest first.
func nodeColumnsOf(names []string) (columns []int) {
	for _, heading := range nodeHeadings {
		if i := slices.IndexFunc(names, func(name string) bool { return fold(name) == heading }); i >= 0 {
			columns = append(columns, i)
		}
	}
	return columns
}

// heading is a cell of the header.
type heading struct {
	name  string
	terms []string
	meaning
}

// meaning is what a column holds, and whose that is. It is empty if the column only describes.
type meaning struct {
	// parameter is what to ask the agent for, or one of the columns that are no parameter.
	parameter    string
	ofBMC, ofPDU bool
	// feed tells a machine's supplies apart: the "a" of "PDU A outlet", or the "a 2" of "PDU A outlet 2".
	feed string
	// mayBeName is true of an address such as "PDU A", which may only name what "PDU A IP" addresses.
	mayBeName bool
}

func (m meaning) isPDU() bool    { return m.ofPDU && m.parameter == device.IP }
func (m meaning) isOutlet() bool { return m.ofPDU && m.parameter == device.Plug }
func (m meaning) isPlain() bool  { return !m.ofPDU && !m.ofBMC }
func (m meaning) isPort() bool   { return m.parameter == portColumn }
func (m meaning) isLogin() bool {
	return m.parameter == username || m.parameter == password || m.parameter == community
}

// says reports whether the heading has one of these terms, and is whether it is one of these, as fold spells them.
func (h heading) says(terms ...string) bool { return len(without(h.terms, terms...)) < len(h.terms) }
func (h heading) is(names ...string) bool   { return slices.Contains(names, fold(h.name)) }

// parseHeading goes by the words alone, in any order.
func parseHeading(name string) heading {
	h := heading{name: name, terms: termsOf(name)}
	feed := slices.DeleteFunc(slices.Clone(h.terms), func(term string) bool { return !isFeed(term) })
	rest := without(without(h.terms, feed...), "pdu", "psu", "side")
	h.feed = strings.Join(feed, " ")
	switch said := strings.Join(rest, " "); {
	case len(h.terms) == 0:
	case h.says("bmc"):
		h.meaning = meaning{ofBMC: true}
		h.setParameter(without(h.terms, "bmc"))
	case said == "outlet", h.says("pdu") && slices.Contains([]string{"socket", "plug", "outlet port"}, said):
		h.ofPDU, h.parameter = true, device.Plug
	case h.says("pdu"):
		h.ofPDU = true
		h.setParameter(rest)
	case said == portColumn:
		h.parameter = portColumn
	case said == "" && h.feed == "" && !h.is("power"):
		h.parameter = supplyColumn
	default:
		h.meaning = meaning{parameter: cmp.Or(synonyms[fold(name)], name)}
	}
	return h
}

func isFeed(term string) bool {
	return len(term) == 1 || wholeNumber.MatchString(term) || slices.Contains(feedWords, term)
}

// setParameter reads the words that stand beside the name of a device.
func (m *meaning) setParameter(terms []string) {
	folded := strings.Join(terms, "")
	m.parameter = cmp.Or(synonyms[folded], strings.Join(terms, "_"))
	if m.mayBeName = slices.Contains(nameWords, folded); m.mayBeName || slices.Contains(ipWords, folded) {
		m.parameter = device.IP
	}
}

// inFeed spells the heading that an error advises, such as "outlet b".
func inFeed(what, feed string) string { return strings.TrimSpace(what + " " + feed) }

func without(terms []string, unwanted ...string) []string {
	return slices.DeleteFunc(slices.Clone(terms), func(term string) bool { return slices.Contains(unwanted, term) })
}

func every(values []string, is func(string) bool) bool {
	return !slices.ContainsFunc(values, func(value string) bool { return !is(value) })
}
