"""The report as a reader meets it, in headless Chromium."""

from chromium import SHIFT
from viewer import COLORS, ROBOTS, SIZE, ViewerTest

HOSTILE = "</script><img src=x onerror=alert(1)>{{data}}<!--"


class ReportPage(ViewerTest):
    def test_the_board_is_what_replay_show_prints(self):
        self.open_duel()
        self.browser.click("#overlay")
        colors = dict(COLORS)
        for number in (0, 1, self.last, 25, 60, 7):
            self.go_to(number)
            shown = self.json("replay", "show", 1, "--round", number)
            drawn = self.cell_colors()
            crowds = {}
            for letter, team in zip("AB", shown["robots"]):
                for x, y in team:
                    crowds.setdefault((x, y), set()).add(letter)
            for y, row in enumerate(shown["board"]):
                for x, cell in enumerate(row):
                    letters = crowds.get((x, y), {cell})
                    if len(letters) == 1:
                        expected = colors.setdefault(letters.pop(), drawn[y][x])
                        self.assertEqual(drawn[y][x], expected, (number, x, y))
            self.assertEqual(self.texts("#scoreboard b"), [str(s) for s in shown["scores"]])
        self.assertEqual(len(set(colors.values())), len(".abAB"))

    def test_buttons_and_keys_step_and_jump(self):
        self.open_duel()
        for button, number in (("back", 0), ("forward", 1), ("last", self.last),
                               ("back", self.last - 1), ("first", 0)):
            self.browser.click("#" + button)
            self.assertEqual(self.round(), number, button)
        for key, number in ((["ArrowRight", SHIFT], 10), (["ArrowLeft"], 9), (["End"], self.last),
                            (["ArrowRight"], self.last), (["Home"], 0)):
            self.browser.press(*key)
            self.assertEqual(self.round(), number, key)
        self.browser.click("#slider")
        self.assertAlmostEqual(self.round(), self.last / 2, delta=2)

    def test_it_goes_from_fill_to_fill(self):
        self.open_duel()
        self.browser.click("#next-fill")
        first = self.round()
        self.assertNotEqual(self.texts("#scoreboard b"), ["0", "0"])
        self.browser.press("n")
        self.assertGreater(self.round(), first)
        self.browser.click("#previous-fill")
        self.assertEqual(self.round(), first)
        self.browser.press("ArrowLeft")
        self.assertEqual(self.texts("#scoreboard b"), ["0", "0"])

    def test_it_plays_pauses_and_stops_at_the_end(self):
        self.open_duel()
        self.browser.click("#play")
        self.browser.wait_for("document.getElementById('round').valueAsNumber > 1")
        self.assertEqual(self.texts("#play"), ["Pause"])
        self.browser.press(" ")
        self.assertEqual(self.texts("#play"), ["Play"])
        for key in "++++++-":
            self.browser.press(key)
        self.assertEqual(self.texts("#speed :checked"), ["500/s"])
        self.browser.press(" ")
        self.browser.wait_for("document.getElementById('play').textContent === 'Play'")
        self.assertEqual(self.round(), self.last)

    def test_a_click_on_a_statement_or_the_chart_goes_to_its_round(self):
        self.open_duel()
        link = ".statements li:last-child a"
        wanted = self.browser.value(f"document.querySelector('{link}').hash")
        self.go_to(1)
        self.browser.click(link)
        self.wait_for_address(wanted)
        across = self.across("#scores", 13)
        self.go_to(0)
        self.browser.click("#scores", across)
        self.assertEqual(self.round(), 13)

    def test_a_statement_marks_the_outline_that_it_speaks_of(self):
        # Red walks round the square from 2,2 to 7,7 and fills it, while blue stands in a corner.
        moves = "".join(f"{number} {move} .\n" for number, move in
                        enumerate("EEEEESSSSSWWWWWNNNNN", 1))
        self.rect("record", "import", "-", input=f"rectangles 1\nsize {SIZE}\nplayer red\n"
                  f"start 2,2\nplayer blue\nstart 15,15\n{moves}")
        self.open("#round=19")
        plain = self.cell_colors()
        self.browser.click(".statements a[href*='round=19&mark']")
        self.assertEqual(len(self.texts("a.marked")), 1)
        marked = self.cell_colors()
        self.assertEqual(marked[5][5], COLORS["A"])
        self.assertEqual(plain[15][15], COLORS["B"])
        self.assertNotEqual(marked[15][15], COLORS["B"], "what is not spoken of is veiled")
        self.browser.click(*self.cell(10, 10))
        self.assertEqual(self.cell_colors(), plain)

    def test_a_statement_brings_all_of_the_board_into_view(self):
        self.open_duel(width=500)
        bottom = "board.getBoundingClientRect().bottom"
        self.open(width=500, height=int(self.browser.value(bottom)) - 60)
        self.assertGreater(self.browser.value(f"{bottom} - innerHeight"), 0)
        self.browser.click(".verdict a")
        self.assertLessEqual(self.browser.value(f"{bottom} - innerHeight"), 0)

    def test_the_chances_stand_under_the_score_and_lead_to_their_rounds(self):
        self.record("red=mason", "blue=localized", size=14, robots=2)
        self.open(experiments=True)
        trials = [row for row in self.json("analyze", "chances", 1) if row["stand_in"] == "mason"]
        self.assertEqual(len(self.texts("#chances circle:not(.last-chance)")), len(trials))
        self.assertGreater(self.browser.box("#chances")["y"], self.browser.box("#scores")["y"])
        trial = trials[len(trials) // 2]
        across = self.across("#chances", trial["round"])
        self.go_to(self.json("replay", "show", 1)["round"])
        self.browser.hover("#chances", across, 0.3)
        self.assertIn(f"won {trial['wins']} of {trial['playouts']}", self.texts("#tooltip")[0])
        self.browser.click("#chances", across, 0.3)
        self.assertEqual(self.round(), trial["round"])

    def test_every_kind_of_episode_has_words_and_a_colour(self):
        self.open_duel()
        kinds = self.browser.value("readData().then(data => data.kinds)")
        self.assertLessEqual({"chase", "evade", "loop"}, set(kinds))
        for kind in kinds:
            self.assertTrue(self.browser.value(f"EPISODE_VERBS['{kind}']"), kind)
            self.assertTrue(self.browser.value(
                f"getComputedStyle(document.body).getPropertyValue('--kind-{kind}')"), kind)

    def test_an_evasion_shows_in_the_timeline_and_the_panel(self):
        self.record("red=mason", "blue=chaser", size=SIZE, robots=4)
        self.open()
        evasions = self.browser.value(
            "readData().then(data => data.episodes.filter(one => one.kind === 'evade'))")
        longest = max(evasions, key=lambda one: one["last"] - one["first"])
        robot, chaser = f"a{longest['robot']}", f"b{longest['target'] - 4}"
        self.assertIn("evade", self.texts("#kinds li"))
        self.browser.click("#timeline", self.across("#timeline", longest["first"] + 5),
                           self.down(robot))
        self.assertEqual(self.round(), longest["first"])
        self.assertEqual(self.texts("#robot-activity p")[0], f"{robot} (red) is evading {chaser}")

    def test_a_name_is_kept_apart_from_its_score(self):
        self.record("Group 4=localized", "Group 5=idle", size=SIZE, robots=ROBOTS)
        score = self.json("replay", "show", 1)["scores"][0]
        self.open()
        self.assertEqual(self.texts("#scores .score"), [str(score), "0"])
        self.assertIn("a\u2002\u2068Group 4\u2069", self.texts("#scores text"))
        self.assertLess(self.browser.box("#scores .score")["right"],
                        self.browser.box("#scores .score + path")["left"])
        self.browser.hover("#scores", 0.99)
        self.assertIn(f"a Group 4: {score}", self.texts("#tooltip p"))

    def test_hostile_names_and_notes_stay_text(self):
        name = HOSTILE.replace("=", " ")
        self.record_noting_bot(name, HOSTILE)
        self.open("#round=3")
        tooltip = self.point_at_cell(8, 5)
        self.assertIn(f"a0 ({name}) is heading east", tooltip)
        self.assertIn(f"thought 3 {HOSTILE}", tooltip)
        self.browser.press("r")
        self.assertIn(HOSTILE, self.texts("#robot-note")[0])
        self.assertIn(name, self.texts("h1")[0])
        self.assertEqual(self.texts("#scoreboard bdi"), [name, "idle"])
        self.assertEqual(self.texts("img"), [])

    def test_a_match_of_no_rounds(self):
        self.rect("record", "import", "-", input="rectangles 1\nsize 3\nplayer red\nstart 1,1\n")
        self.open()
        self.browser.click("#play")
        self.browser.click("#scores")
        self.assertEqual(self.round(), 0)
        self.assertEqual(self.texts("#scoreboard b"), ["0"])
