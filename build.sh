#!/bin/sh
# Builds the C library and the command. See docs/building.md.
set -eu

usage() {
	cat <<EOF
usage: build.sh                 build into build/{bin,lib,include}
       build.sh install PREFIX  build into PREFIX/{bin,lib,include}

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

# Sets os, arch, CC and out, the target's own folder in the checkout.
choose_target() {
	need go "install Go 1.25 or later and put it on PATH"
	os=$(go env GOOS)
	arch=$(go env GOARCH)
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

build_linux() {
	# The Go runtime's own symbols could clash with the host's.
	echo '{ global: gn_*; local: *; };' >"$work/exports"
	library c-shared lib/libgridnav.so "-Wl,-soname,libgridnav.so '-Wl,--version-script=$work/exports'"
	library c-archive lib/libgridnav.a
}

build_windows() {
	library c-shared bin/gridnav.dll
	library c-archive lib/libgridnav.a
}

# Builds into a temporary folder, so that a failed build changes nothing.
build() {
	work=$(mktemp -d)
	trap 'rm -rf "$work"' EXIT
	stage=$work/stage
	mkdir -p "$stage/bin" "$stage/lib" "$stage/include"
	"build_$os"
	[ ! -f "$root/cmd/gridnav/main.go" ] || CGO_ENABLED=0 go -C "$root" build -trimpath -o "$stage/bin/" ./cmd/gridnav
	cp "$root"/include/gridnav.h* "$stage/include"
}

# install_to PREFIX
install_to() {
	(cd "$stage" && find . -type f) | while read -r file; do
		mkdir -p "$1/${file%/*}"
		rm -f "$1/$file" # writing over a loaded library would crash its host
		cp "$stage/$file" "$1/$file"
	done
	echo "$1"
}

root=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
case $#:${1-} in
0:) choose_target; build; install_to "$out" ;;
2:install) choose_target; build; install_to "$2" ;;
1:-h | 1:--help) usage ;;
*) usage >&2; exit 2 ;;
esac
