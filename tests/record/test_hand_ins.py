"""Bots as students hand them in: each failure is named, and spoils no more than it must."""

import os
import re
import resource
import shlex

from bot_harness import BotTest, fake
from tournaments import TournamentTest

# One robot that walks east. BEFORE runs at its start, THINK before each move and AFTER at its end.
SHELL_BOT = """\
BEFORE
while read -r word number; do
    case $word in
    place) echo 1,1;;
    round) round=$number;;
    go) THINK
        echo E;;
    esac
done
AFTER
"""


def shell_bot(before=":", think=":", after=":"):
    return SHELL_BOT.replace("BEFORE", before).replace("THINK", think).replace("AFTER", after)


def on_one_core():
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})


class MessageTest(BotTest):
    def refusal(self, command):
        return self.run_rect("record", "match", "--robots=1", "x=cmd:" + command, status=1).stderr

    def test_windows_line_ends_are_named_however_the_script_is_run(self):
        for first_line, command in (("#!/usr/bin/env sh", "./bot"), ("#!/bin/sh", "./bot"),
                                    ("# a bot", "sh bot")):
            self.write("bot", f"{first_line}\n{shell_bot()}".replace("\n", "\r\n")).chmod(0o755)
            self.assertIn("a Windows line end", self.refusal(command))

    def test_a_script_with_no_usable_first_line_is_named(self):
        for text, saying in (("print('1,1')\n", "has no #! line"),
                             ("\ufeff#!/usr/bin/env python3\nprint('1,1')\n", "byte order mark")):
            self.write("bot", text).chmod(0o755)
            self.assertIn(saying, self.refusal("./bot"))

    def test_shell_syntax_is_named(self):
        for command in ("LEVEL=2 sh bot", "cd . && sh bot", "~/bot", "$HOME/bot", "sh ~/bot",
                        "true; sh bot", "true | sh bot", "false 2>log", "source ./env",
                        "echo building && sh bot"):
            with self.subTest(command):
                self.assertRegex(self.refusal(command), "no shell runs the command.*sh -c")
        for command in ("sh -c 'true && false'", "sh -c '$X'", "./a=b", "false --level=2"):
            self.assertNotIn("no shell", self.refusal(command))

    def test_an_error_is_quoted_and_not_the_stack_after_it(self):
        for errors in ("log\nOops: x\n\tat Player.main(Player.java:3)\n",
                       "bot.js:1\n  ^\n\nOops: x\n    at f {\n  code: 1\n}\n\nNode.js v18.0\n",
                       "Traceback:\n  File bot.py\nOops: x\r\n\n"):
            self.write("errors", errors)
            self.assertRegex(self.refusal("sh -c 'cat errors >&2'"), "ends: Oops: x\n$")

    def test_a_banner_is_shown_even_after_empty_lines(self):
        for before in ("echo 'lib 1.0'", "echo; echo ' '; echo 'lib 1.0'"):
            self.write("bot", shell_bot(before))
            self.assertRegex(self.refusal("sh bot"), "'lib 1.0'.*output is for answers only")
        self.write("bot", shell_bot("echo"))
        self.assertIn("answered ''", self.refusal("sh bot"))

    def test_a_bot_that_has_been_answering_is_called_slow(self):
        self.write("bot", shell_bot(think='[ "$round" = 6 ] && sleep 600'))
        self.assert_fault(self.play("cmd:sh bot", robots=1, move_time=400), 6, "it was slow")
        self.assertNotIn("flush", self.log()["fault"])
        self.assertIn("--time-bank", self.log()["fault"])

    def test_a_bot_that_is_still_computing_is_not_told_to_flush(self):
        self.write("bot", shell_bot(think="while :; do :; done"))
        self.assert_fault(self.play("cmd:sh bot", robots=1, move_time=50), 1, "still computing")
        self.assertNotIn("flush", self.log()["fault"])

    def test_a_bot_that_is_killed_while_saving_is_reported_and_can_have_longer(self):
        self.write("bot", shell_bot(after="sleep 0.3; echo saved > weights"))
        words = ["record", "match", "--robots=1", "--max-rounds=2", "cmd:sh bot"]
        said = self.run_rect(*words, "--end-time=50").stderr
        self.assertRegex(said, "killed 50 ms after the end.*--end-time")
        self.assertIn("killed 50 ms", self.rect("replay", "log", "last", "--seat=0"))
        self.assertFalse((self.folder / "weights").exists())
        self.assertNotIn("killed", self.run_rect(*words, "--end-time=60000").stderr)
        self.assertTrue((self.folder / "weights").exists())

    def test_a_win_by_a_fault_reads_as_one_in_the_list(self):
        self.play("idle", "random")
        self.play("idle", fake(do="leave", at=10))
        self.play("a=idle", "b=idle")
        rows = self.json("replay", "list")
        self.assertEqual([(row["scores"], row["winner"], row["faulted"]) for row in rows[1:]],
                         [([0, 1], "idle", ["fake"]), ([0, 0], None, [])])
        self.assertIn("winner", self.rect("replay", "list"))
        for words, ids in (([], "2\n"), (["--player=fake"], "2\n"), (["--player=idle"], "")):
            self.assertEqual(self.rect("replay", "list", "--faulted", "--ids", *words), ids)


