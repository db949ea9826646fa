"""A database written in format 1 opens, whole, in every later version.

format-1/sample.db holds every kind of record: a tournament and its definition, a rematch, a bot's
notes, times, standard error and fault, a branch, an interrupted match, an import with no seed or
limits, a match of several blocks, and stored analyses. Neither it nor the files beside it may ever
be changed or made again.
"""

import os
import shutil

from harness import BIN, ENVIRONMENT, ToolTest
from samples import SampleChecks

NOBODY = 65534


class Format1(SampleChecks, ToolTest):
    format = 1

    def test_the_bot_log_is_there(self):
        log = self.rect("replay", "log", 5, "--seat", "a")
        for part in ("thinking about round 3", "giving up", "exited"):
            self.assertIn(part, log)

    def test_its_tournament_can_be_extended_but_not_changed(self):
        cup = ("record", "tournament", "--name=cup", "--settings=2/2/12")
        self.refused(1, *cup, "--games=2", "chaser=idle", "stopper", saying="chaser")
        self.rect(*cup, "--games=3", "chaser", "stopper")
        self.assertEqual(self.sql("SELECT game FROM matches WHERE tournament = 'cup'"),
                         [(1,), (2,), (3,)])

    def test_it_is_analyzed_and_knows_its_own_matches(self):
        self.assertEqual(len(self.json("analyze", "roles", *range(1, 10))), 18)
        self.assertEqual(self.sql("SELECT count(*) FROM roles"), [(18,)])
        self.assertEqual(self.rect("record", "import", self.sample / "exports.rect").split(),
                         [str(id) for id in range(1, 10)])

    def test_its_stored_analyses_outlast_the_upgrade(self):
        queries = []
        for view in ("episodes", "roles"):
            columns = ", ".join(name for _, name, *_ in self.sql(f"PRAGMA table_info({view})"))
            queries.append(f"SELECT {columns} FROM {view} ORDER BY {columns}")
        before = [self.sql(query) for query in queries]
        self.assertTrue(all(before))
        self.write_and_undo()
        self.assertEqual([self.sql(query) for query in queries], before)

    def test_a_users_own_table_in_the_way_of_the_upgrade_is_named_and_kept(self):
        self.sql("CREATE TABLE seat_details (mine)")
        self.refused(1, "record", "delete", 1, saying="table seat_details already exists")
        self.assert_same_exports()

    def test_it_is_read_where_the_file_or_its_folder_is_read_only(self):
        shelf, out = self.folder / "shelf", self.folder / "out"
        shelf.mkdir()
        out.mkdir()
        self.db = self.db.rename(shelf / "matches.db")
        # Root may write anywhere, so it runs copies of the tools as another user.
        tools = shutil.copytree(BIN, self.folder / "bin")
        options = {"cwd": shelf, "tools": tools, "env": ENVIRONMENT,
                   **({"user": NOBODY} if os.geteuid() == 0 else {})}
        self.folder.chmod(0o755)
        out.chmod(0o777)
        for file_mode, folder_mode in ((0o444, 0o777), (0o666, 0o555)):
            self.db.chmod(file_mode)
            shelf.chmod(folder_mode)
            self.assert_same_exports(**options)
            episodes = self.run_rect("analyze", "episodes", **options)
            self.assertIn("chase", episodes.stdout)
            self.assertNotIn("rect:", episodes.stderr)
            self.rect("record", "merge", "matches.db", "--db", out / "all.db", **options)
            self.refused(1, "record", "delete", 1, saying="read-only", **options)
            self.assertEqual(self.db.read_bytes(), self.original)
            self.assertEqual(os.listdir(shelf), ["matches.db"])
