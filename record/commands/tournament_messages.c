#include "record/commands/tournament_messages.h"

#include <inttypes.h>
#include <string.h>

#include "common/cli/console.h"
#include "common/escape.h"
#include "common/plural.h"
#include "common/repeats.h"
#include "common/text.h"
#include "record/commands/player_arguments.h"

#define MATCHES_ADVICE "--matches N plays N in each setting, in evenly drawn groups"

bool announce_size(const Request *request, Error *err) {
    enum { MANY_GROUPS = 1000, MAX_NEW_GROUPS = 10000000 };
    const Tournament *tournament = &request->tournament;
    double groups = request->round_robin.field ? round_robin_count(&request->field, 1) : 0;
    double settings = (double)request->settings.count;
    /* With a group for each opponent, as in a gauntlet of duels, no draw would be smaller. */
    if (groups < MANY_GROUPS * settings || groups <= request->field.entrant_count * settings) {
        return true;
    }
    char size[96];
    snprintf(size, sizeof size, "%d entrants form %.0f groups, which makes %" PRId64 " matches",
             request->field.entrant_count, groups, tournament->schedule.length);
    if (groups > MAX_NEW_GROUPS && tournament->finished.count == 0 &&
        tournament->shard.count == 0) {
        return FAIL_USAGE(err, "%s; " MATCHES_ADVICE ", and --shard 1/1 plays them all", size);
    }
    console_warn("%s, and uneven games if it is stopped early; " MATCHES_ADVICE, size);
    return true;
}

/* One has more than half of the matches, and more than half again its even share. */
static void warn_of_dominant_setting(const Request *request) {
    size_t count = request->round_robin.field ? request->settings.count : 0;
    double all = count > 0 ? round_robin_count(&request->field, 1) : 0;
    for (size_t i = 0; i < count; i++) {
        const Settings *settings = &request->settings.items[i];
        double share = field_count_groups(&request->field, i) / all;
        if (share > 0.5 && share > 1.5 / (double)count) {
            console_warn(
                "setting %d/%d/%d has %.0f%% of the matches, and will dominate the overall "
                "standings; " MATCHES_ADVICE,
                settings->robots, settings->seats, settings->size, 100 * share);
        }
    }
}

void announce_start(const Request *request, const TournamentProgress *so_far) {
    const Tournament *tournament = &request->tournament;
    char shard[48] = "";
    char stored[48] = "";
    if (tournament->shard.count > 0) {
        snprintf(shard, sizeof shard, ", shard %d/%d", tournament->shard.index + 1,
                 tournament->shard.count);
    }
    if (so_far->missing < so_far->scheduled) {
        snprintf(stored, sizeof stored, "; %" PRId64 " already stored",
                 so_far->scheduled - so_far->missing);
    }
    console_line(stderr, "tournament %s%s: %s%" PRId64 " %s to play%s", tournament->name, shard,
                 tournament->test && so_far->missing > 0 ? "at most " : "", so_far->missing,
                 plural_matches(so_far->missing), stored);
    if (so_far->missing > 0) {
        warn_of_dominant_setting(request);
    }
    if (so_far->missing > 0 && request->field.is_gauntlet && !request->sweep.key &&
        request->field.entrant_count > so_far->most_seats) {
        console_warn(
            "a gauntlet's entrants meet different opponents, so their places will not compare");
    }
}

static void add_option(Buffer *command, const char *option, const char *value) {
    if (value) {
        buffer_printf(command, " --%s ", option);
        escape_shell(command, value);
    }
}

static void suggest_next(const Request *request, const Args *args) {
    const Tournament *tournament = &request->tournament;
    Buffer command = {0};
    const char *old = request->old_name;
    const char *key = request->sweep.key;
    buffer_printf(&command, "rect analyze %s", old ? "compare" : key ? "trend" : "standings");
    add_option(&command, "db", args_text(args, "db"));
    if (old) {
        add_option(&command, "player", tournament->players->items[0].name);
        buffer_add(&command, old[0] == '-' || tournament->name[0] == '-' ? " -- " : " ");
        escape_shell(&command, old);
        buffer_add_char(&command, ' ');
        escape_shell(&command, tournament->name);
    } else {
        add_option(&command, "tournament", tournament->name);
        add_option(&command, "by", key);
    }
    console_line(stderr, "next: %s", buffer_text(&command));
    buffer_destroy(&command);
}

