"""Choosing matches, and list, show, diff and delete."""

from harness import CASES, ToolTest


def transcript(players, starts, rounds, rules=2003):
    lines = ["rectangles 1", "size 9", f"rules {rules}", *(f"player {name}" for name in players),
             *(f"start {start}" for start in starts),
             *(f"{number} {' '.join(moves)}" for number, moves in enumerate(zip(*rounds), 1))]
    return "\n".join(lines) + "\n"


SMALL_LAP = "EESSWWN....."  # 1 point in round 7
LARGE_LAP = "EEESSSWWWNN."  # 4 points in round 11
STILL = "............"


class Listing(ToolTest):
    def setUp(self):
        super().setUp()
        matches = [(["ann", "bob"], [SMALL_LAP, LARGE_LAP]), (["ann", "cy"], [LARGE_LAP, STILL]),
                   (["ann", "ann"], [STILL[:3], STILL[:3]]), (["bob", "ann"], [LARGE_LAP, STILL])]
        for players, rounds in matches:
            self.rect("record", "import", "-", input=transcript(players, ["0,0", "4,4"], rounds))

    def ids(self, *words, **options):
        return [int(id) for id in self.rect("replay", "list", "--ids", *words, **options).split()]

    def test_ids_ranges_last_and_standard_input(self):
        self.assertEqual(self.ids(), [1, 2, 3, 4])
        self.assertEqual(self.ids("last", "2-99", 1, 2), [4, 2, 3, 1])
        self.assertEqual(self.ids("-", input="3\n1\n"), [3, 1])
        self.assertEqual(self.ids("-", input=""), [])
        self.refused(1, "replay", "list", "50-60", saying="no match from 50 to 60")
        self.refused(1, "replay", "list", "-", input="match\n", saying="standard input")

    def test_filters(self):
        self.assertEqual(self.ids("--player", "bob"), [1, 4])
        self.assertEqual(self.ids("--player", "ann", "--against", "cy"), [2])
        self.assertEqual(self.ids("--player", "ann", "--against", "ann"), [3])
        self.assertEqual(self.ids("--settings", "1/2/9,5/2/9"), [1, 2, 3, 4])
        self.assertEqual(self.ids("--settings", "2/2/9"), [])
        self.assertEqual(self.ids("--player", "ann", "--won"), [2])
        self.assertEqual(self.ids("--player", "ann", "--lost"), [1, 4])
        self.refused(2, "replay", "list", "--won", saying="--won needs --player")

    def test_a_filter_with_two_values_is_refused(self):
        self.assertEqual(self.ids("--player=bob", "--player=bob"), [1, 4])
        self.refused(2, "record", "delete", "1-4", "--player=cy", "--player=bob",
                     saying="--player is given twice")

    def test_a_filter_alone_deletes_nothing_and_the_pipe_is_suggested(self):
        self.refused(2, "record", "delete", "--player=bob", saying="rect replay list --ids")

    def test_sorting(self):
        self.assertEqual(self.ids("--sort", "margin"), [2, 4, 1, 3])
        self.assertEqual(self.ids("--sort", "margin", "--player", "ann", "--lost"), [4, 1])
        self.assertEqual(self.ids("--sort", "rounds", "3", "2"), [2, 3])
        self.assertEqual(self.ids("--sort", "comeback", "--limit", 1, 2, 1), [1])

    def test_a_row(self):
        [row] = self.json("replay", "list", 1, "--player", "ann")
        expected = {"players": ["ann", "bob"], "scores": [1, 4], "rounds": 12, "ending": "stopped",
                    "margin": -3, "comeback": 1, "seed": None}
        self.assertEqual({key: row[key] for key in expected}, expected)

    def test_show(self):
        self.assertEqual(self.json("replay", "show", 1, "--round", 7), {
            "match": 1, "round": 7, "size": 9, "scores": [1, 0], "robots": [[[0, 1]], [[6, 7]]],
            "board": ["aaa......", "aAa......", "aaa......", ".........", "....bbbb.", ".......b.",
                      ".......b.", "......bb.", "........."]})
        self.assertIn("\naAa......\n", self.rect("replay", "show", 1, "--round", 7))

    def test_diff(self):
        self.assertIn("part at round 1: the moves differ.\n"
                      "  b0 moves E to 5,4 in match 1, but stays at 4,4 in match 2\n",
                      self.rect("replay", "diff", 1, 2))
        self.assertIn("the same, move for move", self.rect("replay", "diff", 2, 4))
        self.rect("record", "import", "-", input=transcript("xy", ["0,0", "4,4"], [".", "."]))
        self.assertIn("round 2: match 5 has ended", self.rect("replay", "diff", 3, 5))
        self.rect("record", "import", CASES / "pair-2002.rect", CASES / "pair-2003.rect")
        self.assertIn("round 0: the moves agree, but their rules",
                      self.rect("replay", "diff", 6, 7))
        self.assertIn("round 0: their robots, seats or size", self.rect("replay", "diff", 1, 6))

    def test_delete_is_whole_and_never_frees_an_id(self):
        self.refused(1, "record", "delete", 1, 99, saying="no match 99")
        self.rect("record", "branch", 1, "--round", 3)
        self.rect("analyze", "episodes")
        self.rect("record", "delete", 1, "3-4")
        self.assertEqual(self.sql("SELECT match_id, parent, branch_round FROM matches"),
                         [(2, None, None), (5, None, 3)])
        self.rect("replay", "verify")
        self.rect("record", "delete", 2, 5)
        tables = self.sql("SELECT name FROM sqlite_master WHERE type = 'table'"
                          " AND name NOT IN ('formats', 'offsets', 'sqlite_sequence')")
        self.assertEqual([name for name, in tables if self.sql(f"SELECT 1 FROM {name}")], [])
        self.assertEqual(self.record("idle"), 6)
