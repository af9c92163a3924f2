"""Jinmetori's commands, and Explore."""
