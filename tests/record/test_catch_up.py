"""rect record branch: players that arrive with their memory, and seeds of their own."""

import shlex
import shutil
import sys

import harness
from bot_harness import BotTest, fake

STARTER = harness.ROOT / "record" / "bots" / "starter.py"
PYTHON_BOT = "cmd:" + shlex.join([sys.executable, "-IS", str(STARTER)])
C_BOT = "cmd:" + shlex.quote(str(harness.BIN.parent / "tests" / "starter_bot"))


class CatchUpTest(BotTest):
    def branch(self, parent, round_number, *words):
        return int(self.rect("record", "branch", parent, "--round", round_number, "--move-time=0",
                             *words))

    def export(self, match):
        return self.rect("replay", "export", match)

    def test_every_strategy_that_retakes_its_seat_repeats_every_move(self):
        names = sorted({row["strategy"] for row in self.json("record", "players")})
        self.assertGreater(len(names), 10)
        for seed, name in enumerate(names):
            parent = self.record("uber", name, "random", seed=seed, size=14, max_rounds=60)
            for round_number in (0, 17):
                with self.subTest(name=name, round=round_number):
                    branch = self.branch(parent, round_number, f"--seat=1={name}", "--catch-up",
                                         "--live")
                    self.assertEqual(self.export(branch), self.export(parent))

    def test_every_strategy_can_catch_up_on_moves_that_were_not_its_own(self):
        parent = self.record("random", "uber", size=14, max_rounds=60)
        for name in {row["strategy"] for row in self.json("record", "players")}:
            branch = self.branch(parent, 25, f"--seat=0={name}", "--catch-up", "--live")
            self.assertEqual(self.moves(branch, 0)[:25], self.moves(parent, 0)[:25])
        self.rect("replay", "verify")

    def test_a_bot_repeats_its_moves_only_if_it_catches_up(self):
        for bot in (PYTHON_BOT, C_BOT):
            parent = self.play("b=" + bot, "chaser", size=20, max_rounds=60)
            words = ["--seat=0=b=" + bot, "--live"]
            self.assertEqual(self.export(self.branch(parent, 23, *words, "--catch-up")),
                             self.export(parent))
            self.assertNotEqual(self.export(self.branch(parent, 23, *words)), self.export(parent))

    def test_a_bot_that_is_given_again_plays_on_in_its_directory(self):
        (self.folder / "a b").mkdir()
        shutil.copy(STARTER, self.folder / "a b")
        self.write("roster.csv", "name,player,directory\nx=y,cmd:python3 -S starter.py,a b\n")
        parent = self.play("random", "--roster=roster.csv", size=20, max_rounds=40)
        said = self.run_rect("record", "branch", parent, "--round=9", "--live").stderr
        suggested = shlex.split(said.split("it plays on with ")[1])
        for words in (suggested, ["--roster=roster.csv"]):
            branch = self.branch(parent, 9, "--live", "--seat=0=random", "--seed=5", *words)
            self.assertEqual(self.moves(branch, 1)[:16], self.moves(parent, 1)[:16])
            self.assertEqual(len(self.log(branch, 1)["rounds"]), 41)

    def test_a_seed_changes_the_new_player_alone_and_is_remembered(self):
        parent = self.record("random", "random", max_rounds=50)
        words = ["--seat=0=random", "--live", "--catch-up"]
        first, again, other = (self.branch(parent, 9, *words, f"--seed={n}") for n in (5, 5, 6))
        self.assertEqual(self.export(first), self.export(again))
        self.assertEqual(len({self.moves(match, 0) for match in (parent, first, other)}), 3)
        for round_number in (9, 20):
            self.assertEqual(self.export(self.branch(first, round_number, "--live")),
                             self.export(first))
        seeds = [self.rect("replay", "feed", match, f"--seat={seat}").splitlines()[1]
                 for match in (parent, first) for seat in (0, 1)]
        self.assertNotEqual(seeds[0], seeds[2])
        self.assertEqual(seeds[1], seeds[3])

    def test_the_feed_has_the_rounds_caught_up_on_and_the_log_has_not(self):
        branch = self.branch(self.play("random"), 4, "--seat=0=" + fake(copy="sent", at=2, say="?"),
                             "--catch-up", "--seed=8", "--time-bank=5000")
        self.assertEqual(self.rect("replay", "feed", branch, "--seat=0"),
                         (self.folder / "sent").read_text())
        self.assertEqual([entry["round"] for entry in self.log()["rounds"]], list(range(5, 11)))
        self.assertIsNone(self.log()["fault"])

    def test_a_crash_while_catching_up_is_a_fault_in_the_first_new_round(self):
        branch = self.branch(self.play("random"), 4, "--seat=0=" + fake(do="leave", at=2),
                             "--catch-up")
        self.assert_fault(branch, 5, "status 3 (in round 2, while catching up)")
        self.rect("replay", "verify")

    def test_options_that_would_do_nothing_are_refused(self):
        self.play("random")
        for status, words, saying in ((2, ["--catch-up"], "needs --seat"),
                                      (2, ["--seed=1"], "needs --seat"),
                                      (2, ["--bot=random=idle"], "need --live"),
                                      (1, ["--live", "--bot=x=idle"], "no player 'x'")):
            self.refused(status, "record", "branch", 1, "--round=1", *words, saying=saying)
