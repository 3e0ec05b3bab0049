"""What machines are made of, in every world. Each part has a line of `INK` round it."""

import math

from game.level.things import NOT, Thing
from game.render.colours import INK, Colour, mix, rgb
from game.render.world.frame import Frame
from game.render.world.pen import Pen
from game.sim.machines.machine import Machine
from game.sim.tuning import TICK

# Duller than any signal's colour, so that those stand out on them.
STEEL, STEEL_DARK, STEEL_LIGHT = rgb("8d9bc4"), rgb("565f92"), rgb("cdd7f0")
BRASS, BRASS_DARK, BRASS_LIGHT = rgb("dba85a"), rgb("a06c38"), rgb("f7dfa6")
LINE = 0.08  # tiles


def draw_part(
    pen: Pen, x: float, y: float, width: float, height: float, colour: Colour, radius: float = 0.2
) -> None:
    """A rounded box, whose line lies within its size."""
    pen.box(x, y, width, height, INK, radius=radius)
    pen.box(x, y, width - 2 * LINE, height - 2 * LINE, colour, radius=max(0.02, radius - LINE))


def draw_boss(pen: Pen, x: float, y: float, radius: float, colour: Colour) -> None:
    """A hub, a knob or a rivet."""
    pen.disc(x, y, radius, INK)
    pen.disc(x, y, radius - LINE, colour)


def colour_of(frame: Frame, toy: Machine[Thing]) -> Colour:
    """That of the signal that it sends, or else of the first that it waits for."""
    word = toy.sends or next(iter(toy.when), "")
    return frame.signal_colours.get(word.removeprefix(NOT), STEEL_LIGHT)


def lit(colour: Colour, is_on: bool) -> Colour:
    """As a lamp of that colour looks."""
    return colour if is_on else mix(colour, STEEL_DARK, 0.42)


def seconds_since_switch(frame: Frame, toy: Machine[Thing]) -> float:
    return (frame.world.tick - toy.changed_at + frame.blend) * TICK


def thrown(frame: Frame, toy: Machine[Thing]) -> float:
    """Where a moving part is, from 0 for off to 1 for on. It springs over, and a little past."""
    seconds = seconds_since_switch(frame, toy)
    left = math.exp(-14 * seconds) * (1 if frame.style.reduced_motion else math.cos(20 * seconds))
    return 1 - left if toy.is_on else left
