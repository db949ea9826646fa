#include "analyze/experiments/probe/wording.h"

#include <inttypes.h>

#include "analyze/experiments/probe/aftermath.h"
#include "common/plural.h"
#include "common/text.h"

const char *finding_word(FindingName name, const ProbeFinding *finding) {
    static const char *const words[FOUND_COUNT][4] = {
        [FOUND_ANSWER] = {"none", "stop", "evade", "chase"},
        [FOUND_RESUMES] = {"never", "when-clear", "after-a-time"},
        [FOUND_AT_STOPPED_TARGET] = {"wait", "prowl", "leave", "by-score"}};
    return words[name][0] ? words[name][finding->value] : NULL;
}

static void add_place(const Probe *probe, const Evidence *evidence, Buffer *out) {
    int64_t id = probe_match_id(probe, evidence->trial);
    if (id != 0) {
        buffer_printf(out, "; see match %" PRId64 ", round %d", id, evidence->round);
    }
}

/* Ends a sentence with its evidence, as "(3 of 4 `counted`, in 2 trials)". */
static void cite(const Probe *probe, const ProbeFinding *finding, const char *counted,
                 Buffer *out) {
    const Evidence *evidence = &finding->evidence;
    int trials = evidence_trials(evidence);
    buffer_printf(out, " (%d of %d %s, in %d trial%s", evidence->seen, evidence->times, counted,
                  trials, plural(trials));
    add_place(probe, evidence, out);
    buffer_add(out, ").\n");
}

/* The same for evidence that has one observation a trial. */
static void cite_bait(const Probe *probe, const Evidence *place, Buffer *out) {
    const Evidence *evidence = &probe->findings.of[FOUND_CHASES].evidence;
    buffer_printf(out, " (it went after the bait in %d of %d trials", evidence->seen,
                  evidence->times);
    add_place(probe, place, out);
    buffer_add(out, ").\n");
}

static const char *answer_phrase(const ProbeFindings *findings) {
    switch (findings->manner) {
    case MANNER_STOP:
        return "stops when it is followed";
    case MANNER_CHASE:
        return "turns on a follower and chases it";
    case MANNER_STRAIGHT:
        return "evades a follower by running straight";
    case MANNER_FLEE:
        return "evades a follower by running off";
    case MANNER_FILLED:
        return "evades a follower by keeping to filled ground";
    default:
        return "evades a follower by pacing or wandering";
    }
}

static const char *why_unreached(const Probe *probe, const char *otherwise) {
    return 2 * probe->faults.seen > probe->played ? "it faulted too soon" : otherwise;
}

static const char *why_unfollowed(const Probe *probe, const char *otherwise) {
    bool chases = finding_is(&probe->findings.of[FOUND_CHASES], true);
    return why_unreached(probe, chases ? "it starts to chase too soon" : otherwise);
}

static void describe_trigger(const Probe *probe, Buffer *out) {
    const ProbeFinding *rounds = &probe->findings.of[FOUND_REACTION_ROUNDS];
    const ProbeFinding *distance = &probe->findings.of[FOUND_TRIGGER_DISTANCE];
    bool is_steady = evidence_share(&rounds->evidence) >= 0.6;
    buffer_printf(out,
                  is_steady ? "It takes %d round%s to react"
                            : "Its reaction varies, and most often takes %d round%s",
                  rounds->value, plural(rounds->value));
    cite(probe, rounds, "reactions were within a round of that", out);
    buffer_printf(out, "It notices %s %s %d step%s %s",
                  probe->findings.senses_trail ? "a robot on its trail" : "any robot",
                  distance->value == MAX_GAP ? "at least"
                  : is_steady                ? "up to"
                                             : "up to roughly",
                  distance->value, plural(distance->value),
                  probe->findings.senses_trail ? "behind it" : "away");
    cite(probe, distance, "followers at that gap", out);
}

static void describe_scope(const Probe *probe, Buffer *out) {
    static const char *const instead[] = {
        [ANSWERS_STOP] = "stops", [ANSWERS_EVADE] = "evades", [ANSWERS_CHASE] = "chases"};
    const ProbeFindings *findings = &probe->findings;
    const ProbeFinding *ahead = &findings->of[FOUND_ONLY_WHEN_AHEAD];
    const ProbeFinding *behind = &findings->answer_behind;
    if (!ahead->is_known) {
        buffer_add(out,
                   "Whether the score matters is unknown: no trial followed it while behind.\n");
    } else {
        bool is_only_behind = finding_is(&findings->answer_ahead, ANSWERS_NONE) &&
                              !finding_is(&findings->of[FOUND_ANSWER], ANSWERS_CHASE);
        buffer_add(out, ahead->value     ? "It does so only while it is ahead"
                        : is_only_behind ? "It does so only while it is behind"
                                         : "It does so even when it is behind");
        cite(probe, ahead, "reacted while behind", out);
    }
    if (finding_is(ahead, true) && behind->is_known && behind->value != ANSWERS_NONE &&
        behind->value != findings->of[FOUND_ANSWER].value) {
        buffer_printf(out, "When it is behind it %s instead", instead[behind->value]);
        cite(probe, behind, "followed robots", out);
    }
    const ProbeFinding *team = &findings->of[FOUND_WHOLE_TEAM];
    if (!team->is_known) {
        buffer_add(out, "Whether its team joins in is unknown: no teammate was left in peace.\n");
    } else {
        buffer_add(out, team->value ? "Its whole team joins in" : "Only the followed robot reacts");
        cite(probe, team, "reactions spread to the team", out);
    }
}

