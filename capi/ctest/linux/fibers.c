/* Calls from fibers, which move between threads as those of a job system do. */
#define _GNU_SOURCE
#include <ucontext.h>

#include "../check.h"

enum { FIBERS = 4, STACK = 64 * 1024, TURNS = 500 };

static gn_finder finder;
static ucontext_t scheduler, fibers[FIBERS];
static int current, found;

static void fiber_main(void) {
    for (;;) {
        gn_vec points[8];
        gn_result result;
        OK(gn_finder_path(finder, WEST, EAST, NULL, points, 8, &result));
        found += is_way_by_door(&result);
        CHECK(gn_finder_destroy((gn_finder){0}) == GN_ERR_STALE_HANDLE);
        if (found % 400 == 0) OK(gn_release_memory());
        swapcontext(&fibers[current], &scheduler);
    }
}

static void schedule(int number) {
    (void)number;
    for (int turn = 0; turn < TURNS; turn++) {
        current = turn % FIBERS;
        swapcontext(&scheduler, &fibers[current]);
    }
}

/* How many read calls the process has made, or 0 if the kernel does not say. */
static long reads(void) {
    long count = 0;
    FILE *io = fopen("/proc/self/io", "r");
    if (io) {
        CHECK(fscanf(io, "rchar: %*d wchar: %*d syscr: %ld", &count) == 1);
        fclose(io);
    }
    return count;
}

static void make_fiber(ucontext_t *fiber) {
    getcontext(fiber);
    fiber->uc_stack = (stack_t){.ss_sp = malloc(STACK), .ss_size = STACK};
    makecontext(fiber, fiber_main, 0);
}

int main(void) {
    OK(gn_finder_create(two_rooms(), &finder));
    for (int i = 0; i < FIBERS; i++) make_fiber(&fibers[i]);

    /* Unless the library keeps the main thread's stack bounds, each call reads /proc. */
    long before = reads();
    schedule(0);
    CHECK(reads() - before < TURNS / 2);

    in_parallel(1, schedule);
    schedule(0);
    CHECK(found == 3 * TURNS);
    return 0;
}
