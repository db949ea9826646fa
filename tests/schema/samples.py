"""What must hold, in every later version, for the sample database of any format."""

import json
import shutil
import subprocess

from harness import ROOT

NEWEST_FORMAT = 2


class SampleChecks:
    """For a ToolTest with a `format`. The sample is its database."""

    def setUp(self):
        super().setUp()
        self.sample = ROOT / "tests" / "schema" / f"format-{self.format}"
        self.original = (self.sample / "sample.db").read_bytes()
        self.db.write_bytes(self.original)

    def exports(self, **options):
        return "".join(self.rect("replay", "export", id, **options)
                       for id in self.rect("replay", "list", "--ids", **options).split())

    def assert_same_exports(self, **options):
        self.assertEqual(self.exports(**options).encode(),
                         (self.sample / "exports.rect").read_bytes())

    def assert_same_views(self):
        for query, rows in json.loads((self.sample / "queries.json").read_text()).items():
            self.assertEqual([list(row) for row in self.sql(query)], rows, query)

    def write_and_undo(self):
        self.rect("record", "delete", self.record("idle", max_rounds=1))

    def test_reading_gives_the_same_and_leaves_the_file_alone(self):
        self.rect("replay", "verify")
        self.rect("analyze", "standings")
        self.assert_same_exports()
        self.assert_same_views()
        self.assertEqual(self.db.read_bytes(), self.original)

    def test_a_write_leaves_it_as_a_new_file_would_be_with_the_same_rows(self):
        self.write_and_undo()
        self.assertEqual(self.sql("PRAGMA user_version"), [(NEWEST_FORMAT,)])
        self.assert_same_exports()
        self.assert_same_views()
        self.rect("record", "match", "--db=new.db", "--max-rounds=1", "idle")
        schema = "SELECT name, sql FROM sqlite_schema ORDER BY 1"
        self.assertEqual(self.sql(schema), self.sql(schema, db=self.folder / "new.db"))

    def test_it_is_merged_whole_and_left_alone(self):
        old = shutil.move(self.db, self.folder / "old.db")
        self.rect("record", "merge", old)
        self.assert_same_exports()
        self.assertEqual(old.read_bytes(), self.original)
        self.assertIn(": 0 added", self.run_rect("record", "merge", old).stderr)

    def check_copy_works(self, script):
        shutil.move(self.db, self.folder / "old.db")
        subprocess.run(script, shell=True, cwd=self.folder, check=True, capture_output=True)
        self.assertEqual(self.sql("PRAGMA user_version"), [(0,)])
        self.rect("replay", "verify")
        self.write_and_undo()
        self.assertEqual(self.sql("PRAGMA user_version"), [(NEWEST_FORMAT,)])
        self.assert_same_exports()

    def test_a_copy_by_dump_works(self):
        self.check_copy_works("sqlite3 old.db .dump | sqlite3 matches.db")
        self.assert_same_views()

    def test_so_does_one_by_clone(self):
        self.check_copy_works("sqlite3 old.db '.clone matches.db'")

    def test_a_clone_of_the_newest_format_loses_no_row(self):
        self.write_and_undo()
        self.check_copy_works("sqlite3 old.db '.clone matches.db'")
        self.assert_same_views()
