/* Waits for several bots at once, and keeps their clocks. */
#pragma once

#include "record/referee/bot.h"

int bot_poll_count_busy(const Bot *bots, int count);

/* Waits a few milliseconds at most, serves the bots that are ready for it, and calls time on
 * those that have run out. Each busy bot is charged from *now, a clock_microseconds reading,
 * which is brought up to date. To charge nobody for a delay, read the clock afresh after it. */
bool bot_poll_step(Bot *bots, int count, int64_t *now, Error *err);
