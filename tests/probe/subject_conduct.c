/* How the test bot senses and answers a follower, chases, and idles for no reason. */
#include <string.h>

#include "tests/probe/subject.h"

enum { MEMORY = 16 };

typedef struct {
    Spot trail[MEMORY]; /* newest first */
    int trail_length, unbroken;
    int suspicion, suspect;
    bool is_alarmed;
    char heading;
    int alarmed_rounds;
    int idle_rounds;
    int target_still; /* rounds that it has spent at a stopped target */
} Mind;

static Mind minds[MAX_TEAM];

static bool remember(Mind *mind, Spot at) {
    if (mind->trail_length > 0 && apart(at, mind->trail[0]) == 0) {
        return false;
    }
    memmove(mind->trail + 1, mind->trail, (MEMORY - 1) * sizeof *mind->trail);
    mind->trail[0] = at;
    mind->trail_length += mind->trail_length < MEMORY;
    return true;
}

static bool is_trodden(const Mind *mind, int reach) {
    for (int back = 1; back <= reach && back < mind->trail_length; back++) {
        if (apart(mind->trail[back], world.theirs[nearest_to(mind->trail[back])]) == 0) {
            return true;
        }
    }
    return false;
}

static bool has_stopped_growing(Mind *mind) {
    int length = 1;
    while (length < mind->trail_length && !is_lost(mind->trail[length])) {
        length++;
    }
    bool has_stopped = length < mind->trail_length && length <= mind->unbroken;
    mind->unbroken = length;
    return has_stopped;
}

/* The same opponent has been within reach, and on the side that the robot is coming from. */
static bool is_tailed(Mind *mind, Spot at, int reach) {
    int other = nearest_to(at);
    Spot spot = world.theirs[other];
    mind->suspicion = other == mind->suspect ? mind->suspicion : 0;
    mind->suspect = other;
    return mind->trail_length > 1 && apart(at, spot) <= reach &&
           apart(mind->trail[1], spot) < apart(at, spot);
}

/* sense=near|square|behind|tread|growth|paint|closing; with fade=1 suspicion only wanes. */
static void sense(Mind *mind, Spot at, bool has_moved) {
    int reach = number("reach", 2);
    int other = nearest_to(at);
    bool is_near = apart(at, world.theirs[other]) <= reach;
    if (setting_is("sense", "paint")) {
        mind->suspicion = 0;
        for (int back = 1; back < reach + number("patience", 3) && back < mind->trail_length;
             back++) {
            mind->suspicion += is_lost(mind->trail[back]);
        }
        return;
    }
    bool is_suspect = is_near;
    if (setting_is("sense", "tread")) {
        is_suspect = is_trodden(mind, reach);
    } else if (setting_is("sense", "square")) {
        is_suspect = abs(at.x - world.theirs[other].x) <= reach &&
                     abs(at.y - world.theirs[other].y) <= reach;
    } else if (setting_is("sense", "behind")) {
        is_suspect = is_tailed(mind, at, reach);
    } else if (setting_is("sense", "growth")) {
        is_suspect = has_moved && has_stopped_growing(mind);
    } else if (setting_is("sense", "closing")) {
        Spot was = mind->trail[has_moved && mind->trail_length > 1];
        is_suspect = is_near && apart(was, world.theirs[other]) < apart(was, world.before[other]);
    }
    int faded = number("fade", 0) && mind->suspicion > 0 ? mind->suspicion - 1 : 0;
    mind->suspicion = is_suspect ? mind->suspicion + 1 : faded;
}

/* resume=clear|never|ROUNDS */
static void update_alarm(Mind *mind, Spot at) {
    bool has_moved = remember(mind, at);
    if (!mind->is_alarmed) {
        sense(mind, at, has_moved);
        mind->is_alarmed = *setting("answer") && mind->suspicion >= number("patience", 3) &&
                           (!number("ahead", 0) || world.lead > 0);
        mind->alarmed_rounds = 0;
        return;
    }
    int timer = number("resume", 0);
    bool is_clear = apart(at, world.theirs[nearest_to(at)]) > number("reach", 2) + 3;
    mind->alarmed_rounds++;
    if (timer > 0 ? mind->alarmed_rounds >= timer : is_clear && !setting_is("resume", "never")) {
        *mind = (Mind){0};
        remember(mind, at);
    }
}

static char wander(Spot at) {
    char move = "NESW"[draw(4)];
    return is_inside(after(at, move)) ? move : towards(after(at, move), at);
}

static char pace(Mind *mind, Spot at, int round) {
    if (!mind->heading) {
        mind->heading = at.x > world.size / 2 ? 'E' : 'W';
    }
    if (round % number("leg", 1) == 0) {
        mind->heading = mind->heading == 'E' ? 'W' : 'E';
    }
    return mind->heading;
}

