"""Layout, without a window. The scripts that Nunito lacks need the system's DejaVu Sans."""

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game.render.gfx.cameras import WIDTH
from game.render.gfx.lettering import letter, shortened, shortened_at_start, text_width, wrapped
from game.render.gfx.shaping import runs_of, spans_of, starts_from_right
from game.render.ui.placard import Placard
from game.render.ui.prompts import with_buttons, wrapped_prompt
from game.render.world.props.sign_places import EM

BUTTONS = {"jump": "Space", "stick": "X", "move": "← →"}
HELLO, PEACE = "مرحبا", "שלום"
ACUTE = "\u0301"

any_text = st.text(st.characters(exclude_categories=()), max_size=60)
_PARTS = "a", "W", "To", "fi", " ", " ", "/", "12", "(", ")", "Ж", HELLO, PEACE, "q" + ACUTE
mixed_text = st.lists(st.sampled_from(_PARTS), max_size=80).map("".join)
sign_text = st.lists(mixed_text | st.sampled_from(["{jump}", "{move}"]), max_size=8).map("".join)


def order_seen(text):
    """The index of the character behind each glyph, from left to right."""
    return [glyph.cluster for run in runs_of(text) for glyph in run.glyphs.glyph_infos]


def blots(text):
    """How many stretches of ink there are, with clear columns between them."""
    inked = np.asarray(letter(text, 60)).max(axis=0) > 100
    return np.count_nonzero(inked[1:] & ~inked[:-1])


def test_other_scripts_are_letters_and_not_boxes():
    characters = "éЖΩაბשمۀ←→★\uffff"
    pictures = [letter(character, 30) for character in characters]
    assert all(picture.getbbox() for picture in pictures)
    assert len({picture.tobytes() for picture in pictures}) == len(characters)


@pytest.mark.parametrize("pair", ["AV", "To", "Y."])
def test_pairs_are_kerned(pair):
    assert text_width(pair, 100) < sum(text_width(each, 100) for each in pair) - 3


def test_digits_are_of_one_width_so_that_a_clock_stands_still():
    assert len({text_width(f"0:{number:02}.{number % 10}", 26) for number in range(60)}) == 1


def test_arabic_is_joined():
    assert blots("سلم") == 1
    assert blots("س\u200cل\u200cم") == 3  # with the character that forbids joining


def test_the_first_letter_of_a_hebrew_word_is_painted_on_the_right():
    tall, short = "ל", "ם"
    top_row = np.asarray((mask := letter(tall + short * 3, 60)).crop(mask.getbbox()))[1]
    assert np.flatnonzero(top_row).min() > len(top_row) * 0.7


@pytest.mark.parametrize(
    ("text", "order"),
    [
        (HELLO, [4, 3, 2, 1, 0]),
        (f"go {PEACE} on", [0, 1, 2, 6, 5, 4, 3, 7, 8, 9]),
        (f"{PEACE} go!", [7, 5, 6, 4, 3, 2, 1, 0]),
        (f"{PEACE} 12 {PEACE}", [11, 10, 9, 8, 7, 5, 6, 4, 3, 2, 1, 0]),
        (f"é {PEACE} 12", [0, 1, 7, 8, 6, 5, 4, 3, 2]),
    ],
)
def test_mixed_directions_are_in_reading_order(text, order):
    assert order_seen(text) == order


def test_brackets_face_inward_from_the_right_too():
    def leftmost(text):
        return next(runs_of(text)).glyphs.glyph_infos[0].codepoint

    assert leftmost(f"({PEACE})") == leftmost("(go)") != leftmost(")")


@given(mixed_text)
def test_spans_hold_each_character_once(text):
    indices = [index for span in spans_of(text) for index in range(span.start, span.end)]
    assert sorted(indices) == list(range(len(text)))


def test_accents_and_tails_are_not_cut_off():
    ink = np.asarray(letter("jÅÉgÇf", 40))
    assert ink[1:-1, 1:-1].sum() == ink.sum() > 0


@given(mixed_text)
def test_wrapping_fits_and_loses_nothing(text):
    lines = wrapped(text, 20, 200)
    assert max(text_width(line, 20) for line in lines) <= 200.001
    unseen = dict.fromkeys(map(ord, " \u200e\u200f"))
    assert "".join(lines).translate(unseen) == text.translate(unseen)
    assert not any(line.startswith(ACUTE) for line in lines)


def test_lines_break_between_words_and_all_read_as_the_first_does():
    lines = wrapped(f"{HELLO} {HELLO} jelly jelly jelly jelly!", 20, 120)
    assert {word.strip("\u200f!") for line in lines for word in line.split()} == {HELLO, "jelly"}
    assert len(lines) > 2
    assert all(map(starts_from_right, lines))


@given(mixed_text)
def test_shortening_fits_and_keeps_the_wanted_end(text):
    start, end = shortened(text, 20, 200), shortened_at_start(text, 20, 200)
    assert text.startswith(start.removesuffix("…"))
    assert text.endswith(end.removeprefix("…"))
    for kept in (start, end):
        assert text_width(kept, 20) <= 200.001
        assert kept == text or text_width(kept, 20) > 150


@given(any_text)
@example("")
@example("\u2067" + HELLO + "\u2029\ud800\n\u202e")
@example("e" + ACUTE * 199)
def test_any_text_can_be_painted(text):
    assert letter(text, 12).width >= text_width(text, 12)
    placard = Placard(with_buttons(text, BUTTONS))
    assert placard.paint(12).size == placard.size_at(12)


@given(sign_text)
def test_a_sign_fits_on_the_screen_and_has_every_cap(text):
    prompt = with_buttons(text[:200], BUTTONS)
    caps = [p.words for line in wrapped_prompt(prompt, 20) for p in line.pieces if p.is_cap]
    assert sorted(caps) == sorted(prompt.caps)
    assert Placard(prompt).width * EM < WIDTH


def test_a_signs_corners_fade_out_with_no_bright_fringe():
    picture = np.asarray(Placard(with_buttons("Hello", BUTTONS)).paint(25))
    assert picture[0, 0, 3] == 0
    assert (picture[..., :3].max(axis=2) <= picture[..., 3]).all()


def test_caps_take_their_places_in_a_sign_that_reads_from_the_right():
    (line,) = wrapped_prompt(with_buttons(f"{HELLO} {{jump}} {PEACE} {{stick}}", BUTTONS), 40)
    assert [piece.words.strip("\u202e ") for piece in line.pieces] == ["X", PEACE, "Space", HELLO]
