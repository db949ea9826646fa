/* The arms race: chases, the answers to them, halts and prowling. */
#include "analyze/review/story.h"
#include "common/number.h"

enum {
    MAX_SEATS_TOLD = 2,      /* on each topic */
    MIN_HALT_TOLD = 10,      /* rounds */
    NOTABLE_SCORE_PARTS = 10 /* of its score, for points taken by a seat that is no chaser */
};

static const SeatRoles *roles_of(const Story *story, int seat) {
    return &story->facts->analysis->roles[seat];
}

static int weigh_chasing(const Story *story, int seat) {
    const SeatRoles *roles = roles_of(story, seat);
    bool has_profited = roles->points_taken * NOTABLE_SCORE_PARTS > story->match->seats[seat].score;
    return roles->verdicts[ROLE_CHASER] == VERDICT_YES || has_profited
               ? story->facts->seats[seat].chasing.robot_rounds
               : 0;
}

static void tell_chasing(Story *story, int seat) {
    const Activity *chasing = &story->facts->seats[seat].chasing;
    bool has_one_target = chasing->rounds_by_target[chasing->main_target] == chasing->robot_rounds;
    story_say(story, "%s chased %s%s with ", story->names[seat], has_one_target ? "" : "mainly ",
              story->names[chasing->main_target]);
    story_say_robots(story, chasing->robots);
    int taken = roles_of(story, seat)->points_taken;
    if (taken == 0) {
        story_say(story, ", but gained nothing by following.");
    } else {
        story_say(story, ", and gained %d point%s by following.", COUNTED(taken));
    }
    story_state(story, STATEMENT_CHASE, seat, chasing->rounds.first, chasing->rounds.last);
}

static int weigh_reaction(const Story *story, int seat) {
    const SeatRoles *roles = roles_of(story, seat);
    bool is_tested = roles->verdicts[ROLE_COUNTER_CHASER] != VERDICT_UNTESTED;
    /* A seat that halted for passers-by is a counter-chaser with no chase to tell of. */
    bool halted_unchased =
        roles->verdicts[ROLE_COUNTER_CHASER] == VERDICT_YES && roles->chases_answered == 0;
    return is_tested && !halted_unchased && story->facts->seats[seat].main_chaser != NO_SEAT
               ? roles->chases_suffered + roles->points_lost
               : 0;
}

static void say_answers(Story *story, const SeatRoles *roles) {
    story_say(story, " and stopped ");
    story_say_times(story, roles->chases_answered);
    if (roles->reaction_rounds >= 0) {
        story_say(story, ", %safter %g round%s", roles->chases_answered > 1 ? "typically " : "",
                  roles->reaction_rounds, roles->reaction_rounds == 1 ? "" : "s");
    }
    if (roles->resumed == 0) {
        story_say(story, "; no robot that stopped moved again");
    } else if (roles->resumed >= roles->chases_answered) {
        story_say(story, "; it moved on again%s", roles->chases_answered > 1 ? " each time" : "");
    } else {
        story_say(story, "; it moved on again after %d of those stops", roles->resumed);
    }
}

/* A stop that was not judged a counter-stop is still a stop. */
static void say_no_answers(Story *story, int seat, RoundStretch chased) {
    const Episodes *episodes = &story->facts->analysis->episodes;
    RoundStretch reach = {chased.first,
                          chased.last + 1}; /* a stop may be what ended the last chase */
    int stopped = conduct_activity(episodes, seat, EPISODE_STOP, reach).robots;
    if (stopped == 0) {
        story_say(story, " and never answered by stopping");
    } else {
        story_say(story, "; ");
        story_say_robots(story, stopped);
        story_say(story, " stood still at some point, though not clearly in answer");
    }
}

static void tell_reaction(Story *story, int seat) {
    const SeatRoles *roles = roles_of(story, seat);
    story_say(story, "%s had a chaser on its heels ", story->names[seat]);
    story_say_times(story, roles->chases_suffered);
    RoundStretch rounds = story->facts->seats[seat].answering.rounds;
    if (roles->chases_answered > 0) {
        say_answers(story, roles);
    } else {
        RoundStretch whole = {1, story->match->rounds};
        rounds = conduct_harassment(&story->facts->analysis->episodes, seat, whole).rounds;
        say_no_answers(story, seat, rounds);
    }
    story_say(story, ".");
    if (story->match->settings.seats > 2 && roles->points_lost > 0) {
        story_say(story, " Followers gained %d point%s from it.", COUNTED(roles->points_lost));
    }
    story_state(story, STATEMENT_REACTION, seat, rounds.first, rounds.last);
}

/* The robots that were answering a chaser as the team's halt began. */
static int count_answering_at_halt(const Story *story, int seat) {
    RoundStretch start = {story->facts->seats[seat].halt.first,
                          story->facts->seats[seat].halt.first};
    return conduct_activity(&story->facts->analysis->episodes, seat, EPISODE_COUNTER_STOP, start)
        .robots;
}

