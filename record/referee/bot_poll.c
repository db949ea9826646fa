#include "record/referee/bot_poll.h"

#include <errno.h>

#include "common/clock.h"

/* A step is never charged at much more than the wait that it asked for. Anything beyond was the
 * referee's own delay: it was stopped or starved, and a bot may have been waiting for it. */
enum { MAX_WAIT_MS = 20, SLACK_MS = 1, MICROSECONDS_A_MS = 1000 };

int bot_poll_count_busy(const Bot *bots, int count) {
    int busy = 0;
    for (int i = 0; i < count; i++) {
        busy += bot_is_busy(&bots[i]);
    }
    return busy;
}

static int choose_wait_ms(const Bot *bots, int count) {
    int64_t wait = MAX_WAIT_MS * MICROSECONDS_A_MS;
    for (int i = 0; i < count; i++) {
        int64_t left = bot_is_busy(&bots[i]) ? bot_time_left(&bots[i]) : wait;
        wait = left < wait ? left : wait;
    }
    return wait > 0 ? (int)((wait + MICROSECONDS_A_MS - 1) / MICROSECONDS_A_MS) : 0;
}

bool bot_poll_step(Bot *bots, int count, int64_t *now, Error *err) {
    struct pollfd watches[MAX_SEATS * WATCHES_A_BOT];
    for (int i = 0; i < count; i++) {
        bot_watch(&bots[i], watches + i * WATCHES_A_BOT);
    }
    int wait_ms = choose_wait_ms(bots, count);
    if (poll(watches, (nfds_t)count * WATCHES_A_BOT, wait_ms) < 0 && errno != EINTR) {
        return FAIL_ERRNO(err, "cannot wait for the bots");
    }
    int64_t before = *now;
    *now = clock_microseconds();
    int64_t most_charged = (wait_ms + SLACK_MS) * MICROSECONDS_A_MS;
    int64_t charged = *now - before < most_charged ? *now - before : most_charged;

    for (int i = 0; i < count; i++) {
        Bot *bot = &bots[i];
        bot->thinking += bot_is_busy(bot) ? charged : 0;
        bot_serve(bot, watches + i * WATCHES_A_BOT);
        if (bot_is_busy(bot) && bot_time_left(bot) <= 0) {
            bot_call_time(bot);
        }
    }
    return true;
}
