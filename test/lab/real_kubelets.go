package lab

// ServiceAddress is the first address of the service range, where a pod looks for the API server. One that listens
// there needs no kube-proxy.
const ServiceAddress = "10.96.0.1"

// realKubeletFlags give the API server the admission and authorization of an ordinary cluster.
var realKubeletFlags = []string{
	"--bind-address=" + ServiceAddress,
	"--advertise-address=" + ServiceAddress,
	"--secure-port=443",
	"--authorization-mode=Node,RBAC",
	"--enable-admission-plugins=NodeRestriction",
	"--disable-admission-plugins=",
	"--kubelet-preferred-address-types=InternalIP",
}

// realKubeletControllers are needed once pods really run.
var realKubeletControllers = []string{"root-ca-certificate-publisher-controller"}
