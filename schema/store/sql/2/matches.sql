-- What format 2 keeps of a match beyond format 1.

CREATE TABLE formats (
    -- The formats after the first that this file has reached. The header's user_version says so
    -- too, but a copy made with .dump or .clone lacks it.
    version INTEGER PRIMARY KEY
);

INSERT INTO formats VALUES (2);

CREATE TABLE result_checksums (
    -- These vouch for a match's results without its moves being read. A match that has no row, as
    -- one stored in format 1, is held to match_records.checksum instead.
    match_id INTEGER PRIMARY KEY REFERENCES match_records,
    summary  INTEGER NOT NULL, -- of settings, rounds, ending, hashes, names, faults and scores
    scores   INTEGER NOT NULL  -- of the score changes
);

CREATE TABLE seat_directories (
    -- The folder that a bot's command ran in. Other players have no row.
    match_id  INTEGER NOT NULL REFERENCES match_records,
    seat      INTEGER NOT NULL,
    directory TEXT NOT NULL,
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;

-- A merge looks for a damaged or a shorter copy of each match that has no tournament slot.
CREATE INDEX single_by_checksum ON match_records (checksum) WHERE tournament_id IS NULL;
CREATE INDEX single_by_seed ON match_records (seed) WHERE tournament_id IS NULL;
