import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tablebox.rules.worlds import WORLD_IDS, world_named

PAGES = Path(__file__).parents[2] / "docs" / "worlds"


@pytest.mark.parametrize("world", WORLD_IDS)
def test_a_worlds_page_lists_every_action_with_its_fields(world):
    rows = re.findall(rf"^\| `{world}\.(\w+)` \|(.*?)\|", (PAGES / f"{world}.md").read_text("utf-8"), re.MULTILINE)
    assert {tag: set(re.findall(r"`(\w+)`", fields)) for tag, fields in rows} == {
        action.__struct_config__.tag: set(action.__struct_fields__) for action in world_named(world).actions
    }


@pytest.mark.parametrize("world", WORLD_IDS)
def test_a_worlds_example_script_plays(world, tmp_path):
    script = re.search(r"```json\n(.*?)```", (PAGES / f"{world}.md").read_text("utf-8"), re.DOTALL)[1]
    command = [sys.executable, "-m", "tablebox", "script", "--data", tmp_path]
    replies = subprocess.run(command, input=script, capture_output=True, encoding="utf-8", check=True).stdout
    assert [json.loads(reply).get("error") for reply in replies.splitlines()] == [None] * script.count("\n")
