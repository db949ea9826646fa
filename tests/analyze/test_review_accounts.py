"""The review's counts against the episodes and the replay, and matches that it once got wrong."""

import collections
import random
import re

from harness import ToolTest

FIELD = ["mason", "uber", "localized", "stopper", "chaser", "grid-chaser", "forward-army", "moon",
         "diagonal", "random"]
TIMES = {"once": 1, "twice": 2}


def count_of(words, robots=0):
    """The number in "twice", "3 times", "both its robots" or "2 of its 5 robots"."""
    if number := re.search(r"\d+", words):
        return int(number[0])
    return TIMES.get(words, robots)


class AccountsTest(ToolTest):
    def setUp(self):
        super().setUp()
        self.checked = collections.Counter()

    def load(self, match, *flags):
        self.match = match
        self.review = self.json("analyze", "review", match, *flags)
        self.seats = {each["player"]: each["seat"] for each in self.review["seats"]}
        [(self.size, self.robots, self.rounds)] = self.sql(
            "SELECT size, robots, rounds FROM matches WHERE match_id = ?", match)
        columns = "kind seat robot first_round last_round target_seat target_robot".split()
        self.episodes = [dict(zip(columns, row)) for row in self.sql(
            f"SELECT {', '.join(columns)} FROM episodes WHERE match_id = ?", match)]
        return self.review

    def found(self, kind, name=None, target=None):
        return [each for each in self.episodes if each["kind"] == kind
                and (name is None or each["seat"] == self.seats[name])
                and (target is None or each["target_seat"] == self.seats[target])]

    def robots_in(self, *query):
        return len({each["robot"] for each in self.found(*query)})

    def steps_in(self, *query):
        return sum(each["last_round"] - each["first_round"] + 1 for each in self.found(*query))

    def pursuits(self, target=None):
        return [each for kind in ("chase", "prowl", "standoff")
                for each in self.found(kind, None, target)]

    def check_within_its_rounds(self, episodes):
        """The rounds printed beside the statement span all the episodes that it counts."""
        self.assertEqual([each for each in episodes
                          if each["first_round"] < self.statement["first_round"]
                          or each["last_round"] > self.statement["last_round"]], [])

    def scores(self, round_):
        return self.json("replay", "show", self.match, "--round", round_)["scores"]

    def position(self, letter, robot, round_):
        robots = self.json("replay", "show", self.match, "--round", round_)["robots"]
        return robots[ord(letter) - ord("a")][int(robot)]

    def told(self, kind):
        return " ".join(each["text"] for each in self.review["statements"] if each["kind"] == kind)

    def sayings(self, topic, pattern):
        for self.statement in [{"text": self.review["reason"]}, *self.review["statements"]]:
            for found in re.finditer(pattern, self.statement["text"]):
                self.checked[topic] += 1
                yield found.groups()

    def check_episode(self, kind, letter, robot, first, last, target, target_robot):
        self.assertIn([kind, ord(letter) - ord("a"), int(robot), int(first), int(last),
                       ord(target) - ord("a"), int(target_robot)],
                      [list(each.values()) for each in self.episodes])

    def check_episode_counts(self):
        totals = r" (once|twice|\d+ times), for (\d+) robot-rounds? in all, using (.*?robots?)"
        for verb, kind in [("chased", "chase"), ("prowled against", "prowl")]:
            pattern = rf"(\S+) {verb} ([\w-]+){totals}"
            for name, target, times, steps, robots in self.sayings(kind, pattern):
                found = self.found(kind, name, target)
                self.assertEqual([count_of(times), int(steps), count_of(robots, self.robots)],
                                 [len(found), self.steps_in(kind, name, target),
                                  self.robots_in(kind, name, target)])
                self.check_within_its_rounds(found)
        for name, chases, stops, evasions in self.sayings(
                "reaction", r"^(\S+) was chased (once|twice|\d+ times)"
                            r"(?: and made (\w+) counter-stops?)?(?: \(.*?\))*"
                            r"(?:; its moves looked like evasion (once|twice|\d+ times))?"):
            found = [self.found("chase", None, name), self.found("counter-stop", name),
                     self.found("evade", name)]
            self.assertEqual([count_of(each or "") for each in (chases, stops, evasions)],
                             list(map(len, found)))
            self.check_within_its_rounds(sum(found, []))
            if stops == "no":
                self.assertEqual(self.found("stop", name), [])
        for letter, robot, target, target_robot, first, last in self.sayings(
                "example", r"([a-p])(\d+) chased (?:\S+ )?([a-p])(\d+) in rounds (\d+)-(\d+)"):
            self.check_episode("chase", letter, robot, first, last, target, target_robot)
        for letter, robot, target, target_robot, first, last, x, y in self.sayings(
                "wait", r"([a-p])(\d+) waited by \S+ ([a-p])(\d+) "
                        r"in rounds (\d+)-(\d+), on (\d+),(\d+)"):
            self.check_episode("standoff", letter, robot, first, last, target, target_robot)
            self.assertEqual(self.position(letter, robot, first), [int(x), int(y)])
        kinds = {"chased": "chase", "prowled": "prowl", "waited": "standoff"}
        for letter, robot, x, y, stopped, until, other, number, verb, first, last in self.sayings(
                "held", r"([a-p])(\d+) stood on (\d+),(\d+) in rounds (\d+)-(\d+), and \S+ "
                        r"([a-p])(\d+) (\w+)[a-z ]* it in rounds (\d+)-(\d+)"):
            self.check_episode(kinds[verb], other, number, first, last, letter, robot)
            self.assertIn(["counter-stop", ord(letter) - ord("a"), int(robot), int(stopped),
                           int(until)], [list(each.values())[:5] for each in self.episodes])
            self.assertEqual(self.position(letter, robot, stopped), [int(x), int(y)])
        for letter, robot, verb, rounds in self.sayings(
                "waste", r"\b([a-p])(\d+) (stood|paced|walked a loop)\b[^.]*? for (\d+) rounds"):
            end = self.rounds
            if "ends where the loss was settled" in self.statement["text"]:
                end = self.review["seats"][self.statement["seat"]]["settled_round"]
            self.assertIn((ord(letter) - ord("a"), int(robot), int(rounds)),
                          [(each["seat"], each["robot"],
                            min(end, each["last_round"]) - each["first_round"] + 1)
                           for each in self.found("stop" if verb == "stood" else "loop")])

    def check_time(self, seat):
        def steps(*kinds):
            return {(each["robot"], round_) for kind in kinds
                    for each in self.found(kind, seat["player"])
                    for round_ in range(each["first_round"], each["last_round"] + 1)}

        time, whole = seat["time"], self.robots * self.rounds
        self.assertAlmostEqual(sum(time.values()), 1)
        self.assertAlmostEqual(time["stopped"], len(steps("stop")) / whole, delta=0.001)
        loops = steps("loop") - steps("stop", "chase", "prowl", "standoff")
        self.assertLessEqual(time["loop"], len(loops) / whole + 0.001)
        self.assertGreaterEqual(time["loop"] + time["scored"], len(loops) / whole - 0.001)
        self.assertLessEqual(time["chasing"],
                             len(steps("chase", "prowl", "standoff")) / whole + 0.001)
        [text] = [each["text"] for each in self.review["statements"]
                  if (each["kind"], each["seat"]) == ("time", seat["seat"])]
        for percent, label in re.findall(r"(\d+)% (?:in a )?([a-z ]+)", text):
            self.assertAlmostEqual(int(percent) / 100, time[label.replace(" ", "_")], delta=0.011)

    def check_settled(self, seat, winner):
        def is_settled(round_):
            scores = self.scores(round_)
            return scores[winner] > scores[seat["seat"]] + (self.size - 2) ** 2 - sum(scores)

        round_ = seat["settled_round"]
        if round_ is None:
            self.assertFalse(is_settled(self.rounds))
        else:
            self.checked["settled"] += 1
            self.assertEqual((is_settled(round_ - 1), is_settled(round_)), (False, True))
            self.assertLessEqual(seat["cause_round"], round_)

    def check_margin(self):
        stretches = [each for each in self.review["statements"] if each["kind"] == "margin"]
        if not stretches:
            return
        seats = self.review["seats"]
        seat, winner = seats[stretches[0]["seat"]], min(seats, key=lambda each: each["rank"])
        self.assertEqual(sum(int(each["text"].split(":")[0]) for each in stretches),
                         winner["score"] - seat["score"])
        for first, last, theirs, own in self.sayings(
                "cost", r"n rounds (\d+)-(\d+) \S+ scored (\d+)(?: \(.*?\))? to \S+ (\d+)[.,]"):
            before, after = self.scores(int(first) - 1), self.scores(last)
            pair = winner["seat"], seat["seat"]
            self.assertEqual([after[each] - before[each] for each in pair], [int(theirs), int(own)])
            self.assertLessEqual(int(last), seat["settled_round"] or self.rounds)
        self.check_settled(seat, winner["seat"])

    def check_causes(self):
        for name, rival, lead, round_ in self.sayings(
                "lead", r"(\S+) led (\S+) by (\d+) after round (\d+)"):
            scores = self.scores(round_)
            self.assertEqual(scores[self.seats[name]] - scores[self.seats[rival]], int(lead))
        closed = re.findall(r"closed (\d+) rectangles? of its own for (\d+)",
                            self.review["reason"] + self.told("evidence"))
        for contrast in re.findall(r"\((\d+) rectangles? averaging (\S+) points, "
                                   r"against ([2-9]|\d\d+) averaging (\S+)\)",
                                   self.review["reason"]):
            self.checked["average"] += 1
            averages = [(count, f"{int(points) / int(count):.1f}") for count, points in closed]
            self.assertLessEqual({contrast[:2], contrast[2:]}, set(averages))
        for contrast in re.findall(r"\((\d+) rectangles? for (\d+) points?, "
                                   r"against ([2-9]|\d\d+) for (\d+)\)", self.review["reason"]):
            self.checked["totals"] += 1
            self.assertLessEqual({contrast[:2], contrast[2:]}, set(closed))
        for reasons, in self.sayings("reasons", r"partly because (.*?)\.(?: |$)"):
            self.assertIn(len(set(reasons.split(" partly because "))), (2, 3))
        for letter, robot, first, last, doing, x, y in self.sayings(
                "walk", r"([a-p])(\d+) spent rounds (\d+)-(\d+) ([^,]*), starting on (\d+),(\d+)"):
            self.assertEqual(self.position(letter, robot, first), [int(x), int(y)])
            x, y = self.position(letter, robot, last)
            board = self.json("replay", "show", self.match, "--round", last)["board"]
            if "crossing filled" in doing:
                self.assertTrue(board[y][x].isupper())
            if "edge" in doing:
                self.assertTrue({x, y} & {0, self.size - 1})
        for points, in self.sayings("estimate", r"accounts for about (\d+) point"):
            theirs, own = re.search(r"scored (\d+).*? to \S+ (\d+)", self.review["reason"]).groups()
            gain, is_partial = int(theirs) - int(own), "partly because" in self.review["reason"]
            self.assertTrue(0 < int(points) <= (gain + 1) / 2 if is_partial
                            else int(points) <= gain <= 2 * int(points) + 1)
        for round_, name in self.sayings("drought", r"after round (\d+), (\S+) scored nothing"):
            before, after = self.scores(round_), self.scores(self.statement["last_round"])
            self.assertEqual(before[self.seats[name]], after[self.seats[name]])
        for seat in self.review["seats"]:
            if seat["cause"] == "chased":
                self.assertTrue(self.pursuits(seat["player"]))

    def check_pursuits(self):
        reason = self.review["reason"]
        for name, first, last in self.sayings(
                "chasing", r"^(\S+) lost [^.]*time chasing.*?n rounds (\d+)-(\d+)"):
            self.assertTrue([each for kind in ("chase", "prowl") for each in self.found(kind, name)
                             if each["first_round"] <= int(last)
                             and each["last_round"] >= int(first)], reason)

    def check_all(self):
        self.check_pursuits()
        self.check_causes()
        self.check_episode_counts()
        self.check_margin()
        self.assertLessEqual(self.review["reason"].count(". "), 7)
        for seat in self.review["seats"]:
            self.assertEqual(sum(seat["points"].values()), seat["score"])
            self.check_time(seat)

    def test_every_count_in_a_sentence_is_that_of_the_episodes_and_the_replay(self):
        for seed in range(30):
            chance = random.Random(seed)
            players = chance.sample(FIELD, chance.choice([2, 2, 3, 5]))
            with self.subTest(seed=seed, players=players):
                self.load(self.record(*players, seed=seed, size=chance.choice([16, 24]),
                                      robots=chance.choice([1, 2, 5]), max_rounds=250,
                                      rules=chance.choice([2002, 2003])), "--no-experiments")
                self.check_all()
        self.assertLessEqual({"chase", "reaction", "waste", "cost", "settled", "lead",
                              "estimate", "drought", "wait", "walk", "reasons", "average",
                              "totals"}, set(self.checked))

    def known(self, size, robots, seed, players, *flags):
        self.load(self.record(*players.split(), size=size, robots=robots, seed=seed), *flags)
        self.check_all()
        return self.review

    def test_the_text_gives_the_whole_reason_in_labelled_parts(self):
        review = self.known(20, 3, 2, "uber localized")
        lead = self.rect("analyze", "review", self.match, "--format=markdown").split("\n## ")[0]
        labels, parts = zip(*re.findall(r"- \*\*(\w+)\*\* (.*)", lead.replace("\\", "")))
        self.assertEqual(labels, ("Why", "How", "Cost", "Chance", "Habits"))
        self.assertEqual(" ".join(parts), review["reason"])

    def test_nothing_after_the_settled_round_is_blamed(self):
        for seed, loser, settled in [(4, "localized", 55), (3, "stopper", 71)]:
            seat = self.known(30, 5, seed, f"mason {loser}", "--no-experiments")["seats"][1]
            self.assertEqual(seat["settled_round"], settled)
            self.assertIn(seat["cause"], ("outbuilt", "cut"))

    def test_chasing_is_not_blamed_where_building_does_worse(self):
        for seed, loser in [(1, "uber"), (2, "chaser")]:
            review = self.known(30, 5, seed, f"mason {loser}")
            self.assertNotEqual(review["seats"][1]["cause"], "idle-chase")
            self.assertIn("building instead loses by", review["reason"])
            self.assertNotIn("mostly chased", review["reason"])

    def test_points_that_went_to_a_third_seat_are_not_the_cause(self):
        review = self.known(30, 10, 16, "mason uber chaser localized", "--no-experiments")
        self.assertEqual(review["seats"][1]["cause"], "travel")
        self.assertRegex(review["reason"], "^uber fell behind partly because its sweeping line")
        round_ = review["decisive_round"]
        self.assertGreater(self.scores(round_)[0] - self.scores(round_ - 1)[0], 10)

    def test_a_rectangle_that_was_made_up_is_not_the_cause(self):
        review = self.known(30, 2, 10, "mason m2=mason:effort=1")
        self.assertEqual(review["seats"][0]["cause_round"], 73)
        self.assertIn("mason led m2 by 52 after round 56", review["reason"])
        self.assertIn("a1 paced on and off 21,20", self.told("evidence"))

    def test_a_chaser_s_few_outlines_are_not_taken_for_its_way_of_building(self):
        review = self.known(36, 8, 91007, "army chaser", "--no-experiments")
        self.assertEqual(review["seats"][1]["cause"], "escaped")

    def test_two_rectangles_that_are_nearly_the_whole_gain_are_named(self):
        review = self.known(50, 10, 91009, "grid-chaser localized:anti-chase=1", "--no-experiments")
        self.assertRegex(review["reason"], "close two large rectangles.* account for 741 points")

    def test_a_poor_sweep_is_told_as_that(self):
        review = self.known(32, 8, 94022, "uber grid mason diagonal", "--no-experiments")
        self.assertRegex(review["reason"],
                         r"^uber lost because its sweeping line enclosed too little .* uber "
                         "closed 20 rectangles of its own for 39 points, none worth more than 8")

    def test_a_narrow_loss_is_judged_to_the_end_of_the_match(self):
        review = self.known(35, 2, 94014, "forward-army mission stopper", "--no-experiments")
        self.assertEqual(review["seats"][0]["cause"], "standoff")
        self.assertIn(f"failed to catch up, in rounds 331-{self.rounds}, because it spent too long "
                      "waiting", review["reason"])

    def test_later_rounds_in_which_plain_building_wins_are_blamed_too(self):
        review = self.known(40, 6, 91004, "diagonal grid")
        self.assertRegex(review["reason"],
                         r"failed to catch up, in rounds 48-1082, because [^.]* already filled")

    def test_one_rectangle_that_is_most_of_the_margin_is_the_cause(self):
        review = self.known(30, 5, 7004, "mission localized", "--no-experiments")
        self.assertEqual(review["seats"][0]["cause"], "big-rectangle")

    def test_a_seat_that_stops_once_its_lead_is_gone_did_not_stand_on_it(self):
        review = self.known(30, 5, 7027, "uber localized stopper chaser mission diagonal",
                            "--no-experiments")
        self.assertEqual(review["seats"][2]["cause"], "travel")

    def test_chasers_that_wait_beside_stopped_robots_are_told_so(self):
        review = self.known(30, 3, 506, "grid-chaser mission forward-army stopper",
                            "--no-experiments")
        self.assertEqual([review["seats"][seat]["cause"] for seat in (0, 2)], ["standoff"] * 2)
        self.assertRegex(self.told("phases"), r"in rounds 1-\d+ because it spent too long waiting "
                                              "beside stopped opponents")

    def test_a_standoff_is_not_called_a_chase(self):
        self.known(30, 4, 94000, "mason grid-chaser", "--no-experiments")
        self.assertNotIn("chases", self.told("margin"))

    def test_a_parked_robot_is_blamed_and_not_the_chaser_that_earned_every_point(self):
        review = self.known(28, 2, 94023, "idle chaser mission stopper:resume=never",
                            "--no-experiments")
        self.assertEqual(review["seats"][1]["cause"], "standoff")

    def test_a_rectangle_that_is_nearly_the_whole_gain_is_named_first(self):
        for game in [(26, 3, 94008, "mason m2=mason:effort=1"),
                     (40, 4, 94012, "localized chaser grid")]:
            self.assertRegex(self.known(*game, "--no-experiments")["reason"],
                             r"^\S+ lost because it let \S+ close one large rectangle")

    def test_a_large_rectangle_in_a_match_already_lost_is_not_the_cause(self):
        review = self.known(40, 5, 91019, "grid-chaser army mission stopper", "--no-experiments")
        self.assertEqual(review["seats"][1]["cause"], "travel")
        self.assertIn("326 behind stopper before the 548-point rectangle", review["reason"])

    def test_a_rectangle_that_wipes_out_a_lead_is_the_cause_and_its_steps_scored(self):
        seats = self.known(36, 3, 91021, "uber localized:relocate=1 moon chaser",
                           "--no-experiments")["seats"]
        self.assertEqual(seats[1]["cause"], "big-rectangle")
        self.assertAlmostEqual(seats[2]["time"]["scored"], 4 * 35 / (3 * 695), delta=0.002)

    def test_a_long_level_opening_is_not_blamed(self):
        review = self.known(40, 2, 91024, "mason uber stopper localized chaser army",
                            "--no-experiments")
        self.assertRegex(review["reason"], r"n rounds [23]\d\d-401 ")

    def test_a_cause_of_under_half_of_the_gain_is_one_of_several(self):
        review = self.known(50, 9, 100010, "mason stopper localized:anti-chase=1 chaser",
                            "--no-experiments")
        self.assertRegex(review["reason"], "^stopper lost partly because [^.]*, and partly because")

    def test_an_army_s_way_back_is_no_lap_of_an_outline(self):
        review = self.known(49, 7, 100016, "mason chaser diagonal-chaser stopper uber diagonal",
                            "--no-experiments")
        self.assertNotIn("lapping", review["reason"])
        review = self.known(50, 5, 99717, "mission forward-army grid localized:relocate=1 moon",
                            "--no-experiments")
        self.assertNotIn("lapping", review["reason"] + self.told("evidence"))
        review = self.known(34, 7, 101225, "mason:effort=2 uber forward-army grid-chaser:rounds=30 "
                            "localized random", "--no-experiments")
        self.assertNotIn("lapping", review["reason"] + self.told("evidence"))

    def test_a_cut_that_cost_the_whole_board_is_the_cause(self):
        review = self.known(30, 10, 101213, "moon grid", "--no-experiments")
        self.assertEqual(review["seats"][0]["cause"], "cut")
        self.assertIn("whole-board outline", review["reason"])

    def test_travel_that_the_winner_matched_is_no_cause(self):
        review = self.known(26, 7, 101211, "localized:relocate=1 b=localized:riskiness=0.15",
                            "--no-experiments")
        self.assertEqual(review["seats"][1]["cause"], "outbuilt")

    def test_falling_behind_and_failing_to_catch_up_each_have_their_cause(self):
        review = self.known(21, 5, 99129, "diagonal grid-chaser stopper:resume=never localized",
                            "--no-experiments")
        self.assertEqual(review["seats"][3]["cause"], "chased")
        self.assertRegex(review["reason"], "in rounds 73-290, because it kept patrolling")

    def test_rectangles_that_did_not_decide_the_match_come_after_the_main_waste(self):
        review = self.known(24, 3, 99217, "mason grid-chaser diagonal-chaser", "--no-experiments")
        self.assertEqual(review["seats"][2]["cause"], "wrong-target")
        self.assertRegex(review["reason"], "close two large rectangles.* chased it back")

    def test_a_sweep_over_open_ground_is_shown_by_its_rectangles(self):
        review = self.known(50, 6, 99420, "mason uber localized army", "--no-experiments")
        self.assertNotIn("already filled", review["reason"])
        self.assertIn("army closed 53 rectangles of its own for 114 points", review["reason"])

    def test_one_side_of_the_board_is_no_patrol(self):
        review = self.known(28, 3, 99321, "grid-chaser mason stopper", "--no-experiments",
                            "--seat=a")
        self.assertNotIn("edge", review["reason"])

    def test_a_chaser_is_blamed_only_for_the_stops_that_it_attended(self):
        review = self.known(40, 6, 99316, "uber stopper army", "--no-experiments")
        pursued = {(each["target_robot"], round_) for kind in ("chase", "standoff", "prowl")
                   for each in self.found(kind, None, "stopper")
                   for round_ in range(each["first_round"], each["last_round"] + 1)}
        steps = sum((each["robot"], round_) in pursued and 394 <= round_ <= 605
                    for each in self.found("counter-stop", "stopper")
                    for round_ in range(each["first_round"], each["last_round"] + 1))
        self.assertIn(f"at least {steps / (6 * 212):.0%} with a chaser after", review["reason"])

    def test_a_few_rounds_are_not_blamed_when_there_was_time_to_catch_up(self):
        review = self.known(40, 8, 99302, "diagonal grid-chaser")
        self.assertEqual(review["seats"][1]["cause"], "escaped")
        self.assertIn("in rounds 38-348 ", review["reason"])

    def test_rectangles_like_the_loser_s_own_are_not_large(self):
        review = self.known(32, 4, 99407, "diagonal-chaser localized:anti-chase=1",
                            "--no-experiments")
        self.assertNotIn("two large", review["reason"])

    def test_robots_that_pace_side_by_side_have_no_chaser(self):
        review = self.known(30, 8, 99514, "mason m2=mason:effort=1", "--no-experiments")
        self.assertEqual(review["seats"][1]["cause"], "loop")

    def test_a_stop_is_shown_with_the_robot_that_kept_it_there(self):
        review = self.known(31, 9, 99529, "moon forward-army c=localized:relocate=1,anti-chase=1 "
                            "chaser grid", "--no-experiments")
        self.assertIn("chaser's d6 waited by it in rounds 11-617", review["reason"])
        self.assertGreater(self.checked["held"], 0)

    def test_an_army_that_sweeps_over_lines_did_not_win_by_theft(self):
        seats = self.known(35, 9, 99611, "army grid", "--no-experiments")["seats"]
        self.assertGreater(seats[0]["points"]["stolen"], seats[0]["score"] - seats[1]["score"])
        self.assertEqual(seats[1]["cause"], "travel")

    def test_a_tie_among_chasers_counts_their_standoffs(self):
        review = self.known(26, 7, 99624, "chaser uber grid-chaser", "--no-experiments")
        self.assertIn("chaser's robots spent 100% of their time going after", review["reason"])

    def test_a_rectangle_that_ended_the_chances_comes_before_the_waste_it_caused(self):
        seat = self.known(33, 8, 99724, "m1=mason:effort=1 diagonal grid-chaser")["seats"][1]
        self.assertEqual([seat["cause"], seat["cause_round"]], ["big-rectangle", 9])

    def test_small_outlines_cost_little_when_they_are_spoiled(self):
        for size, robots, seed, players in [(40, 6, 99716, "army uber stopper diagonal"),
                                            (45, 10, 99806, "grid-chaser mission")]:
            review = self.known(size, robots, seed, players, "--no-experiments")
            self.assertRegex(review["reason"], r"^\S+ lost because its rectangles scored less")

    def test_five_rounds_of_walking_did_not_cost_what_a_third_seat_gave_away(self):
        seat = self.known(45, 2, 100144, "mission grid-chaser grid", "--no-experiments")["seats"][0]
        self.assertEqual(seat["cause"], "others-robbed")

    def test_a_grid_that_outbuilt_the_winner_is_not_blamed_for_its_lines(self):
        review = self.known(45, 10, 101022, "m1=mason:effort=1 forward-army grid",
                            "--no-experiments")
        self.assertEqual(review["seats"][2]["cause"], "others-robbed")

    def test_a_rectangle_at_the_last_chance_need_only_be_most_of_the_gain(self):
        review = self.known(36, 6, 101028, "mason mission uber:target=nearest stopper grid-chaser")
        self.assertEqual(review["seats"][3]["cause"], "big-rectangle")

    def test_a_rectangle_long_after_the_last_chance_only_widened_the_loss(self):
        review = self.known(34, 2, 101111, "mission localized")
        self.assertLess(review["seats"][0]["cause_round"], 461)
        self.assertIn("localized widened the gap later", review["reason"])

    def test_a_grid_whose_lines_are_painted_over_is_told_so(self):
        review = self.known(20, 2, 101103, "grid localized:relocate=1", "--no-experiments")
        self.assertIn("against 8 for 56), and opponents kept painting over them",
                      review["reason"])

    def test_a_file_along_the_edge_is_no_sweep(self):
        seat = self.known(28, 2, 99220, "stopper random mason localized",
                          "--no-experiments")["seats"][0]
        self.assertNotIn("army sweep", [each["kind"] for each in seat["phases"]])
        self.assertEqual(seat["cause"], "outbuilt")

    def test_sweeping_the_inside_of_an_outline_is_not_circling_it(self):
        seats = self.known(24, 2, 99028, "stopper uber mission grid localized diagonal-chaser",
                           "--no-experiments")["seats"]
        self.assertEqual([seats[3]["cause"], seats[4]["cause"]], ["loop", "cut-loop"])

    def test_a_rectangle_of_one_point_is_not_large(self):
        review = self.known(28, 3, 93003, "chaser localized:anti-chase=1", "--no-experiments")
        self.assertIn(review["seats"][1]["cause"], ("chased", "halted"))

    def test_a_chased_seat_is_shown_a_chase(self):
        review = self.known(30, 4, 93010, "moon diagonal-chaser", "--no-experiments")
        self.assertEqual(review["seats"][0]["cause"], "chased")
        self.assertRegex(review["reason"], r"b\d chased a\d in rounds")

    def test_a_lead_that_was_wiped_out_is_not_blamed(self):
        review = self.known(26, 4, 93008, "mason m2=mason:effort=1", "--no-experiments")
        self.assertGreater(review["seats"][0]["cause_round"], 172)

    def test_thefts_from_others_do_not_excuse_an_idle_seat(self):
        review = self.known(28, 6, 93015, "grid-chaser stopper localized", "--no-experiments")
        self.assertIn(review["seats"][1]["cause"], ("chased", "halted", "loop"))

    def test_a_random_walker_did_not_lose_by_one_rectangle(self):
        review = self.known(24, 2, 92013, "mason stopper random", "--no-experiments", "--seat=c")
        self.assertEqual(review["seats"][2]["cause"], "travel")
        self.assertRegex(review["headline"], "; random had 5.$")

    def test_rectangles_that_close_one_inside_another_are_one(self):
        review = self.known(30, 4, 91000, "mason localized", "--no-experiments")
        self.assertIn("11x14 outline at 19,6 in round 63, for 72 points", review["reason"])

    def test_following_a_robot_that_loops_is_chasing(self):
        seats = self.known(30, 4, 7001, "localized chaser", "--no-experiments")["seats"]
        self.assertGreater(seats[0]["time"]["loop"], 0.5)
        self.assertGreater(seats[1]["time"]["chasing"], 0.9)

    def test_a_seat_with_a_robot_at_work_is_not_stopped_and_its_retry_differs(self):
        review = self.known(40, 2, 18, "mason uber stopper localized chaser army")
        self.assertNotIn("halted", [each["kind"] for each in review["seats"][0]["phases"]])
        own, theirs = re.search(r"ends with (\d+) to the original mason's (\d+)",
                                review["next_steps"][-1]["purpose"]).groups()
        self.assertGreater(int(own), int(theirs))

    def test_counter_stops_and_prowlers_are_counted_as_the_episodes_have_them(self):
        self.known(30, 3, 15, "chaser uber stopper localized", "--no-experiments")
        self.known(50, 20, 5, "mason uber localized grid-chaser stopper forward-army",
                   "--no-experiments")
        self.known(30, 5, 1, "prowler=uber:tie=prowl waiter=stopper:resume=never",
                   "--no-experiments")
        self.assertLessEqual({"reaction", "prowl"}, set(self.checked))
