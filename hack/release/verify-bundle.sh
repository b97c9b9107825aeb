#!/usr/bin/env bash
# Fails if bundle/ or bundle.Dockerfile is not what make bundle would write today.
. "$(dirname "$0")/common.sh"

VERSION='' IMG='' hack/release/bundle.sh "$work"
{ diff -ru bundle "$work/bundle" && diff -u bundle.Dockerfile "$work/bundle.Dockerfile"; } ||
	die "the bundle is stale; run make bundle"
