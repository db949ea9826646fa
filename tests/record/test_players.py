"""rect record players, and how a strategy's options are read."""

from harness import ToolTest


class PlayersTest(ToolTest):
    def test_lists_options_with_their_defaults_and_opens_no_database(self):
        rows = self.json("record", "players")
        options = {(row["strategy"], row["option"]): (row["default"], row["values"])
                   for row in rows}
        self.assertEqual(options["localized", "riskiness"], ("0.25", "0 to 1"))
        self.assertEqual(options["uber", "target"], ("leader", "leader|higher|nearest"))
        self.assertEqual(options["grid-chaser", "rounds"][0], "2 x size")
        self.assertEqual(options["moon", None], (None, None))
        self.assertTrue(all(row["meaning"] for row in rows))
        self.assertFalse(self.db.exists())

    def test_every_listed_strategy_and_choice_can_play(self):
        players = []
        for row in self.json("record", "players"):
            if row["option"] is None:
                players.append(row["strategy"])
            else:
                values = row["values"].replace(" to ", "|").split("|")
                players += [f"{row['strategy']}:{row['option']}={value}" for value in values]
        for first in range(0, len(players), 8):
            self.record(*players[first:first + 8], max_rounds=30)
        self.assertEqual(self.sql("SELECT count(*) FROM seats"), [(len(players),)])

    def test_every_format_has_every_strategy(self):
        for name in ("table", "csv", "markdown", "latex"):
            self.assertIn("forward-army", self.rect("record", "players", "--format", name))

    def test_a_bad_strategy_or_option_is_named(self):
        for player, saying in [
            ("ubre", "uber"),
            ("uber:targte=leader", "target"),
            ("uber:tie", "tie needs a value"),
            ("stopper:scope=all", "'all'"),
            ("localized:riskiness=2.5", "from 0 to 1"),
            ("grid-chaser:rounds=-1", "whole number from 0"),
        ]:
            self.refused(2, "record", "match", player, "idle", saying=saying)
