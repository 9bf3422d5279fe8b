"""The box's pages, by subject."""
