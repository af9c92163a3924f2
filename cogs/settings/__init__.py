"""Members' and servers' settings, and forgetting."""
