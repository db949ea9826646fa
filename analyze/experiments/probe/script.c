#include "analyze/experiments/probe/script.h"

#include <limits.h>

#include "analyze/experiments/probe/footsteps.h"
#include "analyze/experiments/probe/head_start.h"
#include "analyze/experiments/probe/roaming.h"
#include "record/players/parts/placement.h"
#include "record/players/parts/pursuit.h"

/* In rounds. */
enum {
    FOLLOW_ROUNDS = 24,
    WAIT_ROUNDS = 80,
    SETTLE_ROUNDS = 20, /* near a robot that it cannot gain on, before it keeps the gap it has */
    PASS_ROUNDS = 8,
    AWAY_ROUNDS = 20,
    MAX_AWAY_ROUNDS = 80, /* while a lone pack waits for the robot to resume */
    MAX_WAIT_FOR_LEAD = 40,
    SUSPECTED_ROUNDS = 5, /* with one robot near, before bait takes it for a chaser */
    CHASED_ROUNDS = 32,   /* and before it stops */
    STOP_ROUNDS = 4,      /* that a follower takes for a stop */
    TURNED_ROUNDS = 10    /* for which a robot that turned back is taken to be pacing */
};

/* In steps. */
enum { PASSING_DISTANCE = 4, CHASED_DISTANCE = 7, ASIDE_DISTANCE = 2, PROWL_DISTANCE = 2 };

typedef enum {
    PHASE_ROAM,
    PHASE_APPROACH,
    PHASE_FOLLOW,
    PHASE_PASS,
    PHASE_LINGER,
    PHASE_STOP
} PackPhase;

typedef struct {
    PackPhase phase;
    int since; /* the round in which the phase began */
    Point at;
    int target;
    int gap, kept_gap; /* as planned, and as settled for */
    int near_rounds;   /* near the target, or in roaming near `pursuer` */
    int pursuer;
    bool builds;
    char heading; /* in passing */
    Roaming roaming;
    Encounter *encounter; /* the latest, or NULL */
} Pack;

/* One of the player's robots. */
typedef struct {
    Footsteps steps;
    int turned_back; /* the last round in which it did, or 0 */
    int visits;
} Quarry;

typedef struct {
    Team *team;
    const Game *game;
    const TrialPlan *plan;
    HeadStart head_start;
    Quarry *quarries;
    Pack packs[MAX_PACKS];
    int pack_count;
    Encounter encounters[MAX_ENCOUNTERS];
    int encounter_count;
} Script;

static void init(Team *team) {
    Script *self = team->state;
    self->plan = ((const ScriptStrategy *)team->strategy)->plan;
    head_start_init(&self->head_start, team, plan_opening(self->plan));
    self->quarries = team_allocate(team, (size_t)team->settings.robots, sizeof *self->quarries);
    self->pack_count = plan_packs(self->plan, team->settings.robots);
    for (int pack = 0; pack < self->pack_count; pack++) {
        self->packs[pack] = (Pack){
            .target = NOBODY, .gap = self->plan->gap, .builds = self->plan->script == SCRIPT_BAIT};
    }
}

/* The last few packs score at once, and go on building unless there is no other to follow. */
static void place_by_scouting(Script *self, Team *team, Point *starts) {
    const Point *theirs = ((const ScriptStrategy *)team->strategy)->scouted_starts;
    int followers = self->plan->start == START_ON_TOP ? self->pack_count * 4 / 5 : 0;
    int robots = team->settings.robots;
    for (int pack = 0; pack < followers; pack++) {
        /* Every other robot first, since many players work in pairs. */
        starts[pack] = theirs[2 * pack < robots ? 2 * pack : (2 * pack - robots) | 1];
    }
    for (int pack = followers; pack < self->pack_count; pack++) {
        starts[pack] = roaming_start_small_lap(&self->packs[pack].roaming, team, theirs);
        self->packs[pack].builds = followers > 0;
    }
}

