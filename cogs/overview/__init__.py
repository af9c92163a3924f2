"""`/games list` and `/games export`."""
