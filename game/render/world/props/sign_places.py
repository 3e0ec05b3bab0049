"""Where signs hang on the screen: clear of the ground and of planets, and out from under the HUD.

A sign is level and of one size however the camera is set, so all of this is in the screen's own
layout units.
"""

import math
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.level.grid import Point
from game.level.model import Level
from game.level.things import Sign
from game.render.gfx.cameras import HEIGHT, WIDTH
from game.render.ui.hud import HUD_BOTTOM
from game.render.ui.placard import Placard
from game.render.world.camera.tracker import VIEW_HEIGHT
from game.render.world.frame import Frame
from game.render.world.props.sign_room import FRINGE, PLANET_GAP, has_ground, way_out

_TILE = HEIGHT / VIEW_HEIGHT  # on land
EM = 0.62 * _TILE  # the size of a sign's letters
FARTHEST_DODGE = 12.0  # tiles; a sign that is deeper in a planet stays there, on top of it

_EDGE = 10  # between a sign and the edge of the screen
_EASING = 0.07  # seconds
_MOST_PUSHING = 8  # signs; each looks only at this many above it, or a crowd would be slow
_SHOULDER = 4  # how steeply a push dies away beside a sign, so that nothing jumps as it passes


class _Disc(NamedTuple):
    x: float
    y: float
    radius: float
    reach: float  # of all that is drawn with the planet


@dataclass(eq=False, slots=True)
class HungSign:
    sign: Sign
    placard: Placard
    shift: Point  # tiles that it is moved, to be out of the ground
    half_width: float
    half_height: float
    x: float = 0.0
    y: float = 0.0
    swell: float = 1.0  # it shrinks away once its own place has left the top of the screen
    dodge: tuple[float, float] = 0.0, 0.0  # out of planets
    sink: float = 0.0  # onto a planet's face
    moved_at: float = -math.inf  # seconds


def hung_up(sign: Sign, placard: Placard, level: Level, others: list[Sign]) -> HungSign:
    half_width, half_height = placard.width * EM / 2, placard.height * EM / 2
    shift = way_out(level, sign, half_width / _TILE, half_height / _TILE, others)
    return HungSign(sign, placard, shift, half_width, half_height)


class Places:
    """For one frame."""

    def __init__(self, frame: Frame) -> None:
        self._view, self._terrain, self._time = frame.view, frame.world.level.terrain, frame.time
        self._tile = HEIGHT / frame.view.height
        self._cos, self._sin = math.cos(frame.view.angle), math.sin(frame.view.angle)
        self._planets = list(self._planets_near(frame))

    def hang(self, signs: list[HungSign]) -> None:
        """Move each to its place."""
        planets, tile, eased = self._planets, self._tile, []
        for hung in signs:
            share = 1 - math.exp(-abs(self._time - hung.moved_at) / _EASING)
            hung.moved_at = self._time
            hung.x, hung.y = self._on_screen(
                hung.sign.x + hung.shift[0], hung.sign.y + hung.shift[1]
            )
            own_height = hung.y
            if planets:
                (x, y), (to_x, to_y) = hung.dodge, _dodge(hung, planets, tile)
                hung.dodge = x, y = x + (to_x - x) * share, y + (to_y - y) * share
                hung.x, hung.y = hung.x + x, hung.y + y
                eased.append((hung, share, hung.y))
            is_in_sight = min(own_height, hung.y) - hung.half_height < HEIGHT
            hung.swell += (is_in_sight - hung.swell) * share
        _lower_from_hud(signs)
        for hung, share, wanted_y in eased:
            depth = _depth_to_face(hung, planets, tile) if hung.y < wanted_y else 0.0
            hung.sink += (depth - hung.sink) * share
            hung.y -= hung.sink

    def is_on_land(self, hung: HungSign) -> bool:
        """Whether the ground, a planet or a planet's handles may lie in the same place."""
        cos, sin, tile = self._cos, self._sin, self._tile
        for planet in self._planets:
            distance = math.hypot(*_offset_from(hung, hung.x, hung.y, planet))
            if distance < planet.reach + hung.half_height:
                return True
        dx, dy = (hung.x - WIDTH / 2) / tile, (hung.y - HEIGHT / 2) / tile
        x, y = self._view.x + dx * cos - dy * sin, self._view.y + dy * cos + dx * sin
        across = (abs(cos) * hung.half_width + abs(sin) * hung.half_height) / tile + FRINGE
        up = (abs(sin) * hung.half_width + abs(cos) * hung.half_height) / tile + FRINGE
        return has_ground(self._terrain, x, y, across, up)

    def _on_screen(self, x: float, y: float) -> tuple[float, float]:
        dx, dy = (x - self._view.x) * self._tile, (y - self._view.y) * self._tile
        cos, sin = self._cos, self._sin
        return WIDTH / 2 + dx * cos + dy * sin, HEIGHT / 2 + dy * cos - dx * sin

    def _planets_near(self, frame: Frame) -> Iterator[_Disc]:
        view, world, tile = frame.view, frame.world, self._tile
        margin = view.width  # past any sign that shows
        for planet in world.sky.abreast_of(view.x, view.reach[0] + margin):
            x, y = frame.poses[planet.row, :2].tolist()
            radius = planet.radius + planet.spec.ocean
            if view.sees(x, y, radius + margin):
                has_handles = any(planet is player.marked for player in world.players)
                reach = max(radius, planet.spec.largest * has_handles) + FRINGE
                yield _Disc(*self._on_screen(x, y), radius * tile, reach * tile)


