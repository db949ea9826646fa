#include "record/referee/branch.h"

#include <stdio.h>
#include <string.h>

#include "common/number.h"
#include "replay/protocol/protocol.h"
#include "schema/match/seat_choice.h"

/* The most rounds in a row without a fill, up to this one. */
static int longest_drought(const Match *parent, int round) {
    int longest = 0;
    int last_fill = 0;
    for (size_t i = 0; i < parent->score_changes.count; i++) {
        int fill = parent->score_changes.items[i].round;
        if (fill <= round) {
            longest = max_int(longest, fill - 1 - last_fill);
            last_fill = fill;
        }
    }
    return max_int(longest, round - last_fill);
}

/* A default that the kept rounds have already used up is counted from where they left off. */
static int limit_beyond(int fallback, int used, int most) {
    return min_int(used < fallback ? fallback : used + fallback, most);
}

static bool complete_settings(Settings *settings, const Match *parent, int round, Error *err) {
    if (settings->stall == NO_LIMIT) {
        settings->stall =
            limit_beyond(default_stall(settings->size), longest_drought(parent, round), MAX_ROUNDS);
    }
    if (settings->max_rounds == NO_LIMIT) {
        int most = min_int(MAX_ROUNDS, MAX_MOVES / settings_all_robots(settings));
        settings->max_rounds = limit_beyond(DEFAULT_MAX_ROUNDS, round, most);
    }
    return settings->seed != NO_SEED || seed_draw(&settings->seed, err);
}

bool branch_init(Branch *branch, const Match *parent, int round, Error *err) {
    *branch = (Branch){0};
    Match *match = &branch->match;
    Settings settings = parent->settings;
    bool ok = match_check_round(parent, round, err) &&
              complete_settings(&settings, parent, round, err) && match_init(match, &settings, err);
    match->parent = parent->id;
    match->branch_round = round;
    for (int i = 0; ok && i < settings.seats; i++) {
        const Seat *seat = &parent->seats[i];
        Seat *copy = &match->seats[i];
        copy->joined_after = min_int(seat->joined_after, round);
        copy->has_caught_up = seat->has_caught_up;
        copy->seed = seat->seed;
        ok = match_set_directory(match, i, seat->directory, err) &&
             match_set_player(match, i, seat->player, seat->definition, err) &&
             match_set_fault(match, i, seat->fault_round, seat->fault, err);
    }
    return ok;
}

void branch_destroy(Branch *branch) {
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        player_destroy(&branch->players[seat]);
    }
    match_destroy(&branch->match);
}

/* Both sides of SEAT=PLAYER may hold an '='. SEAT is an index if the text starts with one, and
 * else the longest name that fits. Returns its length, which is the text's if there is no '='. */
static size_t measure_seat(const char *text, const Match *match) {
    size_t length = strcspn(text, "=");
    char first[MAX_NAME_BYTES + 1];
    snprintf(first, sizeof first, "%.*s", (int)length, text);
    for (int seat = 0; !seat_is_index(first) && seat < match->settings.seats; seat++) {
        const char *name = match->seats[seat].player;
        size_t name_length = strlen(name);
        if (name_length > length && strncmp(text, name, name_length) == 0 &&
            text[name_length] == '=') {
            length = name_length;
        }
    }
    return length;
}

void branch_hand_over(Branch *branch, int seat) {
    Seat *record = &branch->match.seats[seat];
    branch->plays_on[seat] = false;
    record->joined_after = branch->match.branch_round;
    record->fault_round = 0;
    free(record->fault);
    record->fault = NULL;
}

bool branch_replace(Branch *branch, const char *text, Error *err) {
    Match *match = &branch->match;
    char seat_text[MAX_NAME_BYTES + 1] = {0};
    size_t length = measure_seat(text, match);
    if (!text[length] || length >= sizeof seat_text) {
        return FAIL_USAGE(err, "--seat takes SEAT=PLAYER, such as 0=chaser, not '%s'", text);
    }
    memcpy(seat_text, text, length);
    int seat = 0;
    if (!seat_parse(seat_text, match, &seat, err)) {
        return false;
    }
    if (branch->players[seat].name) {
        return FAIL_USAGE(err, "seat %d is given twice", seat);
    }
    branch_hand_over(branch, seat);
    return player_parse(&branch->players[seat], text + length + 1, err);
}

bool branch_revive(Branch *branch, int seat, Error *err) {
    const Seat *stored = &branch->match.seats[seat];
    if (branch->players[seat].name || stored->fault || !stored->definition ||
        definition_is_bot(stored->definition)) {
        return true;
    }
    branch->plays_on[seat] = true;
    if (player_init(&branch->players[seat], stored->player, stored->definition, err)) {
        return true;
    }
    err->status = STATUS_FAILED;
    return FAIL_IN(err, "seat %d cannot play on", seat);
}

void branch_fill_setup(const Branch *branch, MatchSetup *setup) {
    for (int seat = 0; seat < branch->match.settings.seats; seat++) {
        setup->players[seat] = branch->players[seat].name ? &branch->players[seat] : NULL;
        setup->plays_on[seat] = branch->plays_on[seat];
    }
}
