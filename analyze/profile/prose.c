#include <inttypes.h>

#include "analyze/profile/document.h"
#include "analyze/review/suggest.h"
#include "analyze/review/wording/cause_phrases.h"
#include "common/plural.h"
#include "common/text.h"

/* The arguments for COUNT " game%s", and for SHAPE. */
#define COUNT "%" PRId64
#define COUNTED(count) (count), plural(count)
#define SHAPE "%d/%d/%d"
#define SHAPED(shape) (shape).robots, (shape).seats, (shape).size

enum { MAX_OPPONENTS_TOLD = 8, MAX_SETTINGS_TOLD = 4 };

static void put_item(ProseWriter *writer, const char *label) {
    buffer_add(&writer->label, label);
    prose_put(writer, PROSE_ITEM);
}

static void say_results(Buffer *text, Results results) {
    buffer_printf(text, "won " COUNT ", tied " COUNT " and lost " COUNT, results.wins, results.ties,
                  results.losses);
}

static void write_summary(ProseWriter *writer, const Profile *profile) {
    buffer_printf(&writer->text, "%s in " COUNT " %s", profile->player, profile->matches,
                  plural_matches(profile->matches));
    prose_put(writer, PROSE_HEADING);
    if (profile->results.games > profile->matches) {
        buffer_printf(&writer->text, "It took " COUNT " seats, each counted as a game. ",
                      profile->results.games);
    }
    buffer_add(&writer->text, "It ");
    say_results(&writer->text, profile->results);
    PhaseKind usual = PHASE_ROAMING;
    for (PhaseKind kind = 0; kind < PHASE_KIND_COUNT; kind++) {
        usual = profile->openings[kind] > profile->openings[usual] ? kind : usual;
    }
    buffer_printf(&writer->text, ". Its usual opening: %s, in " COUNT " of " COUNT " game%s.",
                  phase_kind_label(usual), profile->openings[usual],
                  COUNTED(profile->results.games));
    prose_put(writer, PROSE_PARAGRAPH);
}

/* False if no game tested the role, and then it says nothing. */
static bool say_verdict(ProseWriter *writer, const Profile *profile, Role role, const char *games) {
    const RoleCount *count = &profile->roles.roles[role];
    if (count->tested == 0) {
        return false;
    }
    Verdict verdict = player_roles_verdict(&profile->roles, role);
    const char *answer = verdict == VERDICT_YES ? "Yes" : verdict == VERDICT_NO ? "No" : "Unclear";
    buffer_printf(&writer->text, "%s: in " COUNT " of " COUNT " game%s%s.", answer, count->shown,
                  COUNTED(count->tested), games);
    return true;
}

static bool has_role(const Profile *profile, Role role) {
    return player_roles_verdict(&profile->roles, role) == VERDICT_YES;
}

static void put_role(ProseWriter *writer, const Profile *profile, Role role, const char *question) {
    Example example = profile->role_examples[role];
    if (has_role(profile, role) && example.round != NO_ROUND) {
        buffer_printf(&writer->text, " See match " COUNT ", round %d.", example.match,
                      example.round);
        writer->example = example;
    }
    put_item(writer, question);
}

static void write_chasing(ProseWriter *writer, const Profile *profile) {
    if (!say_verdict(writer, profile, ROLE_CHASER, "")) {
        buffer_add(&writer->text, "Untested.");
    }
    if (has_role(profile, ROLE_CHASER)) {
        int first = tally_median(&profile->chase_began).value;
        int team = tally_median(&profile->team_chase_began).value;
        buffer_printf(&writer->text, " It typically starts in round %d", first);
        if (team > first) {
            buffer_printf(&writer->text, ", with most of the team joining by round %d", team);
        }
        buffer_printf(&writer->text,
                      ". Chasing took %.0f%% of its robots' time over all games, and gained " COUNT
                      " point%s.",
                      100 * profile->roles.chase_share.mean, COUNTED(profile->roles.points_taken));
    }
    put_role(writer, profile, ROLE_CHASER, "Chases?");
}

