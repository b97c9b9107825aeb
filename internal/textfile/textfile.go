// Package textfile undoes what editors and spreadsheets do to a text file when they save it.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/encoding/unicode"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode returns the text of a UTF-8 or UTF-16 file, with no byte-order mark and with LF line ends.
// Bytes that are not UTF-8 stay as they are: guessing a code page could change a password.
func Decode(data []byte) (string, error) {
	switch {
	case hasPrefix(data, "PK\x03\x04", "\xd0\xcf\x11\xe0"):
		return "", errors.New("this is a workbook or an archive, not a text file: save it as UTF-8 text")
	case hasPrefix(data, "\xff\xfe", "\xfe\xff"):
		decoded, err := unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Bytes(data)
		if err != nil {
			return "", fmt.Errorf("reading UTF-16 text: %w", err)
		}
		data = decoded
	}
	if bytes.IndexByte(data[:min(len(data), 4)], 0) >= 0 {
		return "", errors.New("this is not UTF-8 text, nor UTF-16 with a byte-order mark: save it as UTF-8")
	}
	return lineEnds.Replace(strings.TrimLeft(string(data), "\ufeff")), nil
}

func hasPrefix(data []byte, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if bytes.HasPrefix(data, []byte(prefix)) {
			return true
		}
	}
	return false
}
