package network

import (
	"io"
	"net"
	"time"
)

// replyPatience is how long a datagram's reply is waited for.
const replyPatience = 15 * time.Second

// RelayTCP passes each connection on to a server, until the listener is closed.
func RelayTCP(listener net.Listener, server string) {
	for {
		client, err := listener.Accept()
		if err != nil {
			return
		}
		go splice(client, server)
	}
}

// splice reports a failure as a network would: the connection ends.
func splice(client net.Conn, server string) {
	defer client.Close()
	upstream, err := net.Dial("tcp", server)
	if err != nil {
		return
	}
	go func() {
		defer upstream.Close()
		_, _ = io.Copy(upstream, client)
	}()
	_, _ = io.Copy(client, upstream)
}

// RelayUDP passes each datagram on to a server, and one reply back, until conn is closed.
func RelayUDP(conn net.PacketConn, server string) {
	for {
		packet := make([]byte, 1500)
		n, client, err := conn.ReadFrom(packet)
		if err != nil {
			return
		}
		go func() {
			if reply, err := exchange(packet[:n], server); err == nil {
				_, _ = conn.WriteTo(reply, client) // UDP promises no delivery.
			}
		}()
	}
}

func exchange(request []byte, server string) ([]byte, error) {
	conn, err := net.Dial("udp", server)
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	if err := conn.SetDeadline(time.Now().Add(replyPatience)); err != nil {
		return nil, err
	}
	if _, err := conn.Write(request); err != nil {
		return nil, err
	}
	reply := make([]byte, 1500)
	n, err := conn.Read(reply)
	return reply[:n], err
}
