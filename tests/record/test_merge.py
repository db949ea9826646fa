import shlex
import subprocess

from harness import ENVIRONMENT, ROOT, command
from tournaments import STILL_BOT, TournamentTest

FIELD = ["localized", "random", "chaser"]
OPENING = "rectangles 1\nsize 5\nplayer p\nstart 0,0\n1 E\n"


class MergeTest(TournamentTest):
    def merge(self, *words, status=0):
        return self.run_rect("record", "merge", *words, status=status).stderr

    def move_database(self, name):
        return self.db.rename(self.folder / name)

    def test_shards_under_gnu_parallel_merge_into_the_whole_tournament(self):
        shard = shlex.join(command(*self.tournament(*FIELD, games=7)))
        subprocess.run(["parallel", "--will-cite", shard + " --shard {}/3 --db shard{}.db",
                        ":::", "1", "2", "3"], check=True, capture_output=True, cwd=self.folder,
                       env={**ENVIRONMENT, "HOME": str(self.folder)})
        shards = [f"shard{number}.db" for number in (1, 2, 3)]
        sizes = [len(self.played(shard)) for shard in shards]
        self.assertEqual(sum(sizes), 21)
        self.assertGreaterEqual(min(sizes), 6)
        self.merge(*shards)
        self.play(*FIELD, "--db=whole.db", games=7)
        self.assertCountEqual(self.played(), self.played("whole.db"))
        self.assertEqual(self.json("analyze", "standings"),
                         self.json("analyze", "standings", "--db=whole.db"))
        self.assertIn("0 matches to play", self.play(*FIELD, games=7))
        self.refused(1, *self.tournament(*FIELD, "--seed=1"), saying="--seed was")

    def test_the_slurm_script_plays_its_tasks_shard(self):
        for task, extra in (("1", {"SHARDS": "2"}), ("2", {})):
            slurm = {"SLURM_ARRAY_TASK_ID": task, "SLURM_ARRAY_TASK_MAX": task, **extra}
            subprocess.run([ROOT / "scripts" / "tournament.sbatch", "my shards",
                            *map(str, self.tournament(*FIELD)[2:])], check=True,
                           capture_output=True, cwd=self.folder, env={**ENVIRONMENT, **slurm})
        said = self.merge("my shards/shard-1.db", "my shards/shard-2.db")
        self.assertEqual(said.count(": 3 added\n"), 2)

    def test_overlapping_shards_and_merging_twice_add_nothing_twice(self):
        self.play(*FIELD, "--db=half.db", "--shard=1/2", games=4)
        self.play(*reversed(FIELD), "--db=whole.db", games=4)
        source = (self.folder / "whole.db").read_bytes()
        self.assertIn("whole.db: 6 added, 6 already here", self.merge("half.db", "whole.db"))
        self.assertIn("0 added, 12 already here", self.merge("whole.db", "matches.db"))
        self.assertEqual(self.count(), 12)
        self.assertEqual((self.folder / "whole.db").read_bytes(), source)

    def test_the_same_play_in_another_tournament_is_another_match(self):
        self.play(*FIELD, "--seed=1")
        self.play(*FIELD, "--seed=1", "--db=other.db", name="u")
        self.assertIn("6 added", self.merge("other.db"))

    def test_logs_origins_and_branch_links_come_along(self):
        self.record(self.bot(), "random")
        self.rect("record", "branch", 1, "--round=3", "--seat=1=chaser")
        self.sql("UPDATE match_records SET recorded_at = 5, recorded_by = 'older'")
        log = self.rect("replay", "log", 1, "--seat=0")
        self.move_database("source.db")
        self.record("idle", "idle")
        self.merge("source.db", "source.db")
        self.assertEqual(self.sql("SELECT match_id, parent, recorded_at, recorded_by"
                                  " FROM match_records WHERE match_id > 1"),
                         [(2, None, 5, "older"), (3, 2, 5, "older")])
        self.assertEqual(self.rect("replay", "log", 2, "--seat=0"),
                         log.replace("match 1", "match 2"))
        self.rect("replay", "verify")

    def check_finished_replaces_interrupted(self, *words):
        self.write("slow", "")
        process = self.start(*words, self.bot(), "idle", "--stall=1000", "--move-time=0")
        self.wait_for("rounds > 0")
        self.sql("VACUUM INTO ?", str(self.folder / "early.db"))
        (self.folder / "slow").unlink()
        self.assertEqual(process.wait(), 0)
        self.move_database("late.db")
        self.merge("early.db")
        self.rect("record", "branch", 1, "--round=1", "--seat=0=random", "--seat=1=random")
        self.assertIn("1 in place of an interrupted copy", self.merge("late.db"))
        self.assertIn("0 added, 1 already here", self.merge("early.db"))
        self.assertEqual(self.sql("SELECT match_id, parent, ending = 'interrupted' FROM matches"),
                         [(2, 3, 0), (3, None, 0)])
        self.merge("--db=onward.db", "matches.db")
        self.assertEqual(self.sql("SELECT match_id, parent FROM matches",
                                  db=self.folder / "onward.db"), [(1, 2), (2, None)])

    def test_a_finished_match_replaces_its_interrupted_copy(self):
        self.check_finished_replaces_interrupted("record", "match", "--size=8", "--robots=2")

    def test_so_does_a_tournaments_only_match_and_the_definition_stays(self):
        self.check_finished_replaces_interrupted(*self.tournament(games=1))
        self.refused(1, *self.tournament("idle", "random"), saying="--stall for 2/2/8 was 1000")

    def test_branches_keep_their_link_when_the_source_holds_both_copies_of_the_parent(self):
        self.rect("record", "import", "-", input=OPENING + "ending interrupted\n")
        self.rect("record", "branch", 1, "--round=1", "--seat=0=random")
        self.rect("record", "import", "-", input=OPENING + "2 S\n")
        self.move_database("source.db")
        for _ in range(2):
            self.merge("source.db")
            self.assertEqual(self.sql("SELECT match_id, parent, branch_round FROM matches"),
                             [(2, 3, 1), (3, None, None)])

    def test_a_stopped_match_replaces_an_interrupted_one_with_the_same_moves(self):
        self.rect("record", "import", "--db=cut.db", "-", input=OPENING + "ending interrupted\n")
        self.rect("record", "import", "--db=stopped.db", "-", input=OPENING)
        self.merge("cut.db", "cut.db", "stopped.db", "cut.db", "stopped.db")
        self.assertEqual(self.sql("SELECT match_id, ending FROM matches"), [(2, "stopped")])

    def test_a_slot_that_was_played_differently_keeps_its_match(self):
        bot = self.bot()
        self.write("bot.py", STILL_BOT.replace('"0,0"', 'os.environ["CORNER"]'))
        self.play(bot, "idle", env={**ENVIRONMENT, "CORNER": "0,0"})
        self.play(bot, "idle", "--db=other.db", env={**ENVIRONMENT, "CORNER": "1,1"})
        before = self.played()
        self.assertIn("0 added, 2 played differently", self.merge("other.db"))
        self.assertEqual(self.played(), before)

    def test_a_conflicting_definition_is_refused_with_the_difference(self):
        self.play("a=idle", "random")
        self.record("idle", "idle")
        self.play("a=chaser", "random", "--db=other.db", games=4)
        before = self.db.read_bytes()
        self.assertIn("other.db is not merged: 'a' has changed in tournament 't': its definition "
                      "was idle and is now chaser", self.merge("other.db", status=1))
        self.assertEqual(self.db.read_bytes(), before)

    def test_damage_is_named_and_blocks_nothing_else(self):
        self.play(*FIELD)
        self.sql("UPDATE match_records SET seed = 1 WHERE match_id = 2")
        self.move_database("damaged.db")
        self.write("junk.db", "not a database, though long enough to look into" * 9)
        said = self.merge("junk.db", "absent.db", "damaged.db", status=1)
        for part in ("junk.db is not a rect database", "absent.db",
                     "damaged.db: match 2 is damaged", "5 added, 1 damaged"):
            self.assertIn(part, said)
        self.assertIn("1 match to play", self.play(*FIELD))

    def test_no_database_is_made_when_there_is_nothing_to_read(self):
        self.refused(1, "record", "merge", "absent.db", saying="cannot open absent.db")
        self.assertEqual(list(self.folder.iterdir()), [])
