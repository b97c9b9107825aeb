// Package crd carries the generated CustomResourceDefinitions, for checking manifests without a cluster.
package crd

import "embed"

// Files holds one definition in each file under bases/.
//
//go:embed bases/*.yaml
var Files embed.FS
