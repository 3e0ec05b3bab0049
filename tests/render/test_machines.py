"""How machines, their wires and their pointers are drawn."""

import itertools
import math
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.level.machines import MACHINES, Drain, Float, Gate, Lever, Plate, Spout, Timer, Zone
from game.level.things import Platform, Target
from game.render.gfx.cameras import CameraView
from game.render.players import badge_of
from game.render.world.machines.liveries import liveries_of
from game.render.world.machines.materials import STEEL
from game.render.world.machines.news.bulletins import MOST_BULLETINS
from game.render.world.machines.wiring import overlay
from game.render.world.machines.wiring.routes import route
from game.sim.command import Command
from game.sim.events import EventKind
from tests.render.studio import drawn, lightness

RIGHT = Command(x=1)
VIEW = CameraView(16, 8, 18)
A = ("a",)


def yard(*things, **more):
    """The ground's top is at y = 4, and the jelly at x = 3.5."""
    return drawn("...S" + "." * 195 + "G " + ("#" * 200 + " ") * 4, things=things, **more)


@pytest.fixture
def studio(studio):
    """Nothing in the backdrop moves."""
    studio.style.reduced_motion = studio.style.high_contrast = True
    return studio


def has_colour(picture, colour):
    return np.abs(picture - colour[:3]).max(axis=2) < 0.04


def changed(one, other):
    return np.abs(one - other).max(axis=2) > 0.1


def bulletins(studio):
    return studio.stage.scene.bulletins.pointers(studio.view, 1.0)


def ticks_with_bulletins(studio, ticks):
    return sum(bool(bulletins(studio)) for _ in range(ticks) if studio.play(1) is not None)


def test_signals_differ_in_emblem_before_any_repeats_and_then_in_colour():
    levers = (Lever(5 + x, 4, f"s{x * 37 % 84}") for x in range(84))
    liveries = list(liveries_of(yard(*levers)).values())
    assert len({livery.emblem for livery in liveries[:12]}) == 12
    assert len(set(liveries)) == 84


def test_the_first_eight_signals_wear_no_player_s_mark():
    liveries = liveries_of(yard(*(Lever(5 + x, 4, f"s{x}") for x in range(8)))).values()
    marks = {f"signal_{badge_of(number).mark}" for number in range(1, 5)}
    assert not marks & {livery.emblem for livery in liveries}


@pytest.mark.parametrize("kind", [*MACHINES.values(), Platform, Target], ids=lambda k: k.__name__)
def test_every_wired_kind_wears_its_signal_s_colour(studio, kind):
    is_sender = kind in (Plate, Lever, Float, Zone, Timer, Target)
    thing = kind(16, 9, **({"sends": "a"} if is_sender else {"when": A}))
    level = yard(thing, *([] if is_sender else [Lever(150, 4, "a")]))
    picture = studio.load(level).aim(VIEW).picture()
    assert has_colour(picture, liveries_of(level)["a"].colour).sum() > 25


@pytest.mark.parametrize(("size", "angle"), [((1, 6), 0), ((8, 2), 0), ((2, 7), 50), ((1, 3), 180)])
def test_a_gate_is_drawn_where_it_is_solid_and_not_once_it_is_open(studio, size, angle):
    studio.style.high_contrast = False
    level = yard(Gate(16, 10, *size, A, angle), Timer(150, 9, "a", seconds=9, delay=0.1))
    studio.load(level).aim(VIEW)
    x, y = studio.places()
    local = ((x - 16) + 1j * (y - 10)) * np.exp(-1j * math.radians(angle))
    beyond = np.maximum(abs(local.real) - size[0] / 2, abs(local.imag) - size[1] / 2)
    steel = has_colour(studio.picture(), STEEL) & (beyond < 2)
    assert steel[beyond < 0].mean() > 0.1
    assert not steel[beyond > 0.1].any()
    assert EventKind.CLANG in studio.play(60)
    assert has_colour(studio.picture(), STEEL)[beyond < 0].mean() < 0.01


def test_an_open_gate_has_no_solid_s_outline_in_high_contrast(studio):
    studio.load(yard(Gate(16, 10, 2, 6, ("!a",)), Lever(150, 4, "a"))).aim(VIEW)
    assert lightness(studio.picture()[studio.within(15.3, 7.5, 16.7, 12.5)]).max() < 0.7


def test_a_plate_wakes_a_pip_for_each_size_on_it(studio):
    def lit(size):
        level = yard(Plate(3.5, 4, "a", width=7, weight=5), size=size)
        studio.load(level).aim(CameraView(4, 4, 8)).play(90)
        pips = studio.within(2.2, 2.7, 6, 3.4)
        return has_colour(studio.picture(), liveries_of(level)["a"].colour)[pips].sum()

    one = lit(1)
    assert [lit(3) / one, lit(5) / one] == pytest.approx([3, 5], rel=0.15)


def test_a_wire_shows_in_the_air_and_underground_and_is_brighter_when_on(studio):
    def wire(is_on):
        level = yard(Lever(6, 4, "a", on=is_on), Gate(28, 8, when=A))
        return studio.load(level).aim(VIEW).picture()

    bare, off, on = studio.load(yard()).aim(VIEW).picture(), wire(False), wire(True)
    for left, right in itertools.pairwise(np.arange(7, 27, 1.5)):
        stretch = studio.within(left, 0, right, 12)
        assert changed(off, bare)[stretch].any()
        assert lightness(on[stretch]).sum() > lightness(off[stretch]).sum()


