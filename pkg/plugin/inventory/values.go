package inventory

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/agent"
)

var (
	wholeNumber = regexp.MustCompile(`^[0-9]+$`)
	// reformatted is any number, as a spreadsheet may make one of an outlet, or of a list of two.
	reformatted = regexp.MustCompile(`^\p{Nd}+(\.\d+)?([eE][-+]?\d+)?$`)
	// placeholder is what people write where they do not know, or where there is nothing.
	placeholder = regexp.MustCompile(`(?i)^([^\pL\pN]+|xx+|0\.0\.0\.0|(tb[acd]|todo|n/a|n\.a)\d*\b.*|na|none|null|nil|nan|unknown|pending|unassigned|dhcp|yes|no|same|ditto)$`)
	// spreadsheetError is what a spreadsheet saves in place of a formula that failed.
	spreadsheetError = regexp.MustCompile(`^#(N/A|NAME\?|REF!|VALUE!|DIV/0!|NUM!|NULL!)$`)
	// rewritten is how a spreadsheet saves a long number, and how other programs keep it from doing so.
	rewritten = regexp.MustCompile(`^(\d[.,]\d+E\+\d\d|=".*")$`)
)

var errStruck = errors.New("is struck through: remove what no longer holds, or the line through it")

// withoutFraction undoes the 7.0 that pandas makes of 7 in a column with an empty cell.
func withoutFraction(text string) string {
	if whole, _ := strings.CutSuffix(text, ".0"); wholeNumber.MatchString(whole) {
		return whole
	}
	return text
}

func isPlaceholder(text string) bool { return placeholder.MatchString(text) }

// nodeName folds letter case, since no Node has a capital in its name. Like the other checks of a cell, it does not
// quote what it rejects: in a row whose cells have slipped, that may be a password.
func nodeName(c cell) (string, error) {
	name := strings.ToLower(c.trimmed())
	switch {
	case name == "":
		return "", errors.New("node is empty: give the Node's name in each row, or remove the row")
	case c.struck:
		return "", fmt.Errorf("node %w", errStruck)
	case isPlaceholder(name):
		return "", errors.New("node is a placeholder: give the Node's name, or remove the row")
	case len(validation.IsDNS1123Subdomain(name)) > 0:
		return "", errors.New("node is not the name of a Node, which has only letters, digits, '-' and '.'")
	}
	return name, nil
}

// value returns what a cell says for a parameter. Empty means that the row leaves the parameter out.
func (c cell) value(p *agent.Parameter) (string, error) {
	text, name := c.trimmed(), string(p.Name)
	credential, integer := agent.IsCredential(name), p.Type == agent.TypeInteger || p.Type == agent.TypeSecond
	if credential && (text != "" || c.quoted) {
		text = c.text
	}
	if integer && c.stored != "" {
		text = c.stored
	}
	if integer || name == device.Plug {
		text = withoutFraction(text)
	}
	switch {
	case text == "":
		return "", nil
	case c.struck:
		return "", errStruck
	case credential && c.stored != "":
		return "", errors.New("is a number or a date that the workbook shows otherwise than it stores it: format the cell as text, and type it again")
	case credential && rewritten.MatchString(text):
		return "", errors.New(`is a formula, or a number that a spreadsheet has rounded: format the cell as text, and type it again`)
	case !utf8.ValidString(text) || strings.ContainsRune(text, utf8.RuneError):
		return "", errors.New("is not UTF-8 text: save the file as UTF-8")
	case strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && (r != '\t' || !credential) }):
		return "", errors.New("holds a control character")
	case spreadsheetError.MatchString(text) && !c.quoted:
		return "", errors.New("holds a spreadsheet's error code: fix the formula, or quote the cell if that is the value")
	case agent.IsAddress(p.Name) && p.Name != agent.NameIP && isPlaceholder(text):
		return "", errors.New("is a placeholder: fill it in, or empty the cell")
	case !IsLogin(name) && agent.HoldsLogin(name, text):
		return "", ErrHoldsLogin
	case integer && !wholeNumber.MatchString(text):
		return "", errors.New("must be a whole number, in plain digits")
	case name == device.Plug && !c.quoted && reformatted.MatchString(text) && !wholeNumber.MatchString(text):
		return "", errors.New(`is not a whole number in plain digits: write it as 7, or several as "1,2", in a cell that is formatted as text`)
	}
	return text, nil
}
