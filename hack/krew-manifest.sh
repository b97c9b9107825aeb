#!/usr/bin/env bash
# krew-manifest.sh VERSION URL DIR: prints the Krew manifest of the plugin's archives in DIR, to be published under URL.
set -euo pipefail
version=$1 url=$2 dir=$3

cat <<EOF
apiVersion: krew.googlecontainertools.github.com/v1alpha2
kind: Plugin
metadata:
  name: picket
spec:
  version: v$version
  shortDescription: Set up, check and drive node fencing
  description: |
    Writes fencing templates for the Picket operator, checks every node's fence device,
    fences a node by hand, and says why fencing would fail today.
  platforms:
EOF
for archive in "$dir/kubectl-picket_${version}_"*.tar.gz; do
	IFS=_ read -r _ _ os arch <<<"$(basename "$archive" .tar.gz)"
	cat <<EOF
  - selector:
      matchLabels: {os: $os, arch: $arch}
    uri: $url/$(basename "$archive")
    sha256: $(sha256sum <"$archive" | cut -d ' ' -f 1)
    bin: kubectl-picket$([[ $os != windows ]] || echo .exe)
EOF
done
