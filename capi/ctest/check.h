/* What the C tests share: checks, random numbers, threads and a map. */
#pragma once

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gridnav.h"

#define LENGTH(array) ((int32_t)(sizeof(array) / sizeof *(array)))

#define CHECK(condition) ((condition) ? (void)0 : fail(__FILE__, __LINE__, #condition))
#define OK(call) CHECK((call) == GN_OK)

static inline void fail(const char *file, int line, const char *what) {
    fprintf(stderr, "%s:%d: %s\n    last error: %s\n", file, line, what, gn_last_error());
    exit(1);
}

static inline gn_vec vec(double x, double y) { return (gn_vec){x, y}; }
static inline bool same(gn_vec a, gn_vec b) { return a.x == b.x && a.y == b.y; }

static inline bool same_path(const gn_vec *a, const gn_vec *b, int32_t count) {
    return memcmp(a, b, (size_t)count * sizeof *a) == 0;
}

/* A number from 0 to n - 1. */
static inline int32_t below(uint64_t *seed, int32_t n) {
    *seed = *seed * 6364136223846793005u + 1442695040888963407u;
    return (int32_t)((*seed >> 33) % (uint32_t)n);
}

static inline gn_memory memory_now(void) {
    gn_memory memory;
    OK(gn_memory_usage(&memory));
    return memory;
}

static inline gn_memory memory_kept(void) {
    OK(gn_release_memory());
    return memory_now();
}

/* Two rooms, 20 by 10 cells in all, joined by a door of two cells at the bottom. */
static const gn_vec WEST = {2.5, 2.5}, EAST = {17.5, 2.5};
static const gn_rect DOOR = {10, 8, 1, 2};

/* From WEST to EAST: 12 diagonal moves and 3 straight ones. */
static inline bool is_way_by_door(const gn_result *r) {
    return r->status == GN_FOUND && fabs(r->cost - (12 * sqrt(2) + 3)) < 1e-5;
}

static inline gn_grid two_rooms(void) {
    gn_grid grid;
    OK(gn_grid_create(&(gn_grid_config){.cols = 20, .rows = 10}, &grid));
    OK(gn_grid_fill(grid, (gn_rect){10, 0, 1, 8}, 0));
    return grid;
}

typedef struct thread thread;

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

struct thread {
    HANDLE id;
    void (*run)(int);
    int number;
};

static inline DWORD WINAPI thread_main(void *t) { return ((thread *)t)->run(((thread *)t)->number), 0; }
static inline void start(thread *t) { CHECK((t->id = CreateThread(NULL, 0, thread_main, t, 0, NULL))); }
static inline void join(thread *t) { CHECK(WaitForSingleObject(t->id, INFINITE) == 0 && CloseHandle(t->id)); }
#else
#include <pthread.h>

struct thread {
    pthread_t id;
    void (*run)(int);
    int number;
};

static inline void *thread_main(void *t) { return ((thread *)t)->run(((thread *)t)->number), NULL; }
static inline void start(thread *t) { CHECK(pthread_create(&t->id, NULL, thread_main, t) == 0); }
static inline void join(thread *t) { CHECK(pthread_join(t->id, NULL) == 0); }
#endif

/* Calls run(0) to run(count - 1), each on a thread of its own, and waits for them. */
static inline void in_parallel(int count, void (*run)(int)) {
    thread threads[16];
    for (int i = 0; i < count; i++) {
        threads[i].run = run;
        threads[i].number = i;
        start(&threads[i]);
    }
    for (int i = 0; i < count; i++) join(&threads[i]);
}
