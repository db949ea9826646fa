"""Scores the probe on bots with hidden settings. Run it alone to see the figures."""

import collections
import sys

from harness import ToolTest
from subjects import TUNED, UNTUNED, expected_row, is_right, player

# Each of these must be right for 90% of the bots that it applies to.
PROMISED = ["answer", "chases", "reaction_rounds", "only_when_ahead", "whole_team",
            "stops_for_passers"]


class SubjectsTest(ToolTest):
    def score(self, name, subjects):
        rows = self.json("analyze", "probe", *map(player, subjects))
        right, tried = collections.Counter(), collections.Counter()
        for settings, row in zip(subjects, rows, strict=True):
            self.assertEqual(row["faults"], 0, settings)
            for column, expected in expected_row(settings).items():
                tried[column] += 1
                if is_right(column, expected, row[column]):
                    right[column] += 1
                else:
                    print(f"{settings}: {column} is {row[column]}", file=sys.stderr)
        print(name, *(f"{column} {right[column]}/{tried[column]}" for column in tried),
              sep="\n  ", file=sys.stderr)
        for column in PROMISED:
            self.assertGreater(tried[column], 0, column)
            self.assertGreaterEqual(right[column], 0.9 * tried[column], column)

    def test_tuned(self):
        self.score("tuned", TUNED)

    def test_untuned(self):
        self.score("untuned", UNTUNED)
