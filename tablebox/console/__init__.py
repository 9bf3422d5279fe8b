"""The box's own face: presses become commands, and state becomes a view for the screen to draw."""
