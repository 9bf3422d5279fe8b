"""The rules of each game: pure functions on frozen values."""
