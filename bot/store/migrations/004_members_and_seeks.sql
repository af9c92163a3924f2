-- Members whom Discord no longer knows in a server. Their ratings wait for their return.
CREATE TABLE departures (
    guild_id   INTEGER NOT NULL,
    user_id    INTEGER NOT NULL,
    checked_at REAL    NOT NULL, -- like every time in this file, on the wall clock
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

-- Servers that the bot is no longer in.
CREATE TABLE removals (
    guild_id INTEGER NOT NULL UNIQUE,
    since    REAL    NOT NULL
);

-- One row, on what erasing has left behind.
CREATE TABLE erasures (
    last_game  INTEGER NOT NULL, -- when a server was last erased; no number is given out twice
    has_scraps INTEGER NOT NULL -- whether the file is yet to be rewritten
);
INSERT INTO erasures VALUES (0, 0);

CREATE TABLE blocks (
    token      TEXT    NOT NULL, -- random; what a control calls it by
    user_id    INTEGER NOT NULL,
    blocked_id INTEGER NOT NULL,
    name       TEXT    NOT NULL, -- the blocked member's
    UNIQUE (user_id, blocked_id)
);
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

CREATE TABLE seeks (
    token        TEXT    NOT NULL, -- random, so that a restored backup gives it to no other seek
    guild_id     INTEGER NOT NULL, -- 0 for one made in the DM
    channel_id   INTEGER NOT NULL,
    locale       TEXT    NOT NULL,
    user_id      INTEGER NOT NULL,
    name         TEXT    NOT NULL,
    username     TEXT    NOT NULL,
    kind         TEXT    NOT NULL,
    pace         TEXT    NOT NULL,
    rating_range INTEGER,
    made_at      REAL    NOT NULL,
    expires_at   REAL    NOT NULL,
    UNIQUE (guild_id, user_id, kind, pace)
);

-- When each server's role was last pinged for a seek.
CREATE TABLE seek_pings (
    guild_id INTEGER NOT NULL UNIQUE,
    at       REAL    NOT NULL
);

-- A move's `click` holds the id of a DM, which forgetting used to leave behind.
UPDATE log SET data = json_remove(data, '$.click')
WHERE data LIKE '%"click"%' AND game_id IN (
    SELECT game_id FROM participants JOIN log AS joining USING (game_id)
    WHERE user_id IS NULL AND kind = 'join' AND json_extract(data, '$.who') = number
        AND json_extract(data, '$.level') IS NULL
);
