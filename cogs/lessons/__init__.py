"""Help, lessons and the rules pages."""
