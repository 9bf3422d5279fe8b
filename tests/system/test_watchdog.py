"""The real game, in its own process, heard on a real socket as systemd would hear it."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress

import pytest

WATCHDOG_SECONDS = 0.2
PATIENCE_SECONDS = 120

# Signal handlers run on the main thread, so this one hangs the loop and leaves every other thread running.
GAME_THAT_CAN_HANG = """
import os, signal, sys
from tablebox.cli import main
signal.signal(signal.SIGUSR1, lambda *_: (os.write(1, b"hung\\n"), os.read(0, 1)))
main(sys.argv[1:])
"""


@pytest.fixture
def systemd(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # a socket's path may not be long
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind("notify")
        yield listener


@pytest.fixture
def game(systemd, tmp_path):
    (tmp_path / "settings.toml").write_text('[phone]\naddress = "127.0.0.1"\nport = 0')
    command = [sys.executable, "-c", GAME_THAT_CAN_HANG, "run", "--data", tmp_path, "--camera", "virtual"]
    environment = os.environ | {"NOTIFY_SOCKET": "notify", "WATCHDOG_USEC": str(int(WATCHDOG_SECONDS * 1e6))}
    environment.pop("WATCHDOG_PID", None)
    with subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        yield process
        process.kill()


def hear(systemd, seconds=PATIENCE_SECONDS):
    systemd.settimeout(seconds)
    return systemd.recv(100)


def hear_past_pings(systemd):
    messages = (hear(systemd) for _ in range(int(PATIENCE_SECONDS / WATCHDOG_SECONDS)))
    return next((message for message in messages if message != b"WATCHDOG=1"), None)


def test_the_game_says_ready_pings_while_it_runs_and_falls_silent_when_its_loop_hangs(systemd, game):
    assert hear_past_pings(systemd) == b"READY=1"
    assert [hear(systemd) for _ in range(3)] == [b"WATCHDOG=1"] * 3

    game.send_signal(signal.SIGUSR1)
    assert b"hung\n" in game.stdout
    with suppress(BlockingIOError):
        while hear(systemd, 0):  # sent before the hang
            pass
    with pytest.raises(TimeoutError):
        hear(systemd, 5 * WATCHDOG_SECONDS)
    assert game.poll() is None

    game.stdin.close()
    assert hear(systemd) == b"WATCHDOG=1"
    game.terminate()
    assert hear_past_pings(systemd) == b"STOPPING=1"
    assert game.wait(PATIENCE_SECONDS) == 0
