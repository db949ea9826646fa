"""`rect analyze probe`: the built-in players, faults, saving and the table."""

import shlex
import shutil

from harness import ToolTest
from subjects import PROGRAM

PLAIN = {"answer": "none", "chases": 0, "reaction_rounds": None, "chase_from": None}
STOPPER = {"answer": "stop", "reaction_rounds": 3, "only_when_ahead": 0, "whole_team": 0,
           "stops_for_passers": 0, "resumes": "when-clear", "chases": 0}
WARY = {**STOPPER, "reaction_rounds": 4, "trigger_distance": 4}
CHASER = {"answer": "none", "chases": 1, "chase_from": 1, "at_stopped_target": "wait"}
LATE_CHASER = {"answer": "chase", "chases": 1, "at_stopped_target": "wait"}
UBER = {**LATE_CHASER, "at_stopped_target": "by-score"}

BUILT_IN = {
    **dict.fromkeys(["localized", "localized:relocate=1", "localized:riskiness=0.5", "mission",
                     "moon", "diagonal", "grid", "army", "random", "idle"], PLAIN),
    "localized:anti-chase=1": WARY,
    "localized:riskiness=0.5,relocate=1,anti-chase=1": WARY,
    "stopper": {**STOPPER, "trigger_distance": 4},
    "stopper:resume=never": {**STOPPER, "resumes": "never"},
    "stopper:scope=team": {**STOPPER, "whole_team": 1},
    "stopper:resume=never,scope=team": {**STOPPER, "resumes": "never", "whole_team": 1},
    "chaser": CHASER,
    "forward-army": CHASER,
    "diagonal-chaser": LATE_CHASER,
    "grid-chaser": {**LATE_CHASER, "chase_from": 101},
    "grid-chaser:rounds=70": {**LATE_CHASER, "chase_from": 71},
    **dict.fromkeys(["uber", "uber:tie=prowl", "uber:target=higher", "uber:target=nearest"], UBER),
    "mason": {"answer": "stop", "reaction_rounds": 2, "only_when_ahead": 1, "whole_team": 0,
              "chases": 1},
}

SMALL = ["--size", 24, "--robots", 3]


def bot(settings):
    return f"mine=cmd:{shlex.quote(PROGRAM)} {settings}"


