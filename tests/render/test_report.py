"""rect render report, as a file. tests/browser/ tests the page at work."""

import html
import re
import shlex
import sys

from harness import CASES, ToolTest
from site_reader import data_of, plain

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

CRASHING_BOT = """import sys
for number in range(50):
    print("line", number, file=sys.stderr)
sys.stderr.write("\\tat <b>\\0\\x1b[0m\\r\\nthe end\\n\\n")
print("0,0", flush=True)
"""


class Report(ToolTest):
    def page(self, *options):
        return self.rect("render", "report", "last", "-o", "-", "--no-experiments", *options)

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
        review = self.json("analyze", "review", 1)
        text = html.unescape(self.rect("render", "report", 1, "-o", "-"))
        self.assertIn(review["headline"], text)
        self.assertTrue(review["statements"])
        for statement in review["statements"]:
            if statement["kind"] != "time":
                self.assertIn(statement["text"], text)

    def test_every_loser_finds_its_own_loss_explained(self):
        self.record("mason", "localized", "chaser", "army", robots=2)
        text = html.unescape(self.page().replace("<br>", ""))
        losers = self.sql("SELECT seat FROM seats WHERE rank > 1")
        self.assertEqual(text.count("<summary>Why"), len(losers))
        for (seat,) in losers:
            reason = self.json("analyze", "review", 1, "--seat", seat, "--no-experiments")["reason"]
            self.assertIn(reason.partition(" Nothing was tested")[0], text)
        self.assertEqual(len(losers), 3)

    def test_the_accounts_are_the_reviews(self):
        self.record("localized", "chaser")
        seats = self.json("analyze", "review", 1, "--no-experiments")["seats"]
        rows = [[float(plain(cell).rstrip("%")) for cell in re.findall(r"<td.*?</td>", row)]
                for row in re.findall(r'<tr class="seat-.*', self.page())]
        for seat, points, time in zip(seats, rows[:2], rows[2:], strict=True):
            self.assertEqual(points, [seat["points"]["own"], seat["points"]["stolen"],
                                      seat["score"]])
            for shown, share in zip(time, seat["time"].values(), strict=True):
                self.assertAlmostEqual(shown, 100 * share, delta=1)

    def test_it_shows_the_last_standard_error_of_a_faulted_bot(self):
        self.write("bot.py", CRASHING_BOT)
        self.record("one=cmd:" + shlex.join([sys.executable, "bot.py"]), "idle", robots=1)
        shown = html.unescape(re.search(r'(?s)<pre class="errors">([^<]*)</pre>', self.page())[1])
        self.assertEqual(shown.split("\n"), ["…", *(f"line {number}" for number in range(32, 50)),
                                             r"    at <b>\x00\x1b[0m", "the end"])
        self.assertNotIn("line 49", self.page("--no-notes"))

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
        self.rect("render", "report", 1, "-o", "report.HTML", "--no-experiments")
        self.assertEqual((self.folder / "report.HTML").read_text("utf-8"), self.page())

    def test_title_theme_and_colours_are_honoured(self):
        self.rect("record", "import", CASES / "smallest.rect")
        page = self.page("--title", "<b>{{data}}", "--theme", "classic", "--color", "red=#123456")
        self.assertIn("<title>&#60;b&#62;{{data}}</title>", page)
        self.assertRegex(page, r"--seat-a: #123456; .* --fill-a: #000000;")

    def test_it_takes_the_sizes_that_figures_take(self):
        self.rect("record", "import", CASES / "smallest.rect")
        page = self.page("--width=1000", "--dpi=200", "--font-size=9")
        self.assertIn("--replay-width: 480px;", page)
        self.assertIn("--text-size: 12.00px;", page)

    def test_a_match_too_long_for_a_browser_is_refused_before_it_is_read(self):
        self.record(*["idle"] * 16, robots=20, max_rounds=62501, stall=62501)
        self.refused(1, "render", "report", 1, "-o", "report.html", saying="limit of 20000000")

    def test_bad_requests_leave_no_file(self):
        self.record("idle", "idle")
        self.refused(2, "render", "report", 1, saying="-o match.html")
        self.refused(2, "render", "report", 1, "-o", "report.png", saying="must end in .html")
        self.refused(1, "render", "report", 2, "-o", "report.html", saying="2")
        self.run_rect("render", "report", 1, "-o", "missing/report.html", status=1)
        self.assertEqual(list(self.folder.iterdir()), [self.db])
