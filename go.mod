module github.com/gridnav/gridnav

go 1.25
