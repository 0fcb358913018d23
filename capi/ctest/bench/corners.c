/* The C side of BenchmarkCorners: the actions of actions_test.go, and the rounds that time them.
 * An action makes what it needs at its first use, which is in the round that is not timed. */
#include "bench.h"

enum { ROOM = 1 << 20, AGENTS = 100 };

static scene s;
static gn_options options;
static gn_finder finder;
static gn_pool pool;
static gn_replanner replanner;
static gn_vec points[ROOM];
static gn_result result;
static bool yes;

#define ACTION(name) static double do_##name(__attribute__((unused)) gn_vec from, __attribute__((unused)) gn_vec to)

static gn_cell cell_of(gn_vec at) { return (gn_cell){(int32_t)at.x, (int32_t)at.y}; }

static double kept(gn_error error) {
    OK(error);
    return result.cost + result.point_count;
}

ACTION(cell) {
    uint8_t cost;
    OK(gn_grid_cost(s.grid, cell_of(from), &cost));
    return cost;
}

static double toggle(gn_vec at, uint8_t cost) {
    if (do_cell(at, at) == cost) cost = s.costs[cell_of(at).y * s.cols + cell_of(at).x];
    OK(gn_grid_set_cost(s.grid, cell_of(at), cost));
    return cost;
}

static gn_field field(void) {
    static gn_field made;
    if (GN_IS_NULL(made)) OK(gn_field_create(s.grid, &(gn_goal){.at = s.places[1]}, 1, &options, &made));
    return made;
}

static double repaired(gn_vec at) {
    double cost;
    OK(gn_field_repair(field(), INT32_MAX, &yes));
    OK(gn_field_costs(field(), &at, 1, &cost));
    return cost;
}

ACTION(path) { return kept(gn_finder_path(finder, from, to, &options, points, ROOM, &result)); }

ACTION(profile) {
    if (GN_IS_NULL(options.profile)) {
        gn_profile_config config = {0};
        for (int value = 0; value < 256; value++) config.costs[value] = (uint8_t)(value < 128 ? 2 * value : 255);
        OK(gn_grid_add_profile(s.grid, &config, &options.profile));
    }
    return do_path(from, to);
}

ACTION(range) {
    return kept(gn_finder_path_to(finder, from, &(gn_goal){.at = to, .range = 8}, 1, &options, points, ROOM, &result));
}

ACTION(goals) {
    static gn_goal goals[64];
    for (int i = 0; i < s.place_count / 2; i++) goals[i].at = s.places[2 * i + 1];
    return kept(gn_finder_path_to(finder, from, goals, s.place_count / 2, &options, points, ROOM, &result));
}

ACTION(sliced) {
    OK(gn_finder_begin(finder, from, &(gn_goal){.at = to}, 1, &options));
    for (yes = false; !yes;) OK(gn_finder_step(finder, 500, &yes));
    return kept(gn_finder_result(finder, points, ROOM, &result));
}

ACTION(batch) {
    gn_query queries[] = {{from, to, options}, {to, from, options}};
    gn_result results[2];
    int32_t count;
    OK(gn_pool_batch(pool, queries, 2, 2, results, points, ROOM, &count));
    return results[1].cost;
}

ACTION(replanner) { return kept(gn_replanner_path(replanner, from, to, &options, points, ROOM, &result)); }

ACTION(replan) {
    static gn_vec turn;
    if (turn.x == 0) do_replanner(from, to), turn = points[result.point_count / 2];
    toggle(turn, 99);
    return do_replanner(from, to);
}

ACTION(disconnect) {
    OK(gn_finder_would_disconnect(finder, (gn_rect){cell_of(from).x, cell_of(to).y, 3, 3}, from, to, &options, &yes));
    return !yes;
}

static gn_navigator navigator;
static gn_agent agents[AGENTS];
static double distances[AGENTS];
static const double stride = 0.1;

static void go_to(gn_agent *agent, gn_vec to) { OK(gn_agents_go_to(navigator, agent, 1, &to)); }

static void follow_from(gn_agent *agent, gn_vec at) {
    OK(gn_agents_set_position(navigator, agent, 1, &at));
    OK(gn_agents_follow(navigator, agent, 1, field()));
}

static void walk(void) { OK(gn_agents_move(navigator, agents, AGENTS, distances, points)); }

static void steer(void) {
    gn_agent_info infos[AGENTS];
    OK(gn_agents_info(navigator, agents, AGENTS, infos));
    for (int i = 0; i < AGENTS; i++) {
        gn_vec at = infos[i].position, way = vec(infos[i].next.x - at.x, infos[i].next.y - at.y);
        double part = stride / fmax(sqrt(way.x * way.x + way.y * way.y), stride);
        points[i] = vec(at.x + way.x * part, at.y + way.y * part);
    }
    OK(gn_agents_set_position(navigator, agents, AGENTS, points));
}

