-- A break is timed in running time, so the wall clock no longer says when to look at a tournament.
ALTER TABLE tournaments ADD COLUMN break_ends REAL;  -- in running time
ALTER TABLE tournaments ADD COLUMN promised_at REAL; -- the start that the players were pinged for
ALTER TABLE tournaments ADD COLUMN has_work INTEGER NOT NULL DEFAULT 0;
UPDATE tournaments SET has_work = wake_at IS NOT NULL;
DROP INDEX tournaments_to_wake;
ALTER TABLE tournaments DROP COLUMN wake_at;

-- A running tournament reads this from its games. A finished one is not judged by it afresh.
ALTER TABLE entrants ADD COLUMN has_moved INTEGER NOT NULL DEFAULT 0;
UPDATE entrants SET has_moved = 1
WHERE tournament_id IN (SELECT id FROM tournaments WHERE phase = 'finished');

-- Lost on time during an absence that has already been counted against the player.
ALTER TABLE pairings ADD COLUMN is_same_absence INTEGER NOT NULL DEFAULT 0;

-- A ruling or a walkover, which the game is to show. Games that ended before now stay as they are.
ALTER TABLE pairings ADD COLUMN overrides_game INTEGER NOT NULL DEFAULT 0;
UPDATE pairings SET overrides_game = 1
WHERE result IS NOT NULL AND match_id IN (SELECT id FROM games WHERE ended_at IS NULL);

-- The messages that ask organisers for a result, until they are closed.
CREATE TABLE ruling_requests (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    pairing       INTEGER NOT NULL,
    channel_id    INTEGER NOT NULL,
    message_id    INTEGER,          -- NULL if it was posted before this table existed
    UNIQUE (tournament_id, message_id)
);
INSERT INTO ruling_requests
SELECT id, number, channel_id, NULL FROM pairings JOIN tournaments ON id = tournament_id
WHERE trouble IS NOT NULL AND phase = 'running';
