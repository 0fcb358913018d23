/* gridnav: paths for games on a 2D grid. C99. MIT licence.
 *
 * Start with gn_grid_create, gn_grid_set_costs, gn_finder_create and
 * gn_finder_path. There is nothing to initialize or shut down.
 *
 * These rules hold for every function, unless its comment says otherwise.
 *
 * Errors    A call returns GN_OK, or an error that gn_last_error explains. A call
 *           that is refused changes nothing, and its outputs are not to be read,
 *           except that a new handle is null and a gn_result is zero. Finding no
 *           path is not an error: see gn_status.
 * Pointers  None may be null, except to an empty array, and none is kept after the
 *           call. Null options are the defaults. Arrays must not overlap.
 * Buffers   You own them. One that is too short gets nothing, and the call returns
 *           GN_ERR_SHORT_BUFFER and the count that it needs.
 * Arrays    A call on many agents, obstacles or rays takes each on its own. It skips
 *           the bad ones, zeroes their outputs, and returns the first one's error.
 * Structs   Start from zero, which is every field's default. Later versions add
 *           fields in place of `reserved`, so no struct changes size. A struct
 *           whose `reserved` is not zero is refused.
 * Threads   Any thread may make any call at any time. Calls marked "writes" run
 *           alone on their grid; the rest run side by side. Calls on one finder,
 *           pool, replanner or navigator take turns. A call waits for its turn.
 * Units     Positions and lengths are in world units, and path costs in cells.
 */
#ifndef GRIDNAV_H
#define GRIDNAV_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define GN_VERSION_MAJOR 0
#define GN_VERSION_MINOR 2
#define GN_VERSION_PATCH 0
#define GN_VERSION (GN_VERSION_MAJOR * 10000 + GN_VERSION_MINOR * 100 + GN_VERSION_PATCH)

/* Limits. What is past one is refused before any memory is taken for it. */
enum {
    GN_MAX_SIDE = 16384,     /* cells along a grid's side */
    GN_MAX_CELLS = 67108864, /* cells in a grid */
    GN_MAX_BODY = 64,        /* cells across a body */
    GN_MAX_PROFILES = 256,   /* of a grid */
    GN_MAX_COUNT = 1048576   /* items in an array that you pass in, cell costs aside; obstacles
                                of a grid; agents of a navigator; all other handles together */
};

/* ---- Errors ---- */

typedef int32_t gn_error;
enum {
    GN_OK = 0,
    GN_ERR_INVALID = 1,       /* a null pointer, a negative count, or a value out of range */
    GN_ERR_OUT_OF_BOUNDS = 2, /* a cell or a position is off the map, or not a number */
    GN_ERR_TOO_LARGE = 3,     /* past one of the limits */
    GN_ERR_STALE_HANDLE = 4,  /* null, destroyed, of another kind, or of another owner */
    GN_ERR_SHORT_BUFFER = 5,  /* the call did its work, but the answer does not fit */
    GN_ERR_INTERNAL = 6       /* a bug in gridnav; destroy the grid, and please report it */
};

/* Says what was wrong with this thread's last failed call, or "" if it had none.
 * The text lasts until the thread's next failure. */
const char *gn_last_error(void);

/* A constant's name in lower case, such as "stale_handle", or "unknown". This
 * text, like that of the other *_name functions, lasts for ever. */
const char *gn_error_name(gn_error error);

/* ---- Handles ----
 *
 * Pass them by value. A handle whose generation is 0 is null. One that was
 * destroyed stays stale, even when its index is used again. */

typedef struct gn_grid { uint32_t index, generation; } gn_grid;
typedef struct gn_profile { uint32_t index, generation; } gn_profile;
typedef struct gn_obstacle { uint32_t index, generation; } gn_obstacle;
typedef struct gn_finder { uint32_t index, generation; } gn_finder;
typedef struct gn_pool { uint32_t index, generation; } gn_pool;
typedef struct gn_replanner { uint32_t index, generation; } gn_replanner;
typedef struct gn_field { uint32_t index, generation; } gn_field;
typedef struct gn_navigator { uint32_t index, generation; } gn_navigator;

/* An agent's index is below the most agents that its navigator has had at once,
 * and no other live agent there has it. Use it to find your own data. */
typedef struct gn_agent { uint32_t index, generation; } gn_agent;

