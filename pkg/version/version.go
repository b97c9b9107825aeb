// Package version holds the version of the build.
package version

// Version is set when a release is linked, with -ldflags "-X github.com/picket-operator/picket/pkg/version.Version=1.2.3".
var Version = "dev"
