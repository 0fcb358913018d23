package mapfile_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav/mapfile"
)

func BenchmarkTerrainSample(b *testing.B) {
	name := testmaps.Shared(b, "weighted", "Map1.map")
	b.ReportAllocs()
	for b.Loop() {
		read(b, mapfile.Disk, name, terrainCosts)
	}
}

// BenchmarkGrowth reads noise in each format at sizes 16 times apart. Reading is
// linear if the time per cell holds.
func BenchmarkGrowth(b *testing.B) {
	for _, side := range []int{128, 512, 2048} {
		random := rand.New(rand.NewPCG(1, 2))
		picture, gids := image.NewGray(image.Rect(0, 0, side, side)), make([]byte, 4*side*side)
		var drawing, table strings.Builder
		for i := range side * side {
			bit := random.IntN(2)
			picture.Pix[i], gids[4*i] = uint8(255*bit), uint8(bit)
			drawing.WriteByte(".@"[bit])
			table.WriteString([]string{"0,", "1,"}[bit])
			if (i+1)%side == 0 {
				drawing.WriteByte('\n')
				table.WriteByte('\n')
			}
		}
		numbers := strings.TrimSuffix(table.String(), ",\n")
		shapes := strings.Replace(tallTileset, "<tileset", `<tileset firstgid="1"`, 1)
		for _, c := range []struct {
			name, text string
			opt        options
		}{
			{"a.map", fmt.Sprintf("type octile\nheight %d\nwidth %d\nmap\n%s", side, side, &drawing), options{}},
			{"a.txt", drawing.String(), options{}},
			{"a.csv", numbers, options{}},
			{"a.png", encodePNG(picture), options{}},
			{"csv.tmx", tmx(side, side, csvLayer(`name="w"`, numbers)), layers("w")},
			{"zstd.tmx", tmx(side, side, packedLayer("zstd", pack("zstd", gids))), layers("w")},
			{"shapes.tmx", tmx(side, side, shapes+packedLayer("zlib", pack("zlib", gids))), options{Collisions: true}},
			{"a.tmj", tmj(side, side, `{"type":"tilelayer","name":"w","data":[`+numbers+`]}`), layers("w")},
			{"a.ldtk", ldtk(side, side, numbers), layers("w")},
		} {
			b.Run(fmt.Sprintf("%s/%d", c.name, side), func(b *testing.B) {
				fsys := files(c.name, c.text)
				for b.Loop() {
					read(b, fsys, c.name, c.opt)
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N*side*side), "ns/cell")
			})
		}
	}
}
