"""`tablebox import`: add a campaign exported from another box."""

from contextlib import closing
from pathlib import Path
from typing import IO

import click

from tablebox.box.parts import Box
from tablebox.box.transfer import import_campaign
from tablebox.errors import Refused
from tablebox.storage.archive import MAX_ARCHIVE_BYTES, read_archive
from tablebox.storage.folder import DataFolder
from tablebox.text import render, say


@click.command("import")
@click.argument("file", type=click.File("rb"))
@click.option("--data", type=click.Path(file_okay=False, path_type=Path), help="The data folder.")
def command(file: IO[bytes], data: Path | None) -> None:
    """Add the campaign in FILE beside the others, and make it the latest."""
    archive = read_archive(file.read(MAX_ARCHIVE_BYTES + 1))
    with closing(Box(DataFolder.at(data))) as box:
        keeper = box.keeper
        if keeper.report:
            if not keeper.can_save:
                raise Refused(keeper.report)
            box.notices.announce(keeper.report)
        if not import_campaign(box, archive).result():
            raise Refused(say("archive.not_imported", cause=keeper.failure))
        campaign = keeper.campaigns[0]
        done = say("archive.imported", number=campaign.id, heroes=campaign.summary.heroes)
        click.echo(render(done, box.preferences.language))
