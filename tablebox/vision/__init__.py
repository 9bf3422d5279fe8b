"""From a picture to a count, and from a stream of pictures to steady counts."""
