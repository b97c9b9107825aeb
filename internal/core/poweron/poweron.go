// Package poweron keeps the account of what a reboot owes each device, in the status.
//
// A device that was sent an off is owed an on. After the first round of attempts it is watched: asked for the power
// state now and then, and owed another on whenever it says off. That one mechanism covers a device that was away, a
// machine that falls back to off, and an off that lands late.
package poweron

import (
	"cmp"
	"slices"
	"time"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/core/subject"
	"github.com/picket-operator/picket/internal/timing"
)

// MaxFallBacks is how often a machine that goes off again after a successful on is sent another.
const MaxFallBacks = 2

// Owed lists the devices that are owed an on, last level first. Within a level, one that fails delays no other.
func Owed(s subject.Subject) []*v1alpha1.DeviceStatus {
	devices := s.Devices(func(device *v1alpha1.DeviceStatus) bool { return device.OnOwed })
	slices.SortStableFunc(devices, func(a, b *v1alpha1.DeviceStatus) int {
		return cmp.Or(cmp.Compare(b.Level, a.Level), cmp.Compare(a.OnFailures, b.OnFailures))
	})
	return devices
}

// Owes reports whether any device is owed an on.
func Owes(s subject.Subject) bool {
	return s.AnyDevice(func(device v1alpha1.DeviceStatus) bool { return device.OnOwed })
}

// Watched lists the devices that are watched.
func Watched(s subject.Subject) []*v1alpha1.DeviceStatus {
	return s.Devices(func(device *v1alpha1.DeviceStatus) bool {
		return device.WatchUntil != nil || device.OffMayLandUntil != nil
	})
}

// Settled is true when no on is owed, and none can come to be.
func Settled(s subject.Subject) bool {
	return !s.AnyDevice(func(device v1alpha1.DeviceStatus) bool {
		return device.OnOwed || device.WatchUntil != nil || device.OffMayLandUntil != nil
	})
}

// Cancel settles the account, and leaves the machine as it is.
func Cancel(s subject.Subject) {
	for i := range s.Status.Devices {
		device := &s.Status.Devices[i]
		device.OnOwed, device.WatchUntil, device.OffMayLandUntil = false, nil, nil
	}
}

// Unresponsive is true of a device that failed its off and has not answered since. Its on is a precaution, which does
// not keep the remediation from ending.
func Unresponsive(device *v1alpha1.DeviceStatus) bool {
	return device.OffFailures > 0 && device.Power != v1alpha1.PowerOn && !device.OffLanded
}

// OffUnanswered notes an off that may land at any time.
func OffUnanswered(device *v1alpha1.DeviceStatus, now time.Time) {
	if device.OnOwed {
		device.OffMayLandUntil = subject.Stamp(now.Add(timing.OwedWatch))
	}
}

// OffLanded notes that the device is off. An earlier off that it never answered was most likely this one, so the
// watch for that is cut short.
func OffLanded(device *v1alpha1.DeviceStatus, now time.Time) {
	device.Power, device.OffLanded = v1alpha1.PowerOff, true
	if until := device.OffMayLandUntil; until != nil {
		device.OffMayLandUntil = subject.Stamp(timing.Sooner(until.Time, now.Add(timing.BootWatch)))
	}
}

// SwitchedOn notes that the device is on. If it had been off, it is watched until the node is back.
func SwitchedOn(device *v1alpha1.DeviceStatus, changed bool, now time.Time) {
	if changed || device.Power == v1alpha1.PowerOff {
		OffLanded(device, now)
	}
	device.Power, device.OnOwed, device.WatchUntil = v1alpha1.PowerOn, false, nil
	if device.OffLanded {
		device.WatchUntil = subject.Stamp(now.Add(timing.BootWatch))
	}
}

// OnFailed counts a failed on.
func OnFailed(device *v1alpha1.DeviceStatus) {
	if device.OnFailures++; device.Power == v1alpha1.PowerOn {
		device.Power = v1alpha1.PowerUnknown
	}
}

// EndRound leaves an on that keeps failing to the watch, unless no off has reached the device.
func EndRound(device *v1alpha1.DeviceStatus, now time.Time) {
	if device.OnOwed = false; device.Power != "" {
		device.WatchUntil = subject.Stamp(now.Add(timing.OwedWatch))
	}
}

// FoundOff takes the answer of a watched device that is off, which is owed an on unless it has fallen back too often.
func FoundOff(device *v1alpha1.DeviceStatus, now time.Time) {
	if device.Power == v1alpha1.PowerOn {
		if device.WatchUntil = subject.Stamp(now.Add(timing.OwedWatch)); device.OffLanded {
			device.FallBacks++
		}
	}
	OffLanded(device, now)
	if device.OnOwed = device.FallBacks <= MaxFallBacks; !device.OnOwed {
		device.WatchUntil, device.OffMayLandUntil = nil, nil
	}
}

// FellSilent notes that a device which was on no longer says so. It is watched like one whose on has failed.
func FellSilent(device *v1alpha1.DeviceStatus, now time.Time) {
	device.Power, device.WatchUntil = v1alpha1.PowerUnknown, subject.Stamp(now.Add(timing.OwedWatch))
}

// EndWatches ends those of a device that had run out when it was asked. So no watch ends without a last look.
func EndWatches(device *v1alpha1.DeviceStatus, asked time.Time) {
	if until := device.WatchUntil; until != nil && !asked.Before(until.Time) {
		device.WatchUntil = nil
	}
	if until := device.OffMayLandUntil; until != nil && !asked.Before(until.Time) {
		device.OffMayLandUntil = nil
	}
}

// NodeIsBack draws what follows from a boot since the machine was last seen off, and reports whether anything did. Of
// several supplies one may still be off, since another is enough to boot.
func NodeIsBack(s subject.Subject, onlySupply func(*v1alpha1.DeviceStatus) bool) (changed bool) {
	for i := range s.Status.Devices {
		device := &s.Status.Devices[i]
		retried := device.WatchUntil != nil || device.OnOwed && device.OnFailures > 0
		wasOff := s.Fenced() || device.OffLanded
		if retried && (device.Power == v1alpha1.PowerOn || wasOff && onlySupply(device)) {
			device.Power, device.OffLanded, device.OnOwed, device.WatchUntil = v1alpha1.PowerOn, true, false, nil
			changed = true
		}
	}
	return changed
}

// NextLook is when the watched devices should be asked again, counted from now.
func NextLook(s subject.Subject, now time.Time) time.Time {
	since := subject.TimeOf(s.Status.Times.Finished)
	for _, attempt := range s.Status.Attempts {
		if attempt.Action == v1alpha1.AgentOn && attempt.Result == v1alpha1.AttemptSucceeded {
			since = timing.Later(since, subject.TimeOf(attempt.Ended))
		}
	}
	next := now.Add(timing.Growing(now.Sub(since), timing.FirstPause, timing.LongestPause))
	for _, device := range Watched(s) {
		next = timing.Sooner(next, timing.Sooner(subject.TimeOf(device.WatchUntil), subject.TimeOf(device.OffMayLandUntil)))
	}
	return timing.Later(next, now.Add(timing.FirstPause))
}
