// Package csi is a small CSI driver, and the storage array behind it.
//
// The array is a directory that every machine can reach, as over a storage network of its own. Like most, it cannot
// stop a machine that has a volume mounted from writing: only a fence can.
package csi

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// DriverName is the name of the driver in PersistentVolumes.
const DriverName = "array.lab.example"

// ErrAttachedElsewhere is the answer to a node that asks for another's volume.
var ErrAttachedElsewhere = errors.New("the volume is attached to another node")

// Array is the directory of a storage array.
type Array string

// Data is the directory that holds a volume's files.
func (a Array) Data(volume string) string { return filepath.Join(string(a), volume, "data") }

// attachment is a symbolic link, whose target names the node. Only one can be created.
func (a Array) attachment(volume string) string { return filepath.Join(string(a), volume, "node") }

// Create makes an empty volume.
func (a Array) Create(volume string) error { return os.MkdirAll(a.Data(volume), 0o755) }

// Attach lets one node mount a volume.
func (a Array) Attach(volume, node string) error {
	err := os.Symlink(node, a.attachment(volume))
	if !os.IsExist(err) {
		return err
	}
	_, err = a.AttachedSince(volume, node)
	return err
}

// Detach does nothing if the volume is not attached to the node.
func (a Array) Detach(volume, node string) error {
	_, err := a.AttachedSince(volume, node)
	switch {
	case os.IsNotExist(err), errors.Is(err, ErrAttachedElsewhere):
		return nil
	case err != nil:
		return err
	}
	return os.Remove(a.attachment(volume))
}

// AttachedSince is when a volume was attached to a node. It fails if the volume is not attached there now.
func (a Array) AttachedSince(volume, node string) (time.Time, error) {
	holder, err := os.Readlink(a.attachment(volume))
	if err != nil {
		return time.Time{}, err
	}
	if holder != node {
		return time.Time{}, fmt.Errorf("%w, %s", ErrAttachedElsewhere, holder)
	}
	link, err := os.Lstat(a.attachment(volume))
	if err != nil {
		return time.Time{}, err
	}
	return link.ModTime(), nil
}
