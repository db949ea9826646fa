"""Checks the review's last chances and retries against separate, full-length branches.

Usage: bench.py [--seed FIRST] [--matches N]. It needs `rect` on PATH, and exits with 1 if a target
is missed. Where a review finds no sharp last chance, the last round that won half of its playouts
is checked in the same way, and shown apart. docs/review.md has the current figures."""

import argparse
import collections
import json
import random
import re
import shlex
import subprocess
import sys
import tempfile
from typing import Any

FIELD = ["localized", "mission", "moon", "diagonal", "diagonal-chaser", "chaser", "grid",
         "grid-chaser", "army", "forward-army", "uber", "stopper", "mason", "random"]
SHAPES = {2: (5, 30), 4: (3, 30), 6: (2, 30)}  # robots and size, by seats
BEFORE, AFTER = 5, 15
MIN_BEFORE, MAX_AFTER = 0.75, 0.20
BRANCH_SEEDS = range(1001, 1005)  # the review's own playouts use 1 to 39

Counts = collections.Counter[str]


class Bench:
    def __init__(self, folder: str) -> None:
        self.folder = folder

    def rect(self, *words: object) -> str:
        return subprocess.run(["rect", *map(str, words), "--db", "bench.db"], cwd=self.folder,
                              check=True, capture_output=True, text=True).stdout

    def record(self, robots: int, size: int, seed: int, players: list[str]) -> int:
        return int(self.rect("record", "match", "--robots", robots, "--size", size, "--seed", seed,
                             *players))

    def review(self, match: int) -> Any:
        return json.loads(self.rect("analyze", "review", match, "--format", "json"))

    def final_scores(self, *command: object) -> list[int]:
        branch = self.rect(*command).strip()
        return list(json.loads(self.rect("replay", "show", branch, "--format", "json"))["scores"])

    def last_winning_round(self, match: int) -> int | None:
        rows = json.loads(self.rect("analyze", "chances", match, "--format", "json"))
        return max((row["round"] for row in rows
                    if row["stand_in"] == "mason" and 2 * row["wins"] >= row["playouts"]),
                   default=None)

    def count_wins(self, review: Any, rival: int, start: int) -> int:
        seat = review["tested_seat"]
        results = [self.final_scores("record", "branch", review["match"], "--round", start,
                                     "--seat", f"{seat}=mason", "--seed", seed, "--live")
                   for seed in BRANCH_SEEDS]
        return sum(scores[seat] > scores[rival] for scores in results)

    def check_retries(self, review: Any, rival: int, counts: Counts) -> None:
        seat = review["tested_seat"]
        old = [each["score"] for each in review["seats"]]
        for step in review["next_steps"]:
            shown = re.search(r"ends with (\d+) to .*'s (\d+)[.,]", step["purpose"])
            if shown:
                new = self.final_scores(*shlex.split(step["command"])[1:-2])
                counts["retries"] += 1
                counts["worse"] += (new[seat] - new[rival] <= old[seat] - old[rival]
                                    or sum(score > new[seat] for score in new)
                                    > sum(score > old[seat] for score in old))
                counts["misquoted"] += (new[seat], new[rival]) != (int(shown[1]), int(shown[2]))

    def check_match(self, seats: int, seed: int) -> Counts:
        players = random.Random(seed * 100 + seats).sample(FIELD, seats)
        review = self.review(self.record(*SHAPES[seats], seed, players))
        counts = Counts(matches=1)
        seat = review["tested_seat"]
        if seat is None:
            return counts
        rival = min((each["rank"], each["seat"]) for each in review["seats"]
                    if each["seat"] != seat)[1]
        self.check_retries(review, rival, counts)
        last_chance = review["seats"][seat]["last_chance"]
        if last_chance is None:
            last_chance = self.last_winning_round(review["match"])
            counts["not sharp"] = last_chance is not None
        if last_chance is not None:
            rounds = max(each["last_round"] for each in review["statements"])
            counts["chances"] += 1
            counts["branches"] += len(BRANCH_SEEDS)
            counts["before"] += self.count_wins(review, rival, max(0, last_chance - BEFORE))
            counts["after"] += self.count_wins(review, rival, min(rounds, last_chance + AFTER))
        counts["against mason"] = players[rival] == "mason"
        return counts


def print_row(label: object, matches: list[Counts]) -> Counts:
    """The wins are those from the last chances, and the rest is of every match."""
    counts = sum(matches, Counts())
    sharp = sum((each for each in matches if not each["not sharp"]), Counts())
    for key in ("chances", "branches", "before", "after"):
        counts[key] = sharp[key]
    branches = max(1, counts["branches"])
    print(f"{label:<12} {counts['matches']:8} {counts['not sharp']:10} {counts['chances']:13}"
          f" {counts['before'] / branches:12.0%} {counts['after'] / branches:11.0%}"
          f" {counts['retries']:8} {counts['worse']:6} {counts['misquoted']:10}", flush=True)
    return counts


def print_wins(label: str, matches: list[Counts]) -> None:
    counts = sum(matches, Counts())
    branches = max(1, counts["branches"])
    print(f"{label}, mason wins {counts['before'] / branches:.0%} before the last round that won "
          f"half, and {counts['after'] / branches:.0%} after ({counts['chances']} matches).")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=11001, help="the first seed")
    parser.add_argument("--matches", type=int, default=60, help="for each number of seats")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(folder)
        print(" " * 13,
              "matches  not sharp  last chances  wins before  wins after  retries  worse ",
              "misquoted")
        matches: list[Counts] = []
        for seats in SHAPES:
            seeds = range(options.seed, options.seed + options.matches)
            matches += [bench.check_match(seats, seed) for seed in seeds]
            print_row(f"{seats} seats", matches[-len(seeds):])
    print_row("mason won", [each for each in matches if each["against mason"]])
    print_row("others won", [each for each in matches if not each["against mason"]])
    total = print_row("all", matches)
    print_wins("Where none was sharp", [each for each in matches if each["not sharp"]])
    print_wins("Sharp or not", matches)
    is_met = (total["before"] >= MIN_BEFORE * total["branches"] > 0
              and total["after"] <= MAX_AFTER * total["branches"]
              and total["worse"] == total["misquoted"] == 0)
    print("Every target is met." if is_met else "A target is MISSED.")
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
