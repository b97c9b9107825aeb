// Package detection_test shows that the shipped manager finds dead nodes and spares live ones, with a real API server.
// The kubelets are simulated, with a short Lease, and the waits are shortened to match.
package detection_test

import (
	"context"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/picket-operator/picket/test/lab"
	"github.com/picket-operator/picket/test/labtest/trial"
)

// shared has no controller manager, so a dead node stays Ready.
var shared *lab.Lab

func TestDetection(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "Detection")
}

var _ = BeforeSuite(func(ctx context.Context) {
	var err error
	shared, err = lab.Start(ctx, lab.Options{Kubelets: true})
	Expect(err).NotTo(HaveOccurred())
	DeferCleanup(shared.Stop)
})

var _ = trial.SideBySide("Detection:", trial.Join(verdictTrials, falseAlarmTrials))
