#include "analyze/detect/episodes.h"

#include <math.h>

#include "analyze/detect/tuning.h"

static double to_hundredths(double value) {
    return round(100 * value) / 100;
}

Episode episode_make(const Trails *trails, EpisodeKind kind, int robot, int target, int first,
                     int last, double confidence) {
    int robots = trails->settings.robots;
    Episode episode = {.kind = kind,
                       .seat = robot / robots,
                       .robot = robot % robots,
                       .first_round = first,
                       .last_round = last,
                       .target_seat = NO_TARGET,
                       .target_robot = NO_TARGET,
                       .confidence = to_hundredths(confidence),
                       .distance = NAN};
    if (target != NO_TARGET) {
        int64_t total = 0;
        for (int round = first; round <= last; round++) {
            total += trails_distance(trails, robot, target, round);
        }
        episode.target_seat = target / robots;
        episode.target_robot = target % robots;
        episode.distance = to_hundredths((double)total / episode_rounds(&episode));
    }
    return episode;
}

bool episodes_add_stops(const Trails *trails, Episodes *episodes, Error *err) {
    for (int robot = 0; robot < settings_all_robots(&trails->settings); robot++) {
        const Step *trail = trail_of(trails, robot);
        for (int first = 1, last = 0; first <= trails->rounds; first = last + 1) {
            last = trail_end_of_run(trail, first, trails->rounds);
            if (trail[first].is_halted &&
                !ARRAY_PUSH(episodes,
                            episode_make(trails, EPISODE_STOP, robot, NO_TARGET, first, last, 1))) {
                return FAIL_MEMORY(err);
            }
        }
    }
    return true;
}

/* Part of a stretch, all of one kind. It may be too short for an episode. */
typedef struct {
    EpisodeKind kind;
    int robot, target;
    int first, last;
    double odds;
} Piece;

typedef ARRAY(Piece) Pieces;

static int piece_rounds(const Piece *piece) {
    return piece->last - piece->first + 1;
}

/* What holding still amounts to. EPISODE_STOP stands for nothing more. */
static EpisodeKind kind_of_halt(const Trails *trails, const Stretch *stretch, int first, int last) {
    const Step *target = trail_of(trails, stretch->target);
    int middle = (first + last) / 2;
    bool is_target_halted = stretch->mode == MODE_ATTEND || target[middle].is_halted;
    /* A random walk stands still now and then, and most often against a wall. */
    bool is_amid_prowl = stretch->mode == MODE_ATTEND && first - stretch->first >= MIN_EPISODE &&
                         stretch->last - last >= MIN_EPISODE && last - first < tuning.telling_prowl;
    if (is_target_halted && !is_amid_prowl &&
        trails_distance(trails, stretch->robot, stretch->target, middle - 1) <=
            tuning.guard_distance) {
        return EPISODE_STANDOFF;
    }
    bool is_brief = last - first < tuning.longest_idle;
    return stretch->mode == MODE_ATTEND && is_brief ? EPISODE_PROWL : EPISODE_STOP;
}

/* A short straight line is a robot on its way somewhere else. */
static bool is_leaving(const Step *trail, int first, int last) {
    int length = 1;
    while (first + length <= last && trail[first + length].move == trail[first].move) {
        length++;
    }
    return first + length > last && step_moved(trail[first]) && length >= MIN_EPISODE &&
           length < tuning.longest_idle;
}

static bool cut_stretch(const Trails *trails, const Stretch *stretch, double odds, Pieces *pieces) {
    const Step *trail = trail_of(trails, stretch->robot);
    EpisodeKind moving = stretch->mode == MODE_PURSUE ? EPISODE_CHASE : EPISODE_PROWL;
    for (int first = stretch->first, last = 0; first <= stretch->last; first = last + 1) {
        last = trail_end_of_run(trail, first, stretch->last);
        EpisodeKind kind =
            trail[first].is_halted ? kind_of_halt(trails, stretch, first, last) : moving;
        /* A pause at the target and a single step are no prowl. */
        if (kind == EPISODE_PROWL && !trail[first].is_halted &&
            trail_count_steps(trail, first, last) < MIN_EPISODE - 1) {
            kind = EPISODE_CHASE;
        }
        if (kind == EPISODE_PROWL && is_leaving(trail, first, last)) {
            continue;
        }
        Piece piece = {kind, stretch->robot, stretch->target, first, last, odds};
        if (kind != EPISODE_STOP && !ARRAY_PUSH(pieces, piece)) {
            return false;
        }
    }
    return true;
}

/* Whether the two touch, and are both still or both on the move. */
static bool can_join(const Piece *first, const Piece *second) {
    return first->robot == second->robot && first->last + 1 == second->first &&
           (first->kind == EPISODE_STANDOFF) == (second->kind == EPISODE_STANDOFF);
}

/* A piece that is too short goes to the one before it, or failing that to the one after. */
static void join_pieces(Pieces *pieces) {
    size_t kept = 0;
    for (size_t i = 0; i < pieces->count; i++) {
        Piece piece = pieces->items[i];
        Piece *before = &pieces->items[kept > 0 ? kept - 1 : 0];
        bool joins = kept > 0 && can_join(before, &piece);
        if (joins && piece_rounds(before) < MIN_EPISODE) {
            piece.first = before->first;
            *before = piece;
        } else if (joins && (piece_rounds(&piece) < MIN_EPISODE ||
                             (piece.kind == before->kind && piece.target == before->target))) {
            before->last = piece.last;
            before->odds = fmax(before->odds, piece.odds);
        } else {
            pieces->items[kept++] = piece;
        }
    }
    pieces->count = kept;
}

bool episodes_add_pursuits(const Trails *trails, const PursuitEvidence *pursuit, Episodes *episodes,
                           Error *err) {
    Pieces pieces = {0};
    bool ok = true;
    double odds = 1;
    for (size_t i = 0; ok && i < pursuit->stretches.count; i++) {
        /* A standoff or prowl is as sure as the chase that led to it. */
        const Stretch *stretch = &pursuit->stretches.items[i];
        bool has_chase =
            stretch->mode == MODE_ATTEND && i > 0 && stretch_adjoins(stretch - 1, stretch);
        odds = has_chase ? odds : stretch->odds;
        ok = cut_stretch(trails, stretch, odds, &pieces);
    }
    join_pieces(&pieces);
    for (size_t i = 0; ok && i < pieces.count; i++) {
        const Piece *piece = &pieces.items[i];
        if (piece_rounds(piece) >= MIN_EPISODE) {
            ok = ARRAY_PUSH(episodes, episode_make(trails, piece->kind, piece->robot, piece->target,
                                                   piece->first, piece->last,
                                                   piece->odds / (1 + piece->odds)));
        }
    }
    ARRAY_DESTROY(&pieces);
    return ok || FAIL_MEMORY(err);
}
