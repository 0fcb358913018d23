package main

// The path bends at the wall's two lower corners, (8, 6) and (9, 6).
func Example() {
	main()
	// Output: found [{1.5 1.5} {8.0 6.0} {9.0 6.0} {14.5 1.5}]
}
