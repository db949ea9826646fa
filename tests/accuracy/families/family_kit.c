#include "tests/accuracy/families/family_kit.h"

#include <limits.h>
#include <string.h>

enum { MIN_EPISODE_ROUNDS = 3, BOXES_TRIED = 6 };

void family_init(Team *team) {
    FamilyTeam *shared = team->state;
    size_t all = (size_t)settings_all_robots(&team->settings);
    shared->robots = team_allocate(team, (size_t)team->settings.robots, sizeof *shared->robots);
    shared->history = team_allocate(team, all * REMEMBERED_ROUNDS, sizeof *shared->history);
    shared->still = team_allocate(team, all, sizeof *shared->still);
    for (int number = 0; shared->robots && number < team->settings.robots; number++) {
        shared->robots[number] = (FamilyRobot){.team = team,
                                               .shared = shared,
                                               .number = number,
                                               .index = team->seat * team->settings.robots + number,
                                               .other = NOBODY,
                                               .heading = MOVE_LETTERS[number % 4],
                                               .reached = NOBODY};
    }
}

static void remember(FamilyTeam *shared, const Game *game) {
    int all = settings_all_robots(&game->settings);
    if (shared->sightings > 0) {
        const Point *before = shared->history + (shared->sightings - 1) % REMEMBERED_ROUNDS * all;
        for (int i = 0; i < all; i++) {
            shared->still[i] = point_equal(before[i], game->robots[i]) ? shared->still[i] + 1 : 0;
        }
    }
    memcpy(shared->history + shared->sightings++ % REMEMBERED_ROUNDS * all, game->robots,
           (size_t)all * sizeof(Point));
}

/* Only a short pause belongs to a chase. A chaser that roams from its stopped target prowls,
 * whatever it roams for, unless it has given that target up. */
static void apply_definitions(FamilyRobot *robot, char move) {
    Intent *intent = &robot->team->intents[robot->number];
    bool stays = !can_step(robot, move) || move == MOVE_STAY;
    if (robot->reached != NOBODY && still_rounds(robot, robot->reached) == 0) {
        robot->reached = NOBODY;
    }
    if (intent->kind == INTENT_CHASE || intent->kind == INTENT_STANDOFF) {
        bool is_there = gap_to(robot, intent->target) <= 1 && still_rounds(robot, intent->target);
        bool is_chaser = ++robot->chase_rounds >= MIN_EPISODE_ROUNDS;
        robot->reached = is_there && is_chaser ? intent->target : NOBODY;
        if (stays && is_there) {
            intent->kind = INTENT_STANDOFF;
        } else if (stays && still_rounds(robot, robot->index) + 1 >= MIN_EPISODE_ROUNDS) {
            intent->kind = INTENT_PLAY;
        }
        return;
    }
    robot->chase_rounds = 0;
    if (intent->kind == INTENT_PLAY && robot->reached != NOBODY && !stays &&
        robot->other == robot->reached) {
        *intent = (Intent){INTENT_PROWL, robot->reached};
    }
}

void family_move(Team *team, const Game *game, char *moves, char (*step)(FamilyRobot *robot)) {
    FamilyTeam *shared = team->state;
    remember(shared, game);
    for (int number = 0; number < team->settings.robots; number++) {
        FamilyRobot *robot = &shared->robots[number];
        robot->team = team;
        robot->game = game;
        robot->at = game->robots[robot->index];
        moves[number] = step(robot);
        apply_definitions(robot, moves[number]);
    }
}

char declare(FamilyRobot *robot, IntentKind kind, char move) {
    robot->team->intents[robot->number] = (Intent){kind, robot->other};
    return move;
}

int habit(const FamilyRobot *robot, int label, int low, int high) {
    Random random = {random_derive((uint64_t)robot->team->settings.seed, (uint64_t)label)};
    return low + random_below(&random, high - low + 1);
}

int roll(FamilyRobot *robot, int low, int high) {
    return low + random_below(&robot->team->random, high - low + 1);
}

Point seen_at(const FamilyRobot *robot, int index, int ago) {
    int newest = robot->shared->sightings - 1;
    int row = (newest - min_int(ago, min_int(newest, REMEMBERED_ROUNDS - 1))) % REMEMBERED_ROUNDS;
    return robot->shared->history[row * settings_all_robots(&robot->team->settings) + index];
}

char seen_step(const FamilyRobot *robot, int index, int ago) {
    return steer_towards(seen_at(robot, index, ago + 1), seen_at(robot, index, ago));
}

int still_rounds(const FamilyRobot *robot, int index) {
    return robot->shared->still[index];
}

int gap_to(const FamilyRobot *robot, int index) {
    return point_distance(robot->at, robot->game->robots[index]);
}

bool is_opponent(const FamilyRobot *robot, int index) {
    int first = robot->index - robot->number;
    return index < first || index >= first + robot->team->settings.robots;
}

