"""What each message says and offers: a match in, a screen out, and no I/O."""
