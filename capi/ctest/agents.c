/* Navigators, their agents and their events. */
#include "check.h"

static gn_grid grid;
static gn_navigator navigator;
static gn_agent agents[2];
static gn_vec positions[2];

static void frames(int count) {
    while (count--) {
        OK(gn_navigator_update(navigator, 0, NULL));
        OK(gn_agents_move(navigator, agents, 2, (double[]){0.5, 1}, positions));
    }
}

static gn_agent_info info(gn_agent agent) {
    gn_agent_info got;
    OK(gn_agents_info(navigator, &agent, 1, &got));
    return got;
}

static bool next_event_is(gn_agent agent, gn_event_kind kind) {
    gn_event event;
    int32_t count;
    OK(gn_navigator_events(navigator, &event, 1, &count));
    return count == 1 && GN_EQUAL(event.agent, agent) && event.kind == kind;
}

static void walking(void) {
    gn_update_stats stats;
    OK(gn_agents_go_to(navigator, agents, 2, (gn_vec[]){{8.5, 2.5}, {2.5, 8.5}}));
    CHECK(info(agents[0]).state == GN_PLANNING);
    OK(gn_navigator_update(navigator, 0, &stats));
    CHECK(stats.finished == 2 && stats.waiting == 0 && stats.work > 0);
    frames(2);
    CHECK(same(positions[0], vec(3.5, 2.5)) && same(positions[1], vec(2.5, 4.5)));
    gn_agent_info first = info(agents[0]);
    CHECK(first.state == GN_MOVING && first.status == GN_FOUND);
    CHECK(same(first.position, positions[0]) && same(first.next, vec(8.5, 2.5)));
    OK(gn_agents_replan(navigator, agents, 1));
    OK(gn_navigator_update(navigator, 0, &stats));
    CHECK(stats.finished == 1 && info(agents[0]).state == GN_MOVING);

    OK(gn_agents_set_position(navigator, agents, 1, &first.next));
    OK(gn_agents_stop(navigator, agents + 1, 1));
    CHECK(next_event_is(agents[0], GN_EVENT_ARRIVED) && info(agents[1]).state == GN_IDLE);
}

static void priorities(void) {
    OK(gn_agents_go_to_nearest(navigator, agents, 2, (gn_goal[]){{.at = EAST}, {.at = {3.5, 2.5}}}, 2));
    OK(gn_agents_set_priority(navigator, agents + 1, 1, 5));
    for (gn_update_stats stats = {0}; stats.finished == 0;) OK(gn_navigator_update(navigator, 1, &stats));
    CHECK(info(agents[0]).state == GN_PLANNING && info(agents[1]).state == GN_MOVING && info(agents[1]).goal == 1);
    CHECK(gn_agents_go_to_nearest(navigator, agents, 2, &(gn_goal){.at = EAST}, GN_MAX_COUNT) == GN_ERR_TOO_LARGE);
}

static void new_options(void) {
    OK(gn_agents_go_to(navigator, agents, 1, &EAST));
    OK(gn_agents_set_options(navigator, agents, 1, &(gn_options){.radius = 4}));
    frames(1);
    CHECK(info(agents[0]).state == GN_UNREACHABLE);
    OK(gn_agents_set_options(navigator, agents, 1, NULL));
    frames(100);
    CHECK(info(agents[0]).state == GN_ARRIVED);
}

static void edits(void) {
    OK(gn_grid_fill(grid, DOOR, 0));
    OK(gn_agents_go_to(navigator, agents, 1, &EAST));
    frames(1);
    CHECK(next_event_is(agents[0], GN_EVENT_UNREACHABLE) && info(agents[0]).status == GN_NO_PATH);
    OK(gn_grid_fill(grid, DOOR, 1));
    frames(100);
    CHECK(next_event_is(agents[0], GN_EVENT_REACHABLE) && next_event_is(agents[0], GN_EVENT_ARRIVED));
}

static void an_event_outlives_its_agent(void) {
    gn_agent heir;
    OK(gn_agents_go_to(navigator, agents, 1, &EAST));
    frames(100);
    OK(gn_agents_remove(navigator, agents, 1));
    OK(gn_navigator_add_agents(navigator, &WEST, 1, NULL, &heir));
    CHECK(heir.index == agents[0].index && next_event_is(agents[0], GN_EVENT_ARRIVED));
    CHECK(info(agents[0]).state == GN_REMOVED && info(heir).state == GN_IDLE);
}

static void one_bad_agent_stops_no_other(void) {
    CHECK(gn_navigator_add_agents(navigator, (gn_vec[]){{NAN, 0}, WEST}, 2, NULL, agents) == GN_ERR_OUT_OF_BOUNDS);
    CHECK(GN_IS_NULL(agents[0]) && !GN_IS_NULL(agents[1]));
    CHECK(gn_agents_go_to(navigator, agents, 2, (gn_vec[]){EAST, EAST}) == GN_ERR_STALE_HANDLE);
    OK(gn_navigator_update(navigator, 0, NULL));
    CHECK(gn_agents_move(navigator, agents, 2, (double[]){99, 99}, positions) == GN_ERR_STALE_HANDLE);
    CHECK(strstr(gn_last_error(), "agents[0]") && same(positions[0], vec(0, 0)) && same(positions[1], EAST));
    CHECK(gn_agents_remove(navigator, (gn_agent[]){agents[1], agents[1]}, 2) == GN_ERR_STALE_HANDLE);
}

static void a_field_outlives_its_handle(void) {
    gn_field field, wide, foreign;
    gn_grid elsewhere = two_rooms();
    gn_goal goal = {.at = EAST};
    OK(gn_field_create(grid, &goal, 1, NULL, &field));
    OK(gn_field_create(grid, &goal, 1, &(gn_options){.radius = 1}, &wide));
    OK(gn_field_create(elsewhere, &goal, 1, NULL, &foreign));
    CHECK(gn_agents_follow(navigator, agents, 2, wide) == GN_ERR_INVALID);
    CHECK(gn_agents_follow(navigator, agents, 2, foreign) == GN_ERR_STALE_HANDLE);
    OK(gn_agents_follow(navigator, agents, 2, field));
    frames(2);
    OK(gn_field_destroy(field));
    OK(gn_grid_set_cost(grid, (gn_cell){10, 8}, 0));
    frames(100);
    CHECK(same(positions[0], EAST) && same(positions[1], EAST));
    OK(gn_grid_destroy(elsewhere));
}

int main(void) {
    void (*tests[])(void) = {walking, priorities, new_options, edits, an_event_outlives_its_agent, one_bad_agent_stops_no_other,
                             a_field_outlives_its_handle};
    for (int i = 0; i < LENGTH(tests); i++) {
        grid = two_rooms();
        OK(gn_navigator_create(grid, &navigator));
        OK(gn_navigator_set_workers(navigator, 1 + i % 2));
        OK(gn_navigator_add_agents(navigator, (gn_vec[]){WEST, WEST}, 2, &(gn_options){.radius = 0.3}, agents));
        tests[i]();
        OK(gn_grid_destroy(grid));
    }
    return 0;
}
