/* A review on standard output. */
#pragma once

#include "analyze/review/review.h"
#include "analyze/review/sheet.h"

bool review_print(const Review *review, const Match *match, ProseFormat format, Error *err);
