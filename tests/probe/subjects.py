"""The test bots: each is the program `probe_subject` with some settings, which imply its row.

    build=laps|far|mend|nearest|replan|lanes|comb|rim side=N varied=1 together=N dice=fixed|loose
    answer=stop|pace|wander|run|flee|ring|hide|turn leg=N whim=1
    ahead=1 team=1 resume=clear|never|ROUNDS
    sense=near|square|behind|tread|growth|paint|closing reach=N patience=N fade=1
    from=ROUND until=ROUND share=N gap=N aim=ahead|stale slip=PERCENT
    stopped=wait|prowl|orbit|leave|score linger=N
    idle=nap|pace when=robot|team|clock|leading every=N for=N stagger=N
"""

import os
import shlex

from harness import BIN

PROGRAM = os.environ.get("PROBE_SUBJECT", str(BIN.parent / "tests" / "probe" / "probe_subject"))

# The probe's rules were developed on these.
TUNED = [
    "answer=stop sense=near reach=2 patience=5",
    "answer=stop sense=near reach=4 patience=8 resume=never build=far",
    "answer=stop sense=near reach=3 patience=1 team=1",
    "answer=stop sense=near reach=1 patience=4 ahead=1 resume=15 dice=loose",
    "answer=stop sense=tread reach=3 patience=2 ahead=1 team=1 varied=1 side=8",
    "answer=stop sense=tread reach=6 patience=6 resume=30 side=7",
    "answer=stop sense=growth patience=4 resume=never team=1",
    "answer=stop sense=growth patience=7 side=3 together=2",
    "answer=stop sense=paint reach=1 patience=3 dice=fixed",
    "answer=stop sense=paint reach=4 patience=5 ahead=1 build=nearest",
    "answer=stop sense=closing reach=4 patience=5 build=lanes",
    "answer=stop sense=tread reach=2 patience=4 idle=nap dice=loose",
    "answer=stop sense=tread reach=2 patience=3 from=120 stopped=prowl",
    "answer=pace sense=near reach=2 patience=5",
    "answer=pace leg=3 sense=paint reach=2 patience=4 resume=20 side=6",
    "answer=pace sense=tread reach=3 patience=3 team=1 ahead=1",
    "answer=wander sense=growth patience=5 build=far",
    "answer=run sense=tread reach=3 patience=4 side=4",
    "answer=flee sense=near reach=3 patience=4",
    "answer=flee whim=1 sense=paint reach=2 patience=3 side=4 resume=12",
    "answer=turn sense=tread reach=2 patience=3 resume=never",
    "answer=turn sense=near reach=2 patience=5 resume=15 build=far",
    "answer=turn sense=near reach=2 patience=3 build=far",
    "answer=turn sense=near reach=4 patience=4 side=4 resume=never dice=loose",
    "build=laps",
    "build=far varied=1 side=10 dice=loose",
    "build=mend",
    "build=nearest side=7",
    "build=replan",
    "build=lanes",
    "idle=nap every=25 for=12 dice=loose",
    "idle=nap when=team every=30 for=20 dice=loose",
    "idle=nap when=clock every=20 for=8",
    "idle=pace every=30 for=20 dice=loose",
    "idle=pace when=clock every=10 for=30 stagger=7 leg=2",
    "from=1 stopped=wait",
    "from=60 stopped=prowl",
    "from=70 stopped=wait share=10 dice=loose",
    "from=30 stopped=score gap=2",
    "from=90 stopped=leave build=far",
    "from=150 stopped=orbit share=3 gap=4",
    "answer=stop sense=behind reach=2 patience=3 from=1 share=2 stopped=wait aim=stale",
    "answer=hide sense=tread reach=4 patience=4 fade=1 build=comb side=6",
    "answer=wander sense=behind reach=4 patience=3 resume=never side=3",
    "build=replan side=3",
]

