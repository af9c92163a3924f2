-- Rules that a member has saved under a name.
CREATE TABLE variants (
    token    TEXT    NOT NULL PRIMARY KEY, -- random; what a control calls it by
    guild_id INTEGER NOT NULL,             -- 0 for one made in the DM, which only its maker has
    maker_id INTEGER NOT NULL,
    name     TEXT    NOT NULL,
    rules    TEXT    NOT NULL              -- as JSON, those that differ from the standard game
);
CREATE INDEX variants_by_server ON variants (guild_id, maker_id);
CREATE INDEX variants_by_maker ON variants (maker_id);

-- A copy of a variant's name, as JSON. It is kept beside the rules, so that it can be forgotten.
ALTER TABLE games ADD COLUMN variant TEXT;
CREATE INDEX games_by_variant_maker ON games (json_extract(variant, '$.maker_id'))
    WHERE variant IS NOT NULL;
ALTER TABLE tournaments ADD COLUMN variant TEXT;

-- A member may now seek one game, at one pace, under several sets of rules.
ALTER TABLE seeks RENAME TO standard_seeks;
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
    rules        TEXT    NOT NULL, -- as in `variants`
    variant      TEXT,
    UNIQUE (guild_id, user_id, kind, pace, rules)
);
INSERT INTO seeks SELECT *, '{}', NULL FROM standard_seeks ORDER BY rowid;
DROP TABLE standard_seeks;
