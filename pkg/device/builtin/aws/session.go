package aws

import (
	"cmp"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/builtin"
)

const (
	// shortestPause separates two requests about an instance whose power is changing.
	shortestPause = 500 * time.Millisecond
	// readInterval is the time in which EC2 grants an account one more read in a region, and commandInterval one more command.
	readInterval, commandInterval = time.Second / 20, time.Second / 5
	// describeTimeout is how long DescribeInstances may hold up a stop. It is half of what a first off waits for any reply.
	describeTimeout = 4 * time.Second
	// commandTimeout is when a command that has got no reply is sent again.
	commandTimeout = 15 * time.Second
)

// session reads with DescribeInstances, which can be out of date, and fails for a whole zone that is disrupted. The
// commands are idempotent, and their replies have the true state, so they are also how an off and an on are confirmed.
type session struct {
	*machine
	client  *http.Client
	retries builtin.Retries
	// timeouts counts the descriptions that came too late.
	timeouts int
	// described is the answer to the latest Read that worked.
	described instance
	// want is the aim of the latest command, and reply the state that it found.
	want  device.Power
	reply builtin.Reading
}

func (s *session) Read(ctx context.Context) (builtin.Reading, error) {
	described, err := s.describe(ctx)
	if err != nil {
		if builtin.MayPass(err) {
			err = builtin.SendOffAnyway(s.retries.Allow(err))
		}
		return builtin.Reading{Identity: s.identity()}, err
	}
	first := s.described == instance{}
	s.described = described
	s.driver.coldStops.noteDescription(described)

	reading := described.reading()
	reading.Identity = s.identity()
	if !first { // The command comes between the first read and the next.
		reading.Pause = s.pause(readInterval)
	}
	return reading, nil
}

func (s *session) describe(ctx context.Context) (instance, error) {
	// An EC2 that is merely slow gets longer each time, unless the reply to a stop can be had in its place.
	timeout := describeTimeout
	if s.want != device.PowerOff {
		timeout <<= s.timeouts
	}
	body, err := s.request(ctx, describeInstances, url.Values{}, timeout)
	if errors.Is(err, errNoReply) {
		s.timeouts++
	}
	if err != nil {
		return instance{}, err
	}
	var response struct {
		XMLName   xml.Name   `xml:"DescribeInstancesResponse"`
		Instances []instance `xml:"reservationSet>item>instancesSet>item"`
	}
	if err := xml.Unmarshal(body, &response); err != nil {
		return instance{}, fmt.Errorf("EC2's description of the instance cannot be read: %w", err)
	}
	index := slices.IndexFunc(response.Instances, func(i instance) bool { return i.ID == s.instance })
	if index < 0 {
		return instance{}, device.NotSent(device.NeedsPerson, "EC2 has no such instance in the region")
	}
	return response.Instances[index], nil
}

// identity has no zone until EC2 has told it, but an instance's ID is unique by itself.
func (s *session) identity() device.Identity {
	if s.described.Zone == "" {
		return cmp.Or(s.providerID, device.Identity("aws:///"+s.instance))
	}
	return cmp.Or(s.providerID, device.Identity("aws:///"+s.described.Zone+"/"+s.instance))
}

// pause shares the account's rate of requests among the calls that are under way.
func (s *session) pause(interval time.Duration) time.Duration {
	return max(shortestPause, time.Duration(s.driver.clients.Calls())*interval)
}

func (s *session) Switch(ctx context.Context, want device.Power) error {
	switch i := s.described; {
	case i.hibernated(), i.mayHaveSavedMemory() && want == device.PowerOff:
		return device.NotSent(device.NeedsPerson, "the instance may be hibernated (%s), and a start would then resume its processes: terminate it, or start it and stop it without hibernation",
			cmp.Or(i.Reason, "no reason given"))
	case want == device.PowerOff:
		// Force alone still waits for the operating system at first.
		return s.command(ctx, want, stopInstances, url.Values{"Force": {"true"}, "SkipOsShutdown": {"true"}})
	case i.State == terminated, i.State == shuttingDown:
		return device.NotSent(device.NeedsPerson, "the instance is %s, and can never be started", i.State)
	case i.State == stopping:
		return device.NotSent(device.Busy, "the instance cannot be started while it is stopping")
	}
	return s.command(ctx, want, startInstances, url.Values{})
}

func (s *session) command(ctx context.Context, want device.Power, action action, form url.Values) error {
	s.want, s.reply = want, builtin.Reading{}
	body, err := s.request(ctx, action, form, commandTimeout)
	if err != nil {
		return s.retries.Allow(err)
	}
	var response struct {
		ID       string        `xml:"instancesSet>item>instanceId"`
		Previous instanceState `xml:"instancesSet>item>previousState>name"`
	}
	if err := xml.Unmarshal(body, &response); err != nil || response.ID != s.instance {
		return s.retries.Allow(fmt.Errorf("EC2's reply to %s does not tell of the instance", action))
	}
	s.driver.coldStops.noteCommand(s.instance, want, response.Previous)

	s.reply = builtin.Reading{State: string(response.Previous), Identity: s.identity(), Pause: s.pause(commandInterval)}
	switch found := response.Previous; {
	case found == running:
		s.reply.Power = device.PowerOn
	case found == terminated, found == stopped && (s.described.reading().Power == device.PowerOff || s.driver.coldStops.has(s.instance)):
		s.reply.Power = device.PowerOff
	case found == stopped:
		s.reply.State = "stopped, and only DescribeInstances can tell whether it is hibernated"
	}
	return nil
}

// Reply implements builtin.Replier.
func (s *session) Reply() builtin.Reading { return s.reply }

func (s *session) Close(context.Context) { s.driver.clients.Release() }
