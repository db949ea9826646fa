#!/usr/bin/env bash
# Usage: scripts/demo.sh FOLDER
# Plays a chaser (uber) against a counter-chaser (stopper) with the `rect` on PATH, then explains and
# draws the match.
set -euo pipefail

mkdir -p "$1"
cd "$1"
export RECT_DB=matches.db
rm -f matches.db

episode_columns=match,kind,seat,robot,first_round,last_round,target_seat,target_robot

step() {
    printf '\n$ %s\n' "$*"
    "$@"
}

step rect record match --size 40 --robots 6 --seed 4 uber stopper
step rect replay verify
step rect analyze episodes last --kind counter-stop --columns "$episode_columns"
step rect analyze roles last
step rect analyze review last
step rect render board last --round 60 --episodes -o board.png
step rect render scores last -o scores.png
step rect render strip last -o strip.png
step rect render timeline last -o timeline.png
step rect render report last -o report.html

cat <<TEXT

The figures are in $1/. Open $1/report.html to step through the match. To go on:

    export PATH="$(dirname "$(command -v rect)"):\$PATH" RECT_DB="$PWD/matches.db"
    rect replay watch last
TEXT
