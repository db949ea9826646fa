/* The counter-chaser: it opens with rectangles small enough to close before a chaser arrives,
 * and stops when followed.
 *
 * Our choices, where the report is silent: It builds as `localized` does, with sides of 4 until
 * it has scored and of a sixth of the board afterwards. A follower is an opponent that steps
 * three times running onto one of the robot's last four cells, other than head-on, or that walks
 * up to a resting robot and touches it for three rounds. It has gone when it is over 5 steps
 * away. */
#include "common/number.h"
#include "record/players/parts/builders.h"
#include "record/players/parts/followers.h"
#include "record/players/parts/placement.h"

enum { OPTION_RESUME, OPTION_SCOPE };
enum { RESUME_CLEAR, RESUME_NEVER };
enum { SCOPE_ROBOT, SCOPE_TEAM };
enum { PATIENCE = 3, OPENING_SIDE = 4, SIDES_ACROSS_BOARD = 6 };

typedef struct {
    Builders builders;
    Opponents opponents;
    Followers followers;
    Intent *stops; /* by own robot: a counter-stop from being followed until it moves again */
} Stopper;

static void init(Team *team) {
    Stopper *self = team->state;
    builders_init(&self->builders, team, OPENING_SIDE, false);
    opponents_init(&self->opponents, team);
    followers_init(&self->followers, team, PATIENCE);
    self->stops = team_allocate(team, (size_t)team->settings.robots, sizeof *self->stops);
}

static bool must_stay(const Stopper *self, const Team *team, int robot) {
    return team->options[OPTION_RESUME] == RESUME_NEVER
               ? self->stops[robot].kind == INTENT_COUNTER_STOP
               : follower_of(&self->followers, robot) != NOBODY;
}

/* Stops the robots that are followed. True if any robot has reason to stay. */
static bool stop_the_followed(Stopper *self, const Team *team) {
    bool has_reason = false;
    for (int robot = 0; robot < team->settings.robots; robot++) {
        int follower = follower_of(&self->followers, robot);
        if (follower != NOBODY) {
            self->stops[robot] = (Intent){INTENT_COUNTER_STOP, follower};
        }
        has_reason |= must_stay(self, team, robot);
    }
    return has_reason;
}

static void move(Team *team, const Game *game, char *moves) {
    Stopper *self = team->state;
    if (game->scores[team->seat] > 0) {
        self->builders.longest_side =
            max_int(OPENING_SIDE, team->settings.size / SIDES_ACROSS_BOARD);
    }
    opponents_update(&self->opponents, team, game);
    followers_update(&self->followers, &self->opponents, team);
    bool is_team_stopped =
        stop_the_followed(self, team) && team->options[OPTION_SCOPE] == SCOPE_TEAM;
    for (int robot = 0; robot < team->settings.robots; robot++) {
        if (is_team_stopped || must_stay(self, team, robot)) {
            team->intents[robot] = self->stops[robot];
        } else {
            self->stops[robot].kind = INTENT_PLAY;
            moves[robot] = builders_step(&self->builders, team, game, robot);
        }
    }
}

const Strategy stopper_strategy = {
    .name = "stopper",
    .summary = "The counter-chaser: scores early, and stops a robot that is followed",
    .options =
        {
            [OPTION_RESUME] = {.name = "resume",
                               .help = "Move on once the follower has gone, or never",
                               .choices = "clear|never"},
            [OPTION_SCOPE] = {.name = "scope",
                              .help = "Stop the followed robot, or the whole team",
                              .choices = "robot|team"},
        },
    .state_size = sizeof(Stopper),
    .init = init,
    .place = place_in_pairs,
    .move = move,
};
