#include "replay/watch/watch.h"

#include <math.h>

#include "common/clock.h"
#include "common/interrupt.h"
#include "replay/watch/keys.h"
#include "replay/watch/screen.h"
#include "replay/watch/terminal.h"

static const double MIN_FRAME_SECONDS = 1.0 / 60;
/* No more time than this counts at once, so that a suspended match resumes where it was. */
static const double MAX_FRAME_SECONDS = 0.3;

static int milliseconds_to_wait(const Playback *playback) {
    if (!playback->is_playing) {
        return WAIT_FOR_EVER;
    }
    return (int)ceil(1000 * fmax(MIN_FRAME_SECONDS, playback_seconds_to_wait(playback)));
}

static bool run_until_done(Watch *watch, Error *err) {
    while (!watch->is_done && !interrupt_requested()) {
        int64_t frame_start = clock_microseconds();
        screen_draw(watch);
        int key;
        if (!terminal_read_key(milliseconds_to_wait(&watch->playback), &key, err)) {
            return false;
        }
        double seconds = (double)(clock_microseconds() - frame_start) / 1e6;
        playback_pass_time(&watch->playback, fmin(seconds, MAX_FRAME_SECONDS));
        if (key != ERR && key != KEY_RESIZE) {
            keys_press(watch, key);
        }
    }
    return !interrupt_requested() || FAIL(err, "interrupted");
}

bool watch_match(const Match *match, WatchStart start, Error *err) {
    Watch watch = {
        .playback = {.speed = start.speed, .direction = FORWARDS, .is_playing = !start.is_paused},
        .viewport = {.followed = NO_ROBOT},
    };
    bool ok = snapshots_init(&watch.playback.snapshots, match, SNAPSHOT_DEFAULT_BYTES, err);
    if (ok) {
        snapshots_seek(&watch.playback.snapshots, start.round);
        SCREEN *terminal = terminal_open(err);
        watch.has_color = terminal && screen_start_colors(match->settings.seats);
        ok = terminal && run_until_done(&watch, err);
        terminal_close(terminal);
    }
    snapshots_destroy(&watch.playback.snapshots);
    return ok;
}
