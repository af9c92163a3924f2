-- With these two, a member's games can be listed without replaying them.
ALTER TABLE games ADD COLUMN turn_at REAL NOT NULL DEFAULT 0; -- when its position last changed
-- Whether it may wait for more than a move: an answer to a request, or a player who is away.
ALTER TABLE games ADD COLUMN waits_for_more INTEGER NOT NULL DEFAULT 0;

UPDATE games SET
    turn_at = coalesce((
        SELECT max(at) FROM log
        WHERE game_id = id AND kind IN ('start', 'deal', 'move', 'takeback')
    ), 0),
    waits_for_more = EXISTS (
        SELECT 1 FROM log WHERE game_id = id AND kind IN ('ask-takeback', 'offer', 'incident')
    )
WHERE ended_at IS NULL;
