// Package console is the plugin's terminal: results go to standard output, and everything else to standard error.
package console

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"text/tabwriter"
	"unicode"

	"golang.org/x/term"
	"sigs.k8s.io/yaml"
)

// Format is the value of --output. Empty means text for people.
type Format string

// The formats for programs.
const (
	JSON Format = "json"
	YAML Format = "yaml"
)

// String implements pflag.Value.
func (f *Format) String() string { return string(*f) }

// Type implements pflag.Value.
func (*Format) Type() string { return "json|yaml" }

// Set implements pflag.Value.
func (f *Format) Set(value string) error {
	if *f = Format(value); *f != JSON && *f != YAML {
		return errors.New("use json or yaml")
	}
	return nil
}

// Colour is an ANSI colour.
type Colour string

// The colours.
const (
	Red    Colour = "31"
	Green  Colour = "32"
	Yellow Colour = "33"
)

// Stream is one output. It remembers the first write that failed.
type Stream struct {
	writer   io.Writer
	terminal bool

	mu  sync.Mutex
	err error
}

func newStream(w io.Writer) *Stream {
	file, isFile := w.(*os.File)
	return &Stream{writer: w, terminal: isFile && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb" && takesEscapes(file)}
}

// Write implements io.Writer.
func (s *Stream) Write(data []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	n, err := s.writer.Write(data)
	if s.err == nil {
		s.err = err
	}
	return n, err
}

// Err is the error of the first write that failed.
func (s *Stream) Err() error { return s.err }

// Printf writes formatted text.
func (s *Stream) Printf(format string, args ...any) { _, _ = fmt.Fprintf(s, format, args...) }

// Paint colours text, if the stream is a terminal and NO_COLOR is unset.
func (s *Stream) Paint(colour Colour, text string) string {
	if !s.terminal || os.Getenv("NO_COLOR") != "" {
		return text
	}
	return "\x1b[" + string(colour) + "m" + text + "\x1b[0m"
}

// Table writes rows in aligned columns. An empty cell shows as a dash.
func (s *Stream) Table(rows [][]string) {
	table := tabwriter.NewWriter(s, 0, 0, 3, ' ', 0)
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			if cells[i] = Line(cell); cell == "" {
				cells[i] = "-"
			}
		}
		_, _ = fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	_ = table.Flush() // Write has kept the error.
}

// CappedTable writes a header and the first rows, and counts the rest.
func (s *Stream) CappedTable(rows [][]string) {
	const most = 30
	if s.Table(rows[:min(len(rows), 1+most)]); len(rows) > 1+most {
		s.Printf("and %d more\n", len(rows)-1-most)
	}
}

// Rows makes a table with a row for each item. It leaves out an item whose row is nil.
func Rows[T any](items []T, row func(T) []string, header ...string) [][]string {
	rows := [][]string{header}
	for _, item := range items {
		if cells := row(item); cells != nil {
			rows = append(rows, cells)
		}
	}
	return rows
}

// Line makes text from a device or a cluster fit one line, and keeps its control characters from the terminal.
func Line(text string) string {
	return strings.Join(strings.FieldsFunc(text, unicode.IsControl), " ")
}

// Console holds the three standard streams. Several goroutines may write to it.
type Console struct {
	In       *bufio.Reader
	Out, Err *Stream
	Format   Format

	progress progress
}

// New returns a console on the given streams.
func New(in io.Reader, out, errOut io.Writer) *Console {
	return &Console{In: bufio.NewReader(in), Out: newStream(out), Err: newStream(errOut)}
}

// Text is where words for people go: standard output, unless a program is reading that.
func (c *Console) Text() *Stream {
	c.EndProgress()
	if c.Format != "" {
		return c.Err
	}
	return c.Out
}

// Warn writes a warning.
func (c *Console) Warn(message string) {
	c.EndProgress()
	c.Err.Printf("%s %s\n", c.Err.Paint(Yellow, "warning:"), Line(message))
}

// Ask returns the line that answers a question. It is empty if standard input has ended.
func (c *Console) Ask(ctx context.Context, question string) (string, error) {
	c.EndProgress()
	c.Err.Printf("%s ", question)
	answers := make(chan string, 1)
	go func() {
		answer, err := c.In.ReadString('\n')
		if err != nil {
			c.Err.Printf("\n")
		}
		answers <- strings.TrimSpace(answer)
	}()
	select {
	case answer := <-answers:
		return answer, nil
	case <-ctx.Done():
		return "", context.Cause(ctx)
	}
}

// Agree asks a question of yes or no. Any answer but yes is an error.
func (c *Console) Agree(ctx context.Context, question string) error {
	answer, err := c.Ask(ctx, question+" [y/N]")
	if err == nil && !strings.EqualFold(answer, "y") && !strings.EqualFold(answer, "yes") {
		return errors.New("not confirmed, so nothing was changed; --yes skips the question")
	}
	return err
}

// Result writes value in the format asked for. If none was, it calls text, which may be nil.
func Result[T any](c *Console, value T, text func(*Stream)) error {
	c.EndProgress()
	switch c.Format {
	case JSON:
		encoder := json.NewEncoder(c.Out)
		encoder.SetIndent("", "  ")
		encoder.SetEscapeHTML(false)
		return encoder.Encode(value)
	case YAML:
		data, err := yaml.Marshal(value)
		if err != nil {
			return err
		}
		c.Out.Printf("%s", data)
	default:
		if text != nil {
			text(c.Out)
		}
	}
	return c.Out.Err()
}
