package mapfile_test

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/gridnav/gridnav/nav"
	"github.com/gridnav/gridnav/nav/mapfile"
)

// claimingPNG returns a picture of one pixel whose header claims a size.
func claimingPNG(picture image.Image, side uint32) string {
	data := []byte(encodePNG(picture))
	binary.BigEndian.PutUint32(data[16:], side)
	binary.BigEndian.PutUint32(data[20:], side)
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	return string(data)
}

func TestHostileFiles(t *testing.T) {
	dot, bomb, many := image.Rect(0, 0, 1, 1), make([]byte, 8<<20), strings.Repeat
	chunks := func(x int) string {
		chunk := `<chunk x="%d" y="0" width="1" height="1">1</chunk>`
		return infinite(tmx(1, 1, `<layer name="w"><data encoding="csv">`+fmt.Sprintf(chunk+chunk, 0, x)+`</data></layer>`))
	}
	for _, c := range []struct {
		name, text string
		kind       error
		words      string
	}{
		{"a.map", "type octile\nheight 2000000000\nwidth 2000000000\nmap\n", nav.ErrTooLarge, "line 4"},
		{"a.map", "type octile\nheight 8192\nwidth 8192\nmap\n", nav.ErrInvalid, "after 0 rows"},
		{"a.txt", many("#", 1<<14) + many("\n #", 1<<14), nav.ErrTooLarge, "past the limit"},
		{"a.csv", many("1\n", 1<<15), nav.ErrTooLarge, "past the limit"},
		{"a.csv", many("\"\n\",", 1<<19), nav.ErrTooLarge, "a line of more"},
		{"a.png", claimingPNG(image.NewGray(dot), 100000), nav.ErrTooLarge, "past the limit"},
		{"a.png", claimingPNG(image.NewGray16(dot), 8192), nav.ErrTooLarge, "16 bits"},
		{"a.png", claimingPNG(image.NewGray(dot), 4096), nav.ErrInvalid, "cut short"},
		{"a.tmx", tmx(1<<30, 1<<30, csvLayer(`name="w"`, "1")), nav.ErrTooLarge, "past the limit"},
		{"a.tmx", tmx(8192, 8192, many(csvLayer(`name="w"`, "1"), 5)), nav.ErrTooLarge, "cells in all"},
		{"a.tmx", tmx(2, 2, packedLayer("zlib", pack("zlib", bomb))), nav.ErrInvalid, "more cells"},
		{"a.tmx", tmx(2, 2, packedLayer("gzip", pack("gzip", bomb))), nav.ErrInvalid, "more cells"},
		{"a.tmx", tmx(2, 2, packedLayer("zstd", pack("zstd", bomb))), nav.ErrInvalid, "more cells"},
		{"a.tmx", tmx(2, 2, packedLayer("zstd", pack("", []byte("\x28\xb5\x2f\xfd\x00\xa8\x01\x00\x00")))), nav.ErrInvalid, "cannot unpack"},
		{"a.tmx", chunks(1000000), nav.ErrTooLarge, "chunks reach from"},
		{"a.tmx", chunks(1<<31 - 1), nav.ErrTooLarge, "as far off"},
		{"a.tmx", tmx(1, 1, many("<group>", 1000)), nav.ErrTooLarge, "deep"},
		{"a.tmx", tmx(1, 1, many("<objectgroup/>", 5000)), nav.ErrTooLarge, "4096 layers"},
		{"a.tmx", tmx(1, 1, "<a"+many(` b=""`, 1<<17)+"/>"), nav.ErrTooLarge, "attributes"},
		{"a.tmx", tmx(1, 4096, `<objectgroup name="w"><object><polygon points="`+many("0,0 1,40000 ", 5000)+`"/></object></objectgroup>`), nav.ErrTooLarge, "too many times"},
		{"a.json", tmj(1, 1, many("0,", 1<<20)+"0"), nav.ErrTooLarge, "items"},
		{"a.json", tmj(1, 1, many(`{"layers":[`, 1000)), nav.ErrTooLarge, "deep"},
		{"a.ldtk", ldtk(1<<30, 1<<30, "1"), nav.ErrTooLarge, "past the limit"},
	} {
		var opt options
		if !strings.Contains(".map.txt.csv.png", filepath.Ext(c.name)) {
			opt = layers("w")
		}
		fsys := files(c.name, c.text)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		refuse(t, fsys, c.name, opt, c.kind, c.words)
		runtime.ReadMemStats(&after)
		if used := (after.TotalAlloc - before.TotalAlloc) >> 20; used > 64 {
			t.Errorf("%s (%s) took %d MiB", c.name, c.words, used)
		}
	}
}

func TestHugeFileIsNotRead(t *testing.T) {
	name := filepath.Join(t.TempDir(), "a.tmx")
	if err := os.WriteFile(name, nil, 0o600); err != nil || os.Truncate(name, 65<<20) != nil {
		t.Fatalf("cannot make the file: %v", err)
	}
	refuse(t, mapfile.Disk, name, options{}, nav.ErrTooLarge, "64 MiB")
}

func TestEveryTruncationIsRefused(t *testing.T) {
	check := func(name, text string, opt options) {
		for end := range len(text) {
			refuse(t, files(name, text[:end]), name, opt, nav.ErrInvalid, name)
		}
	}
	for _, text := range encodings() {
		check("a.tmx", text, layers("w"))
	}
	check("a.ldtk", ldtk(2, 1, "0,1"), layers("w"))
	check("a.map", strings.TrimSpace(smallMap), options{})
	check("a.png", encodePNG(image.NewGray(image.Rect(0, 0, 3, 3))), options{})
}
