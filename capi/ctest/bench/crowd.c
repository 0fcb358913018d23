/* The frames of nav's BenchmarkCrowd, order for order, with 10,000 agents. */
#include "bench.h"

enum { AGENTS = 10000, WALLS = 32, WARM_UP = 3000 };

static scene s;
static gn_navigator navigator;
static gn_agent agents[AGENTS], idle[AGENTS];
static gn_vec positions[AGENTS], targets[AGENTS];
static gn_event events[AGENTS];
static double distances[AGENTS];
static gn_cell walls[WALLS];
static int frames, orders;

static gn_vec place(void) { return s.places[++orders % s.place_count]; }

static void frame(void) {
    gn_cell *wall = &walls[++frames / 4 % WALLS];
    if (frames % 4 == 0) {
        OK(gn_grid_set_cost(s.grid, *wall, s.costs[wall->y * s.cols + wall->x]));
    } else if (frames % 4 == 2) {
        OK(gn_grid_cell_at(s.grid, place(), wall));
        OK(gn_grid_set_cost(s.grid, *wall, 0));
    }
    OK(gn_navigator_update(navigator, 0, NULL));
    OK(gn_agents_move(navigator, agents, AGENTS, distances, positions));

    int32_t count, ordered = 0;
    OK(gn_navigator_events(navigator, events, AGENTS, &count));
    for (int i = 0; i < count; i++) {
        if (events[i].kind == GN_EVENT_ARRIVED || events[i].kind == GN_EVENT_UNREACHABLE) {
            idle[ordered] = events[i].agent;
            targets[ordered++] = place();
        }
    }
    OK(gn_agents_go_to(navigator, idle, ordered, targets));
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(int argc, char **argv) {
    int count = atoi(argv[argc - 1]);
    s = read_scene(GN_EIGHT_WAY, true);
    for (int i = 0; i < AGENTS; i++) positions[i] = place(), distances[i] = 0.1;
    for (int i = 0; i < AGENTS; i++) targets[i] = place();
    OK(gn_navigator_create(s.grid, &navigator));
    OK(gn_navigator_add_agents(navigator, positions, AGENTS, &(gn_options){.radius = 0.3}, agents));
    OK(gn_agents_go_to(navigator, agents, AGENTS, targets));
    while (frames < WARM_UP) frame();

    double *times = malloc((size_t)count * sizeof *times), total = 0;
    for (int i = 0; i < count; i++) {
        double start = nanoseconds();
        frame();
        total += times[i] = nanoseconds() - start;
    }
    qsort(times, (size_t)count, sizeof *times, ascending);
    printf("%f ns/op %f p99-ms\n", total / count, times[count * 99 / 100] / 1e6);
    return 0;
}
