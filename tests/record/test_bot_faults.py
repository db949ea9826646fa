"""Every way in which a bot can fail, with real processes."""

import shlex
import shutil
import signal
import time

import harness
from bot_harness import BotTest, fake


class FaultTest(BotTest):
    def test_a_bot_that_exits_with_no_time_limit_faults_stays_put_and_ranks_last(self):
        match = self.play(fake(do="leave", at=10), "idle", max_rounds=12, seed=3)
        self.assert_fault(match, 10, "exited with status 3")
        self.assertEqual(self.moves(match, 0), "EESSWWNNE...")
        self.assertEqual(self.sql("SELECT score, rank FROM seats ORDER BY seat"), [(1, 2), (0, 1)])
        self.assertEqual(self.log()["standard_error"], "last words\n")
        self.rect("replay", "verify")

    def test_an_exit_is_seen_though_children_hold_the_output_open(self):
        self.assert_fault(self.play(fake(do="leave", at=2, family="ids")), 2, "status 3")

    def test_a_crash_names_the_signal(self):
        self.assert_fault(self.play(fake(do="crash", at=2)), 2, "killed by signal 9")

    def test_a_bot_that_closes_its_output_faults(self):
        self.assert_fault(self.play(fake(do="close_output", at=2)), 2, "closed its standard output")

    def test_a_bot_that_hangs_times_out(self):
        self.assert_fault(self.play(fake(do="hang", at=1), move_time=50), 1, "after 50 ms")

    def test_a_bot_that_forgets_to_flush_is_told_so(self):
        self.assert_fault(self.play(fake(do="forget_to_flush", at=1), move_time=50), 1, "flush")

    def test_a_bot_that_never_reads_an_overfull_pipe_times_out(self):
        match = self.play("cmd:sh -c 'echo 0,0 0,0; sleep 600'", size=400, move_time=50)
        self.assert_fault(match, 1, "did not read")

    def test_a_bot_that_answers_without_reading_faults_even_with_no_time_limit(self):
        match = self.play(fake(do="stop_reading", at=2), size=400)
        self.assert_fault(match, 3, "does not read its input")

    def test_an_endless_line_faults(self):
        self.assert_fault(self.play(fake(do="endless_line", at=2)), 2, "longer than 64 KiB")

    def test_endless_notes_do_not_stop_the_clock(self):
        self.assert_fault(self.play(fake(do="endless_notes", at=1), move_time=50), 1, "timed out")

    def test_nonsense_faults_and_none_of_it_is_played(self):
        match = self.play(fake(at=2, say="SX"), max_rounds=3)
        self.assert_fault(match, 2, "answered 'SX'")
        self.assertEqual(self.moves(match, 0), "E..")

    def test_answers_given_ahead_are_taken_in_turn(self):
        match = self.play(r"cmd:printf '0,0 0,0\r\ne s\r\nSS\n'", max_rounds=4)
        self.assertEqual(self.moves(match, 0), "ES..")
        self.assert_fault(match, 3, "exited with status 0")


