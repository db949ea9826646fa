"""rect record tournament --matches, and what is said about schedules that are large or uneven."""

import collections
import itertools

from tournaments import TournamentTest


def field(count):
    return [f"p{number}=idle" for number in range(count)]


def spread(counter, keys):
    counts = [counter[key] for key in keys]
    return max(counts) - min(counts)


class DrawTest(TournamentTest):
    def draw(self, *words, name="t", settings="1/3/4", matches=10, **options):
        return self.run_rect("record", "tournament", "--name", name, "--settings", settings,
                             "--stall=1", "--matches", matches, *words, **options).stderr

    def groups(self, **options):
        return [row[2].split() for row in self.played(**options)]

    def test_games_are_even_wherever_it_stops_and_meetings_and_seats_nearly(self):
        for count, seats, matches in ((8, 2, 56), (7, 2, 42), (5, 4, 25), (4, 4, 8), (20, 6, 100),
                                      (40, 8, 200), (17, 16, 17)):
            with self.subTest(count=count, seats=seats):
                name = f"{count}/{seats}"
                self.draw(*field(count), name=name, settings=f"1/{seats}/4", matches=matches)
                names = [word.split("=")[0] for word in field(count)]
                games, meetings, seatings = (collections.Counter() for _ in range(3))
                groups = self.groups(tournament=name)
                self.assertEqual(len(groups), matches)
                for group in groups:
                    self.assertEqual(len(set(group)), seats)
                    games.update(group)
                    meetings.update(itertools.combinations(sorted(group), 2))
                    seatings.update(enumerate(group))
                    self.assertLessEqual(spread(games, names), 1)
                self.assertLessEqual(spread(meetings, itertools.combinations(sorted(names), 2)), 4)
                self.assertLessEqual(spread(seatings, itertools.product(range(seats), names)), 2)

    def test_the_draw_never_changes(self):
        self.draw(*field(5), "--seed=1", matches=4)
        self.assertEqual([row[2:4] for row in self.played()], [
            ("p0 p3 p1", 7809814702561568), ("p4 p2 p0", 8506543219875190),
            ("p3 p4 p2", 2775235378163369), ("p2 p1 p3", 8442266941512527)])

    def test_it_is_the_same_extended_sharded_or_in_another_order(self):
        self.draw(*field(7), "--db=whole.db", settings="1/3/4,1/2/4", matches=12)
        self.draw(*field(7), matches=5)
        for shard in ("1/2", "2/2"):
            self.draw(*reversed(field(7)), "--shard", shard, settings="1/2/4,1/3/4", matches=12)
        self.assertEqual(self.count(), 24)
        self.assertCountEqual(self.played(), self.played("whole.db"))

    def test_a_gauntlet_seats_its_first_entrant_in_every_match(self):
        said = self.draw("z=idle", *field(5), "--gauntlet", settings="1/3/4,1/1/4", matches=15)
        self.assertIn("places will not compare", said)
        games = collections.Counter(sum(self.groups(), []))
        self.assertEqual(games, {"z": 30, **{f"p{number}": 6 for number in range(5)}})

    def test_another_field_or_kind_of_schedule_is_refused(self):
        self.draw(*field(5))
        self.assertIn("the field for --matches was 5", self.draw(*field(6), status=1))
        self.assertIn("with --matches", self.play(*field(5), status=1))
        self.play(*field(3), name="u")
        self.assertIn("with --matches", self.draw(*field(3), name="u", status=1))
        for option in ("--games=2", "--sprt=0,5"):
            self.assertIn("cannot be used with", self.draw(*field(3), option, status=2))

    def test_a_huge_round_robin_is_counted_at_once(self):
        for games, saying in ((1, "76904685 matches; --matches N"), (20, "1538093700 matches")):
            self.refused(2, *self.tournament(*field(40), settings="1/8/4", games=games),
                         saying=saying)
        said = self.play(*field(16), "--shard=1/1000", settings="1/5/4")
        self.assertIn("4368 groups, which makes 8736 matches", said)

    def test_the_standings_of_a_round_robin_that_stopped_early_say_that_games_are_uneven(self):
        self.play(*field(6), "--stall=1", settings="1/3/4", games=1)
        self.rect("record", "delete", "5-20")
        self.assertIn("games are uneven, from 1 to 4", self.run_rect("analyze", "standings").stderr)

    def test_a_setting_with_most_of_the_matches_is_warned_of(self):
        said = self.play(*field(7), "--stall=1", settings="1/3/4,1/6/4", games=1)
        self.assertIn("setting 1/3/4 has 83% of the matches", said)
        self.assertNotIn("dominate", self.play(*field(4), name="u", settings="1/2/4,1/3/4"))
        self.assertNotIn("dominate", self.draw(*field(7), name="v", settings="1/3/4,1/6/4"))
