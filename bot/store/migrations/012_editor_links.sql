-- A link to the web board's editor. As in `links`, its key is not stored.
CREATE TABLE editor_links (
    id         INTEGER PRIMARY KEY,
    digest     BLOB    NOT NULL UNIQUE, -- the key's SHA-256
    user_id    INTEGER NOT NULL,
    name       TEXT    NOT NULL,
    username   TEXT    NOT NULL,
    guild_id   INTEGER NOT NULL,        -- 0 for the DM
    channel_id INTEGER NOT NULL,        -- where its games are posted
    locale     TEXT    NOT NULL,
    variant    TEXT    NOT NULL,        -- the token of the one that it begins with, or ''
    expires_at REAL    NOT NULL,
    game_id    INTEGER REFERENCES games ON DELETE SET NULL -- the latest that was started from it
);
CREATE INDEX editor_links_by_user ON editor_links (user_id, guild_id);
CREATE INDEX editor_links_by_game ON editor_links (game_id);
