"""Runs the built tools as a user would, each test in a folder of its own."""

import contextlib
import json
import os
import pathlib
import sqlite3
import subprocess
import sys
import tempfile
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
BIN = pathlib.Path(os.environ.get("RECT_BIN", ROOT / "build" / "bin"))
CASES = ROOT / "tests" / "cases"
IS_SANITIZED = os.environ.get("RECT_SANITIZED") == "1"

# The sanitizers' default status is 1, which a test could take for an ordinary failure.
ENVIRONMENT = {
    **{name: value for name, value in os.environ.items() if name not in ("RECT_DB", "NO_COLOR")},
    "PATH": os.pathsep.join([str(BIN), os.path.dirname(sys.executable), os.environ["PATH"]]),
    "ASAN_OPTIONS": "exitcode=99:" + os.environ.get("ASAN_OPTIONS", ""),
    "TSAN_OPTIONS": "exitcode=99:halt_on_error=1",
    "UBSAN_OPTIONS": "exitcode=99:print_stacktrace=1",
}


def command(*words, tools=BIN):
    # A sanitized program is slow to start, so most calls go past `rect` to the tool itself.
    if IS_SANITIZED and words and words[0] in ("record", "replay", "analyze", "render"):
        return [str(tools / f"rect-{words[0]}"), *map(str, words[1:])]
    return [str(tools / "rect"), *map(str, words)]


class ToolTest(unittest.TestCase):
    """self.folder is the working directory, and self.db the default database in it."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="rect-test-")
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)
        self.db = self.folder / "matches.db"

    def run_rect(self, *words, status=0, tools=BIN, **options):
        """Checks the exit status; `options` go to subprocess.run."""
        defaults = {"cwd": self.folder, "env": ENVIRONMENT, "timeout": 300, "encoding": "utf-8",
                    "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        if "input" not in options:
            defaults["stdin"] = subprocess.DEVNULL
        result = subprocess.run(command(*words, tools=tools), **{**defaults, **options})
        self.assertEqual(result.returncode, status, f"{words}: {result.stderr}")
        return result

    def rect(self, *words, **options):
        """The standard output of a command that must succeed."""
        return self.run_rect(*words, **options).stdout

    def json(self, *words):
        return json.loads(self.rect(*words, "--format", "json"))

    def refused(self, status, *words, saying, **options):
        """The command must fail with one line that says this, and leave the database alone."""
        before = self.db.read_bytes() if self.db.exists() else None
        result = self.run_rect(*words, status=status, **options)
        self.assertEqual(len(result.stderr.splitlines()), 1, result.stderr)
        self.assertIn(saying, result.stderr)
        self.assertEqual(self.db.read_bytes() if self.db.exists() else None, before)

    def record(self, *players, seed=1, size=20, robots=4, **settings):
        """Plays a match and returns its id. max_rounds=9 gives --max-rounds=9."""
        settings.update(seed=seed, size=size, robots=robots)
        flags = [f"--{name.replace('_', '-')}={value}" for name, value in settings.items()]
        return int(self.rect("record", "match", *flags, *players))

    def write(self, name, content):
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def sql(self, statement, *parameters, db=None):
        with contextlib.closing(sqlite3.connect(db or self.db, timeout=60)) as connection:
            with connection:
                return connection.execute(statement, parameters).fetchall()