static void print_verdict(const Tournament *tournament, const TournamentProgress *so_far) {
    const Sprt *test = &so_far->test;
    const char *first = tournament->players->items[0].name;
    const char *second = tournament->players->items[1].name;
    bool is_h1 = so_far->verdict == SPRT_ACCEPTS_H1;
    if (so_far->verdict == SPRT_UNDECIDED) {
        console_line(stdout, "undecided: run it again with more --games");
    } else {
        console_line(stdout, "%s accepted: the lead of %s over %s is %s %g Elo",
                     is_h1 ? "H1" : "H0", first, second, is_h1 ? "more than" : "less than",
                     is_h1 ? test->elo0 : test->elo1);
    }
    console_line(stdout,
                 "won %" PRId64 ", tied %" PRId64 ", lost %" PRId64
                 "; log likelihood ratio %.2f, bounds %.2f and %.2f",
                 test->wins, test->ties, test->losses, sprt_log_likelihood_ratio(test), -SPRT_BOUND,
                 SPRT_BOUND);
}

static bool print_bot_faults(const Tournament *tournament, const char *name, const BotFaults *bot,
                             Store *store, Error *err) {
    Occupant match;
    if (!tournament_find_occupant(store, tournament->name, bot->slot, &match, err)) {
        return false;
    }
    console_line(stderr, "  %s: %" PRId64 " fault%s, the first in match %" PRId64 ", round %d: %s",
                 name, bot->faults, plural(bot->faults), match.id, bot->round, bot->reason.message);
    return true;
}

static bool summarize_faults(const Tournament *tournament, const FaultTally *tally, Store *store,
                             Error *err) {
    BotFaults all = {0};
    const char *first = NULL;
    for (size_t i = 0; i < tally->bots.count; i++) {
        const BotFaults *bot = &tally->bots.items[i];
        if (!first && bot->faults > 0) {
            first = tally->names.names.items[i];
            all.round = bot->round;
        }
        all.faults += bot->faults;
        all.unplaced += bot->unplaced;
        all.exits += bot->exits;
    }
    if (first) {
        console_warn("%" PRId64 " fault%s, the first by %s in round %d", all.faults,
                     plural(all.faults), first, all.round);
    }
    bool ok = true;
    for (size_t i = 0; ok && i < tally->bots.count; i++) {
        const BotFaults *bot = &tally->bots.items[i];
        ok = bot->faults == 0 ||
             print_bot_faults(tournament, tally->names.names.items[i], bot, store, err);
    }
    if (all.unplaced > 0) {
        console_line(stderr,
                     "  once a bot starts again, --retry-unplaced plays the matches that it "
                     "lost in round 0");
    }
    if (all.exits > 0 && tournament->threads > 1) {
        console_line(stderr,
                     "  copies of a bot run at once in one folder; if it writes files there, "
                     "try --jobs 1");
    }
    return ok;
}

static void warn_of_killed_bots(const FaultTally *tally, TimeLimits limits) {
    for (size_t i = 0; i < tally->bots.count; i++) {
        int64_t count = tally->bots.items[i].killed_at_end;
        if (count > 0) {
            console_warn("%s was killed %d ms after the end of %" PRId64
                         " %s, still running; --end-time gives it longer",
                         tally->names.names.items[i], limits.end_ms, count, plural_matches(count));
        }
    }
}

