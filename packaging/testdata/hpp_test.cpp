// Calls every method of gridnav.hpp. Built with exceptions off and warnings as errors.
#include <gridnav.hpp>

#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string_view>

using namespace gridnav;
using namespace std::literals;

#define CHECK(condition) check(condition, #condition, __LINE__)
#define OK(call) CHECK((call) == GN_OK)

static void check(bool holds, const char *text, int line) {
    if (holds) return;
    std::fprintf(stderr, "line %d: %s (last error: %s)\n", line, text, last_error());
    std::exit(1);
}

template <class T>
static T must(Answer<T> answer, int line = __builtin_LINE()) {
    check(answer.error == GN_OK, "the call failed", line);
    return std::move(answer.value);
}

static bool about(double a, double b) { return std::abs(a - b) < 1e-3; }
static bool about(Vec a, Vec b) { return about(a.x, b.x) && about(a.y, b.y); }
static int32_t live_handles() { return must(memory_usage()).handles; }

// S.#.G   The cheapest way is a diagonal and a step down, two steps
// ..#..   through the gap, and a step and a diagonal up again.
// .....
static const Vec start{0.5, 0.5}, goal{4.5, 0.5}, in_wall{2.5, 0.5};
static const Cell gap{2, 2};
static const double cheapest = 4 + 2 * std::sqrt(2.0);

static Grid yard() {
    Grid grid = must(Grid::create(5, 3));
    OK(grid.fill({2, 0, 1, 2}, 0));
    return grid;
}

static void test_owners() {
    static_assert(!std::is_copy_constructible_v<Grid> && !std::is_copy_assignable_v<Finder>);
    static_assert(std::is_nothrow_move_constructible_v<Grid> && std::is_nothrow_move_assignable_v<Field>);

    Grid a = yard(), b = yard();
    CHECK(live_handles() == 2);
    a = std::move(b);
    CHECK(a && !b && live_handles() == 1);
    Grid &same = a;
    a = std::move(same);
    CHECK(must(a.config()).cols == 5);

    Grid adopted(a.release());
    CHECK(!a && adopted && live_handles() == 1);

    Finder outlives = must(Finder::create(adopted));
    adopted = {};
    Path path{start};
    CHECK(outlives.path(start, goal, path).error == GN_ERR_STALE_HANDLE && path.empty());

    auto [none, error] = Grid::create(GN_MAX_SIDE + 1, 1);
    CHECK(!none && error == GN_ERR_TOO_LARGE && last_error() != ""sv);
    CHECK(Finder::create(none).error == GN_ERR_STALE_HANDLE);
}

static void test_cells() {
    GridConfig config{};
    config.cols = 4;
    config.rows = 2;
    config.cell_size = {2, 3};
    Grid grid = must(Grid::create(config));
    CHECK(about(must(grid.center({1, 1})), {3, 4.5}) && must(grid.cell_at({7, 1})).x == 3);
    CHECK(grid.cell_at({-1, 0}).error == GN_ERR_OUT_OF_BOUNDS);

    const uint8_t plain[] = {2, 3};
    OK(grid.set_costs({0, 0, 2, 1}, plain));
    OK(grid.set_costs({2, 0, 2, 1}, std::array<uint8_t, 2>{4, 5}));
    OK(grid.set_costs({0, 1, 2, 1}, {6, 7}));
    OK(grid.set_costs({2, 1, 1, 1}, {plain, 1}));
    OK(grid.set_cost({3, 1}, 9));
    const uint8_t want[] = {2, 3, 4, 5, 6, 7, 2, 9};
    for (int32_t i = 0; i < 8; i++) CHECK(must(grid.cost({i % 4, i / 4})) == want[i]);

    // A length that would wrap round to the right one in 32 bits.
    CHECK(grid.set_costs({0, 0, 2, 1}, {plain, (size_t{1} << 32) + 2}) != GN_OK);

    ProfileConfig swimmer{};
    swimmer.costs[2] = 40;
    Options options{};
    options.profile = must(grid.add_profile(swimmer));
    OK(grid.register_body(options));
    CHECK(must(grid.cost_at({1, 1}, options)) == 40 && must(grid.cost_at({1, 1})) == 2);
    std::vector<uint8_t> ground;
    OK(grid.costs_at({{1, 1}, {3, 1}, {-1, 1}}, ground));
    CHECK((ground == std::vector<uint8_t>{2, 3, 0}));
    OK(grid.costs_at({{1, 1}, {3, 1}}, ground, options));
    CHECK((ground == std::vector<uint8_t>{40, 0}));
    OK(grid.optimize());
    CHECK(must(grid.optimize_step(1)));
}

