"""Cameras, buttons, lamps and the speaker. Each is optional."""