#define GN_IS_NULL(handle) ((handle).generation == 0)
#define GN_EQUAL(a, b) ((a).index == (b).index && (a).generation == (b).generation)

/* ---- Geometry ---- */

typedef struct gn_vec { double x, y; } gn_vec;                /* in world units */
typedef struct gn_cell { int32_t x, y; } gn_cell;             /* a column and a row */
typedef struct gn_rect { int32_t x, y, cols, rows; } gn_rect; /* of cells, from the top left one */

/* ---- Options, goals and results ---- */

typedef int32_t gn_moves;
enum {
    GN_EIGHT_WAY = 0, /* a diagonal move needs both side cells open */
    GN_FOUR_WAY = 1
};

/* Each algorithm finds a path whenever there is one. */
typedef int32_t gn_algorithm;
enum {
    GN_JPS = 0,                 /* cheapest, and by far the fastest */
    GN_ASTAR = 1,               /* cheapest */
    GN_WEIGHTED_ASTAR = 2,      /* at most `weight` times the cheapest */
    GN_GREEDY = 3,              /* heads for the goal and ignores costs */
    GN_DIJKSTRA = 4,            /* cheapest, with no heuristic */
    GN_BFS = 5,                 /* fewest moves, whatever they cost */
    GN_BIDIRECTIONAL = 6,       /* cheapest, by A* from both ends */
    GN_BIDIRECTIONAL_GREEDY = 7 /* greedy from both ends */
};

typedef int32_t gn_heuristic;
enum {
    GN_DEFAULT_HEURISTIC = 0, /* octile with 8-way moves, Manhattan with 4-way ones */
    GN_OCTILE = 1,
    GN_MANHATTAN = 2, /* overestimates with 8-way moves, so paths may cost more */
    GN_CHEBYSHEV = 3,
    GN_EUCLIDEAN = 4
};

/* The shape of a path. 4-way paths are always grid-aligned. */
typedef int32_t gn_smoothing;
enum {
    GN_TAUT = 0,         /* straight legs at any angle, from the very start to the very goal */
    GN_GRID_ALIGNED = 1, /* cell centres, at turns only, joined by straight or 45 degree runs */
    GN_CURVED = 2        /* taut, with the bends rounded */
};

/* Who is walking and how to search. Zero finds a point's cheapest path by JPS and
 * pulls it taut. Calls that do not search read the profile and the radius only. */
typedef struct gn_options {
    gn_algorithm algorithm;
    gn_heuristic heuristic;
    gn_smoothing smoothing;
    int32_t max_work;         /* nodes to expand before GN_OUT_OF_BUDGET; 0 is no limit */
    gn_profile profile;       /* null takes a cell's value as its cost */
    double radius;            /* of the body; 0 takes the profile's */
    double weight;            /* for GN_WEIGHTED_ASTAR: at least 1, or 0 for the default */
    double spacing;           /* for GN_CURVED: the most between an arc's points; 0 is a quarter cell */
    bool allow_partial;       /* accept a path that stops as near to the goal as it can */
    bool allow_blocked_start; /* a path from inside a wall leaves it by the shortest way */
    bool allow_blocked_goal;  /* a goal inside a wall moves to the nearest free point */
    bool timed;               /* fill in the times of gn_stats */
    uint32_t reserved[7];
} gn_options;

/* Where a path should end. With only `at` set, that is a point. */
typedef struct gn_goal {
    gn_vec at;
    gn_vec size;  /* makes the target of `range` or `beside` a box centred on `at` */
    double range; /* end with the body's centre this near to the target, walls or not */
    bool beside;  /* end in a cell that shares a side with the target, which may be solid */
    uint32_t reserved[5];
} gn_goal;

/* How a search ended. Only GN_FOUND and GN_PARTIAL come with a path. */
typedef int32_t gn_status;
enum {
    GN_UNSET = 0,           /* no search was begun */
    GN_FOUND = 1,           /* the path ends at the goal */
    GN_PARTIAL = 2,         /* the path stops short; see allow_partial */
    GN_NO_PATH = 3,         /* walls separate the start from the goal */
    GN_START_BLOCKED = 4,   /* the start is in a wall, or where the body cannot get out */
    GN_GOAL_BLOCKED = 5,    /* the goal is in a wall, or the body fits nowhere near it */
    GN_OUT_OF_BOUNDS = 6,   /* an end is off the map, or not a number */
    GN_INVALID_OPTIONS = 7, /* there is no goal, or one's range or size is out of range */
    GN_OUT_OF_BUDGET = 8,   /* there is a path, but max_work ran out */
    GN_SEARCHING = 9        /* a sliced search needs more steps */
};

