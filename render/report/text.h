/* The parts of the report that are text. They are plain HTML, and can be read without scripts. */
#pragma once

#include "render/report/content.h"

/* Text with no tags. */
void report_text_title(const Report *report, Buffer *out);
/* The settings and the ending. */
void report_text_facts(const Report *report, Buffer *out);
/* Who won, and why each of the others lost. */
void report_text_verdict(const Report *report, Buffer *out);
/* The section that holds the chart of chances; nothing if no experiment ran. */
void report_text_chances(const Report *report, Buffer *out);
/* A section for each seat that faulted and left something on standard error. */
void report_text_faults(const Report *report, Buffer *out);
/* The sections of statements and next steps. A statement links to its round. */
void report_text_review(const Report *report, Buffer *out);
