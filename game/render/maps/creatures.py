"""A creature's mark on a map, in the figure and the colour that its row gives."""

import cmath
from collections.abc import Callable
from typing import NamedTuple

from game.level.bosses import Boss
from game.level.creatures import Creature
from game.level.grid import Point
from game.render.colours import CREAM, HAZARD_TIP, INK, WOOD, Colour, mix, rgb
from game.render.maps.pen import CIRCLE, SIDES, Pen
from game.render.maps.sheet import Pose, Sheet
from game.render.ui.faces.sketch import Oval
from game.render.world.creatures.boss.features import Act
from game.render.world.creatures.boss.portrait import draw_likeness
from game.render.world.creatures.brush import Brush

_STALK, _LIP, _BEARD = rgb("3f9b4b"), rgb("d8402f"), rgb("c9692f")


def draw_creature(sheet: Sheet, creature: Creature, pose: Pose) -> None:
    pen, skin = Pen(sheet, pose), rgb(creature.traits.colour)
    if isinstance(creature, Boss):
        draw_likeness(
            Brush(_Paper(pen), Oval.round(0j, creature.width / 2)),
            creature.look,
            Act(skin, facing=-1),
        )
    else:
        _FIGURES[creature.traits.figure](pen, creature, skin)


class _Paper(NamedTuple):
    """Lets a brush draw on a map."""

    pen: Pen

    def oval(
        self, x: float, y: float, width: float, height: float, colour: Colour, angle: float = 0.0
    ) -> None:
        rim = (complex(z.real * width, z.imag * height) * cmath.rect(0.5, angle) for z in CIRCLE)
        if colour[3] == 1:  # a map has no blending
            self.pen.shape((complex(x, y) + point for point in rim), colour)

    def disc(
        self, x: float, y: float, radius: float, colour: Colour, outline: float = 0, blur: float = 0
    ) -> None:
        self.oval(x, y, 2 * radius, 2 * radius, colour)

    def line(self, start: Point, end: Point, width: float, colour: Colour) -> None:
        self.pen.line((complex(*start), complex(*end)), width, colour)
        for x, y in start, end:
            self.disc(x, y, width / 2, colour)


def _round(pen: Pen, creature: Creature, skin: Colour) -> None:
    width, height = (side * 0.8 for side in creature.traits.size)  # its box has room round it
    middle, eye = 0.5j * height * creature.traits.stands, min(width, height) * 0.32
    pen.oval(middle, width, height, skin, CREAM)
    pen.eyes(middle + 0.25j * eye, 0.6 * eye, eye)


def _winged(pen: Pen, _: Creature, skin: Colour) -> None:
    wing = 0.5 + 0.3j, 1.3 + 1.1j, 2.2 + 0.6j, 1.7 + 0.2j, 1.7 - 0.4j, 1.2 - 0.1j, 0.6 - 0.4j
    for side in SIDES:
        pen.shape((complex(side * z.real, z.imag) for z in wing), mix(skin, CREAM, 0.25), CREAM)
    pen.oval(0j, 1.75, 1.55, skin, CREAM)
    pen.eyes(0.2j, 0.34, 0.55)
    pen.oval(-0.36j, 1.0, 0.36, HAZARD_TIP)


def _jug(pen: Pen, creature: Creature, skin: Colour) -> None:
    """It leans along its aim, if it has one."""
    belly, edge = creature.traits.size[1] / 2, mix(_STALK, INK, 0.6)
    pen.line((0j, 1j * belly), 0.45, edge)
    for side in SIDES:
        pen.shape((0j, side * 0.9 + 0.1j, side * 1.6 + 0.9j, side * 0.6 + 0.7j), _STALK, edge)
    lean = pen.pose.degrees + getattr(creature, "aim", 0.0)
    jug = Pen(pen.sheet, Pose(*pen.pose.at(0, belly), lean))
    jug.shape((-0.55 + 0.5j, 0.55 + 0.5j, 0.75 + 1.9j, -0.75 + 1.9j), skin, edge)
    jug.oval(0j, 2.1, 2.1, skin, edge)
    jug.oval(1.9j, 1.9, 0.7, _LIP, edge)
    jug.oval(1.9j, 1.2, 0.3, INK)
    jug.eyes(0.15j, 0.36, 0.6)