@pytest.mark.parametrize("is_reduced", [False, True])
def test_a_live_wire_pulses_unless_motion_is_reduced(studio, is_reduced):
    studio.style.reduced_motion = is_reduced
    studio.load(yard(Timer(8, 12, "a", seconds=60), Gate(28, 10, when=A))).aim(VIEW)
    before = studio.picture()
    studio.play(20)
    assert changed(before, studio.picture())[studio.within(11, 7, 25, 15)].any() != is_reduced


def test_a_struck_badge_and_a_second_signal_can_be_told_in_greyscale(studio):
    def grey(*when):
        level = yard(Lever(100, 4, "a"), Lever(110, 4, "b"), Drain(16, 9, when=when))
        return lightness(studio.load(level).aim(CameraView(16, 8, 6)).picture())

    pictures = [grey("a"), grey("b"), grey("!a"), grey("a", "b")]
    badge = studio.within(15.6, 7.55, 16.4, 8.35)
    for one, other in itertools.combinations(pictures, 2):
        assert (np.abs(one - other)[badge] > 0.3).mean() > 0.1


def test_the_rocket_is_faint_until_its_signal_is_on(studio):
    def brightness(is_on):
        studio.load(yard(Lever(20, 4, "a", on=is_on), goal_when=A)).aim(CameraView(199, 6, 8))
        return lightness(studio.picture()[studio.within(199, 4.5, 200, 5.6)]).mean()

    assert brightness(False) < 0.6 * brightness(True)


def test_only_what_is_in_view_of_a_long_wire_is_worked_out(studio, monkeypatch):
    counts, real = [], overlay.dashes_of

    def counting(frame, wires):
        counts.append(len((dashes := real(frame, wires)).rows))
        return dashes

    monkeypatch.setattr(overlay, "dashes_of", counting)
    studio.load(yard(Lever(6, 4, "a"), Gate(195, 6, when=A)))
    for y in 6, 60:
        studio.aim(CameraView(100, y, 18)).picture()
    assert 50 < counts[0] < 70
    assert counts[1] == 0


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.integers(0, 6), st.integers(0, 3)), min_size=2, max_size=14))
def test_wires_are_the_shortest_tree_even_among_places_in_a_line_or_a_heap(places):
    pairs = route(places, {0})
    reached, shortest = {0}, 0.0
    while len(reached) < len(places):
        others = set(range(len(places))) - reached
        gap, nearest = min((math.dist(places[a], places[b]), b) for a in reached for b in others)
        reached, shortest = reached | {nearest}, shortest + gap
    assert sorted(start for start, _ in pairs) == list(range(1, len(places)))  # toward the actor
    assert sum(math.dist(places[a], places[b]) for a, b in pairs) == pytest.approx(shortest)


@pytest.mark.parametrize(
    "actor",
    [
        Gate(90, 6, when=A),
        Spout(90, 9, when=A),
        Drain(90, 4, when=A),
        Platform(90, 9, dx=3, when=A),
    ],
    ids=lambda actor: type(actor).__name__,
)
def test_a_pointer_shows_what_a_lever_did_out_of_sight_and_then_goes(studio, actor):
    level = yard(Lever(7, 4, "a"), actor)
    studio.load(level).play(60, RIGHT)
    (pointer,) = bulletins(studio)
    assert pointer.way.real > 0.9
    picture = studio.painting(lambda: studio.stage.draw(1.0, None))
    assert has_colour(picture, liveries_of(level)["a"].colour)[:, 560:].sum() > 60
    studio.play(150)
    assert not bulletins(studio)


def test_there_is_no_pointer_to_what_is_in_sight_and_one_for_many_alike(studio):
    studio.load(yard(Lever(7, 4, "a"), Gate(16, 9, when=A))).play(60, RIGHT)
    assert not bulletins(studio)
    gates = (Gate(60 + 3 * n, 6, when=A) for n in range(20))
    studio.load(yard(Lever(7, 4, "a"), *gates)).play(60, RIGHT)
    assert len(bulletins(studio)) == 1
    pairs = [(Lever(7, 4, f"s{n}"), Gate(60 + 3 * n, 6, when=(f"s{n}",))) for n in range(9)]
    studio.load(yard(*itertools.chain(*pairs))).play(60, RIGHT)
    assert len(bulletins(studio)) == MOST_BULLETINS


def test_neither_a_clock_nor_a_loop_of_timers_nags(studio):
    gate, timer = Gate(90, 6, when=("t",)), Timer(8, 9, "t", seconds=0.5)
    assert not ticks_with_bulletins(studio.load(yard(timer, gate)), 100)
    studio.load(yard(Lever(7, 4, "a"), replace(timer, when=("a", "!t"), delay=0.4), gate))
    studio.play(40, RIGHT)
    assert ticks_with_bulletins(studio, 270)
    assert EventKind.CLANG in studio.play(60)
    assert not ticks_with_bulletins(studio, 120)


def test_a_timer_that_is_left_behind_is_shown_until_it_runs_out(studio):
    studio.load(yard(Zone(7, 5, "a", width=1), Timer(7, 9, "t", A, seconds=6))).play(240, RIGHT)
    (pointer,) = bulletins(studio)
    assert pointer.way.real < -0.9
    assert ticks_with_bulletins(studio, 100) == 100
    studio.play(160)
    assert not bulletins(studio)