bool is_leading(const FamilyRobot *robot) {
    const int *scores = robot->game->scores;
    for (int seat = 0; seat < robot->team->settings.seats; seat++) {
        if (seat != robot->team->seat && scores[seat] >= scores[robot->team->seat]) {
            return false;
        }
    }
    return true;
}

static bool is_taken(const FamilyRobot *robot, int index) {
    for (int number = 0; number < robot->team->settings.robots; number++) {
        if (number != robot->number && robot->shared->robots[number].other == index) {
            return true;
        }
    }
    return false;
}

static int find_nearest(const FamilyRobot *robot, bool must_be_free) {
    int nearest = NOBODY;
    int best = INT_MAX;
    for (int i = 0; i < settings_all_robots(&robot->team->settings); i++) {
        if (is_opponent(robot, i) && gap_to(robot, i) < best &&
            !(must_be_free && is_taken(robot, i))) {
            nearest = i;
            best = gap_to(robot, i);
        }
    }
    return nearest;
}

int nearest_opponent(const FamilyRobot *robot) {
    return find_nearest(robot, false);
}

int nearest_free_opponent(const FamilyRobot *robot) {
    int nearest = find_nearest(robot, true);
    return nearest != NOBODY ? nearest : nearest_opponent(robot);
}

char turn_right(char heading) {
    return MOVE_LETTERS[(strchr(MOVE_LETTERS, heading) - MOVE_LETTERS + 1) % 4];
}

bool can_step(const FamilyRobot *robot, char heading) {
    return point_on_board(point_step(robot->at, heading), robot->team->settings.size);
}

char random_step(FamilyRobot *robot) {
    char move = MOVE_LETTERS[roll(robot, 0, 3)];
    return can_step(robot, move) ? move : move_opposite(move);
}

Point clamp_to_board(const FamilyRobot *robot, int x, int y) {
    int last = robot->team->settings.size - 1;
    return point_at(clamp_int(x, 0, last), clamp_int(y, 0, last));
}

static void random_span(FamilyRobot *robot, int at, int reach, int max_side, int16_t *low,
                        int16_t *high) {
    int size = robot->team->settings.size;
    int length = roll(robot, 2, clamp_int(max_side, 3, size) - 1);
    int corner = at + roll(robot, -reach, reach);
    *low = clamp_int(corner - length * roll(robot, 0, 1), 0, size - 1 - length);
    *high = *low + length;
}

Box random_box(FamilyRobot *robot, int reach, int max_side) {
    Box box;
    random_span(robot, robot->at.x, reach, max_side, &box.left, &box.right);
    random_span(robot, robot->at.y, reach, max_side, &box.top, &box.bottom);
    return box;
}

int unfilled_inside(const Game *game, Box box) {
    int count = 0;
    for (int y = box.top + 1; y < box.bottom; y++) {
        for (int x = box.left + 1; x < box.right; x++) {
            count += !cell_is_filled(game_cell(game, x, y));
        }
    }
    return count;
}

int unpainted_outline(const FamilyRobot *robot, Box box) {
    int count = 0;
    for (int place = 0; place < box_perimeter(box); place++) {
        Cell cell = game_cell_at(robot->game, box_outline_cell(box, place));
        if (cell_is_filled(cell)) {
            return -1;
        }
        count += cell != cell_painted_by(robot->team->seat);
    }
    return count;
}

void lap_start(FamilyRobot *robot, Box box) {
    int nearest = 0;
    for (int place = 1; place < box_perimeter(box); place++) {
        if (point_distance(robot->at, box_outline_cell(box, place)) <
            point_distance(robot->at, box_outline_cell(box, nearest))) {
            nearest = place;
        }
    }
    robot->lap = (FamilyLap){box, nearest, roll(robot, 0, 1) ? 1 : -1, box_perimeter(box)};
}

char lap_step(FamilyRobot *robot) {
    FamilyLap *lap = &robot->lap;
    if (point_equal(robot->at, box_outline_cell(lap->box, lap->place))) {
        int perimeter = box_perimeter(lap->box);
        lap->place = (lap->place + lap->direction + perimeter) % perimeter;
        lap->steps_left--;
    }
    return steer_towards(robot->at, box_outline_cell(lap->box, lap->place));
}

char build_nearby(FamilyRobot *robot, int max_side) {
    if (robot->lap.steps_left <= 0) {
        Box best = random_box(robot, max_side, max_side);
        int best_gain = 0;
        for (int i = 0; i < 3 * BOXES_TRIED && (i < BOXES_TRIED || best_gain == 0); i++) {
            Box box = random_box(robot, i < BOXES_TRIED ? 0 : i, max_side);
            int gain = unpainted_outline(robot, box) < 0 ? 0 : unfilled_inside(robot->game, box);
            if (gain > best_gain) {
                best = box;
                best_gain = gain;
            }
        }
        lap_start(robot, best);
    }
    return lap_step(robot);
}
