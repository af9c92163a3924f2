-- The puzzles that each server has been set, one a day.
CREATE TABLE daily_puzzles (
    guild_id   INTEGER NOT NULL,
    number     INTEGER NOT NULL, -- from 1 in each server, so that a day with none breaks no streak
    day        TEXT    NOT NULL, -- in UTC
    puzzle     TEXT    NOT NULL,
    opened_at  REAL    NOT NULL,
    is_open    INTEGER NOT NULL, -- to first tries
    post       TEXT    NOT NULL, -- due, up, answered or lost
    channel_id INTEGER NOT NULL,
    sent_at    REAL,             -- written before each attempt to post
    message_id INTEGER,
    PRIMARY KEY (guild_id, number),
    UNIQUE (guild_id, day)
) WITHOUT ROWID;
CREATE INDEX daily_puzzles_unfinished ON daily_puzzles (guild_id)
    WHERE is_open OR post IN ('due', 'up');

-- How each member's first try ended, in that order.
CREATE TABLE puzzle_tries (
    id       INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    number   INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    solved   INTEGER NOT NULL,
    FOREIGN KEY (guild_id, number) REFERENCES daily_puzzles ON DELETE CASCADE
);
CREATE UNIQUE INDEX puzzle_tries_by_user ON puzzle_tries (user_id, guild_id, number);
CREATE INDEX puzzle_tries_by_puzzle ON puzzle_tries (guild_id, number);

-- For a whole server's history.
CREATE INDEX games_finished ON games (guild_id, ended_at) WHERE status = 'finished';
