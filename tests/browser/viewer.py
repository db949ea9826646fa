"""What the tests of pages share: a browser, and ways to work a report's viewer."""

import functools
import json
import shlex
import sys
import unittest

from chromium import Chromium
from harness import ToolTest

SIZE, ROBOTS = 20, 4
COLORS = {"A": "ff0000", "B": "0000ff"}
PHONE = {"width": 375, "height": 667, "is_phone": True}

# The canvas's colour at the middle of every cell, if it shows this many a side.
READ_CELLS = """(() => {
    const board = document.getElementById('board');
    const copy = new OffscreenCanvas(board.width, board.width).getContext('2d');
    copy.drawImage(board, 0, 0);
    const pixels = copy.getImageData(0, 0, board.width, board.width).data;
    const size = %d, cells = [...Array(size).keys()];
    const at = cell => Math.floor((cell + 0.5) * board.width / size);
    return cells.map(y => cells.map(x => [0, 1, 2].map(channel => pixels[
        4 * (at(y) * board.width + at(x)) + channel].toString(16).padStart(2, '0')).join('')));
})()"""

NOTING_BOT = """import sys
for line in sys.stdin:
    word, *rest = line.split()
    if word == "place":
        print("5,5 5,5", flush=True)
    elif word == "round":
        print("note thought", rest[0], sys.argv[1])
    elif word == "go":
        print("EE", flush=True)
"""


@functools.cache
def shared_browser():
    browser = Chromium()
    unittest.addModuleCleanup(shared_browser.cache_clear)
    unittest.addModuleCleanup(browser.close)
    return browser


class PageTest(ToolTest):
    def setUp(self):
        super().setUp()
        self.browser = shared_browser()
        self.texts = self.browser.texts

    def tearDown(self):
        self.assertEqual(self.browser.complaints(), [])

    def wait_for_address(self, fragment):
        self.browser.wait_for(f"location.hash === {json.dumps(fragment)}")

    def assert_fits_the_window(self, width):
        self.assertLessEqual(self.browser.value("document.documentElement.scrollWidth"), width)

    def round(self):
        return self.browser.value("document.getElementById('round').valueAsNumber")


class ViewerTest(PageTest):
    def open(self, fragment="", experiments=False, theme="light", **window):
        self.page = self.folder / "report.html"
        self.rect("render", "report", 1, "-o", self.page, "--theme", theme,
                  "--color", "red=#" + COLORS["A"], "--color", "blue=#" + COLORS["B"],
                  *[] if experiments else ["--no-experiments"])
        self.browser.open(self.page.as_uri() + fragment, **window)

    def open_duel(self, fragment="#round=0", **options):
        self.record("red=localized", "blue=grid-chaser:rounds=20", size=SIZE, robots=ROBOTS)
        self.last = self.json("replay", "show", 1)["round"]
        self.open(fragment, **options)

    def record_noting_bot(self, name, note):
        """Its two robots share a cell, and walk east from 5,5."""
        self.write("bot.py", NOTING_BOT)
        bot = shlex.join([sys.executable, "bot.py", note])
        self.record(f"{name}=cmd:{bot}", "idle", size=SIZE, robots=2, max_rounds=6, move_time=0)

    def tearDown(self):
        super().tearDown()
        self.assertEqual(self.browser.requests(), [self.page.as_uri()])

    def wait_for_round(self, number):
        self.browser.wait_for(f"document.getElementById('round').value === '{number}'")

    def go_to(self, number):
        self.browser.value(f"location.hash = 'round={number}'")
        self.wait_for_round(number)

    def cell_colors(self, span=SIZE):
        return self.browser.value(READ_CELLS % span)

    def cell(self, x, y):
        """Where it is, as the browser's pointing methods take a place."""
        return "#board", (x + 0.5) / SIZE, (y + 0.5) / SIZE

    def point_at_cell(self, x, y):
        self.browser.hover(*self.cell(x, y))
        return self.texts("#tooltip:not([hidden])")[0]

    def across(self, chart, number):
        """Where the chart's cursor stands in that round, as a share of the chart's width."""
        self.go_to(number)
        cursor, box = self.browser.box(f"{chart} .cursor"), self.browser.box(chart)
        return (cursor["x"] + cursor["width"] / 2 - box["x"]) / box["width"]

    def down(self, robot):
        """Where the robot's row of the timeline is, as a share of its height."""
        return self.browser.value(f"""
            [...document.querySelectorAll('#timeline text')].find(
                label => label.textContent === '{robot}').getAttribute('y')
            / document.getElementById('timeline').viewBox.baseVal.height""")