static void describe_resuming(const Probe *probe, Buffer *out) {
    static const char *const phrases[] = {
        [RESUMES_NEVER] = "It does not resume its play",
        [RESUMES_WHEN_CLEAR] = "It resumes once the follower has gone",
        [RESUMES_AFTER_A_TIME] = "It resumes after a time, wherever the follower is"};
    const ProbeFinding *resumes = &probe->findings.of[FOUND_RESUMES];
    if (resumes->is_known) {
        buffer_add(out, phrases[resumes->value]);
        if (resumes->value == RESUMES_NEVER) {
            buffer_printf(out, " within %d rounds", LONG_WAIT);
        }
        cite(probe, resumes, "robots watched", out);
    } else {
        bool runs = probe->findings.manner & (MANNER_STRAIGHT | MANNER_FLEE);
        buffer_printf(out, "When it resumes is unknown: %s.\n",
                      runs ? "a run may end for several reasons"
                           : why_unfollowed(probe, "the trials ended before that showed"));
    }
    const ProbeFinding *stays = &probe->findings.stays_for_prowler;
    if (stays->is_known && !finding_is(resumes, RESUMES_AFTER_A_TIME)) {
        buffer_add(out, stays->value ? "A follower that prowls does not make it move"
                                     : "A follower that prowls makes it move again");
        cite(probe, stays, "robots stayed", out);
    }
}

static void describe_no_answer(const Probe *probe, Buffer *out) {
    const ProbeFindings *findings = &probe->findings;
    bool could_turn = findings->turning.times > 0;
    buffer_printf(out, "It does not react to a follower by %s",
                  could_turn ? "stopping, evading or chasing" : "stopping or evading");
    cite(probe, &findings->of[FOUND_ANSWER], "followed robots stopped", out);
    if (!could_turn) {
        buffer_printf(out, "Whether it turns on a follower is unknown: %s.\n",
                      why_unfollowed(probe, "the trials ended before that showed"));
    }
    if (findings->mending.seen > 0) {
        ProbeFinding mending = finding_of(true, findings->mending);
        buffer_add(out, "A follower does make it change course, as any builder might whose "
                        "outline is spoiled");
        cite(probe, &mending, "followed robots", out);
    }
    if (!findings->answer_ahead.is_known) {
        buffer_add(out, "It was never followed while ahead, so it might react then.\n");
    }
}

static void describe_answer(const Probe *probe, Buffer *out) {
    const ProbeFindings *findings = &probe->findings;
    const ProbeFinding *answer = &findings->of[FOUND_ANSWER];
    if (!answer->is_known) {
        buffer_printf(out, "How it answers a follower is unknown: %s.\n",
                      findings->turning.seen > 0
                          ? "it turned on followers, but on too few to be sure"
                          : why_unreached(probe, "no follower could stay on its heels"));
    } else if (findings->is_always_still) {
        buffer_add(out, "It stands still whether or not it is followed");
        cite(probe, answer, "robots never moved", out);
    } else if (findings->chases_anyway) {
        buffer_add(out,
                   "It chases even when left alone, so a follower was not seen to change its play");
        cite_bait(probe, &answer->evidence, out);
    } else if (answer->value == ANSWERS_NONE) {
        describe_no_answer(probe, out);
    } else {
        buffer_printf(out, "It %s", answer_phrase(findings));
        cite(probe, answer, "followed robots", out);
        describe_trigger(probe, out);
        describe_scope(probe, out);
        describe_resuming(probe, out);
    }
}

static void describe_passers(const Probe *probe, Buffer *out) {
    const ProbeFinding *passers = &probe->findings.of[FOUND_STOPS_FOR_PASSERS];
    if (finding_is(&probe->findings.answers_passers, true)) {
        buffer_add(out, "It takes a robot that only passes by for a follower");
        cite(probe, &probe->findings.answers_passers, "passes", out);
    }
    if (passers->is_known) {
        buffer_add(out, passers->value ? "It stops for a robot that only passes by"
                                       : "It does not stop for a passer-by");
        cite(probe, passers, "passes stopped it", out);
    } else {
        buffer_printf(out, "Whether it stops for a passer-by is unknown: %s.\n",
                      why_unfollowed(probe, "too few robots could be passed while they moved"));
    }
}

