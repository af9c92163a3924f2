"""Ratings, results, rankings and statistics."""
