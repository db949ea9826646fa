/* Cuts each robot's track into segments of a few ticks, and describes each to the networks. A
 * segment has one partner, and is wholly inside or outside any stop or loop. */
#pragma once

#include "analyze/detect/tracks.h"

/* An input of 1 is stored as this. Each is a share, a yes or no, or a count on a scale that is
 * logarithmic or, for a distance, falls from near to far. */
enum { INPUT_ONE = 64 };

/* The scales of the inputs. A count adds a quarter each time that it doubles. */
static inline uint8_t scale_count(int count) {
    enum { PARTS = INPUT_ONE / 4, MAX_COUNT = 255 };
    unsigned value = (unsigned)min_int(count, MAX_COUNT) + 1;
    int doublings = 31 - __builtin_clz(value);
    return (uint8_t)(PARTS * (doublings - 1) + (int)(PARTS * value >> doublings));
}

static inline uint8_t scale_nearness(int distance) {
    return (uint8_t)(4 * INPUT_ONE / (2 + distance));
}

static inline uint8_t scale_share(int part, int whole) {
    return (uint8_t)(INPUT_ONE * part / max_int(whole, 1));
}

/* Half of 1 if a robot kept its distance from a cell, and more if it came nearer. */
static inline uint8_t scale_approach(Track track, int first, int last, Track other) {
    int after = abs(track.x[last] - other.x[first - 1]) + abs(track.y[last] - other.y[first - 1]);
    int ticks = last - first + 1;
    return scale_share(ticks + track_distance(track, other, first - 1) - after, 2 * ticks);
}

static inline uint8_t scale_chance(float chance) {
    return (uint8_t)(INPUT_ONE * chance);
}

typedef enum {
    /* Shares of the segment's ticks, in which the robot... */
    IN_STAYS,
    IN_BLOCKED,
    IN_TURNS,
    IN_REVERSES,
    IN_BUILDS,
    IN_ON_FILLED,
    IN_ON_OWN_PAINT,
    IN_ON_OTHERS_PAINT,
    IN_RETAKES,
    IN_LOSES,
    IN_ON_OWN_TRAIL,
    IN_ON_TEAMMATES_TRAIL,
    IN_ON_PARTNERS_TRAIL,
    IN_MOVES_AS_TEAMMATE,
    IN_FOLLOWS_TEAMMATE,
    IN_VISITED,
    IN_CLOSES, /* on its partner, as do all that follow */
    IN_TURNS_TOWARDS,
    IN_CLOSES_ON_PAST,   /* where the partner was */
    IN_CLOSES_ON_FUTURE, /* where it is heading */
    IN_TAKES_LONGER_AXIS,
    IN_TAKES_SHORTER_AXIS,
    IN_TREADS, /* on the cell that the partner is leaving */
    IN_COPIES, /* the partner's last move */
    IN_COPIES_TURN,
    IN_COPIES_EARLIER_TURN,
    IN_MOVES_ABREAST,
    IN_PARTNER_STAYS,
    IN_PARTNER_CLOSES,
    IN_PARTNER_TREADS,
    IN_PARTNER_IS_MUTUAL,
    IN_PARTNER_DRAWS, /* on ground that is neither filled nor in its colour */
    IN_SHARE_COUNT,

    IN_STEP_COST = IN_SHARE_COUNT,
    IN_LENGTH,
    IN_EARLINESS,
    IN_CROWDING,
    IN_IS_DUEL,
    IN_LEADS,
    IN_PARTNER_LEADS,
    IN_NEAREST, /* of any opponent */
    IN_AT_WALL,
    IN_NEARNESS_AT_START,
    IN_NEARNESS_AT_END,
    IN_JUST_ROBBED,
    IN_PARTNER_IN_STOP,
    IN_TEAM_STAYS,
    IN_TEAM_TURNS_WITH_IT,

    /* About all of its time with this partner. */
    IN_PAIRED_BEFORE,
    IN_PAIRED_AFTER,
    IN_PAIRED_COST,
    IN_NEAREST_LATER,
    IN_DIRECTNESS, /* of its way to the partner, if it gets there */

    /* About its spell: the stop, the loop or the stretch of neither that it is in. */
    IN_LOOP,
    IN_SPELL_AFTER,
    IN_SPELL_IS_LAST,
    IN_SPELL_NEAREST,        /* of any opponent, as it began */
    IN_SPELL_WITH_TEAM,      /* teammates that came to rest as it began */
    IN_SPELL_ENDS_WITH_TEAM, /* those that set off as it ended */
    IN_SPELL_AFTER_PARTNER,  /* the partner was still before it began */
    IN_SPELL_OUTLASTS,       /* the partner moved in the tick before it ended */
    IN_SPELL_END_NEARNESS,
    IN_SPELL_LONGEST_VISIT, /* so far */
    SHARED_INPUTS,          /* the second pass reads these two again */
    IN_STOP = SHARED_INPUTS,
    IN_SPELL_BEFORE,
    FIRST_PASS_INPUTS,

    /* What the first pass found. */
    IN_TEAM_PURSUES = FIRST_PASS_INPUTS,
    IN_TEAM_PURSUED_EARLIER,
    IN_TEAM_IS_THREATENED, /* as the spell began */
    IN_PARTNER_PURSUES,
    IN_OTHERS_PURSUE,       /* the most that any other seat does */
    IN_PARTNER_SHARE,       /* of the robot's pursuit */
    IN_PARTNERS_SEAT_SHARE, /* of the seat's */
    IN_REACHED,             /* the chance that it had chased Segment.reached */
    IN_REACHED_THEN_CHASED,
    IN_REACHED_AGO,
    IN_REACHED_NEARNESS,
    IN_REACHED_IS_PARTNER,
    IN_REACHED_APPROACH,
    IN_REACHED_DIRECTNESS, /* of its way back there */
    IN_REACHED_RESUMES,    /* the chance that it chases again once that has moved */
    IN_THREAT,             /* the chance that it is pursued */
    IN_THREAT_AIMED,
    IN_THREAT_NEARNESS,
    IN_THREAT_APPROACH,
    IN_THREAT_MOVES,
    IN_THREAT_DURATION,
    IN_THREAT_AT_END,
    IN_SPELL_THREAT, /* as the spell began */
    IN_SPELL_THREAT_NEARNESS,
    IN_SPELL_THREAT_DURATION,
    IN_SPELL_LONGEST_THREAT, /* so far */
    IN_THREAT_MEMORY,        /* the most so far, fading */
    IN_THREAT_IS_PARTNER,
    IN_THREAT_SO_FAR,
    IN_THREAT_RECENCY,
    INPUT_COUNT
} Input;

