package rack

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync"
	"time"

	"github.com/picket-operator/picket/test/lab/process"
)

// ipmiConfig takes the address, the port, the GUID, the chassis program, the user name and the password.
const ipmiConfig = `name "bmc"
set_working_mc 0x20
startlan 1
  addr %s %d
  priv_limit admin
  allowed_auths_callback md5
  allowed_auths_user md5
  allowed_auths_operator md5
  allowed_auths_admin md5
  guid %x
endlan
chassis_control "bash %s"
user 2 true "%s" "%s" admin 60 md5
`

const ipmiCommands = `mc_setbmc 0x20
mc_add 0x20 0 no-device-sdrs 0x23 9 8 0x9f 0x1291 0xf02
mc_enable 0x20
`

// chassisProgram hands ipmi_sim's "get power" and "set power 0|1" to the rack, and prints the body of the answer.
// It takes the address, the port and the machine's name.
const chassisProgram = `exec 3<>/dev/tcp/%s/%s || exit 1
printf 'POST /%s/%%s/%%s%%s HTTP/1.0\r\n\r\n' "$1" "$2" "${3:+/$3}" >&3
answer=$(cat <&3)
[[ $answer == "HTTP/1.0 200"* ]] || exit 1
echo "${answer##*$'\n'}"
`

// ipmiSimulator is one machine's ipmi_sim, from OpenIPMI.
type ipmiSimulator struct {
	mu      sync.Mutex
	port    int
	process *process.Process
}

// start does nothing if the simulator is running.
func (s *ipmiSimulator) start(d *Device) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.process != nil {
		return nil
	}
	program, err := exec.LookPath("ipmi_sim")
	if err != nil {
		return fmt.Errorf("%w: run `make tools` to install OpenIPMI", err)
	}
	if s.port == 0 {
		if s.port, err = process.FreePort(); err != nil {
			return err
		}
	}
	dir, err := s.configure(d)
	if err != nil {
		return err
	}
	s.process, err = process.Start(filepath.Join(dir, "log"), nil, program,
		"-c", filepath.Join(dir, "lan.conf"), "-f", filepath.Join(dir, "sim.emu"), "-s", dir, "-n")
	if err != nil {
		return err
	}
	d.machine.rack.onClose(s.stop)
	return s.process.Await(context.Background(), s.ping)
}

func (s *ipmiSimulator) configure(d *Device) (dir string, err error) {
	r := d.machine.rack
	if dir, err = os.MkdirTemp(r.dir, "ipmi-"); err != nil {
		return "", err
	}
	write := func(name, content string) error {
		return os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600)
	}
	guid := SwapBytes(d.machine.UUID)
	return dir, errors.Join(
		write("lan.conf", fmt.Sprintf(ipmiConfig, process.Loopback, s.port, guid[:], filepath.Join(dir, "chassis"), Username, d.currentPassword())),
		write("sim.emu", ipmiCommands),
		write("chassis", fmt.Sprintf(chassisProgram, process.Loopback, r.chassisPort, d.machine.Name)),
	)
}

// changePassword goes through the BMC itself, because its configuration file cannot hold a space or a quote.
func (s *ipmiSimulator) changePassword(old, password string) error {
	out, err := exec.Command("ipmitool", "-I", "lanplus", "-C", "3", "-H", process.Loopback, "-p", strconv.Itoa(s.port),
		"-U", Username, "-P", old, "user", "set", "password", "2", password).CombinedOutput()
	if err != nil {
		return fmt.Errorf("changing the IPMI password: %w: %s", err, out)
	}
	return nil
}

// ping sends an RMCP presence ping, which needs no login.
func (s *ipmiSimulator) ping(context.Context) error {
	conn, err := net.Dial("udp", process.Address(s.port))
	if err != nil {
		return err
	}
	defer conn.Close()
	if err := conn.SetDeadline(time.Now().Add(time.Second)); err != nil {
		return err
	}
	if _, err := conn.Write([]byte{0x06, 0, 0xff, 0x06, 0, 0, 0x11, 0xbe, 0x80, 0, 0, 0}); err != nil {
		return err
	}
	_, err = conn.Read(make([]byte, 64))
	return err
}

func (s *ipmiSimulator) stop() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.process != nil {
		s.process.Kill()
		s.process = nil
	}
}

// serveChassis answers every machine's chassisProgram. ipmi_sim has checked the login by then.
func (r *Rack) serveChassis() error {
	listener, port, err := listen()
	if err != nil {
		return err
	}
	r.chassisPort = port

	mux := http.NewServeMux()
	mux.HandleFunc("POST /{machine}/get/power", r.withChassis(func(w http.ResponseWriter, _ *http.Request, d *Device) {
		fmt.Fprint(w, map[Power]string{On: "power:1", Off: "power:0"}[d.read()])
	}))
	for value, power := range map[string]Power{"1": On, "0": Off} {
		mux.HandleFunc("POST /{machine}/set/power/"+value, r.withChassis(func(_ http.ResponseWriter, _ *http.Request, d *Device) {
			d.command(power)
		}))
	}
	r.serve(listener, mux)
	return nil
}

func (r *Rack) withChassis(handle deviceHandler) http.HandlerFunc {
	return func(w http.ResponseWriter, req *http.Request) {
		m := r.Machine(req.PathValue("machine"))
		if m == nil || !m.ipmi.admit(req.Context(), Username, m.ipmi.currentPassword()) {
			w.WriteHeader(http.StatusForbidden)
			return
		}
		handle(w, req, m.ipmi)
	}
}
