#!/usr/bin/env bash
# Fails, and says why, if this machine cannot run the lab of real kubelets. It installs nothing.
set -euo pipefail

cache=${PICKET_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/picket}

refuse() {
	echo "This machine cannot run the lab of real kubelets: $*." >&2
	exit 1
}

[[ $(uname) == Linux ]] || refuse "it needs Linux"
[[ $EUID == 0 ]] || refuse "it needs root, to make namespaces and cgroups"
command -v apt-get >/dev/null || refuse "it takes containerd, the CNI plugins and the base images from Debian's packages, and there is no apt-get"

layout=$(stat --file-system --format=%T /sys/fs/cgroup/unified 2>/dev/null || true)
[[ $layout == cgroup2fs && -d /sys/fs/cgroup/memory ]] ||
	refuse "it needs the hybrid cgroup layout, with the v1 controllers and /sys/fs/cgroup/unified (systemd.unified_cgroup_hierarchy=0)"
while IFS=: read -r _ controllers path; do
	hierarchy=${controllers#name=}
	own=/sys/fs/cgroup/${hierarchy:-unified}$path
	[[ -w $own ]] || refuse "it cannot write to its own cgroup, $own"
done </proc/self/cgroup

unshare --mount --net --pid --uts --ipc --cgroup --fork --mount-proc true 2>/dev/null || refuse "root may not make namespaces here"
if command -v ip >/dev/null; then
	unshare --net sh -c 'ip link add type bridge && ip link add type veth' 2>/dev/null || refuse "the kernel has no bridge or no veth devices"
fi
[[ -r /dev/kmsg ]] || refuse "a kubelet must read /dev/kmsg"
grep --quiet --word-regexp overlay /proc/filesystems || refuse "the kernel has no overlay file system; try modprobe overlay"
mkdir -p "$cache"
[[ $(stat --file-system --format=%T "$cache") != overlayfs ]] ||
	refuse "$cache is on an overlay, which cannot hold containers; set PICKET_CACHE to a directory on a disk"
