"""`tablebox check`: what the files that users edit hold, and what is wrong in them."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import click
import msgspec

from tablebox.engine.moves.worlds import check_card
from tablebox.engine.options import Options
from tablebox.errors import Refused
from tablebox.rules.worlds import WORLD_IDS
from tablebox.settings import Settings
from tablebox.storage.content import PARTS, Pack, content_files, read_files
from tablebox.storage.folder import DataFolder
from tablebox.storage.settings_file import load_settings
from tablebox.storage.tomlfile import TomlFile, file_name
from tablebox.text import render


@click.command()
@click.argument("files", nargs=-1, type=click.Path(exists=True, path_type=Path), metavar="[FILE]...")
@click.option("--data", type=click.Path(file_okay=False, path_type=Path), help="The data folder, if no FILE is given.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON document, with everything that was read.")
def command(files: tuple[Path, ...], data: Path | None, as_json: bool) -> int:
    """Check settings, cards, tables and cut-up texts. The status is 2 if any has a problem."""
    folder = DataFolder.at(data)
    named = files or [path for path in (folder.settings, folder.content) if path.exists()]
    reports = [_report(file) for path in named for file in (content_files(path) if path.is_dir() else [path])]
    if as_json:
        click.echo(json.dumps({"files": reports}, ensure_ascii=False))
    elif not reports:
        click.echo(f"No settings or content in {file_name(files[0] if files else folder.root)}.")
    else:
        for report in reports:
            click.echo("\n  ".join([report["file"], *_summary(report)]))
            for problem in report["problems"]:
                click.echo(problem, err=True)
    return 2 if any(report["problems"] for report in reports) else 0


def _report(path: Path) -> dict[str, Any]:
    if _holds_settings(path):
        settings, problems = load_settings(path)
        held = {"settings": msgspec.to_builtins(settings)}
    else:
        pack = read_files([path], WORLD_IDS, partial(check_card, options=Options(Random(0))))
        held = {"content": msgspec.to_builtins(pack.over(Pack())), "replace": sorted(pack.replaces)}
        problems = tuple(pack.problems)
    return {"file": file_name(path), **held, "problems": [render(problem, "en") for problem in problems]}


def _holds_settings(path: Path) -> bool:
    if path.suffix.lower() != ".txt":
        with suppress(Refused):
            keys = TomlFile(path).data.keys()
            if keys & {"card", "replace", *PARTS}:
                return False
            if keys & set(Settings.__struct_fields__):
                return True
    return path.name.lower() == "settings.toml"


def _summary(report: dict[str, Any]) -> list[str]:
    if "settings" in report:
        defaults = dict(_flattened(msgspec.to_builtins(Settings())))
        return [
            f"{name} = {json.dumps(value, ensure_ascii=False)}"
            for name, value in _flattened(report["settings"])
            if value != defaults.get(name)
        ] or ["every setting has its default"]
    content = report["content"]
    lines = [f"{part}: {len(entries)}" for part, entries in content.items() if entries]
    lines[1:1] = [f"  {card['id']}" for card in content["cards"]]
    return lines + [f"replaces the box's own {part}" for part in report["replace"]] or ["nothing"]


def _flattened(settings: dict[str, Any]) -> Iterator[tuple[str, object]]:
    for name, value in settings.items():
        if isinstance(value, dict) and value:
            yield from ((f"{name}.{key}", entry) for key, entry in value.items())
        else:
            yield name, value
