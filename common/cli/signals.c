#include "common/cli/signals.h"

#include <signal.h>
#include <stdatomic.h>

#include "common/array.h"
#include "common/clock.h"

static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
static atomic_int caught_signal;
static atomic_bool is_catching;

void signals_pass_on(void) {
    int number = atomic_load(&caught_signal);
    if (number != 0) {
        signal(number, SIG_DFL);
        raise(number);
    }
}

static void pass_on_unless_caught(void) {
    if (!atomic_load(&is_catching)) {
        signals_pass_on();
    }
}

/* timeout(1) and a closing terminal send their signal twice, so only Ctrl-C can insist, and only
 * as fast as a person presses it. */
static bool is_second_ctrl_c(int number) {
    enum { MIN_GAP_MICROSECONDS = 100000 };
    static _Atomic int64_t first_at;
    int64_t earlier = 0;
    int64_t now = clock_microseconds();
    return number == SIGINT && !atomic_compare_exchange_strong(&first_at, &earlier, now) &&
           now - earlier >= MIN_GAP_MICROSECONDS;
}

static void note_signal(int number) {
    atomic_store(&caught_signal, number);
    interrupt_request();
    if (is_second_ctrl_c(number)) {
        signals_pass_on();
    } else if (!interrupt_is_deferred()) {
        pass_on_unless_caught();
    }
}

static void handle(int number) {
    struct sigaction action = {.sa_handler = note_signal};
    sigaction(number, &action, NULL);
}

void signals_init(void) {
    /* A file-size limit should fail the write, with a message, and not kill the process. */
    signal(SIGXFSZ, SIG_IGN);
    interrupt_set_deferred_action(pass_on_unless_caught);
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        struct sigaction inherited = {0};
        sigaction(numbers[i], NULL, &inherited);
        if (inherited.sa_handler != SIG_IGN) {
            handle(numbers[i]);
        }
    }
}

void signals_catch(void) {
    atomic_store(&is_catching, true);
    /* A shell starts background jobs with SIGINT ignored. SIGHUP stays so, for nohup. */
    handle(SIGINT);
    handle(SIGTERM);
}

void signals_release(void) {
    atomic_store(&is_catching, false);
}
