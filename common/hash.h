/* Chained 64-bit hashes (XXH3) that are the same on every machine. Stored values depend on
 * these functions, so their results must never change. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Each returns the hash of `chain` followed by the value. Start a chain at 0. */
uint64_t hash_bytes(uint64_t chain, const void *bytes, size_t length);
uint64_t hash_integer(uint64_t chain, int64_t value);
/* NULL differs from every string. */
uint64_t hash_text(uint64_t chain, const char *text);
