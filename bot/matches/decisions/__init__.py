"""What people decide in a match. Each is a plain function that adds to a `Change`."""
