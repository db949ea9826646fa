#include "analyze/profile/tally.h"

#include <string.h>

bool tally_add(Tally *tally, int value, Example example, Error *err) {
    size_t place = 0;
    for (size_t end = tally->entries.count; place < end;) {
        size_t middle = (place + end) / 2;
        if (tally->entries.items[middle].value < value) {
            place = middle + 1;
        } else {
            end = middle;
        }
    }
    if (place == tally->entries.count || tally->entries.items[place].value != value) {
        if (!ARRAY_RESERVE(&tally->entries, tally->entries.count + 1)) {
            return FAIL_MEMORY(err);
        }
        TallyEntry *entry = &tally->entries.items[place];
        memmove(entry + 1, entry, (tally->entries.count++ - place) * sizeof *entry);
        *entry = (TallyEntry){.value = value, .example = example};
    }
    tally->entries.items[place].count++;
    tally->total++;
    return true;
}

void tally_destroy(Tally *tally) {
    ARRAY_DESTROY(&tally->entries);
    tally->total = 0;
}

TallyEntry tally_median(const Tally *tally) {
    int64_t seen = 0;
    for (size_t i = 0; i < tally->entries.count; i++) {
        seen += tally->entries.items[i].count;
        if (seen * 2 >= tally->total) {
            return tally->entries.items[i];
        }
    }
    return (TallyEntry){0};
}
