package events

// Hold does nothing.
//
// Deprecated: events are written as they come.
func (*Sink) Hold() (release func()) { return func() {} }
