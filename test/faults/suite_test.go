// Package faults_test runs the shipped manager, real agents and a real API server while things go wrong around them.
package faults_test

import (
	"context"
	"flag"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/picket-operator/picket/test/lab"
)

var sweep = flag.Bool("sweep", false, "crash in every scenario and at events too, and try more seeds")

// shared has no controller manager, so whatever happens to a pod is the operator's doing.
var shared *lab.Lab

func TestFaults(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "Faults")
}

var _ = BeforeSuite(func(ctx context.Context) {
	var err error
	shared, err = lab.Start(ctx, lab.Options{})
	Expect(err).NotTo(HaveOccurred())
	DeferCleanup(shared.Stop)
})
