#include "record/players/parts/pursuit.h"

#include <string.h>

#include "common/number.h"
#include "record/players/parts/steering.h"

/* A prowler's odds for a cell that it would newly paint, against 1 for any other. */
enum { FRESH_CELL_WEIGHT = 8 };

void pursuit_init(Pursuit *pursuit, Team *team) {
    size_t own = (size_t)team->settings.robots;
    int all = settings_all_robots(&team->settings);
    opponents_init(&pursuit->opponents, team);
    target_assignment_init(&pursuit->assignment, team);
    pursuit->is_chasing = team_allocate(team, own, sizeof *pursuit->is_chasing);
    pursuit->is_prowling = team_allocate(team, own, sizeof *pursuit->is_prowling);
    pursuit->is_reserved = team_allocate(team, (size_t)all, sizeof *pursuit->is_reserved);
}

void pursuit_look(Pursuit *pursuit, const Team *team, const Game *game) {
    opponents_update(&pursuit->opponents, team, game);
}

void pursuit_enlist(Pursuit *pursuit, const Team *team, int robot) {
    pursuit->is_chasing[robot] = team->settings.seats > 1;
}

void pursuit_enlist_all(Pursuit *pursuit, const Team *team) {
    for (int robot = 0; robot < team->settings.robots; robot++) {
        pursuit_enlist(pursuit, team, robot);
    }
}

void pursuit_enlist_touched(Pursuit *pursuit, const Team *team, const Game *game) {
    const Point *own = game_team(game, team->seat);
    for (int robot = 0; robot < team->settings.robots; robot++) {
        if (!pursuit->is_chasing[robot] &&
            opponents_touching(&pursuit->opponents, own[robot]) != NOBODY) {
            pursuit_enlist(pursuit, team, robot);
        }
    }
}

int team_lead(const Team *team, const Game *game) {
    int best = 0;
    for (int seat = 0; seat < team->settings.seats; seat++) {
        if (seat != team->seat) {
            best = max_int(best, game->scores[seat]);
        }
    }
    return game->scores[team->seat] - best;
}

static int lowest_score_to_chase(const Team *team, const Game *game, TargetPolicy policy) {
    int own = game->scores[team->seat];
    int lead = team_lead(team, game);
    if (policy == TARGET_LEADER) {
        return own - lead;
    }
    return policy == TARGET_HIGHER && lead < 0 ? own + 1 : 0;
}

/* Lists the chasers that need a target. A prowler keeps its own, however far it has wandered. */
static void list_chasers(Pursuit *pursuit, const Team *team, const Game *game, int lowest_score) {
    TargetAssignment *assignment = &pursuit->assignment;
    int robots = team->settings.robots;
    memset(pursuit->is_reserved, 0, (size_t)settings_all_robots(&team->settings) * sizeof(bool));
    for (int robot = 0; robot < robots; robot++) {
        int index = team->seat * robots + robot;
        int target = pursuit->assignment.targets[index];
        if (pursuit->is_prowling[robot] && opponents_has_stopped(&pursuit->opponents, target) &&
            game->scores[target / robots] >= lowest_score) {
            pursuit->is_reserved[target] = true;
        } else if (pursuit->is_chasing[robot]) {
            pursuit->is_prowling[robot] = false;
            robot_set_add(&assignment->chasers, index);
        }
    }
}

static void list_candidates(Pursuit *pursuit, const Team *team, const Game *game,
                            int lowest_score) {
    TargetAssignment *assignment = &pursuit->assignment;
    int robots = team->settings.robots;
    for (int seat = 0; seat < team->settings.seats; seat++) {
        if (seat == team->seat || game->scores[seat] < lowest_score) {
            continue;
        }
        for (int index = seat * robots; index < (seat + 1) * robots; index++) {
            if (!pursuit->is_reserved[index]) {
                robot_set_add(&assignment->candidates, index);
            }
        }
    }
}

/* Moves are simultaneous, so aiming at the target's cell lands on it as the target leaves, and a
 * chaser that shares the cell waits to fall in behind. Two steps behind, the gap cannot close
 * while both keep moving; the chaser then keeps to the trail, since a cut corner would spoil the
 * outline that it means to take. */
char chase_step(const Opponents *opponents, Point from, int target) {
    Point aim = opponents->now[target];
    if (point_distance(from, aim) == 2 && opponents_has_moved(opponents, target) &&
        point_distance(from, opponents->before[target]) == 1) {
        aim = opponents->before[target];
    }
    return steer_towards(from, aim);
}

char prowl_step(Team *team, const Game *game, Point from) {
    int thresholds[4];
    int total = 0;
    for (int way = 0; way < 4; way++) {
        Cell cell = game_cell_at(game, point_step(from, MOVE_LETTERS[way]));
        if (cell != CELL_OUTSIDE) {
            bool is_fresh = !cell_is_filled(cell) && cell != cell_painted_by(team->seat);
            total += is_fresh ? FRESH_CELL_WEIGHT : 1;
        }
        thresholds[way] = total;
    }
    int draw = random_below(&team->random, total);
    int way = 0;
    while (way < 3 && draw >= thresholds[way]) {
        way++;
    }
    return MOVE_LETTERS[way];
}

static IntentKind choose_intent(const Pursuit *pursuit, int robot, Point at, int target,
                                AtStoppedTarget answer) {
    if (!opponents_has_stopped(&pursuit->opponents, target)) {
        return INTENT_CHASE;
    }
    int distance = point_distance(at, pursuit->opponents.now[target]);
    if (answer == AT_STOP_PROWL) {
        return distance <= 1 || pursuit->is_prowling[robot] ? INTENT_PROWL : INTENT_CHASE;
    }
    return distance <= (answer == AT_STOP_HOLD ? 1 : 0) ? INTENT_STANDOFF : INTENT_CHASE;
}

void pursuit_move(Pursuit *pursuit, Team *team, const Game *game, TargetPolicy policy,
                  AtStoppedTarget answer, char *moves) {
    int lowest_score = lowest_score_to_chase(team, game, policy);
    list_chasers(pursuit, team, game, lowest_score);
    if (pursuit->assignment.chasers.count > 0) {
        list_candidates(pursuit, team, game, lowest_score);
        target_assignment_assign(&pursuit->assignment, &pursuit->opponents);
    }
    for (int robot = 0; robot < team->settings.robots; robot++) {
        if (!pursuit->is_chasing[robot]) {
            continue;
        }
        int index = team->seat * team->settings.robots + robot;
        Point at = game->robots[index];
        int target = pursuit->assignment.targets[index];
        IntentKind kind = choose_intent(pursuit, robot, at, target, answer);
        team->intents[robot] = (Intent){kind, target};
        pursuit->is_prowling[robot] = kind == INTENT_PROWL;
        if (kind == INTENT_CHASE) {
            moves[robot] = chase_step(&pursuit->opponents, at, target);
        } else {
            moves[robot] = kind == INTENT_PROWL ? prowl_step(team, game, at) : MOVE_STAY;
        }
    }
}
