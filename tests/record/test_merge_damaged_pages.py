"""Merging a source in which a byte or a page is damaged."""

import re

from harness import ToolTest

PAGE = 8192
MATCHES = 12


class DamagedPages(ToolTest):
    def setUp(self):
        super().setUp()
        self.source = self.folder / "source.db"
        self.rect("record", "tournament", "--db=source.db", "--name=cup", "--settings=1/2/8",
                  f"--games={MATCHES}", "-j1", "random", "grid")
        self.rect("record", "match", "--db=good.db", "--size=8", "--robots=1", "idle")
        self.whole = self.source.read_bytes()
        self.slots = dict(self.sql("SELECT game, match_id FROM matches", db=self.source))

    def page_of(self, name):
        self.source.write_bytes(self.whole)
        root = self.sql("SELECT rootpage FROM sqlite_schema WHERE name = ?", name, db=self.source)
        return (root[0][0] - 1) * PAGE

    def cell_of(self, table, row):
        """Where a row begins, in a table that fits on one page."""
        page = self.page_of(table)
        return page + int.from_bytes(self.whole[page + 8 + 2 * row:][:2], "big")

    def merge_with(self, place, damage):
        """The ids of the matches that are lost, each of which must be named."""
        damaged = self.whole[:place] + damage + self.whole[place + len(damage):]
        self.source.write_bytes(damaged)
        self.db.unlink(missing_ok=True)
        stderr = self.run_rect("record", "merge", "source.db", "good.db", status=1).stderr
        self.assertIn("good.db: 1 added", stderr)
        self.assertEqual(self.source.read_bytes(), damaged)
        copied = {game for game, in self.sql("SELECT game FROM matches")}
        lost = {id for game, id in self.slots.items() if game not in copied}
        self.assertLessEqual(lost, set(map(int, re.findall(r"source.db: match (\d+)", stderr))))
        return lost

    def test_a_changed_id_loses_its_own_match_and_no_other(self):
        for row in range(MATCHES):
            for id in (0, 99):
                place = self.cell_of("match_records", row) + 1
                self.assertEqual(self.merge_with(place, bytes([id])), {row + 1})

    def test_so_does_a_changed_key_in_another_table(self):
        for row in (MATCHES - 1, MATCHES):
            # A seat's row starts with its length and nine types; then comes the match's id.
            place = self.cell_of("seat_records", row) + 11
            self.assertEqual(self.whole[place], row // 2 + 1)
            self.assertEqual(self.merge_with(place, b"\x63"), {row // 2 + 1})

    def test_the_matches_of_a_lost_page_are_named(self):
        self.assertEqual(len(self.merge_with(self.page_of("match_records"), bytes(PAGE))), MATCHES)

    def test_damage_to_a_tournaments_definition_is_named_and_loses_no_match(self):
        for name in ("tournament_terms", "sqlite_autoindex_tournament_records_1"):
            self.assertEqual(self.merge_with(self.page_of(name), b"\xff"), set())
            self.assertIn("definition is copied only in part",
                          self.run_rect("record", "merge", "source.db", status=1).stderr)

    def test_other_commands_do_not_sum_a_file_whose_ids_are_out_of_order(self):
        place = self.cell_of("match_records", 6) + 1
        self.db.write_bytes(self.whole[:place] + b"\x03" + self.whole[place + 1:])
        self.refused(1, "analyze", "standings", saying="is damaged near match 6")
