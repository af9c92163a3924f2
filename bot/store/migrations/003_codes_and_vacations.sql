-- A game by DM has the guild_id 0 and no place in slot 0. Its lobby, while open, has a code.
ALTER TABLE games ADD COLUMN code TEXT;
CREATE UNIQUE INDEX games_by_code ON games (code) WHERE code IS NOT NULL;

-- The participant to move, so that games can be listed without replaying their logs. A game from
-- before this column has NULL until it next changes.
ALTER TABLE games ADD COLUMN to_move INTEGER;

-- When members had their daily clocks held, on the wall clock.
CREATE TABLE vacations (
    user_id INTEGER NOT NULL,
    since   REAL    NOT NULL,
    until   REAL    NOT NULL,
    PRIMARY KEY (user_id, since)
) WITHOUT ROWID;
