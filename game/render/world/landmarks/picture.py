"""What a look draws on: flat coats of paint, one over another.

A picture is 100 high, with the middle of its foot at 0, 0.
"""

import contextlib
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from game.level.ground.regions import Region
from game.render.world.landmarks.forms import moved, oval, slab, union
from game.render.world.landmarks.paints import Paint

HEIGHT = 100.0
SOLE, FADED = -12.0, -34.0  # where its foot begins to fade, and where it is gone
_ROUNDEST = 1.8  # the depth of shade from which a solid has a light too


class Coat(NamedTuple):
    region: Region
    paint: Paint


class Glow(NamedTuple):
    """Light that fades outward from a point: all round, or as a beam between two angles."""

    x: float
    y: float
    radius: float
    paint: Paint
    between: tuple[float, float] = 0, 360


@dataclass(frozen=True)
class Motion:
    """About a point. All but `turn` go to and fro, and are at rest at time 0."""

    x: float = 0.0
    y: float = 0.0
    period: float = 4.0  # seconds
    turn: float = 0.0  # degrees in each period
    swing: float = 0.0  # degrees to each side
    rise: float = 0.0
    swell: float = 0.0  # share of its size

    def at(self, time: float) -> tuple[float, float, float]:
        """Its rise, its angle in radians, and its scale."""
        wave = math.sin(time / self.period * math.tau)
        angle = math.radians(self.turn * time / self.period + self.swing * wave)
        return self.rise * wave, angle, 1 + self.swell * wave


@dataclass
class Part:
    motion: Motion
    coats: list[Coat] = field(default_factory=list)
    glows: list[Glow] = field(default_factory=list)


class Picture:
    foot: tuple[Paint, float] | None = None  # one that hangs in space has none
    _footing: Coat | None = None

    def __init__(self, roughness: float) -> None:
        """By which a curve may be cut short. Triangles are most of a landmark's cost."""
        self._roughness, self._part = roughness, Part(Motion())
        self.parts = [self._part]  # the first keeps still, and is behind all that move

    def flat(self, paint: Paint, *regions: Region) -> None:
        self._lay(self._rough(regions), paint)

    def solid(self, paint: Paint, *regions: Region, depth: float = 2.0) -> Region:
        """Lit from the upper left: with a shade this deep, and a thinner light. Returns it."""
        self._lay(region := self._rough(regions), paint.dark())
        self._lay(lit := region & moved(region, -depth, depth * 0.8), paint)
        if depth >= _ROUNDEST:
            self._lay(lit - moved(region, depth * 0.25, -depth * 0.45), paint.light(0.22))
        return region

    def on(self, region: Region, paint: Paint, *marks: Region) -> None:
        """Markings, cut off at the edge of what they mark."""
        self._lay(self._rough(marks) & region, paint)

    def stand(self, paint: Paint, reach: float, *regions: Region) -> None:
        """Give it a foot, which fades away under `SOLE` in case the ground is lower.

        It must reach that height, and there be `reach` to each side of the middle.
        """
        self.flat(paint, union(regions) & slab(-2 * reach, SOLE, 2 * reach, HEIGHT))
        self.foot, self._footing = (paint, reach), self._part.coats[-1]

    def buried_in(self, ground: Region) -> "Picture":
        """What of it lies there, with no foot. It keeps still, so none can stray out."""
        buried = Picture(self._roughness)
        for part in self.parts:
            for region, paint in (coat for coat in part.coats if coat is not self._footing):
                buried._lay(region & ground, paint)
            buried._part.glows += (
                glow for glow in part.glows if ground.contains(oval(glow.x, glow.y, glow.radius))
            )
        return buried

    def glow(
        self, x: float, y: float, radius: float, paint: Paint, between: tuple[int, int] = (0, 360)
    ) -> None:
        self._part.glows.append(Glow(x, y, radius, paint, between))

    @contextlib.contextmanager
    def moving(self, x: float, y: float, period: float, **how: float) -> Iterator[None]:
        """What is drawn within moves as one; see `Motion`. Each such part costs a draw."""
        self._part = Part(Motion(x, y, period, **how))
        self.parts.append(self._part)
        yield
        self._part = self.parts[0]

    def _rough(self, regions: tuple[Region, ...]) -> Region:
        """Before it is shaded, so that coats which share an edge leave no slivers."""
        return union(regions).simplify(self._roughness)

    def _lay(self, region: Region, paint: Paint) -> None:
        self._part.coats.append(Coat(region, paint))
