"""The public SQL names, in the stock shell and in Python."""

import random
import subprocess

from harness import ToolTest

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0), ".": (0, 0)}
PUBLIC = {
    "matches": "match_id size rules seats robots rounds seed ending tournament parent analyzed",
    "seats": "match_id seat player score rank fault",
    "moves": "match_id round seat robot move x y",
    "scores": "match_id round seat score",
    "episodes": "match_id kind seat robot first_round last_round target_seat target_robot",
    "roles": "match_id seat player chaser counter_chaser counter_counter_chaser",
}


class Views(ToolTest):
    def setUp(self):
        super().setUp()
        self.record("random", "random", size=24, robots=8, max_rounds=600, stall=600)

    def test_every_name_works_in_the_shell_with_an_untrusted_schema(self):
        self.assertEqual(self.sql("SELECT analyzed FROM matches"), [(0,)])
        self.record("chaser", "stopper")
        self.rect("analyze", "roles")
        self.assertEqual(self.sql("SELECT analyzed FROM matches"), [(1,), (1,)])
        for view, columns in PUBLIC.items():
            query = f"SELECT {', '.join(columns.split())} FROM {view} WHERE match_id = 2 LIMIT 1"
            shell = subprocess.run(["sqlite3", self.db, "PRAGMA trusted_schema = OFF", query],
                                   capture_output=True, text=True, check=True)
            self.assertTrue(shell.stdout.startswith("2|"), view)

    def test_moves_give_what_was_asked_and_where_it_led(self):
        rounds = [line.split()[1:] for line in self.rect("replay", "export", 1).splitlines()
                  if line[0].isdigit()]
        places = self.json("replay", "show", 1, "--round", 0)["robots"]
        expected, blocked = [], 0
        for number, words in enumerate(rounds, 1):
            for seat, word in enumerate(words):
                for robot, move in enumerate(word):
                    to = [at + step for at, step in zip(places[seat][robot], STEPS[move])]
                    if 0 <= min(to) and max(to) < 24:
                        places[seat][robot] = to
                    else:
                        blocked += 1
                    expected.append((1, number, seat, robot, move, *places[seat][robot]))
        self.assertTrue(blocked > 0 and len(rounds) > 512)
        self.assertEqual(self.sql("SELECT * FROM moves ORDER BY round, seat, robot"), expected)

    def test_scores_have_a_row_for_each_change(self):
        rows = self.sql("SELECT round, seat, score FROM scores ORDER BY round")
        self.assertGreater(len(rows), 40)
        for round, seat, score in rows[::8] + rows[-1:]:
            before, after = (self.json("replay", "show", 1, "--round", number)["scores"][seat]
                             for number in (round - 1, round))
            self.assertTrue(before < after == score)
        self.assertEqual(self.sql("SELECT max(score) FROM scores GROUP BY seat"),
                         self.sql("SELECT score FROM seats"))

    def test_a_query_for_one_match_reads_only_that_match(self):
        views = [name for name, in self.sql(
            "SELECT name FROM sqlite_schema WHERE type = 'view' AND sql LIKE '%match_id%'")]
        self.assertLessEqual(set(PUBLIC), set(views))
        for view in views:
            plan = self.sql(f"EXPLAIN QUERY PLAN SELECT * FROM {view}"
                            " WHERE match_id = (SELECT max(match_id) FROM matches)")
            self.assertEqual([step for *_, step in plan if step.startswith("SCAN")], [], view)

    def test_recorded_at_is_what_sqlites_own_function_gives(self):
        generator = random.Random(1)
        leap_days = [951782400, 1709164800, 4107456000]  # and the one that 2100 lacks
        times = [0, *(day + shift for day in leap_days for shift in (-1, 0, 86399, 86400)),
                 *(generator.randrange(2**34) for _ in range(100))]
        for time in times:
            self.sql("UPDATE match_records SET recorded_at = ?", time)
            self.assertEqual(self.sql("SELECT recorded_at FROM matches"),
                             self.sql("SELECT datetime(?, 'unixepoch')", time))
