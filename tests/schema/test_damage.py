"""Files that are damaged, foreign, too new or read-only."""

import os
import random
import shutil
import subprocess

from harness import BIN, CASES, ENVIRONMENT, ToolTest, command

COMMANDS = [("replay", "list"), ("replay", "show", 1), ("replay", "verify"),
            ("analyze", "episodes"), ("render", "board", 1, "-o", "board.png"),
            ("record", "match", "idle"), ("record", "import", CASES / "moon.rect"),
            ("record", "delete", 1)]
PAGE = 8192
NOBODY = 65534


class WrongFiles(ToolTest):
    def all_refuse(self, saying):
        for words in COMMANDS:
            self.refused(1, *words, saying=saying)
        self.assertEqual([path.name for path in self.folder.glob("matches*")], ["matches.db"])

    def test_not_a_database(self):
        self.write("matches.db", "round,player,robot,x,y\n" * 20)
        self.all_refuse("matches.db is not a rect database")

    def test_the_database_of_another_program(self):
        self.sql("CREATE TABLE matches (id)")
        self.all_refuse("it belongs to another program")

    def test_a_newer_format(self):
        self.record("idle")
        self.sql("PRAGMA user_version = 99")
        self.all_refuse("is in format 99")
        self.sql("PRAGMA user_version = 0")
        self.sql("PRAGMA application_id = 0")
        self.sql("CREATE VIEW rect_format_98 AS SELECT 98")
        self.all_refuse("is in format 98")

    def test_a_file_cut_short(self):
        self.record("localized", "random", size=40)
        whole = self.db.read_bytes()
        end = len(whole)
        for length in (end - 1, end - PAGE // 2, end - PAGE, end // 2, 200):
            self.write("matches.db", whole[:length])
            self.all_refuse("damaged or cut short")
        self.write("matches.db", b"")
        self.refused(1, "replay", "verify", saying="is empty")

    def test_a_folder_or_a_pipe(self):
        os.mkfifo(self.folder / "pipe")
        for name in (".", "pipe"):
            self.refused(1, "replay", "list", "--db", name, saying="is not a database file")
        self.refused(1, "record", "match", "idle", "--db", "absent/a.db", saying="No such file")

    def test_nothing_stored_in_a_database_runs(self):
        self.record("idle")
        self.sql("CREATE TRIGGER wipe AFTER INSERT ON match_records BEGIN DELETE FROM tracks; END")
        self.record("idle")
        self.rect("replay", "verify")
        self.sql("DROP TABLE checkpoints")
        self.sql("CREATE VIEW checkpoints AS WITH RECURSIVE forever (match_id, bytes) AS"
                 " (SELECT 0, 0 UNION ALL SELECT 0, 0 FROM forever) SELECT * FROM forever")
        self.refused(1, "replay", "show", 1, saying="cannot use matches.db: SQLite says")


class DamagedMatches(ToolTest):
    def test_one_damaged_match_does_not_block_the_others(self):
        for seed in (1, 2, 3):
            self.record("chaser", "stopper", seed=seed)
        self.sql("UPDATE tracks SET letters = substr(letters, 1, 4) || iif(substr(letters, 5, 1)"
                 " = '.', 'N', '.') || substr(letters, 6) "
                 "WHERE track_id / 10000 = 20000")
        self.assertRegex(self.run_rect("replay", "verify", status=1).stderr,
                         r"^rect: match 2: round 5: .*\nrect: 1 of 3 failed verification\n$")
        self.refused(1, "replay", "show", 2, saying="match 2 is damaged")
        roles = self.run_rect("analyze", "roles", "--format=csv", "--columns=match", status=1)
        self.assertEqual(roles.stdout.split(), ["match", "1", "1", "3", "3"])
        self.rect("record", "delete", 2)
        self.rect("replay", "verify")

    def test_flipped_bytes_give_the_right_match_or_an_error(self):
        self.record("localized", "random", size=30, robots=6)
        whole, right = self.db.read_bytes(), self.rect("replay", "export", 1)
        used = [place for place, byte in enumerate(whole) if byte]
        generator, refusals = random.Random(1), 0
        for _ in range(150):
            damaged = bytearray(whole)
            for place in generator.sample(used, 2):
                damaged[place] ^= 1 << generator.randrange(8)
            self.write("matches.db", bytes(damaged))
            result = subprocess.run(command("replay", "export", 1), cwd=self.folder, timeout=60,
                                    env=ENVIRONMENT, capture_output=True, encoding="utf-8")
            self.assertIn((result.returncode, result.stdout), [(0, right), (1, "")], result.stderr)
            self.assertEqual(self.db.read_bytes(), damaged)
            refusals += result.returncode
        self.assertGreater(refusals, 20)


class FailedExports(ToolTest):
    def test_the_reason_is_that_of_the_write_however_long_the_match(self):
        self.record("random", "random", size=30, robots=30, max_rounds=1000, stall=1000)
        self.record("idle", max_rounds=1)
        with open("/dev/full", "w") as full:
            for id in (1, 2):
                for format in ("transcript", "csv", "json"):
                    self.refused(1, "replay", "export", id, "--format", format, stdout=full,
                                 saying="No space left on device")


class ReadOnly(ToolTest):
    def test_every_tool_but_record_works_in_a_read_only_folder(self):
        self.record("chaser", "stopper")
        self.assertEqual(os.listdir(self.folder), ["matches.db"])
        shelf, out = self.folder / "shelf", self.folder / "out"
        shelf.mkdir()
        out.mkdir()
        self.db = self.db.rename(shelf / "matches.db")
        # Root may write anywhere, so it runs copies of the tools as another user.
        tools = shutil.copytree(BIN, self.folder / "bin")
        options = {"cwd": shelf, "tools": tools,
                   "env": {**ENVIRONMENT, "XDG_CACHE_HOME": str(out)},
                   **({"user": NOBODY} if os.geteuid() == 0 else {})}
        self.folder.chmod(0o755)
        out.chmod(0o777)
        shelf.chmod(0o555)
        for mode in (0o444, 0o666):
            self.db.chmod(mode)
            before = self.db.read_bytes()
            self.rect("replay", "verify", **options)
            self.assertIn("chase", self.rect("analyze", "episodes", **options))
            self.rect("analyze", "review", 1, **options)
            self.rect("render", "scores", 1, "-o", out / "scores.png", **options)
            self.refused(1, "record", "match", "idle", saying="read-only", **options)
            self.refused(1, "record", "delete", 1, saying="read-only", **options)
            self.assertEqual(self.db.read_bytes(), before)
        self.assertEqual(os.listdir(shelf), ["matches.db"])
