"""The commands that draw many matches."""

import struct
from xml.etree import ElementTree

from figure_harness import TypesettingTest

FIGURES = ("standings", "head-to-head", "placings", "trend", "scores", "roles")


class ResultFigures(TypesettingTest):
    def setUp(self):
        super().setUp()
        self.rect("record", "tournament", "--name=t", "--settings=2/2/12,4/2/12", "--games=2",
                  "--max-rounds=80", "localized", "chaser", "stopper")

    def texts(self, *words):
        image = ElementTree.fromstring(self.rect("render", *words, "--format=svg", "-o", "-"))
        return [text.text for text in image.iter("{http://www.w3.org/2000/svg}text")]

    def test_each_takes_a_size_and_shows_only_the_players_asked_for(self):
        for figure in FIGURES:
            self.rect("render", figure, "--width=640", "--height=400", "-o", "out.png")
            size = struct.unpack(">II", (self.folder / "out.png").read_bytes()[16:24])
            self.assertEqual(size, (640, 400), figure)
            texts = self.texts(figure, "--only=chaser", "--only=stopper")
            self.assertLessEqual({"chaser", "stopper"}, set(texts), figure)
            self.assertNotIn("localized", texts, figure)
            self.assertIn("Showing 2 of 3 players.", " ".join(texts), figure)

    def test_a_record_has_the_numbers_of_its_table(self):
        texts = self.texts("head-to-head", "--player=chaser")
        self.assertEqual(
            [text for text in texts if text[0].isdigit() and "–" in text],
            ["{ahead}–{level}–{behind}".format(**row)
             for row in self.json("analyze", "head-to-head", "--player=chaser")])

    def test_nothing_to_draw_is_refused(self):
        self.refused(1, "render", "trend", "--only=chasr", "-o", "out.png", saying="mean 'chaser'")
        self.record("alone=idle")
        self.refused(1, "render", "head-to-head", "--player=alone", "-o", "out.png",
                     saying="met no opponent")
        self.refused(1, "render", "roles", "--settings=9/2/9", "-o", "out.png",
                     saying="no finished match")
        self.assertFalse((self.folder / "out.png").exists())
