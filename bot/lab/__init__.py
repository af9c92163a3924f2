"""Judges a set of rules by letting the computer play itself."""
