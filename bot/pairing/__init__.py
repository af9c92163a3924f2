"""How people get into a game: admission, seeks, codes and blocks."""
