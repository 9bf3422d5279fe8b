"""The screen's drawings as SVG files, so that a hero and a marble look the same on the phone."""

import re
import tomllib
from functools import cache

from tablebox.paths import ASSETS

ART = ASSETS / "art"
_INK, _WHITE = "150f33", "ffffff"


def drawing(name: str, tint: str) -> str | None:
    """`tint` is rrggbb. The conventions are at the top of assets/art/emblems.toml."""
    if name not in _drawings():
        return None
    shades = {
        "TINT": tint,
        "LIGHT": _mix(tint, _WHITE, 0.6),
        "DARK": _mix(tint, _INK, 0.35),
        "DEEP": _mix(tint, _INK, 0.72),
        "INK": _INK,
    }
    body = re.sub("|".join(shades), lambda word: f"#{shades[word[0]]}", _whole(name))
    root = 'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round"'
    return f"<svg {root}>{body}</svg>"


def _whole(name: str) -> str:
    return re.sub(r"@(\w+);", lambda other: _whole(other[1]), _drawings()[name])


def _mix(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour), bytes.fromhex(other), strict=True)
    return bytes(round(a + (b - a) * share) for a, b in pairs).hex()


@cache
def _drawings() -> dict[str, str]:
    sheets = (tomllib.loads(path.read_text(encoding="utf-8")) for path in sorted(ART.glob("*.toml")))
    return {name: body for sheet in sheets for name, body in sheet.items()}
