/* Calls that meet on one grid or one finder wait for each other, and answer rightly. */
#include "check.h"

static gn_grid grid;
static gn_finder shared;
static int answers;

/* One edit moves the door from the bottom to the top, so there is always a way: a
 * query that saw half an edit would find both doors shut, or a third cost. */
static void move_door(int number) {
    static const uint8_t walls[2][10] = {{0, 0, 0, 0, 0, 0, 0, 0, 1, 1}, {0, 0, 1}};
    OK(gn_grid_set_costs(grid, (gn_rect){10, 0, 1, 10}, walls[number % 2], 10));
}

static gn_error query(gn_finder finder) {
    gn_vec points[8];
    gn_result r;
    gn_error error = gn_finder_path(finder, WEST, EAST, NULL, points, 8, &r);
    CHECK(error || is_way_by_door(&r) || r.cost == 15);
    CHECK(error || (same(points[0], WEST) && same(points[r.point_count - 1], EAST)));
    return error;
}

static void edits_and_queries(int number) {
    gn_finder own;
    OK(gn_finder_create(grid, &own));
    for (int i = 0; i < 3000; i++) {
        if (number < 2) {
            move_door(i);
        } else {
            OK(query(number < 4 ? shared : own));
        }
    }
}

static void destroy_in_use(int number) {
    if (number == 0) {
        while (__atomic_load_n(&answers, __ATOMIC_RELAXED) < 10) OK(query(shared));
        OK(gn_grid_destroy(grid));
        return;
    }
    gn_error error;
    gn_finder late;
    while ((error = number == 1 ? gn_finder_create(grid, &late) : query(shared)) == GN_OK) {
        if (number == 1) gn_finder_destroy(late);
        __atomic_add_fetch(&answers, 1, __ATOMIC_RELAXED);
    }
    CHECK(error == GN_ERR_STALE_HANDLE);
}

static void destroy_at_once(int number) {
    (void)number;
    __atomic_add_fetch(&answers, gn_finder_destroy(shared) == GN_OK, __ATOMIC_RELAXED);
}

static void own_messages(int number) {
    CHECK(strcmp(gn_last_error(), "") == 0);
    for (int i = 0; i < 1000; i++) {
        CHECK(number ? gn_pool_destroy((gn_pool){0}) : gn_field_destroy((gn_field){0}));
        CHECK(strstr(gn_last_error(), number ? "gn_pool" : "gn_field"));
    }
}

static void run(int threads, void (*test)(int)) {
    grid = two_rooms();
    OK(gn_finder_create(grid, &shared));
    answers = 0;
    in_parallel(threads, test);
    gn_grid_destroy(grid);
    CHECK(memory_now().handles == 0);
}

int main(void) {
    run(6, edits_and_queries);
    run(2, own_messages);
    for (int i = 0; i < 30; i++) {
        run(4, destroy_in_use);
        run(4, destroy_at_once);
        CHECK(answers == 1);
    }
    return 0;
}