# These were written, with new ways to build, sense, evade, chase and idle, after the rules were
# fixed. If a rule is changed for the sake of one, move it to TUNED.
UNTUNED = [
    "answer=stop sense=square reach=1 patience=5 build=comb",
    "answer=stop sense=square reach=2 patience=9 resume=never team=1 build=rim dice=loose",
    "answer=stop sense=behind reach=3 patience=4 ahead=1 build=comb side=4",
    "answer=stop sense=behind reach=5 patience=7 resume=25 varied=1 side=9",
    "answer=stop sense=near reach=5 patience=2 resume=40 build=comb dice=fixed",
    "answer=stop sense=near reach=2 patience=12 fade=1 together=5 team=1",
    "answer=stop sense=tread reach=1 patience=4 fade=1 resume=6 build=rim",
    "answer=stop sense=tread reach=8 patience=3 ahead=1 resume=never build=replan side=8",
    "answer=stop sense=growth patience=2 build=comb side=6 idle=pace every=60 dice=loose",
    "answer=stop sense=growth patience=10 ahead=1 team=1 resume=20 build=far side=7",
    "answer=stop sense=paint reach=6 patience=2 team=1 build=comb idle=nap when=clock",
    "answer=stop sense=paint reach=2 patience=8 resume=never side=9 dice=loose",
    "answer=stop sense=square reach=2 patience=6 from=80 share=2 stopped=wait aim=ahead",
    "answer=ring sense=behind reach=3 patience=5 build=comb",
    "answer=ring sense=paint reach=1 patience=2 team=1 resume=never dice=loose",
    "answer=hide sense=behind reach=3 patience=4 build=comb side=5",
    "answer=hide sense=square reach=2 patience=6 ahead=1 build=rim",
    "answer=wander sense=square reach=2 patience=4 resume=never build=rim",
    "answer=turn sense=behind reach=3 patience=4 resume=25 build=comb",
    "answer=turn sense=paint reach=2 patience=5 resume=never build=rim dice=loose",
    "build=comb side=8 together=2",
    "build=rim varied=1 side=7 dice=fixed",
    "build=comb idle=nap when=leading every=100 for=15",
    "build=rim idle=pace when=leading every=50 for=25 leg=4",
    "build=nearest idle=nap every=10 for=4 dice=loose",
    "build=comb idle=pace when=team every=20 for=40 dice=loose",
    "from=1 aim=ahead stopped=prowl linger=8",
    "from=45 aim=stale slip=10 stopped=score build=comb dice=loose",
    "from=20 until=140 slip=5 stopped=wait build=rim",
    "from=110 aim=ahead share=2 stopped=leave linger=12 build=comb",
]


def player(settings):
    return f"{settings.replace('=', '-')}=cmd:{shlex.quote(PROGRAM)} {settings}"


def expected_row(text):
    """The columns that the settings decide."""
    settings = dict(word.split("=") for word in text.split())
    answer = {"stop": "stop", "turn": "chase", None: "none"}.get(settings.get("answer"), "evade")
    row = {"answer": answer, "chases": int("from" in settings)}
    if "from" in settings:
        stopped = settings["stopped"]
        row["chase_from"] = int(settings["from"])
        row["at_stopped_target"] = {"orbit": "prowl", "score": "by-score"}.get(stopped, stopped)
    if answer == "none":
        return row
    sense, patience = settings["sense"], int(settings["patience"])
    reach, resume = int(settings.get("reach", 2)), settings.get("resume", "clear")
    row.update(reaction_rounds=patience, only_when_ahead=int(settings.get("ahead", 0)),
               whole_team=int(settings.get("team", 0)),
               resumes={"clear": "when-clear", "never": "never"}.get(resume, "after-a-time"))
    if answer == "chase" and resume == "clear":
        del row["resumes"]  # nobody gets clear of a chaser
    if sense not in ("growth", "square"):
        row["trigger_distance"] = reach
    # A passer-by is within a reach of N steps for about N rounds.
    width = {"near": reach, "square": 2 * reach}.get(sense)
    if answer == "stop" and (width is None or abs(patience - width) > 1):
        row["stops_for_passers"] = int(width is not None and patience < width)
    return row


TOLERANCES = {"reaction_rounds": 2, "trigger_distance": 1, "chase_from": 3}


def is_right(column, expected, found):
    if column in TOLERANCES:
        return found is not None and abs(found - expected) <= TOLERANCES[column]
    return found == expected
