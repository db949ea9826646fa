-- What external bots leave besides their moves. Other players have no rows here.

CREATE TABLE bot_logs (
    match_id            INTEGER NOT NULL REFERENCES match_records,
    seat                INTEGER NOT NULL,
    thinking_total      INTEGER NOT NULL, -- microseconds
    thinking_longest    INTEGER NOT NULL,
    dropped_note_bytes  INTEGER NOT NULL,
    dropped_error_bytes INTEGER NOT NULL,
    thinking            BLOB NOT NULL,    -- microseconds for each answer in turn, as LEB128
    standard_error      BLOB NOT NULL,    -- the last 64 KiB
    PRIMARY KEY (match_id, seat)
);

CREATE TABLE note_records (
    match_id INTEGER NOT NULL REFERENCES match_records,
    seat     INTEGER NOT NULL,
    round    INTEGER NOT NULL,
    note     TEXT NOT NULL, -- the round's notes, a line each
    PRIMARY KEY (match_id, seat, round)
) WITHOUT ROWID;
