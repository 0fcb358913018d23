/* What the benchmarks share. */
#pragma once

#define _GNU_SOURCE
#include <time.h>

#include "../check.h"

static inline double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

/* A map, and places on it, as the Go side writes them to the standard input. */
typedef struct scene {
    int32_t cols, rows, place_count;
    uint8_t *costs;
    gn_vec *places;
    gn_grid grid;
} scene;

static inline void *read_items(size_t size, int32_t count) {
    void *items = malloc(size * (size_t)count);
    CHECK(fread(items, size, (size_t)count, stdin) == (size_t)count);
    return items;
}

static inline void load(scene *s, gn_moves moves) {
    OK(gn_grid_create(&(gn_grid_config){.cols = s->cols, .rows = s->rows, .moves = moves}, &s->grid));
    OK(gn_grid_set_costs(s->grid, (gn_rect){0, 0, s->cols, s->rows}, s->costs, s->cols * s->rows));
}

static inline scene read_scene(gn_moves moves, bool optimize) {
    int32_t *sizes = read_items(sizeof *sizes, 3);
    scene s = {.cols = sizes[0], .rows = sizes[1], .place_count = sizes[2]};
    s.costs = read_items(1, s.cols * s.rows);
    s.places = read_items(sizeof(gn_vec), s.place_count);
    load(&s, moves);
    if (optimize) OK(gn_grid_optimize(s.grid));
    return s;
}
