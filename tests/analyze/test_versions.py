"""The warning that one name stands for more than one version of a player."""

import shlex
import sys

from harness import ROOT, ToolTest

BOT = f"mine=cmd:{shlex.quote(sys.executable)} bot.py"
SUMS = [("analyze", "standings"), ("analyze", "profile", "mine"),
        ("analyze", "roles", "--by=player"), ("render", "standings", "-o", "out.svg")]
WARNING = "this pools different versions of 'mine'; --tournament NAME picks one"


class VersionsTest(ToolTest):
    def play(self, name, player):
        self.rect("record", "tournament", "--name", name, "--settings=2/2/9", "--games=2", player,
                  "random")

    def assert_warns(self, is_expected, *flags):
        for words in SUMS:
            self.assertEqual(WARNING in self.run_rect(*words, *flags).stderr, is_expected, words)

    def test_two_definitions(self):
        self.record("mine=grid", "idle")
        self.record("mine=grid", "random")
        self.assert_warns(False)
        self.record("mine=army", "idle")
        self.assert_warns(True)

    def test_a_tournament_and_its_rematch(self):
        self.play("before", "mine=grid")
        self.rect("record", "tournament", "--name=after", "--like=before", "--replace=mine=grid")
        self.assert_warns(True)
        self.assert_warns(False, "--tournament=after")

    def test_a_bot_edited_between_tournaments(self):
        source = (ROOT / "record" / "bots" / "starter.py").read_text()
        self.write("bot.py", source)
        self.play("first", BOT)
        self.play("second", BOT)
        self.assert_warns(False)
        self.write("bot.py", source + "# edited\n")
        self.play("third", BOT)
        self.assert_warns(True)
