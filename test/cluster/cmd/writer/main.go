// Command writer is the lab's database. It appends to the journal on its volume ten times a second, and takes no lock.
package main

import (
	"context"
	"crypto/rand"
	"flag"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/picket-operator/picket/test/cluster/journal"
)

const interval = 100 * time.Millisecond

func main() {
	node := flag.String("node", "", "The node that this runs on")
	volume := flag.String("volume", "", "Where the volume is mounted")
	flag.Parse()
	if err := run(*node, *volume); err != nil {
		log.Fatal(err)
	}
}

func run(node, volume string) error {
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()
	file, err := os.OpenFile(filepath.Join(volume, journal.FileName), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	writer := rand.Text()[:8]
	for ticks := time.Tick(interval); ctx.Err() == nil; <-ticks {
		if _, err := file.WriteString(journal.Write{Time: time.Now(), Node: node, Writer: writer}.Line()); err != nil {
			return err
		}
	}
	return file.Close()
}
