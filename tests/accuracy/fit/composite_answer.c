#include "tests/accuracy/fit/composite_answer.h"

#include "tests/accuracy/families/families.h"

/* The labels of its habits. A range that reaches below zero makes a habit rare. */
enum {
    SENSE = WORK_HABITS,
    RADIUS,
    PATIENCE,
    IS_SLOW,
    ANSWER,
    EVASION,
    STRIDE,
    INERTIA,
    LIKES_OWN,
    WAIT,
    RESUME,
    DURATION,
    ONLY_AHEAD,
    WHOLE_TEAM,
    NAPS,
    NAP_LENGTH,
    TEAM_NAPS,
    HAS_WHIMS,
    WHIM,
    WHIM_CAUSE,
    WHIM_PERIOD,
    WHIM_LENGTH,
    WHIM_SHARE,
    WAITS_FOR_LOSS
};

static bool seems_to_follow(const FamilyRobot *robot, int other) {
    Point at = robot->game->robots[other];
    int sense = habit(robot, SENSE, 0, 4);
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
        Point cell = seen_at(robot, robot->index, age);
        bool is_spoiled = game_cell_at(robot->game, cell) ==
                          cell_painted_by(other / robot->team->settings.robots);
        is_on_trail = is_on_trail || (sense == 4 ? is_spoiled : point_equal(at, cell));
    }
    return is_on_trail && still_rounds(robot, other) == 0;
}

