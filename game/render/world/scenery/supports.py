"""What pins and vines in mid-air grow from. It is pale and has no line, as all background is."""

import functools
import math

import numpy as np
import shapely

from game.level.grid import Point, abreast
from game.level.ground.regions import NOWHERE, Region
from game.level.things import Planet
from game.render.colours import Colour, faded, mix
from game.render.gfx.mesh import Vertices
from game.render.palettes import Palette
from game.render.world.frame import Frame
from game.render.world.softs.pattern import blade, filled, stroke
from game.sim.world import World

_ROOTED = 0.9  # tiles from the ground, within which it needs nothing
_SHARED = 1.0  # tiles; pins that are nearer have one between them
_TALLEST, _LONGEST_BOUGH = 20.0, 8.0  # tiles, of a stem from below and of one from above
_WIDEST = 3.0  # tiles to each side
_SHOOT_SPACING = 1.7  # tiles
_OPACITY = 0.7

Anchor = tuple[float, float, bool]  # a place, and whether a stem may come to it from below


class Supports:
    def __init__(self, world: World, palette: Palette) -> None:
        self._level, self._palette = world.level, palette
        self._anchors = sorted([*_pins(world), *_vine_ends(world)])
        self._perch = _perch_in(world.level.world, palette)
        self._stem_to = functools.lru_cache(256)(self._grown)

    def draw(self, frame: Frame) -> None:
        """A stem from the nearest ground, or else a perch."""
        view, canvas = frame.view, frame.canvas
        if frame.style.high_contrast:
            return
        for x, y, stands in abreast(self._anchors, view.x, view.reach[0] + _WIDEST):
            if abs(y - view.y) > view.reach[1] + _TALLEST:
                continue
            if (stem := self._stem_to(x, y, stands)) is not None:
                canvas.triangles(stem)
            elif view.sees(x, y, _WIDEST):
                name, rise, height, tint = self._perch
                canvas.sprite(name, x, y + rise, height, tint=tint)

    def _grown(self, x: float, y: float, stands: bool) -> Vertices | None:
        """None if there is no ground in reach, and empty if it is in the ground already."""
        level, palette = self._level, self._palette
        planets = (math.dist((x, y), (p.x, p.y)) - p.radius for p in level.all(Planet))
        is_rooted = level.terrain.is_inside(x, y) or level.terrain.nearest_seat((x, y), _ROOTED)
        if is_rooted or min(planets, default=math.inf) < _ROOTED:
            return np.zeros((0, 8), np.float32)
        rises = (-_TALLEST,) * stands + (_LONGEST_BOUGH,) if level.has_down else ()
        seats = (level.terrain.first_seat((x, y), (x, y + rise)) for rise in rises)
        if (seat := next(filter(None, seats), None)) is None:
            return None
        colour = faded(mix(palette.near, palette.lip, 0.55), _OPACITY)
        return filled(_stem(complex(*seat.foot), complex(x, y)), colour, _TALLEST, NOWHERE)


def _perch_in(world: str, palette: Palette) -> tuple[str, float, float, Colour]:
    """A sprite, how far it is raised, its height and its tint."""
    tuft, pebble = ("cloud", 0.35, 1.9), ("asteroid", 0.0, 2.0)
    perches = {
        "jungle": (*tuft, mix(palette.near, palette.lip, 0.55)),  # of leaves
        "grotto": (*pebble, palette.stratum),
        "orbit": (*pebble, mix(palette.near, palette.cloud, 0.4)),
    }
    return perches.get(world, (*tuft, palette.cloud))


def _stem(foot: complex, head: complex) -> Region:
    """It winds a little, and has a shoot to each side by turns."""
    length = abs(head - foot)
    way, along = (head - foot) / length, np.linspace(-0.4, length, 4 + round(length * 2))
    winding = np.sin(along * 0.8 + head.real) * np.sin(along / length * math.pi)
    spine = foot + way * (along + 0.04j * min(length, 8) * winding)
    places = np.interp(np.arange(1.2, length - 1, _SHOOT_SPACING), along, spine).tolist()
    shoots = [blade(at, way * (0.6 + 0.8j * (-1) ** number)) for number, at in enumerate(places)]
    return shapely.union_all([stroke(spine, 0.2 - 0.09 * along / length), *shoots])


def _pins(world: World) -> list[Anchor]:
    found: list[Anchor] = []
    for soft in world.level.softs:
        kept: list[Point] = []
        for pin in soft.pins if not soft.field else ():
            if all(math.dist(pin, other) > _SHARED for other in kept):
                kept.append(pin)
        found += [(x, y, True) for x, y in kept]
    return found


def _vine_ends(world: World) -> list[Anchor]:
    """A stem under a hanging vine would look like more of it."""
    specs = [vine.spec for vine in world.vines.all if not vine.is_carried]
    far_ends = [(spec.x + spec.dx, spec.y + spec.dy, True) for spec in specs if spec.is_slung]
    return [(spec.x, spec.y, spec.is_slung) for spec in specs] + far_ends
