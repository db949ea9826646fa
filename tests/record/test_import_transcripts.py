"""rect record import and rect replay export, on transcripts."""

import codecs
import os
import pty
import subprocess
import sys

from harness import CASES, ENVIRONMENT, ToolTest, command

EXAMPLE = """\
rectangles 1
size 9
rules 2003
stall 36
max-rounds 10000
seed 7
player Red team
player Zoë’s
start 0,0 0,0
start 8,8 4,4
1 ES N.
2 ES W.
3 SE W.
4 SE S.
ending stopped
result 1 0
"""

FULL_AT_ONCE = "player p\nstart 0,0 1,0 2,0 2,1 2,2 1,2 0,2 0,1\n"

FINGERPRINTS = {
    "armies-on-top": "a175b1a704d0e891",
    "army-waits": "1eff0f075d53d5bb",
    "chaser-steals": "e810fa50eca436f6",
    "clash": "61d1f529cca6ae65",
    "cut-outline": "e953fa03b2f5630e",
    "enclose-claimed": "d6fc9e1b9cb4bb95",
    "filled-breaks-outline": "baae66a43bc9071d",
    "missing-corner": "4b3c92b4d0261571",
    "moon": "d2ed3b863447990b",
    "nested-same-round": "a3ecf4b13fed4f4f",
    "not-a-rectangle": "4bb0e6948a45255a",
    "overlapping": "66ac3b4d63a5ec23",
    "pair-2002": "6f5dd63f17a9d74e",
    "pair-2003": "ea15bcf751b0cf32",
    "placement": "2e64edae11551470",
    "shared-side": "9b90f9fdb9edc833",
    "smallest": "55bd925584c2b6c3",
    "stay-repaints": "983125efb81788e6",
    "swap": "2825c4267540bee7",
    "two-robot-army": "fc213e7deee66d7b",
    "two-wide": "fc09991b9755472a",
    "wall": "6e670e5c5b4f0e5a",
}


def small(settings="", body="player p\nstart 0,0\n1 E\n2 E\n"):
    return f"rectangles 1\nsize 3\nrules 2003\n{settings}{body}"


class TranscriptTest(ToolTest):
    def load(self, text, db="matches.db"):
        return self.rect("record", "import", "--db", db, self.write("in.rect", text)).split()

    def export(self, match, db="matches.db"):
        return self.rect("replay", "export", "--db", db, match, encoding=None).decode()

    def assert_refused(self, text, saying):
        with self.subTest(saying):
            self.write("bad.rect", text)
            self.refused(1, "record", "import", "bad.rect", saying="bad.rect:" + saying)


class Cases(TranscriptTest):
    def test_every_case_ends_on_its_board_with_its_pinned_fingerprint(self):
        cases = sorted(CASES.glob("*.rect"))
        self.assertEqual({case.stem for case in cases}, set(FINGERPRINTS))
        ids = self.rect("record", "import", *cases).split()
        self.assertEqual(len(ids), len(cases))
        for case, match in zip(cases, ids):
            with self.subTest(case.stem):
                exported = self.json("replay", "export", match)
                self.assertEqual(exported["board"], case.with_suffix(".board").read_text().split())
                self.assertEqual(exported["fingerprint"], FINGERPRINTS[case.stem])
        self.rect("replay", "verify")


