#include "analyze/results/caveats.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

void caveats_add(Caveats *caveats, const char *advice, const char *format, ...) {
    assert(caveats->count < MAX_CAVEATS);
    Caveat *caveat = &caveats->items[caveats->count++];
    caveat->advice = advice;
    va_list values;
    va_start(values, format);
    vsnprintf(caveat->text, sizeof caveat->text, format, values);
    va_end(values);
}
