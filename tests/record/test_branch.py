"""rect record branch."""

from bot_harness import BotTest, fake


class BranchTest(BotTest):
    def branch(self, parent, round_number, *words):
        return int(self.rect("record", "branch", parent, "--round", round_number, *words))

    def export(self, match):
        return self.rect("replay", "export", match)

    def import_duel(self, moves, limits="", faults=""):
        """Size 9, and a robot each: A makes these moves, and B stays."""
        rounds = "".join(f"{number} {move} .\n" for number, move in enumerate(moves, 1))
        return int(self.rect("record", "import", "-", input=(
            f"rectangles 1\nsize 9\n{limits}player A\nplayer B\nstart 0,0\nstart 8,8\n"
            f"{rounds}{faults}")))

    def assert_sound(self, match):
        self.rect("replay", "verify", match)
        self.rect("record", "import", "--db=other.db", "-", input=self.export(match))

    def test_the_new_player_plays_on_and_the_others_repeat_then_stay(self):
        parent = self.import_duel("EESSWWN")
        branch = self.branch(parent, 5, "--seat=b=new=localized")
        self.assertEqual(self.sql("SELECT parent FROM matches"), [(None,), (parent,)])
        self.assertEqual(self.sql("SELECT player FROM seats WHERE match_id = 2 ORDER BY seat"),
                         [("A",), ("new",)])
        self.assertRegex(self.moves(branch, 1), r"^\.{5}.*[NESW]")
        self.assertRegex(self.moves(branch, 0), r"^EESSWWN\.+$")
        self.assert_sound(branch)

    def test_with_nobody_replaced_it_is_the_parent_again_live_or_not(self):
        parent = self.record("uber", "localized:riskiness=0.5", "random", max_rounds=150)
        for words in ([], ["--live"]):
            self.assertEqual(self.export(self.branch(parent, 30, *words)), self.export(parent))

    def test_a_strategy_that_joined_in_a_branch_plays_on_the_same_in_a_branch_of_that(self):
        first = self.branch(self.record("idle", "idle"), 10, "--seat=0=random")
        self.assertEqual(self.export(self.branch(first, 20, "--live")), self.export(first))
        self.assert_sound(self.branch(first, 4, "--live"))

    def test_only_a_live_opponent_reacts(self):
        parent = self.record("idle", "chaser", max_rounds=60)
        self.assertEqual(self.moves(self.branch(parent, 9, "--seat=0=random"), 1),
                         self.moves(parent, 1))
        self.assertNotEqual(self.moves(self.branch(parent, 9, "--seat=0=random", "--live"), 1),
                            self.moves(parent, 1))

    def test_a_stored_command_is_never_run(self):
        parent = self.play(fake(copy="sent"), "random")
        (self.folder / "sent").unlink()
        result = self.run_rect("record", "branch", parent, "--round=2", "--live")
        self.assertIn("repeated its moves", result.stderr)
        self.assertFalse((self.folder / "sent").exists())
        self.assertEqual(self.export(2), self.export(parent))

    def test_a_fault_carries_over_unless_the_seat_is_replaced(self):
        parent = self.play(fake(do="leave", at=5), "random")
        for round_number in (2, 7):
            self.assert_fault(self.branch(parent, round_number, "--seat=1=idle"), 5, "status 3")
            self.assertIsNone(self.log(self.branch(parent, round_number, "--seat=0=idle"))["fault"])

    def test_a_fault_carries_over_into_a_branch_that_ends_before_it(self):
        self.import_duel("EESSWWNN....", "stall 9\n", "fault 1 12 crashed\n")
        branch = self.branch(1, 0, "--seat=0=idle")
        self.assertEqual(self.log(branch, 1)["fault_round"], 10)
        self.assert_sound(branch)

    def test_a_bot_that_fails_at_once_faults_and_one_that_cannot_start_is_an_error(self):
        parent = self.play("random")
        self.assert_fault(self.branch(parent, 3, "--seat=0=cmd:true"), 4, "exited")
        self.refused(1, "record", "branch", parent, "--round=3", "--seat=0=cmd:./missing",
                     saying="cannot start")

    def test_a_parent_without_limits_gets_defaults_that_its_kept_rounds_allow(self):
        self.import_duel("." * 50)
        for round_number, stall in ((35, 36), (40, 76)):
            branch = self.branch(1, round_number)
            self.assertIn(f"stall {stall}\nmax-rounds 10000\nseed ", self.export(branch))
            self.assert_sound(branch)

    def test_bad_requests_are_refused(self):
        self.refused(1, "record", "branch", "1", "--round=1", saying="matches.db")
        self.play("idle")
        for status, words, saying in (
                (2, [], "--round"),
                (1, ["--round=11"], "no round 11"),
                (2, ["--round=1", "--seat=idle"], "SEAT=PLAYER"),
                (1, ["--round=1", "--seat=1=idle"], "no seat 1"),
                (2, ["--round=1", "--seat=0=idle", "--seat=a=idle"], "twice"),
                (2, ["--round=1", "--seat=0=idel"], "did you mean 'idle'")):
            self.refused(status, "record", "branch", "1", *words, saying=saying)