bool announce_end(const Request *request, const TournamentProgress *so_far, Store *store,
                  const Args *args, Error *err) {
    const Tournament *tournament = &request->tournament;
    if (so_far->played > 0) {
        console_line(stderr, "played %" PRId64 " %s", so_far->played,
                     plural_matches(so_far->played));
    }
    if (!summarize_faults(tournament, &so_far->faults, store, err)) {
        return false;
    }
    warn_of_killed_bots(&so_far->faults, tournament->limits);
    if (tournament->test) {
        int64_t repeats = 0;
        int64_t finished = 0;
        print_verdict(tournament, so_far);
        if (!console_flush(err) ||
            !tournament_count_repeats(store, tournament->name, &repeats, &finished, err)) {
            return false;
        }
        Buffer warning = {0};
        if (repeats_describe(&warning, repeats, finished)) {
            console_warn("%s", buffer_text(&warning));
        }
        buffer_destroy(&warning);
    }
    if (tournament->shard.count > 1) {
        console_line(stderr, "next: gather the shards' databases with 'rect record merge'");
    } else {
        suggest_next(request, args);
    }
    return true;
}

static void add_unused_name(Buffer *command, Store *store, const char *old) {
    char name[MAX_NAME_BYTES + 1];
    Error unknown;
    int version = 2;
    do {
        if (snprintf(name, sizeof name, "%s-%d", old, version) >= (int)sizeof name) {
            snprintf(name, sizeof name, "version-%d", version);
        }
        version++;
    } while (store_check_tournament(store, name, &unknown));
    add_option(command, "name", name);
}

static void add_player_word(Buffer *command, const Player *player, bool is_replacement) {
    Buffer word = {0};
    if (is_replacement) {
        buffer_printf(&word, "%s=", player->name);
    }
    player_spell(&word, is_replacement ? NULL : player->name, player->definition,
                 player->directory);
    buffer_add(command, is_replacement ? " --replace " : " ");
    escape_shell(command, buffer_text(&word));
    buffer_destroy(&word);
}

/* The rosters bring their own bots, and one that is new has no place in a rematch. */
static void add_players(Buffer *command, const Request *request, const Args *args,
                        const TournamentConfig *stored, const char *changed) {
    for (int i = 0; args_nth(args, "roster", i); i++) {
        add_option(command, "roster", args_nth(args, "roster", i));
    }
    add_option(command, "encoding", args_text(args, "encoding"));
    add_player_word(command, definition_find(&request->definition, changed)->player, true);
    Players given = {0};
    Error ignored;
    command->failed |= !players_from_words(&given, args->words, args->word_count, &ignored);
    for (size_t i = 0; !command->failed && i < given.count; i++) {
        const Player *player = &given.items[i];
        if (!player->strategy && strcmp(player->name, changed) != 0 &&
            tournament_config_find(stored, player->name, CONFIG_PLAYER)) {
            add_player_word(command, player, false);
        }
    }
    players_destroy(&given);
}

void advise_on_conflict(const Request *request, const ConfigEntry *conflict, Store *store,
                        const Args *args, Error *err) {
    const Tournament *tournament = &request->tournament;
    Buffer advice = {0};
    TournamentConfig stored = {0};
    Error ignored;
    buffer_printf(&advice, "%s; ", err->message);
    if (strcmp(conflict->subject, WHOLE_TOURNAMENT) == 0 || request->sweep.key ||
        !tournament_config_load(store, tournament->name, &stored, &ignored)) {
        buffer_add(&advice, "keep to what it was, or choose another --name");
    } else {
        buffer_add(&advice,
                   tournament->forfeits ? "if it never started, add --retry-unplaced; else " : "");
        buffer_add(&advice, "enter it under a new name, or play its matches again with: "
                            "rect record tournament");
        add_option(&advice, "db", args_text(args, "db"));
        add_unused_name(&advice, store, tournament->name);
        add_option(&advice, "like", tournament->name);
        buffer_add(&advice, tournament->forfeits ? " --forfeit" : "");
        add_players(&advice, request, args, &stored, conflict->subject);
    }
    if (advice.failed || advice.length >= sizeof err->message) {
        error_prefix(err, "use a new name, or --like"); /* better than a command cut short */
    } else {
        error_set(err, STATUS_FAILED, "%s", buffer_text(&advice));
    }
    tournament_config_destroy(&stored);
    buffer_destroy(&advice);
}
