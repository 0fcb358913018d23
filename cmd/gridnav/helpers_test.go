package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
)

// gridnav runs the command, which must end with a code, and returns what it wrote.
func gridnav(t *testing.T, want exitCode, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	if got := run(args, &out, &errs); got != want {
		t.Fatalf("%q: %v, want %v\n%s%s", args, got, want, &out, &errs)
	}
	return out.String(), errs.String()
}

// decoded runs the command with --json.
func decoded[T any](t *testing.T, want exitCode, args ...string) (report T) {
	t.Helper()
	stdout, _ := gridnav(t, want, append(args, "--json")...)
	if err := json.Unmarshal([]byte(stdout), &report); err != nil {
		t.Fatalf("%q: %v in %s", args, err, stdout)
	}
	return report
}

// inFolder moves the test to a new folder that holds some files, by name and text.
func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		must(t, os.MkdirAll(filepath.Dir(name), 0o755))
		must(t, os.WriteFile(name, []byte(text), 0o644))
	}
}

var must = testmaps.Must

func wantText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

// yard is a map on which 0,0 to 2,0 costs 6, and the last column is walled off.
const yard = "type octile\nheight 3\nwidth 5\nmap\n.@.@.\n.@.@.\n...@.\n"

// tiledYard is the same in tiles of 16x8, moved by 32,8.
const tiledYard = `<map orientation="orthogonal" width="5" height="3" tilewidth="16" tileheight="8">
<layer name="Walls, outer" width="5" height="3" offsetx="32" offsety="8">
<data encoding="csv">0,1,0,1,0,0,1,0,1,0,0,0,0,1,0</data></layer></map>`
