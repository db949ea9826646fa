"""What the tests with real bot processes share."""

import os
import pathlib
import shlex
import subprocess
import sys
import time

import harness

FAKEBOT = pathlib.Path(__file__).with_name("fakebot.py")
PATIENCE = 60  # seconds; only a failing test waits this long


def fake(**options):
    words = [sys.executable, "-IS", str(FAKEBOT), *(f"{k}={v}" for k, v in options.items())]
    return "fake=cmd:" + shlex.join(words)


def is_running(process_id):
    return os.path.exists(f"/proc/{process_id}")


class BotTest(harness.ToolTest):
    def play(self, *players, **settings):
        defaults = {"size": 9, "robots": 2, "max_rounds": 10, "move_time": 0, "start_time": 0}
        return self.record(*players, **{**defaults, **settings})

    def start(self, *words):
        """A `rect record match` that runs beside the test, in a process group of its own."""
        process = subprocess.Popen(
            harness.command("record", "match", "--robots=2", "--start-time=0", *words),
            cwd=self.folder, env=harness.ENVIRONMENT, encoding="utf-8", start_new_session=True,
            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.assertLess(time.monotonic(), deadline, "waited in vain")
            time.sleep(0.005)

    def wait_for_file(self, name):
        self.wait_until((self.folder / name).exists)

    def log(self, match="last", seat=0):
        return self.json("replay", "log", match, "--seat", seat)

    def moves(self, match, seat, robot=0):
        rows = self.sql("SELECT move FROM moves WHERE match_id = ? AND seat = ? AND robot = ?"
                        " ORDER BY round", match, seat, robot)
        return "".join(move for move, in rows)

    def assert_fault(self, match, round_number, saying):
        log = self.log(match)
        self.assertIn(saying, log["fault"] or "")
        self.assertEqual(log["fault_round"], round_number)
