"""rect render site, as files. tests/browser/ tests its pages at work."""

import re
import shlex
import shutil
import sys

from harness import ROOT, ToolTest
from site_reader import Page, everything_in, follow_every_link

# It quotes its argument in its notes, on standard error, and in a bad answer.
SECRETIVE_BOT = """import sys
secret = sys.argv[1]
for line in sys.stdin:
    word, *rest = line.split()
    if word == "place":
        print("1,1 2,2", flush=True)
    elif word == "round":
        number = int(rest[0])
        print("note", secret + "-note")
    elif word == "go":
        print(secret + "-error", file=sys.stderr, flush=True)
        print("ES" if number < 5 else secret + "-answer", flush=True)
"""

AWKWARD_NAMES = ["../../up", "Group 4", "group 4", "group-4", "con", ".", "a/b\\c", "#?%41&x",
                 "<script>alert(1)</script>", "\"'{{body}}", "שלום", "日本語", "x" * 200]


class SiteTest(ToolTest):
    def setUp(self):
        super().setUp()
        self.site = self.folder / "site"

    def play(self, *players, settings="3/2/14,2/3/14", games=2, flags=()):
        self.rect("record", "tournament", "--name", "class", "--settings", settings, "--games",
                  games, *flags, *players or ("localized", "uber", "stopper", "army"))

    def publish(self, *words, status=0):
        return self.run_rect("render", "site", "-o", "site", *words, status=status).stderr

    def files(self):
        """Each file's bytes and inode, which changes if it is written again."""
        return {str(path.relative_to(self.site)): (path.read_bytes(), path.stat().st_ino)
                for path in self.site.rglob("*") if path.is_file()}

    def index(self):
        return Page(self.site / "index.html")


