#include "common/cli/console_observer.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "common/cli/console.h"
#include "common/clock.h"

enum { BAR_WIDTH = 24, REDRAW_MICROSECONDS = 200000 };

/* Static, as the terminal has one line to draw it on. */
static struct {
    int64_t started_at, drawn_at; /* microseconds */
    bool is_enabled, is_visible;
} bar;

static void clear_bar(void) {
    if (bar.is_visible) {
        fputs("\r\033[K", stderr);
        bar.is_visible = false;
    }
}

static void draw_bar(const char *label, int64_t done, int64_t total) {
    int64_t now = clock_microseconds();
    if (now - bar.drawn_at < REDRAW_MICROSECONDS) {
        return;
    }
    double share = (double)done / (double)total;
    int64_t seconds = (int64_t)((double)(now - bar.started_at) * (1 / share - 1) / 1e6);
    fprintf(stderr, "\r%s [%-*.*s] %" PRId64 "/%" PRId64 ", %" PRId64 ":%02d:%02d left\033[K",
            label, BAR_WIDTH, (int)(share * BAR_WIDTH), "########################", done, total,
            seconds / 3600, (int)(seconds / 60 % 60), (int)(seconds % 60));
    bar.drawn_at = now;
    bar.is_visible = true;
}

static void show_warning(const char *message) {
    clear_bar();
    console_warn("%s", message);
}

static void show_progress(const char *label, int64_t done, int64_t total) {
    if (done == 0) {
        clear_bar();
        bar.started_at = bar.drawn_at = clock_microseconds();
        bar.is_enabled = isatty(STDERR_FILENO);
    } else if (done >= total) {
        clear_bar();
    } else if (bar.is_enabled) {
        draw_bar(label, done, total);
    }
}

const Observer console_observer = {show_warning, show_progress};