static void place(Team *team, Point *starts) {
    Script *self = team->state;
    if (!self->head_start.is_over) {
        head_start_place(&self->head_start, team, starts);
        return;
    }
    /* Trials with one seed still start apart, to show whether the player looks at them. */
    team->random.state = random_derive(team->random.state, (uint64_t)(self->plan - trial_plans));
    for (int pack = 0; pack < self->pack_count; pack++) {
        starts[pack] = random_cell(team);
    }
    if (self->plan->start == START_ON_TOP || self->plan->start == START_WITH_LAP) {
        place_by_scouting(self, team, starts);
    }
    for (int robot = self->pack_count; robot < team->settings.robots; robot++) {
        starts[robot] = starts[robot % self->pack_count];
    }
}

static void watch(Script *self) {
    for (int robot = 0; robot < self->game->settings.robots; robot++) {
        Quarry *quarry = &self->quarries[robot];
        footsteps_add(&quarry->steps, game_team(self->game, PROBED_SEAT)[robot]);
        if (quarry->steps.still_rounds == 0 && quarry->steps.count > 2 &&
            point_equal(quarry->steps.cells[0], quarry->steps.cells[2])) {
            quarry->turned_back = self->game->round;
        }
    }
}

static int rounds_in_phase(const Script *self, const Pack *pack) {
    return self->game->round - pack->since;
}

static void enter(const Script *self, Pack *pack, PackPhase phase) {
    pack->phase = phase;
    pack->since = self->game->round;
    pack->near_rounds = 0;
    pack->roaming = (Roaming){0};
}

static void begin_encounter(Script *self, Pack *pack, int robot) {
    if (self->encounter_count < MAX_ENCOUNTERS) {
        pack->encounter = &self->encounters[self->encounter_count++];
        *pack->encounter = (Encounter){(int)(pack - self->packs), robot,   pack->gap,
                                       self->game->round,         INT_MAX, INT_MAX};
    }
}

static void end_encounter(const Script *self, Pack *pack) {
    if (pack->encounter) {
        pack->encounter->end = self->game->round;
    }
    pack->encounter = NULL;
}

static void release(const Script *self, Pack *pack, PackPhase next) {
    if (pack->encounter) {
        pack->encounter->release = self->game->round;
    }
    enter(self, pack, next);
}

/* A guess, good enough to steer by: the findings are worked out afterwards. */
static bool seems_disturbed(const Script *self, int robot) {
    const Quarry *quarry = &self->quarries[robot];
    return quarry->steps.still_rounds >= STOP_ROUNDS ||
           (quarry->turned_back > 0 && self->game->round - quarry->turned_back < TURNED_ROUNDS);
}

/* The nearest, but for choice one that is free, at work on open ground and not yet tried. */
static int choose_target(const Script *self, const Pack *pack) {
    int size = self->game->settings.size;
    int target = NOBODY;
    int best = INT_MAX;
    for (int robot = 0; robot < self->game->settings.robots; robot++) {
        Point at = game_team(self->game, PROBED_SEAT)[robot];
        int cost = point_distance(pack->at, at) + self->quarries[robot].visits * size / 3 +
                   (seems_disturbed(self, robot) ? size : 0) +
                   (cell_is_filled(game_cell_at(self->game, at)) ? size / 2 : 0);
        for (const Pack *other = self->packs; other < self->packs + self->pack_count; other++) {
            cost += other->target == robot && other->phase != PHASE_ROAM ? 4 * size : 0;
        }
        if (cost < best) {
            best = cost;
            target = robot;
        }
    }
    return target;
}

