"""rect analyze review, on scripted matches with known answers and on real ones."""

import re
import shlex
import subprocess
import sys

from harness import CASES, ENVIRONMENT, ToolTest

NOTING_BOT = """
import sys
for line in sys.stdin:
    word, *rest = line.split()
    if word == "game":
        robots = int(dict(pair.split("=") for pair in rest)["robots"])
    elif word == "place":
        print(*["0,0"] * robots, flush=True)
    elif word == "round":
        round_ = int(rest[0])
    elif word == "go":
        if round_ == 12:
            sys.exit(3)
        print(f"note step {round_} <b>\\x1b[2J")
        print("EESSWWNN"[(round_ - 1) % 8] * robots, flush=True)
"""


def lap(width, height):
    """Clockwise from the north-west corner. The outline closes with the last move but one."""
    return "E" * (width - 1) + "S" * (height - 1) + "W" * (width - 1) + "N" * (height - 1)


class ReviewTest(ToolTest):
    def script(self, size, *seats, extra=""):
        """Reviews a match. A seat is a name, then a (start, moves) pair for each robot."""
        rounds = max(len(moves) for _, *robots in seats for _, moves in robots)
        lines = ["rectangles 1", f"size {size}"]
        lines += [f"player {name}" for name, *_ in seats]
        lines += ["start " + " ".join(start for start, _ in robots) for _, *robots in seats]
        for index in range(rounds):
            words = ["".join(moves.ljust(rounds, ".")[index] for _, moves in robots)
                     for _, *robots in seats]
            lines.append(f"{index + 1} " + " ".join(words))
        return self.review(int(self.rect("record", "import", "-",
                                         input="\n".join([*lines, extra]) + "\n")))

    def review(self, match, *flags):
        return self.json("analyze", "review", match, "--no-experiments", *flags)

    def case(self, name):
        return self.review(int(self.rect("record", "import", CASES / f"{name}.rect")))

    @staticmethod
    def told(review, kind):
        return [(each["first_round"], each["last_round"], each["text"])
                for each in review["statements"] if each["kind"] == kind]

    def evidence(self, review):
        return " ".join(text for _, _, text in self.told(review, "evidence"))

    def run_next_steps(self, review):
        for step in review["next_steps"]:
            result = subprocess.run(["bash", "-c", step["command"]], cwd=self.folder,
                                    env=ENVIRONMENT, capture_output=True, text=True)
            self.assertEqual(result.returncode, 0, f"{step}: {result.stderr}")


