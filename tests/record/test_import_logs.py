"""rect record import and rect replay export, on position logs and JSON."""

import csv
import io
import random

from harness import ToolTest

HEADER = ["round", "player", "robot", "x", "y"]
PATHS = {
    ("Red team", 0): [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)],
    ("Red team", 1): [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)],
    ("Zoë", 0): [(8, 8), (8, 7), (7, 7), (6, 7), (6, 8)],
    ("Zoë", 1): [(4, 4)] * 5,
}
ROWS = [[number, player, robot, *path[number]]
        for number in range(5) for (player, robot), path in PATHS.items()]

TRANSCRIPT = """\
rectangles 1
size 9
rules 2003
player Red team
player Zoë
start 0,0 0,0
start 8,8 4,4
1 ES N.
2 ES W.
3 SE W.
4 SE S.
ending stopped
result 1 0
"""


def table(header=HEADER, rows=ROWS, **dialect):
    text = io.StringIO()
    csv.writer(text, lineterminator="\n", **dialect).writerows([header, *rows])
    return text.getvalue()


def changed(**changes):
    """The rows, with a function applied to each named column."""
    return [[changes.get(name, lambda same: same)(cell) for name, cell in zip(HEADER, row)]
            for row in ROWS]


def numbers_as(spelling):
    return changed(**dict.fromkeys(["round", "robot", "x", "y"], spelling.format))


def with_column(name, value):
    return table(HEADER + [name], [row + [value(row)] for row in ROWS])


def positions(spelling, **dialect):
    return table(HEADER[:3] + ["pos"], [row[:3] + [spelling.format(*row[3:])] for row in ROWS],
                 **dialect)


def games(heading, names=("Red team", "Zoë")):
    """Two games: the usual one, and its first three rounds between these players."""
    rename = dict(zip(("Red team", "Zoë"), names)).get
    return [heading] + HEADER, ([[7, *row] for row in ROWS]
                                + [[8, *row] for row in changed(player=rename) if row[0] < 3])


CLEAN = table()


class LogTest(ToolTest):
    def load(self, content, *options):
        return int(self.rect("record", "import", *options, self.write("in.csv", content)))

    def players(self, content):
        return self.json("replay", "export", self.load(content, "--size=9"))["players"]


