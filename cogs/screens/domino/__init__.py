"""The domino games' own screens."""
