"""What each message says and offers: a view in, a screen out, and no I/O."""
