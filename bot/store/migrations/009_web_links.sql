-- A link to the web board. Its key is not stored, so a copy of this file opens no game.
CREATE TABLE links (
    id            INTEGER PRIMARY KEY,
    digest        BLOB    NOT NULL UNIQUE, -- the key's SHA-256
    user_id       INTEGER NOT NULL,
    game_id       INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    older_rematch INTEGER NOT NULL         -- the last that had begun before the link was made, or 0
);
CREATE INDEX links_by_user ON links (user_id, game_id);
CREATE INDEX links_by_game ON links (game_id);
