package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"os"
	"strings"
	"text/tabwriter"
	"time"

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

// table writes rows in columns that are set right, as numbers are.
func (c *console) table(rows [][]string) {
	columns := tabwriter.NewWriter(c, 0, 0, 2, ' ', tabwriter.AlignRight)
	for _, row := range rows {
		fmt.Fprintln(columns, strings.Join(row, "\t")+"\t")
	}
	_ = columns.Flush() // the console keeps the error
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

// brief writes a time to three digits.
func brief(d time.Duration) string {
	digits := len(fmt.Sprint(d.Nanoseconds()))
	return d.Round(time.Duration(math.Pow10(digits - 3))).String()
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
