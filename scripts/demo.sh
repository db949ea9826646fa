#!/usr/bin/env bash
# Usage: scripts/demo.sh FOLDER
# Plays a chaser against a counter-chaser with the `rect` on PATH, and explains and draws the match.
set -euo pipefail

mkdir -p "$1"
cd "$1"
export RECT_DB=matches.db
rm -f matches.db

step() {
    printf '\n$ %s\n' "$*"
    "$@"
}

step rect record match --size 40 --robots 5 --seed 1 chaser stopper
step rect replay verify
step rect analyze episodes last --kind chase
step rect analyze episodes last --kind counter-stop
step rect analyze roles last
step rect analyze review last
step rect render board last --episodes -o board.png
step rect render scores last -o scores.png
step rect render strip last -o strip.png
step rect render timeline last -o timeline.png
step rect render report last -o report.html

cat <<TEXT

The figures are in $1/. Open $1/report.html to step through the match. To go on:

    export PATH="$(dirname "$(command -v rect)"):\$PATH" RECT_DB="$PWD/matches.db"
    rect replay watch last
TEXT
