"""The sound of several players, heard on a tape."""

import itertools
import random

import numpy as np
import pytest

from game.level.model import PLAYERS
from game.sim.build import build_world
from game.sim.command import AWAY, IDLE, Command
from game.sim.events import Event, EventKind
from game.sim.step import step
from tests.scenes import JUMP, RIGHT, level_from
from tests.tape import Tape, level_of, pitch_of

PLAIN = "." * 20 + "S" + "." * 6 + "G\n" + "#" * 40


@pytest.fixture(autouse=True)
def _no_scatter(monkeypatch):
    monkeypatch.setattr(random.Random, "uniform", lambda *_: 0.0)


def party(players, picture=PLAIN):
    world = build_world(level_from(picture), players=players)
    for _ in range(30):
        step(world)
    return world


def heard(world, kind, *jellies):
    tape, events = Tape(), [Event(kind, jelly.centre, 1.0, jelly) for jelly in jellies]
    return np.concatenate([tape.tick(world, events), tape.wind(0.5)])


def played(world, *spells):
    tape = Tape()
    rows = (row for ticks, *row in spells for _ in range(ticks))
    return np.concatenate([tape.tick(world, step(world, *row)) for row in rows])


@pytest.mark.parametrize("kind", [EventKind.JUMP, EventKind.JOIN, EventKind.LEAVE, EventKind.BOARD])
def test_each_player_has_a_pitch_of_its_own(kind):
    world = party(4)
    notes = sorted(12 * np.log2(pitch_of(heard(world, kind, each))) for each in world.leaders)
    assert min(b - a for a, b in itertools.pairwise(notes)) > 2.5


def test_four_who_jump_about_are_hardly_louder_than_one():
    one, four = (
        level_of(played(party(n), *[(20, *[JUMP] * n), (40, *[IDLE] * n)] * 2)) for n in (1, 4)
    )
    assert one - 2 < four < one + 2


def test_a_jump_is_not_drowned_by_a_friend_s():
    world = party(2)
    first, second = world.leaders
    added = heard(world, EventKind.JUMP, first, second) - heard(world, EventKind.JUMP, first)
    assert level_of(added) > level_of(heard(world, EventKind.JUMP, second)) - 4


@pytest.mark.parametrize("number", PLAYERS[1:])
def test_any_seat_alone_is_as_loud_as_the_first(number):
    def crawling(number):
        empty = [AWAY] * (number - 1)
        return level_of(played(party([number]), (60, *empty, Command(x=-1, stick=True))))

    assert crawling(number) == pytest.approx(crawling(1), abs=3)


def test_the_countdown_rises_with_each_second():
    world, notes = party(2), []
    while not world.progress.won:
        if counts := [e for e in step(world, RIGHT, IDLE) if e.kind == EventKind.COUNT]:
            tape = Tape()
            notes.append(pitch_of(np.concatenate([tape.tick(world, counts), tape.wind(0.2)])))
    assert len(notes) >= 4
    assert all(b > 1.1 * a for a, b in itertools.pairwise(notes))


def test_the_sound_is_muffled_as_far_as_the_players_are_under_water():
    def star(*wet):
        world = party(2)
        for leader, share in zip(world.leaders, wet, strict=True):
            leader.wet = share
        return level_of(heard(world, EventKind.STAR, world.leader))

    assert star(0, 0) - 1 > star(1, 0) == star(0, 1) > star(1, 1) + 1
