/* The parts of the report that are text. They are plain HTML, and can be read without scripts. */
#pragma once

#include "render/report/report.h"

/* Text with no tags. */
void prose_write_title(const Report *report, Buffer *out);
/* The settings and the ending. */
void prose_write_facts(const Report *report, Buffer *out);
/* Who won and why. */
void prose_write_verdict(const Report *report, Buffer *out);
/* The sections of statements and next steps. A statement links to its round. */
void prose_write_review(const Report *report, Buffer *out);