static double frame(void order(gn_agent *, gn_vec), void move(void), gn_vec to) {
    static gn_event events[AGENTS];
    static int32_t frames, count;
    if (frames == 0) {
        for (int i = 0; i < AGENTS; i++) points[i] = s.places[i % s.place_count], distances[i] = stride;
        OK(gn_navigator_create(s.grid, &navigator));
        OK(gn_navigator_add_agents(navigator, points, AGENTS, &options, agents));
    }
    order(&agents[frames++ % AGENTS], to);
    OK(gn_navigator_update(navigator, 0, NULL));
    move();
    OK(gn_navigator_events(navigator, events, AGENTS, &count));
    return points[0].x;
}

ACTION(frame) { return frame(go_to, walk, to); }
ACTION(steer) { return frame(go_to, steer, to); }
ACTION(follow) { return frame(follow_from, walk, to); }

ACTION(raycast) {
    gn_hit hit;
    OK(gn_grid_raycast(s.grid, &(gn_ray){from, to}, 1, &options, &hit));
    return hit.fraction;
}

ACTION(reachable) {
    OK(gn_grid_reachable(s.grid, from, to, &options, &yes));
    return yes;
}

ACTION(nearest_free) {
    OK(gn_grid_nearest_free(s.grid, vec(from.x, to.y), &options, points, &yes));
    return points[0].x;
}

ACTION(sample) {
    OK(gn_field_directions(field(), &from, 1, points, NULL));
    return points[0].x;
}

ACTION(edit) { return toggle(from, 0) + toggle(from, 0); }

ACTION(obstacle) {
    static gn_obstacle cart;
    if (GN_IS_NULL(cart)) OK(gn_grid_add_obstacle(s.grid, &(gn_obstacle_config){.shape.radius = 1.5}, &cart));
    return gn_grid_move_obstacles(s.grid, &cart, 1, &(gn_pose){.at = from}) == GN_OK;
}

ACTION(field) {
    OK(gn_field_set_goals(field(), &(gn_goal){.at = to}, 1));
    return repaired(from);
}

ACTION(repair) {
    field();
    double cost = toggle(from, 99);
    return cost + repaired(s.places[0]);
}

static void reload(void) {
    OK(gn_grid_destroy(s.grid));
    load(&s, GN_EIGHT_WAY);
}

ACTION(load) { return reload(), do_reachable(from, to); }
ACTION(optimize) { return reload(), gn_grid_optimize(s.grid) == GN_OK; }

typedef double action(gn_vec from, gn_vec to);

static action *action_named(const char *name) {
#define TRY(each) if (strcmp(name, #each) == 0) return do_##each;
    TRY(cell) TRY(path) TRY(profile) TRY(range) TRY(goals) TRY(sliced) TRY(batch) TRY(replanner) TRY(replan)
    TRY(disconnect) TRY(frame) TRY(raycast) TRY(reachable) TRY(nearest_free) TRY(sample) TRY(edit) TRY(obstacle)
    TRY(steer) TRY(follow) TRY(field) TRY(repair) TRY(load) TRY(optimize)
    return NULL;
}

static double use(action *once, int i) {
    const gn_vec *pair = &s.places[2 * i % s.place_count];
    return once(pair[0], pair[1]);
}

static bool is_true(const char *word) { return strcmp(word, "true") == 0; }

/* The arguments and the output are those of course.inC. */
int main(int argc, char **argv) {
    CHECK(argc == 11);
    action *once = action_named(argv[1]);
    int uses = atoi(argv[2]);
    double least = atof(argv[3]), answer = 0, total = 0, count = 0, worst = INFINITY;
    options = (gn_options){.algorithm = atoi(argv[4]), .smoothing = atoi(argv[5]), .radius = atof(argv[6]),
                           .allow_partial = is_true(argv[7]), .allow_blocked_start = is_true(argv[8])};
    CHECK(once);
    s = read_scene(atoi(argv[9]), is_true(argv[10]));
    OK(gn_finder_create(s.grid, &finder));
    OK(gn_pool_create(s.grid, &pool));
    OK(gn_replanner_create(s.grid, &replanner));
    for (int i = 0; i < uses; i++) answer += use(once, i);

    uint64_t before = memory_now().allocations;
    for (; count == 0 || total < least; count += uses) {
        double slowest = 0;
        for (int i = 0; i < uses; i++) {
            double start = nanoseconds();
            use(once, i);
            double took = nanoseconds() - start;
            total += took, slowest = fmax(slowest, took);
        }
        worst = fmin(worst, slowest);
    }
    printf("%f %f %f %.17g\n", total / count, worst, (double)(memory_now().allocations - before) / count, answer);
    return 0;
}
