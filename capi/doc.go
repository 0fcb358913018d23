// Command capi is the C library that include/gridnav.h declares. It checks
// arguments, takes locks, translates and calls nav, and knows nothing of navigation.
//
// # Building
//
// build.sh builds it with -buildmode=c-shared or c-archive. The #cgo lines hold
// every link flag that the go command allows there. An ELF shared library also
// needs these, through -ldflags=-extldflags:
//
//	-Wl,--version-script=capi/gridnav.map   so that only gn_* is exported
//	-Wl,-soname,libgridnav.so
//
// The #cgo flags do not travel with an archive. On Linux, whoever links one passes:
//
//	-pthread
//	-Wl,--wrap=pthread_getattr_np   optional; without it calls from fibers are slow
//	-Wl,-z,nodelete                 if the result is a plugin that may be unloaded
//
// Ship include/gridnav.h, not the header that the go command writes. The link
// watched.h is there only so that the build cache notices a change to it.
//
// # Testing
//
// Each ctest/*.c is a C99 program that needs only the header, the library, the
// headers beside it, -pthread (not on Windows) and -lm. It takes no arguments and
// exits with 0 if it passes. Those in ctest/linux need glibc; reload.c there is
// not linked to the library but takes its path. Those in ctest/bench measure, and
// BenchmarkCorners sets each feature's time in C beside that in Go and as a command.
package main

func main() {}
