package inventory_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/picket-operator/picket/pkg/device/agent"
	"github.com/picket-operator/picket/pkg/plugin/inventory"
)

func TestInventory(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "Inventory")
}

var options = inventory.Options{Agents: func(name string) (*agent.Metadata, error) { return agent.Shipped().Lookup(context.Background(), name) }}

const (
	head  = "node,ip,username,password\n"
	clean = head + "w1,192.0.2.1,admin,s3cret\nw2,bmc-2.example,root,0623\n"
)

func values(text string) map[string]map[string]string {
	GinkgoHelper()
	table, err := inventory.Read([]byte(text), options)
	Expect(err).NotTo(HaveOccurred())
	byNode := map[string]map[string]string{}
	for _, m := range table.Machines {
		byNode[m.Node] = m.Values
	}
	return byNode
}

func utf16(order unicode.Endianness, text string) string {
	encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	if err != nil {
		panic(err)
	}
	return encoded
}

var _ = DescribeTable("a table as people save it reads like a clean one",
	func(text string) {
		Expect(values(text)).To(Equal(map[string]map[string]string{
			"w1": {"ip": "192.0.2.1", "username": "admin", "password": "s3cret"},
			"w2": {"ip": "bmc-2.example", "username": "root", "password": "0623"},
		}))
	},
	Entry("clean", clean),
	Entry("semicolons", strings.ReplaceAll(clean, ",", ";")),
	Entry("tabs", strings.ReplaceAll(clean, ",", "\t")),
	Entry("a byte-order mark", "\ufeff"+clean),
	Entry("UTF-16 with tabs", utf16(unicode.LittleEndian, strings.ReplaceAll(clean, ",", "\t"))),
	Entry("big-endian UTF-16", utf16(unicode.BigEndian, clean)),
	Entry("CRLF", strings.ReplaceAll(clean, "\n", "\r\n")),
	Entry("CR", strings.ReplaceAll(clean, "\n", "\r")),
	Entry("no last line end", strings.TrimSpace(clean)),
	Entry("a title with another separator and a stray quote", "\"Rack 7, 19 inch\nNode, by row\n\n"+strings.ReplaceAll(clean, ",", ";")),
	Entry("a title in a legacy code page", "Ger\xe4te\n"+clean),
	Entry("Excel's separator line", "sep=,\n"+clean),
	Entry("blank rows", head+"\nw1,192.0.2.1,admin,s3cret\n  \n,,,\nw2,bmc-2.example,root,0623\n,,,,,\n\n"),
	Entry("other case and order", "Password,IP,NODE,UserName\n0623,bmc-2.example,W2,root\ns3cret,192.0.2.1,w1,admin\n"),
	Entry("spaces around cells", " node , ip , username , password \n w1 ,\u00a0192.0.2.1 , admin ,s3cret\nw2, bmc-2.example, root, \"0623\" \n"),
	Entry("a space after each comma", strings.ReplaceAll(clean, ",", ", ")),
	Entry("an empty last column", strings.ReplaceAll(clean, "\n", ",\n")),
	Entry("an empty first column", ","+strings.ReplaceAll(clean, "\n", "\n,")),
	Entry("a further column with no values", strings.Replace(strings.ReplaceAll(clean, "\n", ",\n"), ",\n", ",ipport\n", 1)),
	Entry("two tables, one below the other", head+"w1,192.0.2.1,admin,s3cret\n\ufeff"+head+"w2,bmc-2.example,root,0623\n"),
)

var _ = DescribeTable("a password is never altered",
	func(written, want string, warnings int) {
		table, err := inventory.Read([]byte(head+"w1,192.0.2.1,admin,"+written+"\r\n"), options)
		Expect(err).NotTo(HaveOccurred())
		Expect(table.Machines[0].Values).To(HaveKeyWithValue("password", want))
		Expect(table.Warnings).To(HaveLen(warnings))
		for _, warning := range table.Warnings {
			Expect(warning).To(HavePrefix("row 2: password starts or ends with a space"))
		}
	},
	Entry("outer spaces", " pw ", " pw ", 1),
	Entry("outer spaces in quotes", ` " pw " `, " pw ", 0),
	Entry("separators and quotes", `"a,b;c""d"`, `a,b;c"d`, 0),
	Entry("a bare quote inside", `a"b`, `a"b`, 0),
	Entry("a combining accent", "e\u0301", "e\u0301", 0),
)

