import collections
import itertools
import os
import pty
import resource
import signal

from tournaments import STILL_BOT, TournamentTest

FIELD = ["localized", "random", "chaser", "idle"]


class ScheduleTest(TournamentTest):
    def groups(self):
        return collections.Counter(
            (row[0], " ".join(sorted(row[2].split()))) for row in self.played())

    def test_every_group_plays_in_every_setting(self):
        said = self.play(*FIELD, settings="2/2/8,1/3/9", games=3)
        self.assertIn("30 matches to play", said)
        self.assertEqual(self.groups(), {
            (setting, " ".join(group)): 3 for setting, seats in (("2/2/8", 2), ("1/3/9", 3))
            for group in itertools.combinations(sorted(FIELD), seats)})
        self.assertEqual(len({row[3] for row in self.played()}), 30)
        self.assertIn("localized", self.run_suggested(said, "next: "))
        self.rect("replay", "verify")

    def test_the_three_lists_are_crossed_and_games_default_to_20(self):
        self.rect("record", "tournament", "--name=t", "--size=5,6,5", "--robots=1,2",
                  "--seats=1,2", "idle", "random")
        self.assertEqual(collections.Counter(row[0] for row in self.played()), {
            f"{robots}/{seats}/{size}": 40 // seats
            for robots in (1, 2) for seats in (1, 2) for size in (5, 6)})

    def test_everyone_takes_every_seat_equally_often(self):
        self.play(*FIELD, settings="1/3/6", games=3)
        self.assertEqual(self.sql("SELECT count(*) FROM seats GROUP BY player, seat"), [(3,)] * 12)

    def test_a_gauntlet_is_the_first_entrants_share_of_the_whole(self):
        self.play(*FIELD, "--db=whole.db", settings="1/3/6")
        self.play(*FIELD, "--gauntlet", settings="1/3/6")
        self.assertCountEqual(self.played(),
                              [row for row in self.played("whole.db") if "localized" in row[2]])

    def test_a_name_given_twice_may_take_two_seats(self):
        self.play("random", "idle", "random", "chaser", settings="1/3/6", games=1)
        self.assertCountEqual([group for _, group in self.groups().elements()], [
            "chaser idle random", "chaser random random", "idle random random"])

    def test_neither_jobs_nor_the_order_of_entrants_changes_matches_or_ids(self):
        self.play(*FIELD, "--jobs=1", games=30)
        self.play(*reversed(FIELD), "--jobs=5", "--db=other.db", games=30)
        self.assertEqual(self.played(), self.played("other.db"))

    def test_slots_seeds_and_seats_never_change(self):
        self.play("idle", "random", "--seed=1")
        self.assertEqual([row[2:4] for row in self.played()],
                         [("random idle", 5075492787887263), ("idle random", 3821871935403354)])
        self.assertEqual(self.sql("SELECT slot FROM match_records ORDER BY game"),
                         [(8760308073921254535,), (4915433651671728711,)])

    def test_the_seed_defaults_to_a_hash_of_the_name(self):
        for name in "tu":
            self.play("idle", "random", name=name)
            self.play("idle", "random", "--seed=4", "--db=seeded.db", name=name)
        self.assertNotEqual(self.played(), self.played(tournament="u"))
        self.assertEqual(self.played("seeded.db"), self.played("seeded.db", "u"))

    def test_it_warns_when_one_list_overrides_another(self):
        self.assertNotIn("only the last", self.play("idle", "random"))
        self.assertIn("only the last --settings counts",
                      self.play("idle", "random", "--settings=2/2/9", name="u"))
        self.assertEqual({row[0] for row in self.played(tournament="u")}, {"2/2/9"})

    def test_a_rematch_grows_by_extending_its_original(self):
        again = ["record", "tournament", "--name=new", "--like=t", "--replace=idle=grid"]
        self.play("idle", "random")
        self.rect(*again)
        for option in ("--games=4", "--sprt=0,5"):
            self.refused(2, *again, option, saying="extend 't' by running its own command")
        self.play("idle", "random", games=4)
        self.rect(*again)
        self.assertEqual(self.count("tournament = 'new'"), 4)

    def test_bad_options_are_refused_before_a_database_is_made(self):
        for words, saying in [
                (["idle"], "needs at least 2 entrants"),
                ([], "name the entrants"),
                (["a=idle", "a=random"], "both named 'a'"),
                (["--size=9", *FIELD], "--size cannot be used with --settings"),
                (["--shard=0/2", *FIELD], "--shard needs I/K"),
                (["--shard=3/2", *FIELD], "--shard needs I/K"),
                (["--sprt=5,5", "idle", "random"], "--sprt needs ELO0,ELO1"),
                (["--sprt=0,5", *FIELD], "two entrants"),
                (["--sprt=0,5", "--shard=1/2", "idle", "random"], "cannot be used with"),
                (["--games=100000000", *FIELD], "at most 100000000 matches"),
                (["--like=old"], "cannot be used with --like")]:
            with self.subTest(words):
                self.refused(2, *self.tournament(*words), saying=saying)
        self.refused(2, "record", "tournament", *FIELD, saying="needs a --name")
        self.refused(2, "record", "tournament", "--name=t", "--size=9,,8", *FIELD,
                     saying="--size must list whole numbers from 3 to 1024")


