"""Jinmetori's own screens."""
