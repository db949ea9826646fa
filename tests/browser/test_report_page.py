"""The report as a reader meets it, in headless Chromium."""

import shlex
import sys

from chromium import SHIFT, Chromium
from harness import ToolTest

SIZE, ROBOTS = 20, 4
COLORS = {"A": "ff0000", "B": "0000ff"}
HOSTILE = "</script><img src=x onerror=alert(1)>{{data}}<!--"

# The canvas's colour at one place in every cell, which is given as a share of the cell's side.
READ_CELLS = """(() => {
    const canvas = document.getElementById('board');
    const pixels = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.width).data;
    const at = cell => Math.floor((cell + %f) * canvas.width / size);
    const size = %d, cells = [...Array(size).keys()];
    return cells.map(y => cells.map(x => [0, 1, 2].map(channel => pixels[
        4 * (at(y) * canvas.width + at(x)) + channel].toString(16).padStart(2, '0')).join('')));
})()"""

NOTING_BOT = """import sys
for line in sys.stdin:
    word, *rest = line.split()
    if word == "place":
        print("5,5", flush=True)
    elif word == "round":
        print("note thought", rest[0], sys.argv[1])
    elif word == "go":
        print("E", flush=True)
"""


class ReportPage(ToolTest):
    @classmethod
    def setUpClass(cls):
        cls.browser = Chromium()
        cls.addClassCleanup(cls.browser.close)

    def open(self, fragment="", **window):
        self.page = self.folder / "report.html"
        self.rect("render", "report", 1, "-o", self.page,
                  "--color", "red=#" + COLORS["A"], "--color", "blue=#" + COLORS["B"])
        self.browser.open(self.page, fragment, **window)

    def open_duel(self, fragment="#round=0", **window):
        self.record("red=localized", "blue=grid-chaser:rounds=20", size=SIZE, robots=ROBOTS)
        self.last = self.json("replay", "show", 1)["round"]
        self.open(fragment, **window)

    def tearDown(self):
        self.assertEqual(self.browser.complaints(), [])
        self.assertEqual(self.browser.requests(), [self.page.as_uri()])

    def round(self):
        return self.browser.value("document.getElementById('round').valueAsNumber")

    def texts(self, selector):
        return self.browser.value(
            f"[...document.querySelectorAll('{selector}')].map(one => one.textContent)")

    def go_to(self, number):
        self.browser.value(f"location.hash = 'round={number}'")
        self.browser.wait_for(f"document.getElementById('round').value === '{number}'")

    def point_at_cell(self, x, y):
        self.browser.hover("#board", (x + 0.5) / SIZE, (y + 0.5) / SIZE)
        return self.texts("#tooltip:not([hidden])")[0]

    def across(self, chart, number):
        """Where the chart's cursor stands in that round, as a share of the chart's width."""
        self.go_to(number)
        cursor, box = self.browser.box(f"{chart} .cursor"), self.browser.box(chart)
        return (cursor["x"] + cursor["width"] / 2 - box["x"]) / box["width"]

    def test_the_board_is_what_replay_show_prints(self):
        self.open_duel()
        self.browser.click("#overlay")
        colors = dict(COLORS)
        for number in (0, 1, self.last, 25, 60, 7):
            self.go_to(number)
            shown = self.json("replay", "show", 1, "--round", number)
            drawn = self.browser.value(READ_CELLS % (0.5, SIZE))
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
        # Reading a canvas back more than once draws a hint about speed, which is the test's doing.
        self.browser.events = [event for event in self.browser.events
                               if "willReadFrequently" not in str(event)]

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

    def test_the_address_keeps_the_round(self):
        self.open_duel("#round=17&robot=b2")
        self.assertEqual(self.round(), 17)
        self.browser.press("ArrowRight")
        self.browser.wait_for("location.hash === '#round=18&robot=b2'")
        self.open("#round=99999999&robot=z")
        self.assertEqual(self.round(), self.last)

    def test_a_click_on_a_statement_or_the_chart_goes_to_its_round(self):
        self.open_duel()
        self.browser.click(".statements a")
        self.assertRegex(self.texts(".when")[0], rf"^Rounds? {self.round()}\b")
        self.assertGreater(self.round(), 0)
        across = self.across("#scores", 13)
        self.go_to(0)
        self.browser.click("#scores", across)
        self.assertEqual(self.round(), 13)

    def test_an_episode_can_be_clicked_and_its_robot_pointed_at(self):
        self.open_duel()
        chase = next(one for one in self.json("analyze", "episodes", 1, "--kind", "chase")
                     if one["seat"] == 1)
        name, first = f"b{chase['robot']}", chase["first_round"]
        across = self.across("#timeline", first + 1)
        self.go_to(0)
        down = self.browser.value(f"""
            [...document.querySelectorAll('#timeline text')].find(
                label => label.textContent === '{name}').getAttribute('y')
            / document.getElementById('timeline').viewBox.baseVal.height""")
        self.browser.click("#timeline", across, down)
        self.browser.wait_for(f"location.hash === '#round={first}&robot={name}'")
        x, y = self.json("replay", "show", 1, "--round", first)["robots"][1][chase["robot"]]
        self.assertIn(f"{name} (blue) is chasing a{chase['target_robot']}",
                      self.point_at_cell(x, y))

    def test_hostile_names_and_notes_stay_text(self):
        self.write("bot.py", NOTING_BOT)
        bot = shlex.join([sys.executable, "bot.py", HOSTILE])
        name = HOSTILE.replace("=", " ")
        self.record(f"{name}=cmd:{bot}", "idle", size=SIZE, robots=1, max_rounds=6, move_time=0)
        self.open("#round=3")
        tooltip = self.point_at_cell(8, 5)
        self.assertIn(f"a0 ({name}) is heading east", tooltip)
        self.assertIn(f"thought 3 {HOSTILE}", tooltip)
        self.assertIn(name, self.texts("h1")[0])
        self.assertEqual(self.texts("#scoreboard bdi"), [name, "idle"])
        self.assertEqual(self.texts("img"), [])

    def test_nothing_spills_over_a_narrow_screen(self):
        self.record("x" * 200 + "=localized", "שלום=chaser", size=SIZE, robots=ROBOTS)
        self.open(width=340, height=640)
        self.assertTrue(self.browser.value(
            "document.documentElement.scrollWidth <= document.documentElement.clientWidth"))
        self.assertTrue(self.browser.value("""[...document.querySelectorAll('.chart text')].every(
            text => text.getBoundingClientRect().right
                    <= text.closest('svg').getBoundingClientRect().right + 1)"""))

    def test_a_match_of_no_rounds(self):
        self.rect("record", "import", "-", input="rectangles 1\nsize 3\nplayer red\nstart 1,1\n")
        self.open()
        self.browser.click("#play")
        self.browser.click("#scores")
        self.assertEqual(self.round(), 0)
        self.assertEqual(self.texts("#scoreboard b"), ["0"])
