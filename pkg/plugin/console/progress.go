package console

import (
	"sync"
	"time"
)

// When progress is written where it cannot be overwritten, as in a log. A command that is quick writes none.
const (
	firstReminder = 2 * time.Second
	nextReminder  = 10 * time.Second
)

const eraseLine = "\r\x1b[K"

// progress is what a command is busy with.
type progress struct {
	sync.Mutex
	text     string
	reminder *time.Timer
}

// Progress says what the command is busy with, until it says something else. A terminal shows that in one line, which
// is replaced. Elsewhere it is written now and then.
func (c *Console) Progress(text string) {
	const width = 78 // A line that wraps cannot be overwritten.
	c.progress.Lock()
	defer c.progress.Unlock()
	if c.progress.text = Line(text); c.Err.terminal {
		c.Err.Printf(eraseLine+"%.*s", width, c.progress.text)
	} else if c.progress.reminder == nil {
		c.progress.reminder = time.AfterFunc(firstReminder, c.remind)
	}
}

func (c *Console) remind() {
	c.progress.Lock()
	defer c.progress.Unlock()
	if c.progress.reminder != nil { // It may have been ended while this waited for the lock.
		c.Err.Printf("progress: %s\n", c.progress.text)
		c.progress.reminder.Reset(nextReminder)
	}
}

// EndProgress erases the line of progress, and ends its reminders.
func (c *Console) EndProgress() {
	c.progress.Lock()
	defer c.progress.Unlock()
	if c.Err.terminal && c.progress.text != "" {
		c.Err.Printf(eraseLine)
	} else if c.progress.reminder != nil {
		c.progress.reminder.Stop()
	}
	c.progress.text, c.progress.reminder = "", nil
}