static bool is_ready(const Script *self, const Pack *pack) {
    const TrialPlan *plan = self->plan;
    int round = self->game->round;
    if (pack->target == NOBODY) {
        bool awaits_lead = plan->start > 0 && team_lead(self->team, self->game) >= 0;
        return round >= plan->start + (awaits_lead ? MAX_WAIT_FOR_LEAD : 0) && !pack->builds &&
               pack->roaming.lap_steps_left == 0;
    }
    bool awaits_resuming = plan->packs == 1 && (seems_disturbed(self, pack->target) ||
                                                pack->near_rounds > 2 * SUSPECTED_ROUNDS);
    bool is_quick = plan->script == SCRIPT_PASS || plan->script == SCRIPT_VARY_GAP;
    return rounds_in_phase(self, pack) >= (awaits_resuming ? MAX_AWAY_ROUNDS
                                           : is_quick      ? AWAY_ROUNDS / 2
                                                           : AWAY_ROUNDS);
}

static void review_approach(Script *self, Pack *pack) {
    const Footsteps *steps = &self->quarries[pack->target].steps;
    int distance = point_distance(pack->at, steps->cells[0]);
    if (!pack->encounter && distance <= MAX_GAP) {
        begin_encounter(self, pack, pack->target);
    }
    if (rounds_in_phase(self, pack) > self->game->settings.size + SETTLE_ROUNDS) {
        release(self, pack, PHASE_ROAM);
    } else if (self->plan->script == SCRIPT_PASS) {
        pack->heading = steer_towards(pack->at, steps->cells[0]);
        bool is_behind = pack->heading == footsteps_heading(steps, 0) && steps->still_rounds == 0;
        if (is_behind && distance <= PASSING_DISTANCE + 1) {
            release(self, pack, PHASE_ROAM); /* to go on would be to follow */
        } else if (distance <= PASSING_DISTANCE) {
            enter(self, pack, PHASE_PASS);
        }
    } else if (point_equal(pack->at, footsteps_back(steps, pack->kept_gap)) ||
               (distance <= pack->kept_gap && seems_disturbed(self, pack->target))) {
        enter(self, pack, PHASE_FOLLOW);
    } else if (distance <= pack->gap + 3 && ++pack->near_rounds > SETTLE_ROUNDS) {
        pack->kept_gap = clamp_int(distance, pack->gap, MAX_GAP);
    }
}

static void review_following(Script *self, Pack *pack) {
    ScriptKind script = self->plan->script;
    bool is_noticed = seems_disturbed(self, pack->target);
    bool leaves_early = is_noticed && plan_leaves_early(self->plan);
    int limit = script == SCRIPT_HOLD_DOWN            ? INT_MAX
                : script == SCRIPT_WAIT && is_noticed ? WAIT_ROUNDS
                                                      : FOLLOW_ROUNDS;
    if (!leaves_early && rounds_in_phase(self, pack) < limit) {
        return;
    }
    if (script == SCRIPT_VARY_GAP) {
        pack->gap = clamp_int(pack->gap + (is_noticed ? 1 : -1), 1, MAX_GAP);
    }
    bool lingers = script == SCRIPT_STEP_ASIDE || script == SCRIPT_PROWL;
    release(self, pack, lingers ? PHASE_LINGER : PHASE_ROAM);
}

static void watch_pursuer(const Script *self, Pack *pack) {
    const Point *theirs = game_team(self->game, PROBED_SEAT);
    if (point_distance(pack->at, theirs[pack->pursuer]) <=
        CHASED_DISTANCE + (pack->near_rounds > 0 ? 2 : 0)) {
        pack->near_rounds++;
        return;
    }
    int nearest = clearance(self->game, pack->at);
    pack->near_rounds = 0;
    pack->pursuer = 0;
    while (point_distance(pack->at, theirs[pack->pursuer]) > nearest) {
        pack->pursuer++;
    }
}

/* Bait stops once one robot has long kept near it. Other packs move on, so that a chaser has
 * somebody to leave for. */
