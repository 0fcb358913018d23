/* Every export, with each of its arguments wrong in turn, in every way that it can be. */
#include "calls.h"

/* Ways 0 to KINDS - 1 of spoiling a handle put one of that kind in its place. */
enum { NULL_HANDLE = KINDS, DESTROYED, ORPHANED, FOREIGN, GARBAGE, WAYS };

static any_handle live[KINDS], destroyed[KINDS], orphaned[KINDS], foreign[KINDS];
/* A call's draws are numbered. A sound call notes the ways in which each can go wrong. */
static int drawn, spoiled, way;
static unsigned ways_of[32];
static gn_error expected;

#define BIT(n) (1u << (n))

static bool spoil(gn_error error, unsigned ways) {
    ways_of[drawn] = ways;
    if (drawn++ != spoiled) return false;
    expected = error;
    return true;
}

static any_handle draw_handle(arguments *a, kind k) {
    (void)a;
    unsigned harmless = BIT(k) | (k < PROFILE ? BIT(FOREIGN) : k == PROFILE ? BIT(NULL_HANDLE) | BIT(DESTROYED) : 0);
    if (!spoil(GN_ERR_STALE_HANDLE, ~harmless)) return live[k];
    switch (way) {
    case NULL_HANDLE: return (any_handle){0};
    case DESTROYED: return destroyed[k];
    case ORPHANED: return orphaned[k];
    case FOREIGN: return foreign[k];
    case GARBAGE: return (any_handle){UINT64_MAX};
    default: return live[way];
    }
}

static const int32_t bad_counts[] = {-1, INT32_MIN, GN_MAX_COUNT + 1, INT32_MAX};

static void *draw_pointer(arguments *a, void *p) { return (void)a, spoil(GN_ERR_INVALID, BIT(0)) ? NULL : p; }
static void draw_reserved(arguments *a, uint32_t *word) { (void)a, *word = spoil(GN_ERR_INVALID, BIT(0)); }
static int32_t draw_size(arguments *a, int32_t n) { return (void)a, spoil(GN_ERR_INVALID, BIT(2) - 1) ? bad_counts[way] : n; }

static int32_t draw_count(arguments *a, int32_t n) {
    return (void)a, spoil(way < 2 ? GN_ERR_INVALID : GN_ERR_TOO_LARGE, BIT(4) - 1) ? bad_counts[way] : n;
}

static void make(any_handle *h, kind k) {
    arguments a;
    set_valid(&a);
    switch (k) {
    case GRID: h[k].GRID = two_rooms(); break;
    case FINDER: OK(gn_finder_create(h[GRID].GRID, &h[k].FINDER)); break;
    case POOL: OK(gn_pool_create(h[GRID].GRID, &h[k].POOL)); break;
    case REPLANNER: OK(gn_replanner_create(h[GRID].GRID, &h[k].REPLANNER)); break;
    case FIELD: OK(gn_field_create(h[GRID].GRID, &a.goal, 1, NULL, &h[k].FIELD)); break;
    case NAVIGATOR: OK(gn_navigator_create(h[GRID].GRID, &h[k].NAVIGATOR)); break;
    case PROFILE: OK(gn_grid_add_profile(h[GRID].GRID, &a.profile_config, &h[k].PROFILE)); break;
    case OBSTACLE: OK(gn_grid_add_obstacle(h[GRID].GRID, &a.obstacle_config, &h[k].OBSTACLE)); break;
    default: OK(gn_navigator_add_agents(h[NAVIGATOR].NAVIGATOR, &WEST, 1, NULL, &h[k].AGENT));
    }
}

/* Each live handle takes the index of one that was destroyed, the hardest case. */
static void set_up(void) {
    for (kind k = 0; k < KINDS; k++) make(orphaned, k);
    OK(gn_grid_destroy(orphaned[GRID].GRID));
    for (kind k = 0; k < KINDS; k++) {
        make(live, k);
        destroyed[k] = live[k];
        OK(destroy(k, live[k], live));
        make(live, k);
        CHECK(k == PROFILE || live[k].GRID.index == destroyed[k].GRID.index);
    }
}

static void try_call(int call) {
    arguments a = {.made.bits = 1};
    set_valid(&a);
    drawn = 0;
    expected = GN_OK;
    gn_error error = calls[call].run(&a);
    if (calls[call].run == call_gn_agents_info && a.info.state == GN_REMOVED && expected == GN_ERR_STALE_HANDLE) {
        expected = GN_OK;
    }
    if (error != expected) {
        fprintf(stderr, "draw %d, way %d: got %s, want %s\n", spoiled, way, gn_error_name(error), gn_error_name(expected));
        fail(__FILE__, __LINE__, calls[call].name);
    }
    CHECK(error == GN_OK || strlen(gn_last_error()) > 10);
    CHECK(error != GN_ERR_STALE_HANDLE || a.made_kind == KINDS || a.made.bits == 0);
    if (error == GN_OK && a.made_kind == GRID) OK(gn_grid_destroy(a.made.GRID));
}

static void try_soundly(int call) {
    spoiled = -1;
    try_call(call);
    gn_grid_destroy(live[GRID].GRID);
}

int main(void) {
    int tried = 0;
    CHECK(strcmp(gn_last_error(), "") == 0);
    for (kind k = 0; k < KINDS; k++) make(foreign, k);
    for (int call = 0; call < LENGTH(calls); call++) {
        set_up();
        try_soundly(call);

        set_up();
        int32_t handles = memory_now().handles;
        for (spoiled = 0; spoiled < drawn; spoiled++) {
            for (way = 0; way < WAYS; way++) {
                if (ways_of[spoiled] & BIT(way)) try_call(call), tried++;
            }
        }

        /* The refusals changed nothing. */
        uint8_t cost;
        CHECK(gn_grid_cost(live[GRID].GRID, (gn_cell){5, 5}, &cost) == GN_OK && cost == 1);
        CHECK(memory_now().handles == handles);
        try_soundly(call);
    }
    OK(gn_grid_destroy(foreign[GRID].GRID));
    CHECK(memory_now().handles == 0);
    printf("%d exports were called wrongly %d times\n", LENGTH(calls), tried);
    return 0;
}
