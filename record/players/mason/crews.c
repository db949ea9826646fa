#include "record/players/mason/crews.h"

#include "record/players/mason/search.h"

/* These were tuned by play. */
enum {
    ROUNDS_BETWEEN_SEARCHES = 2,
    ROUNDS_IF_HAMPERED = 2,
    ROUNDS_OF_REST = 6,      /* after a search that finds nothing at all */
    PERCENT_TO_SWITCH = 110, /* of the present yield, which a new plan must pass */
    PERCENT_IF_DROPPED = 30  /* of a plan's yield, expected of a robot that it leaves out of work */
};

void crews_init(Crews *crews, Team *team, int effort) {
    int robots = team->settings.robots;
    crews->effort = effort;
    crews->workers = team_allocate(team, (size_t)robots, sizeof *crews->workers);
    for (int robot = 0; crews->workers && robot < robots; robot++) {
        crews->workers[robot].foreman = NOBODY;
    }
}

static void disband(Crews *crews, const Team *team, int foreman) {
    for (int robot = 0; foreman != NOBODY && robot < team->settings.robots; robot++) {
        Worker *worker = &crews->workers[robot];
        if (worker->foreman == foreman) {
            worker->foreman = NOBODY;
            worker->next_search = 0;
        }
    }
}

/* The changes are no more than an external bot can tell from two boards in a row. */
static bool was_cut(const Game *game, int seat, Box outline) {
    for (int i = 0; i < game->change_count; i++) {
        const CellChange *change = &game->changes[i];
        if (change->before == cell_painted_by(seat) && outline_distance(outline, change->at) == 0) {
            return true;
        }
    }
    return false;
}

/* Disbands the crews that need new routes or new work, and values the others' afresh. */
static void take_stock(Crews *crews, Planner *planner) {
    const Team *team = planner->team;
    for (int robot = 0; robot < team->settings.robots; robot++) {
        Worker *worker = &crews->workers[robot];
        if (worker->is_excused) {
            disband(crews, team, worker->foreman);
        }
        if (worker->foreman != robot) {
            continue;
        }
        int rounds = worker->due_round - planner->game->round;
        bool is_on_course = rounds > 0 &&
                            filled_counts_can_close(&planner->filled, worker->outline) &&
                            !was_cut(planner->game, team->seat, worker->outline);
        worker->yield =
            is_on_course ? planner_yield(planner, worker->outline, worker->crew_size, rounds) : 0;
        if (worker->yield == 0) {
            disband(crews, team, robot);
        }
    }
}

/* Keeps the hands in order of distance from the first, and drops the farthest when full. */
static void add_hand(Hands *hands, Hand hand) {
    Point centre = hands->items[0].at;
    int distance = point_distance(hand.at, centre);
    int slot = hands->count;
    for (; point_distance(hands->items[slot - 1].at, centre) > distance; slot--) {
        if (slot < MAX_HANDS) {
            hands->items[slot] = hands->items[slot - 1];
        }
    }
    if (slot < MAX_HANDS) {
        hands->items[slot] = hand;
    }
    hands->count = min_int(hands->count + 1, MAX_HANDS);
}

static Hand hand_of(const Crews *crews, const Planner *planner, int robot) {
    return (Hand){robot, game_team(planner->game, planner->team->seat)[robot],
                  crews->workers[robot].is_hampered ? ROUNDS_IF_HAMPERED : MAX_ROUNDS};
}

/* The robots that earn no more than `most_yield` are at hand, and the others' outlines taken. */
static void gather(Crews *crews, Planner *planner, int first, int most_yield) {
    planner->hands.items[0] = hand_of(crews, planner, first);
    planner->hands.count = 1;
    planner->taken_count = 0;
    for (int robot = 0; robot < planner->team->settings.robots; robot++) {
        const Worker *worker = &crews->workers[robot];
        if (robot == first || worker->is_excused) {
            continue;
        }
        if (crews_yield(crews, robot) <= most_yield) {
            add_hand(&planner->hands, hand_of(crews, planner, robot));
        } else if (worker->foreman == robot) {
            planner->taken[planner->taken_count++] = worker->outline;
        }
    }
}

