"""Tournaments: sign-up, pairing, standings and rulings. Their games are ordinary matches."""