const char *gn_status_name(gn_status status);

typedef struct gn_stats {
    int64_t expanded;                         /* nodes whose successors were looked at */
    int64_t generated;                        /* nodes put on the open list */
    int64_t peak_open;                        /* the most entries that the open list held */
    int64_t search_ns, rebuild_ns, smooth_ns; /* 0 unless the options say `timed` */
} gn_stats;

typedef struct gn_result {
    gn_status status;
    int32_t point_count; /* of the path, both ends included, whether or not it fitted */
    int32_t first_point; /* where the path starts in the buffer; 0 except in a batch */
    int32_t goal;        /* the index of the goal that the path leads to */
    double cost;         /* of the grid path, in cells, before smoothing */
    gn_stats stats;
    bool stale; /* the grid was edited between steps: the path is valid, but maybe not cheapest */
    uint32_t reserved[5];
} gn_result;

/* ---- Grids ----
 *
 * A map in the world. Each cell holds a byte, which is its cost, or with a profile
 * stands for one. 0 is a wall. */

typedef struct gn_grid_config {
    int32_t cols, rows;
    gn_vec cell_size; /* zero is 1 by 1 */
    gn_vec origin;    /* the top left corner of cell (0, 0) */
    gn_moves moves;   /* for queries that name no profile */
    uint32_t reserved[9];
} gn_grid_config;

/* Makes a grid whose cells all cost 1. */
gn_error gn_grid_create(const gn_grid_config *config, gn_grid *grid);

/* Destroys a grid and all that was made for it: its finders, pools, replanners,
 * fields and navigators go stale with it. Writes. */
gn_error gn_grid_destroy(gn_grid grid);

/* Gives what the grid was made with, with its cell size filled in. */
gn_error gn_grid_get_config(gn_grid grid, gn_grid_config *config);

/* Gives the cell that holds a position, or fails with GN_ERR_OUT_OF_BOUNDS. */
gn_error gn_grid_cell_at(gn_grid grid, gn_vec at, gn_cell *cell);

/* Gives the middle of a cell, which may be off the map. */
gn_error gn_grid_center(gn_grid grid, gn_cell cell, gn_vec *center);

/* Gives what a cell was last set to, or 0 off the map. */
gn_error gn_grid_cost(gn_grid grid, gn_cell cell, uint8_t *cost);

/* Sets one cell. Writes. */
gn_error gn_grid_set_cost(gn_grid grid, gn_cell cell, uint8_t cost);

/* Sets a rectangle of cells, row by row. `count` must be its cols * rows. Writes. */
gn_error gn_grid_set_costs(gn_grid grid, gn_rect rect, const uint8_t *costs, int32_t count);

/* Gives every cell of a rectangle one cost. Writes. */
gn_error gn_grid_fill(gn_grid grid, gn_rect rect, uint8_t cost);

/* Speeds up the default search for points and for all that was registered. Costs
 * stay the same. Later edits are safe, and new walls keep most of the gain. Writes. */
gn_error gn_grid_optimize(gn_grid grid);

/* Does a part of gn_grid_optimize, and says whether nothing is left. The budget is
 * in the units of gn_finder_step. Queries and edits may come between steps. Writes. */
gn_error gn_grid_optimize_step(gn_grid grid, int32_t budget, bool *done);

/* Says that a profile and radius are in real use, so that optimizing speeds them up
 * too. Adding an agent does this by itself. Writes. */
gn_error gn_grid_register(gn_grid grid, const gn_options *options);

/* A kind of unit: a walker, a swimmer, a faction. */
typedef struct gn_profile_config {
    uint8_t costs[256]; /* the unit's cost for each value of a cell or an obstacle; 0 is a wall */
    double radius;      /* for queries that give none */
    gn_moves moves;
    uint32_t reserved[7];
} gn_profile_config;

/* Adds a profile, which lasts as long as the grid. Writes. */
gn_error gn_grid_add_profile(gn_grid grid, const gn_profile_config *config, gn_profile *profile);

/* ---- Questions that need no search ---- */

