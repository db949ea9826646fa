"""rect render animation, by decoding its frames."""

import collections

from figure_harness import TypesettingTest
from gif_reader import read_gif

SIZE = 8
RED, BLUE = 0xd1170b, 0x1357ef
LOOK = ["--width", 200, "--color", f"red=#{RED:06x}", "--color", f"blue=#{BLUE:06x}"]
RED_MOVES = "EEESSSWWWNN" + "." * 29  # fills in round 11
HEADER = f"rectangles 1\nsize {SIZE}\nplayer red\nplayer blue\nstart 1,1\nstart 6,0\n"
TRANSCRIPT = HEADER + "".join(
    f"{number} {move} {'S' if number < 7 else '.'}\n" for number, move in enumerate(RED_MOVES, 1))


def cell_centres(rows):
    """Finds a nearly blank board by its colour: the commonest but for the page's own."""
    counts = collections.Counter(color for row in rows for color in row if color != rows[0][0])
    blank = counts.most_common(1)[0][0]

    def centres(lines):
        inside = [at for at, line in enumerate(lines) if line.count(blank) > len(rows[0]) / 3]
        return [inside[0] + (inside[-1] - inside[0]) * (2 * cell + 1) // (2 * SIZE)
                for cell in range(SIZE)]

    return centres(list(zip(*rows))), centres(rows)


class Animation(TypesettingTest):
    def setUp(self):
        super().setUp()
        self.rect("record", "import", "-", input=TRANSCRIPT)

    def gif(self, *options):
        self.said = self.run_rect("render", "animation", 1, "-o", "a.gif", *LOOK, *options).stderr
        return (self.folder / "a.gif").read_bytes()

    def assert_shows(self, frames, numbers):
        self.assertEqual(len(frames), len(numbers))
        xs, ys = cell_centres(frames[0].rows)
        colors = {"A": RED, "B": BLUE}
        for frame, number in zip(frames, numbers):
            shown = self.json("replay", "show", 1, "--round", number)
            cells = [list(row) for row in shown["board"]]
            for letter, [(x, y)] in zip("AB", shown["robots"]):
                cells[y][x] = letter  # a robot has the colour of its seat's fill
            for y, row in zip(ys, cells):
                for x, cell in zip(xs, row):
                    self.assertEqual(frame.rows[y][x], colors.setdefault(cell, frame.rows[y][x]))
        self.assertEqual(len(set(colors.values())), len(".abAB"))

    def test_frames_show_each_round_in_exact_colours_and_leave_out_the_idle_tail(self):
        animation = read_gif(self.gif())
        self.assert_shows(animation.frames, range(22))
        self.assertIn("round 21 of 40", self.said)
        self.assertTrue(animation.loops_for_ever)
        self.assertEqual([frame.centiseconds for frame in animation.frames], [10] * 21 + [200])

    def test_a_frame_stores_only_what_changed(self):
        first, moved, same = read_gif(self.gif("--rounds", "3,4,4")).frames
        self.assertEqual(first.stored, len(first.rows) * len(first.rows[0]))
        self.assertLess(moved.stored, first.stored / 10)
        self.assertEqual(same.stored, 0)

    def test_a_range_plays_at_the_speed_asked_for(self):
        frames = read_gif(self.gif("--rounds", "2-11:3", "--speed", 3)).frames
        self.assert_shows(frames, [2, 5, 8, 11])
        self.assertEqual([frame.centiseconds for frame in frames], [33, 34, 33, 200])
        self.assertEqual(self.said, "")

    def test_a_high_speed_leaves_rounds_out_but_not_the_last(self):
        frames = read_gif(self.gif("--rounds", "0-12", "--speed", 100)).frames
        self.assert_shows(frames, [0, 5, 10, 12])
        self.assertEqual([frame.centiseconds for frame in frames], [5, 5, 5, 200])

    def test_a_route_is_drawn_only_as_far_as_each_frame(self):
        for rounds, reached in (("0-2", [False] * 3), ("0,2,11", [False, False, True])):
            frames = read_gif(self.gif("--rounds", rounds, "--path", "a0")).frames
            xs, ys = cell_centres(frames[0].rows)
            blank = frames[0].rows[ys[7]][xs[0]]
            self.assertEqual([frame.rows[ys[4]][xs[3]] != blank for frame in frames], reached)

    def test_the_same_match_gives_the_same_bytes(self):
        options = ["--rounds", "0-3", "--trails", 2, "--episodes", "--theme", "dark"]
        self.assertEqual(self.gif(*options), self.gif(*options))

    def test_bad_requests_leave_no_file(self):
        animate = ["render", "animation", 1, "-o"]
        self.refused(2, *animate, "a.png", saying="must end in .gif")
        self.refused(2, *animate, "a.gif", "--speed", 0, saying="--speed")
        self.refused(1, *animate, "a.gif", "--rounds", "0-41", saying="40")
        self.refused(1, *animate, "missing/a.gif", "--rounds", 0, saying="missing/a.gif")
        self.assertEqual(list(self.folder.iterdir()), [self.db])
