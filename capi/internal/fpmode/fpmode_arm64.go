package fpmode

// The register is FPCR.
const standard, flags Mode = 0, 0

func get() Mode
func set(mode Mode)
