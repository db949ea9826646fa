/* The review's accounts as tables: where each seat's points came from, and where its time went. */
#pragma once

#include "render/report/content.h"

/* Appends the sections. They are plain HTML. */
void accounts_write(const Report *report, Buffer *out);
