// Package enum names the values of small enumerations.
package enum

import "strconv"

// Name returns the name at a value's index, or says that there is none.
func Name[T ~uint8](value T, names ...string) string {
	if int(value) < len(names) {
		return names[value]
	}
	return "unknown(" + strconv.Itoa(int(value)) + ")"
}
