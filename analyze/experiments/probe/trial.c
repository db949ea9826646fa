#include "analyze/experiments/probe/trial.h"

/* A small board's usual stall would cut a long wait short. */
enum { MIN_STALL = 200 };

Settings probe_settings(const ProbeSetup *setup, int label) {
    Settings settings = setup->settings;
    settings.seed = (int64_t)(random_derive((uint64_t)settings.seed, (uint64_t)label) & MAX_SEED);
    return settings;
}

/* What is remembered from round to round. */
typedef struct {
    Footsteps steps[MAX_ROBOTS]; /* by the player's robot */
    Point before[MAX_ROBOTS];    /* by the script's robot */
} TrialMemory;

static void narrow(Sighting *sighting, GapKind kind, int gap) {
    sighting->gaps[kind] = min_int(sighting->gaps[kind], gap);
}

static Sighting sight(const Game *game, const Footsteps *steps, const Point *before) {
    Sighting sighting = {.at = steps->cells[0]};
    sighting.is_on_filled = cell_is_filled(game_cell_at(game, sighting.at));
    memset(sighting.gaps, OUT_OF_SIGHT, sizeof sighting.gaps);
    Point was = footsteps_back(steps, steps->still_rounds == 0);
    for (int other = 0; other < game->settings.robots; other++) {
        Point at = game_team(game, SCRIPT_SEAT)[other];
        int distance = point_distance(sighting.at, at);
        narrow(&sighting, GAP_ACROSS, distance);
        if (game->round > 0 && point_distance(was, at) < point_distance(was, before[other])) {
            narrow(&sighting, GAP_CLOSING, distance);
        }
        for (int back = max_int(distance, 1); back < steps->count; back++) {
            if (point_equal(steps->cells[back], at)) {
                bool treads = !point_equal(before[other], at) &&
                              !point_equal(before[other], steps->cells[back - 1]);
                narrow(&sighting, GAP_ON_TRAIL, back);
                narrow(&sighting, GAP_TREADING, treads ? back : OUT_OF_SIGHT);
            }
        }
    }
    return sighting;
}

static void note_round(Trial *trial, const Referee *referee, TrialMemory *memory) {
    const Game *game = &referee->game;
    trial->rounds = game->round;
    TrialRound *now = &trial->history[game->round];
    now->lead = game->scores[PROBED_SEAT] - game->scores[SCRIPT_SEAT];
    for (int pack = 0; pack < trial->packs; pack++) {
        now->packs[pack] = game_team(game, SCRIPT_SEAT)[pack];
        now->is_following[pack] = referee->teams[SCRIPT_SEAT].intents[pack].kind == INTENT_CHASE;
    }
    for (int robot = 0; robot < trial->robots; robot++) {
        footsteps_add(&memory->steps[robot], game_team(game, PROBED_SEAT)[robot]);
        *trial_sighting(trial, game->round, robot) =
            sight(game, &memory->steps[robot], memory->before);
    }
    memcpy(memory->before, game_team(game, SCRIPT_SEAT), (size_t)trial->robots * sizeof(Point));
}

/* The bot is told the ordinary limit on rounds, so the trial is stopped from outside. */
static bool play_rounds(Trial *trial, Referee *referee, int rounds, Error *err) {
    TrialMemory memory = {0};
    const Seat *seat = &trial->match.seats[PROBED_SEAT];
    note_round(trial, referee, &memory);
    while (!referee_is_over(referee) && !seat->fault && referee->game.round < rounds) {
        if (!referee_step(referee, err)) {
            return false;
        }
        if (!seat->fault) {
            note_round(trial, referee, &memory);
        }
    }
    trial->encounter_count =
        script_encounters(&referee->teams[SCRIPT_SEAT], trial->rounds, trial->encounters);
    if (!referee_is_over(referee)) {
        trial->match.ending = ENDING_STOPPED;
    }
    return referee_finish(referee, err);
}

