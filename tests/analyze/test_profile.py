"""rect analyze profile."""

import collections

from harness import CASES, ToolTest


class ProfileTest(ToolTest):
    def profile(self, player, *flags):
        return self.json("analyze", "profile", player, *flags)

    def play_field(self):
        self.rect("record", "tournament", "--name=field", "--settings=4/2/30,2/2/20", "--games=2",
                  "--max-rounds=250", "localized", "chaser", "grid")

    def test_results_and_opponents_agree_with_the_database(self):
        self.play_field()
        profile = self.profile("localized")
        ranks = [rank for rank, in self.sql("SELECT rank FROM seats WHERE player = 'localized'")]
        self.assertEqual(profile["results"], {"games": 8, "wins": ranks.count(1),
                                              "ties": ranks.count(1.5), "losses": ranks.count(2)})
        expected = self.sql("""
            SELECT b.player, robots || '/2/' || size, count(*), sum(a.rank > b.rank)
            FROM matches JOIN seats a USING (match_id) JOIN seats b USING (match_id)
            WHERE a.player = 'localized' AND b.seat != a.seat GROUP BY 1, 2""")
        self.assertCountEqual([(opponent["player"], row["setting"], row["met"], row["behind"])
                               for opponent in profile["opponents"]
                               for row in opponent["settings"]], expected)

    def test_the_typical_loss_is_the_median_of_its_cause(self):
        self.play_field()
        margins = collections.defaultdict(list)
        for match, seat in self.sql("SELECT match_id, seat FROM seats "
                                    "WHERE player = 'localized' AND rank = 2"):
            seats = self.json("analyze", "review", match, "--no-experiments")["seats"]
            margin = seats[1 - seat]["score"] - seats[seat]["score"]
            margins[seats[seat]["cause"]].append((margin, match))
        ways = self.profile("localized")["ways_of_losing"]
        self.assertGreater(max(map(len, margins.values())), 1)
        self.assertCountEqual([way["cause"] for way in ways], margins)
        for way in ways:
            losses = sorted(margins[way["cause"]])
            self.assertEqual(way["games"], len(losses))
            self.assertEqual(way["margin"], losses[(len(losses) - 1) // 2][0])
            self.assertIn((way["margin"], way["example"]["match"]), losses)
            self.assertRegex(self.rect(*way["command"].split()[1:]),
                             "localized (lost|fell behind) because")

    def test_filters_narrow_it_and_jobs_do_not_change_it(self):
        self.play_field()
        self.record("localized", "idle", max_rounds=20)
        for flags, matches in [((), 9), (("--tournament=field",), 8), (("--against=grid",), 4),
                               (("--against=grid", "--settings=2/2/20"), 2)]:
            self.assertEqual(self.profile("localized", *flags)["matches"], matches)
        self.assertEqual(self.profile("chaser", "--jobs=1"), self.profile("chaser", "--jobs=3"))

    def test_it_says_who_chases_stops_and_resumes(self):
        for seed in (1, 2, 3):
            self.record("chaser", "frozen=stopper:resume=never", size=30, seed=seed)
            self.record("chaser", "localized", size=30, seed=seed)
        self.assertRegex(self.rect("analyze", "profile", "chaser"), r"Chases\? +Yes")
        frozen = self.rect("analyze", "profile", "frozen")
        self.assertRegex(frozen, r"Chases\? +No: in 0 of 3 games")
        self.assertRegex(frozen, r"Stops when chased\? +Yes: in 3 of 3")
        self.assertRegex(frozen, r"Resumes\? +No")
        self.assertRegex(self.rect("analyze", "profile", "localized"), r"Stops when chased\? +No")

    def test_an_untested_role_comes_with_a_command_that_tests_it(self):
        self.record("mine=stopper", "idle")
        role = self.profile("mine")["roles"]["counter_chaser"]
        self.assertEqual(role["untested"], 1)
        self.assertIn(role["test_command"], self.rect("analyze", "profile", "mine"))
        self.assertEqual(role["test_command"], "rect analyze probe mine=stopper")

    def test_wins_are_set_against_losses_on_the_accounts_of_the_review(self):
        matches = {"wins": [], "losses": []}
        for seed in range(1, 5):
            matches["wins"].append(self.record("localized", "idle", seed=seed, max_rounds=100))
            matches["losses"].append(self.record("localized", "chaser", seed=seed, max_rounds=100))
        contrast = self.profile("localized")["wins_against_losses"]
        self.assertIn("own_points", contrast["differences"])
        self.assertNotIn("chasing", contrast["differences"])
        for outcome, ids in matches.items():
            scores = [self.json("replay", "show", match, "--round", contrast["round"])["scores"]
                      for match in ids]
            means = contrast[outcome]
            self.assertEqual((means["games"], means["ahead"]),
                             (4, sum(own > other for own, other in scores)))
            self.assertAlmostEqual(means["own_points"] + means["stolen_points"],
                                   sum(own for own, _ in scores) / 4)
        self.assertIn(f"They part by round {contrast['round']}",
                      self.rect("analyze", "profile", "localized"))

    def test_branches_and_interrupted_matches_are_left_out(self):
        parent = self.record("red=grid", "red=idle")
        self.rect("record", "branch", parent, "--round=3", "--seat=b=army")
        transcript = (CASES / "cut-outline.rect").read_text() + "ending interrupted\n"
        self.rect("record", "import", "-", input=transcript)
        profile = self.profile("red")
        self.assertEqual((profile["matches"], profile["results"]["games"]), (1, 2))
        self.assertEqual(profile["opponents"], [])
        self.refused(1, "analyze", "profile", "army", saying="no finished match of 'army'")

    def test_names_stay_text_and_a_mistyped_one_gets_a_hint(self):
        self.record("<b>_x_=grid", "localized")
        markdown = self.rect("analyze", "profile", "<b>_x_", "--format=markdown")
        self.assertEqual(markdown.splitlines()[0], r"# \<b\>\_x\_ in 1 match")
        self.refused(1, "analyze", "profile", "localised", saying="did you mean 'localized'")
