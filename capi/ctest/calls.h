/* One call of every export that returns an error. The arguments that can be wrong go
 * through the draw_* functions, which the test that includes this defines. */
#pragma once

#include "check.h"

typedef enum kind { GRID, FINDER, POOL, REPLANNER, FIELD, NAVIGATOR, PROFILE, OBSTACLE, AGENT, KINDS } kind;

typedef union any_handle {
    uint64_t bits;
    gn_grid GRID;
    gn_finder FINDER;
    gn_pool POOL;
    gn_replanner REPLANNER;
    gn_field FIELD;
    gn_navigator NAVIGATOR;
    gn_profile PROFILE;
    gn_obstacle OBSTACLE;
    gn_agent AGENT;
} any_handle;

enum { ROOM = 200 }; /* in each output buffer */

typedef struct arguments {
    gn_vec from, to;
    gn_cell cell;
    gn_rect rect;
    uint8_t cost, costs[4];
    double distance;
    gn_grid_config grid_config;
    gn_profile_config profile_config;
    gn_obstacle_config obstacle_config;
    gn_options options;
    gn_goal goal;
    gn_query query;
    gn_ray ray;
    any_handle item; /* the one in an array of handles */

    kind made_kind; /* KINDS unless the call makes something */
    any_handle made;
    gn_vec points[ROOM];
    gn_visit visits[ROOM];
    gn_event events[ROOM];
    gn_result result;
    gn_hit hit;
    gn_agent_info info;
    gn_update_stats stats;
    gn_memory memory;
    int32_t count;
    uint32_t region;
    bool yes;

    void *test;
} arguments;

static any_handle draw_handle(arguments *a, kind k);
static void *draw_pointer(arguments *a, void *p);
static void draw_reserved(arguments *a, uint32_t *last_word);
static int32_t draw_size(arguments *a, int32_t n);  /* any that is not negative will do */
static int32_t draw_count(arguments *a, int32_t n); /* of an array, so it has a limit */

static inline void *draw_item(arguments *a, kind k) {
    a->item = draw_handle(a, k);
    return draw_pointer(a, &a->item);
}

static inline gn_options *draw_options(arguments *a, gn_options *options) {
    options->profile = draw_handle(a, PROFILE).PROFILE;
    draw_reserved(a, &options->reserved[LENGTH(options->reserved) - 1]);
    return options;
}

#define H(k) draw_handle(a, k).k
#define P(field) draw_pointer(a, &a->field)
#define STRUCT(field) (draw_reserved(a, &a->field.reserved[LENGTH(a->field.reserved) - 1]), P(field))
#define MADE(k) (a->made_kind = k, P(made))
#define SIZE(n) draw_size(a, n)
#define ONE draw_count(a, 1)
#define OPTIONS draw_options(a, &a->options)
#define GOALS STRUCT(goal), ONE
#define POINTS P(points), SIZE(ROOM)
#define AGENTS H(NAVIGATOR), draw_item(a, AGENT), ONE