/* As a stored match names the script. It has no definition, since no user can seat it. */
static const char *script_name(const TrialPlan *plan) {
    static const char *const names[] = {[SCRIPT_KEEP_AWAY] = "probe-keep-away",
                                        [SCRIPT_BAIT] = "probe-bait",
                                        [SCRIPT_PASS] = "probe-pass",
                                        [SCRIPT_STEP_ASIDE] = "probe-follow",
                                        [SCRIPT_LEAVE] = "probe-follow-leave",
                                        [SCRIPT_WAIT] = "probe-follow-wait",
                                        [SCRIPT_PROWL] = "probe-follow-prowl",
                                        [SCRIPT_VARY_GAP] = "probe-follow-far",
                                        [SCRIPT_HOLD_DOWN] = "probe-follow-bait"};
    return names[plan->script];
}

static Settings trial_settings(const ProbeSetup *setup, int twin) {
    Settings settings = probe_settings(setup, twin);
    settings.stall = max_int(settings.stall, MIN_STALL);
    return settings;
}

static bool start_trial(Referee *referee, const ProbeSetup *setup, const Player *script,
                        Unplaced unplaced, Match *match, Error *err) {
    MatchSetup match_setup = {.players = {[PROBED_SEAT] = setup->player, [SCRIPT_SEAT] = script},
                              .limits = setup->limits,
                              .unplaced = unplaced};
    return referee_start(referee, &match_setup, match, err);
}

bool trial_scout(ProbeSetup *setup, Error *err) {
    Settings settings = trial_settings(setup, SCOUTED_TWIN);
    ScriptStrategy strategy = script_strategy(&trial_plans[SCOUTED_TWIN], NULL);
    Player script = {.name = (char *)script_name(strategy.plan), .strategy = &strategy.strategy};
    Match match;
    Referee referee = {0};
    bool ok = match_init(&match, &settings, err) &&
              start_trial(&referee, setup, &script, UNPLACED_IS_ERROR, &match, err);
    if (ok) {
        memcpy(setup->scouted_starts, game_team(&referee.game, PROBED_SEAT),
               (size_t)settings.robots * sizeof(Point));
    }
    referee_destroy(&referee);
    match_destroy(&match);
    return ok;
}

bool trial_play(Trial *trial, const ProbeSetup *setup, int index, Error *err) {
    const TrialPlan *plan = &trial_plans[index];
    Settings settings = trial_settings(setup, plan->twin);
    int rounds = plan_rounds(plan, settings.size);
    *trial = (Trial){.plan = plan,
                     .robots = settings.robots,
                     .packs = plan_packs(plan, settings.robots),
                     .history = calloc((size_t)rounds + 1, sizeof(TrialRound)),
                     .sightings =
                         calloc(((size_t)rounds + 1) * (size_t)settings.robots, sizeof(Sighting))};

    ScriptStrategy strategy = script_strategy(plan, setup->scouted_starts);
    Player script = {.name = (char *)script_name(plan), .strategy = &strategy.strategy};
    Referee referee = {0};
    bool ok = ((trial->history && trial->sightings) || FAIL_MEMORY(err)) &&
              match_init(&trial->match, &settings, err) &&
              start_trial(&referee, setup, &script, UNPLACED_IS_FAULT, &trial->match, err) &&
              play_rounds(trial, &referee, rounds, err);
    referee_destroy(&referee);

    return ok;
}

void trial_destroy(Trial *trial) {
    match_destroy(&trial->match);
    free(trial->history);
    free(trial->sightings);
    ARRAY_DESTROY(&trial->chases);
    *trial = (Trial){0};
}

double trial_share(const Trial *trial, int first, int last, int robot, Manner manner) {
    int shown = 0;
    for (int round = first; round <= last; round++) {
        shown += trial_shows(trial, round, robot, manner);
    }
    return last < first ? 0 : (double)shown / (last - first + 1);
}
