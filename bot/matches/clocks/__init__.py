"""What time decides in a match."""
