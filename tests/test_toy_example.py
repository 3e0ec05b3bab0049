"""The worked example in docs/adding-a-toy.md."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import pymunk
import pytest

from game.level import things
from game.level.generator import playground
from game.level.generator.rockwork import carve
from game.level.grid import Cell
from game.level.kinds import KINDS
from game.level.model import Level
from game.level.seeds import Dice
from game.render import colours
from game.render.world import pen
from game.render.world.toys import drawers
from game.sim.toys import catalogue, parts, siting, touch
from tests.scenes import cosmos, height_of

PAGE = Path(__file__).parent.parent / "docs" / "adding-a-toy.md"


@pytest.fixture
def names(monkeypatch):
    """Those that the page defines, with its vent listed as it says."""
    names = {"dataclass": dataclass, "Annotated": Annotated, "pymunk": pymunk}
    for module in (playground, things, colours, drawers, pen, parts, siting, touch):
        names |= vars(module)
    names["__name__"] = __name__
    for block in re.findall(r"```python\n(.*?)```", PAGE.read_text(), re.DOTALL):
        exec(block, names)
    vent = names["Vent"]
    monkeypatch.setattr(things, "Vent", vent, raising=False)
    monkeypatch.setitem(KINDS, "vent", vent)
    monkeypatch.setitem(
        catalogue.BEHAVIOURS, vent, catalogue.Behaviour(names["build_vent"], names["blow"])
    )
    monkeypatch.setitem(drawers.DRAWERS, vent, names["draw_vent"])
    return names


def test_the_vent_blows_outward_from_the_underside_of_a_planet(names):
    world = cosmos(things.Planet(0, 0, 6), names["Vent"](0, -6), angle=-90, settle=60)
    assert height_of(world) > 4


def test_the_vent_lifts_the_autopilot_up_a_cliff(player, names):
    sketch = playground.Sketch(Dice("vent"), 14, is_wet=False, ruggedness=2)
    sketch.paint(sketch.flat(6) + 2, sketch.y, Cell.START)
    names["updraught"](sketch, 0.0)
    sketch.paint(sketch.flat(6) + 3, sketch.y, Cell.GOAL)
    level = Level(
        "Vent",
        "meadow",
        carve(sketch, [], bottomless=False),
        tuple(sketch.things),
        tuple(sketch.route),
    )
    player.game.play(level, autoplay=True)
    play = player.screen
    player.frames(1)
    player.skip(300)
    assert play.stage.run.won
    assert not any(command.jump or command.stick for command in play.stage.run.commands)
