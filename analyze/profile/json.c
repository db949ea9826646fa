#include "analyze/review/json.h"

#include <math.h>

#include "analyze/profile/document.h"
#include "analyze/review/suggest.h"

/* The key and value for "so" in json_pack, from a field of any integer type. */
#define FIGURE(record, field) #field, json_integer((record).field)

static json_t *median_to_json(const Tally *tally) {
    return tally->total > 0 ? json_integer(tally_median(tally).value) : json_null();
}

static json_t *example_to_json(Example example) {
    return example.match == 0
               ? json_null()
               : json_pack("{so so so}", FIGURE(example, match), FIGURE(example, seat), "round",
                           json_index(example.round));
}

static json_t *results_to_json(Results results) {
    return json_pack("{so so so so}", FIGURE(results, games), FIGURE(results, wins),
                     FIGURE(results, ties), FIGURE(results, losses));
}

static json_t *shape_to_json(Shape shape) {
    return json_sprintf("%d/%d/%d", shape.robots, shape.seats, shape.size);
}

/* Frees the buffer. An empty one gives null. */
static json_t *command_to_json(Buffer *command) {
    json_t *text = command->failed ? NULL : json_text_or_null(command->bytes);
    buffer_destroy(command);
    return text;
}

static json_t *role_to_json(const Profile *profile, Role role, const char *db_option) {
    const RoleCount *count = &profile->roles.roles[role];
    Buffer test = {0};
    if (role != ROLE_CHASER && count->tested == 0 && profile->definition) {
        suggest_probe(&test, profile->player, profile->definition, profile->directory, db_option);
    }
    return json_pack("{so so so ss so so}", "yes", json_integer(count->shown), "no",
                     json_integer(count->tested - count->shown), "untested",
                     json_integer(profile->results.games - count->tested), "verdict",
                     verdict_name(player_roles_verdict(&profile->roles, role)), "example",
                     example_to_json(profile->role_examples[role]), "test_command",
                     command_to_json(&test));
}

static json_t *evidence_to_json(const Profile *profile) {
    int64_t chaser_games = profile->roles.roles[ROLE_CHASER].shown;
    double share = chaser_games > 0 ? profile->chase_shares / (double)chaser_games : NAN;
    return json_pack("{so so so so so so so so so so so}", "team_chase_began",
                     median_to_json(&profile->team_chase_began), "chase_began",
                     median_to_json(&profile->chase_began), "chase_share", json_figure(share),
                     FIGURE(profile->roles, chases_suffered),
                     FIGURE(profile->roles, chases_answered), "reaction_rounds",
                     median_to_json(&profile->reaction_rounds), FIGURE(profile->roles, resumed),
                     FIGURE(profile->roles, halts_faced), FIGURE(profile->roles, halts_prowled),
                     FIGURE(profile->roles, points_taken), FIGURE(profile->roles, points_lost));
}

static json_t *openings_to_json(const Profile *profile) {
    json_t *openings = json_array();
    for (PhaseKind kind = 0; kind < PHASE_KIND_COUNT; kind++) {
        if (profile->openings[kind] > 0) {
            json_push(&openings, json_pack("{ss so}", "kind", phase_kind_name(kind), "games",
                                           json_integer(profile->openings[kind])));
        }
    }
    return openings;
}

static json_t *settings_to_json(const Profile *profile) {
    json_t *settings = json_array();
    for (size_t i = 0; i < profile->settings.count; i++) {
        const SettingRecord *setting = &profile->settings.items[i];
        json_push(&settings, json_pack("{so so so so}", "setting", shape_to_json(setting->shape),
                                       "results", results_to_json(setting->results), "chaser_games",
                                       json_integer(setting->chase_began.total), "chase_began",
                                       median_to_json(&setting->chase_began)));
    }
    return settings;
}

static json_t *opponents_to_json(const Profile *profile) {
    json_t *opponents = json_array();
    for (size_t i = 0; i < profile->opponents.count; i++) {
        const Opponent *opponent = &profile->opponents.items[i];
        json_t *settings = json_array();
        for (size_t j = 0; j < opponent->settings.count; j++) {
            Meetings meetings = opponent->settings.items[j];
            json_push(&settings, json_pack("{so so so}", "setting", shape_to_json(meetings.shape),
                                           FIGURE(meetings, met), FIGURE(meetings, behind)));
        }
        json_push(&opponents, json_pack("{so so so so}", "player",
                                        json_text_or_null(opponent->name), FIGURE(*opponent, met),
                                        FIGURE(*opponent, behind), "settings", settings));
    }
    return opponents;
}

static json_t *ways_to_json(const Profile *profile, const char *db_option) {
    json_t *ways = json_array();
    for (int i = 0; i < LOSS_CAUSE_COUNT && profile->ways[i].margins.total > 0; i++) {
        const WayOfLosing *way = &profile->ways[i];
        Example typical = tally_median(&way->margins).example;
        Buffer command = {0};
        suggest_review(&command, typical.match, typical.seat, db_option);
        json_push(&ways, json_pack("{ss so so so so}", "cause", loss_cause_name(way->cause),
                                   "games", json_integer(way->margins.total), "margin",
                                   median_to_json(&way->margins), "example",
                                   example_to_json(typical), "command", command_to_json(&command)));
    }
    return ways;
}

static json_t *courses_to_json(const GameCourses *courses, int checkpoint) {
    json_t *means = json_pack("{so so}", FIGURE(*courses, games), "ahead",
                              json_integer(courses->ahead[checkpoint]));
    for (int measure = 0; measure < CONTRAST_COUNT; measure++) {
        json_put(&means, contrast_measure_name(measure),
                 json_figure(courses->values[checkpoint][measure].mean));
    }
    return means;
}

static json_t *contrast_to_json(const Contrast *contrast) {
    if (contrast->wins.games == 0 || contrast->losses.games == 0) {
        return json_null();
    }
    int checkpoint = contrast_parting(contrast);
    json_t *differences = json_array();
    for (int measure = 0; measure < CONTRAST_COUNT; measure++) {
        if (contrast_differs(contrast, checkpoint, measure)) {
            json_push(&differences, json_string(contrast_measure_name(measure)));
        }
    }
    return json_pack("{so so so so}", "round", json_index(contrast_round(checkpoint)), "wins",
                     courses_to_json(&contrast->wins, checkpoint), "losses",
                     courses_to_json(&contrast->losses, checkpoint), "differences", differences);
}

json_t *profile_to_json(const Profile *profile, const char *db_option) {
    json_t *roles = json_object();
    for (Role role = 0; role < ROLE_COUNT; role++) {
        json_put(&roles, role_name(role), role_to_json(profile, role, db_option));
    }
    return json_pack("{so so so so so so so so so so}", "player",
                     json_text_or_null(profile->player), FIGURE(*profile, matches), "results",
                     results_to_json(profile->results), "openings", openings_to_json(profile),
                     "roles", roles, "evidence", evidence_to_json(profile), "settings",
                     settings_to_json(profile), "opponents", opponents_to_json(profile),
                     "ways_of_losing", ways_to_json(profile, db_option), "wins_against_losses",
                     contrast_to_json(&profile->contrast));
}
