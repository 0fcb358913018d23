/* Warm calls allocate nothing, and nothing piles up. */
#include "check.h"

static gn_grid grid;
static gn_finder finder;
static gn_pool pool;
static gn_replanner replanner;
static gn_field field;
static gn_navigator navigator;
static gn_obstacle obstacle;
static gn_agent agent;

static void frame(int number) {
    gn_vec points[100], to = number / 10 % 2 ? EAST : WEST;
    gn_goal goal = {.at = EAST};
    gn_options options = {.smoothing = number % 3, .radius = 0.3};
    gn_query queries[] = {{WEST, EAST, options}, {EAST, WEST, options}};
    gn_result results[2];
    gn_event events[4];
    gn_agent_info info;
    gn_hit hit;
    int32_t count;
    bool yes;

    OK(gn_grid_set_cost(grid, (gn_cell){5, 5}, number % 2));
    OK(gn_grid_move_obstacles(grid, &obstacle, 1, &(gn_pose){{14 + number % 2, 6}, 0}));
    CHECK(gn_finder_path(finder, WEST, EAST, &options, points, 1, results) == GN_ERR_SHORT_BUFFER);
    OK(gn_finder_result(finder, points, 100, results));
    OK(gn_finder_path_to(finder, WEST, &goal, 1, &options, points, 100, results));
    OK(gn_finder_begin(finder, WEST, &goal, 1, &options));
    OK(gn_finder_step(finder, 1000, &yes));
    OK(gn_finder_would_disconnect(finder, DOOR, WEST, EAST, &options, &yes));
    OK(gn_pool_batch(pool, queries, 2, 1, results, points, 100, &count));
    OK(gn_replanner_path(replanner, WEST, EAST, &options, points, 100, results));
    OK(gn_grid_raycast(grid, &(gn_ray){WEST, EAST}, 1, &options, &hit));
    OK(gn_grid_line_of_sight(grid, WEST, EAST, &options, &yes));
    OK(gn_grid_reachable(grid, WEST, EAST, &options, &yes));
    OK(gn_field_repair(field, 1000, &yes));
    OK(gn_field_directions(field, &WEST, 1, points, NULL));
    OK(gn_agents_go_to(navigator, &agent, 1, &to));
    OK(gn_navigator_update(navigator, 0, NULL));
    OK(gn_agents_move(navigator, &agent, 1, &(double){3}, points));
    OK(gn_agents_info(navigator, &agent, 1, &info));
    OK(gn_navigator_events(navigator, events, 4, &count));
}

/* The runtime allocates a little for itself now and then, so one clean stretch will do. */
static void warm_frames_allocate_nothing(void) {
#ifdef INSTRUMENTED /* a library that is built for a sanitizer moves variables to the heap */
    return;
#endif
    uint64_t made = 1;
    for (int stretch = 0; stretch < 10 && made != 0; stretch++) {
        uint64_t before = memory_now().allocations;
        for (int number = 0; number < 600; number++) frame(number);
        made = memory_now().allocations - before;
    }
    CHECK(made == 0);
}

/* Things come and go on a grid that stays, and nobody reads the events. */
static uint64_t churn(void) {
    for (int i = 0; i < 15000; i++) {
        gn_agent buried;
        gn_finder brief;
        OK(gn_navigator_add_agents(navigator, &(gn_vec){10.5, 0.5}, 1, NULL, &buried));
        OK(gn_agents_remove(navigator, &buried, 1));
        OK(gn_finder_create(grid, &brief));
        OK(gn_finder_destroy(brief));
    }
    return memory_kept().heap_bytes;
}

static void a_destroyed_grid_gives_its_memory_back(void) {
    gn_grid large;
    gn_navigator member;
    uint64_t before = memory_kept().heap_bytes;
    OK(gn_grid_create(&(gn_grid_config){.cols = 512, .rows = 512}, &large));
    OK(gn_grid_fill(large, (gn_rect){0, 0, 512, 512}, 1));
    OK(gn_navigator_create(large, &member));
    CHECK(memory_kept().heap_bytes > before + 1000000);
    OK(gn_grid_destroy(large));
    CHECK(memory_kept().heap_bytes < before + 100000);
}

int main(void) {
    grid = two_rooms();
    OK(gn_finder_create(grid, &finder));
    OK(gn_pool_create(grid, &pool));
    OK(gn_replanner_create(grid, &replanner));
    OK(gn_field_create(grid, &(gn_goal){.at = EAST}, 1, NULL, &field));
    OK(gn_navigator_create(grid, &navigator));
    OK(gn_navigator_add_agents(navigator, &WEST, 1, NULL, &agent));
    OK(gn_grid_add_obstacle(grid, &(gn_obstacle_config){.shape.radius = 0.5}, &obstacle));

    warm_frames_allocate_nothing();
    uint64_t before = churn();
    CHECK(churn() < before + 100000);
    a_destroyed_grid_gives_its_memory_back();
    OK(gn_grid_destroy(grid));
    return 0;
}
