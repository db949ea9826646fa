"""The tables over many matches, held to plain SQL."""

import math
import statistics

from test_standings import transcript
from tournaments import TournamentTest

T_95 = {8: 2.365, 12: 2.201}  # by the count of values
WINS = ("rank = (SELECT min(rank) FROM seats o WHERE o.match_id = s.match_id) AND "
        "1 = (SELECT count(*) FROM seats o WHERE o.match_id = s.match_id AND o.rank = s.rank)")
MEASURES = {
    "win": WINS, "rank": "rank", "score": "score",
    "margin": "score - (SELECT max(score) FROM seats o WHERE o.match_id = s.match_id"
              " AND o.seat != s.seat)"}


class ResultsTest(TournamentTest):
    def field(self):
        """Three settings, and a match in which one name takes two seats."""
        self.play("localized", "grid", "chaser", "idle", settings="2/2/14,4/2/14,2/3/14", games=4)
        self.record("localized", "localized", "grid", size=14, robots=2)

    def store(self, *transcripts):
        self.rect("record", "import", "-", input="".join(transcripts))

    def said(self, *words):
        return self.run_rect("analyze", *words).stderr

    def assert_close(self, rows, keys, expected):
        """`expected` has the keys, and then the games and the mean."""
        got = {tuple(row[key] for key in keys): row for row in rows}
        self.assertEqual(set(got), {row[:-2] for row in expected})
        for *key, games, mean in expected:
            row = got[tuple(key)]
            self.assertEqual(row["games"], games)
            self.assertAlmostEqual(row["mean"], mean, delta=0.00051)
            self.assertTrue(row["low"] <= row["mean"] <= row["high"], row)


class Scores(ResultsTest):
    AFTER = ("coalesce((SELECT max(score) FROM scores c WHERE c.match_id = s.match_id"
             " AND c.seat = s.seat AND c.round <= ?), 0)")

    def test_means_keep_finished_matches_and_seats_that_never_scored(self):
        self.field()
        rows = self.json("analyze", "scores")
        (last,), = self.sql("SELECT max(rounds) FROM matches")
        self.assertEqual([row["round"] for row in rows if row["player"] == "idle"],
                         list(range(last + 1)))
        for number in (0, 12, 13, 40, 90, last):
            self.assert_close(
                [row for row in rows if row["round"] == number], ["player"],
                self.sql(f"SELECT player, count(*), avg({self.AFTER}) FROM seats s GROUP BY player",
                         number))

    def test_the_interval_is_students_stretched_towards_the_tail(self):
        self.play("localized", "random", settings="3/2/14", games=12)
        row, = self.json("analyze", "scores", "--rounds=30", "--only=localized")
        scores = [score for score, in self.sql(
            f"SELECT {self.AFTER} FROM seats s WHERE player = 'localized'", 30)]
        mean, deviation, t = statistics.mean(scores), statistics.stdev(scores), T_95[12]
        skewness = 12 / (11 * 10) * sum(((score - mean) / deviation) ** 3 for score in scores)
        shift = skewness * (2 * t * t + 1) / (6 * math.sqrt(12))
        error = deviation / math.sqrt(12)
        self.assertGreater(abs(shift) * error, 0.01)
        self.assertAlmostEqual(row["high"], mean + (t + max(0, shift)) * error, delta=0.001)
        self.assertAlmostEqual(row["low"], mean - (t - min(0, shift)) * error, delta=0.001)

    def test_a_page_gets_a_few_rounds(self):
        self.play("localized", "random", settings="3/2/14", games=2)
        for page in ("markdown", "latex"):
            table = self.rect("analyze", "scores", f"--format={page}")
            self.assertIn(table.count("localized"), range(2, 6))

    def test_rounds_can_be_chosen_and_one_match_has_no_interval(self):
        self.store(transcript(("a", 1), ("b", 0)))
        rows = self.json("analyze", "scores", "--every=3", "--only=a")
        self.assertEqual([(row["round"], row["mean"], row["low"]) for row in rows],
                         [(0, 0, None), (3, 0, None), (6, 0, None), (8, 1, None)])
        self.refused(1, "analyze", "scores", "--rounds=5-9", saying="ends with round 8")
        self.refused(1, "analyze", "scores", "--only=aa", saying="did you mean 'a'")


