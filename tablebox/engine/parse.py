"""From JSON to a command, or to a refusal that names the cause."""

import difflib
from typing import Any
from unicodedata import normalize

import msgspec

from tablebox.engine.commands import Command, InWorld
from tablebox.errors import Refused
from tablebox.text import say

MAX_LINE = 65_536

_COMMANDS = {str(kind.__struct_config__.tag): kind for kind in Command.__subclasses__()}
_KEYWORD_FIELDS = ("do", "mode", "take", "ruling", "price", "timing", "world")


def parse_line(line: str) -> Command:
    if len(line) > MAX_LINE:
        raise Refused(say("refused.long_line", limit=MAX_LINE))
    try:
        fields = msgspec.json.decode(line)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise Refused(say("refused.not_json", cause=str(error))) from None
    return parse(fields)


def parse(data: object) -> Command:
    fields = _tidied(data) if isinstance(data, dict) else {}
    verb = fields.get("do")
    if not isinstance(verb, str):
        raise Refused(say("refused.no_verb"))
    world, dot, action = verb.partition(".")
    if dot:
        dice = fields.pop("dice", None)
        fields = {"world": world, "action": {**fields, "do": action}, "dice": dice}
    elif verb not in _COMMANDS:
        near = difflib.get_close_matches(verb[:40], _COMMANDS, n=3, cutoff=0.3) or sorted(_COMMANDS)
        raise Refused(say("refused.unknown_verb", verb=verb[:40], near=tuple(near)))
    command: Command = convert(fields, InWorld if dot else _COMMANDS[verb], verb)
    return command


def convert(fields: dict[str, Any], kind: Any, verb: str) -> Any:
    try:
        return msgspec.convert(fields, kind)
    except (msgspec.ValidationError, RecursionError) as error:
        raise Refused(say("refused.malformed", verb=verb[:80], cause=str(error)[:300].replace("$.", ""))) from None


def _tidied(data: dict[Any, Any]) -> dict[str, Any]:
    fields = {str(key).strip().lower(): _composed(value) for key, value in data.items()}
    for key in _KEYWORD_FIELDS:
        if isinstance(fields.get(key), str):
            fields[key] = fields[key].strip().lower()
    if fields.get("do") in ("choose", "pain") and "bearer" in fields and "hero" not in fields:
        fields["hero"] = fields.pop("bearer")  # the word that "attempt" has for the same hero
    return fields


def _composed(value: Any) -> Any:
    """Some keyboards send "é" as two characters, and a name must match whichever way it is typed."""
    if isinstance(value, list):
        return [normalize("NFC", item) if isinstance(item, str) else item for item in value]
    return normalize("NFC", value) if isinstance(value, str) else value