/* Gives what the ground costs a unit, obstacles included: the dearest under a wide
 * body, and 0 where it cannot stand. */
gn_error gn_grid_cost_at(gn_grid grid, gn_vec at, const gn_options *options, uint8_t *cost);

/* gn_grid_cost_at for each position, as for slowing a crowd on costly ground. */
gn_error gn_grid_costs_at(gn_grid grid, const gn_vec *positions, int32_t count, const gn_options *options,
                          uint8_t *costs);

/* Gives a number that two positions share exactly if a path joins them, or 0 where
 * no path can start. An edit may renumber the regions. */
gn_error gn_grid_region(gn_grid grid, gn_vec at, const gn_options *options, uint32_t *region);

/* Says, in constant time, whether a path joins two positions. */
gn_error gn_grid_reachable(gn_grid grid, gn_vec a, gn_vec b, const gn_options *options, bool *reachable);

/* Gives the nearest position where the body fits, which is `at` if it fits there.
 * `found` is false if there is none, or `at` is off the map. */
gn_error gn_grid_nearest_free(gn_grid grid, gn_vec at, const gn_options *options, gn_vec *nearest, bool *found);

/* Says whether a body can move straight from a to b. */
gn_error gn_grid_line_of_sight(gn_grid grid, gn_vec a, gn_vec b, const gn_options *options, bool *clear);

/* Says whether a body can follow a path on the map as it is now. */
gn_error gn_grid_path_clear(gn_grid grid, const gn_vec *points, int32_t count, const gn_options *options,
                            bool *clear);

typedef struct gn_ray {
    gn_vec from; /* on the map */
    gn_vec to;   /* may be off it */
} gn_ray;

typedef struct gn_hit {
    gn_vec at;       /* where the body stops */
    double fraction; /* of the way that it gets */
    gn_cell cell;    /* the wall that stops it, which is off the map at an edge */
    bool blocked;
    uint32_t reserved[7];
} gn_hit;

/* Moves a body along each ray until it meets a wall or the map's edge, and fills
 * `count` hits. A point is stopped by so much as touching a wall's corner. */
gn_error gn_grid_raycast(gn_grid grid, const gn_ray *rays, int32_t count, const gn_options *options, gn_hit *hits);

/* ---- Obstacles ----
 *
 * Shapes that lie over the terrain. One covers each cell whose inside it overlaps,
 * and any part off the map is ignored. */

/* All that is within `radius` of a chain of up to 65,536 points, which are relative
 * to the obstacle's position. One point makes a circle, two a capsule, and more a
 * line or, if `closed`, a filled polygon. No points stands for one at (0, 0). */
typedef struct gn_shape {
    const gn_vec *points;
    double radius;
    int32_t point_count;
    bool closed;
} gn_shape;

typedef struct gn_pose {
    gn_vec at;
    double angle; /* about `at`, in radians, from the x axis toward the y axis */
} gn_pose;

typedef struct gn_obstacle_config {
    gn_shape shape;
    gn_pose pose;
    uint8_t cost; /* a value as for a cell, so 0 is solid; a cell costs the worst that is on it */
    uint32_t reserved[7];
} gn_obstacle_config;

/* Adds an obstacle. The shape is copied. Writes. */
gn_error gn_grid_add_obstacle(gn_grid grid, const gn_obstacle_config *config, gn_obstacle *obstacle);

/* Gives each obstacle its own new pose. Only the cells that it enters or leaves are
 * touched. Writes. */
gn_error gn_grid_move_obstacles(gn_grid grid, const gn_obstacle *obstacles, int32_t count, const gn_pose *poses);

/* Replaces an obstacle's shape, pose and cost. Writes. */
gn_error gn_grid_set_obstacle(gn_grid grid, gn_obstacle obstacle, const gn_obstacle_config *config);

/* Takes an obstacle away and restores exactly what is beneath it. Writes. */
gn_error gn_grid_remove_obstacle(gn_grid grid, gn_obstacle obstacle);

/* ---- Finders ----
 *
 * Search memory for one path at a time. Give each thread its own: on a shared one,
 * searches take turns, and the "last search" may be another thread's. */

gn_error gn_finder_create(gn_grid grid, gn_finder *finder);
gn_error gn_finder_destroy(gn_finder finder);

/* Finds a path, and puts its result->point_count points in a buffer with room for
 * `capacity`. After GN_ERR_SHORT_BUFFER the result is whole, and gn_finder_result
 * gives the path with no second search. */
