#include "common/interrupt.h"

#include <poll.h>
#include <stdatomic.h>
#include <stddef.h>

static atomic_bool is_requested;
static atomic_int deferrals;
static void (*deferred_action)(void);

bool interrupt_requested(void) {
    return atomic_load_explicit(&is_requested, memory_order_relaxed);
}

bool interrupt_await(int milliseconds) {
    enum { STEP_MS = 10 }; /* the signal may go to another thread, and not wake this one */
    for (; milliseconds > 0 && !interrupt_requested(); milliseconds -= STEP_MS) {
        poll(NULL, 0, STEP_MS);
    }
    return interrupt_requested();
}

void interrupt_defer_begin(void) {
    atomic_fetch_add(&deferrals, 1);
}

void interrupt_defer_end(void) {
    if (atomic_fetch_sub(&deferrals, 1) == 1 && atomic_load(&is_requested) && deferred_action) {
        deferred_action();
    }
}

void interrupt_request(void) {
    atomic_store(&is_requested, true);
}

bool interrupt_is_deferred(void) {
    return atomic_load(&deferrals) > 0;
}

void interrupt_set_deferred_action(void (*action)(void)) {
    deferred_action = action;
}
