// Package testmaps gives tests and benchmarks their maps: drawn in ASCII,
// generated from a seed, or read from the public benchmark sets.
package testmaps

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// Must ends a test on an error.
func Must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// Shared returns a path inside the folder of public data, which is
// $GRIDNAV_DATA or else shared/data beside the checkout. It skips the test if
// the path does not exist.
func Shared(tb testing.TB, elem ...string) string {
	tb.Helper()
	dir := os.Getenv("GRIDNAV_DATA")
	if dir == "" {
		_, here, _, _ := runtime.Caller(0)
		dir = filepath.Join(filepath.Dir(here), "..", "..", "..", "shared", "data")
	}
	path := filepath.Join(dir, filepath.Join(elem...))
	if _, err := os.Stat(path); err != nil {
		tb.Skipf("the public benchmark data is not part of the project; set GRIDNAV_DATA to use it: %v", err)
	}
	return path
}