static void review_bait(Script *self, Pack *pack) {
    int stopped = 0;
    for (int other = 0; other < self->pack_count; other++) {
        stopped += self->packs[other].phase == PHASE_STOP;
    }
    /* Bait that builds lets a chaser take the lead from it first. */
    bool feeds = self->plan->script == SCRIPT_BAIT && team_lead(self->team, self->game) >= 0;
    int due = CHASED_ROUNDS * (feeds ? 3 : 1);
    /* The plain twins must show a whole chase, whatever the score. */
    bool may_hurry =
        self->plan->script != SCRIPT_KEEP_AWAY || plan_opening(self->plan) != OPENING_NONE;
    if (may_hurry && team_lead(self->team, self->game) > 0 && !feeds &&
        (pack - self->packs) % 3 != 2) {
        due = CHASED_ROUNDS * 2 / 5; /* while the lead lasts */
    }
    if (pack->near_rounds > due && (2 * stopped < self->pack_count || !plan_is_bait(self->plan))) {
        end_encounter(self, pack);
        begin_encounter(self, pack, NOBODY);
        enter(self, pack, PHASE_STOP);
    }
}

/* Moves the pack on to its next phase, if that is due. */
static void review_phase(Script *self, Pack *pack) {
    int rounds = rounds_in_phase(self, pack);
    int lingering = self->plan->script == SCRIPT_PROWL ? PROWL_ROUNDS : ASIDE_ROUNDS;
    if (pack->phase == PHASE_ROAM) {
        watch_pursuer(self, pack);
    }
    bool is_bait = plan_is_bait(self->plan) ||
                   (self->plan->script == SCRIPT_HOLD_DOWN && pack->target != NOBODY &&
                    pack->near_rounds > 2 * SUSPECTED_ROUNDS);
    if (pack->phase == PHASE_ROAM && is_bait) {
        review_bait(self, pack);
    } else if (pack->phase == PHASE_ROAM && is_ready(self, pack)) {
        end_encounter(self, pack);
        pack->target = choose_target(self, pack);
        pack->kept_gap = pack->gap;
        self->quarries[pack->target].visits++;
        enter(self, pack, PHASE_APPROACH);
    } else if ((pack->phase == PHASE_PASS && rounds >= PASS_ROUNDS) ||
               (pack->phase == PHASE_STOP && rounds >= BAIT_STOP_ROUNDS)) {
        release(self, pack, PHASE_ROAM);
    } else if (pack->phase == PHASE_LINGER && rounds >= lingering) {
        enter(self, pack, PHASE_ROAM);
    }
    if (pack->phase == PHASE_APPROACH) {
        review_approach(self, pack);
    }
    if (pack->phase == PHASE_FOLLOW) {
        review_following(self, pack);
    }
}

/* Robots are equally fast, so a follower gains only by keeping to the inside of a turn: it runs
 * beside a robot that is going away, and crosses into the lane of one that is coming. */
static char intercept(Point from, Point aim, char heading) {
    bool is_leaving = point_distance(point_step(aim, heading), from) > point_distance(aim, from);
    bool is_east_west = heading == MOVE_EAST || heading == MOVE_WEST;
    return steer_axis_first(from, aim,
                            is_east_west == is_leaving ? AXIS_EAST_WEST : AXIS_NORTH_SOUTH);
}

/* At right angles to the heading, and away from a wall. */
static char sideways(const Script *self, Point at, char heading) {
    char side = heading == MOVE_EAST || heading == MOVE_WEST ? MOVE_NORTH : MOVE_EAST;
    return steps_to_wall(at, side, self->game->settings.size) < ASIDE_DISTANCE ? move_opposite(side)
                                                                               : side;
}

static char step_after(const Script *self, const Pack *pack) {
    const Footsteps *steps = &self->quarries[pack->target].steps;
    if (self->plan->script == SCRIPT_PASS) {
        char heading = footsteps_heading(steps, 0);
        Point lane = point_move(steps->cells[0], sideways(self, steps->cells[0], heading),
                                self->game->settings.size);
        return intercept(pack->at, lane, heading);
    }
    if (steps->still_rounds > 0 && point_distance(pack->at, steps->cells[0]) < pack->kept_gap) {
        return MOVE_STAY;
    }
    int back = pack->kept_gap - 1; /* the robot moves on in the same round */
    return intercept(pack->at, footsteps_back(steps, back), footsteps_heading(steps, back));
}

