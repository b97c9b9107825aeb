package attempts_test

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/internal/core/attempts"
	"github.com/picket-operator/picket/internal/power"
)

var (
	now    = time.Unix(1_900_000_000, 0)
	device = v1alpha1.DeviceID{Level: 1, Device: 1}
)

func TestALoginIsPausedAfterTwoRefusals(t *testing.T) {
	g, refused := NewWithT(t), power.Result{Refusal: power.RefusalCertain, Ended: now}
	once := attempts.Complaints(nil).With(device, "old", refused)
	twice := once.With(device, "old", refused)
	g.Expect(once.LoginPaused(device, "old", now)).To(BeEmpty())
	g.Expect(twice.LoginPaused(device, "old", now.Add(4*time.Minute))).NotTo(BeEmpty())
	g.Expect(twice.LoginPaused(device, "old", now.Add(5*time.Minute))).To(BeEmpty())
	g.Expect(twice.LoginPaused(device, "new", now)).To(BeEmpty())
	g.Expect(twice.With(device, "new", refused).LoginPaused(device, "new", now)).To(BeEmpty())
}

func TestADeviceCannotAskForAnEndlessWait(t *testing.T) {
	complaints := attempts.Complaints(nil).With(device, "", power.Result{BusyUntil: now.AddDate(1, 0, 0), Ended: now})
	NewWithT(t).Expect(complaints.BusyUntil(device)).To(Equal(now.Add(2 * time.Minute)))
}