/* True if the plan takes a robot or ground from this foreman's crew. */
static bool displaces(const Crews *crews, const Plan *plan, int foreman) {
    for (int i = 0; i < plan->routes.count; i++) {
        if (crews->workers[plan->routes.robots[i]].foreman == foreman) {
            return true;
        }
    }
    return outlines_overlap(plan->outline, crews->workers[foreman].outline);
}

static bool is_improvement(const Crews *crews, const Team *team, const Plan *plan) {
    int64_t before = 0;
    int displaced = 0;
    for (int robot = 0; robot < team->settings.robots; robot++) {
        const Worker *worker = &crews->workers[robot];
        if (worker->foreman == robot && displaces(crews, plan, robot)) {
            before += (int64_t)worker->yield * worker->crew_size;
            displaced += worker->crew_size;
        }
    }
    int dropped = max_int(displaced - plan->routes.count, 0);
    int64_t after =
        (int64_t)plan->yield * (100 * plan->routes.count + PERCENT_IF_DROPPED * dropped);
    return after > before * PERCENT_TO_SWITCH;
}

static void adopt(Crews *crews, const Team *team, const Game *game, const Plan *plan) {
    for (int robot = 0; robot < team->settings.robots; robot++) {
        if (crews->workers[robot].foreman == robot && displaces(crews, plan, robot)) {
            disband(crews, team, robot);
        }
    }
    const Routes *routes = &plan->routes;
    for (int i = 0; i < routes->count; i++) {
        crews->workers[routes->robots[i]] = (Worker){
            .is_hampered = crews->workers[routes->robots[i]].is_hampered,
            .foreman = routes->robots[0],
            .outline = plan->outline,
            .stretch = routes->stretches[i],
            .next_search = game->round + ROUNDS_BETWEEN_SEARCHES,
            .crew_size = routes->count,
            .due_round = game->round + routes->rounds,
            .yield = plan->yield,
        };
    }
}

static void seek_work(Crews *crews, Planner *planner, int robot) {
    Worker *worker = &crews->workers[robot];
    int round = planner->game->round;
    if (worker->is_excused || round < worker->next_search) {
        return;
    }
    gather(crews, planner, robot, (int64_t)crews_yield(crews, robot) * PERCENT_TO_SWITCH / 100);
    Plan plan = search_plan(planner, worker->outline, crews->effort);
    if (is_improvement(crews, planner->team, &plan)) {
        adopt(crews, planner->team, planner->game, &plan);
    } else {
        worker->next_search = round + (plan.yield > 0 ? ROUNDS_BETWEEN_SEARCHES : ROUNDS_OF_REST);
    }
}

static void employ_the_idle(Crews *crews, Planner *planner) {
    for (int robot = 0; robot < planner->team->settings.robots; robot++) {
        if (!crews_employ(crews, robot)) {
            seek_work(crews, planner, robot);
        }
    }
}

void crews_plan(Crews *crews, Planner *planner) {
    take_stock(crews, planner);
    employ_the_idle(crews, planner);
    for (int robot = 0; robot < planner->team->settings.robots; robot++) {
        const Worker *worker = &crews->workers[robot];
        bool is_nearly_done = worker->due_round - planner->game->round <= ROUNDS_BETWEEN_SEARCHES;
        if (worker->foreman == robot && !is_nearly_done) {
            seek_work(crews, planner, robot);
        }
    }
    employ_the_idle(crews, planner);
}

int64_t crews_stake(const Crews *crews, const Game *game, int robot) {
    const Worker *worker = &crews->workers[robot];
    int rounds = worker->due_round - game->round + ROUNDS_BETWEEN_PLANS;
    return (int64_t)crews_yield(crews, robot) * worker->crew_size * rounds;
}

char crews_step(Crews *crews, const Planner *planner, int robot) {
    const Game *game = planner->game;
    int seat = planner->team->seat;
    Worker *worker = &crews->workers[robot];
    Point at = game_team(game, seat)[robot];
    char move = stretch_step(&worker->stretch, game, seat, worker->outline, at);
    bool is_closing = worker->due_round == game->round + 1;
    return is_closing ? move : rivals_give_way(planner->rivals, at, move);
}