def _dodge(hung: HungSign, planets: list[_Disc], tile: float) -> tuple[float, float]:
    """The shortest way out of each planet in turn."""
    x, y = hung.x, hung.y
    for planet in planets:
        dx, dy = _offset_from(hung, x, y, planet)
        distance = math.hypot(dx, dy)
        depth = planet.radius + PLANET_GAP * tile + hung.half_height - distance
        if depth > 0:
            x, y = x + depth * dx / distance, y + depth * dy / distance
    if math.hypot(x - hung.x, y - hung.y) > FARTHEST_DODGE * tile:
        return 0.0, 0.0
    x = _kept_in_sight(x, hung.x, hung.half_width + _EDGE, WIDTH)
    y = _kept_in_sight(y, hung.y, hung.half_height + _EDGE, HEIGHT)
    return x - hung.x, y - hung.y


def _kept_in_sight(wanted: float, own: float, margin: float, length: float) -> float:
    """A dodge stops at the screen's edge: better on a planet than out of sight."""
    return max(min(own, margin), min(wanted, max(own, length - margin)))


def _depth_to_face(hung: HungSign, planets: list[_Disc], tile: float) -> float:
    """With no room above a planet, a sign goes on its face if it fits, out of the jelly's way."""
    for planet in planets:
        gap = math.hypot(*_offset_from(hung, hung.x, hung.y, planet)) - hung.half_height
        face, across = planet.radius - FRINGE * tile, abs(hung.x - planet.x) + hung.half_width
        if gap < planet.radius + PLANET_GAP / 2 * tile and across < face:
            top = planet.y + math.sqrt(face**2 - across**2)
            return max(0.0, hung.y + hung.half_height - top)
    return 0.0


def _offset_from(hung: HungSign, x: float, y: float, planet: _Disc) -> tuple[float, float]:
    """To the nearest point on the middle line of a sign at `x`, `y`. It is never nothing."""
    across = max(0.0, abs(x - planet.x) - hung.half_width)
    return math.copysign(across, x - planet.x), y - planet.y or 1e-6


def _lower_from_hud(signs: list[HungSign]) -> None:
    """A sign that is lowered pushes on those beneath it, and so never comes to cover them."""
    pushing: deque[tuple[HungSign, float, float]] = deque(maxlen=_MOST_PUSHING)
    for hung in sorted(signs, key=lambda hung: -hung.y - hung.half_height):
        top = hung.y + hung.half_height
        drop = top - HUD_BOTTOM
        for above, bottom, push in pushing:
            if push > drop:
                aside = abs(above.x - hung.x) - above.half_width - hung.half_width
                slack = max(0.0, bottom - top) + _SHOULDER * max(0.0, aside)
                drop = max(drop, push - slack)
        if drop > 0:
            if hung.swell > 0.001:
                pushing.append((hung, hung.y - hung.half_height, drop * hung.swell))
            hung.y -= drop
