"""Commands and clicks: each parses, calls the matches, and answers privately."""
