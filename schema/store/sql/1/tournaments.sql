-- Tournaments. Their matches point here, from match_records.

CREATE TABLE tournament_records (
    tournament_id INTEGER PRIMARY KEY,
    name          TEXT NOT NULL UNIQUE
);

CREATE TABLE tournament_terms (
    -- The definition, which a rerun or a merge may add to but not change.
    tournament_id INTEGER NOT NULL REFERENCES tournament_records,
    subject       TEXT NOT NULL, -- an entrant's name, or '' for the tournament itself
    term          TEXT NOT NULL,
    value         TEXT NOT NULL,
    PRIMARY KEY (tournament_id, subject, term)
) WITHOUT ROWID;

-- A merge asks of every match whether it finishes one that is here.
CREATE INDEX interrupted_by_seed ON match_records (seed) WHERE ending = 'interrupted';
