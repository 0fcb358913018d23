// Package smoothing turns grid paths into the paths that a body would walk, and
// tests lines of sight by exact geometry. It works in cells, with any pathfinder.
//
// Make a [Terrain], then call [Smoother.AppendTaut], [Smoother.AppendCurved] or
// [Raycast]. Results are the same on every platform.
package smoothing
