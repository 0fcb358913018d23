package packaging

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// A user has a folder outside the checkout, and types commands there.
type user struct {
	*testing.T
	home string
}

// run runs a subtest in the same folder.
func (u user) run(name string, test func(user)) {
	u.Run(name, func(t *testing.T) { test(user{t, u.home}) })
}

// needs skips the test unless a command succeeds. CI installs every tool, and
// sets GRIDNAV_ALL_TOOLS so that a missing one cannot pass unnoticed.
func (u user) needs(command string) {
	u.Helper()
	if _, err := u.try(command); err != nil {
		if os.Getenv("GRIDNAV_ALL_TOOLS") != "" {
			u.Fatalf("%s: %v", command, err)
		}
		u.Skipf("%s: %v", command, err)
	}
}

func (u user) try(script string) (string, error) {
	bin := filepath.Join(u.home, "bin")
	cmd := exec.Command("sh", "-ec", script)
	cmd.Dir = u.home
	cmd.Env = append(cmd.Environ(),
		"GRIDNAV_URL=file://"+filepath.Join(u.home, "origin"),
		"GOBIN="+bin, "PATH="+bin+":"+os.Getenv("PATH"),
		"GIT_CONFIG_GLOBAL="+os.DevNull, "LD_LIBRARY_PATH=")
	out, err := cmd.CombinedOutput()
	return string(out), err
}

// sh runs a script that must succeed, and returns what it printed.
func (u user) sh(script string) string {
	u.Helper()
	out, err := u.try(script)
	if err != nil {
		u.Fatalf("%s\n%v\n%s", script, err, out)
	}
	return out
}

func (u user) wantText(out, want string) {
	u.Helper()
	if !strings.Contains(out, want) {
		u.Errorf("want %q in:\n%s", want, out)
	}
}

func (u user) check(err error) {
	u.Helper()
	if err != nil {
		u.Fatal(err)
	}
}

func (u user) write(name, text string) {
	u.Helper()
	path := filepath.Join(u.home, name)
	u.check(os.MkdirAll(filepath.Dir(path), 0o755))
	u.check(os.WriteFile(path, []byte(text), 0o755))
}

// source returns a file of the checkout.
func (u user) source(name string) string {
	u.Helper()
	text, err := os.ReadFile(filepath.Join("..", name))
	u.check(err)
	return string(text)
}

// block returns the first code block in a language under a heading of the manual.
func (u user) block(heading, language string) string {
	u.Helper()
	_, section, _ := strings.Cut(u.source("docs/building.md"), "\n## "+heading+"\n")
	section, _, _ = strings.Cut(section, "\n## ")
	_, code, _ := strings.Cut(section, "```"+language+"\n")
	code, _, ok := strings.Cut(code, "```")
	if !ok {
		u.Fatalf("docs/building.md has no %s block under %q", language, heading)
	}
	return code
}

// follows types the commands under a heading of the manual.
func (u user) follows(heading string) string {
	u.Helper()
	return u.sh(u.block(heading, "sh"))
}

// publish makes the working tree, committed or not, the repository at GRIDNAV_URL.
// Reading it here also lets the test cache see every file that the scripts depend on.
func (u user) publish() {
	u.check(fs.WalkDir(os.DirFS(".."), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (name == ".git" || name == "build"):
			return fs.SkipDir
		case !entry.IsDir() && name != ".git":
			u.write(filepath.Join("origin", name), u.source(name))
		}
		return nil
	}))
	u.sh(`cd origin && git init -q && git add . && git -c user.name=test -c user.email=test@localhost commit -qm test`)
}
