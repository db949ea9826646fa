#include "analyze/review/wording/cause_phrases.h"

#include <string.h>

#include "analyze/review/wording/story.h"

/* In a clause, $ is the loser, & the loser's, @ the winner, and # how their rectangles compare. A
 * reason is only a share of the time or the points, so no clause may read as if it held of every
 * robot, round or outline. */
static const char *const cause_clauses[LOSS_CAUSE_COUNT] = {
    [LOSS_FAULT] = "& bot faulted",
    [LOSS_INHERITED] = "& seat was already behind when the branch began",
    [LOSS_OUTBUILT] = "$ enclosed less ground than @",
    [LOSS_STOLEN] = "opponents stole outlines that $ drew",
    [LOSS_OTHERS_ROBBED] = "@ stole more from other seats",
    [LOSS_STOPPED] = "$ spent too long standing still",
    [LOSS_CHASED] = "being chased cost $ building time",
    [LOSS_ESCAPED] = "$ spent time going after @, which scored all the same",
    [LOSS_CUT] = "outlines that $ was drawing were spoiled before they closed",
    [LOSS_LOOP] = "$ wasted time going round in loops",
    [LOSS_TRAVEL] = "$ wasted time walking instead of drawing outlines",
    [LOSS_OVERTAKEN] = "$ spent too long standing still on a lead, and @ overtook it",
    [LOSS_IDLE_CHASE] = "$ spent time chasing or prowling when building would have paid more",
    [LOSS_WRONG_TARGET] = "$ spent time going after other seats while @ scored",
    [LOSS_STANDOFF] = "$ spent too long waiting beside stopped opponents",
    [LOSS_CUT_LOOP] = "$ wasted time circling outlines that opponents kept cutting or blocking",
    [LOSS_BIG_RECTANGLE] = "$ let @ close one large rectangle",
};

/* A clause, where there is one, is for a reason that mostly consists of such steps. */
static const struct {
    const char *phrase, *clause;
} step_words[STEP_USE_COUNT] = {
    [STEP_TRAVEL] = {"walking over unfilled ground",
                     "$ spent moves on walks and lines that enclosed too little"},
    [STEP_COVERED] = {"laying paint that an opponent later covered", NULL},
    [STEP_RETRACE] = {"retracing trails already laid", "$ kept retracing its own paint"},
    [STEP_PAINTED_OVER] = {"laying paint that an opponent soon covered",
                           "opponents kept running over & fresh paint"},
    [STEP_ON_EDGE] = {"walking along the board's edge",
                      "$ kept patrolling the board's edge to no gain"},
    [STEP_FOLLOWED] = {"moving to no gain with a chaser after them", NULL},
    [STEP_ON_FILLED] = {"crossing filled cells", "$ kept crossing ground that was already filled"},
    [STEP_EVADE] = {"on moves that look like evasion",
                    "$ spent too long on the move with chasers after it"},
    [STEP_ERASED] = {"laying paint that a chaser wiped out", "chasers kept wiping out & paint"},
    [STEP_BLOCKED] = {"lapping outlines that filled cells blocked",
                      "filled cells blocked outlines that $ was lapping"},
    [STEP_CUT] = {"drawing outlines that opponents cut",
                  "opponents cut outlines that $ was drawing before they closed"},
    [STEP_STOLEN] = {"drawing outlines that opponents stole", NULL},
    [STEP_CHASE] = {"chasing or prowling rather than building", NULL},
    [STEP_LOOP] = {"going round in loops that closed nothing", NULL},
    [STEP_LOOP_CUT] = {"circling outlines that were cut or blocked", NULL},
    [STEP_LOOP_CHASED] = {"going round in loops with a chaser after them",
                          "$ kept going round in loops with chasers after it"},
    [STEP_SCORED] = {"on outlines that scored", NULL},
    [STEP_LOOP_CHASING] = {"going round in loops after their targets", NULL},
    [STEP_STOP] = {"standing still", NULL},
    [STEP_COUNTER_STOP] = {"standing still with a chaser after them",
                           "$ spent too long standing still with chasers after it"},
    [STEP_STANDOFF] = {"in standoffs, waiting beside stopped opponents", NULL},
};

/* Its rectangles fell short of the winner's in size, and not much more in number. */
static bool were_too_small(const Loss *loss) {
    double count = (double)loss->own.own_rectangles / max_int(1, loss->theirs.own_rectangles);
    double points = (double)loss->own.points.own / max_int(1, loss->theirs.points.own);
    return points < count && 5 * points <= 6 * count * count;
}