static void test_questions() {
    Grid grid = yard();
    CHECK(must(grid.reachable(start, goal)) && !must(grid.reachable(start, in_wall)));
    CHECK(must(grid.region(start)) != 0 && must(grid.region(in_wall)) == 0);
    CHECK(must(grid.line_of_sight(start, {0.5, 2.5})) && !must(grid.line_of_sight(start, goal)));
    CHECK(must(grid.path_clear({start, {0.5, 2.5}, {4.5, 2.5}})) && !must(grid.path_clear({start, goal})));

    Vec nearest{};
    CHECK(must(grid.nearest_free({2.1, 0.5}, nearest)) && nearest.x > 1 && nearest.x < 2);

    std::vector<Hit> hits;
    OK(grid.raycast({{start, goal}, {start, {1.5, 0.5}}}, hits));
    CHECK(hits.size() == 2 && hits[0].blocked && hits[0].cell.x == 2 && !hits[1].blocked);
}

static void test_obstacles() {
    Grid grid = yard();
    ObstacleConfig rock{};
    rock.shape.radius = 0.4;
    rock.pose.at = {2.5, 2.5};
    Obstacle obstacle = must(grid.add_obstacle(rock));
    CHECK(!must(grid.reachable(start, goal)));

    Pose aside{{4.5, 2.5}, 0};
    CHECK(grid.move_obstacles({obstacle}, {aside, aside}) == GN_ERR_INVALID);
    OK(grid.move_obstacles({obstacle}, {aside}));
    CHECK(must(grid.reachable(start, goal)));

    rock.cost = 7;
    OK(grid.set_obstacle(obstacle, rock));
    CHECK(must(grid.cost_at(rock.pose.at)) == 7);
    OK(grid.remove_obstacle(obstacle));
    CHECK(must(grid.cost_at(rock.pose.at)) == 1);
}

static void check_route(Result result, const Path &path, int line = __builtin_LINE()) {
    check(result.status == GN_FOUND && about(result.cost, cheapest), "not the cheapest path", line);
    check(path.size() == 4 && about(path.front(), start) && about(path.back(), goal), "not the taut path", line);
}

static void test_finder() {
    Grid grid = yard();
    Finder finder = must(Finder::create(grid));
    for (size_t size = 0; size < 8; size++) {
        Path path(size);
        check_route(must(finder.path(start, goal, path)), path);
    }

    Path path;
    check_route(must(finder.path_to(start, {goal_at(in_wall), goal_at(goal)}, path)), path);
    const Vec *storage = path.data();
    CHECK(must(finder.path(start, in_wall, path)).status == GN_GOAL_BLOCKED && path.empty());
    check_route(must(finder.path(start, goal, path)), path);
    CHECK(path.data() == storage);

    Options options{};
    options.algorithm = GN_ASTAR;
    OK(finder.begin(start, {goal_at(goal)}, options));
    CHECK(!must(finder.step(1)) && must(finder.result(path)).status == GN_SEARCHING && path.empty());
    CHECK(must(finder.step(100)));
    check_route(must(finder.result(path)), path);

    std::vector<Visit> visits;
    OK(finder.trace(visits));
    CHECK(visits.size() >= 7 && visits[0].cell.x == 0 && visits[0].closed);
    CHECK(must(finder.would_disconnect({gap.x, gap.y, 1, 1}, start, goal)));

    options.radius = -1;
    auto [result, error] = finder.path(start, goal, path, options);
    CHECK(error == GN_ERR_INVALID && result.status == GN_UNSET && path.empty());
}

static void test_pool() {
    Grid grid = yard();
    Pool pool = must(Pool::create(grid));
    std::vector<Result> results;
    std::vector<Vec> points, again;
    OK(pool.batch({{start, start, {}}, {start, in_wall, {}}, {start, goal, {}}}, results, points, 2));
    CHECK(results.size() == 3 && results[1].status == GN_GOAL_BLOCKED && results[2].first_point == 1);
    check_route(results[2], Path(points.begin() + 1, points.end()));
    OK(pool.points(again));
    CHECK(again.size() == 5 && about(again.back(), goal));
    OK(pool.batch({}, results, points));
    CHECK(results.empty() && points.empty());
}

