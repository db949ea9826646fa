"""--seat, in every command that takes it."""

from harness import ToolTest

READERS = [("replay", "log"), ("replay", "feed"), ("analyze", "review")]


class SeatChoiceTest(ToolTest):
    def branch_players(self, choice):
        match = int(self.rect("record", "branch", 1, "--round=2", "--seat", choice))
        return [name for name, in self.sql(
            "SELECT player FROM seats WHERE match_id = ? ORDER BY seat", match)]

    def test_a_name_stands_for_its_seat(self):
        self.record("grid", "army", "idle", max_rounds=30)
        for words in READERS:
            self.assertEqual(self.rect(*words, 1, "--seat=idle"), self.rect(*words, 1, "--seat=c"))
        self.assertEqual(self.branch_players("army=new=moon"), ["grid", "new", "idle"])

    def test_a_letter_or_number_comes_before_a_name(self):
        self.record("b=grid", "0=idle", max_rounds=5)
        self.assertEqual(self.branch_players("b=moon"), ["b", "moon"])
        self.assertEqual(self.branch_players("0=moon"), ["moon", "0"])

    def test_a_number_past_the_last_seat_may_be_a_name(self):
        self.record("7=grid", "12=idle", max_rounds=5)
        self.assertEqual(self.branch_players("12=moon"), ["7", "moon"])
        self.refused(1, "replay", "log", 1, "--seat=9", saying="there is no seat 9")

    def test_a_name_may_hold_an_equals_sign(self):
        self.record("uber", "uber:tie=prowl", max_rounds=5)
        self.assertEqual(self.branch_players("uber:tie=prowl=moon"), ["uber", "moon"])
        self.assertEqual(self.branch_players("uber=stopper:scope=team"),
                         ["stopper:scope=team", "uber:tie=prowl"])

    def test_a_shared_or_unknown_name_is_refused(self):
        self.record("idle", "grid", "idle", max_rounds=5)
        self.rect("analyze", "roles")  # stores the analysis, which a review would add
        for name, saying in [("idle", "more than one seat; give a letter, such as a or c"),
                             ("gird", "no 'gird'; did you mean 'grid'?")]:
            for words in READERS:
                self.refused(2, *words, 1, "--seat", name, saying=saying)
            self.refused(2, "record", "branch", 1, "--round=2", f"--seat={name}=moon",
                         saying=saying)
