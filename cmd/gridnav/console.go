package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/gridnav/gridnav/internal/source"
)

// console is where a command writes. It buffers standard output, so one Flush at
// the end finds any write that failed.
type console struct {
	*bufio.Writer
	stderr io.Writer

	cols, rows int  // that a drawing may take
	colour     bool // on standard output
	watched    bool // standard error is a terminal
}

func newConsole(stdout, stderr io.Writer) *console {
	c := &console{Writer: bufio.NewWriter(stdout), stderr: stderr, cols: 80, rows: 40}
	if cols, rows, ok := terminalSize(stdout); ok {
		c.cols, c.rows, c.colour = max(cols, 20), max(rows-6, 20), os.Getenv("NO_COLOR") == ""
	}
	_, _, c.watched = terminalSize(stderr)
	return c
}

func terminalSize(w io.Writer) (cols, rows int, ok bool) {
	file, ok := w.(*os.File)
	if !ok {
		return 0, 0, false
	}
	cols, rows, err := term.GetSize(int(file.Fd()))
	return cols, rows, err == nil
}

func (c *console) warn(message string) {
	fmt.Fprintln(c.stderr, "gridnav:", source.Printable(message))
}

func (c *console) json(value any) error { return json.NewEncoder(c).Encode(value) }

// table writes rows with the first column set left and the rest, numbers, right.
func (c *console) table(rows [][]string) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, text := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(text))
		}
	}
	for _, row := range rows {
		line := fmt.Sprintf("%-*s", widths[0], row[0])
		for i, text := range row[1:] {
			line += fmt.Sprintf("  %*s", widths[i+1], text)
		}
		fmt.Fprintln(c, strings.TrimRight(line, " "))
	}
}

// progress is a bar that shows once a job has kept a person waiting.
type progress struct {
	bar   *progressbar.ProgressBar // nil until then
	out   *console
	job   string
	began time.Time
	done  int
	total int
}

// unknown is the total of a job that cannot tell how long it is.
const unknown = -1

func (c *console) progress(job string, total int) *progress {
	return &progress{out: c, job: job, total: total, began: time.Now()}
}

func (p *progress) step() {
	p.done++
	if p.bar == nil && p.out.watched && time.Since(p.began) > 300*time.Millisecond {
		p.bar = progressbar.NewOptions(p.total, progressbar.OptionSetWriter(p.out.stderr),
			progressbar.OptionSetDescription(p.job), progressbar.OptionSetWidth(30),
			progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish(),
			progressbar.OptionSetSpinnerChangeInterval(0)) // no goroutine to disturb a timing
	}
	if p.bar != nil {
		_ = p.bar.Set(p.done) // a bar that cannot be drawn is no reason to stop
	}
}

func (p *progress) end() {
	if p.bar != nil {
		_ = p.bar.Finish()
	}
}

// finish runs a sliced job to its end, with a sign of life between slices.
func (c *console) finish(job string, step func(budget int) (done bool)) {
	p := c.progress(job, unknown)
	defer p.end()
	for !step(1 << 18) {
		p.step()
	}
}

// brief writes a time to three or four digits.
func brief(d time.Duration) string {
	switch {
	case d < 100*time.Microsecond:
		return fmt.Sprintf("%.2f µs", d.Seconds()*1e6)
	case d < time.Millisecond:
		return fmt.Sprintf("%.0f µs", d.Seconds()*1e6)
	case d < time.Second:
		return fmt.Sprintf("%.2f ms", d.Seconds()*1e3)
	}
	return fmt.Sprintf("%.2f s", d.Seconds())
}

// count writes a number of things, such as "1 point" or "2 points".
func count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

// excess is how far a cost is over the cheapest, in percent. Rounding in a
// published length must not make that "-0.0".
func excess(cost, cheapest float64) float64 {
	if cheapest <= 0 {
		return 0
	}
	return max(0, 100*(cost/cheapest-1))
}
