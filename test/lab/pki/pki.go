// Package pki makes the lab's throwaway certificates.
package pki

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"net"
	"time"
)

// Pair is a certificate and its key.
type Pair struct {
	CertPEM, KeyPEM []byte
	TLS             tls.Certificate
}

// NewCA makes a certificate authority.
func NewCA(name string) (*Pair, error) {
	return issue(&x509.Certificate{
		Subject:  pkix.Name{CommonName: name},
		IsCA:     true,
		KeyUsage: x509.KeyUsageCertSign | x509.KeyUsageDigitalSignature,
	}, nil)
}

// Server issues a serving certificate for 127.0.0.1 and the given host names or addresses.
func (ca *Pair) Server(hosts ...string) (*Pair, error) {
	var names []string
	addresses := []net.IP{net.IPv4(127, 0, 0, 1)}
	for _, host := range hosts {
		if address := net.ParseIP(host); address != nil {
			addresses = append(addresses, address)
		} else {
			names = append(names, host)
		}
	}
	return issue(&x509.Certificate{
		Subject:     pkix.Name{CommonName: "lab server"},
		DNSNames:    names,
		IPAddresses: addresses,
		KeyUsage:    x509.KeyUsageDigitalSignature,
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
	}, ca)
}

// Client issues a certificate that Kubernetes reads as a user in some groups.
func (ca *Pair) Client(user string, groups ...string) (*Pair, error) {
	return issue(&x509.Certificate{
		Subject:     pkix.Name{CommonName: user, Organization: groups},
		KeyUsage:    x509.KeyUsageDigitalSignature,
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth},
	}, ca)
}

// issue completes and signs a certificate. With a nil ca, it signs itself.
func issue(template *x509.Certificate, ca *Pair) (*Pair, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, err
	}
	template.NotBefore, template.NotAfter = time.Now().Add(-time.Hour), time.Now().AddDate(0, 0, 7)
	template.BasicConstraintsValid = true
	parent, signer := &tls.Certificate{Leaf: template}, key
	if ca != nil {
		parent, signer = &ca.TLS, ca.TLS.PrivateKey.(*ecdsa.PrivateKey)
	}
	certDER, err := x509.CreateCertificate(rand.Reader, template, parent.Leaf, key.Public(), signer)
	if err != nil {
		return nil, err
	}
	keyDER, err := x509.MarshalECPrivateKey(key)
	if err != nil {
		return nil, err
	}
	pair := &Pair{
		CertPEM: pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certDER}),
		KeyPEM:  pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: keyDER}),
	}
	pair.TLS, err = tls.X509KeyPair(pair.CertPEM, pair.KeyPEM)
	return pair, err
}
