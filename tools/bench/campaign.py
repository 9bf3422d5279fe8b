"""A campaign of 20,000 commands beside a new one of 20. "Opening" is a whole `tablebox script` run that answers
one status, and includes the check of every move's checksum. An undo is timed until it is on the disk, 400 in a
row, so older pages have to be fetched."""

import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import mean, median

from tablebox.box.parts import Box
from tablebox.storage.folder import DataFolder
from tools.bench.stage import do, report, scratch

UNDOS = 400


def grow(folder: Path, commands: int) -> None:
    with closing(Box(DataFolder(folder), chance=Random(1))) as box:
        do(box, "new", heroes=["Ana", "Bo", "Cy"], mode="family")
        for number in range(commands):
            match box.keeper.playing.game.phase:
                case "due":
                    do(box, "launch")
                case "reminiscence":
                    do(box, "verdict", found=number % 3 > 0)
                case "pain":
                    do(box, "pain")
                case _:
                    do(box, "attempt", hero=1 + number % 3, item=True, ideal=True, die=(2, 6, 2, 5)[number % 4])


def run() -> None:
    with scratch() as new, scratch() as old:
        grow(new, 20)
        grow(old, 20_000)
        opening = [median(times) for times in zip(*((_open(new), _open(old)) for _ in range(9)), strict=True)]
        undoing = [_undo(new, 20), _undo(old, UNDOS)]
    for what, (young, aged) in (("Opening", opening), ("Undo", undoing)):
        report(f"{what}, new campaign", young * 1000, "ms")
        report(f"{what}, 20,000 commands", aged * 1000, "ms")
        report("  ratio", aged / young, "×", 2)


def _open(folder: Path) -> float:
    start = time.perf_counter()
    script = [sys.executable, "-m", "tablebox", "script", "--data", str(folder)]
    subprocess.run(script, input=b'{"do": "status"}', capture_output=True, check=True)
    return time.perf_counter() - start


def _undo(folder: Path, depth: int) -> float:
    times = []
    with closing(Box(DataFolder(folder))) as box:
        while len(times) < UNDOS:
            for _ in range(depth):
                start = time.perf_counter()
                assert do(box, "undo").result()
                times.append(time.perf_counter() - start)
            for _ in range(depth):
                do(box, "redo").result()
    return mean(times)
