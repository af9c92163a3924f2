-- What the lab found out about a saved variant.
CREATE TABLE studies (
    variant TEXT NOT NULL PRIMARY KEY REFERENCES variants ON DELETE CASCADE,
    result  TEXT NOT NULL -- as `mirrorfence lab --json` prints it
);

-- The games of a study that is not complete, a few seconds' worth in each row.
CREATE TABLE study_games (
    variant TEXT NOT NULL REFERENCES variants ON DELETE CASCADE,
    games   TEXT NOT NULL -- as JSON
);
CREATE INDEX study_games_by_variant ON study_games (variant);

-- A request for a study, from the command until its message shows how it ended.
CREATE TABLE study_runs (
    token      TEXT    NOT NULL PRIMARY KEY, -- random; what a control calls it by
    variant    TEXT    NOT NULL,             -- which may since have been deleted
    guild_id   INTEGER NOT NULL,             -- 0 in the DM
    user_id    INTEGER,                      -- who asked; NULL once forgotten
    channel_id INTEGER NOT NULL,
    locale     TEXT    NOT NULL,
    budget     REAL    NOT NULL,             -- in seconds of a search worker's time
    spent      REAL    NOT NULL,
    games      INTEGER NOT NULL,             -- played so far
    stage      TEXT    NOT NULL,
    message_id INTEGER                       -- NULL until it is posted, and 0 once it is lost
);