static void write_stopping(ProseWriter *writer, const Profile *profile) {
    const PlayerRoles *roles = &profile->roles;
    bool stops = has_role(profile, ROLE_COUNTER_CHASER);
    if (!say_verdict(writer, profile, ROLE_COUNTER_CHASER, " that tested it")) {
        buffer_add(&writer->text, "Untested: nobody chased it.");
    }
    if (stops && profile->reaction_rounds.total > 0) {
        buffer_printf(&writer->text, " It stops %.1f rounds after being reached, on average.",
                      player_roles_reaction_rounds(roles));
    }
    if (roles->points_lost > 0) {
        buffer_printf(&writer->text, " Followers gained " COUNT " point%s from it in all.",
                      COUNTED(roles->points_lost));
    }
    put_role(writer, profile, ROLE_COUNTER_CHASER, "Stops when chased?");
    if (stops && roles->chases_answered > 0) {
        const char *answer = roles->resumed == 0                           ? "No"
                             : 2 * roles->resumed > roles->chases_answered ? "Yes"
                                                                           : "Sometimes";
        buffer_printf(&writer->text, "%s: after " COUNT " of " COUNT " stop%s.", answer,
                      roles->resumed, COUNTED(roles->chases_answered));
        put_item(writer, "Resumes?");
    }
}

static void write_behaviour(ProseWriter *writer, const Profile *profile, const char *db_option) {
    prose_put_heading(writer, "Behaviour");
    write_chasing(writer, profile);
    write_stopping(writer, profile);
    if (say_verdict(writer, profile, ROLE_EVADER, " that tested it")) {
        put_role(writer, profile, ROLE_EVADER, "Evades?");
    }
    bool is_untested = profile->roles.roles[ROLE_COUNTER_CHASER].tested == 0;
    if (has_role(profile, ROLE_CHASER)) {
        if (!say_verdict(writer, profile, ROLE_COUNTER_COUNTER_CHASER,
                         " in which a target stopped")) {
            buffer_add(&writer->text, "Untested: no target of its own stopped.");
            is_untested = true;
        }
        put_role(writer, profile, ROLE_COUNTER_COUNTER_CHASER, "Prowls?");
    }
    if (is_untested && profile->definition) {
        buffer_add(&writer->text, "Test the rest by experiment.");
        suggest_caution(&writer->text, profile->definition);
        suggest_probe(&writer->command, profile->player, profile->definition, profile->directory,
                      db_option);
        prose_put(writer, PROSE_PARAGRAPH);
    }
}

static void write_difference(ProseWriter *writer, ContrastMeasure measure, double wins,
                             double losses) {
    static const char *const points[] = {"Points from its own outlines", "Points that it stole",
                                         "Points stolen from it"};
    if (measure < CONTRAST_OWN_POINTS) {
        buffer_printf(&writer->text, "Time spent %s: %.1f%% in wins, %.1f%% in losses.",
                      time_use_phrase((TimeUse)measure), 100 * wins, 100 * losses);
    } else {
        buffer_printf(&writer->text, "%s: %.1f in wins, %.1f in losses.",
                      points[measure - CONTRAST_OWN_POINTS], wins, losses);
    }
    prose_put(writer, PROSE_PARAGRAPH);
}

static void write_contrast(ProseWriter *writer, const Contrast *contrast) {
    const GameCourses *wins = &contrast->wins;
    const GameCourses *losses = &contrast->losses;
    int checkpoint = contrast_parting(contrast);
    int round = contrast_round(checkpoint);
    prose_put_heading(writer, "Wins against losses");
    if (round == NO_ROUND) {
        buffer_add(&writer->text, "No early round tells them apart. Over whole matches,");
    } else {
        buffer_printf(&writer->text,
                      "They part by round %d: it is then ahead in " COUNT " of " COUNT
                      " win%s, and in " COUNT " of " COUNT " %s. Up to that round,",
                      round, wins->ahead[checkpoint], COUNTED(wins->games),
                      losses->ahead[checkpoint], losses->games,
                      plural_of(losses->games, "loss", "losses"));
    }
    bool has_difference = false;
    for (int measure = 0; measure < CONTRAST_COUNT; measure++) {
        has_difference |= contrast_differs(contrast, checkpoint, measure);
    }
    buffer_add(&writer->text, has_difference ? " these means differ beyond chance."
                                             : " no account differs beyond chance.");
    prose_put(writer, PROSE_PARAGRAPH);
    for (int measure = 0; measure < CONTRAST_COUNT; measure++) {
        if (contrast_differs(contrast, checkpoint, measure)) {
            write_difference(writer, measure, wins->values[checkpoint][measure].mean,
                             losses->values[checkpoint][measure].mean);
        }
    }
}

