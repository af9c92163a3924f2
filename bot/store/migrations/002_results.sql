-- Each member's rating as it stands.
CREATE TABLE ratings (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    kind     TEXT    NOT NULL,
    mu       REAL    NOT NULL,
    sigma    REAL    NOT NULL,
    games    INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, kind)
) WITHOUT ROWID;
CREATE INDEX ratings_ranked ON ratings (guild_id, kind, mu DESC);

-- How each member did in each game that had a result, in the order in which the games ended.
CREATE TABLE results (
    id            INTEGER PRIMARY KEY,
    game_id       INTEGER NOT NULL REFERENCES games,
    number        INTEGER NOT NULL, -- in `participants`
    user_id       INTEGER NOT NULL,
    guild_id      INTEGER NOT NULL,
    kind          TEXT    NOT NULL,
    place         INTEGER NOT NULL,
    verdict       TEXT    NOT NULL, -- won, drawn or lost
    territory     INTEGER,          -- their largest; 0 for dominoes, NULL until it is measured
    rating_before REAL,             -- this and the next two are NULL for an unrated game
    rating_after  REAL,
    rated_games   INTEGER           -- this one included
);
CREATE UNIQUE INDEX results_by_game ON results (game_id, number);
CREATE INDEX results_by_user ON results (user_id, guild_id);

-- Earlier games count in statistics, but were not played for a rating. Only the rules can
-- measure their territories, which is done when someone first asks.
INSERT INTO results (game_id, number, user_id, guild_id, kind, place, verdict, territory)
SELECT game_id, number, user_id, guild_id, kind, place,
    CASE
        WHEN place > 0 THEN 'lost'
        WHEN EXISTS (SELECT 1 FROM participants WHERE game_id = games.id AND place > 0) THEN 'won'
        ELSE 'drawn'
    END,
    CASE WHEN kind != 'jinme' THEN 0 END
FROM participants JOIN games ON games.id = game_id
WHERE user_id IS NOT NULL AND place IS NOT NULL
ORDER BY ended_at, game_id;

-- The analysis of a finished Jinmetori game, position by position.
CREATE TABLE reviews (
    game_id INTEGER PRIMARY KEY REFERENCES games,
    data    TEXT NOT NULL
);
