/* The cost of calls that do next to nothing. */
#include "bench.h"

#define MEASURE(unit, call) \
    do { \
        double start = nanoseconds(); \
        for (long i = 0; i < count; i++) call; \
        printf("%f " unit "\n", (nanoseconds() - start) / (double)count); \
    } while (0)

int main(int argc, char **argv) {
    long count = atol(argv[argc - 1]);
    gn_grid grid = two_rooms();
    gn_finder finder;
    gn_vec points[2];
    gn_result result;
    gn_options options = {.radius = 0.3};
    uint8_t cost;
    OK(gn_finder_create(grid, &finder));
    MEASURE("ns/empty", gn_version());
    MEASURE("ns/read", OK(gn_grid_cost(grid, (gn_cell){1, 1}, &cost)));
    MEASURE("ns/write", OK(gn_grid_fill(grid, (gn_rect){0}, 1)));
    MEASURE("ns/op", OK(gn_finder_path(finder, WEST, vec(-1, 0), &options, points, 2, &result)));
    return 0;
}