static const char *const conduct_verbs[] = {
    [CONDUCT_WAIT] = "waits", [CONDUCT_PROWL] = "prowls", [CONDUCT_LEAVE] = "leaves"};
static const char *const standing_words[] = {
    [STANDING_AHEAD] = "ahead", [STANDING_BEHIND] = "behind", [STANDING_LEVEL] = "level"};

/* Says what was seen on each side of the score, and why that settles nothing. */
static void describe_unknown_conduct(const Probe *probe, Buffer *out) {
    const ProbeFinding *conducts = probe->findings.conducts;
    int reached = 0;
    for (int standing = STANDING_AHEAD; standing <= STANDING_BEHIND; standing++) {
        if (conducts[standing].is_known) {
            reached++;
            buffer_printf(out, "At a stopped target it %s if %s",
                          conduct_verbs[conducts[standing].value], standing_words[standing]);
            cite(probe, &conducts[standing], "chasers", out);
        }
    }
    if (reached == 0) {
        buffer_printf(out, "What it does at a stopped target is unknown: %s.\n",
                      why_unreached(probe, "no chase lasted until the bait stopped"));
    } else if (reached == 1) {
        buffer_printf(
            out, "What it does there if %s is unknown: no trial reached that case.\n",
            standing_words[conducts[STANDING_AHEAD].is_known ? STANDING_BEHIND : STANDING_AHEAD]);
    } else {
        buffer_add(out, "Whether it goes by the score there is unknown: too few chasers agree.\n");
    }
}

static void describe_conduct(const Probe *probe, Buffer *out) {
    const ProbeFinding *conduct = &probe->findings.of[FOUND_AT_STOPPED_TARGET];
    const ProbeFinding *conducts = probe->findings.conducts;
    if (!conduct->is_known) {
        describe_unknown_conduct(probe, out);
        return;
    }
    bool is_by_score = conduct->value == CONDUCT_BY_SCORE;
    buffer_add(out, "At a stopped target it");
    if (!is_by_score) {
        buffer_printf(out, " %s", conduct_verbs[conduct->value]);
    }
    for (int standing = 0; is_by_score && standing < STANDING_ANY; standing++) {
        if (conducts[standing].is_known) {
            buffer_printf(out, "%s %s if %s", standing > 0 ? "," : "",
                          conduct_verbs[conducts[standing].value], standing_words[standing]);
        }
    }
    cite(probe, conduct, "chasers", out);
}

static void describe_chasing(const Probe *probe, Buffer *out) {
    const ProbeFindings *findings = &probe->findings;
    const ProbeFinding *chases = &findings->of[FOUND_CHASES];
    if (!chases->is_known) {
        if (chases->evidence.seen > 0) {
            buffer_add(out,
                       "Whether it chases is unknown: chance meetings might explain its chases");
            cite_bait(probe, &chases->evidence, out);
        } else {
            buffer_printf(out, "Whether it chases is unknown: %s.\n",
                          why_unreached(probe, "the trials ended too soon"));
        }
        return;
    }
    if (chases->value) {
        buffer_printf(out,
                      findings->chases_by_clock
                          ? "It chases, from about round %d"
                          : "It chases at no set time, and at the earliest from about round %d",
                      findings->of[FOUND_CHASE_FROM].value);
        cite_bait(probe, &findings->of[FOUND_CHASE_FROM].evidence, out);
        describe_conduct(probe, out);
    } else {
        buffer_printf(out, "It does not chase unprovoked within %d rounds%s",
                      findings->watched_rounds,
                      chases->evidence.seen > 0 ? ": chance meetings explain its chases" : "");
        cite_bait(probe, &chases->evidence, out);
    }
}

void probe_describe(const Probe *probe, Buffer *out) {
    if (probe->played == 0) {
        buffer_printf(out, "It faults before any trial, so nothing is known: %s.\n",
                      probe->fault.message);
        return;
    }
    if (probe->faults.seen > 0) {
        buffer_printf(out, "It faulted in %d of %d matches: in round %d it %s", probe->faults.seen,
                      probe->played, probe->faults.round, probe->fault.message);
        add_place(probe, &probe->faults, out);
        buffer_add(out, ".\nWhat follows rests only on the rounds before each fault.\n");
    }
    describe_answer(probe, out);
    describe_passers(probe, out);
    describe_chasing(probe, out);
    const ReplyCandidate *best = replies_best(&probe->replies);
    if (!best) {
        buffer_add(out, "It has no best reply: any player beats a bot that faults.\n");
        return;
    }
    buffer_printf(out, "The best reply of %d built-in players is %s, which won %d of %d %s.\n",
                  REPLY_CANDIDATES, best->definition, best->wins, best->matches,
                  plural_matches(best->matches));
}
