"""A database written in format 1 opens, whole, in every later version.

format-1/sample.db holds every kind of record: a tournament and its definition, a rematch, a bot's
notes, times, standard error and fault, a branch, an interrupted match, an import with no seed or
limits, a match of several blocks, and stored analyses. Neither it nor the files beside it may ever
be changed or made again.
"""

import json
import shutil

from harness import ROOT, ToolTest

SAMPLE = ROOT / "tests" / "schema" / "format-1"


class Format1(ToolTest):
    def setUp(self):
        super().setUp()
        shutil.copyfile(SAMPLE / "sample.db", self.db)

    def exports(self):
        return "".join(self.rect("replay", "export", id)
                       for id in self.rect("replay", "list", "--ids").split())

    def test_it_verifies_and_exports_the_same_bytes(self):
        self.assertEqual(self.rect("replay", "verify"), "9 matches verified\n")
        self.assertEqual(self.exports().encode(), (SAMPLE / "exports.rect").read_bytes())

    def test_the_public_names_give_the_same_rows(self):
        self.rect("replay", "list")
        for query, rows in json.loads((SAMPLE / "queries.json").read_text()).items():
            self.assertEqual([list(row) for row in self.sql(query)], rows, query)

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

    def test_it_is_analyzed_and_merged_and_knows_its_own_matches(self):
        self.assertEqual(len(self.json("analyze", "roles", *range(1, 10))), 18)
        self.assertEqual(self.rect("record", "import", SAMPLE / "exports.rect").split(),
                         [str(id) for id in range(1, 10)])
        self.db.unlink()
        self.rect("record", "merge", shutil.copyfile(SAMPLE / "sample.db", self.folder / "old.db"))
        self.assertEqual(self.exports().encode(), (SAMPLE / "exports.rect").read_bytes())