gn_error gn_finder_path(gn_finder finder, gn_vec from, gn_vec to, const gn_options *options,
                        gn_vec *points, int32_t capacity, gn_result *result);

/* gn_finder_path for the nearest of some goals by walking cost. */
gn_error gn_finder_path_to(gn_finder finder, gn_vec from, const gn_goal *goals, int32_t goal_count,
                           const gn_options *options, gn_vec *points, int32_t capacity, gn_result *result);

/* Starts a search that gn_finder_step runs in slices, and drops any under way. */
gn_error gn_finder_begin(gn_finder finder, gn_vec from, const gn_goal *goals, int32_t goal_count,
                         const gn_options *options);

/* Expands at most `budget` nodes, and says whether the search is over. The result
 * is the same however the search is sliced. Edits may come between steps. */
gn_error gn_finder_step(gn_finder finder, int32_t budget, bool *done);

/* Gives the result and path of the last search, or GN_SEARCHING if that is not over.
 * A path is valid when its result is first given. Later calls repeat it as it was. */
gn_error gn_finder_result(gn_finder finder, gn_vec *points, int32_t capacity, gn_result *result);

/* A node that a search put on its open list. */
typedef struct gn_visit {
    gn_cell cell;
    gn_cell parent; /* where it was reached from; the cell itself at a source */
    bool closed;    /* it was expanded */
    uint32_t reserved[1];
} gn_visit;

/* Gives the nodes of the current or last search, in the order in which they were
 * opened, for drawing. For JPS these are the jump points. */
gn_error gn_finder_trace(gn_finder finder, gn_visit *visits, int32_t capacity, int32_t *count);

/* Says whether no path would join a and b if some cells became wall, which is also
 * so if none does now. It changes no cell, and is quick enough to ask every frame. */
gn_error gn_finder_would_disconnect(gn_finder finder, gn_rect footprint, gn_vec a, gn_vec b,
                                    const gn_options *options, bool *disconnects);

/* ---- Pools ----
 *
 * Search memory for a batch of paths at a time. */

typedef struct gn_query {
    gn_vec from, to;
    gn_options options;
} gn_query;

gn_error gn_pool_create(gn_grid grid, gn_pool *pool);
gn_error gn_pool_destroy(gn_pool pool);

/* Answers `count` queries on up to `workers` threads, the caller's included and at
 * most one a core. The answers do not depend on `workers`. Waking a thread takes as
 * long as several short searches, so give a small batch one worker. One query with
 * bad options refuses the batch.
 *
 * It fills `count` results, and puts the paths end to end in `points`, `point_count`
 * in all. After GN_ERR_SHORT_BUFFER the results are whole, and gn_pool_points gives
 * the paths with no second search. */
gn_error gn_pool_batch(gn_pool pool, const gn_query *queries, int32_t count, int32_t workers,
                       gn_result *results, gn_vec *points, int32_t capacity, int32_t *point_count);

/* Gives the paths of the last batch again. */
gn_error gn_pool_points(gn_pool pool, gn_vec *points, int32_t capacity, int32_t *point_count);

/* ---- Replanners ----
 *
 * D* Lite for one moving unit: it keeps its search, and repairs that when the unit
 * has moved or the grid was edited. It pays on mixed terrain. On ground of one cost
 * a finder is usually faster even from scratch. */

gn_error gn_replanner_create(gn_grid grid, gn_replanner *replanner);
gn_error gn_replanner_destroy(gn_replanner replanner);

/* As gn_finder_path, and the path is always a cheapest one. A new goal cell, profile
 * or body size starts a new search. */
gn_error gn_replanner_path(gn_replanner replanner, gn_vec from, gn_vec to, const gn_options *options,
                           gn_vec *points, int32_t capacity, gn_result *result);

/* Gives the last result and path again. */
gn_error gn_replanner_result(gn_replanner replanner, gn_vec *points, int32_t capacity, gn_result *result);

/* ---- Fields ----
 *
 * The way to the nearest of some goals from every cell, for a crowd with one
 * destination. After an edit a field is stale until repaired: it still never leads
 * into a wall or round in circles, but its costs are old and it may have no way to
 * offer. A navigator repairs the fields that its agents follow. */

