/* The same queries from one thread, and then shared between two. */
#include "bench.h"

enum { ROUNDS = 10 }; /* taking turns evens out a machine's changes of speed */

static scene s;
static gn_finder finders[2];
static int next, end;

static void run(int number) {
    gn_vec points[1024];
    gn_result result;
    for (int i; (i = __atomic_fetch_add(&next, 1, __ATOMIC_RELAXED)) < end;) {
        gn_vec from = s.places[2 * i % s.place_count], to = s.places[(2 * i + 1) % s.place_count];
        OK(gn_finder_path(finders[number], from, to, NULL, points, LENGTH(points), &result));
    }
}

int main(int argc, char **argv) {
    s = read_scene(GN_EIGHT_WAY, true);
    int count = atoi(argv[argc - 1]) / ROUNDS + 1;
    for (int i = 0; i < 2; i++) OK(gn_finder_create(s.grid, &finders[i]));
    double spent[3] = {0};
    for (end = count; end <= ROUNDS * count; end += count) {
        for (int threads = 1; threads <= 2; threads++) {
            next = end - count;
            double start = nanoseconds();
            in_parallel(threads, run);
            spent[threads] += nanoseconds() - start;
        }
    }
    printf("%f ns/op %f speedup\n", spent[1] / (ROUNDS * count), spent[1] / spent[2]);
    return 0;
}
