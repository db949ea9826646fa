/* Group 3's Localized Men on Mission.
 *
 * Our choices, where the report is silent: Pairs start on random cells. A side of 3 is always
 * allowed. Equal rectangles are preferred to the south-east, then clockwise, so a robot whose
 * lap was spoiled usually repeats it. Patrols run clockwise. `relocate` samples 8 spots, needs 3
 * x 3 unfilled cells at the spot, and patrols if none has them. Under the 2002 rules the second
 * of a pair starts a round late, since the two would otherwise blank the corners where they
 * meet. The report prints 2.5 for a cautious riskiness, which we read as 0.25. */
#include <math.h>

#include "record/players/parts/builders.h"
#include "record/players/parts/followers.h"
#include "record/players/parts/placement.h"

enum { OPTION_RISKINESS, OPTION_RELOCATE, OPTION_ANTI_CHASE };
enum { PATIENCE = 4, MILLION = 1000000 };

typedef struct {
    Builders builders;
    Opponents opponents;
    Followers followers;
} Localized;

static void init(Team *team) {
    Localized *self = team->state;
    /* In millionths, since 100 * 0.29 falls short of 29 in floating point. */
    int side =
        (int)(llround(team->options[OPTION_RISKINESS] * MILLION) * team->settings.size / MILLION);
    builders_init(&self->builders, team, side, team->options[OPTION_RELOCATE] != 0);
    if (team->options[OPTION_ANTI_CHASE] != 0) {
        opponents_init(&self->opponents, team);
        followers_init(&self->followers, team, PATIENCE);
    }
}

static void move(Team *team, const Game *game, char *moves) {
    Localized *self = team->state;
    bool is_wary = team->options[OPTION_ANTI_CHASE] != 0;
    if (is_wary) {
        opponents_update(&self->opponents, team, game);
        followers_update(&self->followers, &self->opponents, team);
    }
    for (int robot = 0; robot < team->settings.robots; robot++) {
        int follower = is_wary ? follower_of(&self->followers, robot) : NOBODY;
        if (follower == NOBODY) {
            moves[robot] = builders_step(&self->builders, team, game, robot);
        } else {
            team->intents[robot] = (Intent){INTENT_COUNTER_STOP, follower};
        }
    }
}

const Strategy localized_strategy = {
    .name = "localized",
    .summary = "Group 3: each robot traces the best rectangle from where it stands",
    .options =
        {
            [OPTION_RISKINESS] = {.name = "riskiness",
                                  .help = "The longest side, as a share of the board's",
                                  .high = 1,
                                  .fallback = 0.25},
            [OPTION_RELOCATE] = {.name = "relocate",
                                 .help = "1: a robot with nothing to build seeks open ground",
                                 .choices = "0|1"},
            [OPTION_ANTI_CHASE] = {.name = "anti-chase",
                                   .help = "1: a followed robot waits until its chaser leaves",
                                   .choices = "0|1"},
        },
    .state_size = sizeof(Localized),
    .init = init,
    .place = place_in_pairs,
    .move = move,
};
