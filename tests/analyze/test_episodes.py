"""rect analyze episodes and roles, and the analyses that they keep in the database."""

import os
import resource
import shlex
import signal
import sys
import unittest

from harness import ROOT, ToolTest


class BehaviourTest(ToolTest):
    def duel(self, *players, **settings):
        return self.record(*players, **{"size": 30, "robots": 5, "max_rounds": 200, **settings})

    def analyzed(self):
        return [flag for flag, in self.sql("SELECT analyzed FROM matches ORDER BY match_id")]


class EpisodesTest(BehaviourTest):
    def test_kind_narrows_the_list(self):
        self.duel("chaser", "stopper")
        everything = self.json("analyze", "episodes")
        stops = self.json("analyze", "episodes", "--kind", "counter-stop")
        self.assertEqual(stops, [row for row in everything if row["kind"] == "counter-stop"])
        self.assertEqual({(row["player"], row["target_player"]) for row in stops},
                         {("stopper", "chaser")})

    def test_a_stop_has_no_target(self):
        self.record("idle", robots=1, max_rounds=7)
        self.assertEqual(self.rect("analyze", "episodes", "--format", "csv").splitlines()[1:],
                         ["1,stop,0,0,1,7,,,7,1.00,,0,0,idle,"])

    def test_renaming_the_players_changes_no_episode(self):
        self.duel("uber", "stopper")
        lines = self.rect("replay", "export", 1).splitlines()
        names = iter(["player stopper", "player uber"])
        renamed = [next(names) if line.startswith("player ") else line for line in lines]
        self.rect("record", "import", "-", input="\n".join(renamed) + "\n")
        first, second = ([{key: value for key, value in row.items()
                           if key not in ("match", "player", "target_player")}
                          for row in self.json("analyze", "episodes", match)] for match in (1, 2))
        self.assertLessEqual({"chase", "stop", "counter-stop"}, {row["kind"] for row in first})
        self.assertEqual(first, second)

    def test_wrong_usage_is_refused(self):
        self.duel("chaser", "stopper")
        self.refused(2, "analyze", "episodes", "--kind", "chaze", saying="did you mean 'chase'")
        self.refused(2, "analyze", "roles", "--by", "seat", saying="player")
        self.refused(1, "analyze", "roles", 9, saying="no match 9")


class RolesTest(BehaviourTest):
    ROLES = ("chaser", "counter_chaser", "counter_counter_chaser")

    def test_each_seat_gets_a_verdict_or_none(self):
        self.duel("chaser", "stopper")
        rows = self.json("analyze", "roles")
        self.assertEqual([[row[role] for role in self.ROLES] for row in rows],
                         [[1, None, 0], [0, 1, None]])
        self.assertEqual(rows[0]["chase_began"], 1)

    def test_a_builder_that_a_chaser_keeps_on_one_square_is_no_evader(self):
        bot = shlex.join([sys.executable, str(ROOT / "record/bots/apprentice.py")])
        for seed in range(10):
            self.duel(f"apprentice=cmd:{bot}", "chaser", seed=seed, robots=4)
        rows = [row for row in self.json("analyze", "roles") if row["player"] == "apprentice"]
        self.assertGreaterEqual(sum(row["loop_share"] > 0.3 for row in rows), 8)
        self.assertGreaterEqual(sum(row["evader"] == 0 for row in rows), 9)

    def test_by_player_pools_the_matches(self):
        self.duel("chaser", "stopper")
        self.duel("mission", "chaser")
        self.duel("mission", "stopper")
        rows = self.json("analyze", "roles", "--by", "player")
        self.assertEqual(
            [[row[key] for key in ("player", "games", *self.ROLES, "suffered_in", "match")]
             for row in rows],
            [["chaser", 2, "yes", "untested", "no", 0, 1],
             ["mission", 2, "no", "no", "untested", 1, 2],
             ["stopper", 2, "no", "yes", "untested", 1, 1]])
        starts = [row["first_round"]
                  for row in self.json("analyze", "episodes", 1, "--kind", "counter-stop")]
        self.assertIn(rows[2]["round"], starts)

    def test_the_command_for_an_untested_role_tests_it(self):
        self.duel("it's mine=stopper", "idle", db="other.db")
        advice = self.run_rect("analyze", "roles", "--db", "other.db").stderr.splitlines()
        at = next(i for i, line in enumerate(advice) if line.startswith("it's mine is untested"))
        words = shlex.split(advice[at + 1])[1:]
        self.assertEqual(words[:2], ["analyze", "probe"])
        row, = self.json(*words, "--size=20", "--robots=2")
        self.assertEqual((row["player"], row["answer"]), ("it's mine", "stop"))

    def test_by_player_gives_shares_reactions_and_points(self):
        for seed in (1, 2):
            self.duel("chaser", "stopper", seed=seed)
            self.duel("chaser", "localized", seed=seed)
        seats = self.json("analyze", "roles")
        for row in self.json("analyze", "roles", "--by", "player"):
            own = [seat for seat in seats if seat["player"] == row["player"]]
            for key in ("chase_share", "stop_share", "counter_stop_share"):
                self.assertAlmostEqual(row[key], sum(seat[key] for seat in own) / len(own), 2)
            self.assertEqual(row["points_taken"], sum(seat["points_taken"] for seat in own))
            self.assertEqual(row["points_taken"] > 0, row["player"] == "chaser")
            self.assertEqual(row["reaction_rounds"] is not None, row["player"] == "stopper")


