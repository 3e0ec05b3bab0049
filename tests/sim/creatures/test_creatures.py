"""What the nibbler and the pitcher have in common with each other, and with every old thing."""

import dataclasses
from collections import Counter

import pytest

from game import assets
from game.level.creatures import CREATURES, Nibbler, Pitcher
from game.level.seeds import Dice
from game.sim.build import build_world
from game.sim.command import IDLE
from game.sim.creatures.creature import Mood
from game.sim.run import Run
from game.sim.step import step
from tests.roaming import _GRACE, _fumbling, troubles
from tests.scenes import RIGHT, hold, trace_of
from tests.sim.habitats import HABITATS, creature, field, until


def mash(kind, habitat, size, seed, rounds=1, players=1):
    """Returns the events met. The jellies are led back to the creature between rounds."""
    world = build_world(HABITATS[habitat](kind, size), players=players)
    dice, met, runs = Dice("creatures", habitat, size, seed), Counter(), Counter()
    toy = creature(world)
    for _ in range(rounds):
        until(world, IDLE, lambda: world.leader.alive and not world.leader.bubble)
        hands = [[IDLE] * dice.roll(30, 90) + [*_fumbling(dice, world)] for _ in range(players)]
        for commands in zip(*hands, strict=False):
            met.update(event.kind.value for event in step(world, *commands))
            found = list(troubles(world))
            runs = Counter({trouble: runs[trouble] + 1 for trouble in found})
            assert all(ticks <= _GRACE[name] for (name, _), ticks in runs.items()), world.tick
            assert all(jelly in toy.held for jelly in world.jellies if jelly.hold)
            assert not world.level.terrain.is_inside(*toy.body.position)
        step(world, *[IDLE] * players)
        step(world, *[dataclasses.replace(IDLE, retry=True)] * players)
        until(world, IDLE, lambda: world.leader.alive)
        step(world, *[RIGHT] * players)
    return met


@pytest.mark.parametrize("kind", [Nibbler, Pitcher])
@pytest.mark.parametrize(("habitat", "size"), list(zip(HABITATS, (8, 3, 8, 1, 3, 2), strict=True)))
def test_random_input_makes_no_trouble(kind, habitat, size):
    assert mash(kind, habitat, size, seed=0)["act"]


def test_no_creature_can_act_without_a_warning():
    world = field(Pitcher(60, 1))
    with pytest.raises(ValueError, match="a pitcher must warn before it acts"):
        creature(world).become(world, Mood.ACTING)


def test_a_far_creature_stands_still_and_carries_on():
    world = field(Nibbler(110, 7))
    hold(world, IDLE, 30)
    assert (creature(world).awake, creature(world).mood_ticks) == (False, 0)
    assert "act" in hold(world, RIGHT, 560)


def test_a_trace_shows_a_gulped_jelly_as_alive_and_held():
    run = Run(HABITATS["flat"](Pitcher, 8))
    while not run.world.leader.hold:
        events = run.step(IDLE)
    trace = trace_of(run, events)
    assert trace["creatures"] == [{"kind": "pitcher", "x": 26, "y": 3.5, "mood": "holding"}]
    assert (trace["events"], trace["jelly"]["alive"]) == (["seize"], True)
    assert trace["jellies"][0]["held"]


def test_each_kind_has_a_warning_of_its_own_and_all_its_sounds():
    voices = [kind.traits.voice for kind in CREATURES.values()]
    assert len({voice.warn for voice in voices}) == len(voices)
    names = {name for voice in voices for name in voice.files.values()}
    assert names <= {path.stem for path in assets.SOUNDS.iterdir()}
