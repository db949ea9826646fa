"""The playouts behind rect analyze chances and review."""

import re
import shlex
import sys

from harness import ROOT, ToolTest

STAND_INS = {"mason", "localized:relocate=1", "localized:relocate=1,anti-chase=1", "chaser"}


class ExperimentsTest(ToolTest):
    def chances(self, match, *flags):
        return self.json("analyze", "chances", match, *flags)

    def branch_scores(self, *words):
        return self.json("replay", "show", int(self.rect(*words)))["scores"]

    def check_retries(self, review):
        """Each must end as the review says, and better than the match did."""
        seat = review["tested_seat"]
        old = [each["score"] for each in review["seats"]]
        rival = max((each for each in range(len(old)) if each != seat), key=old.__getitem__)
        retries = [step for step in review["next_steps"] if " branch " in step["command"]]
        self.assertTrue(retries)
        for step in retries:
            new = self.branch_scores(*shlex.split(step["command"])[1:])
            ahead = sum(score > new[seat] for score in new)
            ending = f", with {ahead or 'no'} seats? ahead of it" if len(new) > 2 else ""
            ending += r"\. That only narrows the loss" if new[seat] < new[rival] else ""
            ending += r"\. That only draws level" if new[seat] == new[rival] else ""
            self.assertRegex(step["purpose"],
                             rf"ends with {new[seat]} to .* {new[rival]}{ending}\.$")
            self.assertGreater(new[seat] - new[rival], old[seat] - old[rival])

    def test_coming_second_to_a_new_winner_is_not_offered_as_a_retry(self):
        match = self.record("grid-chaser", "diagonal-chaser", "uber:target=nearest",
                            "localized:relocate=1", "army", seed=101319, size=35, robots=8)
        review = self.json("analyze", "review", match)
        self.check_retries(review)
        for step in review["next_steps"]:
            self.assertNotRegex(step["purpose"], r"1 seat ahead of it\.$")

    def test_the_last_chance_is_what_separate_branches_give(self):
        for players in [("localized", "uber"), ("stopper", "mason", "army")]:
            match = self.record(*players, size=16, robots=2, max_rounds=150)
            review = self.json("analyze", "review", match)
            seat = review["tested_seat"]
            rival = min(review["seats"], key=lambda each: each["rank"])["seat"]
            rows = self.chances(match)
            self.assertEqual({row["stand_in"] for row in rows}, STAND_INS)
            last = [row for row in rows
                    if row["stand_in"] == "mason" and 2 * row["wins"] >= row["playouts"]][-1]
            self.assertEqual(review["seats"][seat]["last_chance"], last["round"])
            self.assertEqual(review["decisive_round"], last["round"])
            games = [self.branch_scores("record", "branch", match, "--round", last["round"],
                                        f"--seat={seat}=mason", "--seed", seed + 1, "--live")
                     for seed in range(last["playouts"])]
            margins = [scores[seat] - scores[rival] for scores in games]
            self.assertEqual(last["wins"], sum(margin > 0 for margin in margins))
            self.assertAlmostEqual(last["mean_margin"], sum(margins) / len(margins), delta=0.051)
            self.check_retries(review)

    def test_a_round_is_the_last_chance_only_if_the_chances_fall_there(self):
        for seed, is_sharp in [(6, False), (8, True)]:
            match = self.record("mason", "twin=mason", "random", size=14, robots=2, max_rounds=120,
                                seed=seed)
            rows = [row for row in self.chances(match) if row["stand_in"] == "mason"]
            last = max(row["round"] for row in rows if 2 * row["wins"] >= row["playouts"])
            shares, counts = [], []
            for rounds in (range(last - 8, last), range(last + 8, last + 17)):
                near = [row for row in rows if row["round"] in rounds]
                self.assertGreaterEqual(len(near), 2)
                wins, playouts = (sum(row[key] for row in near) for key in ("wins", "playouts"))
                shares.append(wins / playouts)
                counts.append(rf"{wins} of {playouts} \(\d+%\) from rounds "
                              f"{near[0]['round']}-{near[-1]['round']}")
            self.assertEqual(shares[0] >= max(1 / 2, shares[1] + 0.3) and shares[1] <= 1 / 3,
                             is_sharp)
            review = self.json("analyze", "review", match)
            self.assertEqual(review["seats"][review["tested_seat"]]["last_chance"],
                             last if is_sharp else None)
            self.assertEqual("No sharp last chance" in review["reason"], not is_sharp)
            self.assertEqual(bool(re.search(", against ".join(counts), review["reason"])), is_sharp)
            self.assertIn(f"Retry from round {last} with mason", str(review["next_steps"]))

    def test_a_habit_that_only_narrows_the_margin_is_told(self):
        match = self.record(*"mason mission localized chaser stopper moon".split(), size=28,
                            robots=1, seed=92028)
        review = self.json("analyze", "review", match)
        self.assertRegex(review["reason"], "No habit tried .* half .*; the real (margin|scores) w")
        self.check_retries(review)

    def test_a_chance_that_lasts_until_the_stall_is_no_turning_point(self):
        match = self.record("idle", "twin=idle", size=12, robots=1)
        review = self.json("analyze", "review", match)
        left, round_ = re.search(r"still had a chance (\d+) rounds before the match stalled: "
                                 r".*? from round (\d+)\.", review["reason"]).groups()
        self.assertEqual(int(left) + int(round_), 48)
        self.assertNotRegex(str(review), "last.chance[^']")

    def test_a_tally_that_full_branches_overturn_says_that_it_was_judged_early(self):
        match = self.record("localized:relocate=1,anti-chase=1", "mason", size=24, robots=1,
                            seed=97212)
        [row] = [each for each in self.json("analyze", "review", match)["statements"]
                 if "built-in mason" in each["text"]]
        wins, playouts = map(int, re.search(r"wins (\d+) of (\d+)", row["text"]).groups())
        games = [self.branch_scores("record", "branch", match, "--round", row["first_round"],
                                    "--seat=a=mason", "--seed", seed + 1, "--live")
                 for seed in range(playouts)]
        self.assertNotEqual(sum(own > theirs for own, theirs in games), wins)
        self.assertIn("judging a playout early", row["text"])

    def test_stopping_is_shown_beside_building_alone(self):
        match = self.record("localized", "chaser", size=16, robots=2)
        round_, *scores = re.search(
            r"From round (\d+), building but stopping when chased [^.]*; without the stopping, it "
            r"ends with (\d+) to chaser's (\d+)",
            self.json("analyze", "review", match)["reason"]).groups()
        self.assertEqual(list(map(int, scores)), self.branch_scores(
            "record", "branch", match, "--round", round_, "--seat=a=localized:relocate=1",
            "--live"))

    def test_a_branch_is_tested_against_players_that_joined_it_late(self):
        parent = self.record("localized", "grid", size=16, robots=2, max_rounds=150)
        branch = int(self.rect("record", "branch", parent, "--round=9", "--seat=b=uber", "--live"))
        self.assertEqual(self.chances(branch)[0]["round"], 9)
        self.check_retries(self.json("analyze", "review", branch))

    def test_results_are_kept_and_do_not_depend_on_threads(self):
        match = self.record("localized", "mason", size=16, robots=2)
        first = self.rect("analyze", "chances", match, "--jobs=1", "--format=csv")
        self.assertEqual(first.splitlines()[0], "round,stand_in,playouts,wins,mean_margin")
        self.assertEqual(self.sql("SELECT count(*) FROM matches"), [(1,)])
        kept = self.db.read_bytes()
        self.assertEqual(self.rect("analyze", "chances", match, "--format=csv"), first)
        self.assertEqual(self.db.read_bytes(), kept)
        self.sql("UPDATE playout_records SET score = 999")
        self.assertEqual(self.rect("analyze", "chances", match, "--jobs=5", "--format=csv"), first)
        self.rect("record", "delete", match)
        self.assertEqual(self.sql("SELECT count(*) FROM playout_records"), [(0,)])

    def test_an_imported_match_without_a_seed_is_tested_against_the_player_given(self):
        moves = "".join(f"{index + 1} {move} .\n" for index, move in enumerate("EESSWWNN"))
        self.rect("record", "import", "-", input="rectangles 1\nsize 9\nplayer red\nplayer blue\n"
                                                 f"start 0,0\nstart 8,8\n{moves}")
        review = self.json("analyze", "review", 1)
        self.assertIn("--bot red=cmd:COMMAND", review["next_steps"][-1]["command"])
        self.check_retries(self.json("analyze", "review", 1, "--bot", "red=random"))

    def test_a_bot_plays_only_when_its_command_is_given_again(self):
        starter = shlex.quote(str(ROOT / "record" / "bots" / "starter.py"))
        self.write("bot.sh", 'echo ran >> runs\nexec "$@"\n')
        bot = f"theirs=cmd:sh bot.sh {shlex.quote(sys.executable)} -S {starter}"
        match = self.record(bot, "idle", size=6, robots=1, max_rounds=16)
        runs = self.folder / "runs"
        runs.unlink()
        review = self.json("analyze", "review", match)
        self.assertIn("Nothing was tested", review["reason"])
        self.assertEqual((review["tested_seat"], review["seats"][1]["last_chance"]), (None, None))
        self.refused(1, "analyze", "chances", match, saying="--bot NAME=cmd:COMMAND")
        self.refused(2, "analyze", "chances", match, "--bot=their=idle", saying="mean 'theirs'")
        self.assertFalse(runs.exists())

        step = review["next_steps"][-1]
        self.assertIn("read it first", step["purpose"])
        test = shlex.split(step["command"])[1:]
        review = self.json(*test)
        runs.unlink()
        self.assertEqual(self.json(*test), review)
        self.assertFalse(runs.exists())
        self.check_retries(review)

        self.write("bot.sh", "exit 3\n")
        failed = self.json(*test)
        self.assertRegex(failed["reason"], "Nothing was tested: theirs .*status 3")
        self.assertIsNone(failed["tested_seat"])

    def test_it_says_why_nothing_was_tested(self):
        small = self.record("grid", "idle")
        large = self.record("grid", "idle", size=400, robots=200, max_rounds=300)
        for words, reason in [((small, "--no-experiments"), "skipped"), ((large,), "too large")]:
            review = self.json("analyze", "review", *words)
            self.assertRegex(review["reason"], f"Nothing was tested: .*{reason}")
            self.assertFalse(re.search("record branch", str(review["next_steps"])))
        self.assertEqual(self.sql("SELECT count(*) FROM playout_records"), [(0,)])
        self.refused(1, "analyze", "chances", self.record("grid"), saying="nothing can be tested")