class Trend(ResultsTest):
    def test_every_measure_by_every_part_of_the_setting(self):
        self.field()
        for key in ("robots", "seats", "size"):
            for measure, value in MEASURES.items():
                self.assert_close(
                    self.json("analyze", "trend", f"--by={key}", f"--measure={measure}"),
                    ["player", "value"],
                    self.sql(f"SELECT player, {key}, count(*), avg({value}) FROM matches"
                             f" JOIN seats s USING (match_id) GROUP BY player, {key}"))

    def test_a_perfect_record_is_not_certain(self):
        self.store(*(transcript(("a", 1), ("b", 0), seed=seed) for seed in range(10)))
        wins = self.json("analyze", "trend")[0]
        self.assertEqual((wins["mean"], wins["low"], wins["high"]), (1, 0.722, 1))
        rank = self.json("analyze", "trend", "--measure=rank")[0]
        self.assertEqual((rank["mean"], rank["low"], rank["high"]), (1, 1, 1.293))

    def test_settings_that_differ_in_more_than_the_key_get_a_warning(self):
        self.field()
        self.assertIn("differ in more than robots", self.said("trend"))
        self.assertNotIn("differ in more", self.said("trend", "--settings=2/2/14,4/2/14"))
        self.refused(1, "analyze", "trend", "--by=robot", saying="not robots, seats or size")

    def sweep(self, vary, player, name="s"):
        self.rect("record", "sweep", f"--name={name}", "--settings=3/2/20", "--games=16",
                  f"--vary={vary}", player, "grid")

    def test_a_sweep_names_the_best_value_and_those_not_clearly_worse(self):
        self.record("random", "idle")
        self.sweep("r=0.5,0.01,0.55,0.501", "mine=localized:riskiness={r}")
        words = ("analyze", "trend", "--by=r", "--measure=score")
        rows = self.json(*words)
        self.assert_close(rows, ["player", "value"], self.sql(
            "SELECT 'mine', CAST(substr(player, 8) AS REAL), count(*), avg(score) FROM seats"
            " WHERE player LIKE 'mine:r=%' GROUP BY player"))
        self.assertEqual([(row["value"], row["verdict"]) for row in rows],
                         [(0.01, "worse"), (0.5, "best"), (0.501, "best"),
                          (0.55, "not clearly worse")])
        self.assertEqual(self.rect(*words).splitlines()[-1],
                         "Mean score is best at r=0.5 and 0.501; 0.55 is not clearly worse.")
        self.refused(1, "analyze", "trend", "--by=q", saying="did you mean 'r'")

    def test_swept_words_keep_their_order_and_the_least_rank_is_best(self):
        self.sweep("who=idle,chaser", "mine={who}")
        rows = self.json("analyze", "trend", "--by=who", "--measure=rank")
        self.assertEqual([(row["value"], row["verdict"]) for row in rows],
                         [("idle", "worse"), ("chaser", "best")])


