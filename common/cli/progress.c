#include "common/cli/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "common/clock.h"

enum { BAR_WIDTH = 24, REDRAW_MICROSECONDS = 200000 };

void progress_init(Progress *progress, const char *label, int64_t total) {
    int64_t now = clock_microseconds();
    *progress = (Progress){.label = label,
                           .total = total,
                           .started_at = now,
                           .drawn_at = now,
                           .is_enabled = total > 0 && isatty(STDERR_FILENO)};
}

void progress_update(Progress *progress, int64_t done) {
    int64_t now = progress->is_enabled ? clock_microseconds() : 0;
    if (!progress->is_enabled || now - progress->drawn_at < REDRAW_MICROSECONDS) {
        return;
    }
    double share = done < progress->total ? (double)done / (double)progress->total : 1;
    char left[48] = "";
    if (done > 0) {
        int64_t seconds = (int64_t)((double)(now - progress->started_at) * (1 / share - 1) / 1e6);
        snprintf(left, sizeof left, ", %" PRId64 ":%02d:%02d left", seconds / 3600,
                 (int)(seconds / 60 % 60), (int)(seconds % 60));
    }
    fprintf(stderr, "\r%s [%-*.*s] %" PRId64 "/%" PRId64 "%s\033[K", progress->label, BAR_WIDTH,
            (int)(share * BAR_WIDTH), "########################", done, progress->total, left);
    progress->drawn_at = now;
    progress->is_visible = true;
}

void progress_clear(Progress *progress) {
    if (progress->is_visible) {
        fputs("\r\033[K", stderr);
        progress->is_visible = false;
    }
}