static char run_off(Mind *mind, Spot at) {
    if (!mind->heading) {
        mind->heading = towards(world.theirs[nearest_to(at)], at);
        mind->heading = mind->heading == '.' ? 'N' : mind->heading;
    }
    if (!is_inside(after(at, mind->heading))) {
        mind->heading = towards(after(at, mind->heading), at);
    }
    return mind->heading;
}

static char flee(Spot at) {
    char best = '.';
    int room = -1;
    int first = draw(4);
    for (int way = 0; way < 4; way++) {
        char move = "NESW"[(way + first * number("whim", 0)) % 4];
        Spot to = after(at, move);
        if (is_inside(to) && apart(to, world.theirs[nearest_to(to)]) > room) {
            room = apart(to, world.theirs[nearest_to(to)]);
            best = move;
        }
    }
    return best;
}

/* Keeps to filled ground where there is any beside it, and else steps back. */
static char hide(const Mind *mind, Spot at) {
    int first = draw(4);
    for (int way = 0; way < 4; way++) {
        char move = "NESW"[(first + way) % 4];
        if (is_inside(after(at, move)) && is_filled(after(at, move))) {
            return move;
        }
    }
    return mind->trail_length > 1 ? towards(at, mind->trail[1]) : wander(at);
}

/* answer=stop|pace|wander|run|flee|ring|hide|turn */
static char answer(int robot, int rounds) {
    Spot at = world.own[robot];
    if (setting_is("answer", "stop")) {
        return '.';
    }
    drop_plan(robot);
    if (setting_is("answer", "pace")) {
        return pace(&minds[robot], at, rounds);
    }
    if (setting_is("answer", "ring")) {
        return "ESWN"[rounds % 4];
    }
    if (setting_is("answer", "hide")) {
        return hide(&minds[robot], at);
    }
    if (setting_is("answer", "flee")) {
        return flee(at);
    }
    if (setting_is("answer", "run")) {
        return run_off(&minds[robot], at);
    }
    return setting_is("answer", "turn") ? towards(at, world.theirs[nearest_to(at)]) : wander(at);
}

/* stopped=wait|prowl|orbit|leave|score. Returns 0 to go and build. */
static char chase(Mind *mind, Spot at) {
    int other = nearest_to(at);
    Spot target = world.theirs[other];
    int gap = number("gap", 1);
    bool is_still = apart(target, world.before[other]) == 0;
    mind->target_still = is_still && (mind->target_still > 0 || apart(at, target) <= gap)
                             ? mind->target_still + 1
                             : 0;
    if (mind->target_still > number("linger", 2)) {
        if (setting_is("stopped", "leave")) {
            return 0;
        }
        if (setting_is("stopped", "orbit")) {
            return apart(at, target) > 3 ? towards(at, target) : wander(at);
        }
        if (setting_is("stopped", "prowl") || (setting_is("stopped", "score") && world.lead <= 0)) {
            return wander(at);
        }
    }
    if (number("slip", 0) > draw(100)) {
        return wander(at);
    }
    if (setting_is("aim", "ahead") && !is_still) {
        return towards(at, after(target, towards(world.before[other], target)));
    }
    if (setting_is("aim", "stale") && !is_still) {
        return towards(at, world.before[other]);
    }
    return apart(at, target) < gap + is_still ? '.' : towards(at, target);
}

/* idle=nap|pace, at random for each robot, at random for the team, by the clock, or by turns once
 * well ahead. */
static bool is_idle(int robot) {
    int length = number("for", 10);
    int every = number("every", 40);
    if (setting_is("when", "leading")) {
        return world.lead > every && world.round % (2 * length) < length;
    }
    if (setting_is("when", "clock")) {
        return (world.round + robot * number("stagger", 0)) % (every + length) >= every;
    }
    Mind *mind = &minds[setting_is("when", "team") ? 0 : robot];
    if (mind == &minds[robot] && --mind->idle_rounds <= 0 && draw(every) == 0) {
        mind->idle_rounds = length;
    }
    return mind->idle_rounds > 0;
}

static char play(int robot) {
    Spot at = world.own[robot];
    if (world.round >= number("from", 1 << 30) && world.round < number("until", 1 << 30) &&
        robot % number("share", 1) == 0) {
        char move = chase(&minds[robot], at);
        if (move) {
            drop_plan(robot);
            return move;
        }
    }
    if (*setting("idle") && is_idle(robot)) {
        return setting_is("idle", "nap") ? '.' : pace(&minds[robot], at, world.round);
    }
    return build(robot);
}

void choose_moves(char *moves) {
    int team_rounds = -1;
    for (int robot = 0; robot < world.robots; robot++) {
        update_alarm(&minds[robot], world.own[robot]);
        if (minds[robot].is_alarmed && number("team", 0)) {
            team_rounds = minds[robot].alarmed_rounds;
        }
    }
    for (int robot = 0; robot < world.robots; robot++) {
        int rounds = minds[robot].is_alarmed ? minds[robot].alarmed_rounds : team_rounds;
        moves[robot] = rounds >= 0 ? answer(robot, rounds) : play(robot);
    }
}
