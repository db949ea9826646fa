/* A review as a whole document. */
#pragma once

#include <jansson.h>

#include "analyze/review/prose.h"
#include "analyze/review/review.h"

/* Appends it for people to read. Destroy the prose whatever this returns. */
bool review_describe(const Review *review, Prose *prose, Error *err);
/* NULL if memory runs out. */
json_t *review_to_json(const Review *review);
