// Package docs_test holds the manual to the code.
package docs_test

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
)

var root = os.DirFS("..")

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := fs.ReadFile(root, name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func pages(t *testing.T) []string {
	t.Helper()
	names, err := fs.Glob(root, "docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	return append(names, "README.md")
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }

// Tests compile and run every Example and every example program, so a snippet that is
// cut from one of them works.
func TestSnippetsAreCutFromCodeThatRuns(t *testing.T) {
	runs := regexp.MustCompile(`(example[^/]*_test\.go|^(examples|packaging/testdata)/.*\.(go|c|cpp|hpp))$`)
	var code strings.Builder
	err := fs.WalkDir(root, ".", func(name string, _ fs.DirEntry, err error) error {
		if err == nil && runs.MatchString(name) {
			code.WriteString(squeeze(read(t, name)) + "\n")
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range pages(t) {
		for _, snippet := range regexp.MustCompile("(?s)```(?:go|c|cpp)\r?\n(.*?)```").FindAllStringSubmatch(read(t, page), -1) {
			if !strings.Contains(code.String(), squeeze(snippet[1])) {
				t.Errorf("%s has a snippet that no example has:\n%s", page, snippet[1])
			}
		}
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	for _, page := range pages(t) {
		for _, link := range regexp.MustCompile(`\]\(([^):# ]+)(#[^)]*)?\)`).FindAllStringSubmatch(read(t, page), -1) {
			if _, err := fs.Stat(root, path.Join(path.Dir(page), link[1])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}
