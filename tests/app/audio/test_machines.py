"""Machines and running water, heard on a tape."""

import numpy as np
import pytest

from game.app.audio.drones import MOST_LOOPS
from game.app.audio.samples import RATE
from game.app.input.rumble import rumble_for
from game.level.machines import Conveyor, Drain, Fan, Gate, Lever, Plate, Spout, Timer, Wheel, Zone
from game.render.gfx.cameras import CameraView
from game.sim.command import IDLE, Command
from game.sim.events import EventKind
from game.sim.step import step
from tests.scenes import hold, throw, world_from
from tests.sim.machines.bench import floor
from tests.tape import Tape, level_of, spectrum_of, treble_of

RIGHT = Command(x=1)
SETTLED = 90  # ticks, by which the jelly's own bubble has popped


def heard(world, ticks, command=IDLE, view=None, tape=None):
    tape = tape or Tape()
    return np.concatenate([tape.tick(world, step(world, command), view) for _ in range(ticks)])


def cues_of(world, ticks, monkeypatch, command=IDLE):
    """The tick and the cue of each sound that is started."""
    tape, cues = Tape(), []
    monkeypatch.setattr(tape.audio._mixer, "play", lambda cue, _: cues.append((world.tick, cue)))
    heard(world, ticks, command, tape=tape)
    return cues


def tank(*things, water=0):
    """The jelly is on a shelf, over the middle of a basin 60 tiles wide."""
    rows = ["." * 25 + "S", "." * 24 + "###", *["#" + ("~" * water).ljust(60, ".") + "#"] * 8]
    picture = "\n".join([*rows, "#" * 62])
    return world_from(picture, things=things, water_as_drawn=True, settle=0)


def bass_of(sound):
    pitches, power = spectrum_of(sound)
    return power[pitches < 350].sum() / power.sum()


@pytest.mark.parametrize(
    ("sender", "name"),
    [(Plate(14, 1, "a"), "press"), (Lever(14, 1, "a"), "throw"), (Zone(15, 2, "a"), "ping")],
)
def test_a_switch_has_its_own_sound_and_its_far_gate_answers_faintly(sender, name, monkeypatch):
    world = floor(sender, Gate(200, 3, when=("a",)), length=220, settle=SETTLED)
    cues = dict(reversed([(cue.name, cue) for _, cue in cues_of(world, 90, monkeypatch, RIGHT)]))
    for answer in cues["unlatch"], cues["clang"]:
        assert 0.3 < answer.volume < 0.6 * cues[name].volume
        assert answer.pan > 0.5


def test_a_far_clock_and_its_gate_are_silent_but_near_ones_are_not():
    def by_clock(x):
        things = Timer(x, 8, "a", seconds=0.7), Gate(x, 3, when=("a",))
        return heard(floor(*things, length=120, settle=SETTLED), 100)

    assert not by_clock(100).any()
    assert level_of(by_clock(16)) > -40


def test_a_timer_s_ticking_quickens_and_ends_in_a_bell(monkeypatch):
    world = floor(Zone(14, 2, "a", width=1), Timer(100, 5, "t", ("a",), 5), length=120)
    cues = cues_of(world, 380, monkeypatch, RIGHT)
    tocks = [tick for tick, cue in cues if cue.name == "tock"]
    gaps = np.diff(tocks)
    assert gaps[0] >= 3 * gaps[-1]
    assert (np.diff(gaps) <= 0).all()
    assert [tick > tocks[-1] for tick, cue in cues if cue.name == "ding"] == [True]


def test_the_rocket_s_jingle_plays_once_when_its_signal_opens_it(monkeypatch):
    world = floor(Lever(14, 1, "a"), goal_when=("a",))
    assert [cue.name for _, cue in cues_of(world, 90, monkeypatch, RIGHT)].count("unlock") == 1


def test_a_gate_rumbles_for_as_long_as_it_slides():
    world = floor(Lever(14, 1, "a"), Gate(30, 17, height=32, when=("a",)), settle=SETTLED)
    tape = Tape()
    heard(world, 40, RIGHT, tape=tape)
    heard(world, 50, tape=tape)
    assert level_of(heard(world, 20, tape=tape)) > -36
    heard(world, 130, tape=tape)
    assert not heard(world, 20, tape=tape).any()


@pytest.mark.parametrize(
    "make",
    [
        lambda x, **more: Fan(x, 1, **more),
        lambda x, **more: Conveyor(x, 6, **more),
        lambda x, **more: Wheel(x, 9, spin=40, **more),
    ],
    ids=["fan", "conveyor", "wheel"],
)
def test_a_motor_is_heard_from_its_side_while_it_runs_nearby(make):
    near, far, gone = (heard(floor(make(x), length=90, settle=SETTLED), 70) for x in (19, 36, 80))
    assert level_of(near) > level_of(far) + 5 > -70
    assert level_of(near[:, 1]) > level_of(near[:, 0]) + 2
    assert not gone.any()
    assert not heard(floor(make(19, when=("a",)), Lever(50, 1, "a"), settle=SETTLED), 30).any()


