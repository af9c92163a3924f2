"""Fonts, translations and puzzles, read through `importlib.resources`."""