class Contents(SiteTest):
    def test_every_link_leads_somewhere_and_every_file_is_reached(self):
        self.play()
        self.publish()
        reached = follow_every_link(self.site)
        self.assertEqual({str(path) for path in reached}, set(self.files()))
        self.assertEqual(len([path for path in reached if path.parent.name == "matches"]), 20)
        self.assertEqual(len([path for path in reached if path.parent.name == "players"]), 4)

    def test_the_standings_are_those_of_the_command(self):
        self.play()
        self.publish()
        shown = [row for table in self.index().tables("standings") for row in table]
        rows = (self.json("analyze", "standings")
                + self.json("analyze", "standings", "--by", "setting"))
        self.assertEqual(len(shown), len(rows))
        for cells, row in zip(shown, rows):
            self.assertEqual(cells[0], f"{row['place']}{row['player']}")
            self.assertEqual(
                [float(cell.split()[0].replace("−", "-")) for cell in cells[1:]],
                [row[name] for name in ("avg_rank", "games", "wins", "ties", "losses", "faults",
                                        "avg_score", "rating")])

    def test_the_matrix_counts_who_finished_ahead(self):
        self.play()
        self.publish()
        [matrix] = self.index().tables("matrix")
        names = [row["player"] for row in self.json("analyze", "standings")]
        for name, cells in zip(names, matrix, strict=True):
            for other, cell in zip(names, cells[1:], strict=True):
                [counts] = self.sql("""
                    SELECT sum(a.rank < b.rank), sum(a.rank = b.rank), sum(a.rank > b.rank)
                    FROM seats a JOIN seats b USING (match_id) WHERE a.player = ? AND b.player = ?
                    """, name, other)
                self.assertEqual(cell, "" if name == other else "–".join(map(str, counts)))

    def test_the_roles_are_those_of_the_command(self):
        self.play()
        self.publish()
        [table] = self.index().tables("roles")
        shown = {cells[0].lstrip("1234"): [cell.split()[0] for cell in cells[1:]]
                 for cells in table}
        roles = ("chaser", "counter_chaser", "counter_counter_chaser", "evader")
        self.assertEqual(shown, {row["player"]: [row[role] for role in roles]
                                 for row in self.json("analyze", "roles", "--by", "player")})

    def test_a_profile_says_what_the_command_says(self):
        self.play()
        self.publish()
        page = Page(next(self.site.glob("players/stopper-*")))
        printed = " ".join(self.rect("analyze", "profile", "stopper").split())
        sentences = page.paragraphs("profile")
        self.assertGreater(len(sentences), 3)
        for sentence in sentences:
            self.assertIn(sentence, printed)
        self.assertRegex(page.source,
                         r'<a href="../matches/(\d+).html\?seat=\w#round=\d+">match \1</a>')

    def test_a_match_worth_watching_is_what_its_card_says(self):
        self.play(games=4)
        self.publish()
        cards = re.findall(r"<b>[^<]*</b> <span><bdi>(\w+)</bdi>(.*?)</span>.*?Match (\d+)",
                           self.index().source)
        self.assertGreater(len(cards), 3)
        self.assertEqual(len({match for *_, match in cards}), len(cards))
        for winner, text, match in cards:
            seats = self.sql("SELECT player, score FROM seats WHERE match_id = ? ORDER BY rank",
                             match)
            self.assertEqual(seats[0][0], winner)
            if scores := re.search(r"by (\d+) to (\d+)", text):
                self.assertEqual(list(map(int, scores.groups())), [seats[0][1], seats[1][1]])

    def test_any_name_makes_a_safe_file_and_stays_text(self):
        for name in AWKWARD_NAMES:
            self.record(f"{name}=random", f"{name}=random", "idle", size=5, robots=1, max_rounds=3)
        self.publish()
        pages = list(self.site.glob("players/*"))
        self.assertEqual({Page(path).heading for path in pages}, {*AWKWARD_NAMES, "idle"})
        for path in pages:
            self.assertRegex(path.name, r"^[a-z0-9-]{12,60}\.html$")
        self.assertEqual(len(follow_every_link(self.site)), len(self.files()))
        self.assertNotIn("<script>", everything_in(self.site, unpack=False))
        self.assertEqual({path.name for path in self.folder.iterdir()}, {"site", "matches.db"})

    def test_a_lone_seat_a_match_of_no_rounds_and_a_named_branch_have_pages(self):
        self.record("localized", "uber", size=10, robots=1)
        self.rect("record", "branch", 1, "--round", 5, "--seat", "b=army")
        self.rect("record", "import", "-", input="rectangles 1\nsize 3\nplayer red\nstart 1,1\n")
        for words, pages in (((), "13"), ((1, 2, 3), "123")):
            self.publish(*words)
            self.assertEqual({path.stem for path in follow_every_link(self.site)
                              if path.parent.name == "matches"}, set(pages))

    def test_experiments_are_run_only_if_asked_for(self):
        self.record("mason", "localized", size=10, robots=1)
        self.publish()
        self.assertIsNone(Page(self.site / "matches/1.html").data["chances"])
        self.publish("--experiments")
        self.assertTrue(Page(self.site / "matches/1.html").data["chances"]["trials"])

    def test_the_publisher_and_not_the_reader_is_asked_for_a_missing_bot(self):
        bot = shlex.join([sys.executable, str(ROOT / "record/bots/starter.py")])
        for _ in range(2):
            self.record(f"named=cmd:{bot}", "idle", robots=2, max_rounds=60, move_time=0)
        self.assertRegex(self.publish("--experiments"),
                         "2 matches have no chances: in match 1, named .* with --roster")
        self.assertNotIn("you give", everything_in(self.site))

    def test_a_player_has_one_colour_throughout(self):
        self.play(settings="2/2/10")
        self.publish("--theme", "light")
        names = [row["player"] for row in self.json("analyze", "standings")]
        style = (self.site / "assets/site.css").read_text()
        colors = dict(zip(names, re.findall(r"\.player-\d+ { --seat: (#\w+)", style), strict=True))
        for match, seat, name in self.sql("SELECT match_id, seat, player FROM seats"):
            self.assertIn(f"--seat-{'ab'[seat]}: {colors[name]}",
                          (self.site / f"matches/{match}.html").read_text())


