"""Measures each speed and size target against its yardstick, in one run.

Usage: bench.py BUILD_FOLDER [GROUP...]
A piece of work and its yardstick run in turn, several times, and their best times are compared.
"""

import json
import os
import pathlib
import resource
import shutil
import subprocess
import sys
import tempfile
import time

BUILD = pathlib.Path(sys.argv[1]).resolve()
HERE = pathlib.Path(__file__).resolve().parent
RECT = BUILD / "bin" / "rect"
PROGRAMS = BUILD / "tests" / "bench"
DEBIAN_PYTHON = "/usr/bin/python3"  # the one that has Debian's matplotlib
SETTINGS = ("10/2/30,10/2/40,10/2/50,20/2/50,5/2/50,3/2/50,10/4/30,2/4/40,"
            "20/6/50,10/6/50,5/6/50,3/6/50,2/6/50")
SHORT_SETTINGS = "2/2/30,2/4/40,3/2/50,5/2/40,10/2/30,10/2/50"
FIELD = ["uber", "localized", "chaser", "stopper", "grid-chaser", "forward-army"]
ALL_CORES = os.sched_getaffinity(0)
RELEASE = "932ce50"  # the first, against which mason's speed is held
ANY_LENGTH = (1, 10**9)


def output(*words):
    return subprocess.run([str(word) for word in words], check=True, text=True,
                          capture_output=True).stdout


def seconds(*words, one_core=True):
    """The wall time of a whole process."""
    os.sched_setaffinity(0, {min(ALL_CORES)} if one_core else ALL_CORES)
    start = time.perf_counter()
    subprocess.run([str(word) for word in words], check=True, stdout=subprocess.DEVNULL,
                   stderr=subprocess.DEVNULL)
    elapsed = time.perf_counter() - start
    os.sched_setaffinity(0, ALL_CORES)
    return elapsed


