/* Every export that fills a buffer, at every capacity up to the one that it needs. */
#include "check.h"

static gn_finder finder;
static gn_replanner replanner;
static gn_pool pool;
static gn_navigator navigator;
static gn_agent agents[5];
static gn_result result;

#define WITH_RESULT(call) \
    gn_error error = call; \
    CHECK(is_way_by_door(&result)); \
    *count = result.point_count; \
    return error

typedef gn_error filler(void *buffer, int32_t capacity, int32_t *count);

static gn_error path(void *b, int32_t n, int32_t *count) { WITH_RESULT(gn_finder_path(finder, WEST, EAST, NULL, b, n, &result)); }
static gn_error path_to(void *b, int32_t n, int32_t *count) {
    WITH_RESULT(gn_finder_path_to(finder, WEST, &(gn_goal){.at = EAST}, 1, NULL, b, n, &result));
}
static gn_error path_again(void *b, int32_t n, int32_t *count) { WITH_RESULT(gn_finder_result(finder, b, n, &result)); }
static gn_error replan(void *b, int32_t n, int32_t *count) {
    WITH_RESULT(gn_replanner_path(replanner, WEST, EAST, NULL, b, n, &result));
}
static gn_error replan_again(void *b, int32_t n, int32_t *count) { WITH_RESULT(gn_replanner_result(replanner, b, n, &result)); }
static gn_error trace(void *b, int32_t n, int32_t *count) { return gn_finder_trace(finder, b, n, count); }
static gn_error batch_again(void *b, int32_t n, int32_t *count) { return gn_pool_points(pool, b, n, count); }
static gn_error agent_path(void *b, int32_t n, int32_t *count) { return gn_agent_path(navigator, agents[0], b, n, count); }

static gn_error batch(void *b, int32_t n, int32_t *count) {
    gn_query queries[] = {{.from = WEST, .to = EAST}, {.from = EAST, .to = WEST}};
    gn_result results[2];
    gn_error error = gn_pool_batch(pool, queries, 2, 2, results, b, n, count);
    CHECK(is_way_by_door(&results[0]) && is_way_by_door(&results[1]));
    return error;
}

static void try_capacities(filler *fill, size_t item) {
    enum { UNTOUCHED = 0xa5 };
    int32_t needed, count;
    CHECK(fill(NULL, 0, &needed) == GN_ERR_SHORT_BUFFER && needed > 1);
    for (int32_t capacity = 1; capacity <= needed + 1; capacity++) {
        size_t size = (size_t)capacity * item;
        unsigned char *buffer = memset(malloc(size), UNTOUCHED, size); /* exact, for the address sanitizer */
        bool fits = capacity >= needed;
        CHECK(fill(buffer, capacity, &count) == (fits ? GN_OK : GN_ERR_SHORT_BUFFER) && count == needed);
        CHECK(!fits || buffer[(size_t)(needed - 1) * item] != UNTOUCHED);
        for (size_t i = fits ? (size_t)needed * item : 0; i < size; i++) CHECK(buffer[i] == UNTOUCHED);
        free(buffer);
    }
}

/* Agents arrive one by one, and their events are read through a small buffer. */
static void events_wait_for_room(int32_t capacity) {
    for (int i = 0; i < LENGTH(agents); i++) {
        OK(gn_agents_set_position(navigator, &agents[i], 1, &WEST));
        OK(gn_agents_go_to(navigator, &agents[i], 1, &(gn_vec){4, 1 + capacity}));
        OK(gn_navigator_update(navigator, 0, NULL));
        OK(gn_agents_move(navigator, &agents[i], 1, &(double){100}, NULL));
        OK(gn_agents_stop(navigator, &agents[i], 1));
    }
    gn_event *events = malloc((size_t)capacity * sizeof *events);
    int32_t count, seen = 0;
    CHECK(gn_navigator_events(navigator, NULL, 0, &count) == GN_OK && count == 0);
    do {
        OK(gn_navigator_events(navigator, events, capacity, &count));
        for (int i = 0; i < count; i++, seen++) {
            CHECK(events[i].kind == GN_EVENT_ARRIVED && GN_EQUAL(events[i].agent, agents[seen]));
        }
    } while (count == capacity);
    CHECK(seen == LENGTH(agents));
    free(events);
}

int main(void) {
    gn_grid grid = two_rooms();
    OK(gn_finder_create(grid, &finder));
    OK(gn_replanner_create(grid, &replanner));
    OK(gn_pool_create(grid, &pool));
    OK(gn_navigator_create(grid, &navigator));
    for (int i = 0; i < LENGTH(agents); i++) OK(gn_navigator_add_agents(navigator, &WEST, 1, NULL, &agents[i]));
    for (int32_t capacity = 1; capacity <= LENGTH(agents) + 1; capacity++) events_wait_for_room(capacity);

    OK(gn_agents_go_to(navigator, agents, 1, &EAST));
    OK(gn_navigator_update(navigator, 0, NULL));
    filler *searches[] = {path, path_to, replan, batch, agent_path};
    for (int i = 0; i < LENGTH(searches); i++) try_capacities(searches[i], sizeof(gn_vec));
    try_capacities(trace, sizeof(gn_visit));

    /* With the door shut, a second search would find nothing. */
    OK(gn_grid_fill(grid, DOOR, 0));
    filler *repeats[] = {path_again, replan_again, batch_again};
    for (int i = 0; i < LENGTH(repeats); i++) try_capacities(repeats[i], sizeof(gn_vec));

    OK(gn_finder_path(finder, WEST, EAST, NULL, NULL, 0, &result));
    CHECK(result.status == GN_NO_PATH && result.point_count == 0);
    CHECK(gn_grid_set_costs(grid, DOOR, (uint8_t[]){1}, 1) == GN_ERR_INVALID);
    OK(gn_grid_destroy(grid));
    return 0;
}
