/* Loads and unloads the library 100 times, as hot reload does, with traps unmasked. */
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <fenv.h>

#define gn_last_error no_last_error /* this program is not linked to the library */
#include "../check.h"
const char *no_last_error(void) { return ""; }

#define CALL(name) (__extension__(__typeof__(name) *) dlsym(library, #name))

static int threads(void) {
    int count = 0;
    DIR *tasks = opendir("/proc/self/task");
    while (readdir(tasks)) count++;
    closedir(tasks);
    return count;
}

int main(int argc, char **argv) {
    CHECK(argc == 2);
    feclearexcept(FE_ALL_EXCEPT);
    feenableexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW | FE_INEXACT);
    fenv_t before, after;
    fegetenv(&before);

    gn_grid kept = {0};
    for (int round = 0; round < 100; round++) {
        void *library = dlopen(argv[1], RTLD_NOW);
        if (!library) fail(__FILE__, __LINE__, dlerror());

        /* The last round's grid is still there. */
        CHECK(CALL(gn_grid_destroy)(kept) == (round ? GN_OK : GN_ERR_STALE_HANDLE));

        gn_finder finder;
        gn_vec points[2];
        gn_result result;
        gn_memory memory;
        OK(CALL(gn_grid_create)(&(gn_grid_config){.cols = 200, .rows = 200}, &kept));
        OK(CALL(gn_finder_create)(kept, &finder));
        OK(CALL(gn_finder_path)(finder, WEST, EAST, NULL, points, 2, &result));
        OK(CALL(gn_release_memory)());
        OK(CALL(gn_memory_usage)(&memory));
        CHECK(result.cost == 15 && memory.handles == 2 && memory.heap_bytes < 8000000);
        CHECK(dlclose(library) == 0);
    }
    CHECK(threads() < 100);

    fegetenv(&after);
#ifdef __x86_64__
    CHECK(after.__mxcsr == before.__mxcsr);
#endif
    return 0;
}
