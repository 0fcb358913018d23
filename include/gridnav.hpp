// gridnav for C++17: owning types and std::vector paths over gridnav.h. MIT licence.
//
// Each method is the C function of the same name, and gridnav.h has its contract.
// This layer adds these rules:
//
// Errors   Nothing throws, unless a std::vector runs out of memory. A call returns its
//          Error, or an Answer that holds a value too. last_error() explains either.
// Owners   Grid, Finder, Pool, Replanner, Field and Navigator destroy their handle, and
//          can be moved but not copied. They may go out of scope in any order.
// Vectors  An output vector is resized to fit, so one that is reused stops allocating.
//          To grow it takes a second C call, for the last search's path, so threads
//          must not share a Finder, Pool or Replanner.
// Spans    An input array is a vector, an array, {pointer, count} or {a, braced, list}.
//          Arrays that should be equally long and are not get GN_ERR_INVALID, as a
//          count of -1.
// Structs  Start from zero, as in `gridnav::Options options{};`.
#ifndef GRIDNAV_HPP
#define GRIDNAV_HPP

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <type_traits>
#include <utility>
#include <vector>

#include "gridnav.h"

namespace gridnav {

using Agent = gn_agent;
using AgentInfo = gn_agent_info;
using Cell = gn_cell;
using Error = gn_error;
using Event = gn_event;
using Goal = gn_goal;
using GridConfig = gn_grid_config;
using Hit = gn_hit;
using Memory = gn_memory;
using Obstacle = gn_obstacle;
using ObstacleConfig = gn_obstacle_config;
using Options = gn_options;
using Pose = gn_pose;
using Profile = gn_profile;
using ProfileConfig = gn_profile_config;
using Query = gn_query;
using Ray = gn_ray;
using Rect = gn_rect;
using Result = gn_result;
using UpdateStats = gn_update_stats;
using Vec = gn_vec;
using Visit = gn_visit;

using Path = std::vector<Vec>;

// A goal that is a point.
inline Goal goal_at(Vec at) { return {at, {}, {}, {}, {}}; }

// A call's value, which is zero if it failed: auto [grid, error] = Grid::create(8, 8);
// It has no conversion to bool, which for an Answer<bool> could mean either member.
template <class T>
struct [[nodiscard]] Answer {
    T value;
    Error error;
};

// A view of an array, for use as an argument only.
template <class T>
class Span {
public:
    Span() = default;
    Span(T *items, std::size_t size)
        : items_(items), count_(size < INT32_MAX ? static_cast<int32_t>(size) : INT32_MAX) {}
    Span(std::initializer_list<std::remove_const_t<T>> list) : Span(std::data(list), list.size()) {}

    template <class Array, class Item = std::remove_pointer_t<decltype(std::data(std::declval<Array &>()))>,
              class = decltype(std::size(std::declval<Array &>())),
              class = std::enable_if_t<std::is_convertible_v<Item (*)[], T (*)[]>>>
    Span(Array &&array) : Span(std::data(array), std::size(array)) {}

    T *data() const { return items_; }
    int32_t count() const { return count_; } // saturates, so that the library refuses a huge array

private:
    T *items_ = nullptr;
    int32_t count_ = 0;
};

namespace detail {

// Calls a function whose last parameter is its output.
template <class T, class Function, class... Args>
Answer<T> ask(Function function, Args... args) {
    T value{};
    Error error = function(args..., &value);
    return {error == GN_OK ? value : T{}, error};
}

// Calls a function that creates a handle, and gives that an owner.
template <class T, class Function, class... Args>
Answer<T> create(Function function, Args... args) {
    auto made = ask<typename T::Handle>(function, args...);
    return {T(made.value), made.error};
}

template <class T>
int32_t count(const std::vector<T> &items) { return Span<const T>(items).count(); }

template <class A, class B>
int32_t same_count(Span<A> a, Span<B> b) { return a.count() == b.count() ? a.count() : -1; }

template <class T>
T *resize(std::vector<T> &items, int32_t size) {
    items.resize(static_cast<std::size_t>(size));
    return items.data();
}

// Fits a vector to the `needed` items of a call that has returned `error`, and
// fetches them again if they had no room.
template <class T, class Fetch>
Error fit(Error error, std::vector<T> &items, const int32_t &needed, Fetch fetch) {
    while (error == GN_ERR_SHORT_BUFFER) {
        T *buffer = resize(items, needed);
        error = fetch(buffer, needed);
    }
    resize(items, error == GN_OK ? needed : 0);
    return error;
}

// Fills a vector from a function that ends in (buffer, capacity, &count).
template <class T, class Function, class... Args>
Error list(std::vector<T> &items, Function function, Args... args) {
    int32_t needed = 0;
    auto fetch = [&](T *buffer, int32_t capacity) { return function(args..., buffer, capacity, &needed); };
    return fit(fetch(items.data(), count(items)), items, needed, fetch);
}

// Fills a path from a function that ends in (points, capacity, &result). `repeat`
// gives the same path with no second search.
template <class Handle, class Repeat, class Function, class... Args>
Answer<Result> search(Handle handle, Path &path, Repeat repeat, Function function, Args... args) {
    Result result{};
    auto fetch = [&](Vec *points, int32_t capacity) { return repeat(handle, points, capacity, &result); };
    Error error = fit(function(handle, args..., path.data(), count(path), &result), path, result.point_count, fetch);
    return {result, error};
}

} // namespace detail

template <class H, Error (*destroy)(H)>
class Owner {
public:
    using Handle = H;

