-- What the detectors found. It can always be made again from the moves.

CREATE TABLE analyses (
    match_id INTEGER PRIMARY KEY REFERENCES match_records,
    detector TEXT NOT NULL,   -- the detectors' version and settings
    episodes INTEGER NOT NULL -- how many, to notice damage
);

CREATE TABLE episode_records (
    match_id     INTEGER NOT NULL REFERENCES analyses,
    number       INTEGER NOT NULL, -- from 0, by first round, then seat, robot and kind
    kind         INTEGER NOT NULL, -- named in the episodes view
    seat         INTEGER NOT NULL,
    robot        INTEGER NOT NULL,
    first_round  INTEGER NOT NULL,
    last_round   INTEGER NOT NULL,
    target_seat  INTEGER,
    target_robot INTEGER,
    confidence   INTEGER NOT NULL, -- hundredths
    distance     INTEGER,          -- hundredths of a cell
    painted_over INTEGER NOT NULL,
    points_taken INTEGER NOT NULL,
    PRIMARY KEY (match_id, number)
) WITHOUT ROWID;

CREATE TABLE role_records (
    match_id                     INTEGER NOT NULL REFERENCES analyses,
    seat                         INTEGER NOT NULL,
    chaser                       INTEGER, -- 1, 0, or NULL for untested
    chaser_round                 INTEGER, -- a round to look at
    counter_chaser               INTEGER,
    counter_chaser_round         INTEGER,
    counter_counter_chaser       INTEGER,
    counter_counter_chaser_round INTEGER,
    chases                       INTEGER NOT NULL,
    chase_began                  INTEGER,
    chase_share                  REAL NOT NULL,
    chases_suffered              INTEGER NOT NULL,
    chases_answered              INTEGER NOT NULL,
    reaction_rounds              REAL,
    resumed                      INTEGER NOT NULL,
    halts_faced                  INTEGER NOT NULL,
    halts_prowled                INTEGER NOT NULL,
    points_taken                 INTEGER NOT NULL,
    points_lost                  INTEGER NOT NULL,
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;

-- The public names, with the columns of `rect analyze episodes` and `rect analyze roles`.

CREATE VIEW episodes AS
SELECT e.match_id,
       CASE kind WHEN 0 THEN 'chase' WHEN 1 THEN 'stop' WHEN 2 THEN 'counter-stop'
                 WHEN 3 THEN 'standoff' WHEN 4 THEN 'prowl' END AS kind,
       e.seat, robot, first_round, last_round, target_seat, target_robot,
       last_round - first_round + 1 AS rounds,
       confidence / 100.0 AS confidence, distance / 100.0 AS distance, painted_over, points_taken,
       (SELECT player FROM seat_records s WHERE s.match_id = e.match_id AND s.seat = e.seat)
           AS player,
       (SELECT player FROM seat_records s WHERE s.match_id = e.match_id AND s.seat = target_seat)
           AS target_player
FROM episode_records e;

CREATE VIEW roles AS
SELECT match_id, seat, player, chaser, counter_chaser, counter_counter_chaser,
       chase_began, chase_share, chases_suffered, chases_answered, reaction_rounds,
       CASE WHEN chases_answered > 0 THEN resumed END AS resumed,
       chases, halts_faced, halts_prowled, r.points_taken, r.points_lost,
       chaser_round, counter_chaser_round, counter_counter_chaser_round
FROM role_records r JOIN seat_records USING (match_id, seat);
