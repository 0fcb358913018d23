package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// The go command takes no cgo in tests, so they build the library and run C programs.

// A library is the prefix that build.sh installed to.
type library string

func install(tb testing.TB, goFlags string) library {
	tb.Helper()
	if runtime.GOOS != "linux" {
		tb.Skip("the C tests are driven from Linux; .ci/run cross-builds them for other systems")
	}
	watchSources(tb)
	prefix := tb.TempDir()
	build := exec.Command("../build.sh", "install", prefix)
	build.Env = append(os.Environ(), "GOFLAGS="+os.Getenv("GOFLAGS")+" "+goFlags)
	if out, err := build.CombinedOutput(); err != nil {
		tb.Fatalf("build.sh: %v\n%s", err, out)
	}
	return library(prefix)
}

// watchSources lists the folders that only the C compiler reads, which makes the test
// cache notice a change there.
func watchSources(tb testing.TB) {
	for _, folder := range []string{"..", "../examples/c", "ctest", "ctest/bench", "ctest/linux", "testdata"} {
		if _, err := os.ReadDir(folder); err != nil {
			tb.Fatal(err)
		}
	}
}

func (l library) file() string { return filepath.Join(string(l), "lib", "libgridnav.so") }

func compiler(args ...string) *exec.Cmd {
	cc := strings.Fields(os.Getenv("CC"))
	if len(cc) == 0 {
		cc = []string{"cc"}
	}
	return exec.Command(cc[0], append(cc[1:], args...)...)
}

// needCompiler skips a test if an empty program does not build and run with some flags.
func needCompiler(t *testing.T, flags ...string) {
	t.Helper()
	program := filepath.Join(t.TempDir(), "empty")
	build := compiler(append(flags, "-x", "c", "-", "-o", program)...)
	build.Stdin = strings.NewReader("int main(void) { return 0; }")
	for _, step := range []*exec.Cmd{build, exec.Command(program)} {
		if out, err := step.CombinedOutput(); err != nil {
			t.Skipf("%v does not work here: %v\n%s", flags, err, out)
		}
	}
}

// static is the flag with which compile links the archive.
const static = "-no-pie"

// compile builds a C program, and returns the command that runs it.
func (l library) compile(tb testing.TB, source string, flags ...string) []string {
	tb.Helper()
	command := []string{filepath.Join(tb.TempDir(), "program")}
	args := append([]string{
		"-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror", "-g", "-pthread",
		"-I" + filepath.Join(string(l), "include"), source, "-o", command[0], "-lm",
	}, flags...)
	switch {
	case filepath.Base(source) == "reload.c":
		args, command = append(args, "-ldl"), append(command, l.file())
	case slices.Contains(flags, static):
		args = append(args, filepath.Join(string(l), "lib", "libgridnav.a"))
	default:
		args = append(args, l.file(), "-Wl,-rpath,"+filepath.Dir(l.file()))
	}
	if out, err := compiler(args...).CombinedOutput(); err != nil {
		tb.Fatalf("compiling %s: %v\n%s", source, err, out)
	}
	return command
}

// run returns what a program prints, and fails unless it succeeds.
func run(tb testing.TB, input io.Reader, command ...string) string {
	tb.Helper()
	var complaints strings.Builder
	program := exec.CommandContext(tb.Context(), command[0], command[1:]...)
	program.Stdin, program.Stderr = input, &complaints
	out, err := program.Output()
	if err != nil {
		tb.Fatalf("%v\n%s%s", err, out, &complaints)
	}
	return string(out)
}
