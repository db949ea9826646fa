"""What the tests of tournaments, merges and standings share."""

import shlex
import subprocess
import sys
import time

from harness import ENVIRONMENT, ToolTest, command

# It stands still in a corner. While the file `slow` exists it dawdles, and `broken` makes it exit.
STILL_BOT = """\
import os, sys, time
if os.path.exists("broken"):
    sys.exit("broken on purpose")
for line in sys.stdin:
    word, *rest = line.split()
    if word == "game":
        game = dict(pair.split("=") for pair in rest)
        robots = int(game["robots"])
        if game["size"] == "7":
            sys.exit("no good at size 7")
    elif word == "place":
        print("placing", file=sys.stderr)
        print(" ".join(["0,0"] * robots), flush=True)
    elif word == "go":
        time.sleep(0.2 if os.path.exists("slow") else 0)
        print("note resting")
        print("." * robots, flush=True)
"""


class TournamentTest(ToolTest):
    def play(self, *words, name="t", settings="2/2/8", games=2, **options):
        """Plays a tournament, and returns what it said on standard error."""
        words = self.tournament(*words, name=name, settings=settings, games=games)
        return self.run_rect(*words, **options).stderr

    def tournament(self, *words, name="t", settings="2/2/8", games=2):
        return ["record", "tournament", "--name", name, "--settings", settings, "--games", games,
                *words]

    def bot(self, name="mine", file="bot.py"):
        self.write(file, STILL_BOT)
        return f"{name}=cmd:{shlex.quote(sys.executable)} -S {file}"

    def start(self, *words):
        process = subprocess.Popen(command(*words), cwd=self.folder, env=ENVIRONMENT, text=True,
                                   stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                                   stderr=subprocess.PIPE)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def wait_for(self, condition, count=1):
        """Waits until this many stored matches meet an SQL condition."""
        deadline = time.monotonic() + 120
        while not self.db.exists() or self.count(condition) < count:
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.02)

    def count(self, condition="1", db=None):
        return self.sql(f"SELECT count(*) FROM matches WHERE {condition}", db=db)[0][0]

    def played(self, db=None, tournament="t"):
        """In order of id: setting, game, players by seat, seed, ending and fingerprint."""
        return self.sql(
            "SELECT robots || '/' || seats || '/' || size, game,"
            " (SELECT group_concat(player, ' ') FROM seats s WHERE s.match_id = m.match_id),"
            " seed, ending, fingerprint FROM matches m WHERE tournament = ? ORDER BY match_id",
            tournament, db=db and self.folder / db)

    def run_suggested(self, message, after):
        return self.rect(*shlex.split(message.split(after)[-1])[1:])
