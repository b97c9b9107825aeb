package rack

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os/exec"
	"strconv"
	"strings"

	"github.com/picket-operator/picket/test/lab/process"
)

// ReadDirectly asks a Redfish BMC for the power state, with one request on a new connection.
func (d *Device) ReadDirectly(ctx context.Context) error {
	client := d.redfishClient()
	defer client.CloseIdleConnections()
	return d.request(ctx, client, http.MethodGet, "", "")
}

// CutDirectly switches a Redfish BMC or an outlet off with no agent and no driver. It makes the requests that any fence
// needs: a read, the command, and a read.
func (d *Device) CutDirectly(ctx context.Context) error {
	var read, cut func() error
	switch d.kind {
	case Redfish:
		client := d.redfishClient()
		defer client.CloseIdleConnections()
		read = func() error { return d.request(ctx, client, http.MethodGet, "", "") }
		cut = func() error { return d.request(ctx, client, http.MethodPost, resetPath, `{"ResetType":"ForceOff"}`) }
	case PDU:
		read = func() error { return d.snmp(ctx, "snmpget", fmt.Sprint(oidOutletStatus, ".", d.outlet)) }
		cut = func() error {
			return d.snmp(ctx, "snmpset", fmt.Sprint(oidOutletControl, ".", d.outlet), "i", strconv.Itoa(outletOff))
		}
	default:
		return fmt.Errorf("the lab cannot cut a device of the kind %s directly", d.kind)
	}
	return errors.Join(read(), cut(), read())
}

func (d *Device) redfishClient() *http.Client {
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(d.machine.rack.redfishCA)
	return &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}}}
}

func (d *Device) request(ctx context.Context, client *http.Client, method, path, body string) error {
	url := "https://" + net.JoinHostPort(process.Loopback, d.machine.rack.redfishPort) + systemsPath + "/" + d.machine.Name + path
	req, err := http.NewRequestWithContext(ctx, method, url, strings.NewReader(body))
	if err != nil {
		return err
	}
	req.SetBasicAuth(Username, d.currentPassword())
	response, err := client.Do(req)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if _, err = io.Copy(io.Discard, response.Body); err == nil && response.StatusCode >= http.StatusMultipleChoices {
		err = fmt.Errorf("%s %s: %s", method, url, response.Status)
	}
	return err
}

func (d *Device) snmp(ctx context.Context, program string, args ...string) error {
	login := []string{"-m", "", "-v1", "-c", d.currentPassword(), net.JoinHostPort(process.Loopback, d.machine.rack.pduPort)}
	if out, err := exec.CommandContext(ctx, program, append(login, args...)...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w: %s", program, err, out)
	}
	return nil
}
