"""What a scene can put on its stage, by name. Any sprite will do too."""

import math
from collections.abc import Callable
from functools import partial

from game.level.bosses import BUILDS
from game.render.colours import CREAM, GOLD, HAZARD_TIP, INK, JELLY, NIGHT, faded, mix, rgb
from game.render.gfx.canvas import Canvas
from game.render.story import ship
from game.render.ui.faces.sketch import Oval
from game.render.world.creatures.boss.features import Act
from game.render.world.creatures.boss.portrait import draw_likeness
from game.render.world.creatures.brush import Brush
from game.render.world.frame import Frame
from game.sim.creatures.creature import Mood

_VIOLET, _WATER, _FOAM = rgb("9b4dff"), rgb("3fc6dd"), rgb("e2fbff")
_STONE = rgb("b9aed6")
_GEYSER_HEIGHT = 24.0


def draw_prop(frame: Frame, look: str, place: complex, angle: float, size: float) -> None:
    """At size 1 a sprite is a tile high, and the rocket is as large as a level's."""
    canvas = frame.canvas
    if size <= 0:
        return
    if look not in LOOKS:
        canvas.sprite(look, place.real, place.imag, size, angle=angle)
        return
    with canvas.placed(place.real, place.imag, angle, size):
        LOOKS[look](canvas, frame.idle_time)


def _flame(canvas: Canvas, time: float) -> None:
    """From its root, downward."""
    length = 2.4 + 0.3 * math.sin(time * 30)
    for colour, size in ((HAZARD_TIP, 1.0), (GOLD, 0.75), (CREAM, 0.45)):
        canvas.oval(0, 0.3 - length * size / 2, size * 0.9, length * size, colour)


def _streaks(canvas: Canvas, time: float) -> None:
    """Stars that rush past to the left."""
    for index in range(22):
        speed = 14 + index * 7 % 13
        x, y = 20 - (index * 17.3 + time * speed) % 40, index * 0.618 % 1 * 18 - 9
        canvas.line((x, y), (x + speed / 12, y), 0.06, faded(CREAM, speed / 50))


def _black_hole(canvas: Canvas, time: float, mood: Mood, gape: float) -> None:
    """The last boss, of radius 1."""
    canvas.disc(0, 0, 1.6, faded(_VIOLET, 0.4), blur=0.6)
    act = Act(rgb(BUILDS["void"].colour), mood=mood, facing=-1, gaze=-0.8, gape=gape, time=time)
    draw_likeness(Brush(canvas, Oval.round(0j, 1.0)), "void", act)


def _boulder(canvas: Canvas, time: float) -> None:
    """A tile across."""
    for grown, colour in ((0.07, INK), (0.0, _STONE)):
        for width, height, angle in ((0.9, 0.7, 0.0), (0.8, 0.74, 0.9)):
            canvas.box(0, 0, width + grown, height + grown, colour, radius=0.25, angle=angle)
    for x, y, radius in ((-0.17, 0.1, 0.13), (0.18, -0.1, 0.09), (-0.05, -0.22, 0.05)):
        canvas.disc(x, y, radius, mix(_STONE, INK, 0.3))


def _butterfly(canvas: Canvas, time: float) -> None:
    spread = 0.65 + 0.35 * math.cos(time * 16)
    for side in (-1, 1):
        for x, y, size, colour in ((0.2, 0.12, 0.34, JELLY), (0.27, 0.42, 0.5, GOLD)):
            canvas.oval(side * x * spread, y, size * spread + 0.08, size + 0.08, NIGHT)
            canvas.oval(side * x * spread, y, size * spread, size, colour)
    canvas.line((0, 0.05), (0, 0.5), 0.11, NIGHT)


def _geyser(canvas: Canvas, time: float) -> None:
    """From its head, downward."""
    canvas.box(0, -_GEYSER_HEIGHT / 2, 2.0, _GEYSER_HEIGHT, _WATER, radius=0.8)
    for index in range(26):
        y = (index * 3.7 + time * 22) % (_GEYSER_HEIGHT - 1) - _GEYSER_HEIGHT
        canvas.oval(0.85 * (-1) ** index, y, 0.8, 2.6, _WATER)
        x = index * 0.618 % 1 * 1.6 - 0.8
        canvas.line((x, y), (x, y + 1), 0.12, _FOAM)
    for index in range(14):
        age, side = (index * 0.381 + time * 1.5) % 1, (-1) ** index
        x, y = side * (0.5 + age * (1.4 + index % 3 * 0.5)), age * (1.6 - 4 * age)
        canvas.disc(x, y, 0.6 * (1 - age), _FOAM)
    for x in (-0.9, 0, 0.9):
        canvas.disc(x, -0.2, 0.7 + 0.1 * math.sin(time * 19 + x * 5), _FOAM)


LOOKS: dict[str, Callable[[Canvas, float], None]] = {
    "rocket": lambda canvas, _: canvas.triangles(ship.whole()),
    "nose": lambda canvas, _: canvas.triangles(ship.piece("nose")),
    "hull": lambda canvas, _: canvas.triangles(ship.piece("hull")),
    "tail": lambda canvas, _: canvas.triangles(ship.piece("tail")),
    "flame": _flame,
    "streaks": _streaks,
    "black-hole": partial(_black_hole, mood=Mood.IDLE, gape=0.3),
    "startled-hole": partial(_black_hole, mood=Mood.RESTING, gape=1.0),
    "boulder": _boulder,
    "butterfly": _butterfly,
    "geyser": _geyser,
}