class StartTest(BotTest):
    def refused_match(self, *words, saying):
        self.refused(1, "record", "match", "--robots=2", "idle", *words, saying=saying)

    def test_a_bot_that_cannot_start_is_an_error_and_makes_no_database(self):
        self.write("plain.txt", "")
        self.refused_match("cmd:./missing", saying="cannot start './missing': No such file")
        self.refused_match("cmd:./plain.txt", saying="Permission denied; a script needs chmod +x")
        self.write("windows.sh", "#!/bin/sh\r\n").chmod(0o755)
        self.refused_match("cmd:./windows.sh", saying="its interpreter is missing")
        self.refused_match("cmd:plain.txt", saying="needs ./")

    def test_a_failure_before_placing_is_an_error_that_quotes_the_bot(self):
        self.refused_match(fake(do="leave", at=0), saying="its standard error ends: last words")
        self.refused_match(fake(at=0, say="0,0 50,0"), saying="robot 1 is off the board")
        self.refused_match(fake(do="hang", at=0), "--start-time=50", saying="--start-time")

    def test_a_slow_start_is_not_held_to_the_move_time(self):
        match = self.play(fake(do="pause", at=0), max_rounds=1, move_time=20, start_time=60000)
        self.assertGreater(self.log(match)["rounds"][0]["thinking_ms"], 20)

    def test_a_path_may_have_spaces_and_nothing_is_expanded(self):
        path = self.folder / "my $HOME *" / "the bot"
        path.parent.mkdir()
        shutil.copy(harness.BIN.parent / "tests" / "starter_bot", path)
        self.assertIsNone(self.log(self.play("cmd:" + shlex.quote(str(path))))["fault"])

    def test_a_bot_inherits_only_its_own_streams(self):
        bot = fake(do="list_descriptors", at=1)
        match = self.play(bot, bot, bot)
        for seat in range(3):
            self.assertEqual(self.log(match, seat)["rounds"][1]["notes"], "0 1 2")


class FairnessTest(BotTest):
    def test_a_bot_is_not_charged_for_another(self):
        match = self.play(fake(do="hang", at=1), fake(), max_rounds=1, move_time=1000)
        self.assert_fault(match, 1, "timed out")
        prompt = self.log(match, 1)
        self.assertIsNone(prompt["fault"])
        self.assertLess(prompt["rounds"][1]["thinking_ms"], 900)

    def test_a_bot_is_not_charged_while_the_referee_is_stopped(self):
        referee = self.start("--max-rounds=1", "--move-time=1500", fake(do="await_release", at=1))
        self.wait_for_file("waiting")
        referee.send_signal(signal.SIGSTOP)
        time.sleep(1.6)
        referee.send_signal(signal.SIGCONT)
        time.sleep(0.05)
        self.write("released", "")
        self.assertEqual(referee.wait(), 0)
        self.assertIsNone(self.log()["fault"])
        self.assertLess(self.log()["rounds"][1]["thinking_ms"], 1500)


class LogTest(BotTest):
    def test_a_flood_of_standard_error_keeps_its_end_and_is_marked(self):
        log = self.log(self.play(fake(do="flood_errors", at=2)))
        self.assertIsNone(log["fault"])
        self.assertEqual(log["standard_error"], "e" * (65536 - 4) + "END\n")
        self.assertEqual(log["dropped_error_bytes"], 1_000_000 - 65536)
        self.assertIn("934464 earlier bytes", self.rect("replay", "log", "last", "--seat=a"))

    def test_notes_past_the_limit_are_dropped_and_marked(self):
        log = self.log(self.play(fake(do="many_notes", at=2)))
        self.assertEqual(log["rounds"][2]["notes"], "\n".join(["n" * 1023] * 1024))
        self.assertEqual(log["dropped_note_bytes"], 76 * 1024)
        self.assertIn("77824 later bytes", self.rect("replay", "log", "last", "--seat=a"))

    def test_notes_stay_with_their_round_and_stay_text(self):
        self.play(fake(do="odd_notes", at=3))
        self.assertEqual([entry["notes"] for entry in self.log()["rounds"]],
                         [""] * 3 + ["first\n\x1b[2J\ufffd"] + [""] * 7)
        text = self.rect("replay", "log", "last", "--seat=0", "--rounds=3-4")
        self.assertRegex(text, r"notes\n +3 +[\d.]+  first\n +\\x1b\[2J\ufffd\n +4 +[\d.]+\n$")

    def test_bad_requests_are_refused(self):
        self.play("idle")
        for command in ("log", "feed"):
            self.refused(2, "replay", command, "1", saying="--seat")
            self.refused(1, "replay", command, "1", "--seat=b", saying="no seat b")
        self.refused(1, "replay", "log", "1", "--seat=0", "--rounds=11-12", saying="no round 11")
        self.refused(1, "replay", "feed", "1", "--seat=0", "--until=11", saying="no round 11")