static void write_settings(ProseWriter *writer, const Profile *profile) {
    prose_put_heading(writer, "By setting (robots/seats/size)");
    for (size_t i = 0; i < profile->settings.count; i++) {
        const SettingRecord *setting = &profile->settings.items[i];
        say_results(&writer->text, setting->results);
        if (setting->chase_began.total > 0) {
            buffer_printf(&writer->text, "; chased in " COUNT ", typically from round %d",
                          setting->chase_began.total, tally_median(&setting->chase_began).value);
        }
        buffer_printf(&writer->label, SHAPE, SHAPED(setting->shape));
        prose_put(writer, PROSE_ITEM);
    }
}

static void say_opponent(Buffer *text, const Opponent *opponent) {
    buffer_printf(text, "%s, in " COUNT " of " COUNT " meeting%s", opponent->name, opponent->behind,
                  COUNTED(opponent->met));
    if (opponent->settings.count == 1) {
        buffer_printf(text, " at " SHAPE, SHAPED(opponent->settings.items[0].shape));
        return;
    }
    for (size_t i = 0; i < opponent->settings.count && opponent->settings.items[i].behind > 0;
         i++) {
        Meetings meetings = opponent->settings.items[i];
        if (i == MAX_SETTINGS_TOLD) {
            buffer_add(text, ", and in other settings");
            break;
        }
        buffer_printf(text, "%s " COUNT " of " COUNT " at " SHAPE, i == 0 ? ":" : ",",
                      meetings.behind, meetings.met, SHAPED(meetings.shape));
    }
}

static void write_opponents(ProseWriter *writer, const Profile *profile) {
    size_t count = 0;
    while (count < profile->opponents.count && profile->opponents.items[count].behind > 0) {
        count++;
    }
    prose_put_heading(writer, "Who finishes ahead of it");
    for (size_t i = 0; i < count && i < MAX_OPPONENTS_TOLD; i++) {
        say_opponent(&writer->text, &profile->opponents.items[i]);
        buffer_add_char(&writer->text, '.');
        prose_put(writer, PROSE_PARAGRAPH);
    }
    if (count == 0) {
        buffer_add(&writer->text, "No other player.");
        prose_put(writer, PROSE_PARAGRAPH);
    } else if (count > MAX_OPPONENTS_TOLD) {
        buffer_printf(&writer->text, "And %zu more.", count - MAX_OPPONENTS_TOLD);
        prose_put(writer, PROSE_PARAGRAPH);
    }
}

static void write_ways_of_losing(ProseWriter *writer, const Profile *profile,
                                 const char *db_option) {
    prose_put_heading(writer, "How it loses");
    for (int i = 0; i < LOSS_CAUSE_COUNT && profile->ways[i].margins.total > 0; i++) {
        const WayOfLosing *way = &profile->ways[i];
        TallyEntry typical = tally_median(&way->margins);
        buffer_printf(&writer->text, "In " COUNT " game%s ", COUNTED(way->margins.total));
        cause_phrase_add(&writer->text, way->cause, NULL, NULL);
        buffer_printf(&writer->text, ". %s match " COUNT,
                      way->margins.total > 1 ? "Typical is" : "That was", typical.example.match);
        writer->example = typical.example;
        if (typical.value > 0) {
            buffer_printf(&writer->text, ", lost by %d", typical.value);
        }
        if (typical.example.round > 1) {
            buffer_printf(&writer->text, "; see round %d", typical.example.round);
        }
        buffer_add_char(&writer->text, '.');
        suggest_review(&writer->command, typical.example.match, typical.example.seat, db_option);
        prose_put(writer, PROSE_PARAGRAPH);
    }
}

bool profile_describe(const Profile *profile, const char *db_option, Prose *prose, Error *err) {
    ProseWriter writer = {.prose = prose};
    write_summary(&writer, profile);
    write_behaviour(&writer, profile, db_option);
    write_settings(&writer, profile);
    write_opponents(&writer, profile);
    if (profile->results.wins > 0 && profile->results.losses > 0) {
        write_contrast(&writer, &profile->contrast);
    }
    if (profile->results.losses > 0) {
        write_ways_of_losing(&writer, profile, db_option);
    }
    return prose_finish(&writer, err);
}
