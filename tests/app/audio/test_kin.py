"""The sound of big jellies, of crowds of small ones and of lost kin, heard on a tape."""

import dataclasses
import itertools
import random

import numpy as np
import pytest

from game import assets
from game.app.audio.ambience import PLACES, Ambience
from game.app.audio.packing import load_music
from game.app.audio.samples import RATE
from game.app.audio.sounds import SOUNDS
from game.sim.build import build_world
from game.sim.command import Command
from game.sim.events import Event, EventKind
from game.sim.jelly.player import Player
from game.sim.jelly.state import Role
from tests.scenes import hold, level_from, plain
from tests.tape import Tape, level_of, spectrum_of

VOICED = [kind for kind, sound in SOUNDS.items() if sound.voiced]


@pytest.fixture
def world(monkeypatch):
    monkeypatch.setattr(random.Random, "uniform", lambda *_: 0.0)  # no scatter of pitch
    return plain(width=30, settle=0)


def piece(world, member):
    return dataclasses.replace(world.leader, members=(member,), role=Role.FOLLOWING)


def lost(world, member):
    return dataclasses.replace(world.leader, members=(member,), role=Role.LOST, player=Player(0))


def by(jelly, kind, strength=1.0, offset=(0, 0)):
    return Event(kind, jelly.centre + offset, strength, jelly)


def heard(world, *events, tape=None, seconds=0.8):
    tape = tape or Tape()
    tape.audio.set_volumes(0.6, 0.8)
    return np.concatenate([tape.tick(world, list(events)), tape.wind(seconds)])


def at_size(world, size):
    world.leader.members = tuple(range(size))
    return world.leader


def middle_pitch_of(sound):
    pitches, power = spectrum_of(np.pad(sound, ((RATE, RATE), (0, 0))))
    return np.exp(np.average(np.log(pitches[1:]), weights=power[1:]))


def note_in(sound):
    """In semitones from C, of the strongest pitch above a gulp's."""
    pitches, power = spectrum_of(sound)
    return 12 * np.log2(pitches[(power * (pitches > 420)).argmax()] / 523.25)


@pytest.mark.parametrize("kind", [k for k in VOICED if k != EventKind.MERGE], ids=str)
def test_a_bigger_jelly_is_deeper_and_heavier(world, kind):
    small, middling, big = (heard(world, by(at_size(world, n), kind)) for n in (1, 3, 8))
    assert middle_pitch_of(small) > 1.2 * middle_pitch_of(middling) > 1.4 * middle_pitch_of(big)
    assert level_of(small) < level_of(middling) < level_of(big) < level_of(small) + 6


def test_a_burst_has_the_voice_of_the_size_before_it_and_leaving_one_is_a_smaller_sound(world):
    tape = Tape()
    at_size(world, 8)
    tape.tick(world, [])
    big = heard(world, by(at_size(world, 1), EventKind.SPLIT), tape=tape)
    small, plop = (heard(world, by(world.leader, EventKind.SPLIT, s)) for s in (1, 0.5))
    assert middle_pitch_of(big) < 0.7 * middle_pitch_of(small)
    assert level_of(plop) < level_of(small) - 6


