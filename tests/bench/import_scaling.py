"""Prints what `rect record import` costs for an input and for ten times as much, as Markdown.

Needs the tools in build/bin, and GNU time: a child of Python would report Python's peak memory.
"""

import pathlib
import random
import resource
import subprocess
import tempfile
from typing import Callable

RECT = pathlib.Path(__file__).resolve().parents[2] / "build" / "bin" / "rect"
SEATS, ROBOTS = 2, 10
RUNS = 3


def transcript(rounds: int) -> str:
    walker = random.Random(1)
    lines = ["rectangles 1", "size 50", "seed 0"]
    lines += ["player p", "start" + " 25,25" * ROBOTS] * SEATS
    for number in range(1, rounds + 1):
        words = ("".join(walker.choices("NESW.", k=ROBOTS)) for _ in range(SEATS))
        lines.append(f"{number} {' '.join(words)}")
    return "\n".join(lines) + "\n"


def many_matches(count: int) -> str:
    one = transcript(50)
    return "".join(one.replace("seed 0", f"seed {seed}") for seed in range(count))


def log(rows: int) -> str:
    with tempfile.TemporaryDirectory() as folder:
        database = f"--db={folder}/matches.db"
        subprocess.run([RECT, "record", "import", database, "-"], check=True, text=True,
                       input=transcript(rows // (SEATS * ROBOTS) - 1), stdout=subprocess.DEVNULL)
        return subprocess.check_output([RECT, "replay", "export", database, "1", "--format=csv"],
                                       text=True)


def shuffled_log(rows: int) -> str:
    header, *lines = log(rows).splitlines(keepends=True)
    random.Random(1).shuffle(lines)
    return header + "".join(lines)


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def import_once(text: str) -> tuple[float, float]:
    """CPU seconds and peak megabytes."""
    with tempfile.TemporaryDirectory() as folder:
        before = children_seconds()
        result = subprocess.run(
            ["time", "--format=%M", RECT, "record", "import", f"--db={folder}/matches.db", "-"],
            input=text, check=True, text=True, capture_output=True)
        return children_seconds() - before, int(result.stderr) / 1024


def report(label: str, make: Callable[[int], str], amount: int) -> None:
    small, large = (min(import_once(text) for _ in range(RUNS))
                    for text in (make(amount), make(10 * amount)))
    print(f"| {label.format(amount)} | {small[0]:.2f} s, {small[1]:.0f} MB "
          f"| {large[0]:.2f} s, {large[1]:.0f} MB "
          f"| {large[0] / small[0]:.1f}×, {large[1] / small[1]:.1f}× |", flush=True)


if __name__ == "__main__":
    print("| Input | Time, memory | For ten times as much | Ratios |\n|---|---|---|---|")
    report("A transcript of {:,} rounds", transcript, 100_000)
    report("A transcript of {:,} matches of 50 rounds", many_matches, 2_000)
    report("A log of {:,} rows", log, 100_000)
    report("The same {:,} rows, shuffled", shuffled_log, 100_000)
