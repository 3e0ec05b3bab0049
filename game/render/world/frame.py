"""One drawn moment, which usually falls between two ticks."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TypeVar

from pymunk import Vec2d

from game.level.grid import Point, Spot, abreast
from game.render.colours import Colour
from game.render.gfx.cameras import CameraView
from game.render.gfx.canvas import Canvas
from game.render.outfit import Outfit
from game.render.palettes import Palette
from game.render.players import outfit_in
from game.render.style import Style
from game.render.world.flooded import Flooded
from game.sim.jelly.player import Player
from game.sim.physics.engine import Floats
from game.sim.world import World

Place = TypeVar("Place", Point, Spot)

WAVER = 0.05  # tiles
WAVER_RATE = 3.0  # radians a second


@dataclass(frozen=True)
class Frame:
    canvas: Canvas
    world: World
    view: CameraView
    palette: Palette
    wet: frozenset[Spot] | Flooded  # the cells under water
    poses: Floats  # x, y and angle of every body, blended between the two ticks
    blend: float  # 0 is the earlier tick and 1 the later
    time: float  # seconds, for animation
    style: Style
    signal_colours: Mapping[str, Colour]

    @property
    def idle_time(self) -> float:
        """The clock for motion that tells the player nothing. Reduced motion stops it."""
        return 0.0 if self.style.reduced_motion else self.time

    def outfit_of(self, player: Player) -> Outfit:
        return outfit_in(self.world, player, self.style.outfit)

    def in_view(self, places: list[Place]) -> Iterator[Place]:
        """Of places that are sorted, those on or near the screen."""
        view, (across, up) = self.view, self.view.reach
        near = abreast(places, view.x, across + 2)
        return (place for place in near if abs(place[1] - view.y) < up + 3)

    def pose(self, row: int) -> tuple[Vec2d, float]:
        x, y, angle = self.poses[row].tolist()
        return Vec2d(x + self.sway(x, y), y), angle

    def is_wet(self, x: float, y: float) -> bool:
        return (int(x), int(y + 0.6)) in self.wet

    def sway(self, x: float, y: float) -> float:
        """How far sideways something here seems to be, if it is seen through water."""
        under = self.is_wet(x, y) and not self.style.reduced_motion
        return WAVER * math.sin(y * 1.5 + x + self.time * WAVER_RATE) if under else 0.0
