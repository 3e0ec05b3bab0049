"""The squelches of soft things, heard on a tape."""

import itertools
import random
import typing

import numpy as np
import pytest

from game.level.softs.soft import Look
from game.sim.events import Event, EventKind
from game.sim.step import step
from tests.app.audio.test_kin import heard, middle_pitch_of
from tests.scenes import MELT, throw
from tests.sim.softs import among, ball, hill
from tests.tape import level_of

LOOKS = typing.get_args(Look)


@pytest.fixture(autouse=True)
def _no_scatter(monkeypatch):
    monkeypatch.setattr(random.Random, "uniform", lambda *_: 0.0)


def bumped(look, radius=1.6):
    world = among(ball(20, 9, radius, look=look), settle=0)
    jelly = world.leader
    return world, Event(EventKind.SQUELCH, jelly.centre, 1.0, jelly, soft=world.softs.all[0])


def test_no_two_looks_sound_alike():
    sounds = [heard(*bumped(look)).ravel() for look in LOOKS]
    for one, other in itertools.combinations(sounds, 2):
        assert abs(np.corrcoef(one, other)[0, 1]) < 0.5


@pytest.mark.parametrize("look", LOOKS)
def test_a_bigger_body_is_deeper(look):
    small, usual, big = (middle_pitch_of(heard(*bumped(look, size))) for size in (0.7, 1.6, 5))
    assert small / 1.15 > usual > big * 1.25


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("size", [1, 8])
def test_it_is_heard_in_a_slam_and_does_not_drown_it(look, size):
    world = among(hill(20, look=look), size=size)
    throw(world, (20, 10), (0, -24))
    events = next(e for e in (step(world, MELT) for _ in range(30)) if len(e) > 1)
    assert {event.kind for event in events} == {"land", "slam", "squelch"}
    alone = heard(world, *(event for event in events if not event.soft))
    assert -11 < level_of(heard(world, *events) - alone) - level_of(alone) < 2
