"""The music of a fight, from its first phase to the peace that follows, heard on a tape."""

import typing

import numpy as np
import pytest

from game.app.audio import music_for
from game.app.audio.cues import Listener
from game.app.audio.mixer import KEYS
from game.app.audio.packing import load_music
from game.app.audio.samples import RATE
from game.level.bosses import BossLook
from game.level.catalogue import find_level
from game.render.gfx.cameras import CameraView
from game.sim.bosses.state import bosses_in
from game.sim.build import build_world
from game.sim.events import EventKind
from tests.scenes import plain
from tests.tape import Tape, level_of


@pytest.fixture
def world():
    return build_world(find_level("example-boss"))


def hit(world, count):
    for weakness in bosses_in(world)[0].weaknesses[:count]:
        weakness.strain = 1.0


def listening(world, music=1, effects=0):
    tape = Tape(music_for(world.level))
    tape.audio.set_volumes(music, effects)
    tape.tick(world, [])
    return tape


def is_playing(tape, name):
    """Whether the next second is a stretch from the start of that loop, and nothing else."""
    played, loop = tape.wind(1, frame=0.25).mean(axis=1), load_music(name).read(0, 8 * RATE)
    fits = np.fft.irfft(np.fft.rfft(loop) * np.fft.rfft(played, len(loop)).conj())
    return np.corrcoef(played, np.roll(loop, -fits.argmax())[: len(played)])[0, 1] > 0.99


def test_a_level_has_its_boss_s_song_or_else_its_world_s(world):
    assert music_for(world.level) == "boss-toad"
    assert music_for(plain(settle=0).level) == "meadow"
    assert {f"boss-{look}" for look in typing.get_args(BossLook)} <= set(KEYS)


@pytest.mark.parametrize("phase", range(3))
def test_the_song_gains_a_layer_with_each_phase_whatever_the_kin(world, phase):
    hit(world, phase)
    tape = listening(world)
    played = tape.wind(3, frame=0.25).mean(axis=1)[-RATE:]
    start = round(tape.seconds * RATE) - RATE
    parts = np.transpose([load_music("boss-toad", n).read(start, RATE) for n in range(3)])
    band, *layers = np.linalg.lstsq(parts, played, rcond=None)[0]
    assert np.divide(layers, band) == pytest.approx([1] * phase + [0] * (2 - phase), abs=0.01)


def test_defeat_brings_silence_a_fanfare_and_the_world_s_song_until_a_restart(world):
    tape = listening(world, effects=1)
    hit(world, 3)
    tape.tick(world, [])
    assert not tape.wind(3, frame=0.25)[RATE:].any()
    assert level_of(tape.wind(1, frame=0.25)) > -25
    tape.wind(4, frame=0.25)
    tape.tick(world, [])
    assert is_playing(tape, "meadow")
    tape.tick(build_world(world.level), [])
    tape.wind(1.5, frame=0.25)
    assert is_playing(tape, "boss-toad")


def test_leaving_as_the_boss_deflates_calls_off_the_fanfare(world):
    tape = listening(world, effects=1)
    hit(world, 3)
    tape.tick(world, [])
    tape.audio.play_music("title")
    tape.wind(3.5, frame=0.25)
    assert is_playing(tape, "title")


def test_a_boss_bawls_when_it_is_hit_but_not_over_its_defeat(world):
    (boss,) = bosses_in(world)
    heard = []
    for kinds in [EventKind.DAZE], [EventKind.DAZE, EventKind.DEFEAT]:
        world.events.clear()
        for kind in kinds:
            boss.cry(world, kind)
        heard.append(
            [c.name for c in Listener(world).cues(world.events, CameraView(*boss.mouth, 18))]
        )
    assert heard == [["bawl"], ["deflate"]]
