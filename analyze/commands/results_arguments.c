#include "analyze/commands/results_arguments.h"

#include <string.h>

#include "analyze/results/census.h"
#include "common/cli/console.h"
#include "common/text.h"
#include "replay/commands/match_arguments.h"

const Option only_options[] = {
    {"only", "NAME", "count everyone, but show only this player; may be repeated", 0},
    {0},
};

const Option trend_options[] = {
    {"by", "KEY", "robots, seats, size, or the key that a sweep varied (default: robots)", 0},
    {"measure", MEASURE_CHOICES, "what to take the mean of (default: win)", 0},
    {0},
};

bool only_includes(const Args *args, const char *player) {
    for (int i = 0; args_nth(args, "only", i); i++) {
        if (strcmp(args_nth(args, "only", i), player) == 0) {
            return true;
        }
    }
    return !args_has(args, "only");
}

bool only_check(const Args *args, const NameIndex *players, Error *err) {
    for (int i = 0; args_nth(args, "only", i); i++) {
        Suggestion suggestion = {.typed = args_nth(args, "only", i)};
        if (name_index_find(players, suggestion.typed) == NAME_NOT_FOUND) {
            for (size_t player = 0; player < players->names.count; player++) {
                suggestion_offer(&suggestion, players->names.items[player]);
            }
            return FAIL(err, "there is no player '%s' in these results%s", suggestion.typed,
                        suggestion.hint);
        }
    }
    return true;
}

static bool open_matches(Selection *selection, const Args *args, Error *err) {
    return selection_open(selection, args, STORE_READ, WITHOUT_BRANCHES, err);
}

static bool close_matches(Selection *selection, bool ok) {
    if (ok && selection->ids.count == 0) {
        console_warn("no match is selected; a branch counts only when named by its own id");
    }
    selection_close(selection);
    return ok;
}

bool standings_from_args(Standings *standings, const Args *args, int64_t *bad_count, Error *err) {
    Selection selection;
    bool ok = open_matches(&selection, args, err) &&
              standings_compute(standings, &selection, bad_count, err);
    return close_matches(&selection, ok);
}

bool placings_from_args(Placings *placings, const Args *args, int64_t *bad_count, Error *err) {
    Selection selection;
    bool ok = open_matches(&selection, args, err) &&
              placings_compute(placings, &selection, bad_count, err) &&
              only_check(args, &placings->players, err);
    return close_matches(&selection, ok);
}

bool score_curves_from_args(ScoreCurves *curves, const Args *args, int64_t *bad_count, Error *err) {
    Selection selection;
    bool ok = open_matches(&selection, args, err) &&
              score_curves_compute(curves, &selection, bad_count, err) &&
              only_check(args, &curves->players, err);
    return close_matches(&selection, ok);
}

bool trend_from_args(Trend *trend, const Args *args, int64_t *bad_count, Error *err) {
    const char *key = args_has(args, "by") ? args_text(args, "by") : "robots";
    int measure = MEASURE_WIN;
    Selection selection = {0};
    bool ok = args_choice(args, "measure", &measure, err) && open_matches(&selection, args, err) &&
              trend_compute(trend, &selection, key, (Measure)measure, bad_count, err) &&
              only_check(args, &trend->players, err);
    return close_matches(&selection, ok);
}

/* The setting may be empty. */
static void warn(const char *setting, const Caveat *caveat) {
    console_warn("%s%s%s%s%s", setting, *setting ? ": " : "", caveat->text,
                 caveat->advice ? "; " : "", caveat->advice ? caveat->advice : "");
}

void caveats_warn(const Caveats *caveats) {
    for (int i = 0; i < caveats->count; i++) {
        warn("", &caveats->items[i]);
    }
}

void head_to_head_warn(const Standings *standings) {
    for (int i = 0; i < standings->match_caveat_count; i++) {
        warn("", &standings->caveats.items[i]);
    }
}

static bool holds_everywhere(const StandingsList *list, const Caveat *caveat) {
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++) {
        const Caveats *caveats = &list->items[i].caveats;
        for (int j = 0; j < caveats->count; j++) {
            count += strcmp(caveats->items[j].text, caveat->text) == 0;
        }
    }
    return count == list->count;
}

void standings_list_warn(const StandingsList *list) {
    for (size_t i = 0; i < list->count; i++) {
        const Standings *standings = &list->items[i];
        char setting[SETTING_TEXT_SIZE] = "";
        if (standings->shape.size > 0) {
            setting_spell(standings->shape, setting);
        }
        for (int j = 0; j < standings->caveats.count; j++) {
            const Caveat *caveat = &standings->caveats.items[j];
            if (list->count == 1 || !holds_everywhere(list, caveat)) {
                warn(setting, caveat);
            } else if (i == 0) {
                warn("in each setting", caveat);
            }
        }
    }
}

void mixed_versions_warn(const MixedNames *mixed) {
    Caveats caveats = {0};
    mixed_names_add_caveat(mixed, &caveats);
    caveats_warn(&caveats);
}
