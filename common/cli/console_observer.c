#include "common/cli/console_observer.h"

#include "common/cli/console.h"
#include "common/cli/progress.h"

/* Static, as the terminal has one line to draw it on. */
static Progress bar;

static void show_warning(const char *message) {
    progress_clear(&bar);
    console_warn("%s", message);
}

static void show_progress(const char *label, int64_t done, int64_t total) {
    if (done > 0 && done < total) {
        progress_update(&bar, done);
    } else {
        progress_clear(&bar);
        progress_init(&bar, label, total);
    }
}

const Observer console_observer = {show_warning, show_progress};
