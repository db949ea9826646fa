#include "schema/match/match.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

#include "common/hash.h"
#include "common/number.h"
#include "common/text.h"

static const char *const ending_names[ENDING_COUNT] = {"full", "stall", "max-rounds", "stopped",
                                                       "interrupted"};

const char *ending_name(Ending ending) {
    return ending_names[ending];
}

bool ending_parse(const char *name, Ending *ending) {
    for (int i = 0; i < ENDING_COUNT; i++) {
        if (strcmp(ending_names[i], name) == 0) {
            *ending = (Ending)i;
            return true;
        }
    }
    return false;
}

bool match_init(Match *match, const Settings *settings, Error *err) {
    *match = (Match){.ending = ENDING_INTERRUPTED,
                     .branch_round = NO_ROUND,
                     .recorded_at = time(NULL),
                     .recorded_by = RECT_VERSION};
    if (!settings_check(settings, err)) {
        return false;
    }
    match->settings = *settings;
    for (int seat = 0; seat < settings->seats; seat++) {
        match->seats[seat].joined_after = NO_ROUND;
        match->seats[seat].seed = NO_SEED;
    }
    match->starts = calloc((size_t)settings_all_robots(settings), sizeof *match->starts);
    return match->starts || FAIL_MEMORY(err);
}

static void seat_destroy(Seat *seat) {
    free(seat->player);
    free(seat->definition);
    free(seat->directory);
    free(seat->fault);
    for (size_t i = 0; i < seat->log.notes.count; i++) {
        free(seat->log.notes.items[i].text);
    }
    ARRAY_DESTROY(&seat->log.notes);
    ARRAY_DESTROY(&seat->log.thinking);
    buffer_destroy(&seat->log.standard_error);
}

void match_destroy(Match *match) {
    for (int seat = 0; seat < match->settings.seats; seat++) {
        seat_destroy(&match->seats[seat]);
    }
    free(match->starts);
    free(match->scheduled.tournament);
    ARRAY_DESTROY(&match->moves);
    ARRAY_DESTROY(&match->score_changes);
    ARRAY_DESTROY(&match->checkpoints);
    *match = (Match){0};
}

bool name_check(const char *name, Error *err) {
    size_t length = strlen(name);
    if (length == 0 || length > MAX_NAME_BYTES) {
        return FAIL(err, "a name must be from 1 to %d bytes long, not %zu", MAX_NAME_BYTES, length);
    }
    if (!text_is_utf8(name)) {
        return FAIL(err, "the name '%s' is not valid UTF-8", name);
    }
    if (strpbrk(name, "\r\n") || strchr(" \t", name[0]) || strchr(" \t", name[length - 1])) {
        return FAIL(err, "the name '%s' must be one line, with no blank at either end", name);
    }
    return true;
}

static bool replace_text(char **field, const char *text, Error *err) {
    char *copy = text ? strdup(text) : NULL;
    if (text && !copy) {
        return FAIL_MEMORY(err);
    }
    free(*field);
    *field = copy;
    return true;
}

bool match_set_player(Match *match, int seat, const char *name, const char *definition,
                      Error *err) {
    return name_check(name, err) && replace_text(&match->seats[seat].player, name, err) &&
           replace_text(&match->seats[seat].definition, definition, err);
}

bool match_set_directory(Match *match, int seat, const char *directory, Error *err) {
    return replace_text(&match->seats[seat].directory, directory, err);
}

bool match_set_fault(Match *match, int seat, int round, const char *reason, Error *err) {
    match->seats[seat].fault_round = round;
    return replace_text(&match->seats[seat].fault, reason, err);
}

bool match_add_round(Match *match, const char *moves, Error *err) {
    size_t robots = (size_t)settings_all_robots(&match->settings);
    if (match->rounds == MAX_ROUNDS) {
        return FAIL(err, "a match may have at most %d rounds", MAX_ROUNDS);
    }
    if (match->moves.count + robots > MAX_MOVES) {
        return FAIL(err, "a match may have at most %d moves", MAX_MOVES);
    }
    if (!ARRAY_RESERVE(&match->moves, match->moves.count + robots)) {
        return FAIL_MEMORY(err);
    }
    memcpy(match->moves.items + match->moves.count, moves, robots);
    match->moves.count += robots;
    match->rounds++;
    return true;
}

bool match_check_round(const Match *match, int round, Error *err) {
    return (round >= 0 && round <= match->rounds) ||
           FAIL(err, "match %" PRId64 " has no round %d; its last is %d", match->id, round,
                match->rounds);
}

static int compare_results(const Seat *a, const Seat *b) {
    return !a->fault != !b->fault ? (a->fault ? -1 : 1) : COMPARE(a->score, b->score);
}

double match_rank(const Match *match, int seat) {
    double rank = 1;
    for (int other = 0; other < match->settings.seats; other++) {
        int order = compare_results(&match->seats[other], &match->seats[seat]);
        rank += other == seat ? 0 : (order + 1) / 2.0;
    }
    return rank;
}

Outcome match_outcome(const Match *match, int seat) {
    Outcome outcome = OUTCOME_WIN;
    for (int other = 0; other < match->settings.seats; other++) {
        if (match->seats[other].rank < match->seats[seat].rank) {
            return OUTCOME_LOSS;
        }
        if (other != seat && match->seats[other].rank == match->seats[seat].rank) {
            outcome = OUTCOME_TIE;
        }
    }
    return outcome;
}

uint64_t match_hash_summary(const Match *match) {
    const Settings *settings = &match->settings;
    const int64_t numbers[] = {settings->size,   settings->rules, settings->seats,
                               settings->robots, settings->stall, settings->max_rounds,
                               settings->seed};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        hash = hash_integer(hash, numbers[i]);
    }
    for (int i = 0; i < settings->seats; i++) {
        const Seat *seat = &match->seats[i];
        hash = hash_text(hash_text(hash, seat->player), seat->fault);
        hash = hash_integer(hash, seat->fault ? seat->fault_round : NO_ROUND);
    }
    return hash;
}

uint64_t match_identity(const Match *match) {
    uint64_t hash = match_hash_summary(match);
    for (int robot = 0; robot < settings_all_robots(&match->settings); robot++) {
        hash = hash_integer(hash, match->starts[robot].y * MAX_SIZE + match->starts[robot].x);
    }
    return hash_bytes(hash, match->moves.items, match->moves.count);
}
