-- The public names. Later formats may add to them, and change nothing.
-- They use no window or JSON function, so that a filter on match_id reads one match only and
-- they work with trusted_schema off.

CREATE VIEW matches AS
SELECT m.match_id, m.size, m.rules, m.seats, m.robots, m.rounds, m.seed, m.ending,
       (SELECT name FROM tournament_records t WHERE t.tournament_id = m.tournament_id) AS tournament,
       m.parent,
       EXISTS (SELECT 1 FROM analyses a WHERE a.match_id = m.match_id) AS analyzed,
       m.stall, m.max_rounds, m.game, m.branch_round,
       printf('%016x', m.fingerprint) AS fingerprint,
       datetime(m.recorded_at, 'unixepoch') AS recorded_at, m.recorded_by
FROM match_records m;

CREATE VIEW seats AS
SELECT s.match_id, s.seat, s.player, s.score, s.rank, s.fault, s.fault_round, s.definition,
       b.thinking_total / 1000.0 AS thinking_ms, b.thinking_longest / 1000.0 AS longest_ms
FROM seat_records s LEFT JOIN bot_logs b USING (match_id, seat);

CREATE VIEW track_records AS
-- Private, like the tables: each track with its key taken apart.
SELECT match_id, track_id / 10000 % 10000 AS block, track_id % 10000 / robots AS seat,
       track_id % 10000 % robots AS robot, x, y, letters
FROM match_records CROSS JOIN tracks
     ON track_id BETWEEN match_id * 100000000 AND match_id * 100000000 + 99999999;

CREATE VIEW starts AS
SELECT match_id, seat, robot, x, y FROM track_records WHERE block = 0;

CREATE VIEW moves AS
-- The position after a move is the track's first, plus the steps east less the steps west.
SELECT match_id, 256 * block + n + 1 AS round, seat, robot,
       upper(substr(letters, n + 1, 1)) AS move,
       x + length(replace(substr(letters, 1, n + 1), 'W', ''))
         - length(replace(substr(letters, 1, n + 1), 'E', '')) AS x,
       y + length(replace(substr(letters, 1, n + 1), 'N', ''))
         - length(replace(substr(letters, 1, n + 1), 'S', '')) AS y
FROM track_records CROSS JOIN offsets ON n < length(letters);

CREATE VIEW scores AS
SELECT match_id,
       CAST(substr(rounds, n * length(rounds) / changes + 1, length(rounds) / changes) AS INTEGER)
           AS round,
       seat,
       CAST(substr(scores, n * length(scores) / changes + 1, length(scores) / changes) AS INTEGER)
           AS score
FROM score_runs CROSS JOIN offsets ON n < changes;

CREATE VIEW notes AS
SELECT match_id, round, seat, note FROM note_records;
