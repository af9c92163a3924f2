"""Seeks and blocks."""
