"""Figures as they go into a paper: sizes, colours, composing, and warnings."""

import re
import subprocess
import xml.etree.ElementTree as ElementTree

from figure_harness import TypesettingTest

FIGURES = ("board", "strip", "scores", "timeline", "heatmap")
SIX = ("uber", "stopper", "localized", "grid", "chaser", "army")
POINTS_A_CM = 72 / 2.54
SVG = "{http://www.w3.org/2000/svg}"


class Drawing:
    """An SVG's size in centimetres, its text, the colours that it fills with, and any warning."""

    def __init__(self, path, warning):
        self.source = path.read_text()
        self.root = ElementTree.fromstring(self.source)
        self.height = float(self.root.get("height").removesuffix("pt")) / POINTS_A_CM
        self.texts = [element.text for element in self.root.iter(SVG + "text")]
        self.warning = warning
        fills = re.findall(r'fill[:=]"?rgb\(([\d.]+)%, ?([\d.]+)%, ?([\d.]+)%', self.source)
        self.colors = {"".join(f"{round(float(part) * 2.55):02x}" for part in fill)
                       for fill in fills}


class PrintTest(TypesettingTest):
    recorded = None  # the database that every test starts from

    def setUp(self):
        super().setUp()
        if PrintTest.recorded is None:
            self.record(*SIX, size=30, robots=2, max_rounds=80)
            self.record("grid", "localized", size=12, robots=2, max_rounds=60)
            PrintTest.recorded = self.db.read_bytes()
        self.db.write_bytes(PrintTest.recorded)

    def draw(self, *words):
        figure, *rest = words
        result = self.run_rect("render", figure, "--width=8cm", *rest, "-o", "a.svg")
        return Drawing(self.folder / "a.svg", result.stderr)

    def test_every_figure_takes_the_height_given_and_fills_it(self):
        for figure in FIGURES:
            with self.subTest(figure):
                drawing = self.draw(figure, 1, "--width=17cm", "--font-size=8", "--height=6.5cm")
                self.assertAlmostEqual(drawing.height, 6.5, places=2)
                lowest = max(float(y) for y in re.findall(r'translate\(\S+ ([\d.]+)\)',
                                                          drawing.source))
                self.assertTrue(5.7 < lowest / POINTS_A_CM < 6.5, lowest)

    def test_a_height_that_is_refused_names_one_that_will_do(self):
        for figure in FIGURES:
            with self.subTest(figure):
                said = self.run_rect("render", figure, 1, "--width=8cm", "--height=1cm",
                                     "-o", "a.pdf", status=2).stderr
                self.assertFalse((self.folder / "a.pdf").exists())
                self.draw(figure, 1, "--height", re.search(r"at least (\d+mm)", said)[1])

    def test_no_legend_leaves_it_out_and_saves_its_room(self):
        for figure, entry in (("board", "painted"), ("strip", "uber"), ("scores", "lead change"),
                              ("timeline", "chase"), ("heatmap", "visits per game")):
            with self.subTest(figure):
                full, bare = self.draw(figure, 1), self.draw(figure, 1, "--no-legend")
                self.assertIn(entry, full.texts)
                self.assertNotIn(entry, bare.texts)
                self.assertLess(bare.height, full.height - 0.3)

    def test_a_player_has_one_colour_whatever_its_seat(self):
        green, wine, blue = "009e73", "882255", "0072b2"
        self.assertLessEqual({green, wine, blue}, self.draw("board", 1).colors)
        for figure in ("board", "strip", "scores", "timeline"):
            colors = self.draw(figure, 2).colors
            self.assertEqual(colors & {green, wine, blue}, {green, wine}, figure)

    def test_a_strip_takes_boards_from_different_matches(self):
        texts = self.draw("strip", "1:20,2:20,last:0-10:10", "--width=17cm").texts
        self.assertEqual([text for text in texts if text.startswith("Match")],
                         ["Match 1, round 20", "Match 2, round 20", "Match 2, round 0",
                          "Match 2, round 10"])
        self.assertEqual([text for text in texts if text in SIX], list(SIX))
        texts = self.draw("strip", 2, 1, "--rounds=5").texts
        self.assertEqual([text for text in texts if text.startswith("Match")],
                         ["Match 2, round 5", "Match 1, round 5"])

    def test_scores_of_several_matches_are_their_mean(self):
        for words, is_one in ((["2"], True), (["last"], True), ([], False), (["1-2"], False),
                              (["1", "2"], False), (["2", "--player=grid"], False)):
            self.assertEqual("Score" in self.draw("scores", *words).texts, is_one, words)

    def test_the_chances_drawn_are_those_of_the_table(self):
        match = self.record("localized", "chaser", size=12, robots=2, max_rounds=60)
        rows = [row for row in self.json("analyze", "chances", match, "--seat=a")
                if row["stand_in"] == "mason"]
        last = max(row["round"] for row in rows if 2 * row["wins"] >= row["playouts"])
        texts = self.draw("scores", match, "--chances", "--seat=a").texts
        self.assertIn(f"last chance: round {last}", texts)
        self.assertIn("How often mason beats b, taking over from a", texts)

    def test_a_marks_text_is_shown_as_typed_on_the_board_or_in_the_key(self):
        short, long = "a:b <c>", "a remark that is much too long to be put on a small board " * 2
        for figure in ("board", "strip"):
            texts = self.draw(figure, 2, f"--mark=3,4:{short}", f"--mark=9,9,6,6:{long}",
                              "--mark=0,0").texts
            self.assertIn(short, texts)
            self.assertIn(long, texts)
        self.assertEqual(texts[-2:], ["1", long])

    def test_bad_requests_say_what_is_wrong(self):
        for status, words, saying in [
            (2, "board 2 --mark=3", "a cell or two corners"),
            (2, "board 2 --mark=3,4,5:x", "a cell or two corners"),
            (1, "board 2 --mark=3,12", "0,0 to 11,11"),
            (1, "board 2 --mark=3,3 --crop=5,5,9,9", "5,5 to 9,9"),
            (1, "strip 1:5,2:5 --mark=20,20", "match 2"),
            (2, "strip 1:5,2:x", "not 'x'"),
            (1, "strip 1:5,9:5", "9"),
            (1, "strip 1:5,2:999", "999"),
            (2, "strip 1:0-40,2:0-40", "limit of 64"),
            (2, "scores 1-2 --chances", "one match"),
            (2, "board 2 --height=tall", "--height takes"),
        ]:
            with self.subTest(words):
                self.refused(status, "render", *words.split(), "-o", "a.png", saying=saying)

    def test_a_heatmap_of_six_players_is_compact_and_has_one_pair_of_scales(self):
        drawing = self.draw("heatmap", 1)
        self.assertLess(drawing.height, 10)
        for text in ("visits per game", "share of games", *SIX):
            self.assertEqual(drawing.texts.count(text), 1, text)

    def test_only_a_seat_whose_role_is_chaser_is_shown_chasing(self):
        match = self.record(*SIX, size=40, robots=5, seed=3)
        chasers = [row["player"] for row in self.json("analyze", "roles", match)
                   if row["chaser"]]
        shown, seat = [], None
        texts = self.draw("scores", match, "--width=20cm").texts
        for text, after in zip(texts, texts[1:]):
            if text in ("chasing", "prowling"):
                seat = after if len(after) == 1 else seat
                shown.append(SIX["abcdef".index(seat)])
            elif text in ("stopped", "evading", "looping") and len(after) == 1:
                seat = after
        self.assertIn("chaser", shown)
        self.assertLessEqual(set(shown), set(chasers))

    def test_text_under_six_points_is_warned_of_once(self):
        for width in ("8cm", "4.5cm"):
            drawing = self.draw("board", 2, "--width", width)
            sizes = [float(text.get("font-size")) for text in drawing.root.iter(SVG + "text")]
            self.assertEqual((drawing.warning, min(sizes) >= 6), ("", True))
        self.assertIn("5.2 pt", self.draw("scores", 2, "--font-size=6").warning)
        for words in (("board", "--rounds=1-3", "-o", "%d.png"), ("animation", "-o", "a.gif",
                                                                  "--rounds=0-2")):
            said = self.run_rect("render", *words, 2, "--width=200", "--font-size=5").stderr
            self.assertEqual(said.count("under 6 pt"), 1, said)

    def test_a_character_that_no_font_has_is_warned_of(self):
        self.assertIn("U+10FFF0", self.draw("board", 2, "--title=x\U0010fff0").warning)
        self.assertEqual(self.draw("board", 2, "--title=Zo\u00eb \u05e9\u200d").warning, "")

    def test_a_typeface_is_known_by_any_of_its_names(self):
        self.draw("board", 2, "--font=sans-serif")
        installed = subprocess.check_output(["fc-list", ":", "family"], text=True)
        second_names = sorted(line.split(",")[1] for line in installed.splitlines() if "," in line)
        if not second_names:
            self.skipTest("no installed typeface has two names")
        self.draw("board", 2, "--font", second_names[0].replace("\\", ""))

    def test_a_pdf_is_version_1_4_with_no_page_group_and_is_sound(self):
        self.rect("render", "board", 2, "--theme=print", "-o", "a.pdf")
        pdf = (self.folder / "a.pdf").read_bytes()
        self.assertEqual(pdf[:8], b"%PDF-1.4")
        self.assertNotIn(b"/Group", pdf)
        read = subprocess.run(["pdftotext", "a.pdf", "-"], cwd=self.folder, capture_output=True,
                              text=True, check=True)
        self.assertEqual(("localized" in read.stdout, read.stderr), (True, ""))

    def test_a_crowded_svg_has_no_path_too_long_for_an_xml_reader(self):
        self.record("random", "random", size=1024, robots=50, max_rounds=2500)
        drawing = self.draw("board", "last", "--path=a0")
        lengths = [len(path.get("d")) for path in drawing.root.iter(SVG + "path")]
        self.assertGreater(sum(lengths), 1_000_000)
        self.assertLess(max(lengths), 100_000)
