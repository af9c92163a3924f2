"""The way from Discord to the web board."""
