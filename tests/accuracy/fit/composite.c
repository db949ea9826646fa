#include "tests/accuracy/fit/composite.h"

#include "tests/accuracy/fit/composite_answer.h"

/* The labels of its habits. A range that reaches below zero makes a habit rare. */
enum {
    AIM = ANSWER_HABITS,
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
    NEVER_STAYS,
    RETURNS,
    HESITATES
};

typedef struct {
    int spell_left, break_left, siege_rounds, hesitation;
    Point aim;
    Wariness wariness;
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
    char heading = seen_step(robot, robot->other, 0);
    robot->heading = heading == MOVE_STAY ? robot->heading : heading;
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
    int siege = habit(robot, SIEGE, -3, 11);
    bool waits = ++mind->siege_rounds <= habit(robot, WAIT, -15, 15);
    if (siege == -3) {
        /* It has not noticed, and goes on aiming ahead of its target or beside it. */
        char move = composite_steer(
            robot, habit(robot, NEVER_STAYS, 0, 1)
                       ? target
                       : offset_cell(robot, target, robot->heading, habit(robot, LAG, 1, 3)));
        bool overshoots = move == MOVE_STAY && habit(robot, NEVER_STAYS, 0, 1);
        return declare(robot, INTENT_CHASE,
                       !overshoots ? move
                       : habit(robot, SIDEWAYS, 0, 1) && can_step(robot, robot->heading)
                           ? robot->heading
                           : random_step(robot));
    }
    if (siege <= 2 || waits || (siege == 3 && is_leading(robot))) {
        mind->siege_rounds *= gap_to(robot, robot->other) <= 1;
        return declare(robot, INTENT_CHASE,
                       siege <= 0 || mind->siege_rounds == 0 ? steer_towards(robot->at, target)
                                                             : MOVE_STAY);
    }
    if (mind->siege_rounds > habit(robot, RETURNS, 12, 50) && habit(robot, SIDEWAYS, 0, 3) == 0 &&
        gap_to(robot, robot->other) > 1) {
        mind->siege_rounds = 0;
        robot->reached = NOBODY;
        return chase(robot, mind);
    }
    char move = siege <= 4   ? random_step(robot)
                : siege == 5 ? circle(robot, target, habit(robot, REACH, 1, 4))
                : siege == 6 ? (gap_to(robot, robot->other) >= habit(robot, REACH, 2, 6)
                                    ? composite_steer(robot, target)
                                    : random_step(robot))
                : siege == 7 ? circle(robot, target, 1 + mind->siege_rounds / 16 % 4)
                : siege == 8 ? composite_run_and_turn(robot)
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

/* The nearest opponent but this one, if there is another. */
static int find_next(const FamilyRobot *robot, int held) {
    int best = held;
    for (int i = 0; i < settings_all_robots(&robot->team->settings); i++) {
        if (i != held && is_opponent(robot, i) &&
            (best == held || gap_to(robot, i) < gap_to(robot, best))) {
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
    switch (habit(robot, CHOICE, 0, 10)) {
    case 0:
        return held == NOBODY ||
                       (mind->siege_rounds == 0 && gap_to(robot, nearest) + 2 < gap_to(robot, held))
                   ? nearest
                   : held;
    case 1:
        return is_due ? find_preferred(robot, true) : held;
    case 2:
    case 8:
        return held == NOBODY || still_rounds(robot, held) > habit(robot, WAIT, 3, 25)
                   ? find_preferred(robot, false)
                   : held;
    case 9:
    case 10: /* it does the rounds of stopped robots too */
        return held == NOBODY                                   ? nearest
               : mind->siege_rounds > habit(robot, WAIT, 4, 20) ? find_next(robot, held)
                                                                : held;
    case 3: /* two to one */
        return robot->number % 2 &&
                       mind_of(robot, robot->number - 1)->wariness.answered_rounds == 0 &&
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
    bool gives_up = needs_passer && habit(robot, SIEGE, -3, 11) >= 4 && robot->other != NOBODY &&
                    still_rounds(robot, robot->other) >= habit(robot, NOTICES_STOP, 1, 4);
    mind->spell_left *= !gives_up;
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

static char step(FamilyRobot *robot) {
    Mind *mind = mind_of(robot, robot->number);
    FamilyKind kind = (FamilyKind)robot->team->options[0];
    if (kind == FAMILY_CHASES && mind->wariness.answered_rounds == 0 && is_hunting(robot, mind)) {
        int held = robot->other;
        robot->other = choose_target(robot, mind);
        if (robot->other != held && mind->siege_rounds > 0) {
            mind->hesitation = roll(robot, 1, 2) * habit(robot, HESITATES, -3, 4);
        }
        if (mind->hesitation > 0) {
            mind->hesitation--;
            mind->siege_rounds = 0;
            return composite_work(robot);
        }
        bool has_stopped = robot->other == held && still_rounds(robot, held) > 0;
        mind->siege_rounds *= has_stopped;
        bool is_there = mind->siege_rounds > 0 || (has_stopped && robot->reached == held);
        return is_there ? besiege(robot, mind) : chase(robot, mind);
    }
    mind->siege_rounds = 0;
    bool is_wary =
        kind == FAMILY_REACTS || (kind == FAMILY_CHASES && habit(robot, ALSO_ANSWERS, 0, 3) == 0);
    bool team_answers = false;
    for (int i = 0; is_wary && i < robot->team->settings.robots; i++) {
        team_answers |= mind_of(robot, i)->wariness.answered_rounds > 0;
    }
    return composite_answer(robot, &mind->wariness, is_wary, team_answers);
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
