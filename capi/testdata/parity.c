/* Prints what the header's constants and options come to, for comparing with Go. */
#include "../ctest/check.h"

static gn_finder finder;

static void search(gn_vec from, gn_vec to, gn_options options) {
    gn_vec points[200];
    gn_result r;
    OK(gn_finder_path(finder, from, to, &options, points, LENGTH(points), &r));
    printf("%s %.9f %d %d %d %d", gn_status_name(r.status), r.cost, (int)r.stats.expanded, (int)r.stats.generated,
           (int)r.stats.peak_open, r.stats.search_ns > 0);
    for (int i = 0; i < r.point_count; i++) printf(" %.9f,%.9f", points[i].x, points[i].y);
    printf("\n");
}

int main(void) {
    gn_grid grid = two_rooms();
    OK(gn_grid_fill(grid, (gn_rect){4, 3, 4, 5}, 3));
    OK(gn_finder_create(grid, &finder));

    gn_algorithm algorithms[] = {GN_JPS, GN_ASTAR, GN_WEIGHTED_ASTAR, GN_GREEDY, GN_DIJKSTRA, GN_BFS, GN_BIDIRECTIONAL, GN_BIDIRECTIONAL_GREEDY};
    gn_heuristic heuristics[] = {GN_DEFAULT_HEURISTIC, GN_OCTILE, GN_MANHATTAN, GN_CHEBYSHEV, GN_EUCLIDEAN};
    for (int a = 0; a < LENGTH(algorithms); a++) {
        for (int h = 0; h < LENGTH(heuristics); h++) {
            search(WEST, EAST, (gn_options){.algorithm = algorithms[a], .heuristic = heuristics[h], .weight = 3});
        }
    }
    gn_vec wall = {10.5, 2.5};
    search(WEST, EAST, (gn_options){.smoothing = GN_GRID_ALIGNED, .timed = true});
    search(WEST, EAST, (gn_options){.smoothing = GN_CURVED, .spacing = 0.5, .radius = 0.4});
    search(WEST, EAST, (gn_options){.max_work = 2});
    search(WEST, wall, (gn_options){.allow_partial = true});
    search(WEST, wall, (gn_options){.allow_blocked_goal = true});
    search(wall, EAST, (gn_options){.allow_blocked_start = true});
    return 0;
}
