"""Input past a limit is refused by name, and input within them is taken, in little memory."""

import contextlib
import itertools
import resource
import subprocess
import unittest

from harness import ENVIRONMENT, IS_SANITIZED, ToolTest, command

OPENING = "rectangles 1\nsize 9\n"
SEAT = "player p\nstart 0,0\n"
LARGEST_SEATS = ("player p\nstart" + " 0,0" * 256 + "\n") * 16
HEADER = "round,player,robot,x,y\n"
EVENTFUL = """\
rectangles 1
size 9
rules 2002
max-rounds 4
player Red
player Blue
start 0,0 2,2
start 8,8 4,4
1 EW N.
2 EW ..
3 SN ..
4 SN ..
fault 1 2 exited with status 3
ending max-rounds
result 1 0
"""


def capped(megabytes):
    """For preexec_fn. The sanitizers reserve terabytes, so they cannot run under a cap."""
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))
    return None if IS_SANITIZED else cap


class Limits(ToolTest):
    def assert_refused(self, text, saying, megabytes=256):
        with self.subTest(saying):
            self.refused(1, "record", "import", "--size=9", self.write("big", text), saying=saying,
                         preexec_fn=capped(megabytes))

    def assert_stream_refused(self, pieces, saying):
        """The pieces may never end, so the refusal must come without the end."""
        with subprocess.Popen(command("record", "import", "--size=9", "-"), cwd=self.folder,
                              env=ENVIRONMENT, preexec_fn=capped(256), bufsize=0,
                              stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            with contextlib.suppress(BrokenPipeError):
                for piece in pieces:
                    process.stdin.write(piece.encode())
            self.assertIn(saying, process.communicate()[1].decode())
        self.assertEqual(process.returncode, 1)
        self.assertFalse(self.db.exists())

    def test_a_transcript_past_a_limit(self):
        for size in [2, 1025, 10**30]:
            self.assert_refused(f"rectangles 1\nsize {size}\n", "a size from 3 to 1024")
        self.assert_refused(OPENING + SEAT * 17, "at most 16 seats")
        self.assert_refused(OPENING + "start 0,0\n" * 17, "at most 16 seats")
        self.assert_refused(OPENING + "start" + " 0,0" * 257, "at most 256 robots")
        self.assert_refused(OPENING + f"seed {2**53}", "from 0 to 9007199254740991")
        self.assert_refused(OPENING + "max-rounds 1000001", "from 1 to 1000000")
        self.assert_refused(OPENING + "player " + "n" * 201, "200 bytes")
        self.assert_refused(OPENING + "#" * 65537, "at most 65536 bytes")
        self.assert_refused(OPENING + SEAT + "".join(f"{n} .\n" for n in range(1, 1000002)),
                            ":1000005: expected at most 1000000 rounds")

    def test_a_log_past_a_limit(self):
        self.assert_refused(HEADER + "".join(f"0,p{n},0,0,0\n" for n in range(17)), "16 seats")
        self.assert_refused(HEADER + "".join(f"0,p,{n},0,0\n" for n in range(257)), "256 robots")
        self.assert_refused(HEADER + "0,p,0,0,0\n1000001,p,0,0,0\n", "at most 1000000 rounds")
        self.assert_refused(HEADER + f"{10**30},p,0,0,0\n", "at most 1000000 rounds")
        self.assert_refused(HEADER + "".join(f"999999,p,{n},0,0\n" for n in range(256)),
                            "at most 200000000 moves")
        self.assert_refused(HEADER + f"0,{'n' * 201},0,0,0\n", "200 bytes")
        self.assert_refused("size," + HEADER + "1025,0,p,0,0,0\n", "a size from 3 to 1024")

    def test_a_row_gets_no_memory_for_what_it_claims(self):
        first = "".join(f"0,p,{n},0,0\n" for n in range(200))
        self.assert_refused(HEADER + first + "999999,p,0,0,0\n", "in round 1: expected a row", 32)
        self.assert_refused(HEADER + "999999,p,255,0,0\n", "no round before 999999", 32)

    def test_endless_input(self):
        self.assert_stream_refused(itertools.repeat("x" * 4096), "at most 65536 bytes")
        self.assert_stream_refused(itertools.repeat("y\n" * 2048), "expected 'rectangles 1'")
        self.assert_stream_refused(itertools.chain([HEADER + '"'], itertools.repeat("\n" * 4096)),
                                   "a closing quote within 65536 bytes")

    def test_an_endless_log_meets_a_limit_by_name(self):
        for row in ("0,p,0,0,0\n", "5,p,0,0,0\n"):
            self.assert_stream_refused(itertools.chain([HEADER], itertools.repeat(row * 400)),
                                       "expected one row, found another")
        games = (f"{game},0,p,0,0,0\n" for game in itertools.count())
        self.assert_stream_refused(itertools.chain(["game," + HEADER], games),
                                   "at most 50000 matches in a log")

    @unittest.skipIf(IS_SANITIZED, "it tests a cap that cannot be set here")
    def test_rows_in_order_take_next_to_no_memory(self):
        rows = "".join(f"{n},p,0,0,0\n{n},p,1,0,0\n" for n in range(1000002))
        self.assert_refused(HEADER + rows, "at most 1000000 rounds", megabytes=32)

    @unittest.skipIf(IS_SANITIZED, "200 MB of input, to test a cap that cannot be set here")
    def test_too_many_moves(self):
        moves = (" " + "." * 256) * 16
        rounds = (f"{number}{moves}\n" for number in itertools.count(1))
        self.assert_stream_refused(itertools.chain([OPENING + LARGEST_SEATS], rounds),
                                   "at most 200000000 moves in a match, found 48829 rounds")

    def test_a_match_at_the_limits_is_taken(self):
        text = (f"rectangles 1\nsize 1024\nseed {2**53 - 1}\n" + "#" * 65536 + "\n"
                + LARGEST_SEATS.replace("player p", "player " + "n" * 200))
        self.rect("record", "import", self.write("wide", text), preexec_fn=capped(256))
        self.assertEqual(self.sql("SELECT size, seats, robots FROM matches"), [(1024, 16, 256)])

    def test_many_matches_are_stored_in_order_or_not_at_all_in_bounded_memory(self):
        count = 8000 if IS_SANITIZED else 30000  # more than are held in memory
        text = "".join(f"{OPENING}seed {seed}\n{SEAT}1 E\n" for seed in range(count))
        self.assert_refused(text + "result 1\n", "expected the result 0")
        ids = self.rect("record", "import", self.write("many", text + EVENTFUL),
                        preexec_fn=capped(56))
        self.assertEqual(ids.split(), [str(seed + 1) for seed in range(count + 1)])
        self.assertEqual(self.rect("replay", "export", "last"), EVENTFUL)
        self.rect("replay", "verify", "last")
        self.assertEqual(self.sql("SELECT count(*) FROM matches WHERE seed + 1 = match_id"
                                  " AND rounds = 1 AND ending = 'stopped'"), [(count,)])
