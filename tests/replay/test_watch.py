"""rect replay watch: what it shows, as tmux sees it, and how it leaves a bare pseudo-terminal."""

import fcntl
import os
import pty
import resource
import select
import shlex
import signal
import subprocess
import termios
import time

from harness import ENVIRONMENT, ToolTest, command

PATIENCE = 30  # seconds
BOARD_ROW, BOARD_COLUMN = 3, 5
LEAVE_FULL_SCREEN = b"\x1b[?1049l"


def tiles(shown):
    """The two characters that the viewer draws for each cell of a board from `replay show`."""
    rows = [[cell * 2 if cell.isupper() else cell + " " for cell in row] for row in shown["board"]]
    for letter, team in zip("ab", shown["robots"]):
        for x, y in team:
            is_rival = rows[y][x][0] == "@" and rows[y][x][1] != letter
            rows[y][x] = "@@" if is_rival else "@" + letter
    return rows


class Screen(ToolTest):
    def setUp(self):
        super().setUp()
        self.record("one=random", "café=random", size=16, robots=6, max_rounds=300, stall=300)

    def tmux(self, *words):
        own_server = ["tmux", "-u", "-f", os.devnull, "-S", self.folder / "tmux"]
        # The leak check can spin for ever when the terminal goes away under it. The tests in a bare
        # pseudo-terminal keep it.
        environment = {**ENVIRONMENT, "LC_ALL": "C.UTF-8", "SHELL": "/bin/sh",
                       "ASAN_OPTIONS": ENVIRONMENT["ASAN_OPTIONS"] + ":detect_leaks=0"}
        return subprocess.run([*own_server, *map(str, words)], env=environment, cwd=self.folder,
                              check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout

    def start(self, *program, width=80, height=24):
        self.tmux("new-session", "-d", "-x", width, "-y", height, shlex.join(program))
        self.addCleanup(self.tmux, "kill-server")

    def watch(self, *environment, **size):
        self.start("env", *environment, *command("replay", "watch", 1, "--paused"), **size)
        self.expect("round 0 of 300")

    def wait_for(self, is_right):
        deadline = time.monotonic() + PATIENCE
        while not is_right(screen := self.tmux("capture-pane", "-p")):
            self.assertLess(time.monotonic(), deadline, screen)
            time.sleep(0.01)

    def expect(self, text):
        self.wait_for(lambda screen: text in screen)

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def expect_board(self, number, part=lambda rows: rows):
        rows = part(tiles(self.json("replay", "show", 1, "--round", number)))
        expected = ["".join(row).rstrip() for row in rows]
        self.wait_for(lambda screen: f"round {number} of" in screen and expected == [
            line[BOARD_COLUMN:] for line in screen.splitlines()[BOARD_ROW:][:len(rows)]])

    def test_stepping_and_jumping_show_the_board_of_that_round(self):
        self.watch()
        for keys, number in ((["Left"], 0), (["Right", "."], 2), (["]", ","], 11), (["End"], 300),
                             (["["], 290), (["g", "157", "BSpace", "0", "Enter"], 150),
                             (["g", "7", "x", "Left"], 149), (["g", "9" * 12, "Enter"], 300),
                             (["Home"], 0)):
            self.press(*keys)
            self.expect_board(number)

    def test_n_and_p_go_from_fill_to_fill(self):
        def total(number):
            return sum(self.json("replay", "show", 1, "--round", number)["scores"])

        self.watch()
        self.press("p")
        self.expect("no earlier fill")
        self.press("n")
        self.wait_for(lambda screen: "round 0 of" not in screen)
        first = int(self.tmux("capture-pane", "-p").split()[3])
        self.assertEqual(total(first - 1), 0)
        self.assertGreater(total(first), 0)
        self.press("Right", "p")
        self.expect_board(first)

    def test_it_plays_to_either_end_at_the_chosen_speed(self):
        self.watch()
        self.press("+++++++-", "Space")
        self.expect("round 300 of 300 (max-rounds), 1000 a second")
        scores = self.json("replay", "show", 1)["scores"]
        self.expect(f"a one {scores[0]}")
        self.expect(f"b café {scores[1]}")
        self.press("r")
        self.expect("round 0 of 300 (paused)")

    def test_a_small_window_pans_follows_and_takes_a_resize(self):
        self.watch(width=32, height=12)
        self.press("End")
        self.expect_board(300, lambda rows: [row[:13] for row in rows[:8]])
        self.press("j", "L")
        self.expect_board(300, lambda rows: [row[3:] for row in rows[4:12]])
        self.press("BTab")
        x, y = self.json("replay", "show", 1)["robots"][1][5]
        self.expect(f"following b5 at {x},{y}")
        self.press("h", "z")
        self.expect("z full size")
        self.tmux("resize-window", "-x", 3, "-y", 2)
        self.tmux("resize-window", "-x", 80, "-y", 24)
        self.expect_board(300)

    def test_seats_have_colours(self):
        self.watch("TERM=xterm-256color")
        self.expect("? keys")
        self.assertIn("[38;5;", self.tmux("capture-pane", "-p", "-e"))

    def test_no_color_is_honoured(self):
        self.watch("TERM=xterm-256color", "NO_COLOR=1")
        self.expect_board(0)
        self.assertNotRegex(self.tmux("capture-pane", "-p", "-e"), r"[\[;][34][0-8][;m]")

    def test_it_suspends_and_resumes(self):
        self.start("env", "PS1=ready>", "HISTFILE=", "bash", "--norc")
        self.press("rect replay watch 1 --paused --round 40", "Enter")
        self.expect_board(40)
        self.press("C-z")
        self.expect("Stopped")
        self.press("fg", "Enter")
        self.expect_board(40)
        self.press("Right", "?")
        self.expect("play or pause")
        self.press("x")
        self.expect_board(41)


class Leaving(ToolTest):
    def setUp(self):
        super().setUp()
        self.record("random", "random", max_rounds=50)
        self.keyboard, self.terminal = pty.openpty()
        self.addCleanup(os.close, self.keyboard)
        self.addCleanup(os.close, self.terminal)

    def start(self, terminal_type="xterm"):
        def own_terminal():
            fcntl.ioctl(0, termios.TIOCSCTTY, 0)
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            signal.signal(signal.SIGHUP, signal.SIG_DFL)
            signal.signal(signal.SIGQUIT, signal.SIG_DFL)

        process = subprocess.Popen(
            command("replay", "watch", 1), cwd=self.folder, start_new_session=True,
            env={**ENVIRONMENT, "TERM": terminal_type}, preexec_fn=own_terminal,
            stdin=self.terminal, stdout=self.terminal, stderr=self.terminal)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def read_until(self, wanted):
        output = b""
        while wanted not in output:
            self.assertTrue(select.select([self.keyboard], [], [], PATIENCE)[0], output)
            output += os.read(self.keyboard, 1 << 16)

    def test_the_terminal_is_restored_however_it_ends(self):
        before = termios.tcgetattr(self.terminal)
        for ending, status in ((b"q", 0), (b"\x03", -signal.SIGINT), (b"\x1c", -signal.SIGQUIT),
                               (None, -signal.SIGTERM), (None, -signal.SIGHUP),
                               (None, -signal.SIGABRT)):
            with self.subTest(status=status):
                process = self.start()
                self.read_until(b"? keys")
                self.assertNotEqual(termios.tcgetattr(self.terminal), before)
                if ending:
                    os.write(self.keyboard, ending)
                else:
                    process.send_signal(-status)
                self.read_until(LEAVE_FULL_SCREEN)
                self.assertEqual(process.wait(PATIENCE), status)
                self.assertEqual(termios.tcgetattr(self.terminal), before)

    def test_a_terminal_that_cannot_draw_is_refused(self):
        process = self.start("dumb")
        self.read_until(b"cannot draw on a terminal of type 'dumb'")
        self.assertEqual(process.wait(PATIENCE), 1)

    def test_without_a_terminal_it_says_so(self):
        self.refused(1, "replay", "watch", 1, saying="needs a terminal")
        self.refused(1, "replay", "watch", 1, "--round", 51, saying="50")
        self.refused(2, "replay", "watch", 1, "--speed", 0, saying="--speed")
