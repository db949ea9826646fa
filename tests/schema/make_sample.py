"""Writes the sample of the newest database format, with its exports and the rows of its views.

Usage: tests/schema/make_sample.py [FOLDER_OF_PROGRAMS]

Run it again whenever that format's SQL changes, and never once the format is released.
"""

import json
import os
import pathlib
import shutil
import sqlite3
import subprocess
import sys
import tempfile

HERE = pathlib.Path(__file__).resolve().parent
BIN = pathlib.Path(sys.argv[1] if len(sys.argv) > 1 else HERE.parents[1] / "build/bin").resolve()
PUBLIC_VIEWS = ["matches", "seats", "starts", "scores", "notes", "episodes", "roles"]
MOVES = ("SELECT match_id, count(*), sum(round * (x + 20 * y + 400 * unicode(move)))"
         " FROM moves GROUP BY 1")
SMALL = ["--size=12", "--robots=2", "--seed=1"]

# With `quit` it faults; otherwise it plays on and then outstays the match.
BOT = """\
round=0
while read -r word _; do
    case $word in
    place) echo 0,0 1,1 ;;
    go)
        round=$((round + 1))
        [ $round = 3 ] && echo "note thinking about round 3"
        [ $round = 6 ] && [ "$1" = quit ] && echo "giving up" >&2 && exit 1
        echo ES ;;
    end) exec sleep 60 ;;
    esac
done
"""
TRANSCRIPTS = """\
rectangles 1
size 5
player Zoë, "the first"
start 0,0
1 E
ending interrupted
rectangles 1
size 5
player second
start 1,1
1 W
2 W
ending stopped
"""


def rect(*words: str, text: str = "") -> str:
    return subprocess.run([str(BIN / "rect"), *words, "--db=sample.db"], check=True, input=text,
                          encoding="utf-8", stdout=subprocess.PIPE).stdout


def record_every_kind() -> None:
    os.mkdir("bots")
    pathlib.Path("bots/bot.sh").write_text(BOT)
    rect("record", "tournament", "--name=cup", "--settings=2/2/12", "--games=2", "-j1",
         "chaser", "stopper")
    rect("record", "tournament", "--name=again", "--like=cup", "--replace=stopper=localized", "-j1")
    rect("record", "match", *SMALL, "quitter=dir:bots:cmd:sh bot.sh quit", "army")
    rect("record", "match", *SMALL, "--max-rounds=8", "--time-bank=500", "--end-time=50",
         "sleeper=dir:bots:cmd:sh bot.sh", "idle")
    rect("record", "branch", "1", "--round=5", "--seat=a=localized", "--seed=7", "--catch-up")
    rect("record", "match", "--size=14", "--robots=1", "--seed=1", "--rules=2002", "--stall=600",
         "--max-rounds=600", "random", "random")
    rect("record", "import", "-", text=TRANSCRIPTS)
    rect("analyze", "probe", *SMALL, "--save=trials", "stopper")
    rect("record", "delete", *rect("replay", "list", "--tournament=trials", "--ids").split()[1:])
    rect("analyze", "roles", "1-11")
    rect("analyze", "review", "3")


def read_views(db: sqlite3.Connection) -> dict[str, list[object]]:
    """The columns are named, so that later formats may add more."""
    queries = [MOVES]
    for view in PUBLIC_VIEWS:
        columns = [name for _, name, *_ in db.execute(f"PRAGMA table_info({view})")]
        order = ", ".join(str(number + 1) for number in range(len(columns)))
        queries.append(f"SELECT {', '.join(columns)} FROM {view} ORDER BY {order}")
    return {query: db.execute(query).fetchall() for query in queries}


def write_sample() -> None:
    record_every_kind()
    db = sqlite3.connect("sample.db")
    for table, in db.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall():
        if not db.execute(f"SELECT 1 FROM {table}").fetchall():
            sys.exit(f"the sample needs a row in {table}")
    db.execute("VACUUM")
    folder = HERE / f"format-{db.execute('PRAGMA user_version').fetchone()[0]}"
    folder.mkdir(exist_ok=True)
    entries = (f"{json.dumps(query)}:\n{json.dumps(rows)}"
               for query, rows in read_views(db).items())
    (folder / "queries.json").write_text("{" + ",\n".join(entries) + "}\n")
    db.close()
    exports = (rect("replay", "export", id) for id in rect("replay", "list", "--ids").split())
    (folder / "exports.rect").write_bytes("".join(exports).encode())
    shutil.copyfile("sample.db", folder / "sample.db")


with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    write_sample()
