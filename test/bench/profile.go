package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"

	"github.com/picket-operator/picket/test/lab"
)

// profiler saves Go profiles of an operator that has the flag --pprof-bind-address. Without a directory it does nothing.
type profiler struct {
	dir, row string
	address  string
	saved    int
}

func (p *profiler) profilerArgs() (args []string, err error) {
	if p.dir == "" {
		return nil, nil
	}
	if err := os.MkdirAll(p.dir, 0o755); err != nil {
		return nil, err
	}
	p.address, err = lab.FreeAddress()
	return []string{"--pprof-bind-address=" + p.address}, err
}

// startCPUProfile records until stop is called. The operator serves only profiles of a set length, so this takes one
// after the other, and go tool pprof adds them up.
func (p *profiler) startCPUProfile(ctx context.Context) (stop func() error) {
	if p.dir == "" {
		return func() error { return nil }
	}
	recording, end := context.WithCancel(ctx)
	ended := make(chan error, 1)
	go func() {
		var err error
		for err == nil && recording.Err() == nil {
			err = p.save(ctx, "profile?seconds=10", "cpu")
		}
		ended <- err
	}()
	return func() error {
		end()
		return <-ended
	}
}

func (p *profiler) saveHeapProfile(ctx context.Context) error {
	if p.dir == "" {
		return nil
	}
	return p.save(ctx, "heap?gc=1", "heap")
}

func (p *profiler) save(ctx context.Context, endpoint, kind string) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+p.address+"/debug/pprof/"+endpoint, nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return fmt.Errorf("taking a %s profile: %w", kind, err)
	}
	defer response.Body.Close()
	profile, err := io.ReadAll(response.Body)
	if err != nil {
		return fmt.Errorf("taking a %s profile: %w", kind, err)
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("taking a %s profile: %s: %s", kind, response.Status, profile)
	}
	p.saved++
	return os.WriteFile(filepath.Join(p.dir, fmt.Sprintf("%s.%03d.%s", p.row, p.saved, kind)), profile, 0o644)
}