class Places(ResultsTest):
    def test_placings_rank_the_mean_ranks_of_each_setting(self):
        self.field()
        self.record("army", "idle", size=9, robots=1)
        expected = {}
        for player, setting, place in self.sql(
                "SELECT player, robots || '/' || seats || '/' || size AS setting,"
                " rank() OVER (PARTITION BY robots, seats, size ORDER BY avg(rank))"
                " FROM matches JOIN seats USING (match_id) GROUP BY player, robots, seats, size"):
            expected[player, setting] = place
        rows = self.json("analyze", "placings")
        self.assertEqual(list(rows[0]), ["player", "1/2/9", "2/2/14", "2/3/14", "4/2/14"])
        self.assertEqual({(row["player"], setting): place for row in rows
                          for setting, place in list(row.items())[1:] if place}, expected)

    def test_a_place_is_certain_only_after_enough_games(self):
        self.store(*(transcript(("a", 1), ("b", 0), seed=seed) for seed in range(20)))
        for matches, worst in (("1-2", 2), ("1-20", 1)):
            self.assertEqual(self.json("analyze", "placings", "--intervals", matches)[0],
                             {"player": "a", "1/2/20": 1, "1/2/20_low": 1, "1/2/20_high": worst})

    def test_head_to_head_counts_every_pair_of_seats(self):
        self.field()
        expected = self.sql(
            "SELECT a.player, b.player, count(*), sum(a.rank < b.rank), sum(a.rank = b.rank),"
            " sum(a.rank > b.rank) FROM seats a JOIN seats b USING (match_id)"
            " WHERE a.player != b.player GROUP BY 1, 2")
        rows = self.json("analyze", "head-to-head")
        self.assertCountEqual([tuple(row.values())[:6] for row in rows], expected)
        for row in rows:
            share = (row["ahead"] + row["level"] / 2) / row["meetings"]
            self.assertAlmostEqual(row["share"], share, delta=0.00051)
        self.assertCountEqual(self.json("analyze", "head-to-head", "--player=grid"),
                              [row for row in rows if row["player"] == "grid"])
        self.assertNotIn("gauntlet", self.said("head-to-head", "--player=grid"))

    def test_standings_have_the_intervals_of_the_trend(self):
        self.play("localized", "grid", "random", settings="3/2/14", games=4)
        standings = {row["player"]: row for row in self.json("analyze", "standings")}
        for measure, delta in (("rank", 0), ("score", 0.051)):
            for row in self.json("analyze", "trend", f"--measure={measure}"):
                for end in ("low", "high"):
                    self.assertAlmostEqual(standings[row["player"]][f"{measure}_{end}"], row[end],
                                           delta=delta)


class Caveats(ResultsTest):
    def test_a_fair_tournament_has_none_and_a_gauntlet_says_that_places_do_not_compare(self):
        players = ("random", "b=random", "c=random")
        self.play(*players, name="fair", settings="2/2/8,3/2/8")
        self.assertEqual(self.said("standings"), "")
        self.play("--gauntlet", *players, settings="2/2/8,3/2/8")
        self.assertIn("'random' is in every match, as in a gauntlet, so places do not compare",
                      self.said("standings", "--tournament=t"))
        self.assertEqual(self.said("placings", "--tournament=t").count("gauntlet"), 1)

    def test_one_setting_that_outweighs_the_rest(self):
        self.play("random", "b=random", "c=random", "d=random", settings="2/2/8,2/4/8")
        for command in ("standings", "scores", "head-to-head"):
            self.assertIn("the setting 2/2/8 has 86% of the matches", self.said(command))
        self.assertEqual(self.said("placings"), "")

    def test_very_uneven_games(self):
        self.play("random", "b=random", "c=random")
        self.play("random", "b=random", name="more", games=8)
        self.assertIn("very uneven, from 4 for 'c' to 12 for", self.said("standings"))

    def test_a_huge_gauntlet_is_rated_without_intervals(self):
        self.store(*(transcript(("hero", number % 2), (f"p{number}", 1 - number % 2))
                     for number in range(1200)))
        rows = self.json("analyze", "standings")
        lead = round(400 * math.log10(3))
        self.assertEqual({(row["rating"], row["rating_low"]) for row in rows},
                         {(lead, None), (0, None), (-lead, None)})
        self.assertIn("no intervals", self.said("standings"))


