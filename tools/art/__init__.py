"""Paints the backdrops of assets/art/backdrops: `python -m tools.art`. Needs rsvg-convert."""
