/* Grids, profiles, obstacles, and the questions that need no search. */
#include "check.h"

static bool reachable(gn_grid grid, const gn_options *options) {
    bool yes;
    OK(gn_grid_reachable(grid, WEST, EAST, options, &yes));
    return yes;
}

static uint8_t cost_at(gn_grid grid, double x, double y) {
    uint8_t cost;
    OK(gn_grid_cost_at(grid, vec(x, y), NULL, &cost));
    return cost;
}

/* These are the ABI. A new field takes the place of reserved words. */
static void sizes_are_pinned(void) {
    CHECK(gn_version() == GN_VERSION);
    CHECK(sizeof(gn_options) == 80 && sizeof(gn_goal) == 64 && sizeof(gn_result) == 96 && sizeof(gn_query) == 112);
    CHECK(sizeof(gn_grid_config) == 80 && sizeof(gn_profile_config) == 296 && sizeof(gn_obstacle_config) == 80);
    CHECK(sizeof(gn_hit) == 64 && sizeof(gn_visit) == 24 && sizeof(gn_event) == 24 && sizeof(gn_agent_info) == 64);
    CHECK(sizeof(gn_update_stats) == 48 && sizeof(gn_memory) == 48);
}

static void coordinates(void) {
    gn_grid grid;
    gn_grid_config config = {.cols = 3, .rows = 2, .cell_size = {2, 4}, .origin = {-10, 100}, .moves = GN_FOUR_WAY}, got;
    gn_cell cell;
    gn_vec center;
    uint8_t cost;
    OK(gn_grid_create(&config, &grid));
    CHECK(gn_grid_get_config(grid, &got) == GN_OK && memcmp(&got, &config, sizeof got) == 0);
    CHECK(gn_grid_cell_at(grid, vec(-5, 105), &cell) == GN_OK && cell.x == 2 && cell.y == 1);
    CHECK(gn_grid_center(grid, cell, &center) == GN_OK && same(center, vec(-5, 106)));
    CHECK(gn_grid_cell_at(grid, vec(NAN, 105), &cell) == GN_ERR_OUT_OF_BOUNDS);
    OK(gn_grid_set_costs(grid, (gn_rect){1, 0, 2, 2}, (uint8_t[]){2, 3, 4, 5}, 4));
    CHECK(gn_grid_cost(grid, (gn_cell){1, 1}, &cost) == GN_OK && cost == 4);
    CHECK(gn_grid_set_cost(grid, (gn_cell){3, 0}, 1) == GN_ERR_OUT_OF_BOUNDS);
    CHECK(gn_grid_fill(grid, (gn_rect){INT32_MAX, 0, INT32_MAX, 1}, 0) == GN_ERR_OUT_OF_BOUNDS);
    CHECK(gn_grid_fill(grid, (gn_rect){2, 0, -1, 1}, 0) == GN_ERR_INVALID);
    OK(gn_grid_destroy(grid));
}

static void limits(gn_grid grid) {
    gn_grid refused;
    uint64_t before = memory_now().heap_bytes;
    CHECK(gn_grid_create(&(gn_grid_config){.cols = GN_MAX_SIDE + 1, .rows = 1}, &refused) == GN_ERR_TOO_LARGE);
    CHECK(gn_grid_create(&(gn_grid_config){.cols = GN_MAX_SIDE, .rows = GN_MAX_CELLS / GN_MAX_SIDE + 1}, &refused) == GN_ERR_TOO_LARGE);
    CHECK(gn_grid_create(&(gn_grid_config){.cols = 1, .rows = 1, .moves = 256}, &refused) == GN_ERR_INVALID);
    CHECK(GN_IS_NULL(refused) && memory_now().heap_bytes < before + 1000000);

    OK(gn_grid_register(grid, &(gn_options){.radius = GN_MAX_BODY / 2}));
    CHECK(gn_grid_register(grid, &(gn_options){.radius = GN_MAX_BODY / 2 + 0.1}) == GN_ERR_INVALID);
    CHECK(strstr(gn_last_error(), "radius"));

    gn_profile profile;
    gn_profile_config config = {.radius = 0};
    for (int i = 0; i < GN_MAX_PROFILES; i++) OK(gn_grid_add_profile(grid, &config, &profile));
    CHECK(gn_grid_add_profile(grid, &config, &profile) == GN_ERR_TOO_LARGE);
}

