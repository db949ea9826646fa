"""A feed is what the bot was sent, and the starter bots repeat their moves from one."""

import shlex
import subprocess
import sys

import harness
from bot_harness import BotTest, fake

STARTERS = ([sys.executable, str(harness.ROOT / "record" / "bots" / "starter.py")],
            [str(harness.BIN.parent / "tests" / "starter_bot")])


class FeedTest(BotTest):
    def feed(self, match, seat, *words):
        return self.rect("replay", "feed", match, "--seat", seat, *words, encoding=None)

    def assert_feed_was_sent(self, match, seat):
        self.assertEqual(self.feed(match, seat), (self.folder / "sent").read_bytes())

    def test_the_lines_are_those_of_version_1(self):
        self.play(fake(), size=4, max_rounds=2)
        self.assertRegex(self.feed(1, 0).decode(), (
            "^rectangles 1\n"
            "game size=4 seats=1 robots=2 you=0 rules=2003 stall=16 max-rounds=2 seed=[0-9]+\n"
            "place\n"
            "round 1\nscores 0\nrobots 0 1,1 1,1\nrow ....\nrow .a..\nrow ....\nrow ....\ngo\n"
            "round 2\nscores 0\nrobots 0 2,1 2,1\nrow ....\nrow .aa.\nrow ....\nrow ....\ngo\n"
            "end 0\n$").replace(".", r"\."))

    def test_a_whole_match(self):
        self.assert_feed_was_sent(self.play("localized", fake(copy="sent"), max_rounds=60), 1)

    def test_messages_that_overfill_the_pipe(self):
        self.assert_feed_was_sent(self.play(fake(copy="sent"), "random", size=400), 0)

    def test_a_faulted_bot_was_sent_nothing_after_its_fault(self):
        self.assert_feed_was_sent(self.play(fake(copy="sent", do="leave", at=4), "random"), 0)

    def test_a_branch_has_no_placement(self):
        parent = self.play("localized", "random", max_rounds=40)
        for round_number in (0, 25):
            branch = self.rect("record", "branch", parent, "--round", round_number,
                               "--move-time=0", "--seat", "b=" + fake(copy="sent")).strip()
            self.assert_feed_was_sent(branch, 1)
            self.assertEqual(self.feed(branch, 1).splitlines()[2], b"round %d" % (round_number + 1))
            self.assertEqual(self.log(branch, 1)["rounds"][0]["round"], round_number + 1)

    def test_until_stops_after_that_rounds_message(self):
        whole = self.feed(self.play("random"), 0)
        for until, rest in ((0, b"round 1\n"), (4, b"round 5\n"), (10, b"end ")):
            self.assertEqual(self.feed(1, 0, "--until", until), whole[:whole.index(rest)])


class StarterTest(BotTest):
    def test_each_scores_and_repeats_its_moves_from_a_file(self):
        for words in STARTERS:
            match = self.play("idle", "cmd:" + shlex.join(words), size=20, max_rounds=80)
            self.assertGreater(self.json("replay", "show", match)["scores"][1], 20)
            feed = self.write("feed.txt", "later version\n" +
                              self.rect("replay", "feed", match, "--seat=1"))
            lines = subprocess.check_output([*words, feed], stdin=subprocess.DEVNULL, text=True)
            answers = [line for line in lines.splitlines() if not line.startswith("note ")]
            self.assertEqual("".join(line[0] for line in answers[1:]), self.moves(match, 1))

    def test_each_plays_the_smallest_board_and_takes_over_in_a_branch(self):
        for words in STARTERS:
            bot = "cmd:" + shlex.join(words)
            match = self.play(bot, size=3, robots=1)
            self.assertEqual(self.json("replay", "show", match)["scores"], [1])
            self.rect("record", "branch", self.play("random"), "--round=3", "--move-time=0",
                      "--seat", "0=" + bot)
            self.assertIsNone(self.log()["fault"])
