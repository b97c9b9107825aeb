#!/bin/sh
# Starts the manager. Certificates mounted at $extra are trusted by the agents in addition to the system's.
set -eu

# libcurl reads every file in this directory. Python's requests and boto3 read a single bundle.
extra=/etc/ssl/certs/picket-extra-ca.pem
if [ -e "$extra" ]; then
	if ! grep -qs 'BEGIN CERTIFICATE' "$extra"; then
		echo "picket: $extra holds no PEM certificate; check the ConfigMap and the key that are mounted there" >&2
		exit 1
	fi
	bundle=${TMPDIR:-/tmp}/ca-bundle.pem
	cat /etc/ssl/certs/ca-certificates.crt "$extra" >"$bundle"
	export REQUESTS_CA_BUNDLE="$bundle"
fi

exec /manager "$@"