/* Measures a whole field. Of the options it also reads allow_blocked_goal and, for a
 * goal with a range, whether paths are GN_GRID_ALIGNED. */
gn_error gn_field_create(gn_grid grid, const gn_goal *goals, int32_t goal_count, const gn_options *options,
                         gn_field *field);

/* Agents that follow the field go on doing so, and its memory is freed once the
 * last of them has another order. Writes. */
gn_error gn_field_destroy(gn_field field);

/* Replaces the goals, which leaves the field stale. Writes. */
gn_error gn_field_set_goals(gn_field field, const gn_goal *goals, int32_t goal_count);

/* Says whether the grid or the goals have changed since the field was measured. */
gn_error gn_field_stale(gn_field field, bool *stale);

/* Does a part of measuring the field again, and says whether it is now up to date.
 * The budget is in the units of gn_finder_step. Writes. */
gn_error gn_field_repair(gn_field field, int32_t budget, bool *done);

/* Gives, for each position, the cost of the grid path to the nearest goal, or -1
 * where there is none. */
gn_error gn_field_costs(gn_field field, const gn_vec *positions, int32_t count, double *costs);

/* Gives, for each position, the way to go as a vector of length 1. That is zero in a
 * goal's cell, and where the field has no way. `found`, which may be null, gets false
 * for the latter. */
gn_error gn_field_directions(gn_field field, const gn_vec *positions, int32_t count, gn_vec *directions,
                             bool *found);

/* ---- Navigators ----
 *
 * Many agents on one grid. Give orders with gn_agents_go_to, and once a frame call
 * gn_navigator_update and gn_agents_move. A navigator follows the grid's edits by
 * itself. Agents do not avoid each other. */

gn_error gn_navigator_create(gn_grid grid, gn_navigator *navigator);

/* Its agents go with it. */
gn_error gn_navigator_destroy(gn_navigator navigator);

/* Sets how many threads an update searches on, the caller's included and at most one
 * a core. It is 1 at first. Results are the same for any number. */
gn_error gn_navigator_set_workers(gn_navigator navigator, int32_t workers);

/* Adds an idle agent at each position, and fills `count` handles. Writes. */
gn_error gn_navigator_add_agents(gn_navigator navigator, const gn_vec *positions, int32_t count,
                                 const gn_options *options, gn_agent *agents);

typedef struct gn_update_stats {
    int64_t work;     /* spent on edits, searches and fields; the rest went to optimizing */
    int32_t finished; /* searches */
    int32_t waiting;  /* agents that still wait for a search */
    uint32_t reserved[8];
} gn_update_stats;

enum { GN_DEFAULT_BUDGET = 3000 };

/* Spends a budget of work, or GN_DEFAULT_BUDGET if that is 0, on the searches that agents
 * wait for and the fields that they follow. What is left keeps the grid optimized.
 * A unit is about one node's expansion. `stats` may be null. Writes. */
gn_error gn_navigator_update(gn_navigator navigator, int32_t budget, gn_update_stats *stats);

typedef int32_t gn_event_kind;
enum {
    GN_EVENT_ARRIVED = 1,
    GN_EVENT_REROUTED = 2,    /* an edit or a push broke the agent's path, and it has another */
    GN_EVENT_UNREACHABLE = 3, /* its gn_agent_info's status says why */
    GN_EVENT_REACHABLE = 4,   /* an agent that was unreachable or buried has a path again */
    GN_EVENT_BURIED = 5       /* the agent's centre is in a wall */
};

const char *gn_event_kind_name(gn_event_kind kind);

typedef struct gn_event {
    gn_agent agent; /* may have been removed since */
    gn_event_kind kind;
    uint32_t reserved[3];
} gn_event;

/* Takes up to `capacity` events, oldest first, and gives how many it took. No buffer
 * is too short: the rest wait for the next call. If events are never read, the oldest
 * are dropped once there are over 4,096 and eight for each agent. */
gn_error gn_navigator_events(gn_navigator navigator, gn_event *events, int32_t capacity, int32_t *count);

/* ---- Agents ----
 *
 * Each call takes `count` agents of one navigator, and every other array of theirs
 * is as long. An order replaces the one before, and repeating one costs nothing. */

gn_error gn_agents_remove(gn_navigator navigator, const gn_agent *agents, int32_t count);

