// Package safety_test shows that the shipped manager releases no running machine and leaves none dark, when devices,
// kubelets and the API server behave as badly as real ones do. The agents and the API server are real.
package safety_test

import (
	"context"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/picket-operator/picket/test/lab"
	"github.com/picket-operator/picket/test/labtest/trial"
)

// shared has no controller manager, so whatever happens to a pod is the operator's doing.
var shared *lab.Lab

func TestSafety(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "Safety")
}

var _ = BeforeSuite(func(ctx context.Context) {
	var err error
	shared, err = lab.Start(ctx, lab.Options{Kubelets: true})
	Expect(err).NotTo(HaveOccurred())
	DeferCleanup(shared.Stop)
})

// The trials mostly wait, so they are one set, and all run at once.
var _ = trial.SideBySide("Safety:", trial.Join(evidenceTrials, confirmationTrials, needlessCutTrials, powerOnTrials, retryTrials, apiServerTrials, checkTrials))
