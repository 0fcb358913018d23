module github.com/gridnav/gridnav

go 1.25

require (
	github.com/alecthomas/kong v1.17.0
	github.com/klauspost/compress v1.21.0
	github.com/schollz/progressbar/v3 v3.19.0
	golang.org/x/image v0.36.0
	golang.org/x/term v0.28.0
	golang.org/x/text v0.34.0
)

require (
	github.com/mitchellh/colorstring v0.0.0-20190213212951-d06e56a500db // indirect
	github.com/rivo/uniseg v0.4.7 // indirect
	golang.org/x/sys v0.29.0 // indirect
)
