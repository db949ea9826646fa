#include "record/commands/tournament_messages.h"

#include <inttypes.h>
#include <string.h>

#include "common/cli/console.h"
#include "common/escape.h"
#include "common/repeats.h"
#include "common/text.h"
#include "record/tournament/definition.h"

static const char *matches_word(int64_t count) {
    return count == 1 ? "match" : "matches";
}

void announce_start(const Tournament *tournament, const TournamentProgress *so_far) {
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
                 matches_word(so_far->missing), stored);
}

static void add_option(Buffer *command, const char *option, const char *value) {
    if (value) {
        buffer_printf(command, " --%s ", option);
        escape_shell(command, value);
    }
}

static void suggest_next(const Tournament *tournament, const Args *args) {
    Buffer command = {0};
    const char *old = args_text(args, "like");
    buffer_add(&command, old ? "rect analyze compare" : "rect analyze standings");
    add_option(&command, "db", args_text(args, "db"));
    if (old) {
        add_option(&command, "player", tournament->players->items[0].name);
        buffer_add(&command, old[0] == '-' || tournament->name[0] == '-' ? " -- " : " ");
        escape_shell(&command, old);
        buffer_add_char(&command, ' ');
        escape_shell(&command, tournament->name);
    } else {
        add_option(&command, "tournament", tournament->name);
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

bool announce_end(const Tournament *tournament, const TournamentProgress *so_far, Store *store,
                  const Args *args, Error *err) {
    if (so_far->played > 0) {
        console_line(stderr, "played %" PRId64 " %s", so_far->played, matches_word(so_far->played));
    }
    if (so_far->faults > 0) {
        console_warn("%" PRId64 " fault%s, the first by %s", so_far->faults, plural(so_far->faults),
                     so_far->first_fault);
    }
    if (tournament->test) {
        int64_t repeats = 0;
        int64_t finished = 0;
        print_verdict(tournament, so_far);
        if (!console_flush(err) ||
            !tournament_count_repeats(store, tournament->name, &repeats, &finished, err)) {
            return false;
        }
        repeats_warn("", repeats, finished);
    }
    if (tournament->shard.count > 1) {
        console_line(stderr, "next: gather the shards' databases with 'rect record merge'");
    } else {
        suggest_next(tournament, args);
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
    if (is_replacement || strcmp(player->name, player->definition) != 0) {
        buffer_printf(&word, "%s=", player->name);
    }
    buffer_add(&word, player->definition);
    buffer_add(command, is_replacement ? " --replace " : " ");
    escape_shell(command, buffer_text(&word));
    buffer_destroy(&word);
}

/* A bot with a directory comes from a roster, and one that is new has no place in a rematch. */
static void add_players(Buffer *command, const Players *players, const TournamentConfig *stored,
                        const char *changed) {
    bool is_replaced = false;
    for (size_t i = 0; i < players->count; i++) {
        const Player *player = &players->items[i];
        if (strcmp(player->name, changed) == 0) {
            if (!is_replaced) {
                add_player_word(command, player, true);
            }
            is_replaced = true;
        } else if (!player->strategy && !player->directory &&
                   tournament_config_find(stored, player->name, CONFIG_PLAYER)) {
            add_player_word(command, player, false);
        }
    }
}

void advise_on_conflict(const Tournament *tournament, const ConfigEntry *conflict, Store *store,
                        const Args *args, Error *err) {
    Buffer advice = {0};
    TournamentConfig stored = {0};
    Error ignored;
    buffer_printf(&advice, "%s; ", err->message);
    if (strcmp(conflict->subject, WHOLE_TOURNAMENT) == 0 ||
        !tournament_config_load(store, tournament->name, &stored, &ignored)) {
        buffer_add(&advice, "keep to what it was, or choose another --name");
    } else {
        buffer_add(&advice, "enter it under a new name, or play its matches again with: "
                            "rect record tournament");
        add_option(&advice, "db", args_text(args, "db"));
        add_unused_name(&advice, store, tournament->name);
        add_option(&advice, "like", tournament->name);
        for (int i = 0; args_nth(args, "roster", i); i++) {
            add_option(&advice, "roster", args_nth(args, "roster", i));
        }
        add_players(&advice, tournament->players, &stored, conflict->subject);
    }
    if (advice.failed || advice.length >= sizeof err->message) {
        error_prefix(err, "use a new name, or --like"); /* better than a command cut short */
    } else {
        error_set(err, STATUS_FAILED, "%s", buffer_text(&advice));
    }
    tournament_config_destroy(&stored);
    buffer_destroy(&advice);
}
