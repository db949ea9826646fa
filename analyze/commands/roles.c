#include "analyze/cache.h"
#include "analyze/commands/results_arguments.h"
#include "analyze/results/role_estimates.h"
#include "analyze/results/versions.h"
#include "analyze/review/suggest.h"
#include "common/cli/command.h"
#include "common/cli/common_options.h"
#include "common/cli/console.h"
#include "common/cli/table.h"
#include "common/jobs.h"
#include "common/text.h"
#include "replay/commands/match_arguments.h"

enum { MAX_ADVICE = 8 };

static const Option options[] = {
    {"by", "player", "one row a player: yes, no or untested over all the matches", 0},
    {0},
};

/* clang-format off */
#define SHOWN(name) {name, COLUMN_NUMBER, 0, false}
#define DETAIL(name) {name, COLUMN_NUMBER, 0, true}
#define SHARE(name) {name, COLUMN_NUMBER, 3, true}

/* New columns go last, since programs may read the others by position. */
static const Column seat_columns[] = {
    SHOWN("match"), SHOWN("seat"), {"player", COLUMN_TEXT, 0, false},
    SHOWN("chaser"), SHOWN("counter_chaser"), SHOWN("counter_counter_chaser"),
    SHOWN("chase_began"), {"chase_share", COLUMN_NUMBER, 3, false},
    SHOWN("chases_suffered"), SHOWN("chases_answered"),
    {"reaction_rounds", COLUMN_NUMBER, 1, false}, SHOWN("resumed"),
    DETAIL("chases"), DETAIL("halts_faced"), DETAIL("halts_prowled"),
    DETAIL("points_taken"), DETAIL("points_lost"),
    DETAIL("chaser_round"), DETAIL("counter_chaser_round"), DETAIL("counter_counter_chaser_round"),
    SHOWN("evader"), DETAIL("evader_round"), DETAIL("chases_evaded"),
    SHARE("stop_share"), SHARE("counter_stop_share"), SHARE("prowl_share"), SHARE("evade_share"),
    SHARE("loop_share"),
};

static const Column player_columns[] = {
    {"player", COLUMN_TEXT, 0, false}, SHOWN("games"),
    {"chaser", COLUMN_TEXT, 0, false}, {"counter_chaser", COLUMN_TEXT, 0, false},
    {"counter_counter_chaser", COLUMN_TEXT, 0, false},
    SHOWN("chased_in"), SHOWN("stopped_in"), SHOWN("suffered_in"),
    SHOWN("prowled_in"), SHOWN("faced_halts_in"), SHOWN("match"), SHOWN("round"),
    DETAIL("chases_suffered"), DETAIL("chases_answered"),
    DETAIL("halts_faced"), DETAIL("halts_prowled"),
    DETAIL("chaser_match"), DETAIL("chaser_round"),
    DETAIL("counter_chaser_match"), DETAIL("counter_chaser_round"),
    DETAIL("counter_counter_chaser_match"), DETAIL("counter_counter_chaser_round"),
    {"evader", COLUMN_TEXT, 0, false}, DETAIL("evaded_in"),
    DETAIL("evader_match"), DETAIL("evader_round"), DETAIL("chases_evaded"),
    {"chase_share", COLUMN_NUMBER, 3, false}, {"reaction_rounds", COLUMN_NUMBER, 1, false},
    SHOWN("points_taken"), DETAIL("points_lost"),
    SHARE("stop_share"), SHARE("counter_stop_share"), SHARE("prowl_share"), SHARE("evade_share"),
    SHARE("loop_share"),
    /* In the order of RoleMeasure. */
    SHARE("chase_low"), SHARE("chase_high"), SHARE("counter_stop_low"), SHARE("counter_stop_high"),
    SHARE("evade_low"), SHARE("evade_high"), SHARE("prowl_low"), SHARE("prowl_high"),
    {"reaction_low", COLUMN_NUMBER, 1, true}, {"reaction_high", COLUMN_NUMBER, 1, true},
};
/* clang-format on */

typedef struct {
    Table table;
    RoleTally tally;
    Versions versions; /* by player only */
    bool is_by_player;
    const char *db_option;
    int64_t untested; /* players */
} Report;

static void add_number_unless(Table *table, int64_t value, int64_t none) {
    if (value == none) {
        table_empty(table);
    } else {
        table_integer(table, value);
    }
}

