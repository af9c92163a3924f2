"""Where the tiles of a domino round lie."""
