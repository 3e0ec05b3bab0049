"""The files in `sounds/`, and the scores and recipes that they come from."""

import wave

import numpy as np
import pytest

from game import assets
from game.app.audio.mixer import KEYS
from game.app.audio.packing import PackedLoop, pack
from game.app.audio.samples import FULL_SCALE, RATE, load
from game.app.audio.sounds import SOUNDS
from tests.tape import level_of, music_of, spectrum_of
from tools.art import effects
from tools.art.music import score
from tools.art.music.instruments import marimba
from tools.art.music.songs import SONGS
from tools.art.synth import hertz, loudness

LAYERS = {name: len(song().layers) for name, song in SONGS.items() if song().layers}

each_song = pytest.mark.parametrize("name", SONGS)


def test_the_folder_holds_just_what_the_recipes_make_and_is_small():
    paths = list(assets.SOUNDS.iterdir())
    made = {effect.__name__ for effect in effects.LOUDNESS} | {f"music_{name}" for name in KEYS}
    made |= {f"music_{name}_{n + 1}" for name, count in LAYERS.items() for n in range(count)}
    assert {path.stem for path in paths} == made
    assert {sound.name for sound in SOUNDS.values()} <= made
    assert {name for sound in SOUNDS.values() for _, name in sound.bigger} <= made
    assert sum(path.stat().st_size for path in paths) < 11_000_000
    for path in assets.SOUNDS.glob("*.wav"):
        with wave.open(str(path)) as file:
            assert file.getparams()[:3] == (1, 2, RATE)


@pytest.mark.parametrize("effect", effects.LOUDNESS, ids=lambda effect: effect.__name__)
def test_an_effect_matches_its_recipe_and_cannot_click(effect):
    sound = load(effect.__name__) / FULL_SCALE
    assert np.abs(sound - effects.render(effect)).max() < 1e-4
    assert loudness(sound, 0.1).max() == pytest.approx(effects.LOUDNESS[effect], abs=1.5)
    if effect in effects.LOOPS:
        assert_ends_meet(sound)
    else:
        assert np.abs(sound[[0, 1, -2, -1]]).max() < 0.005


def assert_ends_meet(loop):
    """The wave bends no more at the join than it does just before and after."""
    bends = np.abs(np.diff(np.roll(loop, 200)[:400], 2))
    assert bends[198:200].max() <= 1.1 * np.delete(bends, [198, 199]).max()


@each_song
def test_a_loop_is_long_level_and_has_no_seam(name):
    loop, song = music_of(name), SONGS[name]()
    assert len(loop) == song.eighths * song.samples_per_eighth >= 40 * RATE
    assert_ends_meet(loop)
    levels = loudness(np.append(loop, loop[: 3 * RATE]), 3.0)
    assert -20 < levels.min() < levels.max() < -14


def test_packed_music_is_close_to_its_score_at_every_moment():
    """The meadow's has the sharpest strokes, which are the hardest to pack."""
    (played,) = score.render(SONGS["meadow"]())
    error = music_of("meadow") - played
    assert level_of(error) < level_of(played) - 36
    moments = (np.square(sound).reshape(-1, 128).sum(axis=1) for sound in (error, played))
    assert 10 * np.log10(np.divide(*moments).max()) < -15


@pytest.mark.parametrize("count", [1, 511, 512, 513, 5000])
def test_a_packed_loop_of_any_length_is_read_from_anywhere(count):
    loop = np.random.default_rng(count).uniform(-0.9, 0.9, count)
    packed = PackedLoop(pack(loop))
    for start, length in (0, count), (-300, 700), (count - 1, 2), (3 * count + 7, 1025):
        wanted = loop.take(np.arange(start, start + length), mode="wrap")
        assert np.abs(packed.read(start, length) - wanted).max() < 0.06


@each_song
def test_the_file_plays_the_written_tune_in_the_key_that_effects_are_moved_to(name):
    loop, written = music_of(name), SONGS[name]()
    assert written.key == KEYS[name]
    tune = [note for note in score.notes_of(written) if note.player.level > -3]
    heard = 0
    for note in tune:
        start = round(written.seconds_at(note.start) * RATE)
        pitches, power = spectrum_of(
            loop[start:][: min(2, note.length) * written.samples_per_eighth]
        )
        strongest = pitches[(power * (pitches > 300)).argmax()]
        wanted = hertz(note.pitches[0] + written.key + 12 * note.player.octave)
        heard += abs(strongest / wanted - 1) < 0.02
    assert heard > 0.9 * len(tune) > 50


@pytest.mark.parametrize("name", LAYERS)
def test_each_layer_is_heard_over_those_before_it_and_all_keep_under_the_peak(name):
    together = music_of(name)
    for layer in range(LAYERS[name]):
        part = music_of(name, layer + 1)
        assert len(part) == len(together)
        assert level_of(part) > level_of(together) - 20
        together += part
        assert_ends_meet(together)
        assert np.abs(together).max() < 0.94
    assert loudness(together, 3.0).max() < -13


@each_song
def test_no_held_note_grinds_a_semitone_above_its_chord(name):
    for note in score.notes_of(SONGS[name]()):
        if len(note.pitches) == 1 and note.length > 1:
            root, voicing = score.chord_notes(note.chord)
            steps = {(note.pitches[0] - other) % 12 for other in (root, *voicing)}
            assert 0 in steps or 1 not in steps, note


@pytest.mark.parametrize(
    ("line", "complaint"), [("C4:2 D4:3", "not 6 eighths long"), ("H4:6", "not a note")]
)
def test_a_slip_in_a_score_is_named(line, complaint):
    song = score.Song(120, 6, 0, 1.0, (score.Section("C", {score.Player(marimba, 0): line}),))
    with pytest.raises(ValueError, match=complaint):
        list(score.notes_of(song))
