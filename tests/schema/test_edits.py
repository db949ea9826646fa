"""Results that were edited or damaged stay out of every sum, and a sound copy replaces them."""

import shutil

from harness import ROOT, ToolTest

CUP = ("record", "tournament", "--name=cup", "--settings=2/2/12", "--games=3", "-j1",
       "localized", "grid")
SUMMARY_EDITS = [
    "UPDATE seat_records SET score = score + 1000 WHERE match_id = 2 AND rank < 2",
    "UPDATE seat_records SET player = 'renamed' WHERE match_id = 2 AND seat = 0",
    "UPDATE seat_records SET rank = 3.5 - rank WHERE match_id = 2",
    "UPDATE seat_records SET fault = 'late', fault_round = 1 WHERE match_id = 2 AND rank = 2",
    "UPDATE match_records SET ending = 'stopped' WHERE match_id = 2",
    "UPDATE match_records SET rounds = rounds - 1 WHERE match_id = 2",
    "UPDATE match_records SET size = 13 WHERE match_id = 2",
    "UPDATE match_records SET seed = 5 WHERE match_id = 2",
    "UPDATE match_records SET fingerprint = 1 WHERE match_id = 2",
    "UPDATE match_records SET identity = 1 WHERE match_id = 2",
    "UPDATE match_records SET checksum = 1 WHERE match_id = 2",
    "DELETE FROM seat_records WHERE match_id = 2 AND seat = 1",
]
SCORES_EDIT = "DELETE FROM score_runs WHERE match_id = 2"
MOVES_EDIT = "UPDATE tracks SET letters = lower(letters) WHERE track_id = 200000000"
LOG_EDIT = "INSERT INTO note_records VALUES (2, 9, 1, 'of no seat')"


class Edits(ToolTest):
    def keep_backup(self):
        self.backup = shutil.copyfile(self.db, self.folder / "backup.db")

    def edit(self, statement):
        shutil.copyfile(self.backup, self.db)
        self.sql(statement)

    def assert_left_out(self, *words):
        result = self.run_rect(*words, 1, 2, 3, status=1)
        self.assertRegex(result.stderr, "match 2 (is damaged|cannot be read)")
        self.assertEqual(result.stdout, self.rect(*words, 1, 3))

    def test_every_edit_is_noticed_with_or_without_result_checksums(self):
        self.rect(*CUP)
        for _ in range(2):
            self.keep_backup()
            for statement in SUMMARY_EDITS:
                with self.subTest(statement):
                    self.edit(statement)
                    self.assert_left_out("analyze", "standings")
            self.edit("DELETE FROM result_checksums")

    def test_every_sum_leaves_the_match_out_even_if_it_was_analyzed(self):
        self.rect(*CUP)
        self.rect("analyze", "roles")
        self.keep_backup()
        self.edit(SUMMARY_EDITS[0])
        for words in (("analyze", "roles", "--by=player"), ("analyze", "episodes"),
                      ("replay", "list")):
            self.assert_left_out(*words)
        for figure in ("standings", "heatmap"):
            result = self.run_rect("render", figure, "-o", "figure.svg", status=1)
            self.assertIn("match 2 is damaged", result.stderr)
        self.edit(SCORES_EDIT)
        self.assert_left_out("replay", "list")

    def test_a_match_that_is_moved_in_or_out_of_the_standings_is_noticed(self):
        self.rect(*CUP)
        self.record("idle")
        self.rect("record", "branch", 2, "--round=3", "--seat=a=idle")
        self.keep_backup()
        for match, change in [(2, "tournament_id = NULL"), (2, "branch_round = 1"),
                              (4, "tournament_id = 1"), (5, "branch_round = NULL")]:
            with self.subTest(change):
                self.edit(f"UPDATE match_records SET {change} WHERE match_id = {match}")
                result = self.run_rect("replay", "verify", status=1)
                self.assertIn(f"match {match} cannot be read: its tournament",
                              result.stdout + result.stderr)

    def test_so_do_the_standings_of_a_file_in_format_1(self):
        shutil.copyfile(ROOT / "tests" / "schema" / "format-1" / "sample.db", self.db)
        self.sql(SUMMARY_EDITS[0])
        self.assert_left_out("analyze", "standings")

    def test_damage_to_the_result_checksums_alone_costs_no_match(self):
        self.rect(*CUP)
        right = self.rect("analyze", "standings")
        self.sql("UPDATE result_checksums SET summary = 0")
        self.assertEqual(self.rect("analyze", "standings"), right)

    def check_merge_repairs(self):
        self.rect("record", "branch", 2, "--round=3", "--seat=a=idle")
        self.keep_backup()
        query = "SELECT * FROM matches JOIN seats USING (match_id)"
        right = self.sql(query)
        for statement in SUMMARY_EDITS + [SCORES_EDIT, MOVES_EDIT, LOG_EDIT]:
            with self.subTest(statement):
                self.edit(statement)
                self.assertEqual(self.run_rect("record", "merge", "backup.db").stderr, "backup.db: "
                                 "0 added, 1 in place of a damaged copy, 3 already here\n")
                self.assertEqual(self.sql(query), right)
                self.rect("replay", "verify")

    def test_a_merge_repairs_a_tournaments_match_under_its_id(self):
        self.rect(*CUP)
        self.check_merge_repairs()

    def test_and_one_outside_tournaments(self):
        for seed in (1, 2, 3):
            self.record("localized", "grid", seed=seed, size=12, robots=2)
        self.check_merge_repairs()

    def test_a_rerun_plays_a_damaged_match_again(self):
        self.rect(*CUP)
        self.keep_backup()
        right = self.rect("replay", "export", 2)
        for statement in (SUMMARY_EDITS[1], MOVES_EDIT):
            self.edit(statement)
            self.assertIn("match 2 is damaged", self.run_rect(*CUP).stderr)
            self.assertEqual(self.rect("replay", "verify"), "3 matches verified\n")
            self.assertEqual(self.rect("replay", "export", 2), right)
