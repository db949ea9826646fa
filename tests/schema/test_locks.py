"""Commands beside a user's own long query."""

import contextlib
import shutil
import sqlite3
import subprocess

from harness import ENVIRONMENT, ROOT, ToolTest, command


class BesideALongQuery(ToolTest):
    def setUp(self):
        super().setUp()
        self.record("uber", "chaser", size=10, robots=2)

    @contextlib.contextmanager
    def long_query(self):
        with contextlib.closing(sqlite3.connect(self.db)) as user:
            user.execute("BEGIN")
            user.execute("SELECT count(*) FROM matches").fetchall()
            yield

    def check_analyses_answer_at_once(self):
        readers = [("analyze", "episodes", 1), ("analyze", "review", 1)]
        with self.long_query():
            beside = [self.run_rect(*words, timeout=50) for words in readers]
        for words, result in zip(readers, beside):
            self.assertEqual(result.stderr.count("analysis is not kept: matches.db is locked"), 1)
            self.assertNotIn("waiting", result.stderr)
            self.assertEqual(result.stdout, self.rect(*words))

    def test_a_cache_never_waits(self):
        self.check_analyses_answer_at_once()
        self.assertEqual(self.sql("SELECT analyzed FROM matches"), [(1,)])

    def test_nor_does_a_file_in_format_1(self):
        shutil.copyfile(ROOT / "tests" / "schema" / "format-1" / "sample.db", self.db)
        self.check_analyses_answer_at_once()

    def test_a_writer_says_that_it_waits_and_lets_readers_by(self):
        with self.long_query():
            writer = subprocess.Popen(command("record", "delete", 1), cwd=self.folder, text=True,
                                      env=ENVIRONMENT, stderr=subprocess.PIPE)
            self.addCleanup(writer.kill)
            self.assertEqual(writer.stderr.readline(), "rect: waiting up to a minute for another "
                                                       "program to release matches.db\n")
            self.rect("replay", "show", 1, timeout=50)
            self.assertIsNone(writer.poll())
        self.assertEqual(writer.communicate()[1], "Deleted 1 match.\n")
