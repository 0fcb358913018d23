//go:build !amd64 && !arm64

package fpmode

// Other processors stay in the host's mode.
const standard, flags Mode = 0, 0

func get() Mode { return standard }
func set(Mode)  {}