static void add_seat_row(Table *table, const Match *match, int seat, const SeatRoles *roles) {
    table_integer(table, match->id);
    table_integer(table, seat);
    table_text(table, match->seats[seat].player);
    for (int role = 0; role < ROLE_EVADER; role++) {
        add_number_unless(table, roles->verdicts[role], VERDICT_UNTESTED);
    }
    add_number_unless(table, roles->chase_began, NO_ROUND);
    table_real(table, roles->chase_share);
    table_integer(table, roles->chases_suffered);
    table_integer(table, roles->chases_answered);
    table_real(table, roles->reaction_rounds);
    add_number_unless(table, roles->chases_answered > 0 ? roles->resumed : -1, -1);
    table_integer(table, roles->chases);
    table_integer(table, roles->halts_faced);
    table_integer(table, roles->halts_prowled);
    table_integer(table, roles->points_taken);
    table_integer(table, roles->points_lost);
    for (int role = 0; role < ROLE_EVADER; role++) {
        add_number_unless(table, roles->example_rounds[role], NO_ROUND);
    }
    add_number_unless(table, roles->verdicts[ROLE_EVADER], VERDICT_UNTESTED);
    add_number_unless(table, roles->example_rounds[ROLE_EVADER], NO_ROUND);
    table_integer(table, roles->chases_evaded);
    table_real(table, roles->stop_share);
    table_real(table, roles->counter_stop_share);
    table_real(table, roles->prowl_share);
    table_real(table, roles->evade_share);
    table_real(table, roles->loop_share);
}

static void add_example(Table *table, RoleExample example) {
    add_number_unless(table, example.match, 0);
    add_number_unless(table, example.match ? example.round : NO_ROUND, NO_ROUND);
}

static void add_player_row(void *context, const PlayerRoles *player) {
    Table *table = context;
    const RoleCount *roles = player->roles;
    /* The one to look at shows its most advanced role, or else a chase that it did not answer. */
    RoleExample telling = roles[ROLE_COUNTER_CHASER].first_no;
    table_text(table, player->player);
    table_integer(table, player->games);
    for (int role = 0; role < ROLE_COUNT; role++) {
        telling =
            player_roles_verdict(player, role) == VERDICT_YES ? roles[role].first_yes : telling;
    }
    for (int role = 0; role < ROLE_EVADER; role++) {
        table_text(table, verdict_name(player_roles_verdict(player, role)));
    }
    table_integer(table, roles[ROLE_CHASER].shown);
    table_integer(table, roles[ROLE_COUNTER_CHASER].shown);
    table_integer(table, roles[ROLE_COUNTER_CHASER].tested);
    table_integer(table, roles[ROLE_COUNTER_COUNTER_CHASER].shown);
    table_integer(table, roles[ROLE_COUNTER_COUNTER_CHASER].tested);
    add_example(table, telling);
    table_integer(table, player->chases_suffered);
    table_integer(table, player->chases_answered);
    table_integer(table, player->halts_faced);
    table_integer(table, player->halts_prowled);
    for (int role = 0; role < ROLE_EVADER; role++) {
        add_example(table, player_roles_example(player, role));
    }
    table_text(table, verdict_name(player_roles_verdict(player, ROLE_EVADER)));
    table_integer(table, roles[ROLE_EVADER].shown);
    add_example(table, player_roles_example(player, ROLE_EVADER));
    table_integer(table, player->chases_evaded);
    table_real(table, player->chase_share.mean);
    table_real(table, player_roles_reaction_rounds(player));
    table_integer(table, player->points_taken);
    table_integer(table, player->points_lost);
    table_real(table, player->stop_share.mean);
    table_real(table, player->counter_stop_share.mean);
    table_real(table, player->prowl_share.mean);
    table_real(table, player->evade_share.mean);
    table_real(table, player->loop_share.mean);
    for (RoleMeasure measure = 0; measure < ROLE_MEASURE_COUNT; measure++) {
        Estimate estimate = role_estimate(player, measure);
        table_real(table, estimate.low);
        table_real(table, estimate.high);
    }
}

/* Advice is for people, so the formats for programs go without. */
static bool gives_advice(const Report *report) {
    return report->table.format == TABLE_PLAIN;
}

static bool add_match(void *context, const Finding *finding, Error *err) {
    Report *report = context;
    for (int seat = 0; !report->is_by_player && seat < finding->match->settings.seats; seat++) {
        add_seat_row(&report->table, finding->match, seat, &finding->analysis->roles[seat]);
    }
    if (report->is_by_player && !versions_add(&report->versions, finding->match, err)) {
        return false;
    }
    return !(report->is_by_player || gives_advice(report)) ||
           role_tally_add(&report->tally, finding->match, finding->analysis, err);
}