static void test_replanner() {
    Grid grid = yard();
    Replanner replanner = must(Replanner::create(grid));
    Path path, again;
    check_route(must(replanner.path(start, goal, path)), path);
    check_route(must(replanner.result(again)), again);
    OK(grid.set_cost(gap, 0));
    CHECK(must(replanner.path(start, goal, path)).status == GN_NO_PATH && path.empty());
}

static void test_field() {
    Grid grid = yard();
    Field field = must(Field::create(grid, {goal_at(goal)}));
    std::vector<double> costs;
    OK(field.costs({start, in_wall}, costs));
    CHECK(costs.size() == 2 && about(costs[0], cheapest) && about(costs[1], -1));

    std::vector<Vec> directions;
    bool found[2];
    CHECK(field.directions({start}, directions, found) == GN_ERR_INVALID);
    OK(field.directions({start, in_wall}, directions, found));
    CHECK(found[0] && !found[1] && directions[0].y > 0);

    OK(field.set_goals({goal_at(start)}));
    CHECK(must(field.stale()) && must(field.repair(1000)) && !must(field.stale()));
    OK(field.directions({{1.5, 0.5}}, directions));
    CHECK(directions.size() == 1 && about(directions[0], {-1, 0}));
}

// Walks the agents to the end of their orders, and checks that each reports its arrival.
static void check_arrival(Navigator &navigator, const std::vector<Agent> &agents, Vec at) {
    std::vector<double> distances(agents.size(), 0.5);
    std::vector<Vec> positions;
    for (int frame = 0; frame < 100; frame++) {
        OK(navigator.update());
        OK(navigator.move(agents, distances, positions));
    }
    std::vector<Event> events;
    OK(navigator.events(events));
    CHECK(positions.size() == agents.size() && events.size() == agents.size());
    for (Vec position : positions) CHECK(about(position, at));
    for (const Event &event : events) CHECK(event.kind == GN_EVENT_ARRIVED);
}

static void test_navigator() {
    Grid grid = yard();
    Navigator navigator = must(Navigator::create(grid));
    OK(navigator.set_workers(2));
    const size_t crowd = 150; // more events than one C call takes
    std::vector<Agent> agents;
    OK(navigator.add_agents(Path(crowd, start), agents));
    OK(navigator.set_priority(agents, 3));
    OK(navigator.set_options(agents, {}));

    CHECK(navigator.go_to(agents, {goal, goal}) == GN_ERR_INVALID);
    OK(navigator.go_to(agents, Path(crowd, goal)));
    UpdateStats stats{};
    OK(navigator.update(1 << 20, &stats));
    CHECK(stats.finished > 0 && stats.waiting == 0);
    Path path;
    OK(navigator.path(agents[0], path));
    CHECK(path.size() == 4 && about(path.back(), goal));
    check_arrival(navigator, agents, goal);

    OK(navigator.go_to_nearest(agents, {goal_at(start), goal_at({4.5, 2.5})}));
    check_arrival(navigator, agents, {4.5, 2.5});
    OK(navigator.go_to(agents, {goal}));
    OK(navigator.replan(agents));
    check_arrival(navigator, agents, goal);
    Field home = must(Field::create(grid, {goal_at(start)}));
    OK(navigator.follow(agents, home));
    check_arrival(navigator, agents, start);

    OK(navigator.stop(agents));
    OK(navigator.set_position({agents[0]}, {goal}));
    OK(navigator.remove({agents[1]}));
    std::vector<AgentInfo> infos;
    OK(navigator.info({agents.data(), 2}, infos));
    CHECK(infos.size() == 2 && infos[0].state == GN_IDLE && about(infos[0].position, goal));
    CHECK(infos[1].state == GN_REMOVED);
}

static void test_library() {
    CHECK(version() == GN_VERSION);
    CHECK(error_name(GN_ERR_STALE_HANDLE) == "stale_handle"sv && status_name(GN_FOUND) == "found"sv);
    CHECK(state_name(GN_MOVING) == "moving"sv && event_kind_name(GN_EVENT_BURIED) == "buried"sv);
    OK(release_memory());
}

int main() {
    for (auto test : {test_owners, test_cells, test_questions, test_obstacles, test_finder, test_pool, test_replanner,
                      test_field, test_navigator, test_library}) {
        test();
        CHECK(live_handles() == 0);
    }
}
