"""Ctrl-C around a write leaves the database whole, and as one file."""

import contextlib
import os
import signal
import sqlite3
import subprocess

from harness import ENVIRONMENT, ToolTest, command

MATCHES = 200
MAX_TRIES = 200


class InterruptTest(ToolTest):
    def setUp(self):
        super().setUp()
        self.journal = self.folder / "matches.db-journal"
        self.write("many.rect", "".join(
            f"rectangles 1\nsize 5\nplayer p{number}\nstart 0,0\n1 E\nending stopped\n"
            for number in range(MATCHES)))

    def start(self, *words):
        process = subprocess.Popen(command(*words), cwd=self.folder, env=ENVIRONMENT, text=True,
                                   stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def stop_in_mid_write(self, process):
        """False if the write was missed."""
        while not self.journal.exists():
            if process.poll() is not None:
                return False
        os.kill(process.pid, signal.SIGSTOP)
        os.waitid(os.P_PID, process.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
        return self.journal.exists()

    def check_all_or_nothing(self, words, counting, counts):
        before = self.db.read_bytes()
        for _ in range(MAX_TRIES):
            self.db.write_bytes(before)
            process = self.start(*words)
            if self.stop_in_mid_write(process):
                break
            process.send_signal(signal.SIGCONT)
            process.wait()
        else:
            self.fail("no write was caught")
        process.send_signal(signal.SIGINT)
        process.send_signal(signal.SIGCONT)
        process.wait()
        self.assertFalse(self.journal.exists())
        self.assertIn(self.sql(f"SELECT {counting} FROM matches")[0][0], counts)
        self.rect("replay", "verify")

    def test_an_import(self):
        self.record("idle")
        self.check_all_or_nothing(("record", "import", "many.rect"), "count(*)", (1, MATCHES + 1))

    def test_a_deletion(self):
        self.rect("record", "import", "many.rect")
        self.check_all_or_nothing(("record", "delete", f"2-{MATCHES}"), "count(*)", (1, MATCHES))

    def test_keeping_an_analysis(self):
        self.rect("record", "import", "many.rect")
        self.check_all_or_nothing(("analyze", "episodes"), "sum(analyzed)", (0, MATCHES))

    def test_a_writer_that_waits_for_a_lock_gives_up(self):
        self.record("idle")
        before = self.db.read_bytes()
        with contextlib.closing(sqlite3.connect(self.db)) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM matches").fetchall()
            for process in (self.start("record", "import", "many.rect"),
                            self.start("record", "delete", 1)):
                self.assertIn("waiting", process.stderr.readline())
                process.send_signal(signal.SIGINT)
                self.assertEqual(process.wait(timeout=30), -signal.SIGINT)
        self.assertFalse(self.journal.exists())
        self.assertEqual(self.db.read_bytes(), before)