class Compare(ResultsTest):
    PAIRS = (f"WITH mine AS (SELECT *, {MEASURES['margin']} AS margin FROM matches"
             " JOIN seats s USING (match_id) WHERE player = 'mine'),"
             " pairs AS (SELECT old.match_id AS old_match, new.match_id AS new_match, old.robots,"
             " old.rank AS old_rank, new.rank AS new_rank, new.margin - old.margin AS gain"
             " FROM mine old JOIN mine new USING (seed, robots)"
             " WHERE old.tournament = 't' AND new.tournament = 'new') ")

    def setUp(self):
        super().setUp()
        self.play("mine=random", "chaser", "grid", settings="2/2/14,4/2/14", games=4)
        self.rect("record", "tournament", "--name=new", "--like=t", "--replace=mine=localized")
        self.words = ("analyze", "compare", "t", "new", "--player=mine")

    def test_margins_and_outcomes_by_setting(self):
        *rows, overall = self.json(*self.words, "--by=setting")
        self.assertEqual([row["setting"] for row in (*rows, overall)],
                         ["2/2/14", "4/2/14", "(all)"])
        for row in rows:
            old, new, gains = zip(*self.sql(
                self.PAIRS + "SELECT old_rank, new_rank, gain FROM pairs WHERE robots = ?",
                row["robots"]))
            for age, ranks in (("old", old), ("new", new)):
                self.assertEqual([row[f"{age}_{kind}"] for kind in ("wins", "ties", "losses")],
                                 [ranks.count(rank) for rank in (1, 1.5, 2)])
            margin = T_95[8] * statistics.stdev(gains) / math.sqrt(8)
            self.assertAlmostEqual(row["margin_change"], statistics.mean(gains), delta=0.051)
            self.assertAlmostEqual(row["margin_low"], statistics.mean(gains) - margin, delta=0.051)

    def test_the_matches_that_flipped(self):
        expected = self.sql(self.PAIRS + "SELECT old_match, new_match FROM pairs"
                            " WHERE old_rank != new_rank ORDER BY old_match")
        self.assertTrue(0 < len(expected) < 16)
        rows = self.json(*self.words, "--flipped")
        self.assertEqual([(row["old_match"], row["new_match"]) for row in rows], expected)
        self.assertIn(f"{len(expected)} matches flipped", self.run_rect(*self.words).stderr)


class Roles(ResultsTest):
    def test_each_measure_has_students_interval_over_the_games(self):
        self.play("uber", "stopper", settings="4/2/20", games=12)
        seats = self.json("analyze", "roles")
        players = {row["player"]: row for row in self.json("analyze", "roles", "--by=player")}
        for player, kind in (("uber", "chase"), ("uber", "prowl"), ("stopper", "counter_stop")):
            shares = [seat[f"{kind}_share"] for seat in seats if seat["player"] == player]
            mean = statistics.mean(shares)
            margin = T_95[12] * statistics.stdev(shares) / math.sqrt(12)
            self.assertGreater(margin, 0.003)
            row = players[player]
            self.assertAlmostEqual(row[f"{kind}_low"], max(0, mean - margin), delta=0.0015)
            self.assertAlmostEqual(row[f"{kind}_high"], min(1, mean + margin), delta=0.0015)
        row = players["stopper"]
        self.assertTrue(row["reaction_low"] < row["reaction_rounds"] < row["reaction_high"])
        self.assertIsNone(players["uber"]["reaction_low"])


class Latex(ResultsTest):
    def lines(self, *words):
        self.store(*(transcript(("a", 1), ("b", 0), seed=seed) for seed in range(10)))
        return self.rect("analyze", "standings", "--format=latex", *words).splitlines()

    def test_related_columns_are_joined_under_worded_headings(self):
        lines = self.lines()
        self.assertRegex(lines[lines.index("\\midrule") - 1], "^Place & Player & .* & Rating ")
        self.assertRegex(lines[lines.index("\\bottomrule") - 1],
                         r"^2 & b & 2.000 & 0--0--10 & \$-\$264 \[\$-\$\d+, \$-\$\d+\]")

    def test_a_character_that_pdflatex_lacks_is_named_once(self):
        self.store(transcript(("Łódź", 1), ("b", 0)))
        self.assertEqual(self.said("standings", "--format=latex"), "")
        self.store(transcript(("Łódź", 1), ("Жук", 0)))
        said = self.said("head-to-head", "--format=latex")
        self.assertEqual((said.count("U+"), said.count("U+0416")), (1, 1))

    def test_named_columns_stay_apart(self):
        lines = self.lines("--columns=avg_rank,rating,rating_low,rating_high")
        self.assertEqual(lines[:3], ["\\begin{tabular}{rrrr}", "\\toprule",
                                     "Mean rank & Rating & Rating low & Rating high \\\\"])
        self.assertEqual(lines[4].count("&"), 3)