def _squat(pen: Pen, creature: Creature, skin: Colour) -> None:
    (width, height), edge = creature.traits.size, mix(skin, INK, 0.6)
    pen.oval(0.45j * height, 0.85 * width, 0.9 * height, skin, edge)
    pen.oval(0.25j * height, 0.5 * width, 0.45 * height, mix(skin, CREAM, 0.75))
    for side in SIDES:
        pen.oval(side * 0.4 * width + 0.4j, 1.0, 0.8, skin, edge)
        pen.oval(side * 0.7 + 0.88j * height, 1.0, 1.0, skin, edge)
    pen.eyes(0.9j * height, 0.7, 0.68)
    pen.line((complex(x, 0.52 * height + 0.2 * x * x) for x in (-1, -0.5, 0, 0.5, 1)), 0.14)


def _spiny(pen: Pen, creature: Creature, skin: Colour) -> None:
    radius, edge = creature.traits.size[1] / 2, mix(skin, INK, 0.6)
    pen.shape((-radius + 0j, -2.1 * radius + 0.65j, -2.1 * radius - 0.65j), _LIP, edge)
    pen.shape((z * radius * (1 + 0.5 * (n % 2)) for n, z in enumerate(CIRCLE)), CREAM, edge)
    pen.oval(0j, 2.1 * radius, 2.1 * radius, skin)
    pen.eyes(0.15 + 0.2j, 0.33, 0.56)
    pen.oval(0.15 - 0.42j, 0.4, 0.3, _LIP)


def _lying(pen: Pen, creature: Creature, skin: Colour) -> None:
    """A bare belly, a foot, and a bearded head in a nightcap, with its eyes shut."""
    half = getattr(creature, "width", creature.traits.size[0]) / 2
    height, way = creature.traits.size[1], 1 if getattr(creature, "head", "") == "right" else -1
    flesh, edge, head = mix(CREAM, WOOD, 0.5), mix(WOOD, INK, 0.7), way * (half - 3.0) + 2j

    def dome(across: float, up: float) -> list[complex]:
        return [complex(across * z.real - way, up * z.imag) for z in CIRCLE[:13]]

    pen.shape(dome(half - 2, 0.85 * height), skin, edge)
    pen.oval(complex(-way * 1.2, 0.6 * height), 0.75 * half, 0.95 * height, flesh, edge)
    pen.oval(complex(-way * 1.5, 0.6 * height), 0.3, 0.3, edge)
    foot = -way * (half - 1.1)
    for toe in (-0.55, 0, 0.55):
        pen.oval(foot + toe + 2.35j, 0.6, 0.8, flesh, edge)
    pen.oval(foot + 1.2j, 1.8, 2.4, flesh, edge)
    pen.oval(head - 0.85j - 0.3 * way, 4.6, 2.3, _BEARD, edge)
    pen.oval(head + 0.35j, 3.6, 2.9, flesh, edge)
    cap = -1.7 + 1.1j, -0.9 + 2j, 0.6 + 2.2j, 2 + 1.7j, 2.9 + 0.3j, 1.7 + 0.9j
    pen.shape((head + complex(way * z.real, z.imag) for z in cap), skin, edge)
    pen.oval(head + 2.9 * way, 0.8, 0.8, CREAM, edge)
    pen.oval(head - 0.4j, 0.85, 0.75, mix(flesh, _LIP, 0.4))
    for eye in (head + 0.85 * side + 0.15j for side in SIDES):
        pen.line((eye - 0.35 + 0.22j, eye, eye + 0.35 + 0.22j), 0.18)


_FIGURES: dict[str, Callable[[Pen, Creature, Colour], None]] = {
    "round": _round,
    "winged": _winged,
    "jug": _jug,
    "squat": _squat,
    "spiny": _spiny,
    "lying": _lying,
}
