#!/bin/sh
# Builds the C library and the command. See docs/building.md.
set -eu

usage() {
	cat <<EOF
usage: build.sh                 build into build/{bin,lib,include}
       build.sh install PREFIX  build into PREFIX/{bin,lib,include}
       build.sh package [DIR]   write an archive of the same to DIR, or to build

GOOS and GOARCH choose another target, which is built into build/GOOS-GOARCH.
CC chooses the C compiler. GOFLAGS reaches go build, as in GOFLAGS=-asan.
EOF
}

fail() {
	echo "build.sh: $*" >&2
	exit 1
}

# need PROGRAM ADVICE
need() {
	command -v "$1" >/dev/null || fail "$1 was not found: $2"
}

# Sets os, arch, CC, and out, which is the target's own folder in the checkout.
choose_target() {
	need go "install Go 1.25 or later and put it on PATH"
	os=$(go env GOOS)
	arch=$(go env GOARCH)
	case $os in
	linux | windows | darwin) ;;
	*) fail "GOOS is $os, but the C library is for linux, windows and darwin" ;;
	esac
	out=$root/build
	compiler=$(go env CC)
	if [ "$os/$arch" != "$(go env GOHOSTOS)/$(go env GOHOSTARCH)" ]; then
		out=$out/$os-$arch
		case $os/$arch in
		linux/amd64) compiler=x86_64-linux-gnu-gcc ;;
		linux/arm64) compiler=aarch64-linux-gnu-gcc ;;
		windows/amd64) compiler=x86_64-w64-mingw32-gcc ;;
		esac
	fi
	export CC="${CC:-$compiler}"
	need "${CC%% *}" "install a C compiler for $os/$arch, or name one in CC"
}

# library MODE FILE [LINKER_FLAGS]
library() {
	CGO_ENABLED=1 go -C "$root" build -trimpath -buildmode="$1" \
		-ldflags="-extldflags \"${3-}\"" -o "$stage/$2" ./capi
	rm -f "$stage/${2%.*}.h" # cgo's header; ours is hand-written
}

# Each shared_OS builds the shared library so that it exports gn_* alone. It sets
# shared to that file, and static_flags to what a user of the static archive links with.

shared_linux() {
	shared=lib/libgridnav.so
	static_flags="-pthread -Wl,--wrap=pthread_getattr_np -Wl,-z,nodelete"
	cp "$root/capi/gridnav.map" "$work" # the checkout's path may hold quotes or commas
	library c-shared $shared "-Wl,-soname,libgridnav.so '-Wl,--version-script=$work/gridnav.map'"
}

shared_darwin() {
	shared=lib/libgridnav.dylib
	static_flags="-Wl,-framework,CoreFoundation -lresolv"
	library c-shared $shared "-Wl,-install_name,@rpath/libgridnav.dylib -Wl,-exported_symbol,_gn_*"
}

shared_windows() {
	shared=bin/gridnav.dll
	static_flags=
	exports=$stage/lib/gridnav.def
	printf 'LIBRARY gridnav.dll\nEXPORTS\n' >"$exports"
	sed -n 's/^[a-z].*[ *]\(gn_[a-z_]*\)(.*/\1/p' "$header" >>"$exports"
	# Without -static the DLL would need MinGW's own DLLs beside it.
	library c-shared $shared "-static '$exports' '-Wl,--out-implib,$stage/lib/libgridnav.dll.a'"
}

# fill_in FOLDER TEMPLATE...
fill_in() {
	folder=$stage/$1
	shift
	mkdir -p "$folder"
	for template; do
		sed -e "s|@version@|$version|" -e "s|@shared@|$shared|" -e "s|@static_flags@|$static_flags|" \
			"$root/packaging/$template.in" >"$folder/$template"
	done
}

# Builds into a temporary folder, stage, so that a failed build changes nothing.
build() {
	choose_target
	version=$(sed -n 's/^#define GN_VERSION_[A-Z]* //p' "$header" | paste -s -d . -)
	name=gridnav-$version-$os-$arch
	work=$(mktemp -d)
	trap 'rm -rf "$work"' EXIT
	trap 'exit 1' HUP INT TERM
	stage=$work/$name
	mkdir -p "$stage/bin" "$stage/lib" "$stage/include" "$stage/share/doc/gridnav"

	"shared_$os"
	library c-archive lib/libgridnav.a
	go -C "$root" build -trimpath -o "$stage/bin/" ./cmd/gridnav
	cp "$header" "$root/include/gridnav.hpp" "$stage/include"
	cp "$root/LICENSE" "$stage/share/doc/gridnav"
	fill_in lib/pkgconfig gridnav.pc gridnav-static.pc
	fill_in lib/cmake/gridnav gridnavConfig.cmake gridnavConfigVersion.cmake
}

# install_to PREFIX
install_to() {
	(cd "$stage" && find . -type f) | while read -r file; do
		mkdir -p -- "$1/${file%/*}"
		rm -f -- "$1/$file" # writing over a loaded library would crash its host
		cp -- "$stage/$file" "$1/$file"
	done
	echo "$1"
}

# package_to DIR
package_to() {
	tar -czf "$work/archive" -C "$work" "$name"
	mkdir -p -- "$1"
	mv -- "$work/archive" "$1/$name.tar.gz"
	echo "$1/$name.tar.gz"
}

root=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
header=$root/include/gridnav.h

case $#:${1-}:${2-} in
0::)
	build
	install_to "$out"
	;;
2:install:?*)
	build
	install_to "$2"
	;;
1:package: | 2:package:?*)
	build
	package_to "${2-$root/build}"
	;;
1:-h: | 1:--help:)
	usage
	;;
*)
	usage >&2
	exit 2
	;;
esac
