#include "common/hash.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "common/random.h"

uint64_t hash_bytes(uint64_t chain, const void *bytes, size_t length) {
    return XXH3_64bits_withSeed(bytes, length, chain);
}

uint64_t hash_integer(uint64_t chain, int64_t value) {
    return random_derive(chain, (uint64_t)value);
}

uint64_t hash_text(uint64_t chain, const char *text) {
    return text ? hash_bytes(chain, text, strlen(text) + 1) : hash_integer(chain, 0);
}
