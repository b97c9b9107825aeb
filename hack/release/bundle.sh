#!/usr/bin/env bash
# bundle.sh DIR: writes DIR/bundle and DIR/bundle.Dockerfile, after validating them. VERSION and IMG default to
# those of the committed bundle.
. "$(dirname "$0")/common.sh"

out=${1:?give the directory to write to}
csv=bundle/manifests/picket.clusterserviceversion.yaml

if [[ -z ${VERSION:-}${IMG:-} && -f $csv ]]; then
	VERSION=$(sed -n 's/^  version: //p' "$csv")
	IMG=$(sed -n 's/^    containerImage: //p' "$csv")
fi
need_version
need_image
sdk=$(hack/tool operator-sdk)
stage_config

root=$PWD
cd "$work"
cat >config/manifests/release.yaml <<EOF
- op: add
  path: /metadata/annotations/containerImage
  value: "$IMG"
- op: add
  path: /metadata/annotations/olm.skipRange
  value: ">=0.0.0 <$VERSION"
- op: add
  path: /spec/icon
  value:
  - mediatype: image/svg+xml
    base64data: $(base64 <config/manifests/icon.svg | tr -d '\n')
EOF
(cd config/manifests && "$kustomize" edit add patch --kind ClusterServiceVersion --path release.yaml)

"$kustomize" build config/manifests |
	"$sdk" generate bundle --quiet --package picket --version "$VERSION" --channels stable --default-channel stable

# The time of the build is all that differs between two runs.
sed -i.bak '/^    createdAt: /d' "$csv"
rm "$csv.bak"

"$sdk" bundle validate ./bundle --select-optional suite=operatorframework

cd "$root"
mkdir -p "$out"
rm -rf "$out/bundle"
cp -R "$work/bundle" "$work/bundle.Dockerfile" "$out/"
