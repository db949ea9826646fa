import math
import statistics

from tournaments import TournamentTest

LAP = "EESSWWNN"


def transcript(*seats, size=20, seed=1, fault=None):
    """A seat is a name and whether it scores its one point."""
    lines = ["rectangles 1", f"size {size}", f"seed {seed}"]
    lines += [f"player {name}" for name, _ in seats]
    lines += [f"start {4 * seat},{seed % 10}" for seat in range(len(seats))]
    lines += [f"{round} " + " ".join(move if scores else "." for _, scores in seats)
              for round, move in enumerate(LAP, 1)]
    if fault is not None:
        lines.append(f"fault {fault} 9 crashed")
    return "\n".join(lines) + "\n"


class StandingsTest(TournamentTest):
    def store(self, *transcripts):
        self.rect("record", "import", "-", input="".join(transcripts))

    def table(self, columns, *words):
        rows = self.json("analyze", "standings", *words)
        return [tuple(row[column] for column in columns.split(",")) for row in rows]

    def test_players_are_ranked_by_mean_rank(self):
        self.store(transcript(("a", 1), ("b", 0), ("c", 0)),
                   transcript(("b", 1), ("a", 1), ("c", 0)),
                   transcript(("c", 1), ("b", 0), fault=0))
        self.assertEqual(
            self.table("place,player,games,avg_rank,wins,ties,losses,faults,avg_score"),
            [(1, "a", 2, 1.25, 1, 1, 0, 0, 1.0), (2, "b", 3, 1.667, 1, 1, 1, 0, 0.3),
             (3, "c", 3, 2.5, 0, 0, 3, 1, 0.3)])

    def test_equals_share_a_place_and_ties_have_finite_ratings(self):
        self.store(transcript(("b", 0), ("a", 0)))
        self.assertEqual(self.table("place,player,rating,rating_low,rating_high"),
                         [(1, "a", 0, -241, 241), (1, "b", 0, -241, 241)])

    def test_a_perfect_record_has_a_finite_rating(self):
        self.store(*(transcript(("a", 1), ("b", 0), seed=seed) for seed in range(10)))
        lead = round(200 * math.log10(21))
        self.assertEqual(self.table("rating"), [(lead,), (-lead,)])

    def test_a_name_in_several_seats_is_pooled(self):
        self.store(transcript(("a", 1), ("a", 0), ("b", 0)))
        self.assertEqual(self.table("player,games,avg_rank,wins,losses"),
                         [("a", 2, 1.75, 1, 1), ("b", 1, 2.5, 0, 1)])

    def test_a_player_that_met_nobody_has_no_rating(self):
        self.store(transcript(("a", 1)))
        self.assertEqual(self.table("wins,rating,pool"), [(1, None, None)])

    def test_only_picks_rows_after_ranking_by_setting(self):
        self.store(transcript(("a", 1), ("b", 0), size=30), transcript(("a", 0), ("b", 1)))
        self.assertEqual(self.table("robots,seats,size,place,player", "--by=setting", "--only=a"),
                         [(1, 2, 20, 2, "a"), (1, 2, 30, 1, "a")])
        self.refused(1, "analyze", "standings", "--only=z", saying="no player 'z'")
        self.refused(2, "analyze", "standings", "--by=size", saying="setting")

    def test_repeats_and_separate_pools_get_a_warning(self):
        self.store(transcript(("a", 1), ("b", 0)), transcript(("a", 1), ("b", 0), seed=2))
        self.assertEqual(self.run_rect("analyze", "standings").stderr, "")
        self.store(transcript(("a", 1), ("b", 0), seed=11), transcript(("c", 1), ("d", 0)))
        said = self.run_rect("analyze", "standings").stderr
        self.assertIn("1 of 4 matches are move-for-move repeats", said)
        self.assertIn("2 pools", said)

    def test_interrupted_matches_and_unnamed_branches_do_not_count(self):
        self.record("localized", "idle")
        self.rect("record", "branch", 1, "--round=2", "--seat=1=idle")
        self.store(transcript(("localized", 1), ("idle", 0)) + "ending interrupted\n")
        self.assertEqual(self.table("games"), [(1,), (1,)])
        self.assertEqual(self.table("games", 1, 2), [(2,), (2,)])
        self.assertIn("a branch counts only when named by its own id",
                      self.run_rect("analyze", "standings", "2-2").stderr)

    def test_a_damaged_match_is_named_and_the_rest_are_ranked(self):
        self.play("idle", "random")
        self.sql("UPDATE seat_records SET rank = 9 WHERE match_id = 1")
        result = self.run_rect("analyze", "standings", "--format=csv", "--columns=games", status=1)
        self.assertEqual(result.stdout.split(), ["games", "1", "1"])
        self.assertIn("match 1 is damaged", result.stderr)


class CompareTest(TournamentTest):
    def compare(self, *words):
        rows = self.json("analyze", "compare", "t", "new", "--player=mine", *words)
        return {row["opponent"]: row for row in rows}

    def replay_as(self, player, *words):
        self.rect("record", "tournament", "--name=new", "--like=t", f"--replace=mine={player}",
                  *words)

    def test_the_change_is_the_mean_difference_within_pairs(self):
        self.play("mine=idle", "random", "grid", settings="4/2/20", games=10)
        self.replay_as("localized")
        rows = self.compare()
        self.assertEqual(list(rows), ["grid", "random", "(all)"])
        self.assertEqual((rows["(all)"]["games"], rows["random"]["verdict"]), (20, "better"))
        ranks, scores = zip(*self.sql(
            "WITH mine AS (SELECT * FROM matches JOIN seats USING (match_id) WHERE player = 'mine')"
            " SELECT new.rank - old.rank, new.score - old.score FROM mine old JOIN mine new"
            " USING (seed) WHERE old.tournament = 't' AND new.tournament = 'new'"))
        overall = rows["(all)"]
        self.assertAlmostEqual(overall["rank_change"], statistics.mean(ranks), delta=0.001)
        self.assertEqual(overall["better"], sum(change < 0 for change in ranks))
        margin = 2.093 * statistics.stdev(scores) / math.sqrt(20)
        self.assertAlmostEqual(overall["score_low"], statistics.mean(scores) - margin, delta=0.1)
        self.assertAlmostEqual(overall["score_high"], statistics.mean(scores) + margin, delta=0.1)

    def test_the_same_player_changes_nothing(self):
        self.play("mine=localized", "random", "random", settings="2/3/12", games=6)
        self.replay_as("localized")
        row = self.compare()["random"]
        self.assertEqual((row["games"], row["same"], row["rank_change"], row["score_change"],
                          row["verdict"]), (6, 6, 0, 0, "unclear"))

    def test_matches_without_a_twin_are_left_out_with_a_warning(self):
        self.play("mine=idle", "random", games=2)
        self.replay_as("random")
        self.play("mine=idle", "random", games=5)
        result = self.run_rect("analyze", "compare", "t", "new", "--player=mine")
        self.assertIn("left out 3 of the old matches", result.stderr)

    def test_tournaments_on_other_seeds_are_refused(self):
        self.play("mine=idle", "random")
        self.play("mine=idle", "random", name="new")
        self.refused(1, "analyze", "compare", "t", "new", "--player=mine", saying="--like")
        self.refused(1, "analyze", "compare", "t", "new", "--player=mina", saying="mean 'mine'")
        self.refused(2, "analyze", "compare", "t", "new", saying="--player")
