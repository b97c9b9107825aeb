// Package aws stands in for fence_aws. The SDK finds the credentials and signs the requests. Its EC2 client, which is
// 30 MB of source, is not used for three requests of one or three parameters.
package aws

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"sync/atomic"

	sdk "github.com/aws/aws-sdk-go-v2/aws"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/builtin"
)

const (
	flagPlug      builtin.Flag = "plug"
	flagRegion    builtin.Flag = "region"
	flagAccessKey builtin.Flag = "access_key"
	flagSecretKey builtin.Flag = "secret_key"
	// flagSkipRaceCheck asks for what this driver always does: not to ask the metadata service about the operator's host.
	flagSkipRaceCheck builtin.Flag = "skip_race_check"
	// flagFilter narrows only the agent's list of instances, and so changes nothing here either.
	flagFilter builtin.Flag = "filter"
)

const (
	instancePattern = `i-[0-9a-f]+`
	regionPattern   = `[a-z]+(?:-[a-z]+)+-[0-9]+`
)

var (
	instanceForm = regexp.MustCompile(`^` + instancePattern + `$`)
	regionForm   = regexp.MustCompile(`^` + regionPattern + `$`)
	// providerIDForm allows for a missing zone. A zone starts with its region: us-east-1a, us-west-2-lax-1a.
	providerIDForm = regexp.MustCompile(`^aws:/+(?:(` + regionPattern + `)[a-z0-9-]*/)?(` + instancePattern + `)$`)
)

var agents = []string{"fence_aws"}

// driver is what the machines share: connections, and the temporary credentials of a role.
type driver struct {
	env     builtin.Env
	clients builtin.HTTPClients
	// roles has the credentials of the operator's role by region, since each region has an STS of its own.
	roles builtin.Tokens[string, sdk.Credentials]
	// clockSkew is the time.Duration by which EC2's clock was ahead when it last rejected a signature for that.
	clockSkew atomic.Int64
	coldStops coldStops
}

// New returns the driver.
func New(env builtin.Env) builtin.Driver {
	d := &driver{env: env, coldStops: newColdStops(), clients: builtin.HTTPClients{Env: env, CAVariables: []string{"AWS_CA_BUNDLE", "REQUESTS_CA_BUNDLE"}}}
	return builtin.Driver{
		Agents: agents, Open: d.open,
		Flags: []builtin.Flag{flagPlug, flagRegion, flagAccessKey, flagSecretKey, flagSkipRaceCheck, flagFilter},
	}
}

func (d *driver) open(settings builtin.Settings) (builtin.Machine, error) {
	var nodeRegion, nodeInstance string
	if parts := providerIDForm.FindStringSubmatch(settings.ProviderID); parts != nil {
		nodeRegion, nodeInstance = parts[1], parts[2]
	}
	m := &machine{
		driver:   d,
		instance: cmp.Or(settings.Values[flagPlug], nodeInstance),
		region:   cmp.Or(settings.Values[flagRegion], nodeRegion, d.env("AWS_REGION"), d.env("AWS_DEFAULT_REGION")),
		keys:     sdk.Credentials{AccessKeyID: settings.Values[flagAccessKey], SecretAccessKey: settings.Values[flagSecretKey]},
	}
	switch {
	case m.instance == "":
		return nil, errors.New("--plug is needed, since the node's spec.providerID is not that of an EC2 instance")
	case !instanceForm.MatchString(m.instance):
		return nil, errors.New("--plug must be the ID of one instance, such as i-0123456789abcdef0")
	case m.region == "":
		return nil, errors.New("--region is needed, since the node's spec.providerID names no zone")
	case !regionForm.MatchString(m.region):
		return nil, errors.New("--region must be the name of a region, such as us-east-1")
	case (m.keys.AccessKeyID == "") != (m.keys.SecretAccessKey == ""):
		return nil, errors.New("--access-key and --secret-key must be given together")
	}
	if m.instance == nodeInstance {
		m.providerID = device.Identity(settings.ProviderID)
	}
	var err error
	if m.endpoint, err = ec2Endpoint(d.env, m.region); err != nil {
		return nil, err
	}
	return m, nil
}

type machine struct {
	driver           *driver
	instance, region string
	endpoint         string
	// keys are those of the flags, and may be empty.
	keys sdk.Credentials
	// providerID is the node's, if it names this instance.
	providerID device.Identity
}

func (m *machine) Endpoint() string { return m.endpoint }

func (m *machine) Connect(context.Context) (builtin.Session, error) {
	client, err := m.driver.clients.Acquire()
	if err != nil {
		return nil, err
	}
	return &session{machine: m, client: client}, nil
}