class RerunTest(TournamentTest):
    def test_an_extended_tournament_equals_one_played_in_one_go(self):
        self.play(*FIELD[:2])
        said = self.play(*FIELD, settings="2/2/8,1/2/5", games=3)
        self.assertIn("34 matches to play; 2 already stored", said)
        self.play(*FIELD, "--db=whole.db", settings="2/2/8,1/2/5", games=3)
        self.assertCountEqual(self.played(), self.played("whole.db"))

    def test_a_finished_tournament_plays_nothing(self):
        self.play(*FIELD)
        before = self.db.read_bytes()
        self.assertIn("0 matches to play; 12 already stored", self.play(*FIELD))
        self.assertEqual(self.db.read_bytes(), before)

    def test_a_changed_definition_is_refused_with_the_difference(self):
        self.play("a=idle", "random", "--seed=1")
        for words, saying in [
                (["--seed=2"], "--seed was 1 and is now 2"),
                (["--seed=1", "--rules=2002"], "--rules for 2/2/8 was 2003 and is now 2002"),
                (["--seed=1", "--stall=9"], "--stall for 2/2/8 was 32 and is now 9")]:
            self.refused(1, *self.tournament("a=idle", "random", *words), saying=saying)
        self.refused(1, *self.tournament("a=chaser", "random", "--seed=1"),
                     saying="its definition was idle and is now chaser")

    def test_a_killed_tournament_is_completed_exactly(self):
        words = self.tournament("idle", "random", "--stall=5", settings="1/2/4", games=6000)
        process = self.start(*words)
        self.wait_for("1")
        process.kill()
        process.wait()
        missing = 6000 - self.count("ending != 'interrupted'")
        self.assertIn(f": {missing} match", self.run_rect(*words).stderr)
        self.assertEqual(self.sql("SELECT count(*), count(DISTINCT game) FROM matches"),
                         [(6000, 6000)])

    def test_a_full_disk_stops_it_and_a_rerun_does_the_rest(self):
        self.play(*FIELD)
        limit = self.db.stat().st_size + 20000
        said = self.play(*FIELD, games=100, status=1, preexec_fn=lambda: resource.setrlimit(
            resource.RLIMIT_FSIZE, (limit, limit)))
        self.assertIn("cannot write to matches.db", said)
        self.rect("replay", "verify")
        self.play(*FIELD, games=100)
        self.assertEqual(self.count(), 600)

    def test_processes_that_share_a_tournament_store_each_match_once(self):
        processes = [self.start(*self.tournament(*FIELD, games=100)) for _ in range(3)]
        self.assertEqual([process.wait() for process in processes], [0] * 3)
        self.play(*FIELD, "--db=alone.db", games=100)
        self.assertCountEqual(self.played(), self.played("alone.db"))


