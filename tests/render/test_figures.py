"""The figure commands as a user meets them: files, sizes, formats and failures."""

import os
import resource
import stat
import struct
import subprocess
import threading
import xml.etree.ElementTree as ElementTree
import zlib

import harness
from figure_harness import TypesettingTest

FIGURES = ("board", "strip", "scores", "timeline", "heatmap", "standings")
BLUE, ORANGE = bytes.fromhex("0072b2"), bytes.fromhex("e69f00")
FRAME = bytes.fromhex("62676e")


class Png:
    """Reads the one kind of PNG that rect writes: RGB, with every row filtered by "up"."""

    def __init__(self, path):
        data = path.read_bytes()
        self.chunks = {}
        at = 8
        while at < len(data):
            length, kind = struct.unpack_from(">I4s", data, at)
            body = data[at + 8:at + 8 + length]
            assert zlib.crc32(kind + body) == struct.unpack_from(">I", data, at + 8 + length)[0]
            self.chunks[kind] = self.chunks.get(kind, b"") + body
            at += length + 12
        self.width, self.height = struct.unpack_from(">II", self.chunks[b"IHDR"])
        self.dpi = round(struct.unpack_from(">I", self.chunks[b"pHYs"])[0] * 0.0254)

    def rows(self):
        """A list of rows, each a tuple of three bytes a pixel."""
        data = zlib.decompress(self.chunks[b"IDAT"])
        length = 3 * self.width + 1
        assert len(data) == length * self.height
        # A row's bytes are added all at once, each in two bytes of one number so that none carries.
        rows, row, spaced = [], 0, bytearray(2 * (length - 1))
        low_bytes = int.from_bytes(b"\0\xff" * (length - 1), "big")
        for start in range(0, len(data), length):
            assert data[start] == 2
            spaced[1::2] = data[start + 1:start + length]
            row = (row + int.from_bytes(spaced, "big")) & low_bytes
            rows.append(struct.unpack("3s" * self.width, row.to_bytes(len(spaced), "big")[1::2]))
        return rows


def first_frame(rows):
    """The left, top and side of the inside of the first board's frame."""
    top = next(y for y, row in enumerate(rows) if row.count(FRAME) > len(row) / 3)
    left = right = rows[top].index(FRAME)
    while rows[top][right] == FRAME:
        right += 1
    return left + 1, top + 1, right - left - 2