/* Off the robot's trail, and then still: near it, but spoiling nothing. */
static char step_aside(const Script *self, Pack *pack) {
    const Footsteps *steps = &self->quarries[pack->target].steps;
    if (rounds_in_phase(self, pack) == 0) {
        pack->heading = sideways(self, pack->at, footsteps_heading(steps, 0));
    }
    return rounds_in_phase(self, pack) < ASIDE_DISTANCE ? pack->heading : MOVE_STAY;
}

static char prowl_around(const Script *self, const Pack *pack) {
    Point target = self->quarries[pack->target].steps.cells[0];
    return point_distance(pack->at, target) > PROWL_DISTANCE
               ? steer_towards(pack->at, target)
               : prowl_step(self->team, self->game, pack->at);
}

static char choose_step(Script *self, Pack *pack) {
    switch (pack->phase) {
    case PHASE_APPROACH:
    case PHASE_FOLLOW:
        return step_after(self, pack);
    case PHASE_PASS:
        return pack->heading;
    case PHASE_LINGER:
        return self->plan->script == SCRIPT_PROWL ? prowl_around(self, pack)
                                                  : step_aside(self, pack);
    case PHASE_STOP:
        return MOVE_STAY;
    case PHASE_ROAM:
        break;
    }
    bool is_chased = pack->near_rounds > SUSPECTED_ROUNDS;
    if (self->plan->script == SCRIPT_BAIT) {
        return roaming_build(&pack->roaming, self->team, self->game, pack->at, is_chased);
    }
    if (pack->roaming.lap_steps_left > 0 || (pack->builds && !is_chased)) {
        return roaming_build(&pack->roaming, self->team, self->game, pack->at,
                             pack->roaming.lap_steps_left > 0);
    }
    /* A follower that leaves must first get clear of a robot that has stopped. */
    bool is_leaving = pack->target != NOBODY && rounds_in_phase(self, pack) < 2 * SUSPECTED_ROUNDS;
    return roaming_walk(&pack->roaming, self->team, self->game, pack->at,
                        is_chased && !is_leaving &&
                            self->quarries[pack->pursuer].steps.still_rounds == 0);
}

static void move(Team *team, const Game *game, char *moves) {
    Script *self = team->state;
    self->team = team;
    self->game = game;
    watch(self);
    if (head_start_move(&self->head_start, team, game, moves)) {
        return;
    }
    const Point *own = game_team(game, team->seat);
    for (int robot = 0; robot < self->pack_count; robot++) {
        Pack *pack = &self->packs[robot];
        pack->at = own[robot];
        review_phase(self, pack);
        moves[robot] = choose_step(self, pack);
        if (pack->phase == PHASE_APPROACH || pack->phase == PHASE_FOLLOW) {
            team->intents[robot] = (Intent){INTENT_CHASE, pack->target};
        }
    }
    for (int robot = self->pack_count; robot < team->settings.robots; robot++) {
        int leader = robot % self->pack_count;
        moves[robot] =
            steer_towards(own[robot], point_move(own[leader], moves[leader], game->settings.size));
    }
}

int script_encounters(const Team *team, int now, Encounter encounters[MAX_ENCOUNTERS]) {
    const Script *self = team->state;
    for (int i = 0; i < self->encounter_count; i++) {
        encounters[i] = self->encounters[i];
        encounters[i].release = min_int(encounters[i].release, now);
        encounters[i].end = min_int(encounters[i].end, now);
    }
    return self->encounter_count;
}

ScriptStrategy script_strategy(const TrialPlan *plan, const Point *scouted_starts) {
    Strategy strategy = {
        .name = "probe", .state_size = sizeof(Script), .init = init, .place = place, .move = move};
    return (ScriptStrategy){strategy, plan, scouted_starts};
}
