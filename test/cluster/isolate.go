package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/picket-operator/picket/test/cluster/sandbox"
	"github.com/picket-operator/picket/test/lab"
)

const (
	// imagesVariable passes the result of prepare.sh into the sandbox.
	imagesVariable = "PICKET_LAB_IMAGES"
	// interrupted is the exit status after a signal, as in a shell.
	interrupted = 130
)

// Dir is where the running lab keeps its files. It is in the cache, so that the machines' disks can link to the images.
func Dir() (string, error) {
	cache, err := os.UserCacheDir()
	if chosen := os.Getenv("PICKET_CACHE"); err != nil && chosen == "" {
		return "", err
	}
	return filepath.Abs(filepath.Join(cmp.Or(os.Getenv("PICKET_CACHE"), filepath.Join(cache, "picket")), "cluster", "run"))
}

// Isolate installs what the lab needs, and runs this program again in a sandbox, where alone it returns. Outside, it
// cleans up when that run ends or is interrupted, and exits. A program calls it first, once its flags are parsed.
func Isolate() {
	if sandbox.Inside() {
		return
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	err := supervise(ctx)
	signalled := ctx.Err() != nil
	stop()
	status := 0
	for _, cause := range causes(err) {
		status = 1
		// A program that exits with a failure has said why.
		if exit, ok := errors.AsType[*exec.ExitError](cause); (!ok || !exit.Exited()) && !errors.Is(cause, context.Canceled) {
			fmt.Fprintln(os.Stderr, "lab:", cause)
		}
	}
	if signalled {
		status = interrupted
	}
	os.Exit(status)
}

// causes takes joined errors apart.
func causes(err error) []error {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		return joined.Unwrap()
	}
	if err == nil {
		return nil
	}
	return []error{err}
}

func supervise(ctx context.Context) error {
	// ip, runc and chroot are in a directory that not every PATH has.
	if err := os.Setenv("PATH", os.Getenv("PATH")+":/usr/sbin"); err != nil {
		return err
	}
	prepare := exec.Command(filepath.Join(lab.Root(), "test", "cluster", "prepare.sh"))
	prepare.Stderr = os.Stderr
	images, err := prepare.Output()
	if err != nil {
		return err
	}
	dir, err := Dir()
	if err != nil {
		return err
	}
	// Each container's end waits until its file system is written back, and so would pay for a build just before.
	syscall.Sync()
	keep := os.Getenv("PICKET_LAB_KEEP") != ""
	if keep {
		defer fmt.Fprintln(os.Stderr, "lab: the logs are in", dir)
	}
	return sandbox.Run(ctx, sandbox.Options{
		Dir: dir, KeepFiles: keep,
		// No proxy can be reached from inside.
		Env: []string{imagesVariable + "=" + strings.TrimSpace(string(images)), "NO_PROXY=*", "no_proxy=*"},
	})
}