typedef struct {
    int first, last; /* ticks */
    int spell_first;
    int16_t partner;
    int16_t reached;  /* an opponent that it came up to and that has not moved since; or NO_ROBOT */
    uint16_t allowed; /* a bit for each State that the definitions allow here */
    uint8_t plain_state; /* the one among them that is plain play */
    uint8_t inputs[INPUT_COUNT];
    float chances[STATE_COUNT]; /* set by the networks, as is the next */
    float aim; /* the chance, if it is in pursuit, that its target is in its partner's seat */
} Segment;

/* Zeroed, it may be destroyed. */
typedef struct {
    ARRAY(Segment) all;                       /* by robot, then tick, up to any fault */
    size_t *starts;                           /* by robot, and one more: where its segments begin */
    int robots;                               /* a seat */
    bool needs_pass[MAX_SEATS];               /* the second */
    float role_odds[MAX_SEATS][OUTPUT_WIDTH]; /* by trait, in bits; set by the networks */
} Segments;

/* Sets the first pass's inputs. The tracks are paired. Destroy it whatever this returns. */
bool segments_cut(Segments *segments, const Tracks *tracks, const Model *model, Error *err);
/* Follows the first pass. Sets the other inputs, and which seats need the second. In relations.c.
 */
bool segments_relate(Segments *segments, const Tracks *tracks, Error *err);
void segments_destroy(Segments *segments);

/* Some segments in a row. */
typedef struct {
    Segment *items;
    int count;
} SegmentRun;

/* Those of `count` robots, from `robot` on. */
static inline SegmentRun segments_of(const Segments *segments, int robot, int count) {
    size_t start = segments->starts[robot];
    return (SegmentRun){segments->all.items + start,
                        (int)(segments->starts[robot + count] - start)};
}

static inline int segment_ticks(const Segment *segment) {
    return segment->last - segment->first + 1;
}
