#!/usr/bin/env bash
# A machine's process 1, in namespaces and a cgroup of its own. It shares the host's programs, and nothing that it writes.
# SIGUSR1 kills the kubelet, and SIGUSR2 starts it again.
set -euo pipefail

bind() { mount --bind "$1" "$2"; }

# pretend FILE VALUE covers a file of the host with one that holds a value.
pretend() {
	local cover=/run/covers/${1//\//_}
	echo "$2" >"$cover"
	bind "$cover" "$1"
}

mount_disks() {
	mount -t tmpfs tmpfs /run
	mkdir /run/{disk,array,bin,covers}
	touch /run/bin/{kubelet,csi-node}
	bind "$DISK" /run/disk
	bind "$ARRAY" /run/array
	bind "$KUBELET" /run/bin/kubelet
	bind "$CSI_NODE" /run/bin/csi-node
	bind /run/disk/lib /var/lib
	bind /run/disk/log /var/log
}

# New mounts show this machine's network devices, and its cgroup as the root.
mount_sys() {
	local controllers hierarchy
	umount --lazy /sys
	mount -t sysfs -o ro sysfs /sys
	mount -t tmpfs tmpfs /sys/fs/cgroup
	for controllers in $(cut -d: -f2 /proc/self/cgroup); do
		hierarchy=/sys/fs/cgroup/${controllers#name=}
		mkdir "$hierarchy"
		mount -t cgroup -o "${controllers/#name=/none,name=}" cgroup "$hierarchy"
	done
}

# A kubelet sets these for the whole kernel, unless they have its values already.
protect_sysctls() {
	mount --bind -o ro /proc/sys/vm /proc/sys/vm
	mount --bind -o ro /proc/sys/kernel /proc/sys/kernel
	pretend /proc/sys/vm/overcommit_memory 1
	pretend /proc/sys/vm/panic_on_oom 0
	pretend /proc/sys/kernel/panic 10
	pretend /proc/sys/kernel/panic_on_oops 1
	pretend /proc/sys/kernel/keys/root_maxkeys 1000000
	pretend /proc/sys/kernel/keys/root_maxbytes 25000000
}

# A kubelet takes the system UUID from the firmware, and where there is none, from the machine ID.
take_identity() {
	local file
	hostname "$NODE"
	pretend /proc/sys/kernel/random/boot_id "$(</proc/sys/kernel/random/uuid)"
	for file in /sys/class/dmi/id/product_uuid /etc/machine-id; do
		[[ ! -e $file ]] || pretend "$file" "$SYSTEM_UUID"
	done
}

join_network() {
	ip link set lo up
	ip address add "$ADDRESS/24" dev eth0
	ip link set eth0 up
	ip route add default via "$GATEWAY"
}

start_kubelet() {
	/run/bin/kubelet --config /run/disk/etc/kubelet.yaml --kubeconfig /run/disk/etc/kubeconfig --node-ip "$ADDRESS" \
		--v 2 &>>/var/log/kubelet.log &
	kubelet=$!
}

mount_disks
mount_sys
protect_sysctls
take_identity
join_network
mount --make-rshared /

containerd --config /run/disk/etc/containerd.toml &>>/var/log/containerd.log &
containerd=$!
mkdir -p /var/lib/kubelet/plugins_registry
/run/bin/csi-node -node "$NODE" -array /run/array -socket /var/lib/kubelet/plugins_registry/array.sock &
until ctr version &>/dev/null; do
	kill -0 "$containerd"
	sleep 0.1
done
start_kubelet

trap 'kill -KILL "$kubelet" || true' USR1
trap 'kill -0 "$kubelet" 2>/dev/null || start_kubelet' USR2
while kill -0 "$containerd"; do wait "$containerd" || true; done
