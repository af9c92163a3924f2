"""Keeps each game's messages in step with it. Only this package edits them."""
