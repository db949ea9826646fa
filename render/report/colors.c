#include "render/report/colors.h"

static bool is_dark(const Theme *theme) {
    return color_on(theme->background) == COLOR_WHITE;
}

static void write_theme(const Theme *theme, Buffer *out) {
    buffer_printf(out, ":root { color-scheme: %s;", is_dark(theme) ? "dark" : "light");
    buffer_printf(out, " --paper: " CSS_COLOR "; --ink: " CSS_COLOR "; --blank: " CSS_COLOR ";",
                  theme->background, theme->ink, theme->blank);
    buffer_printf(out, " --muted: " CSS_COLOR "; --rule: " CSS_COLOR ";", theme->muted,
                  theme->rule);
    for (int kind = 0; kind < EPISODE_KIND_COUNT; kind++) {
        buffer_printf(out, " --kind-%s: " CSS_COLOR ";", episode_kind_name((EpisodeKind)kind),
                      theme->episodes[kind]);
    }
    buffer_add(out, " }\n");
}

void colors_write(const Page *page, bool follows_dark_mode, PlayerColorWriter *write_players,
                  const void *context, Buffer *out) {
    write_theme(page->theme, out);
    write_players(page, context, out);

    Page other = *page;
    if (is_dark(page->theme)) {
        other.theme = theme_get(THEME_LIGHT);
        buffer_add(out, "@media print {\n");
    } else if (follows_dark_mode) {
        other.theme = theme_get(THEME_DARK);
        buffer_add(out, "@media screen and (prefers-color-scheme: dark) {\n");
    } else {
        return;
    }
    write_theme(other.theme, out);
    write_players(&other, context, out);
    buffer_add(out, "}\n");
}
