package packaging

import (
	"debug/elf"
	"fmt"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// What examples/cpp/minimal.cpp prints. Its cheapest path has 10 diagonal and 3 straight steps.
const minimalPath = "found, cost 17.14\n1.5 1.5\n8.0 6.0\n9.0 6.0\n14.5 1.5\n"

func TestUsers(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the steps are for Linux")
	}
	u := user{t, t.TempDir()}
	u.needs("git --version")
	u.publish()
	u.follows("Clone")

	u.run("command", func(u user) { u.wantText(u.follows("Install the command"), "found: ") })
	u.run("Go", func(u user) { u.wantText(u.follows("Use it from Go"), "found [{1.5 1.5}") })
	u.run("build.sh", testScript)

	// The package must not lean on what the clone built, or on where it was first unpacked.
	u.follows("Unpack a package")
	u.sh("rm -r gridnav/build && mkdir moved && mv gridnav sdk moved")
	u.home = filepath.Join(u.home, "moved")
	u.run("pkg-config", testPkgConfig)
	u.run("CMake", testCMake)
	u.run("gridnav.hpp", testCppHeader)
	u.run("SDL2", testEngine)
}

func testScript(u user) {
	u.sh(`cp -R gridnav "odd, name" && "./odd, name/build.sh" && "./odd, name/build.sh" install "a prefix"`)
	for _, folder := range []string{"odd, name/build", "a prefix"} {
		u.wantText(u.sh(fmt.Sprintf("cd %q && ls include/gridnav.h lib/libgridnav.a && bin/gridnav path", folder)), "found: ")
	}

	library := u.openELF("a prefix/lib/libgridnav.so")
	if soname, _ := library.DynString(elf.DT_SONAME); !slices.Equal(soname, []string{"libgridnav.so"}) {
		u.Errorf("the SONAME is %v", soname)
	}

	for script, want := range map[string]string{
		`mkdir bare && ln -s "$(command -v dirname)" bare && PATH=$PWD/bare gridnav/build.sh`: "go was not found",

		"CC=no-such-cc gridnav/build.sh install broken": "no-such-cc was not found",
		"GOOS=plan9 gridnav/build.sh install broken":    "GOOS is plan9",
		"GOFLAGS=-tpyo gridnav/build.sh install broken": "tpyo",
		"gridnav/build.sh install":                      "usage",
		"gridnav/build.sh install ''":                   "usage",
		"gridnav/build.sh instal broken":                "usage",
	} {
		out, err := u.try(script)
		if err == nil {
			u.Errorf("%s succeeded", script)
		}
		u.wantText(out, want)
	}
	u.sh("test ! -e broken")
}

func testPkgConfig(u user) {
	u.needs("pkg-config --version")
	if out := u.follows("Link with pkg-config"); strings.Count(out, "found, cost") != 2 {
		u.Errorf("want two paths:\n%s", out)
	}
	u.wantLinkage("shared", true)
	u.wantLinkage("static", false)
}

func testCMake(u user) {
	u.needs("cmake --version && c++ --version")
	const heading = "Link with CMake"
	project := u.block(heading, "cmake")
	for _, target := range []string{"gridnav::gridnav", "gridnav::static"} {
		u.write("app/CMakeLists.txt", strings.Replace(project, "gridnav::gridnav", target, 1))
		u.wantText(u.follows(heading), minimalPath)
		u.wantLinkage("app/build/app", target == "gridnav::gridnav")
	}

	u.write("app/CMakeLists.txt", strings.Replace(project, "gridnav 0.1", "gridnav 0.999", 1))
	out, _ := u.try(u.block(heading, "sh"))
	u.wantText(out, "considered but not accepted")
}

func testCppHeader(u user) {
	u.needs("c++ --version")
	u.sh(`c++ -std=c++17 -fno-exceptions -fno-rtti -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion \
		-Wold-style-cast -Werror gridnav/packaging/testdata/hpp_test.cpp -Isdk/include -Lsdk/lib -lgridnav -o hpp_test
		LD_LIBRARY_PATH=sdk/lib ./hpp_test`)

	u.wantText(u.sh(`c++ -std=c++17 -Wall -Wextra -Werror gridnav/examples/cpp/crowd.cpp -Isdk/include -Lsdk/lib -lgridnav -o crowd
		LD_LIBRARY_PATH=sdk/lib ./crowd`), "unit 1: arrived\nunit 0: arrived\n")

	// An inline method is compiled only if it is used, so this shows that each
	// function is both wrapped and tested.
	imported, err := u.openELF("hpp_test").DynamicSymbols()
	u.check(err)
	for _, match := range regexp.MustCompile(`\b(gn_\w+)\(`).FindAllStringSubmatch(u.source("include/gridnav.h"), -1) {
		if name := match[1]; !slices.ContainsFunc(imported, func(s elf.Symbol) bool { return s.Name == name }) {
			u.Errorf("hpp_test.cpp does not reach %s through gridnav.hpp", name)
		}
	}
}

func testEngine(u user) {
	u.needs("cmake --version && c++ --version && sdl2-config --version")
	u.follows("Run the SDL2 example")
	out := u.sh("SDL_VIDEODRIVER=dummy engine/engine 120")
	if !regexp.MustCompile(`120 steps, [1-9]\d* paths`).MatchString(out) {
		u.Errorf("the job threads delivered no path: %s", out)
	}
}

func (u user) openELF(name string) *elf.File {
	file, err := elf.Open(filepath.Join(u.home, name))
	u.check(err)
	u.Cleanup(func() { u.check(file.Close()) })
	return file
}

// wantLinkage checks whether a program loads the shared library, and does so by name alone.
func (u user) wantLinkage(program string, shared bool) {
	u.Helper()
	libraries, err := u.openELF(program).ImportedLibraries()
	u.check(err)
	if slices.Contains(libraries, "libgridnav.so") != shared {
		u.Errorf("%s loads %v", program, libraries)
	}
}
