"""What a region of the map is painted on, from its own left edge, with the parts that all share."""

import math
from collections.abc import Sequence
from typing import Any

import shapely

from game.level.ground.regions import Region
from game.level.seeds import Dice
from game.level.things import Landmark, LandmarkLook
from game.render.colours import Colour
from game.render.gfx.stamps import Stamp
from game.render.palettes import PALETTES
from game.render.world.landmarks.forms import blob, moved, oval, slab, swollen, union
from game.render.world.landmarks.paints import Paint
from game.render.world.landmarks.picture import Coat
from game.render.world_map.route import REGION, left_of, route

TILE = 5.0  # the size on the map of a tile of scenery
HORIZON = 64.0
_ROUGHNESS = 0.05


class Easel:
    def __init__(self, world: str) -> None:
        self.palette, self.dice = PALETTES[world, "day"], Dice("map", world)
        self.coats: list[Coat] = []
        self.details: list[Coat] = []  # over those, and not cut out of them, as they are many
        self.stamps: list[Stamp] = []  # in tiles, by which they sway
        self.landmarks: list[Landmark] = []
        self._left = left = left_of(world)
        stops = [stop for stop in route().stops.values() if stop.world == world]
        self.stops = [(stop, stop.x - left, stop.y) for stop in stops]
        trails = (route().road, *(stop.side_path for stop in stops if stop.side_path))
        lines = shapely.MultiLineString([trail.points - (left, 0) for trail in trails])
        self.road = lines & slab(-40, 0, REGION + 40, 100)  # its middle line
        rooms = (
            slab(x - 13, y - 12, x + 13, y + 28)
            if stop.is_boss
            else slab(x - 9, y - 11, x + 9, y + 5)
            for stop, x, y in self.stops
        )
        self._taken = union((swollen(self.road, 4), *rooms))

    def paint(self, colour: Colour, *regions: Region) -> Region:
        """Over all that has been painted. Returns what it covers."""
        region = union(regions).simplify(_ROUGHNESS)
        self.coats.append(self._coat(colour, region))
        return region

    def detail(self, colour: Colour, region: Region) -> None:
        self.details.append(self._coat(colour, region))

    def raised(self, top: Colour, side: Colour, region: Region, depth: float = 1.4) -> None:
        self.paint(side, moved(region, 0, -depth))
        self.paint(top, region)

    def pave(self, top: Colour, side: Colour, within: Region) -> None:
        road = swollen(self.road, 2.3)
        self.paint(side, moved(swollen(road, 0.35), 0, -0.6) & within)
        self.paint(top, road & within)

    def patch(self, x: float, y: float, across: float, up: float) -> Region:
        """A lumpy oval."""
        turns = [(step * math.tau / 7, self.dice.between(0.85, 1.15)) for step in range(7)]
        return blob([(x + across * r * math.cos(a), y + up * r * math.sin(a)) for a, r in turns])

    def keep_clear(self, region: Region) -> None:
        self._taken |= region

    def put(self, name: str, x: float, y: float, height: float, **how: Any) -> None:
        """Standing there, unless it is given another pivot."""
        how = {"pivot": 0, "phase": x} | how
        self.stamps.append(Stamp(name, (self._left + x) / TILE, y / TILE, height / TILE, **how))

    def strew(
        self, within: Region, count: int, names: Sequence[str], height: float, **how: Any
    ) -> None:
        """Up to so many, clear of the road, the stops and each other."""
        dice, (left, bottom, right, top) = self.dice, within.bounds
        placed: list[Region] = []
        for _ in range(count * 8):
            x, y = dice.between(left, right), dice.between(bottom, top)
            size = height * dice.between(0.8, 1.2)
            room = shapely.box(x - size / 3, y - 0.5, x + size / 3, y + size * 0.8)
            if len(placed) < count and shapely.contains_xy(within, x, y):
                shapely.prepare(self._taken)
                if not shapely.intersects([self._taken, *placed], room).any():
                    placed.append(room)
                    self.put(dice.pick(names), x, y, size, stretch=dice.pick((-1, 1)), **how)
        self.keep_clear(union(placed))

    def landmark(self, look: LandmarkLook, x: float, height: float, y: float = HORIZON) -> None:
        """Behind the land."""
        self.landmarks.append(Landmark((self._left + x) / TILE, y / TILE, look, height / TILE))
        self.keep_clear(oval(x, y + height / 2, height * 0.45, height / 2))

    def _coat(self, colour: Colour, region: Region) -> Coat:
        return Coat(moved(region, self._left, 0), Paint(colour, haze=0, glows=True))
