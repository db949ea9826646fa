#include "common/array.h"

enum { FIRST_CAPACITY = 16, GENTLE_GROWTH_BYTES = 32 << 20 };

void *array_grow(void *items, size_t *capacity, size_t wanted, size_t item_size) {
    if (items && wanted <= *capacity) {
        return items;
    }
    /* Doubling a huge array would ask for far more memory than the data needs. */
    size_t step = *capacity * item_size < GENTLE_GROWTH_BYTES ? *capacity : *capacity / 16;
    size_t grown = *capacity + (step > FIRST_CAPACITY ? step : FIRST_CAPACITY);
    if (grown < wanted) {
        grown = wanted;
    }
    void *moved = reallocarray(items, grown, item_size);
    if (!moved) {
        return items;
    }
    *capacity = grown;
    return moved;
}
