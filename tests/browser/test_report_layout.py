"""The report on a phone, zoomed in, and on paper. Paper is read with Poppler's tools."""

import subprocess

from chromium import SHIFT
from viewer import COLORS, PHONE, ROBOTS, SIZE, ViewerTest


class Phone(ViewerTest):
    def test_nothing_spills_over_a_narrow_screen(self):
        self.record("x" * 200 + "=localized", "שלום=chaser", size=SIZE, robots=ROBOTS)
        self.open(width=340, height=640)
        self.assert_fits_the_window(340)
        self.assertTrue(self.browser.value("""[...document.querySelectorAll('.chart text')].every(
            text => text.getBoundingClientRect().right
                    <= text.closest('svg').getBoundingClientRect().right + 1)"""))

    def test_a_tap_picks_a_robot_and_leaves_no_tooltip(self):
        self.record_noting_bot("red", "hello")
        self.open("#round=3", **PHONE)
        self.browser.tap(*self.cell(8, 5))
        self.wait_for_address("#round=3&robot=a0")
        self.browser.tap("#forward")
        self.wait_for_round(4)
        self.assertEqual(self.texts("#tooltip:not([hidden])"), [])

    def test_board_and_controls_fit_together_on_its_side(self):
        self.open_duel()
        for width, height in ((667, 375), (932, 430), (568, 320)):
            self.open(width=width, height=height, is_phone=True)
            self.browser.value("document.getElementById('viewer').scrollIntoView()")
            for part in ("board", "slider", "play", "next-fill", "zoom-in", "scoreboard"):
                box = self.browser.value(
                    f"document.getElementById('{part}').getBoundingClientRect().toJSON()")
                self.assertTrue(box["top"] >= 0 and box["bottom"] <= height, (width, part, box))
            self.assertGreater(self.browser.box("#board")["height"], 0.75 * height)
            self.assert_fits_the_window(width)


class Zoom(ViewerTest):
    def test_a_large_board_zooms_in_on_the_picked_robot_and_follows_it(self):
        moves = "".join(f"{number} E .\n" for number in range(1, 41))
        self.rect("record", "import", "-", input="rectangles 1\nsize 200\nplayer red\n"
                  f"start 120,150\nplayer blue\nstart 3,3\n{moves}")
        self.open("#round=0&robot=a0")
        for _ in range(3):
            self.browser.click("#zoom-in")
        for number in (0, 40):
            self.browser.press("End" if number else "Home")
            self.assertEqual(self.cell_colors(25)[12][12], COLORS["A"])
            self.assertIn(str(120 + number), self.texts("#columns span"))
            self.browser.hover("#board")
            self.assertIn(f"Cell {120 + number},150", self.texts("#tooltip")[0])

        self.browser.press("Escape")
        cell = self.browser.box("#board")["width"] / 25
        self.browser.click("#board", slip=(5 * cell, -3 * cell))
        self.assertEqual(self.cell_colors(25)[9][17], COLORS["A"])
        for _ in range(3):
            self.browser.press("Z", SHIFT)
        self.assertEqual(self.texts("#columns span"), [str(x) for x in range(0, 200, 20)])


class Paper(ViewerTest):
    def printed(self, *command):
        return subprocess.run(command, input=self.browser.pdf(), capture_output=True,
                              check=True).stdout

    def test_a_dark_report_prints_dark_on_white(self):
        self.open_duel(theme="dark")
        on_screen = self.cell_colors()
        _, size, _, pixels = self.printed("pdftoppm", "-gray", "-r", "50", "-singlefile",
                                          "-").split(b"\n", 3)
        heading = pixels[:int(size.split()[0]) * 40]
        self.assertLess(min(heading), 80)
        self.assertGreater(sum(grey > 220 for grey in pixels), 0.85 * len(pixels))
        self.assertEqual(self.cell_colors(), on_screen)

    def test_the_timeline_stays_on_one_page_when_the_window_is_narrow(self):
        self.record("red=localized", "blue=chaser", "uber", "stopper", "army", "random",
                    size=30, robots=20, max_rounds=30)
        self.open(width=340, height=640)
        pages = self.printed("pdftotext", "-", "-").decode().split("\f")
        [page] = [page for page in pages if "What each robot did" in page]
        self.assertLessEqual({"a0", "f15", "round"}, set(page.split()))
