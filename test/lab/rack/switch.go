package rack

import (
	"context"
	"encoding/asn1"
	"slices"
)

// The switch shares the PDU's SNMP server. It has the one column of IF-MIB (RFC 2863) that fence_ifmib needs for a
// port that is given by its number: ifAdminStatus.
var oidAdminStatus = asn1.ObjectIdentifier{1, 3, 6, 1, 2, 1, 2, 2, 1, 7}

const (
	portUp   = 1
	portDown = 2

	// firstPort is the first machine's ifIndex, well clear of the outlets' numbers.
	firstPort = 10101
)

// switchPort returns nil unless the object is the ifAdminStatus of a machine's port.
func (r *Rack) switchPort(object asn1.ObjectIdentifier) *Device {
	machines, last := r.Machines(), len(object)-1
	slot := object[last] - firstPort
	if !object[:last].Equal(oidAdminStatus) || slot < 0 || slot >= len(machines) {
		return nil
	}
	return machines[slot].Port
}

func servePort(ctx context.Context, port *Device, message *snmpMessage, binding *snmpBinding) snmpStatus {
	writes := message.Body.Tag == snmpSet
	switch {
	case !port.admit(ctx, Username, string(message.Community)):
		return snmpError
	case message.Body.Tag == snmpGet:
		return setValue(binding, map[Power]int{On: portUp, Off: portDown}[port.read()])
	case writes && slices.Equal(binding.Value.Bytes, []byte{portUp}):
		port.command(On)
	case writes && slices.Equal(binding.Value.Bytes, []byte{portDown}):
		port.command(Off)
	default:
		return snmpBadValue
	}
	return snmpOK
}
