"""Lobbies, turns, clocks and results: the application, without Discord."""
