package mapfile_test

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav"
	"github.com/gridnav/gridnav/nav/mapfile"
)

func TestPublicMovingAI(t *testing.T) {
	sets := map[string][]string{"movingai": testmaps.MovingAI, "movingai-old": {"brc000d"}}
	for folder, names := range sets {
		for _, name := range names {
			want, rows := testmaps.Scenario(t, folder, name)
			file := testmaps.Shared(t, folder, name+".map")
			m, err := mapfile.Read(mapfile.Disk, file, mapfile.Options{})
			if err != nil || m.Cols != want.Cols || !bytes.Equal(m.Costs, want.Costs) {
				t.Fatalf("%s differs: %v", name, err)
			}
			queries, err := mapfile.ReadScenario(mapfile.Disk, file+".scen")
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

var terrainCosts = options{Costs: costs{"H": 2, "F": 3, "G": 4, "C": 8, "E": 10, "*": 20}}

func TestPublicTerrain(t *testing.T) {
	m := read(t, mapfile.Disk, testmaps.Shared(t, "weighted", "Map1.map"), terrainCosts)
	if !bytes.Equal(m.Costs, testmaps.Weighted(t).Costs) {
		t.Error("the costs differ")
	}
}

func publicFiles(t *testing.T, folder string, suffixes ...string) (fsys fs.FS, names []string) {
	fsys = os.DirFS(testmaps.Shared(t, folder))
	err := fs.WalkDir(fsys, ".", func(name string, _ fs.DirEntry, err error) error {
		if slices.ContainsFunc(suffixes, func(s string) bool { return strings.HasSuffix(name, s) }) {
			names = append(names, name)
		}
		return err
	})
	if err != nil || len(names) == 0 {
		t.Fatalf("no files in %s: %v", folder, err)
	}
	return fsys, names
}

func TestPublicTiled(t *testing.T) {
	fsys, names := publicFiles(t, "tiled", ".tmx", "/map.json")
	twins := map[string]*mapfile.Map{}
	for _, name := range names {
		info, err := mapfile.Inspect(fsys, name)
		shapes := []string{"hexagonal", "staggered", "oblique"}
		if i := slices.IndexFunc(shapes, func(s string) bool { return strings.Contains(name, s) }); i >= 0 {
			expectError(t, err, nav.ErrInvalid, shapes[i]+" maps are not supported")
			continue
		}
		if err != nil {
			t.Fatal(err)
		}
		// A folder holds one map as TMX and as JSON, and these files one in each encoding.
		family := strings.TrimSuffix(name, path.Ext(name))
		if strings.Contains(name, "tiled_base64") && !strings.Contains(name, "infinite") || strings.Contains(name, "tiled_csv") {
			family = "encodings"
		}
		for _, layer := range info.Levels[0].Layers {
			m, key := read(t, fsys, name, layers(layer.Name)), family+layer.Name
			if twin := twins[key]; twin != nil && (m.Cols != twin.Cols || !bytes.Equal(m.Costs, twin.Costs)) {
				t.Errorf("%s: layer %q differs from its twin", name, layer.Name)
			}
			twins[key] = m
		}
		if info.Collisions {
			read(t, fsys, name, options{Collisions: true})
		}
	}
}

func TestPublicLDtk(t *testing.T) {
	fsys, names := publicFiles(t, "ldtk", ".ldtk", ".ldtkl")
	for _, name := range names {
		info, err := mapfile.Inspect(fsys, name)
		if err != nil {
			t.Fatal(err)
		}
		for _, level := range info.Levels {
			for _, layer := range level.Layers {
				m := read(t, fsys, name, options{Level: level.Name, Layers: []string{layer.Name}})
				if layer.Kind == "intgrid" && !bytes.Equal(m.Costs, plainIntGrid(t, fsys, name, path.Base(level.Name), layer.Name)) {
					t.Errorf("%s: %s of %s differs", name, layer.Name, level.Name)
				}
			}
		}
	}
}

// plainIntGrid finds a layer's walls by decoding everything.
func plainIntGrid(t *testing.T, fsys fs.FS, name, level, layer string) (cells []uint8) {
	type node struct {
		Identifier, ExternalRelPath    string
		Name                           string `json:"__identifier"`
		Worlds, Levels, LayerInstances []node
		IntGridCsv                     []int
	}
	var root node
	if data, err := fs.ReadFile(fsys, name); err != nil || json.Unmarshal(data, &root) != nil {
		t.Fatalf("cannot decode %s", name)
	}
	levels := append(root.Levels, root)
	for _, world := range root.Worlds {
		levels = append(levels, world.Levels...)
	}
	found := levels[slices.IndexFunc(levels, func(n node) bool { return n.Identifier == level })]
	if found.ExternalRelPath != "" {
		return plainIntGrid(t, fsys, path.Join(path.Dir(name), found.ExternalRelPath), level, layer)
	}
	for _, value := range found.LayerInstances[slices.IndexFunc(found.LayerInstances, func(n node) bool { return n.Name == layer })].IntGridCsv {
		cells = append(cells, uint8(1-min(value, 1)))
	}
	return cells
}
