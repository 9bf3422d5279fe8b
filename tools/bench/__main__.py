"""Runs each benchmark in a process of its own, on one core. Name some to run only those."""

import os
import platform
import subprocess
import sys
from importlib import import_module

BENCHMARKS = ("latency", "drawing", "launch", "idle", "memory", "campaign", "counter", "clock")


def main(names: list[str]) -> None:
    if unknown := set(names) - set(BENCHMARKS):
        sys.exit(f"No benchmark {', '.join(sorted(unknown))}. There are: {', '.join(BENCHMARKS)}.")
    for driver in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        os.environ.setdefault(driver, "dummy")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    if len(names) == 1:
        if hasattr(os, "sched_setaffinity"):
            os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
        benchmark = import_module(f"tools.bench.{names[0]}")
        print(f"\n{names[0]}: {' '.join(benchmark.__doc__.split())}", flush=True)
        benchmark.run()
        return
    print(f"{platform.machine()}, Python {platform.python_version()}, video driver {os.environ['SDL_VIDEODRIVER']}")
    sys.stdout.flush()
    for name in names or BENCHMARKS:
        subprocess.run([sys.executable, "-m", "tools.bench", name], check=True)


main(sys.argv[1:])
