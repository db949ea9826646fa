"""What every command shares: options, help, errors, tables and the choice of database."""

import csv
import io
import os

from harness import ENVIRONMENT, ToolTest


class Usage(ToolTest):
    def test_mistakes_get_the_nearest_word_and_create_nothing(self):
        self.refused(2, "recrod", "match", saying="did you mean 'record'?")
        self.refused(2, "record", "mtach", saying="did you mean 'match'?")
        self.refused(2, "record", "match", "--szie", 9, "idle", saying="did you mean '--size'?")
        self.refused(2, "record", "match", "chasr", "idle", saying="did you mean 'chaser'?")
        self.refused(2, "replay", "list", "--format", "jsno", saying="did you mean 'json'?")
        self.refused(2, "replay", "list", "--columns", "mach", saying="did you mean 'match'?")

    def test_bad_options_and_arguments(self):
        self.refused(2, "record", "match", "idle", "--size", saying="--size needs a value")
        self.refused(2, "record", "match", "idle", "--size=1025", saying="from 3 to 1024")
        self.refused(2, "record", "match", "idle", "--rob=2", saying="did you mean '--robots'?")
        self.refused(2, "replay", "list", "--ids=1", saying="--ids takes no value")
        self.refused(2, "replay", "list", "-x", saying="unknown option '-x'")
        self.refused(2, "replay", "list", "--settings", "10/2", saying="robots/seats/size")
        self.refused(2, "replay", "show", saying="usage: rect replay show MATCH")
        self.refused(2, "replay", "show", 1, 2, saying="unexpected argument '2'")
        self.refused(2, "replay", "show", "first", saying="an id or 'last'")
        self.refused(2, "record", "delete", saying="missing argument")

    def test_missing_things(self):
        self.refused(1, "replay", "show", 1, saying="there is no database at matches.db")
        self.refused(1, "record", "delete", 1, saying="there is no database")
        self.refused(1, "record", "import", "absent.rect", saying="absent.rect")
        self.record("idle", "idle", stall=5)
        for tool, name in [("replay", "show"), ("replay", "verify"), ("record", "delete"),
                           ("analyze", "episodes")]:
            self.refused(1, tool, name, 7, saying="there is no match 7")
        self.refused(1, "replay", "show", 1, "--round", 6, saying="its last is 5")
        self.refused(1, "render", "board", 1, "--round", 6, "-o", "b.png", saying="its last is 5")
        self.refused(1, "replay", "list", "--player", "idel", saying="did you mean 'idle'?")
        self.refused(1, "replay", "list", "--tournament", "cup", saying="no tournament 'cup'")
        self.assertEqual(os.listdir(self.folder), ["matches.db"])

    def test_options_stand_anywhere(self):
        self.rect("--db", "a.db", "record", "match", "idle", "--size=5", "idle", "--robots", 1)
        [row] = self.json("replay", "--db=a.db", "list")
        self.assertEqual((row["size"], row["seats"], row["robots"]), (5, 2, 1))

    def test_the_option_beats_the_variable_and_any_name_is_a_file(self):
        environment = {**ENVIRONMENT, "RECT_DB": "from-variable.db"}
        self.rect("record", "match", "--size=5", "idle", env=environment)
        for name in [":memory:", "file:x?mode=memory"]:
            self.rect("record", "match", "--size=5", "idle", "--db", name, env=environment)
        self.assertEqual(sorted(os.listdir(self.folder)),
                         [":memory:", "file:x?mode=memory", "from-variable.db"])

    def test_a_failed_write_to_standard_output_is_a_failure(self):
        self.record("idle")
        with open("/dev/full", "w") as full:
            self.refused(1, "replay", "show", 1, stdout=full, saying="standard output")


class Tables(ToolTest):
    NAME = "-a|b_\x1b, \"é\""

    def table(self, form):
        return self.rect("replay", "list", "--columns", "players,match", "--format", form)

    def test_a_name_stays_text_in_every_format(self):
        self.rect("record", "match", "--size=5", "--", f"{self.NAME}=idle")
        self.assertEqual(self.table("table"), 'players         match\n-a|b_\\x1b, "é"      1\n')
        self.assertEqual(list(csv.reader(io.StringIO(self.table("csv")))),
                         [["players", "match"], ["'" + self.NAME, "1"]])
        self.assertEqual(self.json("replay", "list")[0]["players"], [self.NAME])
        self.assertEqual(self.table("markdown"), "| players           | match |\n"
                                                 "|-------------------|------:|\n"
                                                 '| -a\\|b\\_\\\\x1b, "é" |     1 |\n')
        latex = self.table("latex").splitlines()
        self.assertEqual(latex[:2] + latex[-2:], ["\\begin{tabular}{lr}", "\\toprule",
                                                  "\\bottomrule", "\\end{tabular}"])
        self.assertIn("-a\\textbar{}b\\_\\textbackslash{}x1b", latex[4])

    def test_empty_and_long_tables_are_well_formed(self):
        self.write("many.rect", "".join(
            f"rectangles 1\nsize 3\nseed {seed}\nplayer p\nstart 0,0\n" for seed in range(4100)))
        self.rect("record", "import", "many.rect")
        self.assertEqual([row["seed"] for row in self.json("replay", "list")], list(range(4100)))
        self.assertEqual(self.json("replay", "list", "--limit", 0), [])
