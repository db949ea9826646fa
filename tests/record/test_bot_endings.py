"""However a match ends, its processes end too, and what was played is kept."""

import os
import signal
import sqlite3

from bot_harness import BotTest, fake, is_running


class EndingTest(BotTest):
    def assert_family_ends(self):
        ids = (self.folder / "ids").read_text().split()
        self.assertEqual(len(ids), 3)
        self.wait_until(lambda: not any(map(is_running, ids)))

    def start_hanging(self, at):
        referee = self.start("--move-time=0", fake(do="hang", at=at, family="ids", copy="sent"))
        self.wait_for_file("hanging")
        return referee

    def stored_rounds(self):
        try:
            return self.sql("SELECT rounds FROM matches")[0][0] if self.db.exists() else 0
        except (sqlite3.OperationalError, IndexError):
            return 0  # the file is there before its tables and its match are

    def test_a_finished_match_leaves_no_process(self):
        self.play(fake(family="ids"))
        self.assert_family_ends()

    def test_a_bot_may_tidy_up_after_the_end_but_not_for_ever(self):
        script = ("echo $$ > id; echo 0,0 0,0; echo ..; cat > /dev/null;"
                  "exec > /dev/null; sleep 0.05; echo bye >&2; sleep 600")
        match = self.play(f"cmd:sh -c '{script}'", max_rounds=1)
        self.assertEqual((self.log(match)["fault"], self.log(match)["standard_error"]),
                         (None, "bye\n"))
        self.assertFalse(is_running(int((self.folder / "id").read_text())))

    def test_a_signal_keeps_the_match_prints_its_id_and_ends_the_bots(self):
        for match, number in enumerate((signal.SIGINT, signal.SIGTERM, signal.SIGHUP), 1):
            referee = self.start_hanging(at=5)
            os.killpg(referee.pid, number)  # as a terminal does
            output, errors = referee.communicate()
            self.assertEqual((referee.returncode, output), (-number, f"{match}\n"))
            self.assertEqual(errors, f"rect: interrupted; match {match} is kept up to round 4\n")
            self.assert_family_ends()
            self.assertEqual(self.rect("replay", "feed", match, "--seat=0"),
                             (self.folder / "sent").read_text())
            (self.folder / "hanging").unlink()
        self.assertEqual(self.sql("SELECT DISTINCT ending, rounds FROM matches"),
                         [("interrupted", 4)])
        self.assertEqual(self.sql("SELECT DISTINCT fault FROM seats"), [(None,)])
        self.rect("replay", "verify")

    def test_ctrl_c_before_the_placement_stores_nothing(self):
        referee = self.start_hanging(at=0)
        referee.send_signal(signal.SIGINT)
        self.assertEqual(referee.communicate(), ("", "rect: interrupted\n"))
        self.assert_family_ends()
        self.assertFalse(self.db.exists())

    def test_a_killed_referee_has_kept_the_rounds_before_a_long_thought(self):
        referee = self.start_hanging(at=20)
        self.wait_until(lambda: self.stored_rounds() == 19)
        os.killpg(referee.pid, signal.SIGKILL)
        self.assertEqual(referee.communicate(), ("", ""))
        self.assert_family_ends()
        self.assertEqual(self.sql("SELECT ending, rounds FROM matches"), [("interrupted", 19)])
        self.rect("replay", "verify")

    def test_a_slow_match_killed_halfway_loses_about_a_second(self):
        referee = self.start("--move-time=0", fake(delay=0.05, copy="sent"))
        sent = self.folder / "sent"
        self.wait_until(lambda: sent.exists() and b"round 50\n" in sent.read_bytes())
        referee.kill()
        referee.wait()
        self.rect("replay", "verify")
        (ending, rounds), = self.sql("SELECT ending, rounds FROM matches")
        self.assertEqual(ending, "interrupted")
        self.assertLessEqual(sent.read_text().count("go\n") - rounds, 23)  # at 20 a second at most
        self.assertEqual(self.moves(1, 0), ("EESSWWNN" * 50)[:rounds])

    def test_a_long_match_of_strategies_is_kept_as_it_goes_and_stops_on_ctrl_c(self):
        referee = self.start("--size=1024", "--robots=12", "--stall=1000000",
                             "--max-rounds=1000000", *["localized"] * 16)
        self.wait_until(self.stored_rounds)
        referee.send_signal(signal.SIGINT)
        self.assertEqual(referee.communicate()[0], "1\n")
        self.assertEqual(self.sql("SELECT ending FROM matches"), [("interrupted",)])
