"""The leaderboard and statistics."""
