from hypothesis import given
from hypothesis import strategies as st

from game.render.gfx.lettering import letter, text_width, wrapped


def test_other_scripts_are_letters_and_not_boxes():
    pictures = {letter(character, 30).tobytes() for character in "éЖΩაბ\uffff"}
    assert len(pictures) == 6


@given(st.text("ab /W", max_size=300))
def test_wrapping_fits_and_loses_nothing(text):
    lines = wrapped(text, 20, 200)
    assert max(text_width(line, 20) for line in lines) <= 200.001
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
