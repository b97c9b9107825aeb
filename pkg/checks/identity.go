package checks

import (
	"github.com/picket-operator/picket/internal/identity"
	"github.com/picket-operator/picket/internal/power"
)

// recognizeInto returns the power.Request.Recognize of a check, which also stores what it has found.
func recognizeInto(found *identity.Result, verifier *identity.Verifier) func(power.Identity) (bool, error) {
	if verifier == nil {
		return nil
	}
	return func(reported power.Identity) (bool, error) {
		*found = verifier.Compare(reported).Result
		return verifier.Recognize(power.Status)(reported)
	}
}

// count leaves out a device that did not get as far as to report.
func (v *Verdict) count(found identity.Result) {
	switch found {
	case identity.Verified:
		v.Identity.Verified++
	case identity.Mismatch:
		v.Identity.Mismatch++
	case identity.Unknown:
		v.Identity.Unknown++
	}
}
