/* A million random calls, valid and not, from four threads that share all handles. */
#include "calls.h"

#ifndef CALLS
#define CALLS 1000000
#endif

enum { THREADS = 4, ROUNDS = 10, WORLDS = 2 };

static any_handle worlds[WORLDS][KINDS];
static int successes[THREADS][LENGTH(calls)];

typedef struct caller {
    uint64_t seed;
    any_handle *world;
} caller;

static caller callers[THREADS] = {{1, NULL}, {2, NULL}, {3, NULL}, {4, NULL}};

static int32_t roll(arguments *a, int32_t n) { return below(&((caller *)a->test)->seed, n); }
static bool rarely(arguments *a) { return roll(a, 50) == 0; }
static any_handle load(any_handle *h) { return (any_handle){__atomic_load_n(&h->bits, __ATOMIC_RELAXED)}; }

static any_handle draw_handle(arguments *a, kind k) {
    if (rarely(a)) return load(&worlds[roll(a, WORLDS)][roll(a, KINDS)]);
    if (rarely(a) || (k == PROFILE && roll(a, 4))) return (any_handle){0};
    return load(&((caller *)a->test)->world[k]);
}

static void *draw_pointer(arguments *a, void *p) { return rarely(a) ? NULL : p; }
static void draw_reserved(arguments *a, uint32_t *word) { *word = rarely(a); }
static int32_t draw_size(arguments *a, int32_t n) { return rarely(a) ? roll(a, n + 2) - 1 : n; }
static int32_t draw_count(arguments *a, int32_t n) { return rarely(a) ? (int32_t[]){-1, 0, INT32_MAX}[roll(a, 3)] : n; }

static double number(arguments *a, int most) {
    static const double odd[] = {NAN, INFINITY, -INFINITY, 1e300, -1e300, 1e90, 1e12, 1e-320, -0.0, -1, 20};
    return rarely(a) ? odd[roll(a, LENGTH(odd))] : roll(a, 8 * most) / 8.0;
}

static int32_t whole(arguments *a, int32_t n) {
    return rarely(a) ? (int32_t[]){-1, n, 256, INT32_MAX, INT32_MIN}[roll(a, 5)] : roll(a, n);
}

static gn_vec position(arguments *a) { return vec(number(a, 20), number(a, 10)); }

static void set_random(arguments *a) {
    set_valid(a);
    a->from = position(a);
    a->to = position(a);
    a->cell = (gn_cell){whole(a, 20), whole(a, 10)};
    a->rect = (gn_rect){whole(a, 19), whole(a, 9), 2, rarely(a) ? whole(a, 9) : 2};
    a->cost = (uint8_t)roll(a, 4);
    a->distance = number(a, 4);
    a->grid_config.moves = whole(a, 2);
    a->profile_config.radius = number(a, 1);
    a->obstacle_config.shape = (gn_shape){a->points, number(a, 1), whole(a, 4) % ROOM, roll(a, 2)};
    for (int i = 0; i < 3; i++) a->points[i] = vec(number(a, 3), number(a, 3));
    a->obstacle_config.pose = (gn_pose){a->to, number(a, 7)};
    if (roll(a, 2)) {
        a->options = (gn_options){
            .algorithm = whole(a, 8), .heuristic = whole(a, 5), .smoothing = whole(a, 3),
            .max_work = roll(a, 4) ? 0 : whole(a, 50), .radius = number(a, 1),
            .weight = 1 + number(a, 2), .spacing = number(a, 1), .allow_partial = roll(a, 2),
            .allow_blocked_start = roll(a, 2), .allow_blocked_goal = roll(a, 2), .timed = roll(a, 2)};
    }
    a->goal = roll(a, 2) ? (gn_goal){.at = a->to}
                         : (gn_goal){a->to, {number(a, 2), number(a, 2)}, number(a, 3), roll(a, 2), {0}};
    a->query = (gn_query){a->from, a->to, a->options};
    a->ray = (gn_ray){a->from, a->to};
}

/* What ends a thing's life, or is slow, comes up less often. */
static int odds(const char *name) {
    if (strcmp(name, "gn_grid_destroy") == 0) return 300;
    if (strcmp(name, "gn_grid_create") == 0 || strcmp(name, "gn_memory_usage") == 0) return 50;
    return strstr(name, "_destroy") || strstr(name, "_remove") || strstr(name, "_profile") ? 20
           : strstr(name, "_create") || strstr(name, "_optimize")                          ? 5
                                                                                           : 1;
}

static int call_odds[LENGTH(calls)];

/* A new handle replaces one of its kind, which another thread may be using. */
static void publish(any_handle *world, kind k, any_handle made) {
    any_handle old = {__atomic_exchange_n(&world[k].bits, made.bits, __ATOMIC_RELAXED)};
    any_handle owners[KINDS] = {[GRID] = load(&world[GRID]), [NAVIGATOR] = load(&world[NAVIGATOR])};
    gn_error error = destroy(k, old, owners);
    CHECK(error == GN_OK || error == GN_ERR_STALE_HANDLE);
}

static void run(int number) {
    arguments all = {.test = &callers[number]}, *a = &all;
    for (int done = 0; done < CALLS / THREADS / ROUNDS;) {
        int call = roll(a, LENGTH(calls));
        if (roll(a, call_odds[call])) continue;
        done++;
        callers[number].world = worlds[roll(a, WORLDS)];
        set_random(a);
        a->made.bits = 0;
        gn_error error = calls[call].run(a);
        if (error < GN_OK || error >= GN_ERR_INTERNAL) fail(__FILE__, __LINE__, calls[call].name);
        successes[number][call] += error == GN_OK;
        if (a->made.bits != 0) publish(callers[number].world, a->made_kind, a->made);
    }
}

int main(void) {
    for (int call = 0; call < LENGTH(calls); call++) call_odds[call] = odds(calls[call].name);
    gn_memory first = {0}, now = {0};
    for (int round = 0; round < ROUNDS; round++) {
        for (int w = 0; w < WORLDS; w++) worlds[w][GRID].GRID = two_rooms();
        in_parallel(THREADS, run);
        for (int w = 0; w < WORLDS; w++) gn_grid_destroy(worlds[w][GRID].GRID);
        now = memory_kept();
        if (round == 0) first = now;
        CHECK(now.handles == 0);
        CHECK(now.heap_bytes < first.heap_bytes + 256 * 1024);
    }
    int total = 0;
    for (int call = 0; call < LENGTH(calls); call++) {
        int before = total;
        for (int t = 0; t < THREADS; t++) total += successes[t][call];
        if (total == before && call_odds[call] == 1) fail(__FILE__, __LINE__, calls[call].name);
    }
    printf("%d of %d calls succeeded; the heap went from %d KB to %d KB\n", total, CALLS,
           (int)(first.heap_bytes / 1024), (int)(now.heap_bytes / 1024));
    return 0;
}