static void profiles(gn_grid grid) {
    gn_options ghost = {0}, giant = {0};
    OK(gn_grid_add_profile(grid, &(gn_profile_config){.costs = {1, 1}}, &ghost.profile));
    OK(gn_grid_add_profile(grid, &(gn_profile_config){.costs = {0, 1}, .radius = 1.5}, &giant.profile));
    CHECK(reachable(grid, NULL) && !reachable(grid, &giant));
    OK(gn_grid_fill(grid, DOOR, 0));
    CHECK(!reachable(grid, NULL) && reachable(grid, &ghost));

    uint32_t west, east;
    OK(gn_grid_region(grid, WEST, NULL, &west));
    OK(gn_grid_region(grid, EAST, NULL, &east));
    CHECK(west != 0 && east != 0 && west != east);
}

static void sight(gn_grid grid) {
    bool yes;
    gn_vec nearest;
    CHECK(gn_grid_line_of_sight(grid, WEST, EAST, NULL, &yes) == GN_OK && !yes);
    CHECK(gn_grid_path_clear(grid, (gn_vec[]){WEST, {9, 9}, {12, 9}, EAST}, 4, NULL, &yes) == GN_OK && yes);
    CHECK(gn_grid_nearest_free(grid, vec(10.2, 2.5), NULL, &nearest, &yes) == GN_OK && yes);
    CHECK(nearest.x < 10 && nearest.x > 9.9 && nearest.y == 2.5);

    gn_hit hits[3];
    gn_ray rays[] = {{WEST, EAST}, {{-1, 0}, EAST}, {WEST, {5, 5}}};
    CHECK(gn_grid_raycast(grid, rays, 3, NULL, hits) == GN_ERR_OUT_OF_BOUNDS && strstr(gn_last_error(), "rays[1]"));
    CHECK(hits[0].blocked && hits[0].cell.x == 10 && hits[0].cell.y == 2);
    CHECK(fabs(hits[0].at.x - 10) < 0.01 && fabs(hits[0].fraction - 0.5) < 0.01);
    CHECK(hits[1].fraction == 0 && !hits[2].blocked && hits[2].fraction == 1);
}

static void obstacles(gn_grid grid) {
    gn_obstacle both[2];
    gn_obstacle_config plank = {.shape = {.points = (gn_vec[]){{0, 0}, {3, 0}}, .point_count = 2}, .pose.at = {1.5, 1.5}, .cost = 7};
    OK(gn_grid_add_obstacle(grid, &(gn_obstacle_config){.shape.radius = 1, .pose.at = {10.5, 9}}, &both[0]));
    OK(gn_grid_add_obstacle(grid, &plank, &both[1]));
    CHECK(!reachable(grid, NULL) && cost_at(grid, 3.5, 1.5) == 7);

    gn_pose poses[] = {{{15, 7}, 0}, {{1.5, 1.5}, acos(0)}};
    OK(gn_grid_move_obstacles(grid, both, 2, poses));
    CHECK(reachable(grid, NULL) && cost_at(grid, 3.5, 1.5) == 1 && cost_at(grid, 1.5, 3.5) == 7);

    OK(gn_grid_remove_obstacle(grid, both[0]));
    poses[1].angle = 0;
    CHECK(gn_grid_move_obstacles(grid, both, 2, poses) == GN_ERR_STALE_HANDLE && cost_at(grid, 3.5, 1.5) == 7);

    plank.shape = (gn_shape){.points = (gn_vec[]){{0, 0}, {6, 0}, {0, 6}}, .point_count = 3, .closed = true};
    OK(gn_grid_set_obstacle(grid, both[1], &plank));
    CHECK(cost_at(grid, 2.5, 2.5) == 7);
    plank.shape.points = NULL;
    CHECK(gn_grid_set_obstacle(grid, both[1], &plank) == GN_ERR_INVALID && cost_at(grid, 2.5, 2.5) == 7);
}

int main(void) {
    sizes_are_pinned();
    coordinates();
    void (*tests[])(gn_grid) = {limits, profiles, sight, obstacles};
    for (int i = 0; i < LENGTH(tests); i++) {
        gn_grid grid = two_rooms();
        tests[i](grid);
        OK(gn_grid_destroy(grid));
    }
    return 0;
}
