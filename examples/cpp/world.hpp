// The simulation: units that wander through rooms, or go where they are sent.
#pragma once

#include "jobs.hpp"

#include <cmath>
#include <optional>
#include <random>

// World units are pixels.
constexpr int cols = 61, rows = 37, cell_size = 16;
constexpr double unit_radius = 5, unit_speed = 120;
constexpr uint8_t wall = 0, floor_cost = 1, mud_cost = 5;

struct Unit {
    gridnav::Vec at, goal;
    gridnav::Path path; // what is left to walk
    bool asking;        // a job has its request, and it stands still
};

class World {
public:
    gridnav::Grid grid = build_rooms();
    std::vector<Unit> units;
    int paths = 0, arrivals = 0;

    explicit World(size_t unit_count) : units(unit_count) {
        for (size_t i = 0; i < units.size(); i++) {
            units[i].at = somewhere();
            ask(i, somewhere());
        }
    }

    void send_all(gridnav::Vec to) {
        rally_ = to;
        for (size_t i = 0; i < units.size(); i++) ask(i, to);
    }

    void wander() { rally_.reset(); }

    // Edits need no lock of ours, though the job threads may be searching.
    void paint(gridnav::Vec at, uint8_t cost) {
        auto [cell, error] = grid.cell_at(at);
        if (error != GN_OK || must(grid.cost(cell)) == cost) return;
        must(grid.set_cost(cell, cost));
        revision_++;
        for (size_t i = 0; i < units.size(); i++) {
            if (!way_is_clear(units[i])) ask(i, units[i].goal);
        }
    }

    void step(double seconds) {
        for (PathJob &job : jobs_.collect()) deliver(job);
        for (size_t i = 0; i < units.size(); i++) {
            Unit &unit = units[i];
            if (!unit.path.empty()) {
                walk(unit, unit_speed * seconds);
            } else if (!unit.asking && !rally_) {
                ask(i, somewhere());
            }
        }
    }

private:
    static gridnav::Grid build_rooms() {
        gridnav::GridConfig config{};
        config.cols = cols;
        config.rows = rows;
        config.cell_size = {cell_size, cell_size};
        gridnav::Grid rooms = must(gridnav::Grid::create(config));
        must(rooms.fill({0, 0, cols, rows}, wall));
        for (int y = 1; y < rows; y += 12) {
            for (int x = 1; x < cols; x += 12) {
                must(rooms.fill({x, y, 11, 11}, floor_cost));
                must(rooms.fill({x + 4, y + 4, 3, 3}, (x + y) % 24 == 2 ? mud_cost : wall));
                if (x > 1) must(rooms.fill({x - 1, y + 1 + (x + y) % 7, 1, 2}, floor_cost));
                if (y > 1) must(rooms.fill({x + 1 + (x * y) % 7, y - 1, 2, 1}, floor_cost));
            }
        }
        must(rooms.optimize());
        return rooms;
    }

    static gridnav::Options body() {
        gridnav::Options options{};
        options.radius = unit_radius;
        options.allow_partial = true;
        options.allow_blocked_start = true;
        options.allow_blocked_goal = true;
        return options;
    }

    gridnav::Vec somewhere() {
        std::uniform_real_distribution<double> x(0, cols * cell_size), y(0, rows * cell_size);
        gridnav::Vec at{x(random_), y(random_)}, nearest{};
        return must(grid.nearest_free(at, nearest, body())) ? nearest : at;
    }

    // A unit has one job at a time. If its goal changes meanwhile, deliver asks again.
    void ask(size_t i, gridnav::Vec to) {
        Unit &unit = units[i];
        unit.goal = to;
        if (std::exchange(unit.asking, true)) return;
        jobs_.submit({i, unit.at, to, std::exchange(unit.path, {}), revision_});
    }

    // Orders and edits may have come while the job was out.
    void deliver(PathJob &job) {
        Unit &unit = units[job.unit];
        unit.asking = false;
        unit.path = std::move(job.path);
        bool same_goal = job.to.x == unit.goal.x && job.to.y == unit.goal.y;
        if (!same_goal || (job.revision != revision_ && !way_is_clear(unit))) {
            ask(job.unit, unit.goal);
        } else if (!unit.path.empty()) {
            paths++;
        }
    }

    bool way_is_clear(const Unit &unit) const { return unit.path.empty() || must(grid.path_clear(unit.path, body())); }

    // Keeps the unit's position as the first point of its path.
    void walk(Unit &unit, double distance) {
        if (must(grid.cost_at(unit.at)) == mud_cost) distance /= mud_cost;
        while (unit.path.size() > 1) {
            gridnav::Vec next = unit.path[1];
            double dx = next.x - unit.at.x, dy = next.y - unit.at.y, leg = std::hypot(dx, dy);
            if (leg > distance) {
                unit.path[0] = unit.at = {unit.at.x + dx * distance / leg, unit.at.y + dy * distance / leg};
                return;
            }
            distance -= leg;
            unit.at = next;
            unit.path.erase(unit.path.begin());
        }
        unit.path.clear();
        arrivals++;
    }

    PathJobs jobs_{grid, body(), 2};
    std::mt19937 random_{1};
    std::optional<gridnav::Vec> rally_;
    int revision_ = 0;
};
