#include "analyze/review/prowls.h"

#include "analyze/review/outlines.h"
#include "replay/engine/game.h"

typedef struct {
    Game game;
    int seat;
    const Episodes *episodes;
    size_t next;                  /* the first episode that has not begun */
    int prowls_until[MAX_ROBOTS]; /* by robot: the last round of its latest prowl */
    int *painted_in;              /* by cell: the round in which it last took a new colour */
    int *prowled_in;              /* by cell: the last round in which a prowler gave it one */
} Tracker;

static int cell_index(const Tracker *tracker, Point at) {
    return at.y * tracker->game.settings.size + at.x;
}

static void note_prowls(Tracker *tracker) {
    for (; tracker->next < tracker->episodes->count; tracker->next++) {
        const Episode *episode = &tracker->episodes->items[tracker->next];
        if (episode->first_round > tracker->game.round) {
            break;
        }
        if (episode->seat == tracker->seat && episode->kind == EPISODE_PROWL) {
            tracker->prowls_until[episode->robot] = episode->last_round;
        }
    }
}

/* Fills are left out, as one may cover an outline in the very round that closes it. */
static void note_paint(Tracker *tracker) {
    const Game *game = &tracker->game;
    for (int i = 0; i < game->change_count; i++) {
        if (cell_is_painted(game->changes[i].after)) {
            tracker->painted_in[cell_index(tracker, game->changes[i].at)] = game->round;
        }
    }
    const Point *team = game_team(game, tracker->seat);
    for (int robot = 0; robot < game->settings.robots; robot++) {
        int cell = cell_index(tracker, team[robot]);
        if (tracker->prowls_until[robot] >= game->round &&
            tracker->painted_in[cell] == game->round) {
            tracker->prowled_in[cell] = game->round;
        }
    }
}

static bool has_prowlers_paint(const Tracker *tracker, Box outline) {
    for (int i = 0; i < box_perimeter(outline); i++) {
        int cell = cell_index(tracker, box_outline_cell(outline, i));
        if (tracker->prowled_in[cell] > 0 &&
            tracker->prowled_in[cell] == tracker->painted_in[cell]) {
            return true;
        }
    }
    return false;
}

static int count_round(const Tracker *tracker) {
    int points = 0;
    for (int i = 0; i < tracker->game.closing_count; i++) {
        const Closing *closing = &tracker->game.closings[i];
        if (closing->seat == tracker->seat && has_prowlers_paint(tracker, closing->outline)) {
            points += closing->points;
        }
    }
    return points;
}

bool prowls_count_points(const Match *match, const Episodes *episodes, int seat,
                         RoundStretch within, int *points, Error *err) {
    *points = 0;
    size_t cells = (size_t)match->settings.size * (size_t)match->settings.size;
    Tracker tracker = {.seat = seat,
                       .episodes = episodes,
                       .painted_in = calloc(cells, sizeof(int)),
                       .prowled_in = calloc(cells, sizeof(int))};
    bool ok = ((tracker.painted_in && tracker.prowled_in) || FAIL_MEMORY(err)) &&
              game_start(&tracker.game, match, err);
    while (ok && tracker.game.round < within.last && game_advance(&tracker.game, match)) {
        note_prowls(&tracker);
        note_paint(&tracker);
        if (tracker.game.round >= within.first) {
            *points += count_round(&tracker);
        }
    }
    game_destroy(&tracker.game);
    free(tracker.painted_in);
    free(tracker.prowled_in);
    return ok;
}