def test_twenty_fans_share_a_channel_and_are_little_louder_than_one():
    tapes = Tape(), Tape()
    one, many = (
        heard(floor(*(Fan(29, 1 + 0.01 * n) for n in range(count)), settle=SETTLED), 40, tape=tape)
        for count, tape in zip((1, 20), tapes, strict=True)
    )
    assert 0 < level_of(many) - level_of(one) < 4
    assert len(tapes[1].channels) == len(tapes[0].channels)


def test_a_loop_has_no_click_however_it_is_read_and_stops_when_the_ticks_do():
    world, tape = floor(Conveyor(12, 6), settle=SETTLED), Tape()
    views = (CameraView(12 + 9 * np.sin(tick / 9), 4, 18) for tick in range(200))
    sound = np.concatenate([tape.tick(world, [], view) for view in views])[:, 0]
    pitches, power = spectrum_of(sound)
    assert power[pitches > 6000].sum() < 1e-5 * power.sum()
    assert tape.wind(0.7).any()
    assert not tape.wind(0.1).any()


def test_more_water_is_louder_and_deeper():
    sounds = [heard(tank(Spout(30, 7, rate)), 150)[-RATE:] for rate in (0.4, 6, 80)]
    trickle, rush, roar = map(level_of, sounds)
    assert -45 < trickle < rush - 3 < roar - 5
    assert bass_of(sounds[2]) > 3 * bass_of(sounds[1])


def test_a_far_fall_is_a_faint_roar_from_its_own_side():
    def from_x(x):
        return heard(tank(Spout(55, 9, 80)), 45, view=CameraView(x, 6, 18))[-RATE // 5 :]

    near, far = from_x(55), from_x(30)
    assert level_of(far) < level_of(near) - 6
    assert level_of(far[:, 1]) > level_of(far[:, 0]) + 4
    assert bass_of(far) > bass_of(near) / 2
    assert not from_x(0).any()


def test_a_dam_break_roars_and_then_falls_silent():
    world, tape = tank(water=18), Tape()
    assert level_of(heard(world, 60, tape=tape)[-RATE // 2 :]) > -30
    hold(world, IDLE, 900)
    heard(world, 60, tape=tape)
    assert not heard(world, 60, tape=tape).any()


def test_a_drain_gurgles_only_while_it_has_water():
    dry, wet = tank(Drain(25, 1, 3)), tank(Drain(25, 1, 3), water=60)
    for world in dry, wet:
        hold(world, IDLE, SETTLED)
    assert not heard(dry, 40).any()
    assert level_of(heard(wet, 60)) > -42


def test_water_is_muffled_under_water():
    above, below = (tank(Spout(30, 14, 8), water=60) for _ in range(2))
    hold(above, IDLE, SETTLED)
    hold(below, IDLE, SETTLED)
    throw(below, (20, 2))
    hold(below, IDLE, 4)
    view, tapes = CameraView(28, 8, 18), (Tape(), Tape())
    dry, wet = (
        np.concatenate([tape.tick(world, [], view) for _ in range(50)])
        for world, tape in zip((above, below), tapes, strict=True)
    )
    assert treble_of(wet) < treble_of(dry) / 3


@pytest.mark.parametrize(("music", "effects"), [(1, 1), (0, 1)])
def test_every_loop_at_once_leaves_room_for_effects_and_never_clips(music, effects):
    things = Spout(28, 9, 90), Spout(22, 3, 1), Drain(27, 1, 30), Fan(21, 9), Conveyor(28, 14)
    world, tape = tank(*things, Wheel(18, 16, spin=30), water=18), Tape("meadow")
    tape.audio.set_volumes(music, effects)
    parts = []
    hold(world, IDLE, SETTLED)
    for _ in range(4):
        parts += [tape.tick(world, [], CameraView(25, 8, 18)) for _ in range(40)]
        assert tape.audio._mixer._voices.start(np.full((2000, 2), 0.9, np.float32)).level > 0.2
    assert np.abs(np.concatenate(parts)).max() <= 0.95
    assert len(tape.channels) == 1 + MOST_LOOPS + 1  # with the music's, and the effect's


@pytest.mark.parametrize(("x", "is_felt"), [(19, True), (50, False)])
def test_a_gate_s_clang_is_felt_only_close_by(x, is_felt):
    world, felt = floor(Timer(5, 9, "a", delay=0.1), Gate(x, 3, when=("a",)), settle=0), []
    throw(world, (16, 1.6))
    for _ in range(60):
        if clangs := [event for event in step(world, IDLE) if event.kind == EventKind.CLANG]:
            felt.append(rumble_for(clangs, world.leader) is not None)
    assert felt == [is_felt]
