/* The arms race of chases, counter-stops and prowls, and the subject's worst waste of time. Every
 * count here is one of episodes. */
#include "analyze/review/wording/topics.h"

enum {
    MAX_SEATS_TOLD = 2,   /* on each topic */
    MIN_ROUNDS_TOLD = 10, /* of a stop, a loop or a walk */
    NOTABLE_PARTS = 20    /* of a seat's robot-rounds, for its chases or prowls to be told */
};

static int weigh(const Story *story, EpisodeTotals conduct) {
    int64_t robot_rounds = (int64_t)stretch_length(story->rounds) * story->match->settings.robots;
    bool is_notable = conduct.robot_rounds >= story->match->settings.size ||
                      (int64_t)conduct.robot_rounds * NOTABLE_PARTS >= robot_rounds;
    return is_notable ? conduct.robot_rounds : 0;
}

static void state_conduct(Story *story, StatementKind kind, int seat, EpisodeTotals conduct) {
    RoundStretch longest = stretch_overlap(episode_stretch(conduct.longest), story->rounds);
    story_mark_robot(story, conduct.longest->seat, conduct.longest->robot);
    story_mark_robot(story, conduct.longest->target_seat, conduct.longest->target_robot);
    story_mark_round(story, (longest.first + longest.last) / 2);
    RoundStretch rounds = stretch_overlap(conduct.rounds, story->rounds);
    story_state(story, kind, seat, rounds.first, rounds.last);
}

/* The second may have no rounds. */
static RoundStretch span_both(RoundStretch one, RoundStretch other) {
    return stretch_length(other) == 0
               ? one
               : (RoundStretch){min_int(one.first, other.first), max_int(one.last, other.last)};
}

/* The seat that it mainly chased, if that one mainly chased it back. */
static int mutual_chaser(const Story *story, int seat) {
    int target = story_conduct(story, EPISODE_CHASE, seat, NO_SEAT).main_target;
    if (target == NO_SEAT) {
        return NO_SEAT;
    }
    EpisodeTotals back = story_conduct(story, EPISODE_CHASE, target, NO_SEAT);
    return back.main_target == seat && weigh(story, back) > 0 ? target : NO_SEAT;
}

static int weigh_chasing(const Story *story, int seat) {
    int weight = weigh(story, story_conduct(story, EPISODE_CHASE, seat, NO_SEAT));
    int other = mutual_chaser(story, seat);
    bool is_told_with_other =
        other != NO_SEAT && seat != story->subject && (other == story->subject || other < seat);
    return is_told_with_other ? 0 : weight;
}

static void say_if_unsure(Story *story, EpisodeTotals totals) {
    if (totals.longest && totals.longest->confidence < 0.5) {
        story_say(story, " (a guess: the longest has a confidence of only %.2f)",
                  totals.longest->confidence);
    }
}

/* Says "3 times, for 40 robot-rounds in all, using both its robots". The statement's rounds only
 * span them. */
static void say_totals(Story *story, EpisodeTotals totals) {
    story_say_times(story, totals.episodes);
    story_say(story, ", for %d robot-round%s in all, using ", COUNTED(totals.robot_rounds));
    story_say_robots(story, totals.robots);
    say_if_unsure(story, totals);
}

static void tell_chasing(Story *story, int seat) {
    int target = story_conduct(story, EPISODE_CHASE, seat, NO_SEAT).main_target;
    EpisodeTotals chases = story_conduct(story, EPISODE_CHASE, seat, target);
    story_say(story, "%s chased %s ", story->names[seat], story->names[target]);
    say_totals(story, chases);
    if (mutual_chaser(story, seat) != NO_SEAT) {
        EpisodeTotals back = story_conduct(story, EPISODE_CHASE, target, seat);
        story_say(story, "; %s chased %s ", story->names[target], story->names[seat]);
        say_totals(story, back);
        chases.rounds = span_both(chases.rounds, back.rounds);
    }
    story_say(story, ".");
    state_conduct(story, STATEMENT_CHASE, seat, chases);
}

static int weigh_reaction(const Story *story, int seat) {
    int reactions = story_conduct(story, EPISODE_COUNTER_STOP, seat, NO_SEAT).robot_rounds +
                    story_conduct(story, EPISODE_EVADE, seat, NO_SEAT).robot_rounds;
    EpisodeTotals chases = story_conduct(story, EPISODE_CHASE, NO_SEAT, seat);
    if (reactions > 0 || mutual_chaser(story, seat) != NO_SEAT) {
        return chases.episodes > 0 ? reactions : 0;
    }
    return weigh(story, chases);
}

