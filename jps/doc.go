// Package jps finds paths between the cells of a map that can change at any time.
// The default is Jump Point Search, which returns a cheapest path on any terrain.
// A*, Dijkstra and their relatives run in the same loop.
//
// Make a [Map], give it costs, and call [Searcher.AppendPath]. [Map.Optimize] makes
// the default search several times faster. Package nav adds world units, bodies
// and smoothing.
//
// A move costs its length times the mean cost of its two cells. Searches add whole
// numbers, in which a diagonal is √2 to within one part in 16 million.
package jps
