import tomllib

from tablebox.art import ART, drawings


def test_the_quick_reader_finds_every_drawing_whole():
    sheets = [tomllib.loads(path.read_text(encoding="utf-8")) for path in ART.glob("*.toml")]
    assert "fox" in drawings()
    assert drawings() == {name: body for sheet in sheets for name, body in sheet.items()}
