"""Looking back: history, replays, GIFs and reviews."""
