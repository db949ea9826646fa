"""Rosters as people save them."""

from harness import ToolTest

CLEAN = "name,player,directory\nAlice,uber,\nZoë,stopper,\n"


class Roster(ToolTest):
    def play(self, content, *options):
        result = self.run_rect("record", "match", "--size=9", "--robots=1", *options,
                               "--roster", self.write("class.csv", content))
        seats = self.sql("SELECT player, definition FROM seats WHERE match_id = ?", result.stdout)
        return seats, result.stderr

    def test_each_form_gives_the_same_players(self):
        forms = {
            "clean": CLEAN,
            "title": 'Player list, spring term\n"Hand-ins\n\n' + CLEAN,
            "title and semicolons": "Class A, spring\n" + CLEAN.replace(",", ";"),
            "many empty rows first": "\n,,\n" * 80 + CLEAN,
            "sep line": "sep=;\r\n" + CLEAN.replace(",", ";"),
            "comments and empty rows": CLEAN.replace("Zoë", ",,\n# late\nZoë"),
            "header again": CLEAN.replace("Zoë", "name,player,directory\nZoë"),
            "a remark over two lines": 'name,player,remark\nAlice,uber,"a\nb"\nZoë,stopper,\n',
            "UTF-16 with tabs": CLEAN.replace(",", "\t").encode("utf-16"),
        }
        for name, content in forms.items():
            with self.subTest(name):
                self.assertEqual(self.play(content)[0], [("Alice", "uber"), ("Zoë", "stopper")])

    def test_an_encoding_is_named_or_its_guess_is_told(self):
        content = CLEAN.replace("Zoë", "Łódź").encode("cp1250")
        seats, messages = self.play(content, "--encoding=cp1250")
        self.assertEqual(seats[1], ("Łódź", "stopper"))
        self.assertNotIn("assumed", messages)
        self.assertIn("class.csv:3: this is not UTF-8, so Windows-1252 was assumed",
                      self.play(content)[1])
