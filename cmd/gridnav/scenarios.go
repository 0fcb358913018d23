package main

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridnav/gridnav/nav/mapfile"
)

// A scenario is a file of queries, and the map that they are for.
type scenario struct {
	file, level string
	queries     []mapfile.Query
}

// scenarios reads all that the arguments stand for before anything is timed, so
// that a mistake in the last one shows at once.
func (c *benchCommand) scenarios() (all []scenario, err error) {
	if c.Scenario != "" && (len(c.Files) > 1 || isScenario(c.Files[0]) || isFolder(c.Files[0])) {
		return nil, errors.New("--scenario goes with exactly one map")
	}
	var folders []string // where a map may be that is not beside its scenario
	for _, name := range c.Files {
		found, err := c.scenariosOf(name)
		if err != nil {
			return nil, err
		}
		for _, s := range found {
			// "maps/*" names each pair twice.
			if !slices.ContainsFunc(all, func(seen scenario) bool { return seen.file == s.file }) {
				all = append(all, s)
				folders = append(folders, filepath.Dir(s.file))
			}
		}
	}
	if folders = slices.Compact(folders); c.Maps != "" {
		folders = []string{c.Maps}
	}
	for i := range all {
		if err := all[i].read(folders); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// scenariosOf takes a map, a scenario file or a folder of them.
func (c *benchCommand) scenariosOf(name string) (found []scenario, err error) {
	if _, err := os.Stat(name); err != nil {
		return nil, err
	}
	switch name = filepath.Clean(name); {
	case isFolder(name):
		entries, err := os.ReadDir(name)
		for _, entry := range entries {
			if isScenario(entry.Name()) {
				found = append(found, scenario{file: filepath.Join(name, entry.Name())})
			}
		}
		if err == nil && found == nil {
			err = fmt.Errorf("%s holds no .scen files", name)
		}
		return found, err
	case isScenario(name):
		return []scenario{{file: name}}, nil
	case c.Scenario != "":
		return []scenario{{file: c.Scenario, level: name}}, nil
	}
	file := firstFile(name+".scen", name+".SCEN", stem(name)+".scen", stem(name)+".SCEN")
	if file == "" {
		return nil, fmt.Errorf("%s.scen is not there; name the map's scenario with --scenario", name)
	}
	return []scenario{{file: file, level: name}}, nil
}

// read reads the queries, and finds their map if that is not known yet.
func (s *scenario) read(folders []string) (err error) {
	if s.queries, err = mapfile.ReadScenario(mapfile.Disk, s.file); err != nil {
		return err
	}
	if len(s.queries) == 0 {
		return fmt.Errorf("%s has no rows", s.file)
	}
	written := s.queries[0].Map
	for _, q := range s.queries {
		if q.Map != written {
			return fmt.Errorf("%s: line %d: the row is for %s, but the first is for %s", s.file, q.Line, q.Map, written)
		}
	}
	if s.level != "" {
		return nil
	}
	base := path.Base(strings.ReplaceAll(written, `\`, "/"))
	places := []string{stem(s.file), filepath.Join(filepath.Dir(s.file), base)}
	for _, folder := range folders {
		places = append(places, filepath.Join(folder, base))
	}
	if s.level = firstFile(places...); s.level == "" {
		return fmt.Errorf("%s: its map %s is not beside it; name that map's folder with --maps", s.file, base)
	}
	return nil
}

func stem(name string) string     { return strings.TrimSuffix(name, filepath.Ext(name)) }
func isScenario(name string) bool { return strings.EqualFold(filepath.Ext(name), ".scen") }

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

// firstFile returns the first name that is a regular file's, or "".
func firstFile(names ...string) string {
	for _, name := range names {
		if info, err := os.Stat(name); err == nil && info.Mode().IsRegular() {
			return name
		}
	}
	return ""
}
