import json

import pytest

from tablebox.cli import main
from tablebox.vision.counter import Counter


@pytest.fixture(scope="session")
def counter():
    return Counter()


@pytest.fixture
def tablebox(capfd):
    """Runs the command: gives its JSON lines, or its one message if it must be refused."""

    def run(*arguments, refused=False):
        with pytest.raises(SystemExit) as stop:
            main([*map(str, arguments), "--json"])
        out, err = capfd.readouterr()
        assert stop.value.code == (2 if refused else 0), err
        if refused:
            assert len(err.splitlines()) == 1
            return err
        return [json.loads(line) for line in out.splitlines()]

    return run
