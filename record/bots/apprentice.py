#!/usr/bin/env python3
"""The bot of docs/improve-a-bot.md: its robots draw small squares, in pairs.

From round to round it remembers each robot's plan, and whether its trail has stopped growing.
The guide "Improve a bot" finds and mends one of its flaws.
"""

import fileinput
import random

Point = tuple[int, int]

SIDE = 3  # moves along each side of a square
PATIENCE = 3  # moves without a longer trail before a robot counts as chased


class Robot:
    def __init__(self) -> None:
        self.plan: list[str] = []
        self.at: Point | None = None
        self.losses = 0  # moves in a row after which the cell that it left was an opponent's

    def look(self, at: Point, board: list[str], letter: str) -> None:
        if self.at is not None and self.at != at:
            x, y = self.at
            is_lost = board[y][x].islower() and board[y][x] != letter
            self.losses = self.losses + 1 if is_lost else 0
        self.at = at


class Bot:
    def __init__(self, game: dict[str, int]) -> None:
        self.size = game["size"]
        self.seat = game["you"]
        self.side = min(SIDE, self.size - 1)
        self.random = random.Random(game["seed"])
        self.robots = [Robot() for _ in range(game["robots"])]

    def pick_corner(self) -> Point:
        room = self.size - self.side
        return self.random.randrange(room), self.random.randrange(room)

    def place(self) -> str:
        corners = [self.pick_corner() for _ in self.robots]
        return " ".join("{},{}".format(*corners[number // 2]) for number in range(len(corners)))

    def plan(self, number: int, at: Point, board: list[str]) -> list[str]:
        """A square from here, which a pair laps in opposite ways, or else a walk to new ground."""
        x, y = at
        if max(x, y) + self.side < self.size and not board[y + 1][x + 1].isupper():
            return [move for move in ("ESWN", "SENW")[number % 2] for _ in range(self.side)]
        to_x, to_y = self.pick_corner()
        walk = "E" * (to_x - x) + "W" * (x - to_x) + "S" * (to_y - y) + "N" * (y - to_y)
        return list(walk or ".")

    def step(self, number: int, at: Point, board: list[str], lead: int) -> str:
        robot = self.robots[number]
        robot.look(at, board, chr(ord("a") + self.seat))
        is_chased = robot.losses >= PATIENCE
        if is_chased:
            print(f"note robot {number} is chased at a lead of {lead}")
        should_stop = False
        if should_stop:
            return "."
        if not robot.plan:
            robot.plan = self.plan(number, at, board)
        return robot.plan.pop(0)

    def move(self, own: list[Point], board: list[str], scores: list[int]) -> str:
        others = scores[:self.seat] + scores[self.seat + 1:]
        lead = scores[self.seat] - max(others, default=0)
        return "".join(self.step(number, at, board, lead) for number, at in enumerate(own))


def read_point(word: str) -> Point:
    x, y = word.split(",")
    return int(x), int(y)


def main() -> None:
    own: list[Point] = []
    board: list[str] = []  # board[y][x]
    scores: list[int] = []
    for line in fileinput.input():  # the file named as an argument, else standard input
        match line.split():
            case ["game", *pairs]:
                bot = Bot({key: int(value) for key, value in (pair.split("=") for pair in pairs)})
            case ["place"]:
                print(bot.place(), flush=True)
            case ["scores", *words]:
                scores = [int(word) for word in words]
                board = []
            case ["robots", seat, *words] if int(seat) == bot.seat:
                own = [read_point(word) for word in words]
            case ["row", cells]:
                board.append(cells)
            case ["go"]:
                print(bot.move(own, board, scores), flush=True)


if __name__ == "__main__":
    main()