static int weigh_team_halt(const Story *story, int seat) {
    int length = stretch_length(story->facts->seats[seat].halt);
    bool is_told = story->match->settings.robots > 1 && length >= MIN_HALT_TOLD &&
                   count_answering_at_halt(story, seat) > 0;
    return is_told ? length : 0;
}

static void tell_team_halt(Story *story, int seat) {
    RoundStretch halt = story->facts->seats[seat].halt;
    RoundStretch start = {halt.first - 1, halt.first}; /* a chase may end as its target stops */
    int chased = max_int(count_answering_at_halt(story, seat),
                         conduct_harassment(&story->facts->analysis->episodes, seat, start).robots);
    int score = score_after(story->match, seat, halt.first);
    if (chased < story->match->settings.robots) {
        story_say(story,
                  "%s made a team halt on %d point%s: every robot stood still, with chasers after "
                  "%d of them.",
                  story->names[seat], COUNTED(score), chased);
    } else {
        story_say(story, "%s sat on %d point%s, with a chaser after every one of its robots.",
                  story->names[seat], COUNTED(score));
    }
    story_state(story, STATEMENT_TEAM_HALT, seat, halt.first, halt.last);
}

static int weigh_prowling(const Story *story, int seat) {
    bool is_prowler = roles_of(story, seat)->verdicts[ROLE_COUNTER_COUNTER_CHASER] == VERDICT_YES;
    return is_prowler ? story->facts->seats[seat].prowling.robot_rounds : 0;
}

/* It is the prowlers' comeback only if they had a part in half of its points. */
static void say_prowling_result(Story *story, int seat, int target, RoundStretch rounds) {
    const Match *match = story->match;
    int before = lead_margin(match, seat, target, rounds.first - 1);
    int after = lead_margin(match, seat, target, rounds.last);
    int prowled = story_prowled_points(story, seat, rounds);
    int gain = score_after(match, seat, rounds.last) - score_after(match, seat, rounds.first - 1);
    if (before < 0 && after > 0 && prowled * 2 >= gain) {
        story_say(story, "made a comeback from %d point%s behind to %d ahead", COUNTED(-before),
                  after);
    } else {
        story_say(story, "scored %d point%s to %s's %d", COUNTED(gain), story->names[target],
                  gain - (after - before));
    }
    if (prowled == 0 && gain > 0) {
        story_say(story, ", but no prowler had a part in that");
    } else if (prowled < gain) {
        story_say(story, "; prowlers had a part in %d of its %d new points", prowled, gain);
    }
    story_say(story, ".");
}

static void tell_prowling(Story *story, int seat) {
    const Activity *prowling = &story->facts->seats[seat].prowling;
    int target = prowling->main_target;
    /* A stray early prowl should not stretch the account of the real one. */
    Phase phase = phases_longest(&story->facts->phases[seat], PHASE_PROWLING);
    RoundStretch rounds = phase.first_round > 0
                              ? (RoundStretch){phase.first_round, phase.last_round}
                              : prowling->rounds;
    story_say(story, "With ");
    story_say_robots(
        story,
        conduct_activity(&story->facts->analysis->episodes, seat, EPISODE_PROWL, rounds).robots);
    story_say(story, " prowling around %s's halted robots, %s ", story->names[target],
              story->names[seat]);
    say_prowling_result(story, seat, target, rounds);
    story_state(story, STATEMENT_PROWL, seat, rounds.first, rounds.last);
}

static void tell_standstill(Story *story) {
    RoundStretch standstill = story->facts->standstill;
    if (stretch_length(standstill) >= MIN_HALT_TOLD) {
        story_say(story, "Standstill: no robot moved for %d rounds.", stretch_length(standstill));
        story_state(story, STATEMENT_STANDSTILL, NO_SEAT, standstill.first, standstill.last);
    }
}

void tell_conduct(Story *story) {
    static const struct {
        int (*weigh)(const Story *story, int seat); /* 0 if there is nothing to tell */
        void (*tell)(Story *story, int seat);
    } topics[] = {{weigh_chasing, tell_chasing},
                  {weigh_reaction, tell_reaction},
                  {weigh_team_halt, tell_team_halt},
                  {weigh_prowling, tell_prowling}};
    for (int topic = 0; topic < COUNT_OF(topics); topic++) {
        int weights[MAX_SEATS] = {0};
        for (int seat = 0; seat < story->match->settings.seats; seat++) {
            weights[seat] = topics[topic].weigh(story, seat);
        }
        int seats[MAX_SEATS_TOLD];
        int count = story_pick_seats(story, weights, MAX_SEATS_TOLD, seats);
        for (int i = 0; i < count; i++) {
            topics[topic].tell(story, seats[i]);
        }
    }
    tell_standstill(story);
}