class CacheTest(BehaviourTest):
    def setUp(self):
        super().setUp()
        self.duel("uber", "stopper")
        self.duel("chaser", "localized")

    def both(self, **options):
        return [self.rect("analyze", name, "--format", "csv", **options)
                for name in ("episodes", "roles")]

    def test_the_views_hold_what_the_commands_print(self):
        self.assertEqual(self.analyzed(), [0, 0])
        self.rect("analyze", "roles", 2)
        self.assertEqual(self.analyzed(), [0, 1])
        for name in ("episodes", "roles"):
            rows = self.json("analyze", name)
            columns = ", ".join(rows[0]).replace("match", "match_id")
            self.assertEqual(self.sql(f"SELECT {columns} FROM {name}"),
                             [tuple(row.values()) for row in rows])

    def test_a_kept_analysis_is_read_back_and_not_written_again(self):
        fresh = self.rect("analyze", "episodes", "--jobs", 1)
        before = self.db.read_bytes()
        self.assertEqual(self.rect("analyze", "episodes", "--jobs", 3), fresh)
        self.assertEqual(self.db.read_bytes(), before)

    def test_an_edited_or_damaged_analysis_is_made_again(self):
        right = self.both()
        for harm in (["UPDATE role_records SET chases = 12345"],
                     ["UPDATE role_records SET chaser = 1 - chaser"],
                     ["UPDATE role_records SET stop_share = 0.5"],
                     ["UPDATE episode_records SET points_taken = 7"],
                     ["UPDATE episode_records SET confidence = 1"],
                     ["UPDATE episode_records SET seat = 99 WHERE number = 1"],
                     ["UPDATE episode_records SET last_round = 201"],
                     ["DELETE FROM episode_records WHERE number = 0"],
                     ["DELETE FROM role_records WHERE seat = 1"]):
            with self.subTest(harm):
                for statement in harm:
                    self.sql(statement)
                self.assertEqual(self.both(), right)

    def test_an_analysis_by_another_version_is_made_again(self):
        self.both()
        versions = self.sql("SELECT detector FROM analyses")
        self.sql("UPDATE analyses SET detector = 0")
        self.both()
        self.assertEqual(self.sql("SELECT detector FROM analyses"), versions)

    def test_deleting_a_match_deletes_its_analysis(self):
        self.both()
        self.rect("record", "delete", 1)
        for table in ("analyses", "episode_records", "role_records"):
            self.assertEqual(self.sql(f"SELECT DISTINCT match_id FROM {table}"), [(2,)])

    @unittest.skipIf(os.geteuid() == 0, "root may write to any file")
    def test_a_read_only_database_gives_the_same_results(self):
        self.db.chmod(0o444)
        results = self.both()
        self.assertEqual(self.analyzed(), [0, 0])
        self.db.chmod(0o644)
        self.assertEqual(self.both(), results)

    def test_a_full_disk_gives_the_same_results_and_one_warning(self):
        def forbid_writing():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (1, 1))

        result = self.run_rect("analyze", "episodes", preexec_fn=forbid_writing)
        self.assertEqual(len(result.stderr.splitlines()), 1)
        self.assertIn("the analysis is not kept", result.stderr)
        self.assertEqual(self.analyzed(), [0, 0])
        self.assertEqual(self.rect("analyze", "episodes"), result.stdout)
