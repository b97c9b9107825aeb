package builtin

import (
	"crypto/tls"
	"errors"
	"fmt"
	"math"
	"net/http"

	"github.com/picket-operator/picket/pkg/device"
)

// Server reads ip and ipport. A port in ip outranks ipport, as with fence_redfish.
func (s Settings) Server(defaultPort int) (device.Host, error) {
	host, err := device.ParseHost(s.Values["ip"])
	if err != nil {
		return host, fmt.Errorf("--ip %w", err)
	}
	if host.Port == 0 {
		if host.Port, err = s.Number("ipport", defaultPort); err != nil || host.Port == 0 || host.Port > math.MaxUint16 {
			return host, errors.New("--ipport must be from 1 to 65535")
		}
	}
	host.Name, _ = device.SplitHost(host.Name)
	return host, nil
}

// DeviceTransport returns the transport for one call to a BMC or a hypervisor. Unless the flags have said whom to trust,
// REQUESTS_CA_BUNDLE does. It also offers the ciphers that Go leaves out by default, which are all that some devices have.
// One that has better ones still gets those. It offers no post-quantum key, whose size splits the first message over two packets.
func DeviceTransport(env Env, fromFlags *tls.Config, minVersion uint16) (_ *http.Transport, err error) {
	config := fromFlags.Clone()
	if config == nil {
		if config, err = trust(env, "REQUESTS_CA_BUNDLE"); err != nil {
			return nil, err
		}
	}
	config.MinVersion = minVersion
	config.Renegotiation = tls.RenegotiateFreelyAsClient // A BMC that allows smart cards may ask for a certificate that way.
	config.CurvePreferences = []tls.CurveID{tls.X25519, tls.CurveP256, tls.CurveP384, tls.CurveP521}
	config.CipherSuites = []uint16{
		tls.TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256, tls.TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256,
		tls.TLS_RSA_WITH_AES_128_GCM_SHA256, tls.TLS_RSA_WITH_AES_256_GCM_SHA384,
		tls.TLS_RSA_WITH_AES_128_CBC_SHA256, tls.TLS_RSA_WITH_AES_128_CBC_SHA, tls.TLS_RSA_WITH_AES_256_CBC_SHA,
		tls.TLS_ECDHE_RSA_WITH_3DES_EDE_CBC_SHA, tls.TLS_RSA_WITH_3DES_EDE_CBC_SHA,
	}
	for _, suite := range tls.CipherSuites() {
		config.CipherSuites = append(config.CipherSuites, suite.ID)
	}
	return NewTransport(env, config), nil
}
