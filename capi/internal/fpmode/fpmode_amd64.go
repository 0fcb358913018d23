package fpmode

// The register is MXCSR. Its low bits record what has happened, and control nothing.
const standard, flags Mode = 0x1f80, 0x3f

func get() Mode
func set(mode Mode)
