-- The playouts behind a review. They can always be played again.

CREATE TABLE experiment_records (
    match_id INTEGER NOT NULL REFERENCES match_records,
    seat     INTEGER NOT NULL, -- that the stand-ins took
    checksum INTEGER NOT NULL, -- of the match, the opponents, the method and the playouts
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;

CREATE TABLE playout_records (
    match_id        INTEGER NOT NULL,
    seat            INTEGER NOT NULL,
    stand_in        INTEGER NOT NULL,
    round           INTEGER NOT NULL,
    seed            INTEGER NOT NULL,
    score           INTEGER NOT NULL,
    rival_score     INTEGER NOT NULL,
    seats_ahead     INTEGER NOT NULL,
    is_complete     INTEGER NOT NULL,
    is_same_for_all INTEGER NOT NULL,
    PRIMARY KEY (match_id, seat, stand_in, round, seed),
    FOREIGN KEY (match_id, seat) REFERENCES experiment_records
) WITHOUT ROWID;
