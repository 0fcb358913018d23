// The smallest use of gridnav.hpp: one path round a wall.
#include <gridnav.hpp>

#include <cstdio>

static int fail() {
    std::fprintf(stderr, "gridnav: %s\n", gridnav::last_error());
    return 1;
}

int main() {
    auto [grid, error] = gridnav::Grid::create(16, 8);
    if (error || grid.fill({8, 0, 1, 6}, 0)) return fail();
    gridnav::Finder finder = gridnav::Finder::create(grid).value; // null if that failed, which path reports

    gridnav::Path path;
    auto [result, refused] = finder.path({1.5, 1.5}, {14.5, 1.5}, path);
    if (refused) return fail();
    std::printf("%s, cost %.2f\n", gridnav::status_name(result.status), result.cost);
    for (gridnav::Vec point : path) std::printf("%.1f %.1f\n", point.x, point.y);
}
