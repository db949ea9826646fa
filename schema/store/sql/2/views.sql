-- The views of format 1 again, with the same rows, in SQL that DuckDB reads as SQLite does.
-- DuckDB has no CROSS JOIN with ON, and its / keeps the fraction, so every division here is exact.
-- CROSS JOIN holds SQLite to the order given, in which a filter on match_id reads one match only.

CREATE VIEW match_times AS
-- Private: datetime(recorded_at, 'unixepoch'), as the two share no date function. The date is
-- Neri and Schneider's, counted in years that begin in March.
SELECT match_id,
       printf('%04d-%02d-%02d %02d:%02d:%02d',
              CAST(years + CASE WHEN months >= 13 * 153 THEN 1 ELSE 0 END AS BIGINT),
              CAST(((months - months % 153) / 153 - 1) % 12 + 1 AS BIGINT),
              CAST((months % 153 - months % 153 % 5) / 5 + 1 AS BIGINT),
              CAST((t % 86400 - t % 3600) / 3600 AS BIGINT),
              CAST((t % 3600 - t % 60) / 60 AS BIGINT), t % 60) AS recorded_at
FROM (SELECT match_id, t, 100 * century + (quarters - quarters % 1461) / 1461 AS years,
             5 * (quarters % 1461 - quarters % 1461 % 4) / 4 + 461 AS months -- in 153rds
      FROM (SELECT match_id, t, (quarters - quarters % 146097) / 146097 AS century,
                   quarters % 146097 - quarters % 146097 % 4 + 3 AS quarters
            FROM (SELECT match_id, recorded_at AS t, -- and quarter days since the year 0:
                         4 * ((recorded_at - recorded_at % 86400) / 86400 + 719468) + 3 AS quarters
                  FROM match_records) in_all) in_century) in_year;

DROP VIEW IF EXISTS matches;
CREATE VIEW matches AS
SELECT m.match_id, m.size, m.rules, m.seats, m.robots, m.rounds, m.seed, m.ending,
       (SELECT name FROM tournament_records t WHERE t.tournament_id = m.tournament_id) AS tournament,
       m.parent,
       CAST(EXISTS (SELECT 1 FROM analyses a WHERE a.match_id = m.match_id) AS INTEGER) AS analyzed,
       m.stall, m.max_rounds, m.game, m.branch_round,
       printf('%016x', m.fingerprint) AS fingerprint,
       (SELECT recorded_at FROM match_times t WHERE t.match_id = m.match_id) AS recorded_at,
       m.recorded_by
FROM match_records m;

DROP VIEW IF EXISTS seats;
CREATE VIEW seats AS
SELECT s.match_id, s.seat, s.player, s.score, s.rank, s.fault, s.fault_round, s.definition,
       b.thinking_total / 1000.0 AS thinking_ms, b.thinking_longest / 1000.0 AS longest_ms,
       d.directory
FROM seat_records s
     LEFT JOIN bot_logs b ON b.match_id = s.match_id AND b.seat = s.seat
     LEFT JOIN seat_details d ON d.match_id = s.match_id AND d.seat = s.seat;

DROP VIEW IF EXISTS track_records;
CREATE VIEW track_records AS
-- Private, like the tables: each track with its key taken apart.
SELECT match_id, CAST((track_id % 100000000 - track_id % 10000) / 10000 AS BIGINT) AS block,
       CAST((track_id % 10000 - track_id % 10000 % robots) / robots AS BIGINT) AS seat,
       track_id % 10000 % robots AS robot, x, y, letters
FROM match_records CROSS JOIN tracks
WHERE track_id BETWEEN match_id * 100000000 AND match_id * 100000000 + 99999999;

DROP VIEW IF EXISTS moves;
CREATE VIEW moves AS
-- The position after a move is the track's first, plus the steps east less the steps west.
SELECT match_id, 256 * block + n + 1 AS round, seat, robot,
       upper(substr(letters, n + 1, 1)) AS move,
       x + length(replace(substr(letters, 1, n + 1), 'W', ''))
         - length(replace(substr(letters, 1, n + 1), 'E', '')) AS x,
       y + length(replace(substr(letters, 1, n + 1), 'N', ''))
         - length(replace(substr(letters, 1, n + 1), 'S', '')) AS y
FROM track_records CROSS JOIN offsets
WHERE n < length(letters);

DROP VIEW IF EXISTS scores;
CREATE VIEW scores AS
SELECT match_id,
       CAST(substr(rounds, n * round_width + 1, round_width) AS INTEGER) AS round,
       seat,
       CAST(substr(scores, n * score_width + 1, score_width) AS INTEGER) AS score
FROM (SELECT *, CAST(length(rounds) / changes AS BIGINT) AS round_width,
                CAST(length(scores) / changes AS BIGINT) AS score_width
      FROM score_runs) runs
     CROSS JOIN offsets
WHERE n < changes;
