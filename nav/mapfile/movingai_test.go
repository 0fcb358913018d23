package mapfile_test

import (
	"bytes"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav/mapfile"
)

func TestPublicMovingAI(t *testing.T) {
	sets := map[string][]string{"movingai": testmaps.MovingAI, "movingai-old": {"brc000d"}}
	for folder, names := range sets {
		for _, name := range names {
			want, rows := testmaps.Scenario(t, folder, name)
			path := testmaps.Shared(t, folder, name+".map")
			m, err := mapfile.Read(mapfile.Disk, path, mapfile.Options{})
			if err != nil || m.Cols != want.Cols || !bytes.Equal(m.Costs, want.Costs) {
				t.Fatalf("%s differs: %v", name, err)
			}
			queries, err := mapfile.ReadScenario(mapfile.Disk, path+".scen")
			if err != nil || len(queries) != len(rows) {
				t.Fatalf("%s: %d rows, want %d: %v", name, len(queries), len(rows), err)
			}
			for i, q := range queries {
				if q.From != rows[i].From || q.To != rows[i].To || max(q.Length, 0) != max(rows[i].Length, 0) {
					t.Fatalf("%s: got %v, want %v", name, q, rows[i])
				}
			}
		}
	}
}