def cpu_seconds(*words):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds(*words, one_core=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def peak_megabytes(*words):
    output("/usr/bin/time", "--format=%M", "--output=peak", *words)
    return int(pathlib.Path("peak").read_text()) / 1024


def best_of(repeats, *measures):
    runs = [[measure() for measure in measures] for _ in range(repeats)]
    return [min(column) for column in zip(*runs)]


def report(work, measured, yardstick, ratio, at_most=None, at_least=None, also="", is_met=True):
    is_met = is_met and (ratio <= at_most if at_most else ratio >= at_least)
    target = f"at most {at_most}" if at_most else f"at least {at_least}"
    print(f"| {work} | {measured} | {yardstick} | {ratio:.2f} | {target}{also} |"
          f" {'yes' if is_met else '**no**'} |", flush=True)


def corpus(name, settings, count, moves=ANY_LENGTH):
    output(PROGRAMS / "corpus", name, settings, count, *moves)
    return name


def floor(db):
    return json.loads(output(PROGRAMS / "floor", db))


def against_floor(work, db, measure, at_most):
    moves = floor(db)["moves"]
    ours, plain, tuned = best_of(15, measure, lambda: floor(db)["plain"],
                                 lambda: floor(db)["tuned"])
    report(work, f"{ours / moves * 1e9:.1f} ns a move",
           f"{plain / moves * 1e9:.1f} ns ({tuned / moves * 1e9:.1f} tuned)", ours / plain, at_most)


def verify():
    for work, db in (("13 settings", corpus("verify.db", SETTINGS, 1000)),
                     ("short matches", corpus("short.db", SHORT_SETTINGS, 2000, (500, 8000)))):
        against_floor(f"`verify`, {work}", db,
                      lambda: seconds(RECT, "replay", "verify", "--db", db), 4)


def roles():
    def from_cold(db):
        shutil.copy(db, "cold.db")
        return seconds(RECT, "analyze", "roles", "--db", "cold.db")

    for setting, count, at_most in (("10/2/50", 200, 40), ("20/6/50", 30, 150)):
        db = corpus(f"roles-{count}.db", setting, count)
        against_floor(f"`roles` from cold, {setting}", db, lambda: from_cold(db), at_most)


def mason():
    def nanoseconds(programs):
        lines = output(programs / "strategy_speed").splitlines()
        return next(float(line.split()[1]) for line in lines if line.startswith("mason"))

    release = BUILD / "release"
    if not release.exists():
        output("git", "clone", "--no-checkout", HERE.parents[1], release)
    output("git", "-C", release, "checkout", RELEASE)
    output("cmake", "-S", release, "-B", release / "build")
    output("cmake", "--build", release / "build", "--target", "strategy_speed", "--parallel", 2)
    ours, theirs = best_of(3, lambda: nanoseconds(PROGRAMS),
                           lambda: nanoseconds(release / "build" / "tests" / "bench"))
    report("Speed-up of `mason` on the first release", f"{ours:.0f} ns a move", f"{theirs:.0f} ns",
           theirs / ours, at_least=1.5)


def review():
    def duels(db, games, *players):
        pathlib.Path(db).unlink(missing_ok=True)
        return cpu_seconds(RECT, "record", "tournament", "--db", db, "--name=cup", "--seed=1",
                           "--settings=10/2/50", f"--games={games}", *players)

    def first_reviews(measure, *options):
        shutil.copy("reviewed.db", "cold.db")
        return sum(measure(RECT, "analyze", "review", match, "--db=cold.db", *options)
                   for match in range(1, count + 1)) / count

    def wall_seconds(*words):
        return seconds(*words, one_core=False)

    duels("reviewed.db", 1, "mason", *FIELD)
    count = int(output("sqlite3", "reviewed.db", "SELECT count(*) FROM matches"))
    ours, many, one, two = best_of(
        2, lambda: first_reviews(cpu_seconds),
        lambda: duels("duels.db", 20, "--gauntlet", "mason", *FIELD),
        lambda: first_reviews(wall_seconds, "--jobs=1"),
        lambda: first_reviews(wall_seconds, "--jobs=2"))
    duel = many / (20 * len(FIELD))
    report("A first `review` at 10/2/50, in `mason` duels of CPU", f"{ours:.2f} s",
           f"{duel * 1e3:.1f} ms", ours / duel, 100)
    report("Its speed-up on two cores", f"{two:.2f} s", f"{one:.2f} s", one / two, at_least=1.7)


def many_matches():
    def commands(count):
        db = f"--db=many-{count}.db"
        return {"`analyze scores`": (RECT, "analyze", "scores", db),
                "`analyze trend`": (RECT, "analyze", "trend", "--by=robots", db),
                "`render site`": (RECT, "render", "site", db, "-o", "site")}

    def afresh(measure, words):
        shutil.rmtree("site", ignore_errors=True)
        return measure(*words)

    for count in (2000, 20_000):
        output(RECT, "record", "tournament", f"--db=many-{count}.db", "--name=cup", "--seed=1",
               "--settings=2/2/20,4/2/20", f"--games={count // 20}", *FIELD[:5])
        output(RECT, "analyze", "roles", f"--db=many-{count}.db")
    for work in commands(2000):
        many, few = best_of(3, lambda: afresh(cpu_seconds, commands(20_000)[work]),
                            lambda: afresh(cpu_seconds, commands(2000)[work]))
        megabytes = afresh(peak_megabytes, commands(20_000)[work])
        report(f"{work}, 20,000 matches to 2,000", f"{many:.2f} s, {megabytes:.0f} MB",
               f"{few:.2f} s", many / few, 11, also=", under 200 MB", is_met=megabytes < 200)


def bots():
    times = json.loads(output(PROGRAMS / "round_speed", "bots.db"))
    report("A round with two instant bots", f"{times['refereed_us']:.1f} µs",
           f"{times['bare_us']:.1f} µs", times["ratio"], 2)


def tournament():
    def play(program, jobs, one_core=False):
        pathlib.Path("cup.db").unlink(missing_ok=True)
        return seconds(*program, "tournament", "--db=cup.db", "--name=cup", "--games=90",
                       f"--settings={SETTINGS}", "--stall=60", f"--jobs={jobs}", *FIELD,
                       one_core=one_core)

    stored, unstored = (RECT, "record"), (PROGRAMS / "unstored",)
    one, bare_one, two, bare_two, confined = best_of(
        7, lambda: play(stored, 1), lambda: play(unstored, 1),
        lambda: play(stored, 2), lambda: play(unstored, 2), lambda: play(stored, 1, True))
    report("A tournament, stored and not, one job", f"{one:.2f} s", f"{bare_one:.2f} s",
           one / bare_one, 1.15)
    report("The same, two jobs", f"{two:.2f} s", f"{bare_two:.2f} s", two / bare_two, 1.15)
    report("Speed-up from two jobs", f"{two:.2f} s", f"{one:.2f} s", one / two, at_least=1.7)
    report("Speed-up, with the one job held to one core", f"{two:.2f} s", f"{confined:.2f} s",
           confined / two, at_least=1.7)


def drawing():
    def draw(rounds, repeats):
        pathlib.Path("boards.jsonl").write_text("".join(
            output(RECT, "replay", "show", 1, "--format=json", "--round", number)
            for number in rounds))
        choice = ([f"--rounds={rounds[0]}-{rounds[-1]}", "-o", "ours-%d.png"] if len(rounds) > 1
                  else [f"--round={rounds[0]}", "-o", "ours.png"])
        return [best / len(rounds) for best in best_of(
            repeats, lambda: seconds(RECT, "render", "board", 1, "--width=800", *choice),
            lambda: seconds(DEBIAN_PYTHON, HERE / "matplotlib_board.py", "boards.jsonl",
                            "theirs-%d.png"))]

    os.environ["RECT_DB"] = corpus("frames.db", "10/2/50", 1, (500 * 20, 600 * 20))
    for work, rounds, repeats, at_least in (("one board", [250], 9, 15),
                                            ("500 frames, each", range(1, 501), 3, 8)):
        ours, theirs = draw(rounds, repeats)
        report(f"Speed-up on matplotlib, {work}", f"{ours * 1e3:.1f} ms", f"{theirs * 1e3:.0f} ms",
               theirs / ours, at_least=at_least)
    ours, theirs = (sum(path.stat().st_size for path in pathlib.Path().glob(f"{name}-*.png")) / 500
                    for name in ("ours", "theirs"))
    report("Size of a frame", f"{ours / 1024:.0f} KB", f"{theirs / 1024:.0f} KB", ours / theirs, 2)
    del os.environ["RECT_DB"]


def size():
    db = corpus("size.db", SETTINGS, 1000, (3000, 5000))
    each = os.path.getsize(db) / floor(db)["moves"]
    report("Database size, in bytes a move", f"{each:.2f}", "1 byte", each, 2)


def scale():
    def play(count):
        return peak_megabytes(RECT, "record", "tournament", f"--db={count}.db", "--name=cup",
                              "--settings=3/2/50", "--max-rounds=100", f"--games={count // 10}",
                              *FIELD[:5])

    def report_memory(work, many, few):
        report(f"Peak memory of {work}, 100,000 matches to 1,000", f"{many:.1f} MB",
               f"{few:.1f} MB", many / few, 2, also=", under 100 MB", is_met=many < 100)

    def lookups(count):
        db, id = f"{count}.db", count // 2
        return {"`show`": (RECT, "replay", "show", id, "--db", db),
                "`review`": (RECT, "analyze", "review", id, "--db", db),
                "A `moves` query": ("sqlite3", db, f"SELECT * FROM moves WHERE match_id = {id}")}

    report_memory("`tournament`", play(100_000), play(1000))
    play(100)
    for words in (("replay", "verify"), ("analyze", "roles"), ("analyze", "standings")):
        report_memory(f"`{words[1]}`", *(peak_megabytes(RECT, *words, f"--db={count}.db")
                                         for count in (100_000, 1000)))
    for work in lookups(100):
        many, few = best_of(41, lambda: seconds(*lookups(100_000)[work]),
                            lambda: seconds(*lookups(100)[work]))
        report(f"{work}, among 100,000 matches to 100", f"{many * 1e3:.1f} ms",
               f"{few * 1e3:.1f} ms", many / few, 2)


def main():
    groups = {group.__name__: group
              for group in (mason, review, verify, roles, many_matches, bots, tournament, drawing,
                            size, scale)}
    chosen = sys.argv[2:] or groups
    if not set(chosen) <= set(groups):
        sys.exit(f"the groups are: {' '.join(groups)}")
    print("| Work | Measured | Yardstick | Ratio | Target | Met |\n|---|--:|--:|--:|---|---|")
    with tempfile.TemporaryDirectory(dir=BUILD) as folder:
        os.chdir(folder)
        for name in chosen:
            groups[name]()


main()
