"""Jinmetori in words."""
