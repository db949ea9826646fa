"""What schedulers, closing terminals and failing databases do to a recorder loses nothing."""

import contextlib
import os
import resource
import shlex
import signal
import sqlite3
import time

from bot_harness import BotTest, fake
from harness import ENVIRONMENT
from tournaments import TournamentTest

# It writes down its process id in round 3, and waits there. TRAP says what a signal then does.
WAITING_BOT = """\
TRAP
while read -r word number; do
    case $word$number in
    place) echo 0,0 0,0;;
    round3) [ -e calm ] || { echo $$ > id.part; mv id.part id; sleep 600 & wait; };;
    go) echo EE;;
    esac
done
"""
DEATHS = {"by the signal": ":", "as a JVM does": "trap 'exit 143' TERM",
          "as if by itself": "trap 'exit 0' TERM",
          "with a last word": "trap 'echo Goodbye; exit 0' TERM"}


def signal_bot_then_referee(test, referee, gap):
    path = test.folder / "id"
    while not path.exists():
        test.assertIsNone(referee.poll())
        time.sleep(0.005)
    os.kill(int(path.read_text()), signal.SIGTERM)
    path.unlink()
    time.sleep(gap)
    referee.terminate()
    test.assertEqual(referee.wait(), -signal.SIGTERM)


def import_rescued(test, said):
    """Runs the command that the message ends with, and returns the new matches' fingerprints."""
    test.rect(*shlex.split(said.split("for: rect ")[1]), "--db=rescued.db")
    return test.sql("SELECT fingerprint FROM matches", db=test.folder / "rescued.db")


class MatchTest(BotTest):
    def test_a_repeated_signal_does_not_kill_it_before_it_saves(self):
        self.play("idle")
        for match, number in enumerate((signal.SIGTERM, signal.SIGHUP), 2):
            referee = self.start("--move-time=0", fake(do="hang", at=5))
            self.wait_for_file("hanging")
            while referee.poll() is None:
                referee.send_signal(number)
                time.sleep(0.0002)
            self.assertEqual((referee.returncode, referee.stdout.read()), (-number, f"{match}\n"))
            (self.folder / "hanging").unlink()
        self.assertEqual(self.sql("SELECT rounds FROM matches WHERE match_id > 1"), [(4,)] * 2)

    def test_a_bot_that_is_signalled_first_has_no_fault(self):
        for trap in DEATHS.values():
            self.write("bot.sh", WAITING_BOT.replace("TRAP", trap))
            signal_bot_then_referee(self, self.start("--move-time=0", "cmd:sh bot.sh"), 0.02)
        self.assertEqual(self.sql("SELECT ending, rounds, fault FROM matches JOIN seats"
                                  " USING (match_id)"), [("interrupted", 2, None)] * len(DEATHS))

    def test_a_match_that_cannot_be_stored_is_saved_as_a_transcript(self):
        words = ["record", "match", "--seed=1", "--size=9", "random", "chaser"]
        self.rect(*words)
        said = self.run_rect(*words, "--db=missing/x.db", status=1).stderr
        self.assertEqual(import_rescued(self, said), self.sql("SELECT fingerprint FROM matches"))

    def test_so_is_a_branch_that_is_stopped_while_a_reader_holds_the_file(self):
        self.play("random")
        with contextlib.closing(sqlite3.connect(self.db)) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM matches").fetchall()
            referee = TournamentTest.start(self, "record", "branch", 1, "--round=3")
            self.assertIn("wait", referee.stderr.readline())
            referee.terminate()
            said = referee.stderr.read()
        self.assertEqual(import_rescued(self, said), self.sql("SELECT fingerprint FROM matches"))

    def test_the_transcript_goes_to_the_temporary_folder_if_it_must(self):
        gone = self.folder / "gone"
        gone.mkdir()
        said = self.run_rect("record", "match", "idle", status=1, cwd=gone, preexec_fn=gone.rmdir,
                             env={**ENVIRONMENT, "TMPDIR": str(self.folder)}).stderr
        self.assertEqual(len(import_rescued(self, said)), 1)


class CancelledTournamentTest(TournamentTest):
    def test_bots_that_are_signalled_first_leave_no_fault(self):
        for name, trap in DEATHS.items():
            self.write("bot.sh", WAITING_BOT.replace("TRAP", trap))
            words = self.tournament("x=cmd:sh bot.sh", "idle", "--move-time=0", "--jobs=1",
                                    name=name, games=1)
            referee = self.start(*words)
            signal_bot_then_referee(self, referee, 0.2)
            self.assertIn("interrupted with 0 of 1 played", referee.stderr.read())
            self.write("calm", "")
            self.assertIn("1 match to play", self.run_rect(*words).stderr)
            (self.folder / "calm").unlink()
        self.assertEqual(self.sql("SELECT count(*), count(fault) FROM seats"),
                         [(2 * len(DEATHS), 0)])

    def test_matches_that_cannot_be_stored_are_saved_as_transcripts(self):
        self.record("idle")
        limit = self.db.stat().st_size
        words = ["record", "sweep", "--name=t", "--settings=4/2/12", "--games=20", "--stall=10",
                 "--vary=r=0.2,0.5", "localized:riskiness={r}", "random", "--max-rounds=40"]
        said = self.run_rect(*words, status=1, preexec_fn=lambda: resource.setrlimit(
            resource.RLIMIT_FSIZE, (limit, limit))).stderr
        rescued = import_rescued(self, said)
        self.assertIn(f"{len(rescued)} matches are saved as transcripts", said)
        self.rect(*words)
        played = [row[-1:] for row in self.played()]
        first = played.index(rescued[0])
        self.assertEqual(rescued, played[first:first + len(rescued)])
