"""rect record match: its options, its output and --roster."""

from bot_harness import BotTest, fake


class MatchTest(BotTest):
    def test_it_prints_the_id_alone_and_the_result_apart(self):
        result = self.run_rect("record", "match", "--seed=7", "me=localized", "idle")
        self.assertEqual(result.stdout, "1\n")
        self.assertRegex(result.stderr,
                         r"seed 7\n  a: me, score \d+ \(wins\)\n  b: idle, score 0\n")
        self.assertEqual(self.sql("SELECT size, robots, rules, seed FROM matches"),
                         [(50, 10, 2003, 7)])

    def test_a_drawn_seed_is_stored_and_plays_the_same_match_again(self):
        for _ in range(2):
            self.rect("record", "match", "--size=20", "--robots=4", "--rules=2002", "random")
        (seed,), (other_seed,) = self.sql("SELECT seed FROM matches ORDER BY match_id")
        self.assertNotEqual(seed, other_seed)
        again = self.record("random", seed=seed, rules=2002)
        self.assertEqual(self.rect("replay", "export", again), self.rect("replay", "export", 1))

    def test_bad_usage_is_refused_and_makes_no_database(self):
        for words, saying in (
                ([], "PLAYER"),
                (["idle"] * 17, "at most 16 seats"),
                (["--size=2", "idle"], "1024"),
                (["--rules=2004", "idle"], "2003"),
                (["--move-time=-1", "idle"], "--move-time"),
                (["--robots=201", "--max-rounds=1000000", "idle"], "at most 200000000 moves"),
                (["chasr"], "did you mean 'chaser'"),
                (["./bot.py"], "cmd:"),
                (["=idle"], "a name must be"),
                (["cmd:"], "a command must follow"),
                (["cmd:bot 'open"], "never closed")):
            self.refused(2, "record", "match", *words, saying=saying)

    def test_a_foreign_database_gets_no_match_and_no_id(self):
        self.db.write_text("not a database, but somebody's notes\n" * 10)
        self.refused(1, "record", "match", "idle", saying="matches.db")

    def test_a_roster_adds_players_whose_bots_run_in_their_directories(self):
        (self.folder / "class" / "ann").mkdir(parents=True)
        bot = fake(copy="sent").removeprefix("fake=")
        self.write("class/roster.csv", "\ufeffDirectory,name,player\r\n"
                   f'ann,"Lee, Ann","{bot}"\r\n,,\r\n,,random')
        self.play("idle", roster="class/roster.csv")
        self.assertEqual(self.sql("SELECT player FROM seats ORDER BY seat"),
                         [("idle",), ("Lee, Ann",), ("random",)])
        self.assertTrue((self.folder / "class" / "ann" / "sent").exists())

    def test_a_roster_may_come_from_a_spreadsheet(self):
        text = "Name;Player\r\nZoë;localized:relocate=1,anti-chase=1\r\n"
        self.write("r.csv", text.encode("utf-16"))
        self.play(roster="r.csv")
        self.assertEqual(self.sql("SELECT player FROM seats"), [("Zoë",)])

    def test_a_bad_roster_is_refused_with_its_line(self):
        self.refused(1, "record", "match", "--roster=r.csv", saying="No such file")
        for text, saying in (
                ("name,bot\n", "r.csv:1: expected the headings"),
                ("name,player\n", "no players"),
                ("name,player\na,idle\n\nb,nobody\n", "r.csv:4: "),
                ("name,player\na,\n", "r.csv:2: the player is missing"),
                ("name,player\na,localized:relocate=1,anti-chase=1\n", "r.csv:2: more cells"),
                ("name,player,directory\na,localized:relocate=1,anti-chase=1\n", "double quotes"),
                ('name,player\na,"idle\n', "r.csv:2: a double quote"),
                ("name,player,directory\na,cmd:true,gone\n", "directory 'gone'")):
            self.write("r.csv", text)
            self.refused(1, "record", "match", "--roster=r.csv", saying=saying)
