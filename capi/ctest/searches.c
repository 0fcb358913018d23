/* Finders, pools, replanners and fields. */
#include "check.h"

static gn_grid grid;
static gn_finder finder;
static gn_vec points[100], other[100];
static gn_result result;

static void goals(void) {
    gn_goal two[] = {{.at = EAST}, {.at = {10.5, 2.5}, .beside = true}};
    OK(gn_finder_path_to(finder, WEST, two, 2, &(gn_options){.timed = true}, points, 100, &result));
    CHECK(result.goal == 1 && result.cost == 7 && same(points[1], vec(9.5, 2.5)));
    OK(gn_finder_path_to(finder, WEST, &(gn_goal){.at = EAST, .range = 8, .size = {4, 1}}, 1, NULL, points, 100, &result));
    CHECK(result.cost == 5);
    CHECK(gn_finder_path_to(finder, WEST, NULL, 0, NULL, points, 100, &result) == GN_OK && result.status == GN_INVALID_OPTIONS);

    CHECK(gn_finder_path(finder, WEST, EAST, &(gn_options){.algorithm = 256}, points, 100, &result) == GN_ERR_INVALID);
    CHECK(result.status == GN_UNSET);
}

static void slices(void) {
    bool done;
    gn_options astar = {.algorithm = GN_ASTAR};
    CHECK(gn_finder_result(finder, NULL, 0, &result) == GN_OK && result.status == GN_UNSET);
    OK(gn_finder_path(finder, WEST, EAST, &astar, other, 100, &result));
    for (int edit = 0; edit < 2; edit++) {
        OK(gn_finder_begin(finder, WEST, &(gn_goal){.at = EAST}, 1, &astar));
        CHECK(gn_finder_step(finder, 3, &done) == GN_OK && !done);
        CHECK(gn_finder_result(finder, NULL, 0, &result) == GN_OK && result.status == GN_SEARCHING);
        if (edit) OK(gn_grid_set_cost(grid, (gn_cell){0, 9}, 0));
        while (!done) OK(gn_finder_step(finder, 3, &done));
        OK(gn_finder_result(finder, points, 100, &result));
        CHECK(is_way_by_door(&result) && result.stale == edit && same_path(points, other, result.point_count));
    }

    gn_visit visits[200];
    int32_t count;
    OK(gn_finder_trace(finder, visits, 200, &count));
    CHECK(visits[0].cell.x == 2 && visits[0].closed && visits[1].parent.y == 2 && count > 15);
}

static void building_sites(void) {
    bool cuts;
    CHECK(gn_finder_would_disconnect(finder, DOOR, WEST, EAST, NULL, &cuts) == GN_OK && cuts);
    CHECK(gn_finder_would_disconnect(finder, (gn_rect){10, 8, 1, 1}, WEST, EAST, NULL, &cuts) == GN_OK && !cuts);
}

static void batches(void) {
    gn_pool pool;
    gn_query queries[40];
    gn_result results[40];
    gn_vec all[400];
    int32_t total, again;
    uint64_t seed = 1;
    OK(gn_pool_create(grid, &pool));
    for (int i = 0; i < 40; i++) {
        queries[i] = (gn_query){WEST, {below(&seed, 22) + 0.5, below(&seed, 10) + 0.5}, {.smoothing = i % 2}};
    }
    for (int32_t count = 40; count > 0; count -= 13) {
        OK(gn_pool_batch(pool, queries, count, count, results, all, 400, &total));
        for (int i = 0; i < count; i++) {
            OK(gn_finder_path(finder, queries[i].from, queries[i].to, &queries[i].options, points, 100, &result));
            CHECK(results[i].status == result.status && results[i].point_count == result.point_count);
            CHECK(same_path(all + results[i].first_point, points, result.point_count));
        }
    }
    queries[39].options.radius = -1;
    CHECK(gn_pool_batch(pool, queries, 40, 1, results, all, 400, &again) == GN_ERR_INVALID);
    CHECK(gn_pool_points(pool, all, 400, &again) == GN_OK && again == total && same_path(all, points, total));
}

static void replanning(void) {
    gn_replanner replanner;
    OK(gn_replanner_create(grid, &replanner));
    CHECK(gn_replanner_path(replanner, WEST, EAST, NULL, points, 100, &result) == GN_OK && is_way_by_door(&result));
    OK(gn_grid_set_cost(grid, (gn_cell){10, 2}, 1));
    CHECK(gn_replanner_path(replanner, WEST, EAST, NULL, points, 100, &result) == GN_OK && result.cost == 15);
}

static void optimizing(void) {
    for (bool done = false; !done;) OK(gn_grid_optimize_step(grid, 50, &done));
    CHECK(gn_finder_path(finder, WEST, EAST, NULL, points, 100, &result) == GN_OK && is_way_by_door(&result));
}

static void fields(void) {
    gn_field field;
    gn_vec at[] = {{12.5, 2.5}, EAST, {10.5, 2.5}}, ways[3];
    double costs[3];
    bool found[3], yes;
    OK(gn_field_create(grid, &(gn_goal){.at = EAST}, 1, NULL, &field));
    CHECK(gn_field_costs(field, at, 3, costs) == GN_OK && costs[0] == 5 && costs[1] == 0 && costs[2] == -1);
    OK(gn_field_directions(field, at, 3, ways, found));
    CHECK(same(ways[0], vec(1, 0)) && same(ways[1], vec(0, 0)) && found[0] && found[1] && !found[2]);

    OK(gn_field_set_goals(field, &(gn_goal){.at = {11.5, 2.5}}, 1));
    CHECK(gn_field_stale(field, &yes) == GN_OK && yes);
    for (yes = false; !yes;) OK(gn_field_repair(field, 20, &yes));
    CHECK(gn_field_directions(field, at, 1, ways, NULL) == GN_OK && same(ways[0], vec(-1, 0)));
    CHECK(gn_field_create(grid, &(gn_goal){.at = {-1, 0}}, 1, NULL, &field) == GN_ERR_OUT_OF_BOUNDS && GN_IS_NULL(field));
}

int main(void) {
    void (*tests[])(void) = {goals, slices, building_sites, batches, replanning, optimizing, fields};
    for (int i = 0; i < LENGTH(tests); i++) {
        grid = two_rooms();
        OK(gn_finder_create(grid, &finder));
        tests[i]();
        OK(gn_grid_destroy(grid));
    }
    return 0;
}