class RoundTrips(TranscriptTest):
    def assert_exact(self, text):
        with self.subTest(text):
            self.assertEqual(self.export(*self.load(text)), text)

    def test_every_ending_with_and_without_seed_and_limits(self):
        self.assert_exact(EXAMPLE)
        self.assert_exact(small("seed 0\n") + "ending interrupted\nresult 0\n")
        self.assert_exact(small("seed 9007199254740991\n") + "ending stopped\nresult 0\n")
        self.assert_exact(small("stall 2\n") + "ending stall\nresult 0\n")
        self.assert_exact(small("max-rounds 2\n") + "ending max-rounds\nresult 0\n")
        self.assert_exact(small("", FULL_AT_ONCE) + "ending full\nresult 1\n")
        self.rect("replay", "verify")

    def test_rounds_after_the_board_is_full_are_kept(self):
        rounds = "1 N.......\n2 ........\n3 ........\n"
        self.assert_exact(small("stall 1\n", FULL_AT_ONCE + rounds) + "ending full\nresult 1\n")

    def test_awkward_names(self):
        for name in ["#1", "a # b", "=1+1", "007", "rectangles 1", 'a,"b";c', "a\tb", "\x1b[2J",
                     "\ufeffx\u00a0", "'); DROP TABLE matches; --", "é" * 100, "a\u2028b"]:
            self.assert_exact(EXAMPLE.replace("Red team", name))

    def test_faults_keep_any_reason_and_rank_last(self):
        reasons = {"timed out": "timed out", "said 'x#y'": "said 'x#y'", "a #b": '"a #b"',
                   "a\nb": r'"a\nb"', '"q"': r'"\"q\""', " a": '" a"', "": '""'}
        for reason, written in reasons.items():
            self.assert_exact(EXAMPLE.replace("ending", f"fault 0 4 {written}\nending"))
            self.assertEqual(self.sql("SELECT fault, rank FROM seats ORDER BY match_id DESC, seat"
                                      " LIMIT 2"), [(reason, 2), (None, 1)])

    def test_a_recorded_match_is_the_same_match_when_imported(self):
        match = self.record("random", "localized", max_rounds=300)
        text = self.export(match)
        self.assertEqual(self.load(text), [str(match)])
        self.assertEqual(self.export(*self.load(text, "other.db"), "other.db"), text)

    def test_a_bots_fault_and_notes_and_a_branch_are_exported(self):
        self.write("bot.py", "print('note hello\\n0,0\\nE\\nno #1 move', flush=True)\n"
                             "open(0).read()\n")
        match = self.record(f"bot=cmd:{sys.executable} bot.py", "random", robots=1, move_time=0)
        exported = self.json("replay", "export", match)
        self.assertEqual(exported["notes"], [{"seat": 0, "round": 0, "text": "hello"}])
        self.assertEqual([fault["round"] for fault in exported["faults"]], [2])
        branch = int(self.rect("record", "branch", match, "--round=1", "--seat=1=idle"))
        self.assertEqual(self.json("replay", "export", branch)["parent"], match)
        for each in [match, branch]:
            self.assertEqual(self.load(self.export(each)), [str(each)])

    def test_what_is_left_out_has_its_default(self):
        bare = "rectangles 1\nsize 3\nplayer p\nstart 0,0\n1 E\n2 E"
        self.assertEqual(self.export(*self.load(bare)), small() + "ending stopped\nresult 0\n")

    def test_options_that_a_transcript_overrides_get_a_warning(self):
        self.write("game", EXAMPLE)
        self.assertEqual(self.run_rect("record", "import", "--size=9", "game").stderr, "")
        for option in ("--size=10", "--rules=2002"):
            self.assertIn("game: a transcript keeps its own size and rules",
                          self.run_rect("record", "import", option, "game").stderr)
        self.assertEqual(self.sql("SELECT size, rules FROM matches"), [(9, 2003)])

    def test_a_json_export_is_refused_by_name(self):
        self.rect("record", "import", "-", input=EXAMPLE)
        self.refused(1, "record", "import", "-", saying="found a JSON export",
                     input=self.rect("replay", "export", 1, "--format=json"))

    def test_a_terminal_gets_no_control_codes(self):
        self.load(EXAMPLE.replace("Red team", "\x1b[2J\u009b"))
        for form in ["transcript", "csv", "json"]:
            screen, terminal = pty.openpty()
            self.rect("replay", "export", 1, "--format", form, stdout=terminal)
            os.close(terminal)
            shown = os.read(screen, 4096)
            os.close(screen)
            self.assertIn(b"[2J", shown)
            self.assertNotIn(b"\x1b", shown)
            self.assertNotIn("\u009b".encode(), shown)

    def test_a_failed_write_is_a_failure(self):
        self.load(EXAMPLE)
        with open("/dev/full", "w") as full:
            for form in ["transcript", "csv", "json"]:
                self.refused(1, "replay", "export", 1, "--format", form, stdout=full,
                             saying="cannot write to standard output")


