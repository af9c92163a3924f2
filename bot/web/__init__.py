"""The board in a browser: a second front end, beside the cogs."""
