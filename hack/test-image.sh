#!/usr/bin/env bash
# Builds both images with buildah and runs test/image against them. The base images are made locally, unless
# IMAGE_FLAGS is set: IMAGE_FLAGS=--pull uses the Dockerfile's own.
set -euo pipefail
cd "$(dirname "$0")/.."

die() {
	echo "test-image: $*" >&2
	exit 1
}

[[ $EUID == 0 ]] || die "run this as root: it starts containers under an arbitrary UID"
for tool in buildah runc; do
	command -v "$tool" >/dev/null || die "$tool is not on the PATH; install the package of that name"
done

image=localhost/picket:test
flags=${IMAGE_FLAGS:-$(hack/base-images.sh)}
cache=$(go env GOCACHE)
mkdir -p "$cache"
build() {
	# shellcheck disable=SC2086
	buildah bud --isolation chroot --layers --volume "$cache:/root/.cache/go-build" $flags "$@" .
}
build --tag "$image"
build --target slim --tag "$image-slim"

PICKET_TEST_IMAGE=$image go test -tags image -count=1 -timeout 30m ./test/image -ginkgo.v
