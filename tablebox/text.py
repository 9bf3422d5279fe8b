"""Words for users, kept as data until the moment they are shown in one language.

`say("story.hand_took", n=2)` names `hand_took` in assets/text/story.toml. In an entry, `{n}` is an argument,
`{n:pearl/pearls}` is the word that agrees with it, and `{heroes: and }` joins the last of a list with that word.
"""

import os
import tomllib
from functools import cache
from string import Formatter
from typing import Literal, TypeAlias

from msgspec import Struct

from tablebox.paths import ASSETS

Language = Literal["fr", "en"]
LANGUAGES: tuple[Language, ...] = ("fr", "en")


class Words(Struct, frozen=True, tag="words", omit_defaults=True, forbid_unknown_fields=True):
    """Content written in both languages. One may be left out, and the other then stands in."""

    en: str = ""
    fr: str = ""


class Msg(Struct, frozen=True, tag="msg", omit_defaults=True):
    """A catalogue entry with its arguments."""

    key: str
    args: "dict[str, Text | int | tuple[Text | int, ...]]" = {}


# A plain string is a user's own text, shown as it is.
Text: TypeAlias = str | Words | Msg
Argument: TypeAlias = Text | int | tuple[Text | int, ...]


def say(key: str, /, **args: Argument) -> Msg:
    return Msg(key, args)


def render(text: Argument, language: Language) -> str:
    match text:
        case Msg(key, args):
            area, name = key.split(".", 1)
            pieces = _pieces(area, name, language)
            return "".join(
                _elided(literal, _fill(args[field], forms, language)) if field else literal
                for literal, field, forms in pieces
            )
        case Words(en, fr):
            return (fr or en) if language == "fr" else (en or fr)
        case tuple():
            return ", ".join(render(item, language) for item in text)
        case _:
            return str(text)


@cache
def catalogue(area: str) -> dict[str, dict[str, str]]:
    return tomllib.loads("\n".join(_lines(area)))


@cache
def entry(area: str, name: str) -> dict[str, str]:
    """From its own lines alone, since parsing a whole catalogue would cost a frame."""
    found: dict[str, str] = tomllib.loads("\n".join(line for line in _lines(area) if line.startswith(f"{name}.")))[name]
    return found


@cache
def _lines(area: str) -> list[str]:
    return (ASSETS / "text" / f"{area}.toml").read_text(encoding="utf-8").splitlines()


@cache
def _pieces(area: str, name: str, language: Language) -> list[tuple[str, str | None, str | None]]:
    return [piece[:3] for piece in Formatter().parse(entry(area, name)[language])]


def _fill(value: Argument, forms: str | None, language: Language) -> str:
    if not forms:
        return render(value, language)
    if isinstance(value, tuple):
        return forms.join(filter(None, (render(value[:-1], language), render(value[-1:], language))))
    singular, plural = forms.split("/")
    is_singular = value in (1, -1) or (value == 0 and language == "fr")
    return singular if is_singular else plural


def _elided(literal: str, value: str) -> str:
    """French writes "la fiche d’Ana", not "de Ana"."""
    if literal.endswith(" de ") and value[:1].lower() in set("aeiouàâéèêëîïô"):
        return f"{literal[:-2]}’{value}"
    return literal + value


def system_language() -> Language:
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return "fr" if locale.lower().startswith("fr") else "en"
