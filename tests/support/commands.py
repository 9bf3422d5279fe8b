"""Stand-ins for system commands."""

import shlex


def fake_command(folder, name, script=""):
    """Puts a shell script in `folder`. Returns a function that gives the arguments of each call so far."""
    log = folder / f"{name}.calls"
    log.write_text("")
    (folder / name).write_text(f'#!/bin/sh\necho "$*" >>{shlex.quote(str(log))}\n{script}\n')
    (folder / name).chmod(0o755)
    return lambda: log.read_text().splitlines()
