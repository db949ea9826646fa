#!/usr/bin/env bash
# Replays the tournaments of the two 2003 reports, and prints the tables of docs/development/simulations.md.
# Usage: scripts/reports.sh [DATABASE]    with `rect` on PATH. Run again, it plays what is missing.
# Without a DATABASE the matches, about 530 MB of them, are not kept.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export RECT_DB=${1:-$scratch/reports.db}

field=(uber localized stopper chaser grid grid-chaser diagonal diagonal-chaser army forward-army
    mission moon)
duels=10/2/30,10/2/40,10/2/50,20/2/50,5/2/50,3/2/50
fours=10/4/30,2/4/40
sixes=20/6/50,10/6/50,5/6/50,3/6/50,2/6/50
results=games,avg_rank,wins,ties,losses,avg_score,rating,rating_low,rating_high

heading() {
    printf '\n## %s\n\n' "$1"
}

# Prints the query on standard input as a table.
query() {
    sqlite3 -bail -readonly -markdown "$RECT_DB"
}

# play NAME SETTINGS GAMES WORD...
play() {
    rect record tournament --name "$1" --settings "$2" --games "$3" --seed 2003 "${@:4}" >/dev/null
}

# Every group of the field plays. Larger groups are many more, so each needs fewer games.
play duels "$duels" 20 "${field[@]}"
play fours "$fours" 2 "${field[@]}"
play sixes "$sixes" 1 "${field[@]}"
play halted "$duels" 50 uber halted=stopper:scope=team,resume=never
rect record tournament --name duels-mended --like duels --replace uber=uber:tie=prowl >/dev/null

for tournament in duels fours sixes; do
    heading "Standings: $tournament"
    rect analyze standings --tournament "$tournament" --by setting --format markdown \
        --columns "robots,seats,size,place,player,$results"
done

# by_opponent PLAYER FEWEST_ROBOTS
by_opponent() {
    local player=$1 fewest_robots=$2
    heading "Duels of $player with $fewest_robots or more robots, by opponent"
    query <<SQL
SELECT other.player AS opponent, sum(own.rank = 1) AS wins, sum(own.rank = 1.5) AS ties,
       sum(own.rank = 2) AS losses,
       printf('%.0f', avg(own.score)) AS score, printf('%.0f', avg(other.score)) AS opponent_score
FROM matches JOIN seats AS own USING (match_id) JOIN seats AS other USING (match_id)
WHERE tournament = 'duels' AND own.player = '$player' AND other.seat != own.seat
      AND robots >= $fewest_robots
GROUP BY opponent ORDER BY wins DESC, opponent;
SQL
}
by_opponent uber 5
by_opponent chaser 3

heading "Uber against a team that stops for good"
query <<'SQL'
WITH stops AS MATERIALIZED (
    SELECT match_id, robots, size, uber.seat AS uber_seat, uber.rank,
           (SELECT max(round) FROM moves
            WHERE match_id = uber.match_id AND seat = 1 - uber.seat AND move != '.') AS last_move
    FROM matches JOIN seats AS uber USING (match_id)
    WHERE tournament = 'halted' AND player = 'uber'
), deficits AS (
    SELECT *,
           coalesce((SELECT max(score) FROM scores WHERE match_id = stops.match_id
                     AND seat != uber_seat AND round <= last_move), 0) -
           coalesce((SELECT max(score) FROM scores WHERE match_id = stops.match_id
                     AND seat = uber_seat AND round <= last_move), 0) AS deficit
    FROM stops
)
SELECT robots, size, count(*) AS matches, sum(deficit > 0) AS behind_at_stop,
       sum(deficit > 0 AND rank = 1) AS won_from_behind,
       max(CASE WHEN rank = 1 THEN deficit END) AS largest_deficit_overcome
FROM deficits GROUP BY robots, size;
SQL

heading "Uber's duels with tie=stop (rows) and on the same seeds with tie=prowl (columns)"
query <<'SQL'
WITH results AS MATERIALIZED (
    SELECT tournament, seed, rank FROM matches JOIN seats USING (match_id)
    WHERE tournament IN ('duels', 'duels-mended') AND player = 'uber'
)
SELECT CASE old.rank WHEN 1 THEN 'win' WHEN 2 THEN 'loss' ELSE 'tie' END AS result,
       sum(new.rank = 1) AS wins, sum(new.rank = 1.5) AS ties, sum(new.rank = 2) AS losses
FROM results AS old JOIN results AS new USING (seed)
WHERE old.tournament = 'duels' AND new.tournament = 'duels-mended'
GROUP BY old.rank;
SQL
echo
rect analyze compare duels duels-mended --player uber --format markdown
