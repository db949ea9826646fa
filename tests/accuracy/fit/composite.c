#include "tests/accuracy/fit/composite.h"

#include "tests/accuracy/fit/composite_work.h"

/* The labels of its habits. A range that reaches below zero makes a habit rare. */
enum {
    AIM = WORK_HABITS,
    LAG,
    GAP,
    SIDEWAYS,
    SLIPS,
    PAUSES,
    TRIGGER,
    START,
    SHARE,
    SPELL,
    BREAK,
    REACH,
    CHOICE,
    SIEGE,
    WAIT,
    NOTICES_STOP,
    ALSO_ANSWERS,
    SENSE,
    RADIUS,
    PATIENCE,
    IS_SLOW,
    ANSWER,
    EVASION,
    RESUME,
    DURATION,
    ONLY_AHEAD,
    WHOLE_TEAM,
    NAPS,
    NAP_LENGTH,
    TEAM_NAPS
};

typedef struct {
    int spell_left, break_left, siege_rounds;
    Point aim;
    int suspect, suspicion;
    int answered_rounds, clear_rounds; /* the former is 0 unless it is answering `other` */
    int nap_left;
} Mind;

typedef struct {
    FamilyTeam kit; /* first, as family_init expects */
    Mind *minds;
} Composite;

static Mind *mind_of(const FamilyRobot *robot, int number) {
    return &((Composite *)robot->team->state)->minds[number];
}

static Point offset_cell(const FamilyRobot *robot, Point from, char move, int steps) {
    Point step = point_step((Point){0, 0}, move);
    return clamp_to_board(robot, from.x + steps * step.x, from.y + steps * step.y);
}

static char keep_gap(FamilyRobot *robot, Point target) {
    int excess = point_distance(robot->at, target) - habit(robot, GAP, 2, 6);
    char towards = composite_steer(robot, target);
    if (excess >= 0) {
        return towards;
    }
    int manner = habit(robot, SIDEWAYS, 0, 3);
    return manner == 0                  ? turn_right(towards == MOVE_STAY ? MOVE_NORTH : towards)
           : manner == 1 && excess < -1 ? move_opposite(towards)
                                        : MOVE_STAY;
}

/* The newest cell of the target's trail that it can step to, or else the target. */
static Point find_trail(const FamilyRobot *robot, int min_age) {
    for (int age = min_age; age < REMEMBERED_ROUNDS; age++) {
        if (point_distance(robot->at, seen_at(robot, robot->other, age)) == 1) {
            return seen_at(robot, robot->other, age);
        }
    }
    return seen_at(robot, robot->other, min_age);
}

static char pursue(FamilyRobot *robot, Mind *mind) {
    Point target = robot->game->robots[robot->other];
    char heading = seen_step(robot, robot->other, 0);
    int side = robot->number % 2 ? 1 : -1;
    int lag = habit(robot, LAG, 1, 5);
    switch (habit(robot, AIM, 0, 12)) {
    case 0:
        return composite_steer(robot, seen_at(robot, robot->other, lag));
    case 1:
        return composite_steer(robot, find_trail(robot, lag - 1));
    case 2:
    case 3:
        return keep_gap(robot, target);
    case 4: /* a fixed place beside it */
        return composite_steer(robot,
                               clamp_to_board(robot, target.x + side * habit(robot, GAP, 0, 3),
                                              target.y + habit(robot, SIDEWAYS, -3, 3)));
    case 5: /* the next lane, whichever way it goes */
        return composite_steer(robot, heading == MOVE_STAY
                                          ? target
                                          : offset_cell(robot, target, turn_right(heading),
                                                        side * habit(robot, GAP, 1, 3)));
    case 6:
        return gap_to(robot, robot->other) > habit(robot, GAP, 2, 8)
                   ? composite_steer(robot, target)
                   : seen_step(robot, robot->other, max_int(lag - 3, 0));
    case 7:
        return composite_steer(
            robot, offset_cell(robot, target, heading, min_int(lag, gap_to(robot, robot->other))));
    case 8: /* one in front and one behind */
        return composite_steer(
            robot, offset_cell(robot, target, heading, side > 0 ? lag : -habit(robot, GAP, 0, 2)));
    case 9: /* it looks only now and then */
        if (robot->game->round % (lag + 1) == 0 || robot->chase_rounds == 0 ||
            point_equal(robot->at, mind->aim)) {
            mind->aim = target;
        }
        return composite_steer(robot, mind->aim);
    default:
        return composite_steer(robot, target);
    }
}