var _ = DescribeTable("what is ambiguous is an error that names the row, and no password",
	func(text, want string) {
		table, err := inventory.Read([]byte(text), options)
		Expect(table).To(BeNil())
		Expect(err).To(MatchError(MatchRegexp(want)))
		Expect(err.Error()).NotTo(ContainSubstring("s3c"))
	},
	Entry("a duplicate node", "Title\n\n"+clean+"W1,192.0.2.9,admin,s3cret", `^row 6: duplicate node w1: it is also in row 4$`),
	Entry("a separator in a password", head+"w1,192.0.2.1,admin,s3c,ret", `^row 2: 5 cells, but the header has 4: put quotes`),
	Entry("a password that ends in a separator", head+"w1,192.0.2.1,admin,s3cret,", `^row 2: 5 cells`),
	Entry("a missing cell", head+"w1,192.0.2.1,s3cret", `^row 2: 3 cells`),
	Entry("a value under no heading", "node,ip,username,password,\nw1,192.0.2.1,admin,s3c,ret", `^row 2: column 5 has a value`),
	Entry("an open quote", head+`w1,192.0.2.1,admin,"s3cret`, `^row 2: a quote is not closed`),
	Entry("text after a quote", head+`w1,192.0.2.1,admin,"s3c"ret`, `^row 2: text follows a closing quote`),
	Entry("an empty password", head+"w1,192.0.2.1,admin, ", `^row 2: password is empty`),
	Entry("a legacy code page", head+"w1,192.0.2.1,admin,s3cr\xe9t", `^row 2: password is not UTF-8`),
	Entry("a control character", head+"w1,192.0.2.1,admin\x00,s3cret", `^row 2: username holds a control character`),
	Entry("a failed formula", head+"w1,192.0.2.1,admin,#NAME?", `^row 2: password holds a spreadsheet's error code`),
	Entry("cells that slipped", head+"s3cret!,s3cret!,admin,x", `^row 2: node is not the name.*\nrow 2: ip must be a host name`),
	Entry("a URL", head+"w1,https://192.0.2.1,admin,s3cret", `^row 2: ip is a web address`),
	Entry("what may be octal", head+"w1,192.0.2.010,admin,s3cret", `^row 2: ip is not an IPv4 address`),
	Entry("a reformatted number", "node,ip,username,password,ipport\nw1,h,admin,s3cret,1.161", `^row 2: ipport must be a whole number`),
	Entry("a reformatted plug", "node,ip,username,password,plug,agent\nw1,h,admin,s3cret,1.2,rhevm", `^row 2: plug is not a whole number`),
	Entry("a column twice", "node,ip,username,password,passwd\n", `^row 1: columns 4 and 5 are both password`),
	Entry("the node column twice", "node,ip,username,password,Node\n", `^row 1: columns 1 and 5 are both node`),
	Entry("a long number that was rounded", head+"w1,192.0.2.1,admin,1.23457E+11", `^row 2: password is a formula, or a number`),
	Entry("a formula that keeps a zero", head+`w1,192.0.2.1,admin,="0s3cret"`, `^row 2: password is a formula`),
	Entry("two ports", "node,ip,ipport\nw1,h:6230,623", `^row 2: ipport differs from the port in the address`),
	Entry("a missing column", "node,ip,username\n", `^row 1: the header has no column "password"`),
	Entry("no header", "w1,192.0.2.1,admin,s3cret\n", `^no header row with a column "node": name the columns node, ip, username, password`),
	Entry("no rows", head, `^no rows follow the header in row 1`),
	Entry("an empty file", "\ufeff\r\n", `^the file is empty`),
	Entry("a workbook", "PK\x03\x04s3cret", `workbook`),
	Entry("UTF-16 with no byte-order mark", utf16(unicode.LittleEndian, clean)[2:], `save the table as UTF-8 text`),
	Entry("very many mistakes", head+strings.Repeat("w1\n", 25), `row 21: .*\nand 5 more$`),
)

func TestQuotedPasswordsSurvive(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		password := rapid.StringOfN(rapid.RuneFrom([]rune("a0 \t,;\"'#\\{é\u00a0")), 1, 12, -1).Draw(t, "password")
		separator := rapid.SampledFrom([]string{",", ";", "\t", " , "}).Draw(t, "separator")
		text := fmt.Sprintf(strings.ReplaceAll("node|password|ip|username\nw1|\"%s\"|h|admin\n", "|", separator),
			strings.ReplaceAll(password, `"`, `""`))
		table, err := inventory.Read([]byte(text), options)
		if err != nil {
			t.Fatal(err)
		}
		if got := table.Machines[0].Values["password"]; got != password {
			t.Fatalf("read %q", got)
		}
	})
}
