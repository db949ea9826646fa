"""Ctrl-C in the middle of a write takes it back, and leaves the database as one file."""

import contextlib
import signal
import sqlite3
import time

from harness import CASES
from tournaments import TournamentTest


class InterruptTest(TournamentTest):
    def check_taken_back(self, *words):
        self.record("idle")
        before = self.db.read_bytes()
        journal = self.folder / "matches.db-journal"
        with contextlib.closing(sqlite3.connect(self.db)) as reader:
            # This read keeps the writer from committing, so the signal cannot come too late.
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM matches").fetchall()
            process = self.start(*words)
            while not journal.exists():
                self.assertIsNone(process.poll())
                time.sleep(0.01)
            process.send_signal(signal.SIGINT)
            self.assertEqual(process.wait(), -signal.SIGINT)
        self.assertEqual(list(self.folder.iterdir()), [self.db])
        self.assertEqual(self.db.read_bytes(), before)

    def test_an_import(self):
        self.check_taken_back("record", "import", CASES / "smallest.rect")

    def test_a_deletion(self):
        self.check_taken_back("record", "delete", 1)

    def test_keeping_an_analysis(self):
        self.check_taken_back("analyze", "roles")
