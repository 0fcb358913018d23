/* What only C can do to make the Go runtime a good guest. */
#define _GNU_SOURCE
#include "bridge.h"

char *gridnav_message(void) {
    static _Thread_local char message[MESSAGE_SIZE];
    return message;
}

#ifdef __linux__
#include <pthread.h>

/* On each call from a fiber the runtime asks for the thread's stack, and on the main
 * thread glibc reads /proc/self/maps to answer. So the answer is kept. The reference is
 * weak so that the archive also links without --wrap. */
__attribute__((weak)) int __real_pthread_getattr_np(pthread_t thread, pthread_attr_t *attr);

int __wrap_pthread_getattr_np(pthread_t thread, pthread_attr_t *attr) {
    static _Thread_local void *stack;
    static _Thread_local size_t size, guard;
    bool self = pthread_equal(thread, pthread_self());
    if (self && size != 0) {
        pthread_attr_init(attr);
        pthread_attr_setguardsize(attr, guard);
        return pthread_attr_setstack(attr, stack, size);
    }
    int error = __real_pthread_getattr_np(thread, attr);
    if (self && error == 0) {
        pthread_attr_getstack(attr, &stack, &size);
        pthread_attr_getguardsize(attr, &guard);
    }
    return error;
}
#endif

#if defined(__GLIBC__) && (defined(__x86_64__) || defined(__aarch64__))
#ifdef __x86_64__
#include <xmmintrin.h>
#define GET_MODE() _mm_getcsr()
#define SET_MODE(mode) _mm_setcsr(mode)
#define STANDARD_MODE 0x1f80
#else
#include <fpu_control.h>
#define GET_MODE() ({ fpu_control_t mode; _FPU_GETCW(mode); mode; })
#define SET_MODE(mode) _FPU_SETCW(mode)
#define STANDARD_MODE 0
#endif

/* The runtime's own threads inherit the floating-point mode of the thread that loads
 * the library. These two run before and after the constructor that starts them. */
static unsigned loader_mode;

__attribute__((constructor(101))) static void before_runtime(void) {
    loader_mode = GET_MODE();
    SET_MODE(STANDARD_MODE);
}

__attribute__((constructor)) static void after_runtime(void) { SET_MODE(loader_mode); }
#endif

#ifdef _WIN32
#include <windows.h>

/* The runtime's threads never stop, so FreeLibrary must not unmap their code. */
__attribute__((constructor)) static void pin_module(void) {
    static const WCHAR inside = 0;
    HMODULE module;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, &inside, &module);
}
#endif
