package agent

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/picket-operator/picket/pkg/timing"
)

// brokenAgentMemory is how long a failure to read an agent's metadata is remembered, so that it is not run for each of
// thousands of nodes.
const brokenAgentMemory = 3 * timing.Poll

// Catalog finds the agents in one directory. It is safe for concurrent use.
type Catalog struct {
	dir string

	mu      sync.Mutex
	entries map[string]*entry
}

// entry is one reading of an agent's metadata. The fields after done may be read once it is closed.
type entry struct {
	file     fs.FileInfo
	done     chan struct{}
	metadata *Metadata
	err      error
	read     time.Time
}

// NewCatalog returns the catalog of dir.
func NewCatalog(dir string) *Catalog {
	// A bare file name would make exec search PATH.
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	return &Catalog{dir: dir, entries: map[string]*entry{}}
}

// Lookup returns the metadata of a usable agent. It runs the agent once, however many callers ask, and again only
// after a failure or when the file changes. The error is an *Error.
func (c *Catalog) Lookup(ctx context.Context, name string) (*Metadata, error) {
	if err := checkAgent(name); err != nil {
		return nil, err
	}
	file, err := os.Stat(filepath.Join(c.dir, name))
	if err != nil || file.IsDir() {
		if why := whyAbsent(name); why != "" {
			return nil, Errorf(notFound, "the agent %s is not in %s: %s", name, c.dir, why)
		}
		return nil, Errorf(notFound, "the agent %s is not in %s", name, c.dir)
	}

	c.mu.Lock()
	e := c.entries[name]
	if e == nil || e.stale(file) {
		e = &entry{file: file, done: make(chan struct{})}
		c.entries[name] = e
		go func() {
			defer close(e.done)
			// Other callers may be waiting, so the first one's cancellation must not end the run.
			e.metadata, e.err = c.read(context.WithoutCancel(ctx), name)
			e.read = time.Now()
		}()
	}
	c.mu.Unlock()

	select {
	case <-e.done:
		return e.metadata, e.err
	case <-ctx.Done():
		return nil, &Error{Reason: unusable, Retryable: true, Message: fmt.Sprintf("stopped waiting for the metadata of %s: %v", name, ctx.Err())}
	}
}

func (e *entry) stale(file fs.FileInfo) bool {
	select {
	case <-e.done:
		changed := !file.ModTime().Equal(e.file.ModTime()) || file.Size() != e.file.Size() || file.Mode() != e.file.Mode()
		return changed || e.err != nil && time.Since(e.read) > brokenAgentMemory
	default:
		return false
	}
}

func (c *Catalog) read(ctx context.Context, name string) (*Metadata, error) {
	path := filepath.Join(c.dir, name)
	exit := process{path: path, args: []string{"-o", "metadata"}, env: environment(), timeout: timing.DeviceCall, keep: maxMetadataBytes}.run(ctx)
	switch {
	case errors.Is(exit.stopped, errFlood) || exit.stdout.truncated():
		return nil, Errorf(unusable, "%s printed more than %d bytes of metadata", name, maxMetadataBytes)
	case exit.code != 0:
		return nil, &Error{Reason: unusable, Retryable: true, Message: name + " did not print its metadata: " + exit.describe(newRedactor(nil))}
	}
	m, err := ParseMetadata(name, exit.stdout.bytes())
	if err != nil {
		return nil, err
	}
	m.path, m.compiled = path, isCompiled(path)
	return m, nil
}

func isCompiled(path string) bool {
	file, err := os.Open(path) //nolint:gosec // a checked name in the agent directory
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	magic := make([]byte, 4)
	_, err = io.ReadFull(file, magic)
	return err == nil && bytes.Equal(magic, []byte("\x7fELF"))
}
