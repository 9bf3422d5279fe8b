"""Generates the drawings of hw/."""
