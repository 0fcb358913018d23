package main

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// An output is a file's name and all that it will hold.
type output struct {
	name string
	data []byte
}

// checkOutputs finds the likely mistakes before any slow work. Empty names are unused.
func checkOutputs(input string, names ...string) error {
	source, _ := os.Stat(input) // if it is not there, reading it will say so
	for _, name := range names {
		info, err := os.Stat(name)
		switch {
		case name == "":
		case !isFolder(filepath.Dir(name)):
			return fmt.Errorf("cannot write %s: there is no folder %s", name, filepath.Dir(name))
		case err == nil && info.IsDir():
			return fmt.Errorf("cannot write %s: it is a folder", name)
		case err == nil && os.SameFile(info, source):
			return fmt.Errorf("cannot write %s: it is the map being read", name)
		}
	}
	return nil
}

func (o output) save() error {
	err := o.replace()
	var failed *fs.PathError
	if errors.As(err, &failed) {
		err = failed.Err // the temporary file's name would only confuse
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", o.name, err)
	}
	return nil
}

// replace writes a new file and renames it over the old, which so stays whole
// whatever goes wrong.
func (o output) replace() error {
	old, err := os.Stat(o.name)
	exists := err == nil
	if exists && !old.Mode().IsRegular() { // a pipe or a device, which must not be replaced
		return os.WriteFile(o.name, o.data, 0)
	}
	if target, err := filepath.EvalSymlinks(o.name); err == nil {
		o.name = target
	}
	temp, err := os.Create(filepath.Join(filepath.Dir(o.name), ".gridnav-"+rand.Text()))
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	if exists {
		_ = temp.Chmod(old.Mode().Perm()) // not every file system has modes
	}
	_, err = temp.Write(o.data)
	if err = cmp.Or(err, temp.Sync(), temp.Close()); err != nil {
		return err
	}
	return os.Rename(temp.Name(), o.name)
}
