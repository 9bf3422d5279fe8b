"""From starting Python to the first frame of a resumed campaign, beside a bare script that opens a pygame window.
Medians of fifteen runs each, taken in turn, with the bytecode that an installation leaves."""

import compileall
import subprocess
import sys
import time
from statistics import median

import tablebox
from tools.bench.campaign import grow
from tools.bench.stage import report, scratch

_BARE = """
import os, pygame
pygame.display.init()
pygame.display.set_mode((800, 480))
pygame.display.flip()
os._exit(0)
"""
_GAME = """
import os, sys, pygame, tablebox.cli
pygame.display.update = lambda area: os._exit(0)
tablebox.cli.main(["run", "--window", "800x480", "--data", sys.argv[1]])
"""


def run() -> None:
    compileall.compile_dir(tablebox.__path__[0], quiet=1)
    with scratch() as usual, scratch() as huge:
        grow(usual, 500)
        grow(huge, 20_000)
        runs = [(_seconds(_BARE), _seconds(_GAME, str(usual)), _seconds(_GAME, str(huge))) for _ in range(15)]
    bare, game, game_huge = map(median, zip(*runs, strict=True))
    report("Bare pygame window", bare, "s")
    report("First frame, 500 moves", game, "s", 1)
    report("  over the bare window", game / bare, "×", 2.5)
    report("First frame, 20,000 moves", game_huge, "s", 1)
    report("  over 500 moves", game_huge / game, "×", 2)


def _seconds(script: str, *arguments: str) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", script, *arguments], check=True)
    return time.perf_counter() - start
