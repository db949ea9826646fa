#include "render/report/template.h"

#include <assert.h>
#include <string.h>

#include "common/escape.h"

void template_fill(const char *template, const TemplateSlot *slots, int count, Buffer *out) {
    const char *rest = template;
    for (const char *at = strstr(rest, "{{"); at; at = strstr(rest, "{{")) {
        int i = 0;
        while (i < count && strncmp(at, slots[i].name, strlen(slots[i].name)) != 0) {
            i++;
        }
        assert(i < count);
        buffer_append(out, rest, (size_t)(at - rest));
        buffer_add(out, buffer_text(slots[i].html));
        out->failed |= slots[i].html->failed;
        rest = at + strlen(slots[i].name);
    }
    buffer_add(out, rest);
}

void html_name(Buffer *out, const char *name) {
    buffer_add(out, "<bdi>");
    escape_html(out, name);
    buffer_add(out, "</bdi>");
}
