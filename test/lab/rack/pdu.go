package rack

import (
	"context"
	"encoding/asn1"
	"net"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/picket-operator/picket/test/lab/process"
)

// The PDU speaks SNMPv1 (RFC 1157), and has just enough of an APC rack PDU's objects for fence_apc_snmp.
var (
	oidSystemObject  = asn1.ObjectIdentifier{1, 3, 6, 1, 2, 1, 1, 2, 0}
	oidRackPDU       = asn1.ObjectIdentifier{1, 3, 6, 1, 4, 1, 318, 1, 3, 4, 5}
	oidOutletStatus  = asn1.ObjectIdentifier{1, 3, 6, 1, 4, 1, 318, 1, 1, 12, 3, 5, 1, 1, 4}
	oidOutletControl = asn1.ObjectIdentifier{1, 3, 6, 1, 4, 1, 318, 1, 1, 12, 3, 3, 1, 1, 4}
)

const (
	snmpGet      = 0
	snmpResponse = 2
	snmpSet      = 3

	outletOn  = 1
	outletOff = 2

	// snmpPatience is longer than a client waits for an answer.
	snmpPatience = 10 * time.Second
)

type snmpStatus int

const (
	snmpOK         snmpStatus = 0
	snmpNoSuchName snmpStatus = 2
	snmpBadValue   snmpStatus = 3
	snmpError      snmpStatus = 5
)

type snmpMessage struct {
	Version   int
	Community []byte
	Body      asn1.RawValue
}

type snmpBody struct {
	ID       int
	Status   snmpStatus
	Index    int
	Bindings []snmpBinding
}

type snmpBinding struct {
	Name  asn1.ObjectIdentifier
	Value asn1.RawValue
}

func (r *Rack) servePDU() error {
	conn, err := net.ListenPacket("udp", process.Address(0))
	if err != nil {
		return err
	}
	r.pduPort = strconv.Itoa(conn.LocalAddr().(*net.UDPAddr).Port)
	r.onClose(func() { _ = conn.Close() })

	// A client that waits a second sends the same packet again. That is no second command.
	var answers sync.Map
	go func() {
		for {
			packet := make([]byte, 1500)
			n, client, err := conn.ReadFrom(packet)
			if err != nil {
				return
			}
			answer, _ := answers.LoadOrStore(string(packet[:n]), sync.OnceValues(func() ([]byte, error) {
				return r.answerSNMP(packet[:n])
			}))
			go func() {
				if response, err := answer.(func() ([]byte, error))(); err == nil {
					_, _ = conn.WriteTo(response, client)
				}
			}()
		}
	}()
	return nil
}

// answerSNMP returns an error for a packet that gets no answer.
func (r *Rack) answerSNMP(packet []byte) ([]byte, error) {
	var message snmpMessage
	if _, err := asn1.Unmarshal(packet, &message); err != nil {
		return nil, err
	}
	var body snmpBody
	if _, err := asn1.UnmarshalWithParams(message.Body.FullBytes, &body, "tag:"+strconv.Itoa(message.Body.Tag)); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), snmpPatience)
	defer cancel()
	for i := range body.Bindings {
		if body.Status = r.serveBinding(ctx, &message, &body.Bindings[i]); body.Status != snmpOK {
			body.Index = i + 1
			break
		}
	}
	encoded, err := asn1.MarshalWithParams(body, "tag:"+strconv.Itoa(snmpResponse))
	if err != nil {
		return nil, err
	}
	message.Body = asn1.RawValue{FullBytes: encoded}
	return asn1.Marshal(message)
}

// serveBinding reads or writes one object.
func (r *Rack) serveBinding(ctx context.Context, message *snmpMessage, binding *snmpBinding) snmpStatus {
	verb := message.Body.Tag
	if verb == snmpGet && binding.Name.Equal(oidSystemObject) {
		return setValue(binding, oidRackPDU)
	}
	if port := r.switchPort(binding.Name); port != nil {
		return servePort(ctx, port, message, binding)
	}
	column, row := binding.Name[:len(binding.Name)-1], binding.Name[len(binding.Name)-1]
	reads, writes := verb == snmpGet && column.Equal(oidOutletStatus), verb == snmpSet && column.Equal(oidOutletControl)
	outlet := r.outlet(row)
	switch {
	case outlet == nil || !reads && !writes:
		return snmpNoSuchName
	case !outlet.admit(ctx, Username, string(message.Community)):
		return snmpError
	case reads:
		return setValue(binding, map[Power]int{On: outletOn, Off: outletOff}[outlet.read()])
	case slices.Equal(binding.Value.Bytes, []byte{outletOn}):
		outlet.command(On)
	case slices.Equal(binding.Value.Bytes, []byte{outletOff}):
		outlet.command(Off)
	default:
		return snmpBadValue
	}
	return snmpOK
}

func setValue[T int | asn1.ObjectIdentifier](binding *snmpBinding, value T) snmpStatus {
	encoded, err := asn1.Marshal(value)
	if err != nil {
		return snmpError
	}
	binding.Value = asn1.RawValue{FullBytes: encoded}
	return snmpOK
}

// outlet returns nil if no machine is plugged in there. Outlets count from 1.
func (r *Rack) outlet(number int) *Device {
	r.mu.Lock()
	defer r.mu.Unlock()
	const each = len(Machine{}.Outlets)
	if number < 1 || number > each*len(r.machines) {
		return nil
	}
	return r.machines[(number-1)/each].Outlets[(number-1)%each]
}
