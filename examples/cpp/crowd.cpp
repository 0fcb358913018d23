// A Navigator from C++: a squad takes one order, and slows down in mud.
#include <gridnav.hpp>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

static void must(gridnav::Error error) {
    if (error == GN_OK) return;
    std::fprintf(stderr, "gridnav: %s\n", gridnav::last_error());
    std::exit(1);
}

int main() {
    auto [grid, error] = gridnav::Grid::create(16, 8);
    must(error);
    must(grid.fill({7, 0, 2, 8}, 4)); // mud from edge to edge

    gridnav::Navigator navigator = gridnav::Navigator::create(grid).value;
    gridnav::Options body{};
    body.radius = 0.3;
    std::vector<gridnav::Vec> positions{{1.5, 1.5}, {4.5, 6.5}};
    std::vector<gridnav::Agent> squad;
    must(navigator.add_agents(positions, squad, body));
    must(navigator.go_to(squad, {{14.5, 4.5}})); // one target for all, or one each

    std::vector<uint8_t> ground;
    std::vector<double> distances(squad.size());
    std::vector<gridnav::Event> events;
    for (int frame = 0; frame < 300; frame++) {
        must(navigator.update());
        must(grid.costs_at(positions, ground, body));
        for (size_t i = 0; i < squad.size(); i++) distances[i] = 0.1 / std::max<int>(1, ground[i]);
        must(navigator.move(squad, distances, positions));
        must(navigator.events(events));
        for (gridnav::Event event : events) {
            std::printf("unit %u: %s\n", event.agent.index, gridnav::event_kind_name(event.kind));
        }
    }
}
