/* How library code, which never prints, hands warnings and progress to the command that runs it.
 * common/cli/console_observer.h has the one that commands use. For one thread. */
#pragma once

#include <stdint.h>

#include "common/error.h"

typedef struct {
    void (*warn)(const char *message);
    /* A task reports 0 done as it starts, and all done as it ends, even if it stops early.
     * It also reports all done to clear the way for other output, and may then carry on. */
    void (*progress)(const char *label, int64_t done, int64_t total);
} Observer;

/* These do nothing with a NULL observer, or a NULL label. */
void observer_warn(const Observer *observer, const char *format, ...) PRINTF_LIKE(2);
void observer_progress(const Observer *observer, const char *label, int64_t done, int64_t total);
