"""rect render report, as a file. tests/browser/ tests the page at work."""

import base64
import html
import json
import re
import shlex
import sys
import zlib

from harness import CASES, ToolTest

TALKATIVE_BOT = """import random, sys
random.seed(1)
for line in sys.stdin:
    if line.strip() == "place":
        print("0,0 " * 20, flush=True)
    elif line.strip() == "go":
        notes = [f"note robot {robot} expects to score {random.getrandbits(20)}\\n"
                 for robot in range(20)]
        print("".join(notes) + "." * 20, flush=True)
"""


def data_of(page):
    packed = re.search(r'<script id="data"[^>]*>([^<]*)<', page)[1]
    return json.loads(zlib.decompress(base64.b64decode(packed)))


class Report(ToolTest):
    def page(self, *options):
        return self.rect("render", "report", "last", "-o", "-", *options)

    def test_it_carries_the_changes_that_lead_to_the_last_board(self):
        self.record("army", "localized", "chaser")
        data, shown = data_of(self.page()), self.json("replay", "show", 1)
        cells = ["."] * data["size"] ** 2
        changes = data["changes"]
        for place, length, letter in zip(changes["places"], changes["lengths"], changes["letters"]):
            cells[place:place + length] = letter * length
        self.assertEqual("".join(cells), "".join(shown["board"]))
        self.assertEqual(len(changes["runCounts"]), shown["round"] + 1)
        self.assertEqual(sum(changes["runCounts"]), len(changes["places"]))

    def test_a_move_into_a_wall_is_no_step(self):
        self.rect("record", "import", "-",
                  input="rectangles 1\nsize 3\nplayer red\nstart 0,0\n1 N\n2 E\n3 E\n4 E\n")
        self.assertEqual(data_of(self.page())["steps"], ".EE.")

    def test_the_review_can_be_read_without_scripts(self):
        self.record("localized", "chaser")
        review, text = self.json("analyze", "review", 1), html.unescape(self.page())
        self.assertIn(review["headline"], text)
        self.assertTrue(review["statements"])
        for statement in review["statements"]:
            self.assertIn(statement["text"], text)

    def test_2000_rounds_of_40_robots_take_under_2_megabytes(self):
        self.record("random", "random", size=300, robots=20, max_rounds=2000, stall=2000)
        page = self.page()
        self.assertEqual(len(data_of(page)["steps"]), 2000 * 40)
        self.assertLess(len(page.encode()), 2_000_000)

    def test_it_stays_under_2_megabytes_when_bots_write_all_the_notes_they_may(self):
        self.write("bot.py", TALKATIVE_BOT)
        bot = "cmd:" + shlex.join([sys.executable, "bot.py"])
        self.record("one=" + bot, "two=" + bot, size=8, robots=20, max_rounds=2000, stall=2000,
                    move_time=0)
        page = self.page()
        for seat in data_of(page)["seats"]:
            self.assertGreater(sum(len(text) for _, text in seat["notes"]), 1_000_000)
        self.assertLess(len(page.encode()), 2_000_000)

    def test_the_same_match_gives_the_same_bytes(self):
        self.record("localized", "chaser")
        self.rect("render", "report", 1, "-o", "report.HTML")
        self.assertEqual((self.folder / "report.HTML").read_text("utf-8"), self.page())

    def test_title_theme_and_colours_are_honoured(self):
        self.rect("record", "import", CASES / "smallest.rect")
        page = self.page("--title", "<b>{{data}}", "--theme", "classic", "--color", "red=#123456")
        self.assertIn("<title>&#60;b&#62;{{data}}</title>", page)
        seat = data_of(page)["seats"][0]
        self.assertEqual((seat["color"], seat["fill"]), ("#123456", "#000000"))

    def test_it_takes_the_sizes_that_figures_take(self):
        self.rect("record", "import", CASES / "smallest.rect")
        page = self.page("--width=1000", "--dpi=200", "--font-size=9")
        self.assertIn("--replay-width: 480px;", page)
        self.assertIn("--text-size: 12.00px;", page)

    def test_a_match_too_long_for_a_browser_is_refused_before_it_is_read(self):
        self.record("idle", "idle", robots=20)
        self.sql("UPDATE match_records SET rounds = 500001")
        self.refused(1, "render", "report", 1, "-o", "report.html", saying="limit of 20000000")

    def test_bad_requests_leave_no_file(self):
        self.record("idle", "idle")
        self.refused(2, "render", "report", 1, saying="-o match.html")
        self.refused(2, "render", "report", 1, "-o", "report.png", saying="must end in .html")
        self.refused(1, "render", "report", 2, "-o", "report.html", saying="2")
        self.run_rect("render", "report", 1, "-o", "missing/report.html", status=1)
        self.assertEqual(list(self.folder.iterdir()), [self.db])