class RealFiles(LogTest):
    def test_each_form_gives_the_same_match(self):
        shuffled = ROWS[1:]
        random.Random(1).shuffle(shuffled)
        forms = {
            "CRLF": CLEAN.replace("\n", "\r\n"),
            "CR": CLEAN.replace("\n", "\r"),
            "no final newline": CLEAN.rstrip(),
            "BOM": CLEAN.encode("utf-8-sig"),
            "UTF-16 with tabs": table(delimiter="\t").encode("utf-16"),
            "Windows-1252": CLEAN.encode("cp1252"),
            "semicolons": table(delimiter=";"),
            "sep line": "sep=:\n" + table(delimiter=":"),
            "quotes": table(quoting=csv.QUOTE_ALL),
            "spaces": CLEAN.replace(",", " , ").replace("\n", " \n "),
            "letter case": table([name.upper() for name in HEADER]),
            "title": 'Rectangles 2003\n"Round 1, x vs y,,,\n\n' + CLEAN,
            "empty rows": CLEAN.replace("\n", "\n,,,,\n\n"),
            "comments": CLEAN.replace("\n2,", "\n# later\n2,"),
            "header again": CLEAN.replace("\n3,", "\n" + ",".join(HEADER) + "\n3,", 1),
            "pandas index": table([""] + HEADER, [[i, *row] for i, row in enumerate(ROWS)]),
            "empty first cells": table([""] + HEADER, [["", *row] for row in ROWS], delimiter="\t"),
            "R row names": table(HEADER, [[i + 1, *row] for i, row in enumerate(ROWS)]),
            "extra column": with_column("note", lambda row: 'a "b",\nc'),
            "synonym beside the real name": with_column("step", lambda row: 7),
            "column order": table(HEADER[::-1], [row[::-1] for row in ROWS]),
            "row order": table(rows=ROWS[:1] + shuffled),
            "3.0": table(rows=numbers_as("{}.0")),
            "3,0": table(rows=numbers_as("{},0"), delimiter=";"),
            "quoted 3,0": table(rows=numbers_as("{},00")),
            "NumPy": "# " + table(rows=numbers_as("{:.18e}")),
            "synonyms": table(["Turn", "team", "bot_id", "Pos X", "y (cells)"]),
            "rounds from 1": table(rows=changed(round=lambda number: number + 1)),
            "robots from 1": table(rows=changed(robot=lambda robot: robot + 1)),
            "robots by name": table(rows=changed(robot=["r9", "r10"].__getitem__)),
            "robots counted together": table(
                rows=[[r, p, robot + 2 * (p == "Zoë"), x, y] for r, p, robot, x, y in ROWS]),
            "size in one row": with_column("size", lambda row: 9 if row is ROWS[3] else ""),
            "spaces between columns": table(delimiter=" ").replace(" 1", "   1"),
            "NumPy's header": "#" + table(delimiter=" "),
            "NumPy's header with a space": "# " + table(delimiter=" "),
            "spaces and tabs": table(delimiter=" ").replace(" 0", "\t0").replace(" x", " \tx"),
            "a comment below spaced headings": table(delimiter=" ").replace("\n", "\n# a, b\n", 1),
            "a seed for each row": with_column("seed", ROWS.index),
            "an iteration beside the round": with_column("iteration", lambda row: row[0]),
            "a title that lists the columns": "Each round player robot x y\n" + CLEAN,
            "quoted positions": positions("({}, {})"),
            "positions in square brackets": positions("[{} {}]", delimiter=";"),
            "unquoted positions": positions("({}, {})").replace('"', ""),
            "robot numbers with gaps": table(rows=changed(robot=lambda robot: 50 + 3 * robot)),
            "robots under id": table(["frame", "team", "id", "x", "y"]),
            "an id beside the agent": with_column("id", lambda row: 1).replace("robot", "agent"),
            "an accent saved as a mark": CLEAN.replace("1,Zoë,0", "1,Zoe\u0308,0"),
            "one game": with_column("game", lambda row: 4),
            "a game named once": with_column("game", lambda row: 4 if row is ROWS[0] else ""),
            "a seed for each seat": with_column("seed", lambda row: len(row[1])),
            "a player at a time": table(rows=sorted(ROWS, key=lambda row: row[1])),
            "grouped rules": with_column("rules", lambda row: "2,003"),
        }
        self.assertEqual(self.rect("replay", "export", self.load(CLEAN, "--size=9")), TRANSCRIPT)
        for name, content in forms.items():
            with self.subTest(name):
                self.assertEqual(self.load(content, "--size=9"), 1)
        self.assertEqual(self.rect("record", "import", "--size=9", "-", input=CLEAN), "1\n")
        from_one = table(rows=changed(x=lambda x: x + 1, y=lambda y: y + 1))
        self.assertEqual(self.load(from_one, "--size=9", "--origin=1"), 1)

    def test_names_are_seated_as_they_appear_and_numbers_in_order(self):
        self.assertEqual(self.players(table(rows=ROWS[::-1])), ["Zoë", "Red team"])
        numbered = changed(player={"Red team": "10.0", "Zoë": "9"}.get)
        self.assertEqual(self.players(table(rows=numbered)), ["9", "10"])

    def test_a_seat_column_decides(self):
        seated = with_column("seat", lambda row: "a" if row[1] == "Zoë" else "b")
        self.assertEqual(self.players(seated), ["Zoë", "Red team"])

    def test_a_name_in_the_first_column_may_start_like_a_comment(self):
        rows = [["#" + player, number, *rest] for number, player, *rest in ROWS]
        self.assertEqual(self.players(table(["player", "round", "robot", "x", "y"], rows)),
                         ["#Red team", "#Zoë"])

    def test_the_rules_come_from_a_column_or_the_option(self):
        match = self.load(CLEAN, "--size=9", "--rules=2002")
        self.assertEqual(self.sql("SELECT score FROM seats"), [(0,), (0,)])
        self.assertEqual(self.load(with_column("rules", lambda row: 2002), "--size=9"), match)


