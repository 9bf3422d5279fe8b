"""What fills the screen when nothing is being asked: one file per scene."""
