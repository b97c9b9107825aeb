#!/usr/bin/env bash
# Prints config/default as one file, for the image IMG and, if it is set, the namespace NAMESPACE.
. "$(dirname "$0")/common.sh"

need_image
[[ ${NAMESPACE:-} =~ ^([a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)?$ ]] || die "NAMESPACE \"$NAMESPACE\" is not a namespace name"

stage_config
cd "$work/config/default"
[[ -z ${NAMESPACE:-} ]] || "$kustomize" edit set namespace "$NAMESPACE"
"$kustomize" build .
