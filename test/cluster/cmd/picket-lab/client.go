package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"

	"github.com/picket-operator/picket/test/cluster"
)

// errorTrailer follows the output of a command that failed.
const errorTrailer = "Error"

// controlSocket is where the running lab takes commands, as HTTP requests.
func controlSocket() (string, error) {
	dir, err := cluster.Dir()
	return filepath.Join(dir, "control.sock"), err
}

func sendFailure(failure, victim string) error {
	_, failureErr := cluster.Choose(failure, cluster.Failures)
	_, victimErr := cluster.Choose(victim, cluster.Victims)
	if err := errors.Join(failureErr, victimErr); err != nil {
		return err
	}
	return send("fail/" + failure + "/" + victim)
}

// send has the running lab carry out a command, and prints its output as it comes.
func send(command string) error {
	socket, err := controlSocket()
	if err != nil {
		return err
	}
	client := http.Client{Transport: &http.Transport{DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "unix", socket)
	}}}
	response, err := client.Post("http://lab/"+command, "", nil)
	if err != nil {
		return fmt.Errorf("no lab answers; start one with `make lab`, as the same user: %w", errors.Unwrap(err))
	}
	defer response.Body.Close()
	if _, err := io.Copy(os.Stdout, response.Body); err != nil {
		return fmt.Errorf("the lab has stopped: %w", err)
	}
	if message := response.Trailer.Get(errorTrailer); message != "" {
		return errors.New(message)
	}
	return nil
}
