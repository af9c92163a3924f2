"""The options that commands share, with their suggestions."""
