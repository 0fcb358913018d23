package jps_test

import (
	"fmt"
	"image"

	"github.com/gridnav/gridnav/jps"
)

func Example() {
	m, _ := jps.NewMap(8, 4, jps.EightWay)
	_ = m.Fill(image.Rect(4, 0, 5, 3), 0)

	var searcher jps.Searcher
	cells, result := searcher.AppendPath(nil, m, image.Pt(0, 0), image.Pt(7, 1), jps.Options{})
	fmt.Printf("%v %.2f %v\n", result.Status, result.Cost, cells)
	// Output: found 9.07 [(0,0) (3,3) (5,3) (7,1)]
}
