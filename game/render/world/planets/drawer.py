"""Planets, and the fields round them."""

import functools
import math
from typing import NamedTuple

import numpy as np
from pymunk import Vec2d

from game.level import things
from game.level.creatures import Creature
from game.level.grid import Point
from game.level.model import Level
from game.render.colours import CREAM, GOLD, Colour, faded
from game.render.gfx import mesh
from game.render.gfx.canvas import Canvas
from game.render.gfx.gpu import StaticMesh
from game.render.palettes import Palette
from game.render.world.frame import Frame
from game.render.world.limelight import homes
from game.render.world.planets import auras
from game.render.world.planets.faces import Faces
from game.render.world.planets.globe import Globe
from game.render.world.planets.looks import PlanetLook, looks_of
from game.render.world.planets.shaped_auras import ShapedAuras
from game.render.world.props.hazards import thorn
from game.sim.events import Event
from game.sim.physics.engine import Floats
from game.sim.planets.planet import PlanetInPlay
from game.sim.world import World

_STANDING = 1.5  # tiles from the surface
_ROUND, _COARSE = mesh.circle(96), mesh.circle(32)
_GOLDEN_ANGLE = 2.4  # no two planets begin turned alike
_MOTES = mesh.circle(10)


class _Seen(NamedTuple):
    planet: PlanetInPlay
    look: PlanetLook
    globe: Globe
    centre: Vec2d
    turn: float
    radius: float


class PlanetDrawer:
    def __init__(self, canvas: Canvas, level: Level, palette: Palette) -> None:
        specs, shared = level.all(things.Planet), functools.cache(functools.partial(Globe, canvas))
        self._looks = looks_of(level)
        residents = [
            (it.x, it.y) for it in level.things if isinstance(it, Creature) and it.traits.stands
        ]
        self._globes = [
            shared(look, _size_class(spec), spec.surface, _is_bare(spec, residents))
            for spec, look in zip(specs, self._looks, strict=True)
        ]
        edges = [spec.field if spec.field < math.inf else 0 for spec in specs]
        self._reach = np.maximum(edges, [s.largest * 3.5 + s.ocean for s in specs])[:, None]
        rims = (auras.rim(_ROUND, _ROUND, each, closed=True) for each in auras.rim_colours(palette))
        self._rims = [StaticMesh(canvas.ctx, rim) for rim in rims]
        self._shaped = ShapedAuras(canvas, level, palette)
        self._seen: list[_Seen] = []

    def start(self, world: World) -> None:
        self.faces = Faces(world, self._looks)
        self._rows = np.array([planet.row for planet in world.sky.planets], np.intp)
        self._radii = self._radii_before = [planet.radius for planet in world.sky.planets]

    def advance(self, world: World, events: list[Event]) -> None:
        self.faces.advance(world, events)
        self._radii_before, self._radii = self._radii, [p.radius for p in world.sky.planets]

    def draw_fields(self, frame: Frame) -> None:
        """Call this first in each frame."""
        canvas, view, self._seen = frame.canvas, frame.view, self._in_view(frame)
        for seen in self._seen:
            field = seen.planet.spec.field
            if field < math.inf and view.is_crossed_by_circle(*seen.centre, field):
                with canvas.placed(*seen.centre, scale=field):
                    canvas.static(self._rims[seen.planet in homes(frame.world)])
        if not frame.style.high_contrast:
            for seen in self._seen:
                self._draw_air(frame, seen)
        if falls := self._shaped.draw(frame) + ([_falls(self._seen)] if self._seen else []):
            auras.draw_motes(frame, np.concatenate(falls))
        travellers = (seen.planet.spec for seen in self._seen if seen.planet.spec.period)
        for hub, radius in {(spec.hub, round(spec.orbit_radius, 1)) for spec in travellers}:
            _draw_dashes(frame, Vec2d(*hub), radius, 0.0, faded(CREAM, 0.4))  # one for each orbit

    def draw_growth(self, frame: Frame) -> None:
        """What stands on the surface, which goes behind the jelly."""
        canvas, seen_now = frame.canvas, self._on_screen(frame)
        for seen in seen_now:
            if not frame.style.high_contrast or seen.planet.spec.surface == "sun":
                with canvas.placed(*seen.centre, seen.turn, seen.radius):
                    canvas.static(seen.globe.growth)
        for seen in seen_now:
            for middle, half in seen.planet.spiked_arcs():
                count = max(1, round(2 * half * seen.radius))
                for index in range(count):
                    angle = middle + half * ((2 * index + 1) / count - 1)
                    x, y = seen.centre + Vec2d(seen.radius + 0.47, 0).rotated(angle)
                    canvas.sprite(thorn(frame), x, y, 1.1, angle=angle - math.pi / 2)

    def draw_planets(self, frame: Frame) -> None:
        canvas, seen_now = frame.canvas, self._on_screen(frame)
        for seen in seen_now:
            globe = seen.globe
            for part, turn in (
                (globe.body, seen.turn),
                (globe.shadow, 0),
                (globe.crust, seen.turn),
            ):
                with canvas.placed(*seen.centre, turn, seen.radius):
                    canvas.static(part)
        if not frame.style.high_contrast:
            self.faces.draw(frame, [(s.planet, complex(*s.centre), s.radius) for s in seen_now])
        for seen in self._seen:
            if any(seen.planet is player.marked for player in frame.world.players):
                _draw_handles(frame, seen)

    def _in_view(self, frame: Frame) -> list[_Seen]:
        sky, view, found = frame.world.sky, frame.view, []
        if sky.planets:
            poses = frame.poses[self._rows]
            near = np.abs(poses[:, :2] - (view.x, view.y)) - self._reach < view.reach
            for index in np.flatnonzero(near.all(axis=1)).tolist():
                (x, y, turn), before = poses[index].tolist(), self._radii_before[index]
                radius = before + (self._radii[index] - before) * frame.blend
                look = self._looks[index], self._globes[index]
                turn += index * _GOLDEN_ANGLE
                found.append(_Seen(sky.planets[index], *look, Vec2d(x, y), turn, radius))
        return found

    def _on_screen(self, frame: Frame) -> list[_Seen]:
        return [seen for seen in self._seen if frame.view.sees(*seen.centre, seen.radius + 2)]

    def _draw_air(self, frame: Frame, seen: _Seen) -> None:
        spec = seen.planet.spec
        low = seen.radius + spec.ocean
        colour = frame.palette.water if spec.ocean else seen.look.crust
        depth, strength = (2.4, 0.6) if spec.surface == "sun" else (auras.AIR, auras.AIR_STRENGTH)
        if frame.view.sees(*seen.centre, low + depth):
            _draw_haze(frame, seen.centre, low - 0.4, low + depth, faded(colour, strength))
        if frame.style.rich and spec.field < math.inf:
            _draw_haze(frame, seen.centre, low, spec.field, faded(colour, auras.HAZE_STRENGTH))
            hem = faded(auras.tint(frame.palette), auras.HEM_STRENGTH)
            _draw_haze(frame, seen.centre, spec.field, spec.field - auras.HEM, hem)


