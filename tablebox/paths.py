"""Where the shipped files are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent

# A wheel carries assets/ inside the package; a checkout keeps it alongside.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
