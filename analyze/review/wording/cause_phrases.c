#include "analyze/review/wording/cause_phrases.h"

/* In a clause, $ is the loser, & the loser's, and @ the winner. */
static const struct {
    const char *clause, *label;
} phrases[LOSS_CAUSE_COUNT] = {
    [LOSS_FAULT] = {"& bot faulted", ""},
    [LOSS_INHERITED] = {"& seat was already behind when the branch began", ""},
    [LOSS_OUTBUILT] = {"& outlines enclosed less for the same work than @'s", "smaller outlines"},
    [LOSS_STOLEN] = {"@ closed the outlines that $ drew", "stolen outlines"},
    [LOSS_OTHERS_ROBBED] = {"@ took more from other seats' outlines", "thefts from other seats"},
    [LOSS_STOPPED] = {"& robots stood still while @ built", "standing still"},
    [LOSS_CHASED] = {"chasers kept & robots from building", "being chased"},
    [LOSS_ESCAPED] = {"& chasers did not stop @'s builders", "chases and standoffs"},
    [LOSS_CUT] = {"opponents spoiled & outlines before $ could close them",
                  "time on spoiled outlines"},
    [LOSS_LOOP] = {"& robots were stuck in loops", "loops"},
    [LOSS_TRAVEL] = {"too many of & moves led to no rectangle", "travel"},
    [LOSS_OVERTAKEN] = {"& robots stood still on a lead while @ built on", ""},
    [LOSS_IDLE_CHASE] = {"$ chased when building would have paid more", ""},
    [LOSS_WRONG_TARGET] = {"$ chased other seats while @ built", ""},
    [LOSS_STANDOFF] = {"& chasers waited beside stopped robots while @ built", ""},
    [LOSS_CUT_LOOP] = {"opponents kept cutting the outlines that & robots kept circling", ""},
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