static char chase(FamilyRobot *robot, Mind *mind) {
    bool has_stopped = still_rounds(robot, robot->other) >= habit(robot, NOTICES_STOP, 1, 4);
    char move = has_stopped ? composite_steer(robot, robot->game->robots[robot->other])
                            : pursue(robot, mind);
    if (roll(robot, 0, 99) < habit(robot, SLIPS, -30, 20)) {
        move = random_step(robot);
    } else if (roll(robot, 0, 99) < habit(robot, PAUSES, -120, 35) &&
               still_rounds(robot, robot->index) < 2) {
        move = MOVE_STAY;
    }
    robot->timer = 0;
    robot->lap.steps_left = 0;
    return declare(robot, INTENT_CHASE, move);
}

static char circle(FamilyRobot *robot, Point centre, int radius) {
    Point corner = clamp_to_board(robot, centre.x - radius, centre.y - radius);
    Point far = clamp_to_board(robot, centre.x + radius, centre.y + radius);
    if (robot->lap.steps_left <= 0) {
        lap_start(robot, (Box){corner.x, corner.y, far.x, far.y});
    }
    return lap_step(robot);
}

/* What it does once it has come up to its stopped target. */
static char besiege(FamilyRobot *robot, Mind *mind) {
    Point target = robot->game->robots[robot->other];
    int siege = habit(robot, SIEGE, 0, 9);
    bool waits = ++mind->siege_rounds <= habit(robot, WAIT, -15, 15);
    if (siege <= 2 || waits || (siege == 3 && is_leading(robot))) {
        mind->siege_rounds *= gap_to(robot, robot->other) <= 1;
        return declare(robot, INTENT_CHASE,
                       siege == 0 || mind->siege_rounds == 0 ? steer_towards(robot->at, target)
                                                             : MOVE_STAY);
    }
    char move = siege <= 4   ? random_step(robot)
                : siege == 5 ? circle(robot, target, habit(robot, REACH, 1, 3))
                : siege == 6 ? (gap_to(robot, robot->other) >= habit(robot, REACH, 2, 6)
                                    ? composite_steer(robot, target)
                                    : random_step(robot))
                             : build_nearby(robot, habit(robot, REACH, 4, 10));
    return declare(robot, INTENT_PROWL, move);
}

