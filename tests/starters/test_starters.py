"""The starter bots in Java and JavaScript, and what is special about bots in those languages."""

import shlex
import shutil
import subprocess

from harness import ROOT
from tournaments import TournamentTest

BOTS = ROOT / "record" / "bots"
NO_LIMITS = {"move_time": 0, "start_time": 0, "end_time": 60000}


class StarterTest(TournamentTest):
    def javac(self, *words):
        subprocess.run(["javac", "-J-XX:TieredStopAtLevel=1", "-Xlint:all", "-Werror", *words],
                       cwd=self.folder, check=True)

    def check_starter(self, words):
        bot = "mine=cmd:" + shlex.join(words)
        match = self.record("idle", bot, max_rounds=80, time_bank=1000, **NO_LIMITS)
        self.assertGreater(self.json("replay", "show", match)["scores"][1], 20)

        feed = self.write("feed.txt", "later version\n" +
                          self.rect("replay", "feed", match, "--seat=1"))
        lines = subprocess.check_output([*words, feed], cwd=self.folder, text=True,
                                        stdin=subprocess.DEVNULL)
        answers = [line for line in lines.splitlines() if not line.startswith("note ")]
        moves = self.sql("SELECT move FROM moves WHERE seat = 1 AND robot = 0 ORDER BY round")
        self.assertEqual([(line[0],) for line in answers[1:]], moves)

        branch = ["record", "branch", match, "--round=30", "--move-time=0", "--seat=1=" + bot]
        self.rect(*branch, "--catch-up")
        self.assertEqual(self.rect("replay", "export", "last"),
                         self.rect("replay", "export", match))
        self.rect(*branch)
        smallest = self.record(bot, size=3, robots=1, **NO_LIMITS)
        self.assertEqual(self.json("replay", "show", smallest)["scores"], [1])
        self.assertEqual(self.sql("SELECT DISTINCT fault FROM seats"), [(None,)])

    def test_java(self):
        self.javac("-d", ".", BOTS / "Starter.java")
        self.check_starter(["java", "Starter"])

    def test_javascript(self):
        self.check_starter(["node", str(BOTS / "starter.js")])

    def test_a_recompiled_class_is_noticed_but_not_another_bots(self):
        source = (BOTS / "Starter.java").read_text().replace("SIDE = 4", "SIDE = Side.get()")
        self.write("Starter.java", "package team;\n" + source)
        helper = "package team; class Side { static long big = 1L << 40;" \
                 " static int get() { return %d; } }"
        self.write("Side.java", helper % 4)
        self.javac("-d", "out", "Starter.java", "Side.java")
        self.write("out/team/Other.class", "another bot")
        entrants = ["mine=cmd:java -Xmx64m -cp missing:out team.Starter", "idle", "--move-time=0"]
        self.assertNotIn("names none", self.play(*entrants, games=1))
        self.write("out/team/Other.class", "another bot, changed")
        self.assertIn("0 matches to play", self.play(*entrants, games=1))
        self.write("Side.java", helper % 3)
        self.javac("-d", "out", "Side.java")
        self.assertIn("the hash of out/team/Side.class was", self.play(*entrants, status=1))

    def test_a_script_that_node_finds_without_its_suffix_is_watched(self):
        shutil.copy(BOTS / "starter.js", self.folder)
        entrants = ["mine=cmd:node starter", "idle", "--move-time=0"]
        self.play(*entrants, games=1)
        self.write("starter.js", "// edited\n" + (BOTS / "starter.js").read_text())
        self.assertIn("the hash of starter.js was", self.play(*entrants, status=1))
