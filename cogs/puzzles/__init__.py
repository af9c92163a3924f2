"""Puzzles, and each server's daily post."""
