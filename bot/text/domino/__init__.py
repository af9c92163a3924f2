"""The domino games in words."""
