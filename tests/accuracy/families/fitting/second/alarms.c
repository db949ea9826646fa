#include "tests/accuracy/families/fitting/second/alarms.h"

enum { RADIUS = ALARM_HABITS, WINDOW, SLACK, LENGTH, TIME, CLEAR_GAP, CLEAR_TIME, DEAF, RESUMES };
enum { MAX_ALARM_GAP = 6, LONG_WINDOW = REMEMBERED_ROUNDS - 2 };

static int gap_ago(const FamilyRobot *robot, int index, int ago) {
    return point_distance(seen_at(robot, index, ago), seen_at(robot, robot->index, ago));
}

/* Whether its step took it nearer to where the robot stood. */
static bool came_nearer(const FamilyRobot *robot, int index, int ago) {
    Point own = seen_at(robot, robot->index, ago + 1);
    return point_distance(seen_at(robot, index, ago), own) <
           point_distance(seen_at(robot, index, ago + 1), own);
}

/* Whether it came nearer in all of the last rounds, but for at most `slack`. */
static bool kept_coming(const FamilyRobot *robot, int index, int rounds, int slack) {
    for (int ago = 0; ago < rounds && slack >= 0; ago++) {
        slack -= !came_nearer(robot, index, ago);
    }
    return slack >= 0;
}

bool alarm_close(FamilyRobot *robot, int index) {
    int radius = habit(robot, RADIUS, 2, 5);
    int window = radius + habit(robot, WINDOW, 2, 9);
    for (int ago = 0; ago < window; ago++) {
        if (gap_ago(robot, index, ago) > radius) {
            return false;
        }
    }
    return kept_coming(robot, index, window, window / 4);
}

bool alarm_footsteps(FamilyRobot *robot, int index) {
    int window = habit(robot, WINDOW, 4, 10);
    for (int lag = 1; lag <= 5; lag++) {
        int ago = 0;
        while (ago < window &&
               point_equal(seen_at(robot, index, ago), seen_at(robot, robot->index, ago + lag))) {
            ago++;
        }
        if (ago == window) {
            return true;
        }
    }
    return false;
}

bool alarm_overwritten(FamilyRobot *robot, int index) {
    if (gap_to(robot, index) > 4 || !kept_coming(robot, index, 4, 1)) {
        return false;
    }
    int lost = 0;
    for (int ago = 1; ago <= LONG_WINDOW; ago++) {
        Point cell = seen_at(robot, robot->index, ago);
        lost += game_cell_at(robot->game, cell) == cell_painted_by(seat_of_robot(robot, index)) &&
                !point_equal(cell, seen_at(robot, robot->index, ago + 1));
    }
    return lost >= habit(robot, WINDOW, 4, 10);
}

bool alarm_approach(FamilyRobot *robot, int index) {
    return gap_to(robot, index) <= habit(robot, RADIUS, 2, MAX_ALARM_GAP) &&
           kept_coming(robot, index, habit(robot, WINDOW, 10, LONG_WINDOW),
                       habit(robot, SLACK, 0, 1)) &&
           gap_ago(robot, index, 4) <= gap_to(robot, index) + 4;
}

bool alarm_same_turns(FamilyRobot *robot, int index) {
    if (!kept_coming(robot, index, 4, 0)) {
        return false;
    }
    int turns = 0;
    for (int ago = 1; ago < LONG_WINDOW; ago++) {
        if (gap_ago(robot, index, ago) > MAX_ALARM_GAP - 1) {
            break;
        }
        turns += seen_step(robot, robot->index, ago) != seen_step(robot, robot->index, ago + 1);
        if (ago >= 5 && turns >= habit(robot, WINDOW, 1, 2)) {
            return kept_coming(robot, index, ago + 1, 1);
        }
    }
    return false;
}

bool alarm_mean_gap(FamilyRobot *robot, int index) {
    int window = habit(robot, WINDOW, 8, LONG_WINDOW);
    int allowance = window * habit(robot, RADIUS, 20, 45) / 10;
    for (int ago = 0; ago < window && allowance >= 0; ago++) {
        allowance -= gap_ago(robot, index, ago);
    }
    return allowance >= 0 && kept_coming(robot, index, window, window / 3);
}

