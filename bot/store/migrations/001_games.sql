-- A game is its log. The other columns of `games` are its clock, and indexes into the log.
CREATE TABLE games (
    id         INTEGER PRIMARY KEY,
    kind       TEXT    NOT NULL,
    guild_id   INTEGER NOT NULL,
    locale     TEXT    NOT NULL,
    rematch_of INTEGER REFERENCES games,
    opened_at  REAL    NOT NULL,
    ended_at   REAL,
    status     TEXT    NOT NULL, -- lobby, person, computer (who is to move), finished, closed
    version    INTEGER NOT NULL,
    due        REAL,             -- this and the next two are in running time
    held_since REAL,
    wake_at    REAL,
    reminders  INTEGER NOT NULL,
    delivered  INTEGER NOT NULL DEFAULT 0 -- the version that all its messages have reached
);
CREATE INDEX games_open ON games (guild_id) WHERE ended_at IS NULL;
CREATE INDEX games_to_wake ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX games_to_think ON games (id) WHERE status = 'computer';
CREATE INDEX games_to_deliver ON games (id) WHERE delivered < version;
CREATE INDEX games_held ON games (id) WHERE held_since IS NOT NULL;
CREATE INDEX games_rematch ON games (rematch_of) WHERE rematch_of IS NOT NULL;

-- Rows are never changed. They name people only by their number in `participants`.
CREATE TABLE log (
    game_id INTEGER NOT NULL REFERENCES games,
    version INTEGER NOT NULL,
    at      REAL    NOT NULL,
    kind    TEXT    NOT NULL,
    data    TEXT    NOT NULL,
    PRIMARY KEY (game_id, version)
) WITHOUT ROWID;

CREATE TABLE participants (
    game_id  INTEGER NOT NULL REFERENCES games,
    number   INTEGER NOT NULL,
    user_id  INTEGER,       -- NULL for a computer, and once forgotten
    name     TEXT NOT NULL,
    username TEXT NOT NULL,
    role     TEXT,          -- playing or invited, while the game is open to them
    seat     INTEGER,
    place    INTEGER,       -- 0 for first
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
CREATE INDEX participants_by_user ON participants (user_id, game_id) WHERE user_id IS NOT NULL;
CREATE INDEX participants_active ON participants (user_id) WHERE role IS NOT NULL;

-- A game's live messages: slot 0 is the channel's, any other that participant's DM.
CREATE TABLE places (
    game_id    INTEGER NOT NULL REFERENCES games,
    slot       INTEGER NOT NULL,
    channel_id INTEGER,
    message_id INTEGER,
    shown      INTEGER NOT NULL,
    obstacles  TEXT    NOT NULL,
    PRIMARY KEY (game_id, slot)
) WITHOUT ROWID;
CREATE INDEX places_by_message ON places (message_id);

-- What must be said once, until it is sent; a ping, until it is deleted again.
CREATE TABLE notices (
    game_id    INTEGER NOT NULL REFERENCES games,
    version    INTEGER NOT NULL,
    kind       TEXT    NOT NULL,
    subject    INTEGER NOT NULL,
    slot       INTEGER NOT NULL,
    channel_id INTEGER,
    message_id INTEGER,
    PRIMARY KEY (game_id, version, kind, subject)
) WITHOUT ROWID;
CREATE INDEX notices_to_send ON notices (game_id) WHERE message_id IS NULL;

CREATE TABLE settings (
    scope TEXT    NOT NULL, -- member or server
    id    INTEGER NOT NULL,
    data  TEXT    NOT NULL,
    PRIMARY KEY (scope, id)
) WITHOUT ROWID;

-- Seconds on a clock that stands still while the bot is down or disconnected.
CREATE TABLE running_time (seconds REAL NOT NULL);
INSERT INTO running_time VALUES (0);
