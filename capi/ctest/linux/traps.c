/* The host's floating-point mode neither traps in the library nor changes an answer,
 * and is as it was afterwards. */
#define _GNU_SOURCE
#include <fenv.h>

#include "../check.h"

enum { TRAPS = FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW | FE_UNDERFLOW | FE_INEXACT, ROOM = 2000 };

static int32_t curve(gn_vec *points) {
    gn_grid grid;
    gn_pool pool;
    gn_result results[8];
    gn_query queries[8];
    int32_t count;
    OK(gn_grid_create(&(gn_grid_config){.cols = 20, .rows = 10, .cell_size = {0.9, 1.1}}, &grid));
    OK(gn_grid_fill(grid, (gn_rect){10, 0, 1, 8}, 0));
    OK(gn_grid_optimize(grid));
    OK(gn_pool_create(grid, &pool));
    for (int i = 0; i < 8; i++) queries[i] = (gn_query){WEST, EAST, {.smoothing = GN_CURVED, .radius = 0.3}};
    queries[0].to.x = NAN;
    queries[1].to.y = INFINITY;
    OK(gn_pool_batch(pool, queries, 8, 2, results, points, ROOM, &count));
    CHECK(results[0].status == GN_OUT_OF_BOUNDS && results[7].status == GN_FOUND);
    CHECK(gn_grid_register(grid, &(gn_options){.radius = NAN}) == GN_ERR_INVALID);
    OK(gn_grid_destroy(grid));
    OK(gn_release_memory());
    return count;
}

int main(void) {
    static gn_vec want[ROOM], got[ROOM];
    int32_t count = curve(want);

    fesetround(FE_UPWARD);
    feclearexcept(FE_ALL_EXCEPT);
    feenableexcept(TRAPS); /* most arm64 processors cannot */
    int traps = fegetexcept();
    CHECK(curve(got) == count && same_path(got, want, count));

    volatile double one = 1, tiny = 1e-30;
    CHECK(fegetexcept() == traps);
    fedisableexcept(TRAPS);
    CHECK(one + tiny > one);
    return 0;
}
