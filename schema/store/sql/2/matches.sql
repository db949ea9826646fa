-- What format 2 keeps of a match beyond format 1.

CREATE VIEW rect_format_2 AS
-- Its name gives the format of a copy made with .dump or .clone, which lose the user_version.
SELECT 2 AS version;

CREATE TABLE result_checksums (
    -- These vouch for a match's results without its moves being read. A match that has no row, as
    -- one stored in format 1, is held to match_records.checksum instead.
    match_id INTEGER PRIMARY KEY REFERENCES match_records,
    summary  INTEGER NOT NULL, -- of settings, rounds, ending, hashes, names, faults and scores
    scores   INTEGER NOT NULL  -- of the score changes
);

CREATE TABLE seat_details (
    -- How a player was run. A seat for which all of this is NULL or 0 has no row.
    match_id        INTEGER NOT NULL REFERENCES match_records,
    seat            INTEGER NOT NULL,
    directory       TEXT,             -- where a bot's command ran
    seed            INTEGER,          -- that a branch gave this seat
    has_caught_up   INTEGER NOT NULL, -- a branch first showed it the match from the start
    start_ms        INTEGER NOT NULL, -- its clock, if it had a time bank
    move_ms         INTEGER NOT NULL,
    bank_ms         INTEGER NOT NULL,
    killed_after_ms INTEGER NOT NULL, -- after the end of the match, as it was still running
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;

-- The sqlite3 shell's .clone takes an empty blob for NULL, and would drop these rows.
UPDATE bot_logs SET thinking = '' WHERE length(thinking) = 0;
UPDATE bot_logs SET standard_error = '' WHERE length(standard_error) = 0;

-- A merge looks for a damaged or a shorter copy of each match that has no tournament slot.
CREATE INDEX single_by_checksum ON match_records (checksum) WHERE tournament_id IS NULL;
CREATE INDEX single_by_seed ON match_records (seed) WHERE tournament_id IS NULL;