/* Keeps answered_rounds up to date. */
static void watch(FamilyRobot *robot, Wariness *wariness) {
    if (wariness->answered_rounds > 0) {
        int resume = habit(robot, RESUME, 0, 7);
        bool is_clear = gap_to(robot, robot->other) > habit(robot, RADIUS, 2, 6) + 2;
        wariness->clear_rounds = is_clear ? wariness->clear_rounds + 1 : 0;
        bool is_over = resume <= 2 ? wariness->clear_rounds > habit(robot, DURATION, 0, 8)
                       : resume <= 5
                           ? wariness->answered_rounds > habit(robot, DURATION, 5, 45)
                           : resume == 6 && is_clear && still_rounds(robot, robot->index) == 0;
        wariness->answered_rounds = is_over ? 0 : wariness->answered_rounds + 1;
        robot->other = is_over ? NOBODY : robot->other;
        return;
    }
    if (!is_opponent(robot, wariness->suspect) || wariness->suspicion == 0) {
        wariness->suspect = nearest_opponent(robot);
    }
    wariness->suspicion = seems_to_follow(robot, wariness->suspect)
                              ? wariness->suspicion + 1
                              : max_int(wariness->suspicion - 3, 0);
    int gain = robot->game->scores[wariness->suspect / robot->team->settings.robots] -
               wariness->suspects_score;
    wariness->suspects_score += gain;
    /* Some take no notice until their follower has scored. */
    bool is_hurt = habit(robot, WAITS_FOR_LOSS, 0, 6) > 0 || gain > 0;
    if (is_hurt &&
        wariness->suspicion >= habit(robot, PATIENCE, 3, habit(robot, IS_SLOW, 0, 1) ? 12 : 30) &&
        (habit(robot, ONLY_AHEAD, 0, 5) > 0 || is_leading(robot))) {
        *wariness = (Wariness){.answered_rounds = 1};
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
        int worth =
            for_filled * cell_is_filled(cell) + for_own * (cell_owner(cell) == robot->team->seat) +
            for_distance * point_distance(to, robot->game->robots[max_int(robot->other, 0)]) +
            habit(robot, INERTIA, 0, 6) * (move == robot->heading) + roll(robot, 0, 2);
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

/* Goes round a rectangle of filled ground, where it finds one, and else round any. */
static char lap_filled(FamilyRobot *robot) {
    for (int i = 0, best = -1, tries = robot->lap.steps_left > 0 ? 0 : 20; i < tries; i++) {
        Box box = random_box(robot, i, habit(robot, STRIDE, 4, 12));
        int filled = 0;
        for (int place = 0; place < box_perimeter(box); place++) {
            filled += cell_is_filled(game_cell_at(robot->game, box_outline_cell(box, place)));
        }
        if (100 * filled / box_perimeter(box) > best) {
            best = 100 * filled / box_perimeter(box);
            lap_start(robot, box);
        }
    }
    robot->lap.steps_left =
        2; /* so that it keeps this rectangle, but not for long once it works again */
    char move = lap_step(robot);
    return move == MOVE_STAY ? robot->heading : move;
}

enum { STYLES = 14 };

/* A move that draws nothing, in the style's round from 1. The last style needs a chaser. */
static char draw_nothing(FamilyRobot *robot, int style, int round) {
    int stride = habit(robot, STRIDE, 1, 8);
    bool is_due = round % stride == 0;
    bool is_blocked = !can_step(robot, robot->heading);
    switch (style) {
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
    case 6: /* stairs */
        return !is_due && !is_blocked ? robot->heading
               : round / stride % 2   ? turn_right(robot->heading)
                                      : move_opposite(turn_right(robot->heading));
    case 7:
        return dodge(robot, 10, habit(robot, LIKES_OWN, 0, 6), 0);
    case 8:
        return head_for_filled(robot);
    case 9:
        return is_blocked || round == 1 ? random_step(robot) : robot->heading;
    case 10:
        return dodge(robot, 0, 8, 0);
    case 11:
        return random_step(robot);
    case 12:
        return lap_filled(robot);
    default:
        return dodge(robot, 0, 0, 4);
    }
}

static char answer(FamilyRobot *robot, int round) {
    int manner = habit(robot, ANSWER, 0, 9);
    if (manner <= 3 || (manner == 4 && round <= habit(robot, WAIT, 4, 20))) {
        return declare(robot, INTENT_COUNTER_STOP, MOVE_STAY);
    }
    robot->heading = draw_nothing(robot, habit(robot, EVASION, 0, STYLES), round);
    return declare(robot, INTENT_EVADE, robot->heading);
}

/* The rounds for which a whim that begins now lasts, or 0. */
static int start_whim(FamilyRobot *robot, const Wariness *wariness) {
    int round = robot->game->round;
    int period = habit(robot, WHIM_PERIOD, 12, 90);
    int length = habit(robot, WHIM_LENGTH, 4, 30);
    bool has_lapped = robot->lap.steps_left == 1;
    switch (habit(robot, WHIM_CAUSE, 0, 11)) {
    case 0:
        return roll(robot, 0, period) == 0 ? roll(robot, length / 2, 2 * length) : 0;
    case 1:
        return (round + 7 * robot->number) % (period + length) == period ? length : 0;
    case 2:
        return has_lapped ? length : 0;
    case 3:
        return round > period * habit(robot, WHIM_LENGTH, 0, 2) &&
                       (has_lapped || roll(robot, 0, 30) == 0)
                   ? MAX_ROUNDS
                   : 0;
    case 4:
        return is_leading(robot) && round > period ? length : 0;
    case 5:
        return wariness->unpaid_rounds > period ? (length % 2 ? length : MAX_ROUNDS) : 0;
    case 6:
        return wariness->unpaid_rounds == 0 && round > 0 &&
                       roll(robot, 1, robot->team->settings.robots) == 1
                   ? length
                   : 0;
    case 7:
        return cell_is_filled(game_cell_at(robot->game, robot->at)) &&
                       roll(robot, 0, period / 3) == 0
                   ? length
                   : 0;
    case 8:
        return round > period / 4 && has_lapped ? MAX_ROUNDS : 0;
    case 9: /* the team's timetable, which each joins when it is ready */
    case 10:
        return round % (period + 2 * length) >= period && (has_lapped || roll(robot, 0, 12) == 0)
                   ? period + 2 * length - round % (period + 2 * length)
                   : 0;
    default:
        return MAX_ROUNDS;
    }
}

static bool has_whim(FamilyRobot *robot, Wariness *wariness) {
    int score = robot->game->scores[robot->team->seat];
    wariness->unpaid_rounds = score > wariness->score ? 0 : wariness->unpaid_rounds + 1;
    wariness->score = score;
    if (wariness->whim_left == 0 &&
        100 * robot->number < habit(robot, WHIM_SHARE, 25, 250) * robot->team->settings.robots) {
        /* Nothing could tell a seat's first whim from an answer, if an opponent were at hand. */
        int *whims = &robot->shared->robots[0].count;
        int length = start_whim(robot, wariness);
        bool may_start = length > 0 && (*whims > 0 || gap_to(robot, nearest_opponent(robot)) > 4);
        wariness->whim_left = may_start ? length : 0;
        *whims += may_start;
        wariness->whim_rounds = 0;
        wariness->unpaid_rounds *= wariness->whim_left == 0;
        robot->lap.steps_left *= wariness->whim_left == 0;
    }
    wariness->whim_rounds++;
    return wariness->whim_left > 0 && wariness->whim_left-- > 0;
}

static bool is_napping(FamilyRobot *robot, Wariness *wariness) {
    if (wariness->nap_left == 0 && roll(robot, 0, 999) < habit(robot, NAPS, -200, 30)) {
        wariness->nap_left = roll(robot, 2, habit(robot, NAP_LENGTH, 3, 30));
    }
    int period = habit(robot, TEAM_NAPS, -1000, 70);
    bool naps_together =
        period >= 20 && robot->game->round % period >= period - habit(robot, NAP_LENGTH, 3, 12);
    return (wariness->nap_left > 0 && wariness->nap_left-- > 0) || naps_together;
}

char composite_answer(FamilyRobot *robot, Wariness *wariness, bool is_wary, bool team_answers) {
    robot->other = wariness->answered_rounds > 0 ? robot->other : NOBODY;
    if (is_wary) {
        watch(robot, wariness);
    }
    if (wariness->answered_rounds > 0) {
        return answer(robot, wariness->answered_rounds);
    }
    bool stops_with_team =
        team_answers && habit(robot, WHOLE_TEAM, 0, 6) == 0 && habit(robot, ANSWER, 0, 9) <= 3;
    if (stops_with_team || is_napping(robot, wariness)) {
        return MOVE_STAY;
    }
    bool is_plain = robot->team->options[0] == FAMILY_PLAIN && !robot->team->options[1];
    if (habit(robot, HAS_WHIMS, 0, 9) < (is_plain ? 6 : 1) && has_whim(robot, wariness)) {
        int style = habit(robot, WHIM, -8, STYLES - 2);
        return style < 0 ? MOVE_STAY
                         : (robot->heading = draw_nothing(robot, style, wariness->whim_rounds));
    }
    return composite_work(robot);
}