def _is_bare(planet: things.Planet, residents: list[Point]) -> bool:
    """Plants would hide its spikes, or grow through a creature that stands on it."""
    gaps = (math.dist(place, (planet.x, planet.y)) - planet.radius for place in residents)
    return bool(planet.spikes) or any(gap < _STANDING for gap in gaps)


def _size_class(spec: things.Planet) -> float:
    """Planets of about one size share their meshes."""
    return math.exp(round(math.log((spec.smallest + spec.largest) / 2) * 3) / 3)


def _falls(seen: list[_Seen]) -> Floats:
    """Of their motes."""
    table = [(*s.centre, s.radius + s.planet.spec.ocean, s.planet.spec.field) for s in seen]
    x, y, low, field = np.array(table).T[:, :, None]
    falls, numbers = np.empty((len(seen), len(_MOTES), 5)), np.arange(len(_MOTES))
    falls[..., 0], falls[..., 1] = x + _MOTES[:, 0] * low, y + _MOTES[:, 1] * low
    falls[..., 2], falls[..., 4] = numbers * (math.tau / len(_MOTES)), numbers
    falls[..., 3] = np.minimum(field, low * 3.5) - low
    return falls.reshape(-1, 5)


def _draw_haze(frame: Frame, centre: Vec2d, thick: float, thin: float, colour: Colour) -> None:
    circle = _ROUND if thick > 10 else _COARSE
    stops = (thick, colour), (thin, faded(colour, 0))
    rails = (mesh.rail(circle * radius + centre, tint) for radius, tint in stops)
    frame.canvas.triangles(mesh.between(*rails, closed=True))


def _draw_dashes(frame: Frame, hub: Vec2d, radius: float, turn: float, colour: Colour) -> None:
    count = min(120, round(radius * 5) + 4)
    angles = np.arange(count) * (math.tau / count) + turn
    rows = np.empty((count, 12), np.float32)
    rows[:] = *hub, 0.055, 1.5 * radius / count, 0.055, 0, 0, 0, *colour
    rows[:, 0] += radius * np.cos(angles)
    rows[:, 1] += radius * np.sin(angles)
    rows[:, 5] = angles
    frame.canvas.shapes(rows)


def _draw_handles(frame: Frame, seen: _Seen) -> None:
    """A dashed ring at each limit of its size, and arrows for the ways that it can still go."""
    spec, drift = seen.planet.spec, (frame.idle_time * 0.9 + 0.5) % 1
    colour = faded(CREAM, math.sin(drift * math.pi))
    for limit, way in ((spec.smallest, -1), (spec.largest, 1)):
        if abs(limit - seen.radius) > 0.05:
            _draw_dashes(frame, seen.centre, limit, frame.idle_time * 0.15, faded(GOLD, 0.8))
            for index in range(6):
                angle = math.tau * (index + 0.5) / 6
                reach = seen.radius + way * (0.8 + drift * 0.6)
                place, turn = (
                    seen.centre + Vec2d(reach, 0).rotated(angle),
                    angle - way * math.pi / 2,
                )
                frame.canvas.sprite("chevron", *place, 0.48, angle=turn, tint=colour)
