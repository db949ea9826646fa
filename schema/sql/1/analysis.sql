-- What the detectors found. It can always be made again from the moves.

CREATE TABLE analyses (
    match_id INTEGER PRIMARY KEY REFERENCES match_records,
    detector TEXT NOT NULL -- the detectors' version and settings
);