#define EXPORTS(X) \
    X(gn_grid_create, STRUCT(grid_config), MADE(GRID)) \
    X(gn_grid_destroy, H(GRID)) \
    X(gn_grid_get_config, H(GRID), P(grid_config)) \
    X(gn_grid_cell_at, H(GRID), a->from, P(cell)) \
    X(gn_grid_center, H(GRID), a->cell, P(points)) \
    X(gn_grid_cost, H(GRID), a->cell, P(cost)) \
    X(gn_grid_set_cost, H(GRID), a->cell, a->cost) \
    X(gn_grid_set_costs, H(GRID), a->rect, P(costs), SIZE(4)) \
    X(gn_grid_fill, H(GRID), a->rect, a->cost) \
    X(gn_grid_optimize, H(GRID)) \
    X(gn_grid_optimize_step, H(GRID), SIZE(100), P(yes)) \
    X(gn_grid_register, H(GRID), OPTIONS) \
    X(gn_grid_add_profile, H(GRID), STRUCT(profile_config), MADE(PROFILE)) \
    X(gn_grid_cost_at, H(GRID), a->from, OPTIONS, P(cost)) \
    X(gn_grid_costs_at, H(GRID), P(from), ONE, OPTIONS, P(cost)) \
    X(gn_grid_region, H(GRID), a->from, OPTIONS, P(region)) \
    X(gn_grid_reachable, H(GRID), a->from, a->to, OPTIONS, P(yes)) \
    X(gn_grid_nearest_free, H(GRID), a->from, OPTIONS, P(points), P(yes)) \
    X(gn_grid_line_of_sight, H(GRID), a->from, a->to, OPTIONS, P(yes)) \
    X(gn_grid_path_clear, H(GRID), P(from), ONE, OPTIONS, P(yes)) \
    X(gn_grid_raycast, H(GRID), P(ray), ONE, OPTIONS, P(hit)) \
    X(gn_grid_add_obstacle, H(GRID), STRUCT(obstacle_config), MADE(OBSTACLE)) \
    X(gn_grid_move_obstacles, H(GRID), draw_item(a, OBSTACLE), ONE, P(obstacle_config.pose)) \
    X(gn_grid_set_obstacle, H(GRID), H(OBSTACLE), STRUCT(obstacle_config)) \
    X(gn_grid_remove_obstacle, H(GRID), H(OBSTACLE)) \
    X(gn_finder_create, H(GRID), MADE(FINDER)) \
    X(gn_finder_destroy, H(FINDER)) \
    X(gn_finder_path, H(FINDER), a->from, a->to, OPTIONS, POINTS, P(result)) \
    X(gn_finder_path_to, H(FINDER), a->from, GOALS, OPTIONS, POINTS, P(result)) \
    X(gn_finder_begin, H(FINDER), a->from, GOALS, OPTIONS) \
    X(gn_finder_step, H(FINDER), SIZE(10), P(yes)) \
    X(gn_finder_result, H(FINDER), POINTS, P(result)) \
    X(gn_finder_trace, H(FINDER), P(visits), SIZE(ROOM), P(count)) \
    X(gn_finder_would_disconnect, H(FINDER), a->rect, a->from, a->to, OPTIONS, P(yes)) \
    X(gn_pool_create, H(GRID), MADE(POOL)) \
    X(gn_pool_destroy, H(POOL)) \
    X(gn_pool_batch, H(POOL), (draw_options(a, &a->query.options), P(query)), ONE, SIZE(2), P(result), POINTS, P(count)) \
    X(gn_pool_points, H(POOL), POINTS, P(count)) \
    X(gn_replanner_create, H(GRID), MADE(REPLANNER)) \
    X(gn_replanner_destroy, H(REPLANNER)) \
    X(gn_replanner_path, H(REPLANNER), a->from, a->to, OPTIONS, POINTS, P(result)) \
    X(gn_replanner_result, H(REPLANNER), POINTS, P(result)) \
    X(gn_field_create, H(GRID), GOALS, OPTIONS, MADE(FIELD)) \
    X(gn_field_destroy, H(FIELD)) \
    X(gn_field_set_goals, H(FIELD), GOALS) \
    X(gn_field_stale, H(FIELD), P(yes)) \
    X(gn_field_repair, H(FIELD), SIZE(100), P(yes)) \
    X(gn_field_costs, H(FIELD), P(from), ONE, P(distance)) \
    X(gn_field_directions, H(FIELD), P(from), ONE, P(points), &a->yes) \
    X(gn_navigator_create, H(GRID), MADE(NAVIGATOR)) \
    X(gn_navigator_destroy, H(NAVIGATOR)) \
    X(gn_navigator_set_workers, H(NAVIGATOR), SIZE(2)) \
    X(gn_navigator_add_agents, H(NAVIGATOR), P(from), ONE, OPTIONS, MADE(AGENT)) \
    X(gn_navigator_update, H(NAVIGATOR), SIZE(200), &a->stats) \
    X(gn_navigator_events, H(NAVIGATOR), P(events), SIZE(ROOM), P(count)) \
    X(gn_agents_remove, AGENTS) \
    X(gn_agents_go_to, AGENTS, P(to)) \
    X(gn_agents_go_to_nearest, AGENTS, GOALS) \
    X(gn_agents_follow, AGENTS, H(FIELD)) \
    X(gn_agents_replan, AGENTS) \
    X(gn_agents_stop, AGENTS) \
    X(gn_agents_set_options, AGENTS, OPTIONS) \
    X(gn_agents_set_priority, AGENTS, (int8_t)a->cost) \
    X(gn_agents_move, AGENTS, P(distance), a->points) \
    X(gn_agents_set_position, AGENTS, P(from)) \
    X(gn_agents_info, AGENTS, P(info)) \
    X(gn_agent_path, H(NAVIGATOR), H(AGENT), POINTS, P(count)) \
    X(gn_memory_usage, P(memory))

#define DEFINE_CALL(name, ...) \
    static gn_error call_##name(arguments *a) { return a->made_kind = KINDS, name(__VA_ARGS__); }
EXPORTS(DEFINE_CALL)

#define LIST_CALL(name, ...) {#name, call_##name},
static const struct {
    const char *name;
    gn_error (*run)(arguments *);
} calls[] = {EXPORTS(LIST_CALL)};

/* Gives every input a value that is valid on two_rooms. */
static inline void set_valid(arguments *a) {
    a->from = WEST;
    a->to = EAST;
    a->cell = (gn_cell){5, 5};
    a->rect = (gn_rect){5, 5, 2, 2};
    a->cost = 3;
    memset(a->costs, 2, sizeof a->costs);
    a->distance = 0.5;
    a->grid_config = (gn_grid_config){.cols = 20, .rows = 10};
    a->profile_config = (gn_profile_config){.costs = {0, 1, 1, 5}};
    a->obstacle_config = (gn_obstacle_config){.shape.radius = 1, .pose.at = {15, 6}};
    a->options = (gn_options){0};
    a->goal = (gn_goal){.at = EAST};
    a->query = (gn_query){.from = WEST, .to = EAST};
    a->ray = (gn_ray){WEST, EAST};
}

/* Destroys a handle, whose owners are among `live`. */
static inline gn_error destroy(kind k, any_handle h, const any_handle live[KINDS]) {
    switch (k) {
    case GRID: return gn_grid_destroy(h.GRID);
    case FINDER: return gn_finder_destroy(h.FINDER);
    case POOL: return gn_pool_destroy(h.POOL);
    case REPLANNER: return gn_replanner_destroy(h.REPLANNER);
    case FIELD: return gn_field_destroy(h.FIELD);
    case NAVIGATOR: return gn_navigator_destroy(h.NAVIGATOR);
    case OBSTACLE: return gn_grid_remove_obstacle(live[GRID].GRID, h.OBSTACLE);
    case AGENT: return gn_agents_remove(live[NAVIGATOR].NAVIGATOR, &h.AGENT, 1);
    default: return GN_OK; /* a profile lasts as long as its grid */
    }
}
