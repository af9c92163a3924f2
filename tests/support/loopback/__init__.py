"""A stand-in for Discord on 127.0.0.1, for a bot that runs in its own process."""