class Privacy(SiteTest):
    def play_secretly(self):
        (self.folder / "SECRET-folder").mkdir()
        self.write("SECRET-folder/bot.py", SECRETIVE_BOT)
        bot = "cmd:" + shlex.join([sys.executable, "SECRET-folder/bot.py", "SECRET"])
        self.play(f"named={bot}", bot, bot + " SECRET" * 40, "localized",
                  "missing=cmd:./SECRET-program", settings="2/2/10", games=1,
                  flags=("--move-time=0", "--forfeit"))
        self.rect("record", "import", "-", input="rectangles 1\nsize 3\nplayer cmd:SECRET\n"
                  "start 0,0\nplayer other\nstart 1,1\n1 E .\nfault 1 1 SECRET-reason\n")

    def test_nothing_private_reaches_the_site_unless_asked_for(self):
        self.play_secretly()
        self.publish("--notes")
        private = everything_in(self.site)
        for secret in ("SECRET-note", "SECRET-error", "SECRET-folder", "SECRET-program",
                       "SECRET-reason", "rect render board"):
            self.assertIn(secret, private)

        for flags in ((), ("--experiments",)):
            warnings = self.publish("--db", self.db, *flags)
            public = everything_in(self.site)
            for secret in ("SECRET", "secret", "cmd:", sys.executable, self.folder.name):
                self.assertNotIn(secret, public)
            self.assertNotRegex(public, r"rect (record|analyze|replay log|render board) |--bot")
        aliases = re.findall(r"so the site calls it (bot-\w+)", warnings)
        self.assertEqual(len(set(aliases)), 3)
        self.assertLessEqual(set(aliases),
                             {Page(path).heading for path in self.site.glob("players/*")})
        self.assertEqual(len(follow_every_link(self.site)), len(self.files()))

    def test_a_bot_that_fails_in_an_experiment_is_not_quoted(self):
        bot = shlex.join([sys.executable, str(ROOT / "record/bots/starter.py")])
        self.record(f"named=cmd:{bot}", "idle", robots=2, max_rounds=60, move_time=0)
        flags = ("--experiments", "--bot", "named=cmd:./SECRET-program")
        self.publish("--notes", *flags)
        self.assertIn("SECRET", everything_in(self.site))
        self.assertIn("SECRET-program", self.publish(*flags))
        self.assertIn("an opposing bot failed", everything_in(self.site))
        self.assertNotIn("SECRET", everything_in(self.site))

    def test_a_report_with_no_notes_is_as_discreet(self):
        self.play_secretly()
        self.site.mkdir()
        for (match,) in self.sql("SELECT DISTINCT match_id FROM seats"):
            self.rect("render", "report", match, "--no-notes", "-o", f"site/{match}.html")
        self.assertNotIn("SECRET", everything_in(self.site))


class Folder(SiteTest):
    def setUp(self):
        super().setUp()
        self.play("localized", "uber", "army", settings="2/2/10")

    def test_a_second_run_writes_only_what_changed(self):
        self.publish("--jobs", 1)
        before = self.files()
        self.assertIn("0 written", self.publish("--jobs", 3))
        self.assertEqual(self.files(), before)
        self.record("localized", "uber", size=10, robots=2)
        self.publish()
        changed = {name for name, file in self.files().items() if before.get(name) != file}
        self.assertEqual({name for name in changed if not name.startswith("players/")}
                         - {"assets/site.css"}, {"index.html", "matches/7.html"})

    def test_it_deletes_its_own_old_pages_and_nothing_else(self):
        self.publish()
        for name in ("CNAME", "matches/notes.txt", "matches/99.html", "players/about.html"):
            self.write(f"site/{name}", "mine")
        shutil.copy(self.site / "matches/1.html", self.site / "matches/copy.html")
        with open(self.site / "matches/2.html", "a") as page:
            page.write("mine")
        (self.site / "matches/link.html").symlink_to("1.html")
        before = set(self.files())
        warnings = self.publish(1)
        gone = before - set(self.files())
        self.assertEqual({name for name in gone if name.startswith("matches/")},
                         {f"matches/{match}.html" for match in (3, 4, 5, 6)})
        self.assertEqual(len(gone), 5)
        self.assertIn("2.html is no longer part of the site", warnings)

    def test_a_file_in_the_way_stops_it_before_anything_is_written(self):
        for name in ("index.html", "matches/6.html", "assets/viewer.js"):
            (self.site / name).parent.mkdir(parents=True)
            self.write(f"site/{name}", "mine")
            before = self.files()
            self.assertIn(f"site/{name} is not part of a site", self.publish(status=1))
            self.assertEqual(self.files(), before)
            shutil.rmtree(self.site)

    def test_an_edited_page_or_a_link_is_not_replaced(self):
        self.publish()
        index = self.site / "index.html"
        index.write_text(index.read_text().replace("Standings", "Table"))
        self.assertIn("changed by hand", self.publish(status=1))
        index.unlink()
        index.symlink_to(self.folder / "elsewhere.html")
        self.assertIn("not part of a site", self.publish(status=1))
        self.assertFalse(index.exists())

    def test_a_damaged_match_is_named_once_and_left_out(self):
        self.sql("UPDATE match_records SET rounds = rounds + 1 WHERE match_id = 2")
        self.assertEqual(self.publish(status=1).count("match 2"), 1)
        self.assertEqual(len(list(self.site.glob("matches/*"))), 5)
        self.assertEqual(len(follow_every_link(self.site)), len(self.files()))

    def test_bad_requests_leave_no_folder(self):
        self.refused(2, "render", "site", saying="-o site")
        self.refused(2, "render", "site", "-o", "-", saying="-o site")
        self.refused(1, "render", "site", "-o", "matches.db", saying="Not a directory")
        self.refused(1, "render", "site", "-o", "site", "--settings", "9/2/9", saying="match")
        self.refused(2, "render", "site", "-o", "site", "--bot", "a=cmd:a", saying="--experiments")
        self.assertEqual(list(self.folder.iterdir()), [self.db])
