#include "render/site/paths.h"

#include <glib.h>
#include <inttypes.h>
#include <stdio.h>

#include "common/hash.h"

enum { MAX_SLUG_LETTERS = 40, DROPPED_HASH_BITS = 16 };

SitePath site_player_slug(const char *name) {
    SitePath slug = {""};
    size_t length = 0;
    for (const char *at = name; *at && length < MAX_SLUG_LETTERS; at++) {
        if (g_ascii_isalnum(*at)) {
            slug.text[length++] = g_ascii_tolower(*at);
            if (!g_ascii_isalnum(at[1]) || length == MAX_SLUG_LETTERS) {
                slug.text[length++] = '-';
            }
        }
    }
    snprintf(slug.text + length, sizeof slug.text - length, "%012" PRIx64,
             hash_text(0, name) >> DROPPED_HASH_BITS);
    return slug;
}

SitePath site_player_path(const char *name) {
    SitePath path;
    g_snprintf(path.text, sizeof path.text, SITE_PLAYERS "/%s.html", site_player_slug(name).text);
    return path;
}

SitePath site_match_path(int64_t id) {
    SitePath path;
    snprintf(path.text, sizeof path.text, SITE_MATCHES "/%" PRId64 ".html", id);
    return path;
}