static void tell_reaction(Story *story, int seat) {
    EpisodeTotals chases = story_conduct(story, EPISODE_CHASE, NO_SEAT, seat);
    EpisodeTotals stops = story_conduct(story, EPISODE_COUNTER_STOP, seat, NO_SEAT);
    EpisodeTotals evasions = story_conduct(story, EPISODE_EVADE, seat, NO_SEAT);
    story_say(story, "%s was chased ", story->names[seat]);
    story_say_times(story, chases.episodes);
    if (stops.episodes > 0) {
        story_say(story, " and made %d counter-stop%s", COUNTED(stops.episodes));
        if (stops.episodes > chases.episodes) {
            story_say(story,
                      " (a robot may stop twice in one chase, or for another that comes near)");
        }
        say_if_unsure(story, stops);
    } else if (story_conduct(story, EPISODE_STOP, seat, NO_SEAT).episodes == 0) {
        story_say(story, " and made no counter-stop");
    }
    if (evasions.episodes > 0) {
        story_say(story, "; its moves looked like evasion ");
        story_say_times(story, evasions.episodes);
        say_if_unsure(story, evasions);
    }
    story_say(story, ".");
    chases.rounds = span_both(span_both(chases.rounds, stops.rounds), evasions.rounds);
    state_conduct(story, STATEMENT_REACTION, seat, chases);
}

static RoundStretch team_stop_of(const Story *story, int seat) {
    return stretch_overlap(story->facts->seats[seat].team_stop, story->rounds);
}

/* As the whole team came to a stop. */
static int count_counter_stopped(const Story *story, int seat) {
    int round = team_stop_of(story, seat).first;
    EpisodeQuery query = {EPISODE_COUNTER_STOP, seat, NO_SEAT, {round, round}};
    return conduct_count(story->episodes, query).robots;
}

static int weigh_team_stop(const Story *story, int seat) {
    int length = stretch_length(team_stop_of(story, seat));
    bool is_told = story->match->settings.robots > 1 && length >= MIN_ROUNDS_TOLD &&
                   count_counter_stopped(story, seat) > 0;
    return is_told ? length : 0;
}

static void tell_team_stop(Story *story, int seat) {
    RoundStretch stop = team_stop_of(story, seat);
    story_say(story, "%s's whole team stood still, at first with ", story->names[seat]);
    story_say_robots(story, count_counter_stopped(story, seat));
    story_say(story, " in a counter-stop.");
    story_state(story, STATEMENT_TEAM_STOP, seat, stop.first, stop.last);
}

static EpisodeTotals main_prowls(const Story *story, int seat) {
    EpisodeTotals all = story_conduct(story, EPISODE_PROWL, seat, NO_SEAT);
    return all.episodes == 0 ? all : story_conduct(story, EPISODE_PROWL, seat, all.main_target);
}

static int weigh_prowling(const Story *story, int seat) {
    return weigh(story, main_prowls(story, seat));
}

static void tell_prowling(Story *story, int seat) {
    EpisodeTotals prowls = main_prowls(story, seat);
    story_say(story, "%s prowled against %s ", story->names[seat],
              story->names[prowls.main_target]);
    say_totals(story, prowls);
    story_say(story, ".");
    state_conduct(story, STATEMENT_PROWL, seat, prowls);
}

static void tell_standstill(Story *story) {
    RoundStretch standstill = stretch_overlap(story->facts->standstill, story->rounds);
    if (stretch_length(standstill) >= MIN_ROUNDS_TOLD) {
        story_say(story, "Standstill: no robot moved for %d rounds.", stretch_length(standstill));
        story_state(story, STATEMENT_STANDSTILL, NO_SEAT, standstill.first, standstill.last);
    }
}

/* Time is wasted only while it could have changed the result. A chase may have been a longer waste,
 * so this is not called the longest. */
static void tell_waste(Story *story) {
    RoundStretch open = story->facts->seats[story->subject].rounds;
    if (story->loss && story->loss->settled_round != NO_ROUND) {
        open.last = story->loss->settled_round;
    }
    Waste waste = waste_find_worst(story->facts, story->subject, open);
    if (stretch_length(waste.rounds) < max_int(MIN_ROUNDS_TOLD, story->match->settings.size / 2)) {
        return;
    }
    story_say(story, "%s's ", story->names[story->subject]);
    story_say_waste(story, &waste);
    bool is_cut_off = waste.rounds.last == open.last && open.last < story->match->rounds;
    story_say(story, ".%s", is_cut_off ? " The count ends where the loss was settled." : "");
    story_state(story, STATEMENT_WASTE, story->subject, waste.rounds.first, waste.rounds.last);
}

void tell_conduct(Story *story) {
    static const struct {
        int (*weigh)(const Story *story, int seat); /* 0 if there is nothing to tell */
        void (*tell)(Story *story, int seat);
    } topics[] = {{weigh_chasing, tell_chasing},
                  {weigh_reaction, tell_reaction},
                  {weigh_team_stop, tell_team_stop},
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
    tell_waste(story);
}
