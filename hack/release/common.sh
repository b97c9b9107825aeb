# shellcheck shell=bash
# Sourced by the scripts beside it. They run from the repository's root, and take their inputs from the environment.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

die() {
	echo "$(basename "$0" .sh): $*" >&2
	exit 1
}

need_version() {
	local number='(0|[1-9][0-9]*)'
	[[ -n ${VERSION:-} ]] || die "VERSION is not set; give one such as VERSION=1.2.3"
	[[ $VERSION =~ ^$number\.$number\.$number(-[0-9a-z]+(\.[0-9a-z]+)*)?$ ]] ||
		die "VERSION \"$VERSION\" is not like 1.2.3 or 1.2.3-rc.1 (no leading v)"
}

# Splits IMG into image_repository, image_tag and image_digest.
# shellcheck disable=SC2034
need_image() {
	[[ -n ${IMG:-} ]] || die "IMG is not set; name the operator's image, such as IMG=registry.example/picket:1.2.3"
	[[ $IMG =~ ^(([A-Za-z0-9.-]+:[0-9]+/)?[a-z0-9][a-z0-9._/-]*)(:([A-Za-z0-9_][A-Za-z0-9_.-]*))?(@(sha256:[0-9a-f]{64}))?$ ]] ||
		die "IMG \"$IMG\" is not an image reference"
	image_repository=${BASH_REMATCH[1]} image_tag=${BASH_REMATCH[4]} image_digest=${BASH_REMATCH[6]}
	[[ -n $image_tag$image_digest ]] || die "IMG \"$IMG\" needs a tag or a digest"
}

# Copies config/ to $work, with IMG as the operator's image, and sets kustomize.
stage_config() {
	kustomize=$(hack/tool kustomize)
	cp -R config "$work/"
	(cd "$work/config/manager" && "$kustomize" edit set image "localhost/picket=$IMG")
}