def test_each_size_reached_rings_a_higher_note(world):
    sounds = (heard(world, by(at_size(world, n), EventKind.MERGE)) for n in range(2, 9))
    notes = [note_in(sound[RATE // 12 : RATE // 4]) for sound in sounds]
    assert notes == pytest.approx([-3, 0, 2, 4, 7, 9, 12], abs=0.2)


def test_seven_merges_at_once_are_a_run_that_ends_on_the_octave(world):
    run = heard(world, *[by(at_size(world, 8), EventKind.MERGE)] * 7)
    notes = [note_in(run[round(at * RATE) :][:1300]) for at in (0.36, 0.43, 0.5)]
    assert notes == pytest.approx([7, 9, 12], abs=0.3)


@pytest.mark.parametrize("kind", [EventKind.JUMP, EventKind.LAND, EventKind.SPLASH], ids=str)
def test_eight_at_once_are_a_chorus_that_is_little_louder_than_one(world, kind):
    one = heard(world, by(world.leader, kind))
    tape, pieces = Tape(), [piece(world, member) for member in range(1, 8)]
    eight = heard(world, *(by(jelly, kind) for jelly in [*pieces, world.leader]), tape=tape)
    assert len(tape.channels) >= 4  # the music's, the leader's, and two or more besides
    assert -12 < level_of(eight - one) - level_of(one) < -2
    assert level_of(eight) < level_of(one) + 3


@pytest.mark.parametrize("kind", [EventKind.HURT, EventKind.STAR, EventKind.JUMP], ids=str)
def test_a_tumbling_crowd_takes_nothing_from_the_leader(world, kind):
    pieces = [piece(world, member) for member in range(1, 8)]
    kinds = EventKind.JUMP, EventKind.LAND, EventKind.SPLASH, EventKind.BOUNCE

    def recorded(crowd, *events):
        tape, parts = Tape(), []
        tape.audio.set_volumes(0.6, 0.8)
        din = [by(jelly, kind) for jelly in crowd for kind in kinds]
        for world.tick in range(90):
            parts.append(tape.tick(world, din + list(events) * (world.tick == 30)))
        return np.concatenate(parts)

    event = by(world.leader, kind)
    alone, amid = recorded([], event), recorded(pieces, event)
    assert np.vdot(amid, alone) / np.vdot(alone, alone) > 0.9
    assert level_of(recorded(pieces)) < -28


def test_a_far_piece_s_landing_is_not_heard_but_its_star_and_its_bubble_are(world):
    def is_heard(kind):
        return heard(world, by(piece(world, 1), kind, offset=(60, 0))).any()

    assert not is_heard(EventKind.LAND)
    assert is_heard(EventKind.STAR)
    assert is_heard(EventKind.FLOAT)


def test_lost_kin_hop_very_quietly(world):
    hero, kin = (heard(world, by(j, EventKind.JUMP)) for j in (world.leader, lost(world, 1)))
    assert -24 < level_of(kin) - level_of(hero) < -16


def test_each_kin_chirps_on_its_own_note_of_the_scale_and_from_its_own_place(world):
    chirps = (heard(world, by(lost(world, n), EventKind.CHIRP), seconds=0.25) for n in range(1, 9))
    assert sorted(map(note_in, chirps)) == pytest.approx([-3, 0, 2, 4, 7, 9, 12, 14], abs=0.3)
    left, gone = (
        heard(world, by(lost(world, 1), EventKind.CHIRP, offset=(x, 0))) for x in (-14, 40)
    )
    assert level_of(left[:, 0]) > level_of(left[:, 1]) + 4
    assert not gone.any()


def test_a_kin_that_keeps_chirping_varies_and_grows_softer_but_is_still_heard(world):
    tape, chirps = Tape(), []
    for world.tick in range(0, 1800, 180):
        chirps.append(heard(world, by(lost(world, 1), EventKind.CHIRP), tape=tape))
    jump = heard(world, by(world.leader, EventKind.JUMP))
    assert level_of(chirps[0]) < level_of(jump) - 6
    assert 5 < level_of(chirps[0]) - level_of(chirps[-1]) < 9
    assert not any(np.array_equal(a, b) for a, b in itertools.pairwise(chirps[:6]))


def test_in_real_play_eight_pieces_are_about_as_loud_as_the_whole_and_their_return_is_heard():
    def romp(tape, world):
        moves = [(Command(x=way, jump=jump), 25) for way in (1, -1) for jump in (True, False)]
        return np.concatenate([tape.hold(world, *move) for move in moves])

    world, tape = build_world(level_from("." * 20 + "S\n" + "#" * 50, size=8)), Tape()
    hold(world, Command(), 60)
    tape.audio.set_volumes(0.6, 0.8)
    whole = romp(tape, world)
    tape.hold(world, Command(split=True), 2)
    assert level_of(tape.hold(world, Command(), 20)) > -32
    assert len(world.jellies) == 8
    assert abs(level_of(romp(tape, world)) - level_of(whole)) < 5
    called = tape.hold(world, Command(split=True), 240)
    assert world.leader.size == 8
    assert 0.1 < np.abs(called).max() < 0.7


def sung_in(world_name, size):
    """How much of each voice is in the music, once all have had time to join."""
    world = build_world(dataclasses.replace(plain(settle=0).level, world=world_name, size=size))
    tape = Tape(world_name)
    tape.audio.set_volumes(1, 0)
    tape.tick(world, [])
    played = tape.wind(8, frame=0.25).mean(axis=1)[-5 * RATE :]
    end = round(tape.seconds * RATE)
    parts = np.transpose(
        [load_music(world_name, n).read(end - 5 * RATE, 5 * RATE) for n in range(8)]
    )
    band, *voices = np.linalg.lstsq(parts, played, rcond=None)[0]
    return np.round(np.divide(voices, band), 2).tolist()


@pytest.mark.parametrize(("world_name", "size"), [("jungle", 1), ("jungle", 4), ("grotto", 8)])
def test_the_music_has_a_voice_for_each_kin(world_name, size):
    assert sung_in(world_name, size) == [1] * (size - 1) + [0] * (8 - size)


@pytest.mark.parametrize("world_name", PLACES)
def test_a_place_is_heard_softly_round_a_jelly_at_rest(world_name):
    world, tape = build_world(dataclasses.replace(plain(settle=0).level, world=world_name)), Tape()
    tape.hold(world, Command(), 50)
    assert -45 < level_of(tape.hold(world, Command(), 180)) < -30
    ambience = Ambience(world_name)
    calls = {cue.name for tick in range(36_000) if (cue := ambience.call(tick))}
    assert calls == set(PLACES[world_name].calls) <= {path.stem for path in assets.SOUNDS.iterdir()}
