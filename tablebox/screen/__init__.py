"""The public screen. A View is laid out as a list of cached sprites, and only what changed is painted."""
