CREATE TABLE tournaments (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id     INTEGER NOT NULL,
    channel_id   INTEGER NOT NULL,
    locale       TEXT    NOT NULL,
    name         TEXT    NOT NULL,
    kind         TEXT    NOT NULL,
    options      TEXT    NOT NULL,
    format       TEXT    NOT NULL, -- swiss, league or knockout
    pace         TEXT    NOT NULL,
    rounds       INTEGER,          -- NULL until the start, unless the organiser chose it
    role_id      INTEGER,
    organiser_id INTEGER,          -- NULL once forgotten
    created_at   REAL    NOT NULL, -- this and the next three are on the wall clock
    call_at      REAL,             -- when to ping the entrants
    round_at     REAL,             -- when to pair the next round, or the first
    wake_at      REAL,
    phase        TEXT    NOT NULL, -- sign-up, running, finished or cancelled
    version      INTEGER NOT NULL,
    token        TEXT    NOT NULL  -- random, since a restored backup may use a number again
);
CREATE INDEX tournaments_by_server ON tournaments (guild_id);
CREATE INDEX tournaments_to_wake ON tournaments (wake_at) WHERE wake_at IS NOT NULL;

CREATE TABLE entrants (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number        INTEGER NOT NULL,
    user_id       INTEGER,          -- NULL once forgotten
    name          TEXT    NOT NULL,
    username      TEXT    NOT NULL,
    seed          INTEGER,          -- from 1; NULL for whoever was not there at the start or later
    exit          TEXT,             -- why they are out, if they are
    PRIMARY KEY (tournament_id, number)
) WITHOUT ROWID;
CREATE INDEX entrants_by_user ON entrants (user_id) WHERE user_id IS NOT NULL;

CREATE TABLE pairings (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number        INTEGER NOT NULL,
    round         INTEGER NOT NULL,
    board         INTEGER NOT NULL,
    first         INTEGER NOT NULL, -- this and the next are numbers in `entrants`
    second        INTEGER,          -- NULL for a bye
    match_id      INTEGER REFERENCES games ON DELETE SET NULL,
    result        TEXT,
    basis         TEXT,             -- how the result came about
    trouble       TEXT,             -- why the organiser has been asked for it
    PRIMARY KEY (tournament_id, number)
) WITHOUT ROWID;
CREATE INDEX pairings_by_match ON pairings (match_id) WHERE match_id IS NOT NULL;

-- A tournament's live message.
CREATE TABLE tournament_messages (
    tournament_id INTEGER PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    channel_id    INTEGER NOT NULL,
    message_id    INTEGER NOT NULL,
    shown         INTEGER NOT NULL
);
CREATE INDEX tournament_messages_by_id ON tournament_messages (message_id);

-- What must be said once, until it is sent.
CREATE TABLE announcements (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    version       INTEGER NOT NULL,
    kind          TEXT    NOT NULL,
    subject       INTEGER NOT NULL,
    detail        TEXT    NOT NULL,
    by_id         INTEGER,          -- the organiser who did it; NULL once forgotten
    by_name       TEXT    NOT NULL,
    UNIQUE (tournament_id, version, kind, subject)
);