/* No match would give a player that never chases a stopped target. */
static void advise_on_player(void *context, const PlayerRoles *player) {
    Report *report = context;
    bool lacks_chaser = player_roles_verdict(player, ROLE_COUNTER_CHASER) == VERDICT_UNTESTED ||
                        player_roles_verdict(player, ROLE_EVADER) == VERDICT_UNTESTED;
    bool lacks_stop = player_roles_verdict(player, ROLE_CHASER) == VERDICT_YES &&
                      player_roles_verdict(player, ROLE_COUNTER_COUNTER_CHASER) == VERDICT_UNTESTED;
    if (!(lacks_chaser || lacks_stop) || report->untested++ >= MAX_ADVICE) {
        return;
    }
    Buffer text = {0};
    buffer_printf(&text, "%s is untested", player->player);
    if (lacks_chaser) {
        buffer_printf(&text, " as a counter-chaser or evader (%s chased)%s",
                      player->roles[ROLE_COUNTER_CHASER].tested > 0 ? "it was seldom"
                                                                    : "it was never",
                      lacks_stop ? ", and" : "");
    }
    if (lacks_stop) {
        buffer_printf(&text, " as a counter-counter-chaser (its targets %s stopped)",
                      player->roles[ROLE_COUNTER_COUNTER_CHASER].tested > 0 ? "seldom" : "never");
    }
    buffer_add(&text, ".");
    if (player->definition) {
        suggest_caution(&text, player->definition);
        buffer_add(&text, " To test it:");
    }
    console_line(stderr, "%s", buffer_text(&text));
    if (player->definition) {
        buffer_clear(&text);
        suggest_probe(&text, player->player, player->definition, player->directory,
                      report->db_option);
        console_line(stderr, "    %s", buffer_text(&text));
    }
    buffer_destroy(&text);
}

static bool finish_report(Report *report, Store *store, Error *err) {
    if (report->is_by_player &&
        !role_tally_visit(&report->tally, add_player_row, &report->table, err)) {
        return false;
    }
    MixedNames mixed;
    if (!table_finish(&report->table, err) || !console_flush(err) ||
        !versions_find_mixed(&report->versions, store, &mixed, err)) {
        return false;
    }
    mixed_versions_warn(&mixed);
    if (gives_advice(report) && !role_tally_visit(&report->tally, advise_on_player, report, err)) {
        return false;
    }
    if (report->untested > MAX_ADVICE) {
        int more = (int)(report->untested - MAX_ADVICE);
        console_line(stderr, "And %d more untested player%s.", more, plural(more));
    }
    return true;
}

static bool run(const Args *args, Error *err) {
    bool is_by_player = args_has(args, "by");
    Report report = {.is_by_player = is_by_player, .db_option = args_text(args, "db")};
    AnalysisScan scan = {.context = &report, .analysis_parts = ROLES_ONLY, .finish = add_match};
    Selection selection = {0};
    int only_choice = 0;
    int threads = 0;
    int64_t bad_count = 0;
    bool ok =
        args_choice(args, "by", &only_choice, err) &&
        table_init(&report.table, is_by_player ? player_columns : seat_columns,
                   is_by_player ? COUNT_OF(player_columns) : COUNT_OF(seat_columns), args, err);
    if (ok) {
        table_set_paper_columns(&report.table,
                                is_by_player ? "player,chaser,counter_chaser,evader,chase_share"
                                             : "match,player,chaser,counter_chaser,evader");
    }
    ok = ok && jobs_from_args(args, &threads, err) &&
         selection_open(&selection, args, STORE_UPDATE,
                        is_by_player ? WITHOUT_BRANCHES : WITH_BRANCHES, err) &&
         analysis_scan(&selection, &scan, threads, &bad_count, err) &&
         finish_report(&report, selection.store, err) && scan_check(bad_count, err);
    selection_close(&selection);
    role_tally_destroy(&report.tally);
    versions_destroy(&report.versions);
    table_destroy(&report.table);
    return ok;
}

const Command roles_command = {
    .name = "roles",
    .arguments = "[MATCH...]",
    .max_words = ANY_NUMBER,
    .summary = "Say who chases, who stops or evades when chased, and who prowls",
    .description =
        "A row for each match and seat gives each role as 1, 0, or empty if the match never "
        "tested it, and then the evidence.\n"
        "With --by player, a role is yes if the player showed it in at least a tenth of the games "
        "that tested it: chased_in of its games, stopped_in or evaded_in of suffered_in, "
        "prowled_in of "
        "faced_halts_in. One game among more than ten is too few. The match and round are a place "
        "to see it. Branches count only if they "
        "are named by id.\n" MATCHES_HELP,
    .example = "rect analyze roles last\nrect analyze roles --by player",
    .options = OPTION_TABLES(options, selection_options, table_options, jobs_options),
    .run = run,
};
