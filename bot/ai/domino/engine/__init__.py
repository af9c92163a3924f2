"""The search's compiled loops. Importing any of it loads numba, so only searching processes do."""