class BotTest(TournamentTest):
    def start_slowly(self, *words):
        self.write("slow", "")
        words = self.tournament(self.bot(), "idle", "--stall=1000", "--move-time=0", *words)
        return self.start(*words), words

    def test_slow_matches_are_kept_when_killed_and_replaced_on_a_rerun(self):
        process, words = self.start_slowly("--jobs=2")
        self.wait_for("ending = 'interrupted' AND rounds > 0", count=2)
        process.kill()
        process.wait()
        self.rect("replay", "verify")
        (self.folder / "slow").unlink()
        self.assertIn("2 matches to play", self.run_rect(*words).stderr)
        self.assertEqual(self.sql("SELECT ending, rounds FROM matches"), [("stall", 1000)] * 2)

    def test_a_slow_match_keeps_its_id_when_it_ends(self):
        process, _ = self.start_slowly("--jobs=2")
        self.wait_for("ending = 'interrupted'")
        (self.folder / "slow").unlink()
        self.assertEqual(process.wait(), 0)
        self.assertEqual(self.sql("SELECT match_id, game, ending FROM matches"),
                         [(1, 1, "stall"), (2, 2, "stall")])
        self.rect("replay", "verify")

    def test_ctrl_c_ends_cleanly(self):
        process, _ = self.start_slowly("--jobs=1")
        self.wait_for("1")
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(), -signal.SIGINT)
        self.assertIn("interrupted with 0 of 2 played", process.stderr.read())
        self.assertEqual(self.sql("SELECT ending, fault FROM matches JOIN seats USING (match_id)"),
                         [("interrupted", None)] * 2)

    def test_a_terminal_is_shown_a_bar_which_is_then_cleared(self):
        self.write("slow", "")
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.play(self.bot(), "idle", "--jobs=1", "--max-rounds=2", stderr=terminal)
        os.close(terminal)
        self.assertRegex(os.read(screen, 4096).decode(),
                         r"\rplaying \[#{12} {12}\] 1/2, 0:\d\d:\d\d left\x1b\[K\r\x1b\[K")

    def test_a_bot_edited_in_mid_tournament_stops_it(self):
        process, _ = self.start_slowly("--jobs=1")
        self.wait_for("1")
        self.write("bot.py", STILL_BOT + "# edited\n")
        (self.folder / "slow").unlink()
        self.assertEqual(process.wait(), 1)
        self.assertIn("bot.py, a file of 'mine', changed", process.stderr.read())
        self.assertEqual(self.count("ending != 'interrupted'"), 0)

    def test_an_edited_bot_is_refused_with_a_command_that_replays_it(self):
        entrants = [self.bot(), self.bot("other one", "other.py"), "idle", "--db=a b.db"]
        self.play(*entrants)
        self.write("bot.py", STILL_BOT + "# edited\n")
        said = self.play(*entrants, status=1)
        self.assertIn("'mine' has changed in tournament 't': the hash of bot.py was", said)
        self.run_suggested(said, "again with: ")
        self.assertEqual(len(self.played("a b.db", "t-2")), 4)

    def test_a_bot_may_change_once_its_matches_are_deleted(self):
        entrants = [self.bot(), "idle", "random"]
        self.play(*entrants)
        ids = self.sql("SELECT match_id FROM seats WHERE player = 'mine'")
        self.rect("record", "delete", *sum(ids, ()))
        self.write("bot.py", STILL_BOT + "# edited\n")
        self.assertIn("4 matches to play", self.play(*entrants))

    def test_a_rosters_bot_is_defined_by_the_files_in_its_directory(self):
        (self.folder / "team").mkdir()
        self.write("team/bot.py", STILL_BOT)
        self.write("roster.csv", "name,player,directory\nmine,cmd:python3 -S bot.py,team\n")
        self.play("--roster=roster.csv", "idle")
        self.write("team/bot.py", STILL_BOT + "# edited\n")
        said = self.play("--roster=roster.csv", "idle", status=1)
        self.run_suggested(said, "again with: ")
        self.assertEqual(self.count("tournament = 't-2'"), 2)

    def test_every_bot_that_cannot_place_is_named_and_nothing_starts(self):
        self.write("broken", "")
        said = self.play(self.bot(), "absent=cmd:./absent", "idle", status=1)
        self.assertRegex(said, r"(?s)mine.*\n.*absent.*\n.*cannot start: 2 bots")
        self.assertFalse(self.db.exists())

    def test_a_bot_that_fails_to_place_later_faults_and_loses(self):
        said = self.play(self.bot(), "idle", settings="1/2/6,1/2/7")
        self.assertIn("2 faults, the first by mine in round 0", said)
        self.assertEqual(self.sql("SELECT size, fault_round, rank FROM matches JOIN seats"
                                  " USING (match_id) WHERE fault IS NOT NULL"), [(7, 0, 2)] * 2)


