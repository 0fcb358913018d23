/* Finds a path round a wall. */
#include <stdio.h>

#include "gridnav.h"

int main(void) {
    gn_grid_config config = {.cols = 20, .rows = 10};
    gn_grid grid;
    gn_finder finder;
    gn_vec points[64];
    gn_result result;

    if (gn_grid_create(&config, &grid) ||
        gn_grid_fill(grid, (gn_rect){.x = 10, .y = 0, .cols = 1, .rows = 8}, 0) || /* 0 is a wall */
        gn_finder_create(grid, &finder) ||
        gn_finder_path(finder, (gn_vec){2.5, 2.5}, (gn_vec){17.5, 2.5}, NULL, points, 64, &result)) {
        fprintf(stderr, "gridnav: %s\n", gn_last_error());
        return 1;
    }

    printf("%s, cost %.2f\n", gn_status_name(result.status), result.cost);
    for (int i = 0; i < result.point_count; i++) {
        printf("%.1f, %.1f\n", points[i].x, points[i].y);
    }

    gn_grid_destroy(grid); /* and its finder */
    return result.status == GN_FOUND ? 0 : 1;
}
