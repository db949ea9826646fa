"""A database written in format 2 opens, whole, in every later version.

make_sample.py wrote format-2/, with a row in every table. Once the format is released, nothing
there may be changed or made again.
"""

import shutil

from harness import ToolTest
from samples import SampleChecks


class Format2(SampleChecks, ToolTest):
    format = 2

    def test_a_merge_gives_the_same_checksums_and_details(self):
        old = shutil.move(self.db, self.folder / "old.db")
        self.rect("record", "merge", old)
        for table in ("result_checksums", "seat_details"):
            query = f"SELECT * FROM {table}"
            self.assertEqual(self.sql(query), self.sql(query, db=old))

    def test_the_bots_folder_and_logs_are_there(self):
        self.assertEqual(self.sql("SELECT match_id FROM seats WHERE directory LIKE '%bots'"),
                         [(5,), (6,)])
        log = self.rect("replay", "log", 5, "--seat=a")
        for part in ("thinking about round 3", "giving up", "exited"):
            self.assertIn(part, log)
        self.assertRegex(self.rect("replay", "log", 6, "--seat=a"),
                         r"\nkilled \d+ ms after the end of the match")
        self.assertGreater(self.json("replay", "log", 6, "--seat=a")["killed_after_ms"], 0)

    def test_its_trial_counts_only_when_it_is_named(self):
        def games(*words):
            return sum(row["games"] for row in self.json("analyze", "standings", *words))

        self.assertEqual(games(), games("1-10"))
        self.assertEqual([games(11), games("--tournament=trials")], [2, 2])

    def test_its_tournament_resumes(self):
        self.rect("record", "tournament", "--name=cup", "--settings=2/2/12", "--games=3",
                  "chaser", "stopper")
        self.assertEqual(self.sql("SELECT game FROM matches WHERE tournament = 'cup'"),
                         [(1,), (2,), (3,)])
