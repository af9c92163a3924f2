"""What the web board is sent, as JSON."""
