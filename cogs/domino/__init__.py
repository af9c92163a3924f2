"""`/domino`."""