    Owner() = default;
    explicit Owner(Handle handle) noexcept : handle_(handle) {} // adopts one from the C API
    Owner(Owner &&other) noexcept : handle_(other.release()) {}
    Owner &operator=(Owner &&other) noexcept {
        Owner old(std::exchange(handle_, other.release()));
        return *this;
    }
    ~Owner() {
        if (*this) destroy(handle_);
    }

    explicit operator bool() const noexcept { return !GN_IS_NULL(handle_); }
    Handle handle() const noexcept { return handle_; }
    Handle release() noexcept { return std::exchange(handle_, Handle{}); } // the caller must destroy it

private:
    Handle handle_{};
};

// The methods that are not const are those that gridnav.h marks "writes".
class Grid : public Owner<gn_grid, gn_grid_destroy> {
public:
    using Owner::Owner;
    static Answer<Grid> create(const GridConfig &config) { return detail::create<Grid>(gn_grid_create, &config); }
    static Answer<Grid> create(int32_t cols, int32_t rows) { return create({cols, rows, {}, {}, {}, {}}); }

    Answer<GridConfig> config() const { return detail::ask<GridConfig>(gn_grid_get_config, handle()); }
    Answer<Cell> cell_at(Vec at) const { return detail::ask<Cell>(gn_grid_cell_at, handle(), at); }
    Answer<Vec> center(Cell cell) const { return detail::ask<Vec>(gn_grid_center, handle(), cell); }
    Answer<uint8_t> cost(Cell cell) const { return detail::ask<uint8_t>(gn_grid_cost, handle(), cell); }

    Error set_cost(Cell cell, uint8_t cost) { return gn_grid_set_cost(handle(), cell, cost); }
    Error set_costs(Rect rect, Span<const uint8_t> costs) {
        return gn_grid_set_costs(handle(), rect, costs.data(), costs.count());
    }
    Error fill(Rect rect, uint8_t cost) { return gn_grid_fill(handle(), rect, cost); }

    Error optimize() { return gn_grid_optimize(handle()); }
    Answer<bool> optimize_step(int32_t budget) { return detail::ask<bool>(gn_grid_optimize_step, handle(), budget); }
    // gn_grid_register, whose own name is a keyword.
    Error register_body(const Options &options) { return gn_grid_register(handle(), &options); }
    Answer<Profile> add_profile(const ProfileConfig &config) {
        return detail::ask<Profile>(gn_grid_add_profile, handle(), &config);
    }

    Answer<uint8_t> cost_at(Vec at, const Options &options = {}) const {
        return detail::ask<uint8_t>(gn_grid_cost_at, handle(), at, &options);
    }
    Error costs_at(Span<const Vec> positions, std::vector<uint8_t> &out, const Options &options = {}) const {
        return gn_grid_costs_at(handle(), positions.data(), positions.count(), &options,
                                detail::resize(out, positions.count()));
    }
    Answer<uint32_t> region(Vec at, const Options &options = {}) const {
        return detail::ask<uint32_t>(gn_grid_region, handle(), at, &options);
    }
    Answer<bool> reachable(Vec a, Vec b, const Options &options = {}) const {
        return detail::ask<bool>(gn_grid_reachable, handle(), a, b, &options);
    }
    // The value says whether `nearest` was found.
    Answer<bool> nearest_free(Vec at, Vec &nearest, const Options &options = {}) const {
        return detail::ask<bool>(gn_grid_nearest_free, handle(), at, &options, &nearest);
    }
    Answer<bool> line_of_sight(Vec a, Vec b, const Options &options = {}) const {
        return detail::ask<bool>(gn_grid_line_of_sight, handle(), a, b, &options);
    }
    Answer<bool> path_clear(Span<const Vec> path, const Options &options = {}) const {
        return detail::ask<bool>(gn_grid_path_clear, handle(), path.data(), path.count(), &options);
    }
    Error raycast(Span<const Ray> rays, std::vector<Hit> &hits, const Options &options = {}) const {
        return gn_grid_raycast(handle(), rays.data(), rays.count(), &options, detail::resize(hits, rays.count()));
    }

