"""A match from its lobby to its result, without Discord."""
