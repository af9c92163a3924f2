-- For a game alone against computers: the strongest one's level, and how many games in a row the
-- member had then won against that level, this one included.
ALTER TABLE results ADD COLUMN level TEXT;
ALTER TABLE results ADD COLUMN wins_in_a_row INTEGER NOT NULL DEFAULT 0;

-- A seat's level is in its last `join` or `level` entry, and a person's seat has none.
WITH
    levels (level, strength) AS (
        VALUES ('easy', 1), ('casual', 2), ('medium', 3), ('hard', 4), ('master', 5)
    ),
    opponents AS (
        SELECT id, (
            SELECT json_extract(data, '$.level') FROM log
            WHERE game_id = other.game_id AND kind IN ('join', 'level')
                AND iif(json_valid(data), json_extract(data, '$.who'), NULL) = other.number
            ORDER BY version DESC LIMIT 1
        ) AS level
        FROM results JOIN participants AS other USING (game_id)
        WHERE other.number != results.number AND seat IS NOT NULL AND rated_games IS NULL
    ),
    alone AS (
        SELECT id, level, max(strength) FROM opponents LEFT JOIN levels USING (level)
        GROUP BY id HAVING count(strength) = count(*)
    )
UPDATE results SET level = alone.level FROM alone WHERE alone.id = results.id;

WITH
    games_alone AS (
        SELECT *, sum(verdict != 'won') OVER (
            PARTITION BY user_id, guild_id, kind, level ORDER BY id
        ) AS not_won
        FROM results WHERE level IS NOT NULL
    ),
    runs AS (
        SELECT id, sum(verdict = 'won') OVER (
            PARTITION BY user_id, guild_id, kind, level, not_won ORDER BY id
        ) AS wins
        FROM games_alone
    )
UPDATE results SET wins_in_a_row = runs.wins FROM runs WHERE runs.id = results.id;

CREATE INDEX results_unmeasured ON results (game_id) WHERE territory IS NULL;

-- How each member's first try at each puzzle ended, whether or not it was a daily one.
CREATE TABLE puzzle_results (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL, -- 0 in the DM
    puzzle   TEXT    NOT NULL,
    solved   INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, puzzle)
) WITHOUT ROWID;

INSERT OR IGNORE INTO puzzle_results
SELECT user_id, guild_id, puzzle, solved
FROM puzzle_tries JOIN daily_puzzles USING (guild_id, number) ORDER BY id;
