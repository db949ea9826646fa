-- What is kept of every match. These tables are private: programs should read the views in
-- views.sql, which keep their meaning in later formats. Comments stand inside each statement,
-- where SQLite keeps them for `.schema`.

CREATE TABLE match_records (
    match_id      INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, so a cited id stays true
    size          INTEGER NOT NULL,
    rules         INTEGER NOT NULL,
    seats         INTEGER NOT NULL,
    robots        INTEGER NOT NULL, -- a seat
    stall         INTEGER,          -- NULL: no such limit
    max_rounds    INTEGER,
    seed          INTEGER,
    rounds        INTEGER NOT NULL,
    ending        TEXT NOT NULL,
    fingerprint   INTEGER NOT NULL, -- 64 bits, chained over every round's moves and board
    identity      INTEGER NOT NULL, -- hash of settings, names, starts, moves and faults
    checksum      INTEGER NOT NULL, -- hash of the identity and the results, to notice damage
    tournament_id INTEGER REFERENCES tournament_records,
    slot          INTEGER,          -- its place in the tournament, the same in any database
    game          INTEGER,          -- its number within its group and setting, from 1
    parent        INTEGER REFERENCES match_records, -- NULL once the parent is deleted
    branch_round  INTEGER,          -- the last round shared with the parent; NULL: no branch
    recorded_at   INTEGER NOT NULL, -- seconds since 1970, UTC
    recorded_by   TEXT NOT NULL     -- the version of rect
);

CREATE INDEX match_by_identity ON match_records (identity);
CREATE UNIQUE INDEX match_by_slot ON match_records (tournament_id, slot)
    WHERE tournament_id IS NOT NULL;
CREATE INDEX match_by_parent ON match_records (parent) WHERE parent IS NOT NULL;

CREATE TABLE seat_records (
    match_id     INTEGER NOT NULL REFERENCES match_records,
    seat         INTEGER NOT NULL,
    player       TEXT NOT NULL,
    definition   TEXT,             -- the strategy or command; a command is never run from here
    joined_after INTEGER,          -- the round after which it took the seat over in a branch
    fault        TEXT,
    fault_round  INTEGER,
    score        INTEGER NOT NULL,
    rank         REAL NOT NULL,
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;

CREATE TABLE tracks (
    -- One robot's moves for a block of up to 256 rounds, those from 256 * block + 1. Every robot
    -- has a row for block 0, even in a match of no rounds, and that row holds its start position.
    -- The key is one number because SQLite appends such rows in half the time.
    track_id INTEGER PRIMARY KEY, -- match_id * 10^8 + block * 10^4 + seat * robots + robot
    x        INTEGER NOT NULL,    -- where it stood before these moves
    y        INTEGER NOT NULL,
    letters  TEXT NOT NULL        -- N, E, S, W or '.' a round; lower case where a wall stopped it
);

CREATE TABLE score_runs (
    -- Up to 64 changes of one seat's score, as two lists of right-aligned numbers. Within a
    -- list every number is as wide as the others.
    match_id INTEGER NOT NULL REFERENCES match_records,
    seat     INTEGER NOT NULL,
    run      INTEGER NOT NULL, -- from 0
    changes  INTEGER NOT NULL,
    rounds   TEXT NOT NULL,
    scores   TEXT NOT NULL,
    PRIMARY KEY (match_id, seat, run)
) WITHOUT ROWID;

CREATE TABLE checkpoints (
    -- The fingerprint's low byte after each round from 0, to find where a record goes wrong.
    match_id INTEGER PRIMARY KEY REFERENCES match_records,
    bytes    BLOB NOT NULL
);

CREATE TABLE offsets (
    -- The numbers 0 to 255, which the views join to unpack a row.
    n INTEGER PRIMARY KEY
);

WITH RECURSIVE counter (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counter WHERE n < 255)
INSERT INTO offsets SELECT n FROM counter;
