/* An empty database in a temporary file. */
#pragma once

#include <limits.h>

#include "schema/store/store.h"

typedef struct {
    char path[PATH_MAX];
    Store *store;
} Scratch;

void scratch_open(Scratch *scratch);
void scratch_close(Scratch *scratch);
