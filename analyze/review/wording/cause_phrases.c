#include "analyze/review/wording/cause_phrases.h"

/* In a clause, $ is the loser, & the loser's, and @ the winner. A part is only a share of the time
 * or the points, so no clause may read as if it held of every robot, round or outline. */
static const struct {
    const char *clause, *label;
} phrases[LOSS_CAUSE_COUNT] = {
    [LOSS_FAULT] = {"& bot faulted", ""},
    [LOSS_INHERITED] = {"& seat was already behind when the branch began", ""},
    [LOSS_OUTBUILT] = {"& outlines gave fewer points for the same work than @'s",
                       "yield of outlines"},
    [LOSS_STOLEN] = {"@ stole outlines that $ drew", "stolen outlines"},
    [LOSS_OTHERS_ROBBED] = {"@ stole more from other seats", "thefts from other seats"},
    [LOSS_STOPPED] = {"$ lost time standing still while @ scored", "standing still"},
    [LOSS_CHASED] = {"being chased cost $ building time", "being chased or stopping for chasers"},
    [LOSS_ESCAPED] = {"$ spent time chasing or prowling while @ scored", "chases and prowls"},
    [LOSS_CUT] = {"opponents spoiled outlines that $ was drawing", "time on spoiled outlines"},
    [LOSS_LOOP] = {"$ lost time going round in loops", "loops"},
    [LOSS_TRAVEL] = {"too many of & moves added nothing to a scoring outline", "travel"},
    [LOSS_OVERTAKEN] = {"@ overtook $ as it lost time standing still", ""},
    [LOSS_IDLE_CHASE] = {"$ spent time chasing or prowling when building would have paid more", ""},
    [LOSS_WRONG_TARGET] = {"$ spent time going after other seats while @ scored", ""},
    [LOSS_STANDOFF] = {"$ lost time waiting beside stopped opponents while @ scored", "standoffs"},
    [LOSS_CUT_LOOP] = {"$ lost time circling outlines that opponents kept cutting or blocking", ""},
    [LOSS_BIG_RECTANGLE] = {"$ let @ close one large rectangle", ""},
};

void cause_phrase_add(Buffer *out, LossCause cause, const char *loser, const char *winner) {
    for (const char *next = phrases[cause].clause; *next; next++) {
        if (*next == '$' || *next == '&') {
            buffer_add(out, loser ? loser : "it");
            buffer_add(out, *next == '$' ? "" : loser ? "'s" : "s");
        } else if (*next == '@') {
            buffer_add(out, winner ? winner : "the winner");
        } else {
            buffer_add_char(out, *next);
        }
    }
}

const char *cause_part_label(LossCause cause) {
    return phrases[cause].label;
}
