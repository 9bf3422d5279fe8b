"""Files with slips of the keyboard, for fuzzing the readers."""

from hypothesis import strategies as st

_SLIPS = [
    *"\"'[]{}=,.#\\\n “”«»\u00a0\0", '"""', "'''", "[[", "]]", "nan", "1e999", "1979-05-27", "true", "[]", "{}",
    "\n[[card]]\n", "\n[card]\n", "\n[[card.setup]]\n", "\n[card.title]\n", "\ncard = []\n", "\ncard = 1\n",
    "\n[sound]\n", "\n[[sound]]\n", "\nsound = 3\n", "\n[sound.volume]\n", "\nsound.cap = 50\n", "\n[language]\n",
]  # fmt: skip


@st.composite
def mistyped(draw, text):
    for _ in range(draw(st.integers(1, 4))):
        line_ends = [place for place, letter in enumerate(text) if letter == "\n"]
        start = draw(st.integers(0, len(text)) | st.sampled_from([0, *line_ends]))
        slip = draw(st.sampled_from(_SLIPS) | st.text(max_size=3))
        text = text[:start] + slip + text[start + draw(st.sampled_from([0, 0, 1, 2, 12])) :]
    return text.encode()
