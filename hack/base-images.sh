#!/usr/bin/env bash
# Makes the Dockerfile's three base images without a container registry: Debian from its packages, Go from the
# toolchain on the PATH. Images that exist are kept. Needs root, buildah and mmdebstrap.
set -euo pipefail

for tool in buildah mmdebstrap go; do
	command -v "$tool" >/dev/null || { echo "base-images: $tool is not on the PATH" >&2; exit 1; }
done

exists() { buildah inspect --type image "$1" >/dev/null 2>&1; }

debian() {
	local suite=$1 image=$2 container
	exists "$image" && return
	echo "Making $image" >&2
	container=$(buildah from scratch)
	mmdebstrap --quiet --variant=apt \
		--dpkgopt='path-exclude=/usr/share/man/*' --dpkgopt='path-exclude=/usr/share/locale/*' \
		--dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-include=/usr/share/doc/*/copyright' \
		"$suite" "$(buildah mount "$container")"
	buildah config --env PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin "$container"
	buildah commit --quiet --rm "$container" "$image" >/dev/null
}

golang() {
	local base=$1 image=$2 container
	exists "$image" && return
	echo "Making $image" >&2
	container=$(buildah from --pull-never "$base")
	buildah copy --quiet "$container" "$(go env GOROOT)" /usr/local/go
	buildah config --env PATH=/usr/local/go/bin:/usr/sbin:/usr/bin "$container"
	buildah commit --quiet --rm "$container" "$image" >/dev/null
}

base=localhost/picket-base/debian:13
azure=localhost/picket-base/debian:12
go=localhost/picket-base/golang:$(go env GOVERSION)

debian trixie "$base"
debian bookworm "$azure"
golang "$base" "$go"

echo "--pull-never --build-arg=BASE_IMAGE=$base --build-arg=AZURE_SDK_IMAGE=$azure --build-arg=GO_IMAGE=$go"
