#include "schema/store/damage.h"

#include <stdarg.h>
#include <stdio.h>

#include "schema/match/match.h"

void damage_note(Damage *damage, int round, const char *format, ...) {
    bool is_earlier = round != NO_ROUND && (damage->round == NO_ROUND || round < damage->round);
    if (damage->is_damaged && !is_earlier) {
        return;
    }
    damage->is_damaged = true;
    damage->round = round;
    va_list values;
    va_start(values, format);
    vsnprintf(damage->what, sizeof damage->what, format, values);
    va_end(values);
}
