#!/bin/sh
# trim-azure-sdk.sh FILE: repacks Debian's python3-azure as FILE, with only the parts that fence_azure_arm uses.
set -eu

# COMPUTE_CLIENT_API_VERSION in the agents' azure_fence.py.
api=v2021_11_01
sdk=./usr/lib/python3/dist-packages/azure

cd /tmp
apt-get update
apt-get download python3-azure
mkdir -p package/DEBIAN
dpkg-deb --fsys-tarfile python3-azure_*.deb | tar --extract --directory package \
	--exclude "$sdk/mgmt/compute/$api/aio" --wildcards \
	./usr/share/doc/python3-azure/copyright \
	"$sdk/core" "$sdk/identity" "$sdk/profiles" "$sdk/mgmt/core" "$sdk/mgmt/compute/_*.py" "$sdk/mgmt/compute/$api"

cat >package/DEBIAN/control <<EOF
Package: python3-azure
Source: python-azure
Version: $(dpkg-deb --field python3-azure_*.deb Version)+picket
Architecture: all
Maintainer: Picket
Depends: python3-cryptography, python3-isodate, python3-msal, python3-msrestazure, python3-requests,
 python3-six, python3-typing-extensions
Description: the parts of the Azure SDK that fence_azure_arm uses
EOF
dpkg-deb --root-owner-group --build package "$1"
