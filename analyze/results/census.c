#include "analyze/results/census.h"

#include <inttypes.h>
#include <stdio.h>

#include "common/hash.h"
#include "common/number.h"
#include "common/plural.h"

void setting_spell(Shape shape, char text[SETTING_TEXT_SIZE]) {
    snprintf(text, SETTING_TEXT_SIZE, "%d/%d/%d", shape.robots, shape.seats, shape.size);
}

int setting_compare(Shape a, Shape b) {
    if (a.robots != b.robots) {
        return COMPARE(a.robots, b.robots);
    }
    return a.seats != b.seats ? COMPARE(a.seats, b.seats) : COMPARE(a.size, b.size);
}

void plays_check_repeats(Plays *plays, Caveats *caveats) {
    Buffer text = {0};
    if (repeats_describe(&text, repeats_count(plays), (int64_t)plays->count)) {
        caveats_add(caveats, NULL, "%s", buffer_text(&text));
    }
    buffer_destroy(&text);
}

static bool count_setting(Census *census, Shape shape) {
    for (size_t i = 0; i < census->settings.count; i++) {
        if (shape_equal(census->settings.items[i].shape, shape)) {
            census->settings.items[i].matches++;
            return true;
        }
    }
    return ARRAY_PUSH(&census->settings, (SettingCount){shape, 1});
}

bool census_add(Census *census, const Match *match, Error *err) {
    if (!match_is_counted(match)) {
        census->interrupted_count++;
        return true;
    }
    census->match_count++;
    census->max_seats = max_int(census->max_seats, match->settings.seats);
    uint64_t play = match->fingerprint;
    for (int seat = 0; seat < match->settings.seats; seat++) {
        play = hash_text(play, match->seats[seat].player);
    }
    if (!ARRAY_PUSH(&census->plays, play) ||
        !count_setting(census, settings_shape(&match->settings))) {
        return FAIL_MEMORY(err);
    }
    return versions_add(&census->versions, match, err);
}

bool census_add_caveats(Census *census, Store *store, Caveats *caveats, Error *err) {
    int64_t interrupted = census->interrupted_count;
    if (interrupted > 0) {
        caveats_add(caveats, NULL, "%" PRId64 " interrupted %s not counted", interrupted,
                    plural_of(interrupted, "match is", "matches are"));
    }
    plays_check_repeats(&census->plays, caveats);
    MixedNames mixed;
    if (!versions_find_mixed(&census->versions, store, &mixed, err)) {
        return false;
    }
    mixed_names_add_caveat(&mixed, caveats);
    return true;
}

void census_check_settings(const Census *census, Caveats *caveats) {
    SettingCount largest = {0};
    int64_t second = 0;
    for (size_t i = 0; i < census->settings.count; i++) {
        SettingCount setting = census->settings.items[i];
        if (setting.matches > largest.matches) {
            second = largest.matches;
            largest = setting;
        } else if (setting.matches > second) {
            second = setting.matches;
        }
    }
    if (second > 0 && 2 * largest.matches > census->match_count &&
        count_outweighs(largest.matches, second)) {
        char setting[SETTING_TEXT_SIZE];
        setting_spell(largest.shape, setting);
        caveats_add(caveats, "--settings picks others, and 'placings' shows each apart",
                    "the setting %s has %.0f%% of the matches, so this mostly speaks for it",
                    setting, 100.0 * (double)largest.matches / (double)census->match_count);
    }
}

void census_destroy(Census *census) {
    ARRAY_DESTROY(&census->settings);
    ARRAY_DESTROY(&census->plays);
    versions_destroy(&census->versions);
}