/* Counts the rounds for which one opponent has followed, and forgives it a few lapses. */
static int rounds_followed(FamilyRobot *robot, int index) {
    Notes *notes = notes_of(robot);
    bool follows = kept_coming(robot, index, 3, 1);
    if (notes->suspect != index && follows && notes->suspicion <= 0) {
        notes->suspect = index;
    }
    if (notes->suspect != index) {
        return 0;
    }
    notes->suspicion = clamp_int(notes->suspicion + (follows ? 1 : -2), 0, 60);
    return notes->suspicion;
}

/* A thief that never scores is noticed in the end too. */
bool alarm_robbed(FamilyRobot *robot, int index) {
    int rounds = rounds_followed(robot, index);
    for (int i = 0; rounds >= 4 && i < robot->game->closing_count; i++) {
        const Closing *closing = &robot->game->closings[i];
        if (closing->seat == seat_of_robot(robot, index) &&
            box_contains(closing->outline, seen_at(robot, robot->index, 3))) {
            return true;
        }
    }
    return rounds >= habit(robot, WINDOW, 35, 60);
}

bool alarm_long_tail(FamilyRobot *robot, int index) {
    return rounds_followed(robot, index) >= habit(robot, WINDOW, 10, 40);
}

AlarmLength usual_alarm_length(const FamilyRobot *robot) {
    int tenths = habit(robot, LENGTH, 0, 9);
    return tenths < 6 ? UNTIL_CLEAR : tenths < 9 ? FOR_A_TIME : FOR_GOOD;
}

static int find_follower(FamilyRobot *robot, Alarm alarm) {
    Notes *notes = notes_of(robot);
    if (notes->suspect != NOBODY && gap_to(robot, notes->suspect) > MAX_ALARM_GAP) {
        notes->suspect = NOBODY;
        notes->suspicion = 0;
    }
    for (int i = 0, count = robot_count(robot); i < count; i++) {
        if (point_distance(robot->at, robot->game->robots[i]) <= MAX_ALARM_GAP &&
            i != robot->other && is_opponent(robot, i) && still_rounds(robot, i) == 0 &&
            alarm(robot, i)) {
            return i;
        }
    }
    return NOBODY;
}

void calm_down(FamilyRobot *robot, int deaf_rounds) {
    Notes *notes = notes_of(robot);
    notes->follower = NOBODY;
    notes->deaf_rounds = deaf_rounds;
    notes->suspicion /= 2;
    if (habit(robot, RESUMES, 0, 1) == 0) {
        notes->plan_rounds = 0;
    }
}

static bool is_over(FamilyRobot *robot, AlarmLength length) {
    Notes *notes = notes_of(robot);
    bool is_clear = gap_to(robot, notes->follower) > habit(robot, CLEAR_GAP, 4, 9);
    notes->clear_rounds = is_clear ? notes->clear_rounds + 1 : 0;
    /* One that walks on at once was passing by, and is not worth the rest of the match. */
    if (length == FOR_GOOD) {
        return is_clear && notes->age <= LONG_WINDOW;
    }
    return length == UNTIL_CLEAR ? notes->clear_rounds >= habit(robot, CLEAR_TIME, 1, 6)
                                 : notes->age >= habit(robot, TIME, 8, 60);
}

bool is_alarmed(FamilyRobot *robot, Alarm alarm, AlarmLength length) {
    Notes *notes = notes_of(robot);
    if (notes->follower != NOBODY) {
        notes->age++;
        if (is_over(robot, length)) {
            calm_down(robot, habit(robot, DEAF, 4, 20));
        } else if (notes->clear_rounds > 0) {
            int successor = find_follower(robot, alarm);
            notes->follower = successor != NOBODY ? successor : notes->follower;
        }
    } else if (notes->deaf_rounds > 0) {
        notes->deaf_rounds--;
    } else if (robot->shared->sightings > 6) {
        notes->follower = find_follower(robot, alarm);
        if (notes->follower != NOBODY) {
            notes->age = notes->clear_rounds = 0;
            robot->mark = robot->at;
        }
    }
    return notes->follower != NOBODY;
}

char counter_stop(FamilyRobot *robot) {
    robot->team->intents[robot->number] = (Intent){INTENT_COUNTER_STOP, notes_of(robot)->follower};
    return MOVE_STAY;
}

char evade_by(FamilyRobot *robot, char move) {
    robot->team->intents[robot->number] = (Intent){INTENT_EVADE, notes_of(robot)->follower};
    return keep_moving(robot, move);
}
