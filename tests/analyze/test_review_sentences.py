"""What a review's words claim besides its counts, such as "the most", "main" and "for good",
against the replay. Half of the matches are branches, and every seat is asked about."""

import collections
import random
import re

from harness import ToolTest

FIELD = ["mason", "uber", "localized", "stopper", "chaser", "grid-chaser", "army", "mission"]
OUTLINE = r"(\d+)x(\d+) outline at (\d+),(\d+)"


class SentencesTest(ToolTest):
    def play(self, seed):
        chance = random.Random(seed)
        self.players = chance.sample(FIELD, chance.choice([2, 3, 4]))
        self.match = self.record(*self.players, seed=seed, size=18, max_rounds=200,
                                 robots=chance.choice([1, 2, 4]))
        if seed % 2:
            self.players[0] = "heir"
            self.match = int(self.rect("record", "branch", self.match, "--round=30", "--live",
                                       f"--seat=a=heir={chance.choice(FIELD)}"))
        self.history = self.json("replay", "export", self.match)["history"]

    def sayings(self, topic, pattern):
        for statement in self.review["statements"]:
            for found in re.finditer(pattern, statement["text"]):
                self.checked[topic] += 1
                yield statement, [int(each) if each and each.isdigit() else each
                                  for each in found.groups()]

    def board(self, round_):
        return self.json("replay", "show", self.match, "--round", round_)["board"]

    def check_best_outlines(self):
        for statement, (points, after) in self.sayings(
                "best", r"for (\d+) points?, the most from .* own(?: after round (\d+))?"):
            self.assertEqual(after, 30 if "heir" in self.players else None)
            earlier, later = (self.history[statement["first_round"] + step]["scores"]
                              for step in (-1, 0))
            self.assertLessEqual(points, later[statement["seat"]] - earlier[statement["seat"]])

    def check_cuts(self):
        for statement, (width, height, left, top, worth) in self.sayings(
                "cut", rf"{OUTLINE}, (?:which .* round \d+, )?then worth at least (\d+)"):
            inside = "".join(row[left + 1:left + width - 1] for row in
                             self.board(statement["first_round"])[top + 1:top + height - 1])
            self.assertLessEqual(worth, sum(not cell.isupper() for cell in inside))

    def check_contested_cells(self):
        for statement, (x, y) in self.sayings(
                "contested", r"^\S+'s \w+ (?:paced|walked) [^.]* contested cell (\d+),(\d+)"):
            self.assertFalse(self.board(statement["last_round"] - 1)[y][x].isupper())

    def check_leads(self):
        for statement, _ in self.sayings("for good", "for good"):
            for round_ in self.history[statement["first_round"]:]:
                own = round_["scores"][statement["seat"]]
                self.assertEqual(sum(score >= own for score in round_["scores"]), 1)

    def check_routes(self):
        for statement, (phases,) in self.sayings("routes", r"main pattern of moves: (.*?)\."):
            for kind, first, last in re.findall(r"(\w[a-z ]+) (\d+)-(\d+)", phases):
                teams = [round_["robots"][statement["seat"]]
                         for round_ in self.history[int(first) - 1:int(last) + 1]]
                stays = [here == there for earlier, later in zip(teams, teams[1:])
                         for here, there in zip(earlier, later)]
                self.assertEqual(2 * sum(stays) > len(stays), kind == "stopped", statement)
                self.assertGreaterEqual(int(first), statement["first_round"])

    def check_settled(self):
        for statement, (seat, winner, deficit, cells) in self.sayings(
                "settled", r"(\S+) could no longer catch (\S+), being (\d+) behind with (\d+)"):
            scores = self.history[statement["first_round"]]["scores"]
            self.assertEqual([scores[self.players.index(winner)] - scores[self.players.index(seat)],
                              16 * 16 - sum(scores)], [deficit, cells])
            self.assertGreater(deficit, cells)

    def test_the_words_around_the_counts_hold(self):
        self.checked = collections.Counter()
        for seed in range(20):
            self.play(seed)
            for seat in self.players:
                with self.subTest(seed=seed, seat=seat):
                    self.review = self.json("analyze", "review", self.match, "--no-experiments",
                                            "--seat", seat)
                    self.assertIn(seat, self.review["headline"])
                    self.check_best_outlines()
                    self.check_cuts()
                    self.check_contested_cells()
                    self.check_leads()
                    self.check_routes()
                    self.check_settled()
        self.assertEqual(set(self.checked),
                         {"best", "cut", "contested", "for good", "routes", "settled"})
