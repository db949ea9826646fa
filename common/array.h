/* Fixed and growable arrays. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* A growable array of `type`, as in `typedef ARRAY(Episode) Episodes`. Zeroed is empty. */
#define ARRAY(type)                                                                                \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses): a type cannot be in parentheses */     \
        size_t count, capacity;                                                                    \
    }

/* These two are false when memory runs out, and then leave the array as it was. */
#define ARRAY_RESERVE(array, wanted)                                                               \
    ((array)->items =                                                                              \
         array_grow((array)->items, &(array)->capacity, (wanted), sizeof((array)->items[0])),      \
     (array)->items != NULL && (array)->capacity >= (wanted))
#define ARRAY_PUSH(array, ...)                                                                     \
    (ARRAY_RESERVE(array, (array)->count + 1) &&                                                   \
     ((array)->items[(array)->count] = (__VA_ARGS__), (array)->count++, true))

#define ARRAY_SORT(array, compare)                                                                 \
    ((array)->count > 1                                                                            \
         ? qsort((array)->items, (array)->count, sizeof((array)->items[0]), compare)               \
         : (void)0)

#define ARRAY_DESTROY(array)                                                                       \
    (free((array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)

/* Returns the items, moved if need be. On failure `capacity` stays below `wanted`. */
void *array_grow(void *items, size_t *capacity, size_t wanted, size_t item_size);
