"""The lobbies, turns and requests that all games share."""
