/* Fills in the {{slots}} of a page that is compiled into the tool. */
#pragma once

#include "common/buffer.h"

typedef struct {
    const char *name; /* with its braces */
    const Buffer *html;
} TemplateSlot;

/* Appends the page. Every slot that it has must be given. What fills a slot is not searched for
 * more of them, and if its buffer has failed, so has `out`. */
void template_fill(const char *template, const TemplateSlot *slots, int count, Buffer *out);

/* Appends text that cannot reorder its neighbours, even if it runs from right to left. */
void html_name(Buffer *out, const char *name);
