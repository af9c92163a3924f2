"""Daily puzzles, reviews and replays."""