class ProbeTest(ToolTest):
    def probe(self, *words):
        return self.json("analyze", "probe", *words)

    def test_built_in_players(self):
        for (player, expected), row in zip(BUILT_IN.items(), self.probe(*BUILT_IN), strict=True):
            with self.subTest(player):
                self.assertEqual({column: row[column] for column in expected}, expected)
        self.assertFalse(self.db.exists())

    def test_jobs_change_nothing(self):
        words = [*SMALL, "stopper", "uber", bot("answer=stop sense=near patience=5")]
        self.assertEqual(self.probe("--jobs", 1, *words), self.probe("--jobs", 5, *words))

    def test_sentences_give_counts_and_reasons(self):
        text = self.rect("analyze", "probe", "stopper:scope=team", "--robots", 1)
        self.assertRegex(text, r"stops when it is followed \(\d+ of \d+ followed robots, in \d+ ")
        self.assertIn("Whether its team joins in is unknown: no teammate", text)

    def test_a_fault_is_not_a_stop(self):
        for settings in ("fault=touch", "crash=4"):
            row, = self.probe(*SMALL, bot(settings))
            self.assertIsNone(row["answer"])
            self.assertGreater(row["faults"], row["matches"] / 2)
            self.assertEqual(row["fault"], "exited with status 3")
            self.assertIsNone(row["best_reply"])
        self.assertIn("It faulted in 43 of 43 matches: in round 4 it exited with status 3",
                      self.rect("analyze", "probe", *SMALL, bot("crash=4")))

    def test_a_bot_that_never_plays_does_not_hide_the_others(self):
        result = self.run_rect("analyze", "probe", *SMALL, bot("fault=start"), "stopper", status=1)
        self.assertIn("It faults before any trial", result.stdout)
        self.assertIn("It stops when it is followed", result.stdout)
        self.assertIn("1 player faulted before any trial", result.stderr)

    def test_a_roster_keeps_its_directories(self):
        (self.folder / "ann").mkdir()
        shutil.copy(PROGRAM, self.folder / "ann" / "bot")
        self.write("class.csv", "name,player,directory\nAnn,cmd:./bot from=1 stopped=wait,ann\n")
        row, = self.probe(*SMALL, "--roster", "class.csv")
        self.assertEqual((row["player"], row["chases"]), ("Ann", 1))

    def test_saved_trials_are_matches_that_show_the_findings(self):
        ordinary = self.record("grid", "army")
        rows = self.probe(*SMALL, "--save", "lab", "stopper", "chaser")
        last = ordinary + sum(row["matches"] for row in rows)
        self.assertEqual(self.sql("SELECT count(*) FROM matches WHERE tournament = 'lab'"),
                         [(last - ordinary,)])
        self.rect("replay", "verify", f"1-{last}")
        match, first = rows[0]["answer_match"], rows[0]["answer_round"]
        self.assertIn("stopper", self.rect("analyze", "review", match))
        stops = self.json("analyze", "episodes", match, "--kind", "stop")
        self.assertIn(("stopper", first), [(stop["player"], stop["first_round"]) for stop in stops])
        self.assertEqual({row["player"] for row in self.json("analyze", "standings")},
                         {"grid", "army"})
        self.refused(1, "analyze", "probe", "--save", "lab", "idle",
                     saying="already has a tournament 'lab'")

    def test_the_best_reply_is_counted_from_ordinary_matches(self):
        row, = self.probe(*SMALL, "--save", "lab", "me=mason")
        (matches, wins), = self.sql(
            "SELECT count(*), sum(rank = 1) FROM seats JOIN matches USING (match_id)"
            " WHERE player = ? AND ending != 'stopped'", row["best_reply"])
        self.assertEqual(row["best_reply_matches"], matches)
        self.assertAlmostEqual(row["best_reply_wins"], wins / matches, places=2)

    def test_a_probe_costs_about_forty_matches(self):
        row, = self.probe("localized")
        for seed, other in enumerate(["localized", "chaser", "stopper", "uber", "mason", "grid"]):
            self.record("localized", other, seed=seed, size=50, robots=10)
        (rounds,), = self.sql("SELECT avg(rounds) FROM matches")
        self.assertLess(row["rounds"], 40 * rounds)

    def test_extreme_stages(self):
        for size, robots in (12, 1), (12, 40), (90, 2):
            self.assertEqual(len(self.probe("--size", size, "--robots", robots, "stopper")), 1)

    def test_twins_that_end_at_once_prove_no_evasion(self):
        row, = self.probe("--size", 30, "moon")
        self.assertEqual(row["answer"], "none")

    def test_a_builder_that_mends_and_later_chases_does_not_evade(self):
        row, = self.probe(*SMALL, bot("build=mend from=40 stopped=wait"))
        self.assertEqual((row["answer"], row["chases"]), ("none", 1))

    def test_a_builder_that_mends_changes_course_but_does_not_evade(self):
        text = self.rect("analyze", "probe", *SMALL, "--seed", 4, bot("build=mend side=3"))
        self.assertIn("It does not react to a follower by stopping, evading", text)
        self.assertIn("A follower does make it change course", text)

    def test_uber_is_put_behind_although_the_openings_fail(self):
        row, = self.probe("--seed", 7, "uber")
        self.assertEqual((row["at_stopped_target"], row["only_when_ahead"]), ("by-score", 0))

    def test_one_side_of_the_score_says_nothing_of_the_other(self):
        row, = self.probe("mason")
        self.assertIsNone(row["at_stopped_target"])
        self.assertIn("What it does there if behind is unknown",
                      self.rect("analyze", "probe", "mason"))

    def test_chasers_are_found_in_short_trials_and_on_small_stages(self):
        for words in (["--seed", 3, "mason"], ["--robots", 1, "--seed", 2, "uber"],
                      ["--size", 20, "--robots", 2, "--seed", 2, "diagonal-chaser"]):
            self.assertEqual(self.probe(*words)[0]["chases"], 1, words)

    def test_too_few_followers_do_not_show_that_there_is_no_answer(self):
        for seed in range(1, 5):
            row, = self.probe("--size", 20, "--robots", 2, "--seed", seed, "diagonal-chaser")
            self.assertIn(row["answer"], ("chase", None))

    def test_turning_on_bait_that_strays_near_is_not_chasing(self):
        row, = self.probe("--seed", 2, "--save", "lab",
                          bot("answer=turn sense=near reach=2 patience=3 build=far"))
        self.assertEqual((row["answer"], row["chases"]), ("chase", 0))
        # The example is a whole trial without a chase, and not one of the chance meetings.
        self.assertEqual(row["chases_round"], 1)

    def test_bad_requests(self):
        self.refused(2, "analyze", "probe", saying="name the players")
        self.refused(2, "analyze", "probe", "a=idle", "a=grid", saying="two players are named 'a'")
        self.refused(2, "analyze", "probe", "--size", 5, "idle", saying="--size")
        self.refused(2, "analyze", "probe", "--save", "", "idle", saying="--save")
