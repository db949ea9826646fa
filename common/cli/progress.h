/* A progress bar with the time left, on standard error. It shows only on a terminal, and only
 * once the work has proved slow. For one thread. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *label;
    int64_t total;
    int64_t started_at, drawn_at; /* microseconds */
    bool is_enabled, is_visible;
} Progress;

void progress_init(Progress *progress, const char *label, int64_t total);
void progress_update(Progress *progress, int64_t done);
/* Call it before printing anything else, and at the end. A later update draws the bar again. */
void progress_clear(Progress *progress);
