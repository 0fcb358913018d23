/* The parts of the C API that a game meets after its first path. docs/c.md explains them. */
#include <stdio.h>
#include <stdlib.h>

#include "gridnav.h"

static void must(gn_error error) {
    if (error != GN_OK) {
        fprintf(stderr, "gridnav: %s: %s\n", gn_error_name(error), gn_last_error());
        exit(1);
    }
}

static const gn_vec home = {2.5, 2.5}, mine = {17.5, 2.5};

static void path_of_any_length(gn_finder finder) {
    gn_options options = {.smoothing = GN_CURVED, .radius = 0.4};
    gn_vec few[8], *points = few;
    gn_result result;
    gn_error error = gn_finder_path(finder, home, mine, &options, points, 8, &result);
    if (error == GN_ERR_SHORT_BUFFER) {
        points = malloc((size_t)result.point_count * sizeof *points);
        error = gn_finder_result(finder, points, result.point_count, &result);
    }
    must(error);
    printf("curve: %s, ends at %.1f\n", gn_status_name(result.status), points[result.point_count - 1].x);
    if (points != few) free(points);
}

static void search_in_slices(gn_finder finder) {
    gn_vec points[64];
    gn_result result;
    gn_goal tree = {.at = {10.5, 4.5}, .beside = true};
    must(gn_finder_begin(finder, home, &tree, 1, NULL));
    for (bool done = false; !done;) {
        must(gn_finder_step(finder, 500, &done)); /* once a frame */
    }
    must(gn_finder_result(finder, points, 64, &result));
    printf("tree: %s\n", gn_status_name(result.status));
}

static void batch(gn_grid grid) {
    gn_pool pool;
    must(gn_pool_create(grid, &pool));
    gn_query queries[2] = {{.from = home, .to = mine}, {.from = mine, .to = home}};
    gn_result results[2];
    gn_vec points[128];
    int32_t point_count;
    must(gn_pool_batch(pool, queries, 2, 4, results, points, 128, &point_count));
    const gn_vec *way_back = points + results[1].first_point;
    printf("way back: starts at %.1f\n", way_back[0].x);
}

static void obstacle(gn_grid grid) {
    gn_vec corners[] = {{-1, -0.5}, {1, -0.5}, {1, 0.5}, {-1, 0.5}};
    gn_obstacle_config box = {.shape = {.points = corners, .point_count = 4, .closed = true}, .pose.at = {5, 8}};
    gn_obstacle cart;
    must(gn_grid_add_obstacle(grid, &box, &cart));
    must(gn_grid_move_obstacles(grid, &cart, 1, &(gn_pose){.at = {6, 6}, .angle = 0.5}));
}

static void crowd(gn_grid grid) {
    enum { UNITS = 2 };
    gn_vec positions[UNITS] = {home, mine}, targets[UNITS] = {mine, home};
    double distances[UNITS] = {0.1, 0.2}; /* speed times the frame's length */
    gn_agent agents[UNITS];
    gn_navigator navigator;
    must(gn_navigator_create(grid, &navigator));
    must(gn_navigator_add_agents(navigator, positions, UNITS, &(gn_options){.radius = 0.3}, agents));
    must(gn_agents_go_to(navigator, agents, UNITS, targets));

    for (int frame = 0; frame < 300; frame++) {
        must(gn_navigator_update(navigator, 0, NULL));
        must(gn_agents_move(navigator, agents, UNITS, distances, positions));

        gn_event events[64];
        int32_t count;
        must(gn_navigator_events(navigator, events, 64, &count));
        for (int i = 0; i < count; i++) {
            printf("unit %d: %s\n", (int)events[i].agent.index, gn_event_kind_name(events[i].kind));
        }
    }
}

int main(void) {
    gn_grid grid;
    gn_finder finder;
    must(gn_grid_create(&(gn_grid_config){.cols = 20, .rows = 10}, &grid));
    must(gn_grid_fill(grid, (gn_rect){.x = 10, .cols = 1, .rows = 8}, 0));
    must(gn_grid_optimize(grid));
    must(gn_finder_create(grid, &finder));

    path_of_any_length(finder);
    search_in_slices(finder);
    batch(grid);
    obstacle(grid);
    crowd(grid);

    must(gn_grid_destroy(grid));
    return 0;
}