/* Sends each agent to its own point. While that moves by little, as in a chase, the
 * agent keeps walking. One that cannot be reached gives GN_EVENT_UNREACHABLE. */
gn_error gn_agents_go_to(gn_navigator navigator, const gn_agent *agents, int32_t count, const gn_vec *targets);

/* Sends each agent to the goal that is nearest to it by walking cost, so one goal sends
 * them all to one place. Each keeps a copy: count * goal_count is at most GN_MAX_COUNT. */
gn_error gn_agents_go_to_nearest(gn_navigator navigator, const gn_agent *agents, int32_t count,
                                 const gn_goal *goals, int32_t goal_count);

/* Sends the agents down a field, which must be for their grid, profile and body size. */
gn_error gn_agents_follow(gn_navigator navigator, const gn_agent *agents, int32_t count, gn_field field);

/* Asks for new paths for the agents that are moving. Call it when a shortcut has opened
 * or ground has got dearer, since neither breaks an old path. */
gn_error gn_agents_replan(gn_navigator navigator, const gn_agent *agents, int32_t count);

/* Drops the agents' orders. */
gn_error gn_agents_stop(gn_navigator navigator, const gn_agent *agents, int32_t count);

/* Changes how the agents search, or their profile or radius, and has them plan their
 * orders again. One that follows a field must keep to its profile and size. Writes. */
gn_error gn_agents_set_options(gn_navigator navigator, const gn_agent *agents, int32_t count, const gn_options *options);

/* Moves the agents' searches up the queue, or with a negative number down. Each point
 * counts as having waited 16 frames, so none waits for ever. */
gn_error gn_agents_set_priority(gn_navigator navigator, const gn_agent *agents, int32_t count, int8_t priority);

/* Walks each agent along its path by its own distance, and never into a wall, however
 * lately that was built. `positions`, which may be null, gets where they are now. */
gn_error gn_agents_move(gn_navigator navigator, const gn_agent *agents, int32_t count, const double *distances,
                        gn_vec *positions);

/* For games that move agents themselves, steering at gn_agent_info's `next`. An agent
 * passes the points that it has reached, and asks for a new path if it is off course. */
gn_error gn_agents_set_position(gn_navigator navigator, const gn_agent *agents, int32_t count,
                                const gn_vec *positions);

typedef int32_t gn_state;
enum {
    GN_IDLE = 0,        /* it has no order */
    GN_PLANNING = 1,    /* it stands and waits for a path */
    GN_MOVING = 2,      /* it has some path to walk, though a new one may be on its way */
    GN_ARRIVED = 3,     /* it is at its goal */
    GN_UNREACHABLE = 4, /* it has no path, and will try again when a way opens */
    GN_BURIED = 5,      /* it is in a wall; an order goes on when that is cleared, or at once with allow_blocked_start */
    GN_REMOVED = 6      /* the handle is stale */
};

const char *gn_state_name(gn_state state);

typedef struct gn_agent_info {
    gn_vec position;
    gn_vec next; /* the point to steer at, or the position unless it is moving */
    gn_state state;
    gn_status status; /* of the last search for its order */
    int32_t goal;     /* the index of the goal that its path leads to */
    uint32_t reserved[5];
} gn_agent_info;

/* Describes each agent. A stale handle is no error here: its state is GN_REMOVED. */
gn_error gn_agents_info(gn_navigator navigator, const gn_agent *agents, int32_t count, gn_agent_info *infos);

/* Gives one agent's position and the clear part of its path from there. */
gn_error gn_agent_path(gn_navigator navigator, gn_agent agent, gn_vec *points, int32_t capacity, int32_t *count);

/* ---- The library ---- */

/* The GN_VERSION that the library was built with. */
int32_t gn_version(void);

typedef struct gn_memory {
    uint64_t heap_bytes;  /* in use, counting what was destroyed and not yet collected */
    uint64_t allocations; /* ever made; warm queries and frames add none */
    int32_t handles;      /* live grids, finders, pools, replanners, fields and navigators */
    uint32_t reserved[7];
} gn_memory;

/* Measures the library's memory. It pauses all other calls for a moment. */
gn_error gn_memory_usage(gn_memory *memory);

/* Gives the memory of what was destroyed back to the system now, as after unloading
 * a level. Otherwise that can take minutes. It takes some milliseconds. */
gn_error gn_release_memory(void);

#ifdef __cplusplus
}
#endif

#endif
