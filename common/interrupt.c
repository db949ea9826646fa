#include "common/interrupt.h"

#include <signal.h>
#include <stdatomic.h>

#include "common/array.h"

static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
static atomic_int caught_signal;
static atomic_bool is_catching;

static void note_signal(int number) {
    atomic_store(&caught_signal, number);
}

void interrupt_catch(void) {
    atomic_store(&is_catching, true);
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        struct sigaction action = {0};
        sigaction(numbers[i], NULL, &action);
        if (numbers[i] == SIGHUP && action.sa_handler == SIG_IGN) {
            continue; /* under nohup */
        }
        action = (struct sigaction){.sa_handler = note_signal, .sa_flags = SA_RESETHAND};
        sigaction(numbers[i], &action, NULL);
    }
}

void interrupt_release(void) {
    atomic_store(&is_catching, false);
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        struct sigaction action = {0};
        sigaction(numbers[i], NULL, &action);
        if (action.sa_handler == note_signal) {
            signal(numbers[i], SIG_DFL);
        }
    }
}

bool interrupt_is_caught(void) {
    return atomic_load(&is_catching);
}

bool interrupt_requested(void) {
    return atomic_load_explicit(&caught_signal, memory_order_relaxed) != 0;
}

void interrupt_pass_on(void) {
    if (interrupt_requested()) {
        raise(atomic_load(&caught_signal));
    }
}
