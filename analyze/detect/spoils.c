#include "analyze/detect/spoils.h"

#include "replay/engine/game.h"

/* Numbers are one up, so that zero is nobody. A clash blanks a cell but leaves its mark. */
typedef struct {
    int painter; /* the robot that last painted it */
    int taker;   /* the episode that took it for the painter's seat */
} Mark;

typedef struct {
    Game game;
    Episodes *pursuits;
    Mark *marks;  /* by y, then x */
    int *current; /* by robot: the first of its episodes that is not over */
    int *votes;   /* by episode, one up; zero between outlines */
} Spoils;

/* The robot's episode in the round just played, or NULL. */
static Episode *episode_now(Spoils *spoils, int robot) {
    for (int *i = &spoils->current[robot]; *i < (int)spoils->pursuits->count; ++*i) {
        Episode *episode = &spoils->pursuits->items[*i];
        if (episode_robot(episode, &spoils->game.settings) != robot ||
            episode->first_round > spoils->game.round) {
            break;
        }
        if (episode->last_round >= spoils->game.round) {
            return episode;
        }
    }
    return NULL;
}

static void mark_paint(Spoils *spoils) {
    const Settings *settings = &spoils->game.settings;
    for (int seat = 0; seat < settings->seats; seat++) {
        int first = seat * settings->robots;
        int end = first + settings->robots;
        for (int robot = first; robot < end; robot++) {
            Point at = spoils->game.robots[robot];
            if (game_cell_at(&spoils->game, at) != cell_painted_by(seat)) {
                continue;
            }
            Mark *mark = &spoils->marks[at.y * settings->size + at.x];
            int painter = mark->painter - 1;
            if (painter < first || painter >= end) {
                Episode *episode = episode_now(spoils, robot);
                mark->taker = 0;
                if (episode && episode_target(episode, settings) == painter) {
                    episode->painted_over++;
                    mark->taker = (int)(episode - spoils->pursuits->items) + 1;
                }
            }
            mark->painter = robot + 1;
        }
    }
}

static void credit_closing(Spoils *spoils, const Closing *closing) {
    Box box = closing->outline;
    int size = spoils->game.settings.size;
    int length = box_perimeter(box);
    int taken = 0;
    int best = 0;
    for (int i = 0; i < length; i++) {
        Point at = box_outline_cell(box, i);
        int taker = spoils->marks[at.y * size + at.x].taker;
        if (taker > 0 && spoils->pursuits->items[taker - 1].seat == closing->seat) {
            taken++;
            best = ++spoils->votes[taker] > spoils->votes[best] ? taker : best;
        }
    }
    for (int i = 0; taken > 0 && i < length; i++) {
        Point at = box_outline_cell(box, i);
        spoils->votes[spoils->marks[at.y * size + at.x].taker] = 0;
    }
    if (2 * taken >= length) {
        spoils->pursuits->items[best - 1].points_taken += closing->points;
    }
}

bool spoils_count(const Match *match, Episodes *pursuits, Error *err) {
    if (pursuits->count == 0) {
        return true;
    }
    const Settings *settings = &match->settings;
    Spoils spoils = {
        .pursuits = pursuits,
        .marks = calloc((size_t)settings->size * (size_t)settings->size, sizeof(Mark)),
        .current = calloc((size_t)settings_all_robots(settings), sizeof(int)),
        .votes = calloc(pursuits->count + 1, sizeof(int)),
    };
    bool ok = ((spoils.marks && spoils.current && spoils.votes) || FAIL_MEMORY(err)) &&
              game_start(&spoils.game, match, err);
    for (int i = (int)pursuits->count - 1; ok && i >= 0; i--) {
        spoils.current[episode_robot(&pursuits->items[i], settings)] = i;
    }
    for (bool has_round = ok; has_round; has_round = game_advance(&spoils.game, match)) {
        mark_paint(&spoils);
        for (int i = 0; i < spoils.game.closing_count; i++) {
            credit_closing(&spoils, &spoils.game.closings[i]);
        }
    }
    game_destroy(&spoils.game);
    free(spoils.marks);
    free(spoils.current);
    free(spoils.votes);
    return ok;
}