static void add_contrast(Buffer *out, const Loss *loss) {
    const SeatAccount *own = &loss->own;
    const SeatAccount *theirs = &loss->theirs;
    if (own->own_rectangles == 0 || theirs->points.own <= own->points.own) {
        return;
    }
    if (own->own_rectangles == 1 || !were_too_small(loss)) {
        buffer_printf(out, " (%d rectangle%s for %d point%s, against %d for %d)",
                      COUNTED(own->own_rectangles), COUNTED(own->points.own),
                      theirs->own_rectangles, theirs->points.own);
    } else {
        buffer_printf(out, " (%d rectangles averaging %.1f points, against %d averaging %.1f)",
                      own->own_rectangles, (double)own->points.own / own->own_rectangles,
                      theirs->own_rectangles, (double)theirs->points.own / theirs->own_rectangles);
    }
}

/* With no loss, there is no contrast. */
static void add_clause(Buffer *out, const char *clause, const Loss *loss, const char *loser,
                       const char *winner) {
    for (const char *next = clause; *next; next++) {
        if (*next == '$' || *next == '&') {
            buffer_add(out, loser ? loser : "it");
            buffer_add(out, *next == '$' ? "" : loser ? "'s" : "s");
        } else if (*next == '@') {
            buffer_add(out, winner ? winner : "the winner");
        } else if (*next != '#') {
            buffer_add_char(out, *next);
        } else if (loss) {
            add_contrast(out, loss);
        }
    }
}

void cause_phrase_add(Buffer *out, LossCause cause, const char *loser, const char *winner) {
    add_clause(out, cause_clauses[cause], NULL, loser, winner);
}

/* NULL if its rectangles were neither smaller on average nor fewer. */
static const char *describe_building(const Loss *loss, const Reason *reason) {
    if (reason->large_rectangles == 2) {
        return "$ let @ close two large rectangles";
    }
    if (were_too_small(loss)) {
        return "& rectangles scored less on average than @'s#";
    }
    return loss->own.own_rectangles < loss->theirs.own_rectangles
               ? "$ closed rectangles more slowly than @#"
               : NULL;
}

/* NULL if the pattern says no more than the steps do. */
static const char *describe_pattern(const Reason *reason) {
    switch (reason->pattern) {
    case PHASE_ROAMING:
        return reason->use == STEP_ON_FILLED && !reason->is_mixed
                   ? NULL
                   : "$ wasted time wandering instead of drawing outlines";
    case PHASE_GRID:
        if (reason->is_covered && !reason->crosses_filled) {
            return "& grid lines enclosed too little#, and opponents kept painting over them";
        }
        return reason->crosses_filled ? "& grid lines enclosed too little#, and often ran over "
                                        "ground that was already filled"
                                      : "& grid lines enclosed too little#";
    case PHASE_ARMY_SWEEP:
        return reason->crosses_filled ? "& sweeping line enclosed too little#, and often ran over "
                                        "ground that was already filled"
                                      : "& sweeping line enclosed too little#";
    default:
        return NULL;
    }
}

static const char *describe_steps(const Reason *reason) {
    const char *pattern = reason->cause == LOSS_TRAVEL ? describe_pattern(reason) : NULL;
    return pattern || reason->is_mixed ? pattern : step_words[reason->use].clause;
}

static const char *describe_reason(const Loss *loss, const Reason *reason) {
    if (reason->cause == LOSS_OUTBUILT) {
        return describe_building(loss, reason);
    }
    if (reason->cause == LOSS_STOLEN && loss_winner_stole_most(loss)) {
        return 4 * points_of(reason->rectangle) > 3 * loss->own.points_lost
                   ? "@ stole an outline that $ drew"
                   : "@ stole outlines that $ drew";
    }
    if (reason->cause == LOSS_OVERTAKEN && reason->use == STEP_COUNTER_STOP) {
        return "$ stood still too long on a lead, with chasers after it, and @ overtook it";
    }
    return describe_steps(reason);
}

static const char *reason_clause(const Loss *loss, const Reason *reason) {
    const char *clause = describe_reason(loss, reason);
    return clause ? clause : cause_clauses[reason->cause];
}

static const char *later_clause(const Reason *reason) {
    const char *clause = reason->cause == LOSS_ESCAPED
                             ? "$ spent its time chasing instead of building"
                             : describe_steps(reason);
    return clause ? clause : cause_clauses[reason->cause];
}

void reason_phrase_add(Buffer *out, const Loss *loss, const Reason *reason, const char *loser,
                       const char *winner) {
    add_clause(out, reason_clause(loss, reason), loss, loser, winner);
}

void later_phrase_add(Buffer *out, const Reason *reason) {
    add_clause(out, later_clause(reason), NULL, NULL, NULL);
}

bool later_phrase_repeats(const Loss *loss) {
    return strcmp(reason_clause(loss, &loss->reasons[0]), later_clause(&loss->later_reason)) == 0;
}

const char *step_use_phrase(StepUse use) {
    return step_words[use].phrase;
}