class ScriptedTest(ReviewTest):
    def test_a_stolen_outline_names_the_thief(self):
        review = self.case("chaser-steals")
        self.assertEqual(review["headline"], "blue beat red, 4 to 0.")
        [(first, _, text)] = self.told(review, "steal")
        self.assertEqual(first, 12)
        self.assertEqual(text, "blue stole the 4x4 outline at 1,1 for 4 points: it had taken 12 of "
                               "the 12 cells from red's fresh paint.")
        self.assertEqual(self.told(review, "rectangle"), [])

    def test_an_outline_finished_after_a_cut_names_the_cutter(self):
        review = self.case("cut-outline")
        self.assertEqual(review["headline"], "red and blue tied at 0 each.")
        self.assertEqual(self.told(review, "cut"), [
            (12, 12, "blue's robot b0 was on 2,4, in the way of red's 5x5 outline at 0,0, "
                     "which red had walked in full by round 15, then worth at least 9 points.")])

    def test_an_outline_given_up_at_the_cut_is_found_too(self):
        review = self.script(16, ("red", ("1,1", lap(8, 8)[:24])),
                             ("blue", ("12,0", "ESSWWNNE" + "W" * 8 + "." * 7 + "S")))
        self.assertEqual(self.told(review, "cut"), [
            (24, 24, "blue's robot b0 was on 4,1, in the way of red's 8x8 outline at 1,1, "
                     "then worth at least 36 points.")])
        self.assertEqual(review["seats"][0]["cause"], "cut")
        [mark] = [each["mark"] for each in review["statements"] if each["kind"] == "cut"]
        self.assertEqual(mark, {"round": 24, "robots": [[1, 0]], "cell": [4, 1],
                                "outline": [1, 1, 8, 8]})

    def test_a_cut_that_was_mended_is_not_told(self):
        review = self.script(12, ("red", ("1,1", lap(6, 6) * 2)),
                             ("blue", ("3,0", "." * 15 + "SN")))
        self.assertEqual(review["headline"], "red beat blue, 16 to 0.")
        self.assertEqual(self.told(review, "cut"), [])

    def test_a_loop_is_blamed_on_the_cutting_only_if_it_would_have_scored(self):
        cutters = ("3,0", ("." * 8 + "SN" + "." * 10) * 4), ("3,7", ("." * 18 + "NS") * 4)
        builder = ("15,12", (lap(4, 4) + "WWW") * 5)
        for route, cause in [("E" * 10 + "W" * 10, "loop"), (lap(6, 6), "cut-loop")]:
            review = self.script(20, ("red", *[("1,1", route * 4)] * 3),
                                 ("blue", *cutters, builder))
            self.assertEqual((review["seats"][0]["cause"], review["seats"][0]["time"]["loop"]),
                             (cause, 1))
        self.assertIn("a0 walked a loop in rounds 1-80, and came back to the 6x6 outline at 1,1 "
                      "after blue's b0 was in its way on 3,1 in round 9.", review["reason"])

    def test_a_seat_that_hardly_moved_is_not_outbuilt(self):
        review = self.script(40, ("idler", ("0,0", lap(3, 3))), ("big", ("0,10", (
            lap(12, 12) + "E" * 11) * 3)))
        self.assertEqual(review["seats"][0]["cause"], "halted")

    def test_lead_changes_and_the_decisive_round(self):
        review = self.script(20, ("hare", ("0,0", lap(4, 4) + "EW" * 10)),
                             ("tortoise", ("10,10", lap(8, 8))))
        self.assertEqual(self.told(review, "lead"), [
            (11, 11, "hare went ahead, 4 to 0."),
            (27, 27, "tortoise took the lead for good, 36 to 4.")])
        self.assertEqual(review["decisive_round"], 27)
        self.assertEqual([seat["cause"] for seat in review["seats"]], ["big-rectangle", None])
        self.assertIn((27, 27, "tortoise closed the 8x8 outline at 10,10 for 36 points, the most "
                               "from an outline of its own."), self.told(review, "rectangle"))

    def test_a_lap_over_filled_cells_is_a_blocked_outline_and_no_walk(self):
        small = lap(4, 4) + "EEEEE"
        review = self.script(30, ("lapper", ("0,0", "SSEE" + lap(9, 9) * 2)),
                             ("builder", ("4,1", small * 4)))
        self.assertEqual(review["seats"][0]["cause"], "cut")
        self.assertIn("lapping outlines that filled cells blocked", review["reason"])

    def test_a_seat_that_rests_on_its_lead_is_overtaken(self):
        review = self.script(20, ("hare", ("0,0", lap(6, 6))),
                             ("tortoise", ("10,10", lap(8, 8) + "." * 12)))
        self.assertEqual(review["seats"][0]["cause"], "overtaken")
        self.assertIn("hare led tortoise by 16 after round 19, but in rounds 20-27 tortoise scored "
                      "36 (all with one rectangle) to hare's 0.", review["reason"])
        self.assertIn("from round 21, a0 stood on 0,0 for 20 rounds", review["reason"])
        self.assertEqual(self.told(review, "standstill"),
                         [(29, 40, "Standstill: no robot moved for 12 rounds.")])

    def test_a_stop_after_the_damage_is_not_blamed(self):
        review = self.script(20, ("late", ("0,0", lap(4, 4) + "EW" * 12)),
                             ("big", ("10,10", lap(8, 8) + "EW" * 20)))
        self.assertEqual(review["seats"][0]["phases"][-1]["kind"], "halted")
        self.assertEqual(review["seats"][0]["cause"], "big-rectangle")
        self.assertIn("36 points, more than the final margin of 32.", review["reason"])
        self.assertIn("big closed the 8x8 outline at 10,10 in round 27, for 36 points.",
                      review["reason"])
        self.assertRegex(self.review(1, "--seat", "b")["reason"], "^big won because late let big")

    def test_a_big_rectangle_need_not_be_the_whole_margin(self):
        review = self.script(20, ("small", ("0,0", lap(3, 3) + "S" * 15), ("0,19", "E" * 19)),
                             ("big", ("10,10", lap(8, 8)), ("10,0", lap(4, 4))))
        self.assertIn("36 points, 92% of the final margin of 39.", review["reason"])

    def test_every_robot_round_has_one_use(self):
        review = self.script(20, ("solo", ("0,0", "EE" + lap(4, 4) + "..." + "S" + "SN" * 16)))
        self.assertEqual(review["seats"][0]["time"], {
            "scored": 0.24, "cut_or_stolen": 0, "travel": 0.06, "chasing": 0, "stopped": 0.06,
            "loop": 0.64})

    def test_paint_that_has_lain_for_long_is_not_stolen(self):
        for wait, stolen in [(2, 16), (30, 0)]:
            review = self.script(12, ("first", ("1,1", lap(6, 6)[:15] + "W" + "." * 40)),
                                 ("second", ("0,1", "." * wait + "E" + lap(6, 6))))
            self.assertEqual(review["seats"][1]["points"], {"own": 16 - stolen, "stolen": stolen})

    def test_pacing_on_a_contested_cell_is_told_exactly(self):
        review = self.script(20, ("pacer", ("4,5", "EW" * 70)),
                             ("rival", ("6,5", "WE" * 70)))
        self.assertEqual(self.told(review, "waste"), [
            (1, 140, "rival's b0 paced on and off the contested cell 5,5 "
                     "for 140 rounds; pacer's a0 visited that cell too.")])

    def test_a_waste_is_counted_only_until_the_match_was_settled(self):
        review = self.script(10, ("big", ("0,0", lap(9, 9) + "EW" * 20)), ("idler", ("9,9", "")))
        self.assertEqual(self.told(review, "waste"), [
            (1, 31, "idler's b0 stood on 9,9 for 31 rounds. The count ends where the loss was "
                    "settled.")])

    def test_the_headline_names_all_who_came_second(self):
        review = self.script(20, ("red", ("0,0", lap(4, 4))), ("blue", ("8,8", lap(3, 3))),
                             ("green", ("14,14", lap(3, 3))))
        self.assertEqual(review["headline"], "red won with 4, ahead of blue with 1; green had 1.")

    def test_the_headline_names_a_top_scorer_that_faulted(self):
        review = self.script(20, ("red", ("0,0", lap(4, 4))), ("blue", ("8,8", lap(3, 3))),
                             ("green", ("14,14", lap(5, 5) + "..")), extra="fault 2 17 exited")
        self.assertEqual(review["headline"],
                         "red won with 4, ahead of blue with 1; green had 9 and faulted.")

    def test_a_filled_cell_is_not_contested(self):
        review = self.script(20, ("red", ("4,4", lap(6, 6) + "SE" + "EW" * 30)),
                             ("blue", ("7,5", "." * 22 + "WE" * 30)))
        self.assertRegex(self.told(review, "waste")[0][2],
                         r"^blue's b0 paced on and off 6,5 for 60 rounds; red's a0 visited")

    def test_a_fault_loses_whatever_the_score(self):
        review = self.script(9, ("red", ("0,0", lap(3, 3))), ("blue", ("8,8", "." * 12)),
                             extra="fault 0 9 exited")
        self.assertEqual(review["headline"], "blue won on a fault, with 0 to red's 1.")
        self.assertEqual(review["decisive_round"], 9)
        self.assertEqual(self.told(review, "fault"), [(9, 9, 'red faulted: "exited".')])

    def test_a_shared_name_is_told_apart_by_seat(self):
        review = self.script(9, ("twin", ("0,0", lap(3, 3))), ("twin", ("5,5", lap(3, 3))),
                             ("third", ("8,0", "")))
        self.assertEqual(review["headline"],
                         "twin (a) and twin (b) tied for first with 1 each; third had 0.")
        self.assertRegex(review["reason"], "^third lost because")
        self.assertIn(" third never moved. ", review["reason"])
        self.assertEqual(self.told(review, "lead"), [])

    def test_a_long_name_is_given_once_and_then_by_its_seat(self):
        name = "cmd:python3 /home/student/bots/final/bot.py"
        review = self.script(9, ("red", ("0,0", lap(3, 3))), (name, ("5,5", "")))
        self.assertEqual(review["headline"], f"red beat {name} (b), 1 to 0.")
        self.assertRegex(review["reason"], "^seat b lost because")

    def test_one_seat_and_no_rounds(self):
        review = self.script(3, ("solo", ("0,0", "")))
        self.assertEqual(review["headline"], "solo, playing alone, scored 0.")
        self.assertEqual(review["reason"], "No rectangle was closed.")
        self.assertIsNone(review["decisive_round"])
        self.run_next_steps(review)

    def test_an_interrupted_match_has_no_winner(self):
        review = self.script(9, ("red", ("0,0", lap(3, 3))), ("blue", ("8,8", "")),
                             extra="ending interrupted")
        self.assertEqual(review["headline"],
                         "red was ahead of blue, 1 to 0, when the recording was interrupted.")
        self.assertRegex(review["reason"], "^blue was behind ")
        self.assertEqual(self.told(review, "lead"), [(7, 7, "red went ahead, 1 to 0.")])

    def test_a_switch_of_phase_is_placed_at_its_round(self):
        sweep = "E" * 19 + "SS" + "W" * 19 + "." * 20
        review = self.script(20, ("line", *[(f"0,{5 + row}", sweep) for row in range(3)]))
        self.assertEqual(self.told(review, "phases"),
                         [(0, 60, "line, 54 points. Stretches with one main pattern of moves: "
                                  "army sweep 1-40, stopped 41-60.")])

    def test_stepping_to_and_fro_is_pacing(self):
        review = self.script(20, ("guard", ("5,5", lap(6, 6) + "EW" * 20)))
        self.assertEqual(self.told(review, "phases"),
                         [(0, 60, "guard, 16 points. Stretches with one main pattern of moves: "
                                  "local building 1-20, pacing 21-60.")])


