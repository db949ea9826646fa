"""Nothing is lost: not to kill -9, to other recorders, or to a lack of space."""

import concurrent.futures
import os
import random
import resource
import signal
import subprocess
import sys
import time

from harness import ENVIRONMENT, ToolTest, command

KILLS = 100


class Durability(ToolTest):
    def assert_sound(self, printed_ids):
        self.rect("replay", "verify")
        self.assertEqual(self.sql("PRAGMA integrity_check"), [("ok",)])
        stored = {id for id, in self.sql("SELECT match_id FROM matches")}
        self.assertLessEqual(set(printed_ids), stored)

    def start(self, *words):
        return subprocess.Popen(command(*words), cwd=self.folder, env=ENVIRONMENT, text=True,
                                stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)

    def make_sources(self):
        self.rect("record", "tournament", "--db=source.db", "--name=source", "--games=12",
                  "--settings=6/2/20", "army", "random")
        self.write("source.rect", "".join(
            self.rect("replay", "export", "--db=source.db", id) for id in range(1, 13)))

    def test_kill_9_at_random_moments(self):
        self.make_sources()
        tasks = [("match", "--size=20", "random", "army"), ("import", "source.rect"),
                 ("merge", "source.db"),
                 ("tournament", "--name=cup", "--settings=6/2/20", "--games=12", "army", "random")]
        self.record("idle")
        first_state = self.db.read_bytes()
        journal = self.folder / "matches.db-journal"
        generator = random.Random(1)
        kills = torn_writes = 0
        for attempt in range(50 * KILLS):
            self.write("matches.db", first_state)
            process = self.start("record", *tasks[kills % len(tasks)])
            # A write is brief, so aim most kills at the moments after one has begun.
            while attempt % 5 and process.poll() is None and not journal.exists():
                time.sleep(0.0001)
            time.sleep(generator.expovariate(500))
            process.kill()
            printed = process.communicate()[0]
            if process.returncode == -signal.SIGKILL:
                kills += 1
                torn_writes += journal.exists()
                self.assert_sound([1, *map(int, printed.split())])
                journal.unlink(missing_ok=True)
            if kills == KILLS:
                break
        self.assertEqual(kills, KILLS)
        self.assertGreater(torn_writes, 0)

    def test_a_journal_that_outlived_its_database_is_not_applied(self):
        self.record("localized", "random", size=40)
        dies_writing = ("import os, sqlite3; db = sqlite3.connect('matches.db');"
                        " db.execute('PRAGMA cache_size = 1'); db.execute('DELETE FROM tracks');"
                        " db.execute('INSERT INTO checkpoints VALUES (9, zeroblob(999999))');"
                        " os._exit(0)")
        subprocess.run([sys.executable, "-c", dies_writing], cwd=self.folder, check=True)
        self.db.unlink()
        self.assertEqual(os.listdir(self.folder), ["matches.db-journal"])
        self.assertEqual(self.record("idle"), 1)
        self.assert_sound([1])

    def test_eight_recorders_and_four_readers_from_no_file(self):
        def record(worker):
            return [self.record("chaser", "stopper", seed=worker * 10 + i) for i in range(4)]

        def read(words):
            while not self.db.exists() and not all(job.done() for job in recorders):
                time.sleep(0.001)
            for _ in range(4):
                self.rect(*words)

        with concurrent.futures.ThreadPoolExecutor(12) as pool:
            recorders = [pool.submit(record, worker) for worker in range(8)]
            list(pool.map(read, [("replay", "verify"), ("replay", "list"), ("analyze", "roles"),
                                 ("analyze", "episodes")]))
        ids = sorted(id for job in recorders for id in job.result())
        self.assertEqual(ids, list(range(1, 33)))
        self.assert_sound(ids)
        self.assertEqual(os.listdir(self.folder), ["matches.db"])

    def big_writes(self):
        return [("match", "--size=60", "--robots=60", "random", "random"),
                ("import", "source.rect"), ("merge", "source.db"),
                ("tournament", "--name=cup", "--settings=6/2/20", "--games=40", "army", "random")]

    def test_a_file_size_limit(self):
        self.make_sources()
        self.record("chaser", "stopper")
        limit = self.db.stat().st_size + 4096

        def set_limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))

        for words in self.big_writes():
            result = self.run_rect("record", *words, status=1, preexec_fn=set_limit)
            self.assertIn("cannot write to matches.db", result.stderr)
            self.assert_sound([1, *map(int, result.stdout.split())])

    def test_a_full_disk(self):
        self.make_sources()
        self.record("chaser", "stopper")
        (self.folder / "disk").mkdir()
        # The small disk exists only inside this script's own mount namespace.
        script = (f"mount -t tmpfs -o size={self.db.stat().st_size + 4096} tmpfs disk || exit 77\n"
                  'cp matches.db disk; "$@" --db disk/matches.db; status=$?\n'
                  "cp disk/* .; exit $status")
        isolate = ["unshare", "--mount", "--map-root-user", "sh", "-c"]
        if subprocess.run([*isolate, "true"], capture_output=True).returncode != 0:
            self.skipTest("mount namespaces are not allowed here")
        for words in self.big_writes():
            result = subprocess.run([*isolate, script, "sh", *command("record", *words)], text=True,
                                    cwd=self.folder, env=ENVIRONMENT, capture_output=True)
            if result.returncode == 77:
                self.skipTest("tmpfs cannot be mounted here")
            self.assertEqual(result.returncode, 1, result.stderr)
            self.assertIn("the disk is full", result.stderr)
            self.assert_sound([1, *map(int, result.stdout.split())])
