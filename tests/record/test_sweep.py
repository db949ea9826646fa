"""rect record sweep."""

import collections

from tournaments import TournamentTest

RISKY = "localized:riskiness={r}"


class SweepTest(TournamentTest):
    def words(self, vary, *words, name="t", settings="2/2/10,1/3/8"):
        return ["record", "sweep", "--name", name, "--vary", vary, "--settings", settings, *words]

    def sweep(self, *words, **options):
        return self.run_rect(*self.words(*words, **options)).stderr

    def test_every_value_plays_the_same_seeds_seats_and_opponents(self):
        for name, length, count in (("games", "--games=3", 18), ("drawn", "--matches=5", 10)):
            said = self.sweep("r=0.1, 0.5,1", RISKY, "idle", "random", "chaser", length, name=name)
            self.assertIn(f"next: rect analyze trend --tournament {name} --by r", said)
            by_value = collections.defaultdict(list)
            for setting, game, players, seed, *_ in self.played(tournament=name):
                swept, = (player for player in players.split() if "localized" in player)
                by_value[swept].append((setting, game, players.replace(swept, "*"), seed))
            self.assertEqual(list(by_value), [RISKY.format(r=r) for r in ("0.1", "0.5", "1")])
            first, *others = by_value.values()
            self.assertEqual((len(first), others), (count, [first, first]))

    def test_it_is_extended_and_sharded_as_a_tournament_is(self):
        opponents = ["idle", "random"]
        self.sweep("r=0.1,0.3,0.5", RISKY, *opponents, "--games=4", "--db=whole.db")
        self.sweep("r=0.5", RISKY, *opponents, "--games=2")
        for shard in ("1/2", "2/2"):
            self.sweep("r=0.3,0.5,0.1", RISKY, *opponents, "--games=4", "--shard", shard)
        self.assertCountEqual(self.played(), self.played("whole.db"))
        for words, saying in ((["k=0.1", "localized:riskiness={k}"], "--vary was r"),
                              (["r=0.1", "m=" + RISKY], "the swept player was")):
            self.refused(1, *self.words(*words, *opponents), saying=saying)
        self.refused(1, *self.tournament(*opponents), saying="with --vary")

    def test_a_value_reaches_a_bot_as_one_word_and_may_choose_its_directory(self):
        script = 'echo 0,0; printf "note %s\\n." "$1"; echo; cat > /dev/null'
        values = ["3", "it's \"$x\" {v}"]
        for value in values:
            (self.folder / f"in {value}").mkdir()
            self.write(f"in {value}/bot.sh", script)
        self.sweep("v=" + ",".join(values), "mine=dir:in {v}:cmd:sh bot.sh --{v}", "--games=1",
                   "--max-rounds=1", "--move-time=0", settings="1/1/4")
        self.assertEqual(self.sql("SELECT player FROM seats ORDER BY match_id"),
                         [(f"mine:v={value}",) for value in values])
        for match, value in enumerate(values, 1):
            log = self.json("replay", "log", match, "--seat=0")
            self.assertEqual(log["rounds"][1]["notes"], "--" + value)

    def test_one_value_can_be_played_again_with_like(self):
        self.sweep("r=0.1,0.5", "m{r}=" + RISKY, "idle", "random", "--games=1")
        self.rect("record", "tournament", "--name=u", "--like=t", "--replace=m0.5=chaser")
        self.assertEqual(self.count("tournament = 'u'"), 3)

    def test_mistakes_are_named(self):
        for vary, player, saying in (
                ("r", RISKY, "KEY=V1,V2"), ("r=1,,0", RISKY, "empty value"),
                ("r=1,1", RISKY, "'1' twice"), ("q=1", RISKY, "must have {q}"),
                ("r=1", "m{r}=idle", "must have {r}"), ("r=0.5,7", RISKY, "with r=7: "),
                ("size=1", "localized:riskiness={size}", "is a setting"),
                ("r=0.25", RISKY, "the name of a swept player")):
            with self.subTest(vary):
                self.refused(2, *self.words(vary, player, "idle", "localized:riskiness=0.25"),
                             saying=saying)
        self.refused(2, "record", "sweep", "--name=t", RISKY, "idle", saying="one --vary")
