/* Numbers names from 0 in the order first met, and finds them again in logarithmic time. What is
 * known about each name goes in an array of the caller's, under the same number. */
#pragma once

#include "common/array.h"
#include "common/error.h"

enum { NAME_NOT_FOUND = -1 };

/* Zeroed is empty. */
typedef struct {
    ARRAY(const char *) names; /* by number; each keeps its address until the index is destroyed */
    void *tree;                /* owns them */
} NameIndex;

/* The name's number, or NAME_NOT_FOUND. */
int name_index_find(const NameIndex *index, const char *name);
/* Gives the name's number. A new name is copied, and its number is the count of those before it.
 * Fails only for lack of memory. */
bool name_index_add(NameIndex *index, const char *name, int *number, Error *err);
void name_index_destroy(NameIndex *index);
