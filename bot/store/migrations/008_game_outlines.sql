-- With these two, a member's games can be listed without replaying them.
ALTER TABLE games ADD COLUMN turn_at REAL NOT NULL DEFAULT 0; -- when its position last changed
-- What it awaits besides a move, as JSON: players who are away, and answers to requests.
-- It is NULL where only a replay can tell.
ALTER TABLE games ADD COLUMN awaited TEXT DEFAULT '{}';

UPDATE games SET
    turn_at = coalesce((
        SELECT max(at) FROM log
        WHERE game_id = id AND kind IN ('start', 'deal', 'move', 'takeback')
    ), 0),
    awaited = CASE WHEN NOT EXISTS (
        SELECT 1 FROM log WHERE game_id = id AND kind IN ('ask-takeback', 'offer', 'incident')
    ) THEN '{}' END
WHERE ended_at IS NULL;
