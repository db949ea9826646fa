#include "analyze/review/losses.h"

#include "common/number.h"

/* The least share of a seat's rounds for being chased, or for chasing, to explain a loss. */
static const double CHASED_SHARE = 0.3;
static const double CHASING_SHARE = 0.4;

enum {
    THEFT_PARTS = 3,       /* points taken explain a loss from this part of the margin */
    CUT_PARTS = 2,         /* and points lost to cuts from this part */
    RECTANGLE_PARTS = 2,   /* one rectangle must be this part of the winner's score */
    RECTANGLE_PERCENT = 75 /* and this much of the margin */
};

/* Each is true if its cause fits, and then sets the loss's rounds. */
typedef bool (*LossTest)(const Facts *facts, Loss *loss);

static bool fits(Loss *loss, int began_round, int round) {
    loss->began_round = min_int(began_round, round);
    loss->round = round;
    return true;
}

static bool test_fault(const Facts *facts, Loss *loss) {
    const Seat *seat = &facts->match->seats[loss->seat];
    int round = min_int(seat->fault_round, facts->match->rounds);
    return seat->fault && !facts->match->seats[loss->winner].fault && fits(loss, round, round);
}

static bool test_overtaken(const Facts *facts, Loss *loss) {
    const Match *match = facts->match;
    int passed_in = lead_passed_for_good(match, loss->winner, loss->seat);
    Phase phase = phases_at(&facts->phases[loss->seat], passed_in);
    int since = phase.first_round;
    return phase.kind == PHASE_HALTED &&
           score_after(match, loss->seat, since) > score_after(match, loss->winner, since) &&
           fits(loss, since, passed_in);
}

static bool test_stolen(const Facts *facts, Loss *loss) {
    int lost = facts->analysis->roles[loss->seat].points_lost;
    int chased_from = facts->seats[loss->seat].first_chased;
    const Rectangle *largest = &facts->outlines[loss->seat].largest_loss;
    return lost > 0 && lost * THEFT_PARTS >= loss->margin &&
           fits(loss, chased_from, largest->points > 0 ? largest->round : chased_from);
}

static bool has_big_rectangle(const Facts *facts, const Loss *loss) {
    int points = facts->outlines[loss->winner].largest.points;
    return points >= facts->match->settings.size &&
           points * 100 >= loss->margin * RECTANGLE_PERCENT &&
           points * RECTANGLE_PARTS >= facts->match->seats[loss->winner].score;
}

/* It stood still while half the margin opened up. Or it sat out the match behind, unless it was
 * catching up even so, or one rectangle had done the damage. */
static bool test_halted(const Facts *facts, Loss *loss) {
    const Match *match = facts->match;
    const Phases *phases = &facts->phases[loss->seat];
    for (size_t i = 0; i < phases->count; i++) {
        Phase phase = phases->items[i];
        if (phase.kind != PHASE_HALTED) {
            continue;
        }
        int behind_before = lead_margin(match, loss->winner, loss->seat, phase.first_round - 1);
        int opened = lead_margin(match, loss->winner, loss->seat, phase.last_round) - behind_before;
        bool has_given_up =
            phase.last_round == match->rounds && opened >= 0 && !has_big_rectangle(facts, loss);
        if (behind_before >= 0 && (opened * 2 >= loss->margin || has_given_up)) {
            return fits(loss, phase.first_round, phase.first_round);
        }
    }
    return false;
}

/* What began in this round explains a loss only if the gap did not narrow afterwards. */
static bool fits_if_no_better(const Facts *facts, Loss *loss, int round) {
    return lead_margin(facts->match, loss->winner, loss->seat, round - 1) <= loss->margin &&
           fits(loss, round, round);
}

static bool test_chased(const Facts *facts, Loss *loss) {
    const SeatFacts *own = &facts->seats[loss->seat];
    return own->chased_share >= CHASED_SHARE &&
           own->chased_share > facts->analysis->roles[loss->seat].chase_share &&
           fits_if_no_better(facts, loss, own->first_chased);
}

static bool test_idle_chase(const Facts *facts, Loss *loss) {
    int began = facts->seats[loss->seat].chasing.rounds.first;
    return facts->analysis->roles[loss->seat].chase_share >= CHASING_SHARE &&
           fits_if_no_better(facts, loss, began);
}

static bool test_cut(const Facts *facts, Loss *loss) {
    const SeatOutlines *own = &facts->outlines[loss->seat];
    const Cut *cut = &own->worst_cut;
    int lost = max_int(own->cut_points, cut->worth - cut->regained);
    int lost_more = lost - facts->outlines[loss->winner].cut_points;
    return cut->worth > 0 && lost_more * CUT_PARTS >= loss->margin &&
           fits(loss, cut->round, cut->round);
}

static bool test_big_rectangle(const Facts *facts, Loss *loss) {
    int round = facts->outlines[loss->winner].largest.round;
    return has_big_rectangle(facts, loss) && fits(loss, round, round);
}

static bool test_outbuilt(const Facts *facts, Loss *loss) {
    int round = max_int(0, lead_passed_for_good(facts->match, loss->winner, loss->seat));
    return fits(loss, round, round);
}

static const struct {
    LossTest test;
    const char *name, *phrase;
} causes[LOSS_CAUSE_COUNT] = {
    {test_fault, "fault", "it faulted"},
    {test_overtaken, "overtaken", "it halted while ahead and was overtaken"},
    {test_stolen, "stolen", "followers took its outlines"},
    {test_halted, "halted", "it stood still without the lead"},
    {test_chased, "chased", "chasers kept it from building"},
    {test_idle_chase, "idle-chase", "its chasing did not pay"},
    {test_cut, "cut", "its outlines were cut"},
    {test_big_rectangle, "big-rectangle", "it conceded one big rectangle"},
    {test_outbuilt, "outbuilt", "it was outbuilt"},
};

const char *loss_cause_name(LossCause cause) {
    return causes[cause].name;
}

const char *loss_cause_phrase(LossCause cause) {
    return causes[cause].phrase;
}

Loss loss_explain(const Facts *facts, int seat) {
    const Seat *seats = facts->match->seats;
    int winner = facts->order[0];
    Loss loss = {.seat = seat, .winner = winner, .margin = seats[winner].score - seats[seat].score};
    while (!causes[loss.cause].test(facts, &loss)) {
        loss.cause++;
    }
    return loss;
}
