module github.com/gridnav/gridnav

go 1.25

require github.com/klauspost/compress v1.21.0
