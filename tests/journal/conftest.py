from contextlib import closing

import pytest

from support.play import Saved


@pytest.fixture
def saved(tmp_path):
    """Ana and Bo's campaign, just begun."""
    with closing(Saved(tmp_path)) as saved:
        saved.do("new", heroes=["Ana", "Bo"])
        yield saved