class FigureTest(TypesettingTest):
    recorded = None  # the database that every test starts from

    def setUp(self):
        super().setUp()
        if FigureTest.recorded is None:
            self.record("localized", "army", size=12, robots=3)
            FigureTest.recorded = self.db.read_bytes()
        self.db.write_bytes(FigureTest.recorded)

    def draw(self, figure, name, *options):
        self.rect("render", figure, "last", "-o", name, *options)
        return self.folder / name

    def leftovers(self):
        return sorted(path.name for path in self.folder.iterdir() if path != self.db)

    def svg_texts(self, figure, *options):
        root = ElementTree.parse(self.draw(figure, "figure.svg", *options)).getroot()
        return [element.text for element in root.iter("{http://www.w3.org/2000/svg}text")]

    def test_the_png_shows_the_fills_that_replay_shows(self):
        shown = self.json("replay", "show", 1)
        rows = Png(self.draw("board", "board.png", "--width=400")).rows()
        left, top, side = first_frame(rows)
        robots = {tuple(robot) for team in shown["robots"] for robot in team}
        self.assertTrue({"A", "B"} <= set("".join(shown["board"])))
        for y, letters in enumerate(shown["board"]):
            for x, letter in enumerate(letters):
                pixel = rows[top + int((y + 0.5) * side / 12)][left + int((x + 0.5) * side / 12)]
                if (x, y) not in robots:
                    self.assertEqual((pixel == BLUE, pixel == ORANGE),
                                     (letter == "A", letter == "B"), (x, y))

    def test_a_heatmap_marks_the_cells_that_its_player_stepped_on(self):
        self.write("walk.rect", (harness.CASES / "smallest.rect").read_bytes())
        self.rect("record", "import", "walk.rect")
        board = self.json("replay", "show", "last")["board"]
        rows = Png(self.draw("heatmap", "heat.png", "--width=400")).rows()
        left, top, side = first_frame(rows)
        cell = side / len(board)
        for y, letters in enumerate(board):
            for x, letter in enumerate(letters):
                pixel = rows[top + int((y + 0.5) * cell)][left + int((x + 0.5) * cell)]
                self.assertEqual(pixel != bytes.fromhex("f3f4f5"), letter == "a", (x, y))

    def test_a_heatmap_pools_a_player_over_boards_of_different_sizes(self):
        self.record("army", "army", size=20)
        self.rect("render", "heatmap", "--player", "army", "-o", "heat.svg")
        svg = (self.folder / "heat.svg").read_text()
        self.assertIn(">3 games; boards of size 12 to 20, drawn as 20<", svg)
        self.assertNotIn("localized", svg)

    def test_physical_sizes_are_right_for_print(self):
        png = Png(self.draw("scores", "a.png", "--width=8cm"))
        self.assertEqual((png.width, png.dpi), (945, 300))
        png = Png(self.draw("board", "a.png", "--width=3.5in", "--dpi=100"))
        self.assertEqual((png.width, png.dpi), (350, 100))
        svg = ElementTree.parse(self.draw("scores", "a.svg", "--width=3.5in", "--font-size=9"))
        self.assertEqual(svg.getroot().get("width"), "252pt")
        title = next(element for element in svg.iter() if element.text == "Round")
        self.assertEqual(title.get("font-size"), "9.00")
        self.assertIn(b"/MediaBox [ 0 0 252 ",
                      self.draw("strip", "a.pdf", "--width=3.5in").read_bytes())

    def test_the_largest_board_gets_a_pixel_a_cell_unless_a_width_is_given(self):
        self.record("idle", size=1024, robots=1, max_rounds=1)
        self.assertGreater(Png(self.draw("board", "a.png")).width, 1024)
        self.assertEqual(Png(self.draw("board", "a.png", "--width=500")).width, 500)

    def test_the_same_input_gives_the_same_bytes(self):
        for figure, name in zip(FIGURES, 2 * ("a.png", "a.svg", "a.pdf")):
            first, second = (self.draw(figure, name, "--width=400").read_bytes() for _ in range(2))
            self.assertEqual(second, first, (figure, name))
        self.assertIn(b"(20000101000000", first.replace(b"(D:", b"("))

    def test_a_frame_equals_the_board_drawn_alone(self):
        for kind in ("png", "svg", "pdf"):
            self.draw("board", f"50%-%03d.{kind}", "--rounds=2-9:3", "--trails=3", "--width=300")
            alone = self.draw("board", f"alone.{kind}", "--round=8", "--trails=3", "--width=300")
            self.assertEqual((self.folder / f"50%-008.{kind}").read_bytes(), alone.read_bytes())
        self.assertEqual([name for name in self.leftovers() if name.endswith("png")],
                         ["50%-002.png", "50%-005.png", "50%-008.png", "alone.png"])

    def test_names_stay_text(self):
        names = ["<b>Zoë</b> & 'co'", "שלום"]
        self.record(*(f"{name}=random" for name in names), max_rounds=30)
        for figure in FIGURES:
            self.assertLessEqual(set(names), set(self.svg_texts(figure)), figure)
        text = subprocess.check_output(["pdftotext", self.draw("board", "a.pdf"), "-"])
        self.assertIn(names[0], text.decode())

    def test_lines_of_one_name_are_told_apart_by_letter(self):
        self.record("army", "army", max_rounds=5)
        texts = self.svg_texts("scores")
        self.assertCountEqual([before for before, text in zip(texts, texts[1:]) if text == "army"],
                              "ab")

    def test_a_route_without_rounds_ends_at_the_round_shown(self):
        self.assertIn("a1, rounds 0\u20137", self.svg_texts("board", "--path=a1", "--round=7"))

    def test_a_title_of_invalid_text_is_drawn(self):
        title = os.fsdecode(b"bad \xff \xef\xbf\xbf end")
        self.assertIn("bad \ufffd \ufffd end", self.svg_texts("board", "--title", title))

    def test_a_strip_shows_the_rounds_asked_for(self):
        last = self.json("replay", "show", 1)["round"]
        texts = self.svg_texts("strip", "--rounds=5,0-4:4,last")
        self.assertEqual([text for text in texts if text.startswith("Round")],
                         ["Round 5", "Round 0", "Round 4", f"Round {last}"])
        self.assertEqual(texts.count("localized"), 1)

    def test_a_failed_write_leaves_the_old_file_and_no_other(self):
        def limit_file_size():
            resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

        for name in ("a.pdf", "a.png", "a.svg"):
            old = self.write(name, "old")
            self.refused(1, "render", "board", 1, "-o", name, saying=f"cannot write {name}",
                         preexec_fn=limit_file_size)
            self.assertEqual(old.read_text(), "old")
        self.refused(1, "render", "board", 1, "-o", "no/a.png", saying="No such file")
        self.assertEqual(self.leftovers(), ["a.pdf", "a.png", "a.svg"])

    def test_links_are_followed_and_kept_and_so_is_the_mode(self):
        (self.folder / "sub").mkdir()
        (self.folder / "sub/link.png").symlink_to("real.png")
        real = self.folder / "sub/real.png"
        self.draw("board", "sub/link.png")
        real.chmod(0o640)
        self.assertTrue(self.draw("board", "sub/link.png", "--width=300").is_symlink())
        self.assertEqual((Png(real).width, stat.S_IMODE(real.stat().st_mode)), (300, 0o640))

    def test_pipes_are_written_directly(self):
        expected = self.draw("board", "a.svg").read_text()
        self.assertEqual(self.rect("render", "board", 1, "-o", "-", "--format=svg"), expected)
        pipe = self.folder / "pipe.svg"
        os.mkfifo(pipe)
        received = []
        reader = threading.Thread(target=lambda: received.append(pipe.read_text()), daemon=True)
        reader.start()
        self.assertTrue(self.draw("board", pipe.name).is_fifo())
        reader.join()
        self.assertEqual(received, [expected])

    def test_a_full_device_is_a_failure(self):
        with open("/dev/full", "wb") as full:
            self.refused(1, "render", "board", 1, "-o", "-", "--format=pdf", stdout=full,
                         saying="No space left")

    def test_bad_requests_are_refused_and_write_nothing(self):
        for status, words, saying in [
            (2, "board -o a.jpg", ".png, .svg or .pdf"),
            (2, "board -o matches.db --format=png", "overwrite the database"),
            (2, "board --width=8furlongs", "8cm"),
            (2, "board --width=16385", "16384"),
            (2, "board --width=200 --font-size=40", "lower --font-size"),
            (2, "board --font=Nonesuch", "not installed"),
            (2, "board --theme=clasic", "classic"),
            (2, "board --color=army=blurple", "blurple"),
            (2, "board --rounds=1-3", "%d"),
            (2, "board --path=3a", "a3:40-60"),
            (2, "board --crop=1,2,3", "two corners"),
            (2, "strip --rounds=5,,6", "5,,6"),
            (2, "strip --rounds=9-5", "rising"),
            (2, "strip --rounds=" + ",".join(["1"] * 65), "64"),
            (2, "strip --rounds=0-20 --columns=21", "fit"),
            (1, "board --round=99999 --episodes", "99999"),
            (1, "board --rounds=0-99999 -o %d.png", "99999"),
            (1, "board --path=a3:1-2", "no robot a3"),
            (1, "board --path=c", "no seat c"),
            (1, "board --crop=0,0,12,3", "11,11"),
            (1, "scores --rounds=0-99999", "99999"),
            (1, "strip --rounds=0-20 --columns=1 --width=2000", "16384"),
        ]:
            with self.subTest(words):
                figure, *options = words.split()
                self.refused(status, "render", figure, 1, "-o", "a.png", *options, saying=saying)
        self.refused(2, "render", "board", 1, saying="-o FILE")
        self.assertEqual(self.leftovers(), [])
