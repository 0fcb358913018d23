// Package backlog holds a crowd's events until they are read, and drops the oldest
// if they never are.
package backlog

// Backlog is ready to use when zero.
type Backlog[Event any] struct {
	events []Event
	gone   int // those at the front, which were taken or dropped
}

// Add puts an event at the back. It keeps 4,096, and eight more for each agent.
func (b *Backlog[Event]) Add(event Event, agents int) {
	if b.gone > len(b.events)/4 {
		b.events, b.gone = append(b.events[:0], b.events[b.gone:]...), 0
	}
	b.events = append(b.events, event)
	b.gone = max(b.gone, len(b.events)-(4096+8*agents))
}

// Take removes up to most events, oldest first. The slice is good until the next Add.
func (b *Backlog[Event]) Take(most int) []Event {
	taken := b.events[b.gone:]
	taken = taken[:min(most, len(taken))]
	b.gone += len(taken)
	return taken
}
