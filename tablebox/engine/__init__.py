"""Commands in, events out, state as their fold."""
