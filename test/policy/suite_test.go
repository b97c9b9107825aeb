// Package policy_test shows what a FencingPolicy holds, with the shipped manager and roles and a real API server.
package policy_test

import (
	"context"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/picket-operator/picket/test/checker/labcheck"
	"github.com/picket-operator/picket/test/lab"
	"github.com/picket-operator/picket/test/labtest/trial"
)

// shared has no controller manager, so whatever happens to a pod or a taint is the operator's doing.
var shared *lab.Lab

func TestPolicy(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "Policy")
}

var _ = BeforeSuite(func(ctx context.Context) {
	var err error
	shared, err = lab.Start(ctx, lab.Options{})
	Expect(err).NotTo(HaveOccurred())
	DeferCleanup(shared.Stop)
})

// The checker can judge limits and the quorum only with every node's history before it.
var _ = AfterSuite(func(ctx context.Context) { trial.FailOn(labcheck.Check(ctx, shared)) })

var _ = trial.SideBySide("A policy:", trial.Join(modeTrials, limitTrials))
