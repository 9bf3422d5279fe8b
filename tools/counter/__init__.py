"""Makes the counter's network. Units in scenes are token diameters; the floor is z = 0."""