class LikeTest(TournamentTest):
    def like(self, *words):
        return ["record", "tournament", "--name=new", "--like=t", *words]

    def test_one_entrants_matches_are_played_on_the_same_seeds_and_seats(self):
        self.play("uber", "uber:tie=prowl", "idle", "--stall=9", settings="2/2/8,1/3/9")
        words = self.like("--replace=uber:tie=prowl=localized:riskiness=0.5")
        said = self.run_rect(*words).stderr
        self.assertEqual([row[:4] for row in self.played(tournament="new")],
                         [row[:4] for row in self.played() if "prowl" in row[2]])
        self.assertCountEqual(
            self.sql("SELECT DISTINCT player, definition, stall FROM seats JOIN matches"
                     " USING (match_id) WHERE tournament = 'new'"),
            [("uber:tie=prowl", "localized:riskiness=0.5", 9), ("uber", "uber", 9),
             ("idle", "idle", 9)])
        self.assertIn("(all)", self.run_suggested(said, "next: "))
        self.assertIn("0 matches to play", self.run_rect(*words).stderr)
        self.refused(1, *self.tournament("idle", "uber", name="new"), saying="--like was t")

    def test_a_stored_command_is_never_run(self):
        bot = self.bot()
        self.play(bot, "idle")
        self.refused(2, *self.like("--replace=idle=random"), saying="give the bot 'mine' again")
        self.write("bot.py", STILL_BOT + "# edited\n")
        said = self.run_rect(*self.like("--replace=idle=random", bot)).stderr
        self.assertIn("'mine' has changed too", said)

    def test_mistakes_are_named(self):
        self.play("idle", "random")
        self.refused(1, *self.like("--replace=randon=idle"), saying="did you mean 'random'")
        self.refused(1, *self.like("--replace=idle=uber", "chaser"), saying="no entrant 'chaser'")
        self.refused(1, *self.like("--like=x", "--replace=idle=uber"), saying="no tournament 'x'")
        self.refused(2, *self.like(), saying="goes with one --replace")
        self.refused(2, *self.like("--name=t", "--replace=idle=uber"), saying="a new one")


class SprtTest(TournamentTest):
    def decide(self, *words, games=2000):
        return self.rect(*self.tournament("--sprt=0,50", *words, settings="4/2/20", games=games))

    def test_it_stops_at_the_decision_whatever_the_jobs(self):
        verdict = self.decide("localized", "idle", "--jobs=1")
        self.assertIn("H1 accepted", verdict)
        self.assertIn("won 24, tied 0, lost 0", verdict)
        self.assertEqual(self.decide("localized", "idle", "--jobs=6", "--db=other.db"), verdict)
        self.assertEqual(len(self.played()), 24)
        self.assertEqual(self.played(), self.played("other.db"))

    def test_without_games_it_plays_until_it_is_decided(self):
        verdict = self.rect("record", "tournament", "--name=t", "--settings=4/2/20", "--sprt=0,50",
                            "localized", "idle")
        self.assertIn("H1 accepted", verdict)
        self.assertEqual(len(self.played()), 24)

    def test_the_weaker_first_entrant_fails_it(self):
        self.assertIn("H0 accepted", self.decide("idle", "localized"))

    def test_a_rerun_carries_on_and_a_decided_test_plays_nothing(self):
        self.assertIn("undecided", self.decide("a=random", "b=random", games=6))
        verdict = self.decide("a=random", "b=random")
        self.assertEqual(verdict, self.decide("a=random", "b=random", "--db=other.db"))
        before = self.db.read_bytes()
        self.assertEqual(self.decide("a=random", "b=random"), verdict)
        self.assertEqual(self.db.read_bytes(), before)

    def test_it_warns_when_the_evidence_is_repeats(self):
        said = self.play("--sprt=0,200", self.bot(), self.bot("twin"), games=20)
        self.assertIn("move-for-move repeats", said)
