#!/usr/bin/env bash
# Plays mason against two fields in the reports' 13 settings, and prints the tables of
# docs/development/simulations.md.
# Usage: scripts/mason.sh [DATABASE]    with `rect` on PATH. Run again, it plays what is missing.
# Without a DATABASE the matches are not kept.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export RECT_DB=${1:-$scratch/mason.db}

seed=20031225 # not to be used for tuning
strong=(mason uber:tie=prowl 'localized:relocate=1,anti-chase=1' grid-chaser forward-army stopper
    diagonal-chaser)
wide=("${strong[@]}" chaser army moon uber localized)
duels=10/2/30,10/2/40,10/2/50,20/2/50,5/2/50,3/2/50
fours=10/4/30,2/4/40
sixes=20/6/50,10/6/50,5/6/50,3/6/50,2/6/50

# play NAME SETTINGS GAMES WORD...
play() {
    rect record tournament --name "$1" --settings "$2" --games "$3" --seed $seed "${@:4}" >/dev/null
}

# A row for each setting: mason's results, and those of the best of the rest.
summarize() {
    rect analyze standings --tournament "$1" --by setting --format json >"$scratch/standings.json"
    printf '\n## The %s field\n\n' "$1"
    sqlite3 -bail -markdown :memory: <<SQL
WITH standings AS (
    SELECT key AS line, json_extract(value, '\$.player') AS player, json_extract(value, '\$.place') AS place,
           printf('%d/%d/%d', json_extract(value, '\$.robots'), json_extract(value, '\$.seats'), json_extract(value, '\$.size')) AS setting,
           printf('%d of %d', json_extract(value, '\$.wins'), json_extract(value, '\$.games')) AS wins,
           printf('%.2f', json_extract(value, '\$.avg_rank')) AS mean_rank,
           printf('%.0f (%.0f to %.0f)', json_extract(value, '\$.rating'), json_extract(value, '\$.rating_low'),
                  json_extract(value, '\$.rating_high')) AS rating
    FROM json_each(CAST(readfile('$scratch/standings.json') AS TEXT))
), rest AS (
    SELECT *, min(line) FROM standings WHERE player != 'mason' GROUP BY setting
)
SELECT setting AS Setting, own.place AS Place, own.wins AS Wins, own.mean_rank AS "Mean rank",
       own.rating AS Rating, rest.player AS "Best of the rest", rest.mean_rank AS "Its mean rank",
       rest.rating AS "Its rating"
FROM standings AS own JOIN rest USING (setting) WHERE own.player = 'mason' ORDER BY own.line;
SQL
}

play strong "$duels" 40 "${strong[@]}"
play strong "$fours" 8 "${strong[@]}"
play strong "$sixes" 18 "${strong[@]}"
summarize strong

# Twelve players make 924 groups of six, so a fifth of those matches is played.
play wide "$duels" 10 "${wide[@]}"
play wide "$fours" 1 "${wide[@]}"
play wide "$sixes" 1 --shard 1/5 "${wide[@]}"
summarize wide