/* The nearest opponent that is moving, or of the seat that leads, where there is one. */
static int find_preferred(const FamilyRobot *robot, bool wants_leader) {
    int robots = robot->team->settings.robots;
    int best = NOBODY;
    int least = INT32_MAX;
    for (int i = 0; i < settings_all_robots(&robot->team->settings); i++) {
        int cost = gap_to(robot, i) + (wants_leader ? -MAX_SIZE * robot->game->scores[i / robots]
                                                    : MAX_SIZE * (still_rounds(robot, i) > 2));
        if (is_opponent(robot, i) && cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

static int choose_target(FamilyRobot *robot, const Mind *mind) {
    int held = robot->other;
    bool is_due = held == NOBODY || (mind->siege_rounds == 0 &&
                                     robot->game->round % habit(robot, BREAK, 10, 50) == 0);
    int nearest = nearest_opponent(robot);
    switch (habit(robot, CHOICE, 0, 7)) {
    case 0:
        return held == NOBODY ||
                       (mind->siege_rounds == 0 && gap_to(robot, nearest) + 2 < gap_to(robot, held))
                   ? nearest
                   : held;
    case 1:
        return is_due ? find_preferred(robot, true) : held;
    case 2:
        return held == NOBODY || still_rounds(robot, held) > habit(robot, WAIT, 3, 25)
                   ? find_preferred(robot, false)
                   : held;
    case 3: /* two to one */
        return robot->number % 2 && mind_of(robot, robot->number - 1)->answered_rounds == 0 &&
                       robot[-1].other != NOBODY
                   ? robot[-1].other
               : held == NOBODY ? nearest
                                : held;
    case 4:
        return is_due ? nearest : held;
    default:
        return held == NOBODY ? nearest_free_opponent(robot) : held;
    }
}

/* Spells of chasing, each set off by the clock or by an opponent that comes by. */
static bool is_in_spell(FamilyRobot *robot, Mind *mind, bool needs_passer) {
    if (mind->spell_left == 0 && --mind->break_left <= 0) {
        int passer = nearest_opponent(robot);
        if (needs_passer && (gap_to(robot, passer) > habit(robot, REACH, 1, 8) ||
                             still_rounds(robot, passer) > 0)) {
            return false;
        }
        robot->other = needs_passer ? passer : NOBODY;
        int length = habit(robot, SPELL, 6, needs_passer ? 24 : 50);
        mind->spell_left = roll(robot, length, length + length / 2);
        mind->break_left = roll(robot, 1, 2) * habit(robot, BREAK, 8, 40);
    }
    return mind->spell_left > 0 && --mind->spell_left > 0;
}

static bool is_hunting(FamilyRobot *robot, Mind *mind) {
    if (100 * robot->number >= habit(robot, SHARE, 20, 250) * robot->team->settings.robots ||
        robot->game->round < habit(robot, START, -70, 70)) {
        return false;
    }
    int trigger = habit(robot, TRIGGER, 0, robot->team->options[1] ? 3 : 9);
    if (trigger <= 2) {
        return is_in_spell(robot, mind, trigger > 0);
    }
    if (trigger == 3) { /* it guards the ground where it began */
        mind->aim = robot->other == NOBODY ? robot->at : mind->aim;
        int intruder = robot->other != NOBODY ? robot->other : nearest_opponent(robot);
        bool is_inside = point_distance(mind->aim, robot->game->robots[intruder]) <=
                         habit(robot, REACH, 4, 9) + (robot->other != NOBODY ? 6 : 0);
        robot->other = is_inside ? intruder : NOBODY;
        return is_inside;
    }
    return trigger > 4 || !is_leading(robot);
}

static bool seems_to_follow(const FamilyRobot *robot, int other) {
    Point at = robot->game->robots[other];
    int sense = habit(robot, SENSE, 0, 3);
    bool is_near = gap_to(robot, other) <= habit(robot, RADIUS, 2, 6);
    if (sense <= 1) {
        Point was = seen_at(robot, robot->index, 1);
        return is_near && still_rounds(robot, other) < 2 &&
               (sense == 0 ||
                point_distance(at, was) <= point_distance(seen_at(robot, other, 1), was));
    }
    bool is_on_trail =
        sense == 3 && is_near && seen_step(robot, other, 0) == seen_step(robot, robot->index, 1);
    for (int age = 1; age <= 6; age++) {
        is_on_trail = is_on_trail || point_equal(at, seen_at(robot, robot->index, age));
    }
    return is_on_trail && still_rounds(robot, other) == 0;
}

/* Keeps answered_rounds up to date. */
static void watch(FamilyRobot *robot, Mind *mind) {
    if (mind->answered_rounds > 0) {
        int resume = habit(robot, RESUME, 0, 5);
        bool is_clear = gap_to(robot, robot->other) > habit(robot, RADIUS, 2, 6) + 2;
        mind->clear_rounds = is_clear ? mind->clear_rounds + 1 : 0;
        bool is_over = resume <= 2   ? mind->clear_rounds > habit(robot, DURATION, 0, 8)
                       : resume <= 4 ? mind->answered_rounds > habit(robot, DURATION, 5, 45)
                                     : is_clear && still_rounds(robot, robot->index) == 0;
        mind->answered_rounds = is_over ? 0 : mind->answered_rounds + 1;
        robot->other = is_over ? NOBODY : robot->other;
        return;
    }
    if (!is_opponent(robot, mind->suspect) || mind->suspicion == 0) {
        mind->suspect = nearest_opponent(robot);
    }
    mind->suspicion = seems_to_follow(robot, mind->suspect) ? mind->suspicion + 1
                                                            : max_int(mind->suspicion - 3, 0);
    if (mind->suspicion >= habit(robot, PATIENCE, 3, habit(robot, IS_SLOW, 0, 1) ? 14 : 36) &&
        (habit(robot, ONLY_AHEAD, 0, 5) > 0 || is_leading(robot))) {
        *mind = (Mind){.answered_rounds = 1};
        robot->other = nearest_opponent(robot);
        robot->timer = 0;
        robot->lap.steps_left = 0;
    }
}

/* The step that it likes best: to ground where it draws nothing, or away from its chaser. */
static char dodge(FamilyRobot *robot, int for_filled, int for_own, int for_distance) {
    int best = INT32_MIN;
    char chosen = MOVE_STAY;
    for (int way = 0; way < 4; way++) {
        char move = MOVE_LETTERS[way];
        Point to = point_step(robot->at, move);
        Cell cell = game_cell_at(robot->game, to);
        int worth = for_filled * cell_is_filled(cell) +
                    for_own * (cell_owner(cell) == robot->team->seat) +
                    for_distance * point_distance(to, robot->game->robots[robot->other]) +
                    habit(robot, LAG, 0, 3) * (move == robot->heading) + roll(robot, 0, 2);
        if (can_step(robot, move) && worth > best) {
            best = worth;
            chosen = move;
        }
    }
    return chosen;
}

static char head_for_filled(FamilyRobot *robot) {
    int least = INT32_MAX;
    for (int i = 0; !cell_is_filled(game_cell_at(robot->game, robot->mark)) && i < 40; i++) {
        Point cell = random_cell(robot->team);
        if (cell_is_filled(game_cell_at(robot->game, cell)) &&
            point_distance(robot->at, cell) < least) {
            least = point_distance(robot->at, cell);
            robot->mark = cell;
        }
    }
    bool is_on_way = cell_is_filled(game_cell_at(robot->game, robot->mark)) &&
                     !cell_is_filled(game_cell_at(robot->game, robot->at));
    return is_on_way ? composite_steer(robot, robot->mark) : dodge(robot, 10, 0, 0);
}

static char evade(FamilyRobot *robot, const Mind *mind) {
    bool is_due = mind->answered_rounds % habit(robot, GAP, 1, 5) == 0;
    bool is_blocked = !can_step(robot, robot->heading);
    switch (habit(robot, EVASION, 0, 9)) {
    case 0:
        return move_opposite(robot->heading);
    case 1:
        return is_due || is_blocked ? move_opposite(robot->heading) : robot->heading;
    case 2:
        return turn_right(robot->heading);
    case 3:
        return is_blocked ? move_opposite(robot->heading) : robot->heading;
    case 4:
        return is_blocked ? turn_right(robot->heading) : robot->heading;
    case 5:
        return is_due || is_blocked ? random_step(robot) : robot->heading;
    case 6:
        return dodge(robot, 0, 0, 4);
    case 7:
        return dodge(robot, 10, habit(robot, SIDEWAYS, 0, 6), 0);
    case 8:
        return head_for_filled(robot);
    default:
        return random_step(robot);
    }
}

static char answer(FamilyRobot *robot, const Mind *mind) {
    int manner = habit(robot, ANSWER, 0, 9);
    if (manner <= 3 || (manner == 4 && mind->answered_rounds <= habit(robot, WAIT, 4, 20))) {
        return declare(robot, INTENT_COUNTER_STOP, MOVE_STAY);
    }
    return declare(robot, INTENT_EVADE, robot->heading = evade(robot, mind));
}

static bool is_resting(FamilyRobot *robot, Mind *mind) {
    for (int i = 0; habit(robot, WHOLE_TEAM, 0, 6) == 0 && habit(robot, ANSWER, 0, 9) <= 3 &&
                    i < robot->team->settings.robots;
         i++) {
        if (mind_of(robot, i)->answered_rounds > 0) {
            return true;
        }
    }
    if (mind->nap_left == 0 && roll(robot, 0, 999) < habit(robot, NAPS, -150, 30)) {
        mind->nap_left = roll(robot, 2, habit(robot, NAP_LENGTH, 3, 30));
    }
    int period = habit(robot, TEAM_NAPS, -1000, 70);
    bool naps_together =
        period >= 20 && robot->game->round % period >= period - habit(robot, NAP_LENGTH, 3, 12);
    return (mind->nap_left > 0 && mind->nap_left-- > 0) || naps_together;
}

static char step(FamilyRobot *robot) {
    Mind *mind = mind_of(robot, robot->number);
    FamilyKind kind = (FamilyKind)robot->team->options[0];
    if (kind == FAMILY_CHASES && mind->answered_rounds == 0 && is_hunting(robot, mind)) {
        int held = robot->other;
        robot->other = choose_target(robot, mind);
        bool has_stopped = robot->other == held && still_rounds(robot, held) > 0;
        mind->siege_rounds *= has_stopped;
        bool is_there = mind->siege_rounds > 0 || (has_stopped && robot->reached == held);
        return is_there ? besiege(robot, mind) : chase(robot, mind);
    }
    mind->siege_rounds = 0;
    robot->other = mind->answered_rounds > 0 ? robot->other : NOBODY;
    if (kind == FAMILY_REACTS || (kind == FAMILY_CHASES && habit(robot, ALSO_ANSWERS, 0, 3) == 0)) {
        watch(robot, mind);
    }
    if (mind->answered_rounds > 0) {
        return answer(robot, mind);
    }
    return is_resting(robot, mind) ? MOVE_STAY : composite_work(robot);
}

static void init(Team *team) {
    family_init(team);
    ((Composite *)team->state)->minds =
        team_allocate(team, (size_t)team->settings.robots, sizeof(Mind));
}

static void place(Team *team, Point *starts) {
    static void (*const ways[])(Team *, Point *) = {place_at_random, place_at_random,
                                                    place_in_pairs, place_half_central};
    ways[random_below(&team->random, COUNT_OF(ways))](team, starts);
}

static void move(Team *team, const Game *game, char *moves) {
    family_move(team, game, moves, step);
}

const Strategy composite_strategy = {.name = "composite",
                                     .summary = "Put together by lot, for fitting",
                                     .state_size = sizeof(Composite),
                                     .init = init,
                                     .place = place,
                                     .move = move};
