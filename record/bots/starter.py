#!/usr/bin/env python3
"""A first bot for Rectangles: each robot draws a square, then moves on to draw another.

Play it:     rect record match 'mine=cmd:python3 starter.py' random
Debug it:    rect replay feed last --seat 0 > feed.txt; python3 -m pdb starter.py feed.txt
"""

import fileinput
import random

SIDE = 4  # moves along each side of a square


class Bot:
    def __init__(self, game: dict[str, int]) -> None:
        self.size = game["size"]
        self.seat = game["you"]
        self.side = min(SIDE, self.size - 1)
        self.random = random.Random(game["seed"])  # so that a match can be played again
        self.plans: list[list[str]] = [[] for _ in range(game["robots"])]

    def pick_corner(self) -> tuple[int, int]:
        room = self.size - self.side
        return self.random.randrange(room), self.random.randrange(room)

    def place(self) -> str:
        corners = [self.pick_corner() for _ in self.plans]
        return " ".join(f"{x},{y}" for x, y in corners)

    def plan(self, robot: int, x: int, y: int, board: list[str]) -> list[str]:
        """A square from here if it fits and would score, else a walk to somewhere new."""
        fits = max(x, y) + self.side < self.size
        if fits and not board[y + 1][x + 1].isupper():  # a capital is a filled cell
            return [move for move in "ESWN" for _ in range(self.side)]
        to_x, to_y = self.pick_corner()
        print(f"note robot {robot} heads for {to_x},{to_y}")
        walk = "E" * (to_x - x) + "W" * (x - to_x) + "S" * (to_y - y) + "N" * (y - to_y)
        return list(walk or ".")

    def move(self, robots: list[tuple[int, int]], board: list[str]) -> str:
        for robot, (x, y) in enumerate(robots):
            if not self.plans[robot]:
                self.plans[robot] = self.plan(robot, x, y, board)
        return "".join(plan.pop(0) for plan in self.plans)


def read_point(word: str) -> tuple[int, int]:
    x, y = word.split(",")
    return int(x), int(y)


def main() -> None:
    robots: dict[int, list[tuple[int, int]]] = {}  # by seat
    board: list[str] = []  # board[y][x]
    for line in fileinput.input():  # the file named as an argument, else standard input
        keyword, *words = line.split()
        if keyword == "game":
            pairs = (word.split("=") for word in words)
            bot = Bot({key: int(value) for key, value in pairs})
        elif keyword == "place":
            print(bot.place(), flush=True)
        elif keyword == "round":
            board = []
        elif keyword == "robots":
            robots[int(words[0])] = [read_point(word) for word in words[1:]]
        elif keyword == "row":
            board.append(words[0])
        elif keyword == "go":
            print(bot.move(robots[bot.seat], board), flush=True)


if __name__ == "__main__":
    main()