class RealFiles(TranscriptTest):
    def test_each_form_gives_the_same_match(self):
        shouted = EXAMPLE.upper().replace("RED TEAM", "Red team").replace("ZOË’S", "Zoë’s")
        forms = {
            "CRLF": EXAMPLE.replace("\n", "\r\n"),
            "CR": EXAMPLE.replace("\n", "\r"),
            "no final newline": EXAMPLE.rstrip(),
            "Ctrl-Z": EXAMPLE + "\x1a",
            "BOM": EXAMPLE.encode("utf-8-sig"),
            "Windows-1252": EXAMPLE.encode("cp1252"),
            "UTF-16": EXAMPLE.replace("\n", "\r\n").encode("utf-16"),
            "UTF-16BE": codecs.BOM_UTF16_BE + EXAMPLE.encode("utf-16-be"),
            "UTF-16 with no BOM": EXAMPLE.encode("utf-16-le"),
            "UTF-32": EXAMPLE.encode("utf-32"),
            "long UTF-16": (("# " + "😀" * 99 + "\n") * 200 + EXAMPLE).encode("utf-16"),
            "upper case": shouted,
            "lower case": EXAMPLE.replace("ES", "es").replace("W.", "w."),
            "blanks": " " + EXAMPLE.replace("\n", " \t\n\n  ").replace("0,0 0,0", "0, 0\t0 ,0"),
            "comments": EXAMPLE.replace("N.\n", "N. # why\n# so\n").replace("9\n", "9\t#\n"),
            "title": "Friday, game 2\n\n" + EXAMPLE,
            "decimals": EXAMPLE.replace("size 9", "size 9,0").replace("4,4", "4.0,4.0"),
            "another order": EXAMPLE.replace("size 9\n", "").replace("4,4\n", "4,4\nsize 9\n"),
        }
        self.load(EXAMPLE)
        for name, content in forms.items():
            with self.subTest(name):
                self.assertEqual(self.load(content), ["1"])
                piped = self.rect("record", "import", "-", encoding=None,
                                  input=(self.folder / "in.rect").read_bytes())
                self.assertEqual(piped, b"1\n")


class Refusals(TranscriptTest):
    def test_a_contradiction_names_the_line_that_states_it(self):
        self.assert_refused(small() + "result 4\n", "8: expected the result 0 for seat 0")
        self.assert_refused(small() + "ending full\n", "8: expected the ending 'stopped'")
        self.assert_refused(small() + "ending stall\n", "8: expected the ending 'stopped'")
        self.assert_refused(small("stall 1\n"), "4: expected 'stall 1' to end the match at round 1")
        self.assert_refused(small("max-rounds 1\n"), "4: expected 'max-rounds 1' to end")
        for ending in ["stopped", "interrupted"]:
            self.assert_refused(small("", FULL_AT_ONCE) + f"ending {ending}\n",
                                "6: expected the ending 'full'")

    def test_a_mistake_says_what_was_expected_and_found(self):
        for right, wrong, saying in [
            ("rectangles 1", "rectangles 2", "1: expected 'rectangles 1' first"),
            ("size 9", "sise 9", "2: expected a keyword or a round's number, found 'sise'; did"),
            ("size 9", "size 9.5", "2: expected a size from 3 to 1024, found '9.5'"),
            ("size 9\n", "", "10: expected a 'size' line"),
            ("rules 2003", "size 9", "3: expected one 'size' line, found another after line 2"),
            ("2003", "2004", "3: expected rules 2002 or 2003, found '2004'"),
            ("10000", "10,000", "5: expected a max-rounds limit in digits alone"),
            ("player Red team\n", "", "10: expected a 'player' and a 'start' line for each"),
            ("8,8", "9,8", "10: expected x and y from 0 to 8 on a board of size 9, found 9,8"),
            ("8,8 4,4", "8,8", "10: expected 2 positions, as the first seat has, found 1"),
            ("8,8", "8", "10: expected a position such as 3,4, found '8'"),
            ("2 ES W.", "3 ES W.", "12: expected round 2, found '3'"),
            ("2 ES W.", "2 ES", "12: expected 2 words of moves, one for each seat, found 1"),
            ("2 ES W.", "2 ES W. N", "12: expected 2 words of moves, one for each seat, found 3"),
            ("2 ES W.", "2 EX W.", "12: expected 2 moves (N, E, S, W or .) for seat 0, found 'EX'"),
            ("2 ES W.", "2 ES W..", "12: expected 2 moves (N, E, S, W or .) for seat 1"),
            ("2 ES W.", "2 ES\0W.", "12: expected text, found a NUL byte"),
            ("ending stopped", "player late", "15: expected 'player' before the first round"),
            ("ending stopped", "ending over", "15: expected full, stall, max-rounds, stopped or"),
            ("ending stopped", "fault 2 1 x", "15: expected a seat from 0 to 1, found 2"),
            ("ending stopped", "fault 1 9 x", "15: expected a fault in a round of the match"),
            ("ending stopped", "fault 1 1", "15: expected 'fault SEAT ROUND REASON'"),
            ("result 1 0", "result 1", "16: expected 2 scores, one for each seat, found 1"),
        ]:
            self.assert_refused(EXAMPLE.replace(right, wrong), saying)

    def test_a_match_with_a_mistyped_first_line_does_not_pass_for_a_title(self):
        self.assert_refused(EXAMPLE.replace("rectangles", "rectangle") + EXAMPLE,
                            "2: expected 'rectangles 1' first, found 'size 9'")

    def test_what_is_not_readable_text(self):
        self.assert_refused(b"", "1: expected a transcript or a position log, found an empty file")
        self.assert_refused(b"PK\3\4\0\0", "1: expected text, found a workbook")
        self.assert_refused(EXAMPLE.encode() + b"# \x81\n", "17: expected UTF-8 or Windows-1252")
        self.assert_refused(EXAMPLE.encode("utf-16")[:-1], "16: expected UTF-16")
        self.refused(1, "record", "import", "absent", saying="cannot open absent")
        self.refused(1, "record", "import", ".", saying="cannot read .")