class RealTest(ReviewTest):
    def test_each_built_in_opens_with_the_phase_that_it_defines(self):
        for player, phase in [("grid", "grid"), ("army", "army sweep"), ("moon", "edge patrol"),
                              ("localized", "local building"), ("random", "roaming"),
                              ("idle", "halted")]:
            for robots in (3, 10):
                with self.subTest(player=player, robots=robots):
                    match = self.record(player, size=40, robots=robots, max_rounds=60)
                    self.assertEqual(self.review(match)["seats"][0]["phases"][0]["kind"], phase)

    def test_a_chaser_robs_a_builder_that_never_stops(self):
        review = self.review(self.record("localized", "chaser", size=40, robots=5))
        self.assertEqual(review["seats"][0]["cause"], "stolen")
        self.assertIn("chasing", [phase["kind"] for phase in review["seats"][1]["phases"]])
        self.assertRegex(self.told(review, "chase")[0][2],
                         "^chaser chased localized .* using all 5 ")
        self.assertIn("made no counter-stop", self.told(review, "reaction")[0][2])

    def test_a_team_stop_and_a_prowler_are_told(self):
        waiter = "waiter=stopper:resume=never,scope=team"
        reviews = [self.review(self.record("uber", waiter, size=40, robots=3, seed=seed))
                   for seed in (1, 2, 3, 5, 9, 17, 20, 21)]
        for kind, saying in [("team-halt", "waiter's whole team stood still"),
                             ("prowl", "uber prowled against waiter")]:
            self.assertIn(saying, str([self.told(review, kind) for review in reviews]))

    def test_statements_agree_with_the_replay(self):
        fields = [("uber", "localized"), ("moon", "mission"), ("grid", "chaser", "diagonal"),
                  ("localized", "chaser")]
        checked = set()
        for players in fields:
            match = self.record(*players, size=30, robots=4, max_rounds=300)
            for statement in self.review(match)["statements"]:
                if statement["kind"] in ("lead", "rectangle", "steal", "cut"):
                    self.check_statement(match, statement)
                    checked.add(statement["kind"])
        self.assertEqual(len(checked), 4)

    def check_statement(self, match, statement):
        text, seat, round_ = statement["text"], statement["seat"], statement["first_round"]
        before, after = (self.json("replay", "show", match, "--round", each)
                         for each in (round_ - 1, round_))
        if found := re.search(r"(?:ahead|lead)(?: for good)?, (\d+) to \D*(\d+)", text):
            self.assertEqual(after["scores"][seat], int(found[1]), text)
            self.assertEqual(sorted(after["scores"])[-2:], [int(found[2]), int(found[1])], text)
        if found := re.search(r"robot (\w)(\d+) was on (\d+),(\d+)", text):
            x, y = int(found[3]), int(found[4])
            self.assertEqual(after["robots"][ord(found[1]) - ord("a")][int(found[2])], [x, y], text)
            self.assertNotEqual(after["board"][y][x], chr(ord("a") + seat), text)
        if found := re.search(r"(\d+)x(\d+) \w+ at (\d+),(\d+),? for (\d+) point", text):
            width, height, left, top, points = map(int, found.groups())
            self.assertGreaterEqual(after["scores"][seat] - before["scores"][seat], points, text)
            for row in after["board"][top + 1:top + height - 1]:
                self.assertRegex(row[left + 1:left + width - 1], "^[A-P]+$", text)

    def test_a_crowded_match_is_short_and_in_time_order(self):
        match = self.record("army", "grid", "localized", "uber", "chaser", "stopper",
                            size=50, robots=20, max_rounds=300)
        events = [each for each in self.review(match)["statements"]
                  if each["kind"] not in ("evidence", "phases", "time", "margin")]
        rounds = [each["first_round"] for each in events]
        self.assertEqual(rounds, sorted(rounds))
        text = self.rect("analyze", "review", match, "--no-experiments")
        self.assertLessEqual(len(text.splitlines()), 70)

    def test_seat_chooses_whose_loss_is_explained(self):
        match = self.record("grid", "localized", "idle")
        self.assertRegex(self.review(match, "--seat", "c")["reason"], "^idle lost")
        self.refused(1, "analyze", "review", match, "--seat", "d", saying="seat")
        self.refused(2, "analyze", "review", match, "--format", "csv", saying="csv")

    def test_a_branch_says_where_it_parted(self):
        parent = self.record("grid", "idle")
        branch = int(self.rect("record", "branch", parent, "--round", 7, "--seat", "b=army"))
        self.assertEqual(self.told(self.review(branch), "branch"), [
            (7, 7, "Up to here, this branch copies match 1; then army took over.")])

    def test_a_branch_credits_each_player_with_its_own_rounds(self):
        parent = self.record("localized", "army", size=20)
        before = self.json("replay", "show", parent, "--round", 60)["scores"]
        self.assertGreater(min(before), 0)
        branch = int(self.rect("record", "branch", parent, "--round", 60, "--seat", "a=idle"))
        review = self.review(branch, "--seat", "a")
        idle = review["seats"][0]
        self.assertEqual((idle["points"], idle["inherited_points"], idle["time"]["stopped"]),
                         ({"own": 0, "stolen": 0}, before[0], 1))
        self.assertEqual([(each["kind"], each["first_round"]) for each in idle["phases"]],
                         [("halted", 61)])
        for each in review["statements"]:
            if each["kind"] in ("rectangle", "lead", "steal", "cut", "waste"):
                self.assertGreater(each["first_round"], 60, each)

    def test_an_example_on_a_branch_begins_with_the_player_s_own_rounds(self):
        parent = self.record("localized", "random", size=30)
        for round_, name in [(4, "sitter"), (9, "heir")]:
            parent = int(self.rect("record", "branch", parent, "--round", round_,
                                   f"--seat=b={name}=idle"))
        self.assertRegex(self.review(parent)["reason"], r"from round 10, b\d stood on")

    def test_suggested_commands_run_as_printed_on_the_database_named(self):
        database = ("--db", "it's here.db")
        self.rect("record", "match", "--size=20", "--seed=1", "$(touch x)=army", "idle", *database)
        review = self.json("analyze", "review", 1, *database)
        self.assertEqual({step["command"].split()[2] for step in review["next_steps"]},
                         {"board", "branch"})
        self.run_next_steps(review)
        self.assertFalse(self.db.exists() or (self.folder / "x").exists())

    def quote_notes(self, note):
        """What a review quotes of a bot that notes this f-string in every round."""
        self.write("bot.py", NOTING_BOT.replace(r"step {round_} <b>\x1b[2J", note))
        match = self.record(f"mine=cmd:{shlex.quote(sys.executable)} bot.py", "idle", robots=1)
        return [text.removeprefix("mine noted: ")
                for *_, text in self.told(self.review(match), "note")]

    def test_a_note_is_quoted_once_however_its_numbers_change(self):
        self.assertEqual(self.quote_notes("lead {9 - round_}"), ['"lead -2"'])
        self.assertEqual(self.quote_notes("{'late' if round_ > 9 else 'early'}"),
                         ['"early"', '"late"'])

    def test_a_long_note_is_cut_after_a_line_or_else_a_word(self):
        line = "seventeen " * 4 + "ends"
        self.assertEqual(self.quote_notes(r"\nnote ".join([line] * 3)), [f'"{line} / {line} ..."'])
        self.assertEqual(self.quote_notes("thirteen " * 20), ['"' + "thirteen " * 13 + '..."'])
        self.assertEqual(self.quote_notes("x" * 200), ['"' + "x" * 120 + ' ..."'])

    def test_a_bots_fault_and_notes_are_quoted_as_text(self):
        self.write("my bot.py", NOTING_BOT)
        bot = f"*mine*=cmd:{shlex.quote(sys.executable)} 'my bot.py'"
        match = self.record(bot, "idle", size=9, robots=1, move_time=0)
        review = self.review(match)
        self.assertIn((11, 11, r'*mine* noted: "step 11 <b>\x1b[2J"'), self.told(review, "note"))
        self.assertEqual(self.told(review, "fault")[0][0], 12)
        self.assertNotIn("\x1b", self.rect("analyze", "review", match))
        markdown = self.rect("analyze", "review", match, "--format", "markdown")
        self.assertIn(r'- **11** \*mine\* noted: "step 11 \<b\>', markdown)
        self.assertIn("rect replay log", review["next_steps"][-1]["command"])
        self.run_next_steps(review)
