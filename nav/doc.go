// Package nav finds paths for games on a 2D grid, in world units.
//
// Start with [NewGrid] and [Grid.SetCosts], and edit the grid at any time.
//
//   - Find a path: [Finder.AppendPath], steered by [Options].
//   - End next to a target, in range of it, or at the nearest of many: [Goal].
//   - Spread a search over frames: [Finder.Begin].
//   - Search from many goroutines: [Pool].
//   - Ask without searching: [Grid.Reachable], [Grid.Raycast], [Grid.NearestFree], [Grid.Ground].
//   - Make searches several times faster: [Grid.Optimize].
//   - Serve swimmers, fliers and factions: [Grid.AddProfile].
//   - Keep up with colliders: [Grid.AddObstacle].
//   - Move thousands of units with one call a frame: [Navigator].
//   - Send a crowd to one place: [Field].
//   - Repair one unit's search after edits: [Replanner].
//   - Test a building site: [Finder.WouldDisconnect].
//
// A move goes to one of eight neighbours, and a diagonal one needs both side cells
// open. It costs its length times the mean cost of its two cells. The same calls
// give the same paths on every platform, and a query never changes a later answer.
package nav