class TimeBankTest(BotTest):
    def test_overruns_are_taken_from_the_bank_until_it_is_spent(self):
        self.write("bot", shell_bot(think='case $round in 2) sleep 0.3;; 5) sleep 600;; esac'))
        match = self.play("cmd:sh -c 'tee sent | sh bot'", robots=1, move_time=100, time_bank=1000)
        self.assert_fault(match, 5, "ms of its --time-bank")
        sent = (self.folder / "sent").read_text()
        self.assertEqual(self.rect("replay", "feed", match, "--seat=0"), sent)
        banks = [int(left) for left in re.findall(r"bank (\d+)\n(?:place|round)", sent)]
        overruns = [max(0, entry["thinking_ms"] - 100) for entry in self.log()["rounds"][1:5]]
        self.assertEqual((len(banks), banks[0]), (6, 1000))
        self.assertGreater(overruns[1], 0)
        self.assertAlmostEqual(banks[-1], 1000 - sum(overruns), delta=2)

    def test_with_no_bank_no_line_is_sent(self):
        self.play(fake(copy="sent"))
        self.assertNotIn("bank", (self.folder / "sent").read_text())


class ClassTest(TournamentTest):
    def enter(self, name="x", **parts):
        self.write(name + ".sh", shell_bot(**parts))
        return f"{name}=cmd:sh {name}.sh"

    def play(self, *words, **options):
        return super().play("--max-rounds=3", *words, **{"settings": "1/2/8", **options})

    def faults(self):
        return dict(self.sql("SELECT player, count(fault) FROM seats GROUP BY player"))

    def test_no_more_bots_think_at_once_than_there_are_cores(self):
        bots = [self.enter(name, think="mkdir busy || exit; sleep 0.01; rmdir busy")
                for name in "abcd"]
        self.play(*bots, "--move-time=60000", settings="1/4/8", preexec_fn=on_one_core)
        self.assertEqual(set(self.faults().values()), {0})

    def test_the_default_jobs_leave_each_bot_a_core(self):
        bots = [self.enter(f"b{i}", think="ls running.* | wc -l >> counts",
                           before=": > running.$$", after="rm running.$$") for i in range(2)]
        self.play(*bots, "--move-time=60000", games=6, preexec_fn=lambda: os.sched_setaffinity(
            0, sorted(os.sched_getaffinity(0))[:2]))
        left_by_trials = 2
        self.assertEqual(max(map(int, (self.folder / "counts").read_text().split())),
                         left_by_trials + 2)

    def test_a_timeout_in_a_crowd_names_the_crowd(self):
        said = self.play(self.enter(think="sleep 600"), "idle", "--jobs=2", "--move-time=30",
                         preexec_fn=on_one_core)
        self.assertIn("2 bots were crowded on 1 core, so try fewer --jobs", said)
        self.assertNotIn("flush", said)

    def test_jobs_are_lowered_to_fit_the_limit_on_open_files(self):
        def limit_files(count):
            return lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (count, count))
        bots = [self.enter("a"), self.enter("b"), "--move-time=0"]
        said = self.play(*bots, "--jobs=32", games=30, preexec_fn=limit_files(64))
        self.assertRegex(said, "too many open files.*--jobs.*ulimit -n")
        self.assertEqual((self.count(), self.faults()), (30, {"a": 0, "b": 0}))
        said = self.play(*bots, "--forfeit", games=31, status=1, preexec_fn=limit_files(16))
        self.assertRegex(said, "too many open files.*ulimit -n")
        self.assertEqual(self.faults(), {"a": 0, "b": 0})

    def test_bots_that_cannot_start_forfeit_and_may_be_mended(self):
        entrants = ["absent=cmd:./absent", "lost=dir:nowhere:cmd:sh x.sh", "idle",
                    self.enter(before="echo oops >&2; exit 1"), "--forfeit", "--move-time=0"]
        said = self.play(*entrants, games=1)
        self.assertEqual(self.faults(), {"absent": 3, "lost": 3, "x": 3, "idle": 0})
        self.assertEqual(self.sql("SELECT DISTINCT rank FROM seats WHERE player = 'idle'"), [(1,)])
        self.assertNotRegex(said, "no longer starts|names none of its files")
        match = re.search(r"x: 3 faults, the first in match (\d+), round 0: .*: oops", said)[1]
        self.assertEqual(self.sql("SELECT min(match_id) FROM seats WHERE player = 'x'"),
                         [(int(match),)])
        self.rect("replay", "verify")

        self.enter()
        self.assertIn("--retry-unplaced", self.play(*entrants, games=1, status=1))
        self.play(*entrants, "--retry-unplaced", "--seed=1", games=1, status=1)
        self.assertEqual(self.count(), 6)
        self.play(*entrants, "--retry-unplaced", games=1)
        self.assertEqual(self.faults(), {"absent": 3, "lost": 3, "x": 0, "idle": 0})

    def test_a_bot_that_stops_starting_is_reported_at_once_and_can_be_retried(self):
        self.write("helper", "")
        entrants = [self.enter(before=". ./helper; echo >> starts; "
                                      '[ "$(wc -l < starts)" = 3 ] && rm helper'),
                    "idle", "--jobs=1", "--move-time=0"]
        said = self.play(*entrants, games=6)
        self.assertEqual(said.count("x no longer starts"), 1)
        self.assertRegex(said, r"x no longer starts.*helper.*\nplayed 6")
        self.assertIn("cannot start: 1 bot", self.play(*entrants, "--retry-unplaced", games=6,
                                                       status=1))
        self.assertEqual(self.faults()["x"], 4)
        self.write("helper", "")
        self.assertIn("0 matches to play", self.play(*entrants, games=6))
        self.assertIn("4 matches to play", self.play(*entrants, "--retry-unplaced", games=6))
        self.assertEqual((self.count(), self.faults()["x"]), (6, 0))

    def test_the_summary_quotes_each_bots_last_error(self):
        bots = [self.enter(name, think=f"echo 'state of {name} is gone' >&2; exit 1")
                for name in "ab"]
        said = self.play(*bots, "--jobs=2", "--move-time=0")
        for name in "ab":
            self.assertRegex(said, f"{name}: 2 faults, the first in match 1, .*state of {name}")
        self.assertIn("try --jobs 1", said)

    def test_a_command_may_name_its_own_log(self):
        for games, redirect in enumerate((">>", ">>", ">", ">"), 1):
            bot = self.enter(before=f'echo started {redirect} "$1"') + " bot.log"
            self.play(bot, "idle", "--move-time=0", name=redirect, games=games)
        self.assertEqual(self.count(), 6)

    def test_a_file_that_is_written_later_stops_it_with_the_right_advice(self):
        self.write("weights", "")
        said = self.play(self.enter(think='echo >> "$1"') + " weights", "idle", status=1)
        self.assertIn("do not name an output file", said)

    def test_a_bot_whose_code_is_not_named_is_warned_of(self):
        self.enter()
        self.assertIn("names none of its files", self.play("x=cmd:sh -c 'sh x.sh'", "idle"))
        self.assertNotIn("names none", self.play("x=cmd:sh x.sh", "idle", name="u"))

    def test_a_class_that_a_wrapper_runs_is_watched(self):
        self.write("java", "#!/bin/sh\n" + shell_bot()).chmod(0o755)
        self.write("run", '#!/bin/sh\n# Starts it.\nexec ./java -cp "." Player "$@"\n').chmod(0o755)
        for name, command in enumerate(("./run", "sh run", "sh -c 'true && ./java Player'")):
            entrants = ["x=cmd:" + command, "idle", "--move-time=0"]
            self.write("Player.class", "old")
            self.play(*entrants, name=name, games=1)
            self.write("Player.class", "new")
            self.assertIn("the hash of Player.class was", self.play(*entrants, name=name, status=1))

    def test_a_python_module_is_watched(self):
        entrants = [self.bot().replace("bot.py", "-m bot"), "idle"]
        self.play(*entrants, games=1)
        self.write("bot.py", "")
        self.assertIn("the hash of bot.py was", self.play(*entrants, status=1))

    def test_a_time_bank_cannot_be_added_or_changed_later(self):
        entrants = [self.enter("mine"), "idle"]
        self.play(*entrants)
        self.assertIn("--time-bank was 0", self.play(*entrants, "--time-bank=5", status=1))
        self.play(*entrants, "--time-bank=5000", name="u")
        self.rect("record", "tournament", "--name=v", "--like=u", "--replace=idle=grid",
                  entrants[0])
        self.assertIn("bank 5000", self.rect("replay", "feed", "last", "--seat=mine"))

    def test_a_suggested_command_keeps_each_bots_directory(self):
        entrants = []
        for name in ("ann", "bob"):
            (self.folder / name).mkdir()
            self.write(name + "/bot.sh", shell_bot())
            entrants.append(f"{name}=dir:{name}:cmd:sh bot.sh")
        self.play(*entrants)
        self.write("ann/bot.sh", shell_bot("true"))
        said = self.play(*entrants, status=1)
        self.assertIn(entrants[1], shlex.split(said.split("again with: ")[1]))
        self.run_suggested(said, "again with: ")
        self.assertEqual(self.count("tournament = 't-2'"), 2)
