// Package fpmode gives Go the floating-point mode that it assumes, on a thread that
// belongs to a C host. A game may unmask traps, which would kill it, or change the
// rounding or flush tiny numbers to zero, which would change paths.
package fpmode

// A Mode is the contents of a thread's floating-point control register.
type Mode uint32

// Enter sets the standard mode, and returns the one that the thread had.
func Enter() Mode {
	host := get()
	if host&^flags != standard {
		set(standard)
	}
	return host
}

// Restore undoes Enter.
func (host Mode) Restore() {
	if host&^flags != standard {
		set(host)
	}
}