class Files(TranscriptTest):
    def test_a_transcript_cut_short_is_imported_with_a_warning(self):
        lines = self.rect("replay", "export", self.record("localized", "mason")).splitlines(True)

        def warnings(text):
            return self.run_rect("record", "import", "--db=copy.db", "-", input=text).stderr

        self.assertEqual(warnings("".join(lines)), "")
        self.assertIn("<stdin>:20: the transcript stops with no 'ending' or 'result' line",
                      warnings("".join(lines[:20])))
        self.assertEqual(warnings("".join(lines[:21]) + "ending stopped\n"), "")

    def test_a_match_is_stored_once_and_differs_by_seed_name_move_or_fault(self):
        others = [EXAMPLE.replace("seed 7", "seed 8"), EXAMPLE.replace("Red", "red"),
                  EXAMPLE.replace("1 ES N.", "1 ES S."), EXAMPLE + "fault 1 4 gone\n"]
        self.assertEqual(self.load("".join([EXAMPLE, *others, EXAMPLE])), list("123451"))

    def test_an_equal_hash_alone_is_not_the_same_match(self):
        self.load(EXAMPLE)
        self.sql("UPDATE seat_records SET player = 'changed' WHERE seat = 0")
        self.assertEqual(self.load(EXAMPLE), ["2"])

    def test_good_files_are_stored_and_a_bad_one_not_at_all(self):
        files = [self.write("a", EXAMPLE), self.write("b", small("seed 1\n") + small("seed x\n")),
                 self.write("c", small())]
        result = self.run_rect("record", "import", *files, status=1)
        self.assertEqual(result.stdout, "1\n2\n")
        self.assertIn("b:12: expected a seed", result.stderr)
        self.assertEqual(self.sql("SELECT seed FROM matches ORDER BY match_id"), [(7,), (None,)])

    def test_waiting_on_a_pipe_holds_no_lock(self):
        with subprocess.Popen(command("record", "import", self.write("a", EXAMPLE), "-"),
                              cwd=self.folder, env=ENVIRONMENT, encoding="utf-8",
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE) as slow:
            self.assertEqual(slow.stdout.readline(), "1\n")
            # More than a pipe holds, so that the reader is well past the first match.
            slow.stdin.write(small("seed 1\n") + small("seed 2\n") + "# more\n" * 20000)
            slow.stdin.flush()
            self.assertEqual(self.load(small()), ["2"])
            self.assertEqual(slow.communicate()[0], "3\n4\n")