    Answer<Obstacle> add_obstacle(const ObstacleConfig &config) {
        return detail::ask<Obstacle>(gn_grid_add_obstacle, handle(), &config);
    }
    Error move_obstacles(Span<const Obstacle> obstacles, Span<const Pose> poses) {
        return gn_grid_move_obstacles(handle(), obstacles.data(), detail::same_count(obstacles, poses), poses.data());
    }
    Error set_obstacle(Obstacle obstacle, const ObstacleConfig &config) {
        return gn_grid_set_obstacle(handle(), obstacle, &config);
    }
    Error remove_obstacle(Obstacle obstacle) { return gn_grid_remove_obstacle(handle(), obstacle); }
};

// A search leaves `out` empty unless its status is GN_FOUND or GN_PARTIAL.
class Finder : public Owner<gn_finder, gn_finder_destroy> {
public:
    using Owner::Owner;
    static Answer<Finder> create(const Grid &grid) { return detail::create<Finder>(gn_finder_create, grid.handle()); }

    Answer<Result> path(Vec from, Vec to, Path &out, const Options &options = {}) {
        return detail::search(handle(), out, gn_finder_result, gn_finder_path, from, to, &options);
    }
    Answer<Result> path_to(Vec from, Span<const Goal> goals, Path &out, const Options &options = {}) {
        return detail::search(handle(), out, gn_finder_result, gn_finder_path_to, from, goals.data(), goals.count(),
                              &options);
    }

    Error begin(Vec from, Span<const Goal> goals, const Options &options = {}) {
        return gn_finder_begin(handle(), from, goals.data(), goals.count(), &options);
    }
    Answer<bool> step(int32_t budget) { return detail::ask<bool>(gn_finder_step, handle(), budget); }
    Answer<Result> result(Path &out) { return detail::search(handle(), out, gn_finder_result, gn_finder_result); }

    Error trace(std::vector<Visit> &visits) const { return detail::list(visits, gn_finder_trace, handle()); }
    Answer<bool> would_disconnect(Rect footprint, Vec a, Vec b, const Options &options = {}) {
        return detail::ask<bool>(gn_finder_would_disconnect, handle(), footprint, a, b, &options);
    }
};

class Pool : public Owner<gn_pool, gn_pool_destroy> {
public:
    using Owner::Owner;
    static Answer<Pool> create(const Grid &grid) { return detail::create<Pool>(gn_pool_create, grid.handle()); }

    // Each result's path is the point_count points from out[first_point].
    Error batch(Span<const Query> queries, std::vector<Result> &results, std::vector<Vec> &out, int32_t workers = 1) {
        int32_t needed = 0;
        auto fetch = [&](Vec *buffer, int32_t capacity) { return gn_pool_points(handle(), buffer, capacity, &needed); };
        Error error = gn_pool_batch(handle(), queries.data(), queries.count(), workers,
                                    detail::resize(results, queries.count()), out.data(), detail::count(out), &needed);
        return detail::fit(error, out, needed, fetch);
    }
    Error points(std::vector<Vec> &out) const { return detail::list(out, gn_pool_points, handle()); }
};

class Replanner : public Owner<gn_replanner, gn_replanner_destroy> {
public:
    using Owner::Owner;
    static Answer<Replanner> create(const Grid &grid) {
        return detail::create<Replanner>(gn_replanner_create, grid.handle());
    }

    Answer<Result> path(Vec from, Vec to, Path &out, const Options &options = {}) {
        return detail::search(handle(), out, gn_replanner_result, gn_replanner_path, from, to, &options);
    }
    Answer<Result> result(Path &out) { return detail::search(handle(), out, gn_replanner_result, gn_replanner_result); }
};

class Field : public Owner<gn_field, gn_field_destroy> {
public:
    using Owner::Owner;
    static Answer<Field> create(const Grid &grid, Span<const Goal> goals, const Options &options = {}) {
        return detail::create<Field>(gn_field_create, grid.handle(), goals.data(), goals.count(), &options);
    }

    Error set_goals(Span<const Goal> goals) { return gn_field_set_goals(handle(), goals.data(), goals.count()); }
    Answer<bool> stale() const { return detail::ask<bool>(gn_field_stale, handle()); }
    Answer<bool> repair(int32_t budget) { return detail::ask<bool>(gn_field_repair, handle(), budget); }