class OtherShapes(LogTest):
    def imported(self, content, *options):
        ids = self.rect("record", "import", "--size=9", *options, self.write("in.csv", content))
        matches = [self.json("replay", "export", each) for each in ids.split()]
        return [(each["players"], each["rounds"], each["scores"]) for each in matches]

    def test_a_column_that_tells_matches_apart_gives_several(self):
        first = (["Red team", "Zoë"], 4, [1, 0])
        for names in (["Red team", "Zoë"], ["Red 2", "Blue"]):
            expected = [first, (names, 2, [0, 0])]
            for heading in ("game", "Match ID", "RunId", "[run number]", "episode", "seed"):
                with self.subTest(heading):
                    self.assertEqual(self.imported(table(*games(heading, names))), expected)
            for heading in ("game", "seed"):
                header, rows = games(heading, names)
                by_round = sorted(rows, key=lambda row: row[1])
                by_player = sorted(rows, key=lambda row: (row[0], not row[2].startswith("Red")))
                for order in (by_round, by_player):
                    self.assertEqual(self.imported(table(header, order)), expected)
            self.assertEqual(self.imported(table(*games("Partie", names)), "--map=match=partie"),
                             expected)

    def test_a_game_may_start_again_under_each_seed_or_have_one_for_each_seat(self):
        header, rows = games("game")
        for seeded in ([[1, *row[1:], row[0]] for row in rows],
                       [[*row, len(row[2])] for row in rows]):
            log = table(header + ["seed"], seeded)
            self.assertEqual([rounds for _, rounds, _ in self.imported(log)], [4, 2])

    def test_a_column_that_only_sounds_like_a_match_is_passed_over_with_a_warning(self):
        self.load(CLEAN, "--size=9")
        for log in (with_column("run", ROWS.index), with_column("episode", lambda row: row[0] // 3),
                    with_column("match", lambda row: row[3] == row[4])):
            words = ["record", "import", "--size=9", self.write("in.csv", log)]
            result = self.run_rect(*words)
            self.assertEqual(result.stdout, "1\n")
            self.assertIn("column 6 does not divide the rows into whole matches", result.stderr)
            self.assertNotIn("column", self.run_rect(*words, "--map=match=").stderr)
        self.refused(1, *words, "--map=match=match", saying="in.csv:")

    def test_matches_may_differ_in_size(self):
        header, rows = games("game")
        log = table(header + ["size"], [row + [row[0] + 2] for row in rows])
        self.rect("record", "import", self.write("in.csv", log))
        self.assertEqual(self.sql("SELECT size FROM matches"), [(9,), (10,)])

    def test_a_player_may_have_one_robot_and_no_column_for_it(self):
        rows = [[number, player, x, y] for number, player, robot, x, y in ROWS if robot == 0]
        self.assertEqual(self.imported(table(["turn", "player", "x", "y"], rows)),
                         [(["Red team", "Zoë"], 4, [0, 0])])

    def test_other_headings_are_mapped(self):
        log = table(["ticks", "breed", "who", "xcor", "ycor"])
        mapping = "--map=round=ticks,robot=who,player=breed,x=xcor,y=ycor"
        self.assertEqual(self.imported(log, mapping), [(["Red team", "Zoë"], 4, [1, 0])])
        self.refused(1, "record", "import", "--size=9", "in.csv", saying="--map")
        self.refused(1, "record", "import", "--size=9", mapping + "d", "in.csv",
                     saying="in.csv:1: expected a column 'ycord', as --map says")
        self.assertEqual(self.load(table(["round", "player", "robot", "y", "x"]), "--size=9",
                                   "--map=x=y,y=x"), 1)


class Encodings(LogTest):
    def test_a_named_encoding_is_read_and_an_assumed_one_is_told(self):
        for encoding, name in [("cp1250", "Łódź"), ("cp1251", "Привет"), ("shift-jis", "ソ表組")]:
            with self.subTest(encoding):
                path = self.write("in.csv", CLEAN.replace("Zoë", name).encode(encoding))
                result = self.run_rect("record", "import", "--size=9", "--encoding", encoding, path)
                self.assertEqual(result.stderr, "")
                self.assertEqual(self.json("replay", "export", "last")["players"][1], name)
        self.write("in.csv", CLEAN.encode("cp1252"))
        self.assertIn("in.csv:4: this is not UTF-8, so Windows-1252 was assumed",
                      self.run_rect("record", "import", "--size=9", "in.csv").stderr)
        self.refused(1, "record", "import", "--size=9", "--encoding=utf-8", "in.csv",
                     saying="in.csv:4: expected utf-8 throughout")
        self.write("in.csv", CLEAN.replace("Zoë", "赤").encode("shift-jis"))
        self.refused(1, "record", "import", "--size=9", "in.csv", saying="give --encoding")

    def test_a_byte_order_mark_outranks_the_option(self):
        self.load(CLEAN, "--size=9")
        for encoding in ("utf-8-sig", "utf-16"):
            self.assertEqual(self.load(CLEAN.encode(encoding), "--size=9", "--encoding=cp1251"), 1)

    def test_the_last_letter_is_kept_where_an_accent_might_have_followed(self):
        match = self.load("round,x,y,player\n0,0,0,Nam", "--size=9", "--encoding=cp1258")
        self.assertEqual(self.json("replay", "export", match)["players"], ["Nam"])


class Refusals(LogTest):
    def assert_refused(self, content, saying, options=("--size=9",)):
        with self.subTest(saying):
            self.write("bad.csv", content)
            self.refused(1, "record", "import", *options, "bad.csv", saying="bad.csv:" + saying)

    def test_a_bad_row(self):
        who = "robot 0 of 'Zoë' in round 1: expected"
        for wrong, saying in [
            ("1,Zoë,0,7,7\n", f"8: {who} at most one step from 8,8, found a jump to 7,7"),
            ("", f"11: {who} a row, found it missing"),
            ("1,Zoë,0,8,7\n" * 2, f"9: {who} one row, found another"),
            ("1,Zoë,0,8,7.5\n", "8: expected a whole number for y, found '7.5'"),
            ("1,Zoë,0,8\n", "8: expected a whole number for y, found nothing"),
            ("1,Zoë,0,8,0,7,0\n", "8: expected 5 cells, as the header has, found 7"),
            ("1,Zoë,0,9,7\n", "8: expected x from 0 to 8, found 9; if the log counts from 1, give"
                              " --origin 1"),
            ("1,Zoë,0,-1,7\n", "8: expected x from 0 to 8, found -1"),
            ("#REF!,Zoë,0,8,7\n", "8: expected a round from 0 to 1000000, found '#REF!'"),
            ("1,,0,8,7\n", "8: expected a player, found nothing"),
            ("1,Zoe,0,8,7\n", "8: expected 2 robots for 'Zoe', as 'Red team' has, found 1"),
            ('1,"Zoë,0,8,7\n', "8: a double quote is never closed"),
        ]:
            self.assert_refused(CLEAN.replace("1,Zoë,0,8,7\n", wrong), saying)

    def test_a_bad_header(self):
        self.assert_refused("A title\n" + table(HEADER[:4] + ["z"]),
                            "2: expected the columns round, player, robot, x and y, found no 'y'")
        self.assert_refused(with_column("X", lambda row: 0), "1: expected one 'x' column")
        self.assert_refused(with_column("step", lambda row: 0).replace("round", "turn"),
                            "1: expected one 'round' column")
        self.assert_refused(table(rows=[]), "1: expected rows below the header")
        self.assert_refused(table(ROWS[0], ROWS[1:]), "1: expected 'rectangles 1' or a header")

    def test_rows_that_do_not_make_a_match(self):
        self.assert_refused(table(rows=ROWS[:-1]), "17: robot 1 of 'Zoë' in round 4")
        self.assert_refused(table(rows=ROWS[8:]), "2: expected the placement in round 0 or 1")
        self.assert_refused(with_column("seat", lambda row: 0), "4: expected 'Red team' in seat 0")

    def test_a_fault_is_named_whatever_other_columns_the_log_has(self):
        jump = "expected at most one step from 8,7, found a jump"
        self.assert_refused(table(*games("seed")).replace("8,2,Zoë,0,7,7", "8,2,Zoë,0,1,1"),
                            f"32: robot 0 of 'Zoë' in round 2: {jump}")
        self.assert_refused(with_column("iteration", lambda row: row[0]).replace("0,7,7", "0,1,1"),
                            f"12: robot 0 of 'Zoë' in round 2: {jump}")
        self.assert_refused(table(["round", "player", "who", "x", "y"]),
                            "3: expected one row for 'Red team' in round 0, as there is no 'robot'")

    def test_players_that_never_meet_are_not_fused(self):
        self.assert_refused(table(*games("Partie", ["Red 2", "Blue"])),
                            "22: 'Red team' and 'Red 2' never meet")
        self.assert_refused(table(*games("Partie")), "22: robot 0 of 'Red team' in round 0: "
                            "expected one row, found another; if the file holds several matches")

    def test_a_slip_in_the_first_row_is_not_taken_for_another_match(self):
        self.assert_refused(CLEAN.replace("Red", "RED", 1), "3: expected 1 robot for 'Red team', as"
                            " 'RED team' has, found 2; is a name spelled in two ways")
        self.assert_refused(table(*games("game")).replace("7,", "#N/A,", 1),
                            "6: among the rows of match '7': robot 0 of 'Red team' in round 0")

    def test_a_shape_that_is_not_read_is_named(self):
        self.assert_refused("step,red_0_x,red_0_y,blue_0_x,blue_0_y\n0,0,0,6,6\n",
                            "1: found columns for each robot, but a log needs a row for each robot")
        self.assert_refused("round,player,robot,move\n1,red,0,N\n", "1: found a table of moves")
        self.assert_refused('{"round": 0, "x": 1}\n', "1: found JSON")

    def test_settings_are_never_guessed_and_must_agree(self):
        self.assert_refused(CLEAN, "1: expected the board's size in a 'size' column or from", ())
        self.assert_refused(with_column("size", lambda row: 10), "2: expected size 9, as --size")
        self.assert_refused(with_column("size", lambda row: 9 + row[0]),
                            "6: expected size 9, as on line 2, found 10", ())
        self.assert_refused(with_column("size", lambda row: 8 if row is ROWS[-1] else ""),
                            "4: expected x from 0 to 7, found 8", ())

    def test_bad_options_are_wrong_usage(self):
        self.write("in.csv", CLEAN)
        for option, saying in [("--size=2", "1024"), ("--rules=2004", "2003"),
                               ("--origin=2", "--origin"), ("--map=ticks", "COLUMN=HEADING"),
                               ("--map=tick=t", "not 'tick'"), ("--encoding=runes", "iconv"),
                               ("--encoding=", "iconv")]:
            self.refused(2, "record", "import", option, "in.csv", saying=saying)


class Exports(LogTest):
    def test_a_log_imports_to_the_same_names_positions_and_scores(self):
        names = ["twin", "twin", "10", "9.0", "007", "=1+1", "'=1", "-2", "@a", 'a,"b";c\td', "#é"]
        walker = random.Random(2)
        lines = ["rectangles 1", "size 30", "rules 2002"]
        lines += [f"player {name}\nstart {3 * i % 30},{i} 0,29" for i, name in enumerate(names)]
        lines += [f"{number} " + " ".join("".join(walker.choices("NESW.", k=2)) for _ in names)
                  for number in range(1, 300)]
        match = self.load("\n".join(lines))
        log = self.rect("replay", "export", match, "--format=csv")
        for row in csv.DictReader(io.StringIO(log)):
            self.assertNotIn(row["player"][0], "=+-@")

        original = self.json("replay", "export", match)
        copy = self.json("replay", "export", self.load(log))
        self.assertGreater(sum(original["scores"]), 0)
        self.assertEqual(copy["players"], names)
        for field in ["size", "rules", "scores", "board"]:
            self.assertEqual(copy[field], original[field])
        for field in ["robots", "scores"]:
            self.assertEqual([each[field] for each in copy["history"]],
                             [each[field] for each in original["history"]])

    def test_csv_has_a_row_for_each_robot_and_round(self):
        self.assertEqual(self.rect("replay", "export", self.load(TRANSCRIPT), "--format=csv"),
                         table(HEADER + ["seat", "size", "rules"],
                               [row + [int(row[1] == "Zoë"), 9, 2003] for row in ROWS]))

    def test_json_has_the_whole_match(self):
        match = self.json("replay", "export", self.load(TRANSCRIPT + "fault 0 4 gone\n"))
        history = match.pop("history")
        self.assertEqual(match.pop("board"), self.json("replay", "show", 1)["board"])
        self.assertRegex(match.pop("fingerprint"), "^[0-9a-f]{16}$")
        self.assertEqual(match, {
            "match": 1, "size": 9, "rules": 2003, "seats": 2, "robots": 2, "seed": None,
            "stall": None, "max_rounds": None, "rounds": 4, "ending": "stopped",
            "tournament": None, "parent": None, "branch_round": None,
            "players": ["Red team", "Zoë"], "scores": [1, 0], "ranks": [2, 1],
            "faults": [{"seat": 0, "round": 4, "reason": "gone"}], "notes": []})
        self.assertEqual([each["round"] for each in history], [0, 1, 2, 3, 4])
        self.assertEqual(history[0]["moves"], [])
        self.assertEqual(history[4], {"round": 4, "moves": ["SE", "S."], "scores": [1, 0],
                                      "robots": [[[2, 2], [2, 2]], [[6, 8], [4, 4]]]})
