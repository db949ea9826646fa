#include "record/import/play.h"

#include "replay/engine/match_writer.h"

/* The match is about to play another round, which a full board allows and a limit does not. */
static bool check_may_go_on(const Draft *draft, const Game *game, const LineReader *source,
                            Error *err) {
    const Match *match = &draft->match;
    if (match->ending == ENDING_STALL) {
        return FAIL_AT(source, draft->claims.stall_line, err,
                       "expected 'stall %d' to end the match at round %d, found rounds up to %d",
                       match->settings.stall, game->round, draft->rounds);
    }
    if (match->settings.max_rounds != NO_LIMIT && game->round == match->settings.max_rounds) {
        return FAIL_AT(source, draft->claims.max_rounds_line, err,
                       "expected 'max-rounds %d' to end the match, found rounds up to %d",
                       match->settings.max_rounds, draft->rounds);
    }
    return true;
}

static bool play_rounds(Draft *draft, const LineReader *source, Error *err) {
    Match *match = &draft->match;
    Game game;
    bool ok = game_init(&game, &match->settings, err) && match_writer_place(match, &game, err);
    for (int round = 1; ok && round <= draft->rounds; round++) {
        char moves[MAX_SEATS * MAX_ROBOTS];
        draft_spell_round(draft, round, moves);
        ok = check_may_go_on(draft, &game, source, err) &&
             match_writer_play(match, &game, moves, err);
    }
    game_destroy(&game);
    return ok;
}

/* Where the rules give no ending, the file chooses between `stopped` and `interrupted`. */
static bool settle_ending(Match *match, const Claims *claims, const LineReader *source,
                          Error *err) {
    bool is_stated = claims->ending_line != 0;
    if (match->ending == ENDING_INTERRUPTED && !(is_stated && claims->ending == match->ending)) {
        match->ending = ENDING_STOPPED;
    }
    if (!is_stated || claims->ending == match->ending) {
        return true;
    }
    bool lacks_limit = (claims->ending == ENDING_STALL && !claims->stall_line) ||
                       (claims->ending == ENDING_MAX_ROUNDS && !claims->max_rounds_line);
    return FAIL_AT(source, claims->ending_line, err,
                   "expected the ending '%s', which the replay gives, found '%s'%s",
                   ending_name(match->ending), ending_name(claims->ending),
                   lacks_limit ? " with no line that sets that limit" : "");
}

static bool check_result(const Match *match, const Claims *claims, const LineReader *source,
                         Error *err) {
    for (int seat = 0; claims->result_line && seat < match->settings.seats; seat++) {
        if (claims->scores[seat] != match->seats[seat].score) {
            return FAIL_AT(source, claims->result_line, err,
                           "expected the result %d for seat %d, which the replay gives, found %d",
                           match->seats[seat].score, seat, claims->scores[seat]);
        }
    }
    return true;
}

bool import_next_match(Reader *reader, Match *match, Error *err) {
    const LineReader *source = &reader->source;
    Draft draft = {0};
    bool ok = reader_next(reader, &draft, err) && play_rounds(&draft, source, err) &&
              settle_ending(&draft.match, &draft.claims, source, err) &&
              check_result(&draft.match, &draft.claims, source, err);
    if (ok) {
        match_writer_rank(&draft.match);
        const Claims *claims = &draft.claims;
        if (draft.match.ending == ENDING_STOPPED && !claims->ending_line && !claims->result_line &&
            claims->last_line && reader->cut_short_count++ == 0) {
            reader->cut_short_line = claims->last_line;
        }
    }
    *match = draft.match;
    draft.match = (Match){0};
    draft_destroy(&draft);
    return ok;
}
