"""A tournament's messages."""
