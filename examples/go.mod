module github.com/gridnav/gridnav/examples

go 1.25

require github.com/gridnav/gridnav v0.0.0

replace github.com/gridnav/gridnav => ../