    Error costs(Span<const Vec> positions, std::vector<double> &out) const {
        return gn_field_costs(handle(), positions.data(), positions.count(), detail::resize(out, positions.count()));
    }
    // `found` is left out, or as long as `positions`. A std::vector<bool> holds no bools to fill.
    Error directions(Span<const Vec> positions, std::vector<Vec> &out, Span<bool> found = {}) const {
        int32_t count = found.data() ? detail::same_count(positions, found) : positions.count();
        Vec *buffer = detail::resize(out, positions.count());
        return gn_field_directions(handle(), positions.data(), count, buffer, found.data());
    }
};

// Also has the gn_agents_* functions.
class Navigator : public Owner<gn_navigator, gn_navigator_destroy> {
public:
    using Owner::Owner;
    using Agents = Span<const Agent>;
    static Answer<Navigator> create(const Grid &grid) {
        return detail::create<Navigator>(gn_navigator_create, grid.handle());
    }

    Error set_workers(int32_t workers) { return gn_navigator_set_workers(handle(), workers); }
    Error add_agents(Span<const Vec> positions, std::vector<Agent> &added, const Options &options = {}) {
        added.clear(); // so that a refused call leaves null handles, not earlier agents
        return gn_navigator_add_agents(handle(), positions.data(), positions.count(), &options,
                                       detail::resize(added, positions.count()));
    }
    Error update(int32_t budget = 0, UpdateStats *stats = nullptr) {
        return gn_navigator_update(handle(), budget, stats);
    }

    // Takes all the events so far, oldest first.
    Error events(std::vector<Event> &out) {
        constexpr int32_t room = 64;
        Event chunk[room];
        out.clear();
        for (;;) {
            auto taken = detail::ask<int32_t>(gn_navigator_events, handle(), chunk, room);
            out.insert(out.end(), chunk, chunk + taken.value);
            if (taken.value < room) return taken.error;
        }
    }

    Error remove(Agents agents) { return gn_agents_remove(handle(), agents.data(), agents.count()); }
    // There is a target for each agent, or one for all.
    Error go_to(Agents agents, Span<const Vec> targets) {
        if (targets.count() == 1 && targets.data()) return go_to_nearest(agents, {goal_at(*targets.data())});
        return gn_agents_go_to(handle(), agents.data(), detail::same_count(agents, targets), targets.data());
    }
    Error go_to_nearest(Agents agents, Span<const Goal> goals) {
        return gn_agents_go_to_nearest(handle(), agents.data(), agents.count(), goals.data(), goals.count());
    }
    Error follow(Agents agents, const Field &field) {
        return gn_agents_follow(handle(), agents.data(), agents.count(), field.handle());
    }
    Error replan(Agents agents) { return gn_agents_replan(handle(), agents.data(), agents.count()); }
    Error stop(Agents agents) { return gn_agents_stop(handle(), agents.data(), agents.count()); }
    Error set_options(Agents agents, const Options &options) {
        return gn_agents_set_options(handle(), agents.data(), agents.count(), &options);
    }
    Error set_priority(Agents agents, int8_t priority) {
        return gn_agents_set_priority(handle(), agents.data(), agents.count(), priority);
    }
    Error move(Agents agents, Span<const double> distances, std::vector<Vec> &positions) {
        return gn_agents_move(handle(), agents.data(), detail::same_count(agents, distances), distances.data(),
                              detail::resize(positions, agents.count()));
    }
    Error set_position(Agents agents, Span<const Vec> positions) {
        return gn_agents_set_position(handle(), agents.data(), detail::same_count(agents, positions), positions.data());
    }
    Error info(Agents agents, std::vector<AgentInfo> &infos) const {
        return gn_agents_info(handle(), agents.data(), agents.count(), detail::resize(infos, agents.count()));
    }
    Error path(Agent agent, Path &out) const { return detail::list(out, gn_agent_path, handle(), agent); }
};

inline const char *last_error() { return gn_last_error(); }
inline const char *error_name(Error error) { return gn_error_name(error); }
inline const char *status_name(gn_status status) { return gn_status_name(status); }
inline const char *state_name(gn_state state) { return gn_state_name(state); }
inline const char *event_kind_name(gn_event_kind kind) { return gn_event_kind_name(kind); }

inline int32_t version() { return gn_version(); }
inline Answer<Memory> memory_usage() { return detail::ask<Memory>(gn_memory_usage); }
inline Error release_memory() { return gn_release_memory(); }

} // namespace gridnav

#endif
