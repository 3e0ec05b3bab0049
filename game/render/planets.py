"""Planets, their fields, and the dotted lines that show where things are going."""

import math

import numpy as np
from pymunk import Vec2d

from game.level import things
from game.level.seeds import Dice
from game.render import mesh
from game.render.colours import CREAM, GOLD, JELLY_RIM, WHITE, Colour, faded, mix, rgb
from game.render.frame import Frame
from game.render.mesh import Vertices
from game.sim.foresight import coasting_path, jelly_path
from game.sim.physics import Floats
from game.sim.planet import Planet
from game.sim.world import World

_ANGLES = np.linspace(0, math.tau, 96, endpoint=False)
_ROUND = np.stack((np.cos(_ANGLES), np.sin(_ANGLES)), axis=1)
# Crust, then flesh.
_ROCKS = (("6fe0c8", "2f8f96"), ("ffb86b", "c4614d"), ("9fb4ff", "5a5fc7"), ("b6e36b", "4c9463"))
_SURFACES = {"slick": ("e4f6ff", "7fb0dd"), "sun": ("ffe27a", "ff9a3d")}
_RESIZABLE = ("ffd23f", "9a5ad1")
_FIELD = rgb("a58cff")
_PATH_TICKS = 72


def planet_colours(spec: things.Planet, index: int) -> tuple[Colour, Colour]:
    codes = _RESIZABLE if spec.smallest < spec.largest else _ROCKS[index % len(_ROCKS)]
    crust, flesh = _SURFACES.get(spec.surface, codes)
    return rgb(crust), rgb(flesh)


class PlanetDrawer:
    def __init__(self, world: World) -> None:
        self._looks = [_Look(planet, index) for index, planet in enumerate(world.sky.planets)]
        self._moons = [toy.bodies[0] for toy in world.toys if isinstance(toy.spec, things.Moon)]

    def advance(self, world: World) -> None:
        for look in self._looks:
            look.radius_before, look.radius = look.radius, look.planet.radius

    def draw_fields(self, frame: Frame) -> None:
        for look, centre, radius in self._in_view(frame, fields=True):
            spec, canvas = look.planet.spec, frame.canvas
            edge = spec.field if spec.field < math.inf else radius * 3.5
            tint = rgb("ff9a3d") if spec.surface == "sun" else _FIELD
            bright = 1.0 if look.planet is frame.world.jelly.planet else 0.55
            rim = 0.0 if spec.field == math.inf else bright
            stops = (
                (edge - 1.3, 0.0),
                (edge - 0.07, 0.15 * rim),
                (edge, 0.6 * rim),
                (edge + 0.06, 0.0),
            )
            canvas.triangles(_rings(centre, *((r, faded(tint, alpha)) for r, alpha in stops)))
            air = radius + spec.ocean
            glow = faded(look.crust, 0.55 if spec.surface == "sun" else 0.3)
            canvas.triangles(_rings(centre, (air - 0.1, glow), (air + 1.5, faded(glow, 0))))
        for look, centre, radius in self._in_view(frame, fields=True):
            _draw_motes(frame, look.planet, centre, radius)
            if look.planet.spec.period:
                _draw_track(frame, look.planet.spec)

    def draw_planets(self, frame: Frame) -> None:
        seen = self._in_view(frame, fields=False)
        for look, centre, radius in seen:
            look.draw_growth(frame, centre, radius)
        for look, centre, radius in seen:
            frame.canvas.triangles(look.globe(frame, centre, radius))
        for look, centre, radius in seen:
            look.draw_marks(frame, centre, radius)

    def draw_paths(self, frame: Frame) -> None:
        world = frame.world
        if (
            world.alive
            and world.sky.planets
            and not (world.jelly.support or world.jelly.wet or world.progress.won)
        ):
            _draw_dots(frame, jelly_path(world, _PATH_TICKS), JELLY_RIM)
        for moon in self._moons:
            if world.progress.shut_targets and frame.view.sees(
                moon.position.x, moon.position.y, 20
            ):
                _draw_dots(frame, coasting_path(world, moon.position, moon.velocity, 140), GOLD)

    def _in_view(self, frame: Frame, fields: bool) -> list[tuple["_Look", Vec2d, float]]:
        seen = []
        for look in self._looks:
            spec, (x, y, _) = look.planet.spec, frame.poses[look.planet.row].tolist()
            reach = min(spec.field, look.radius * 6) if fields else 0.0
            if frame.view.sees(x, y, max(reach, spec.largest + spec.ocean + 2)):
                radius = look.radius_before + (look.radius - look.radius_before) * frame.blend
                seen.append((look, Vec2d(x, y), radius))
        return seen


class _Look:
    def __init__(self, planet: Planet, index: int) -> None:
        spec, dice = planet.spec, Dice("planet", index)
        self.planet = planet
        self.radius = self.radius_before = planet.radius
        self.crust, self.flesh = planet_colours(spec, index)
        turn = dice.between(0, math.tau)
        self._craters = [
            (turn + 2.4 * n, 0.2 + 0.085 * n, dice.between(0.09, 0.2 - 0.012 * n)) for n in range(6)
        ]
        barren = spec.surface != "rock" or spec.spikes or spec.ocean
        names = ("crystal", "sprout", "sprout")
        count = 0 if barren else min(40, round(spec.radius * 1.6))
        self._plants = [
            (dice.between(0, math.tau), dice.pick(names), dice.between(0.6, 1))
            for _ in range(count)
        ]

    def globe(self, frame: Frame, centre: Vec2d, radius: float) -> Vertices:
        lit = np.clip(_ROUND @ (-0.5, 0.85) * 0.5 + 0.5, 0, 1)[:, None]
        shade = np.array(
            mix(self.flesh, rgb("24104f"), 0 if self.planet.spec.surface == "sun" else 0.5)
        )
        edge, inner = _ROUND * radius + centre, _ROUND * max(0.1, radius - 0.38) + centre
        crust = mesh.rail(edge, self.crust)
        return mesh.between(
            mesh.rail(_ROUND * 0 + centre, self.flesh),
            mesh.rail(inner, shade + (self.flesh - shade) * lit, -_ROUND),
            mesh.rail(inner, self.crust),
            crust,
            mesh.feather(crust, _ROUND),
            closed=True,
        )

    def draw_growth(self, frame: Frame, centre: Vec2d, radius: float) -> None:
        """What stands on the surface, drawn first so that the globe hides its roots."""
        turn = frame.poses[self.planet.row, 2]

        def stand(name: str, angle: float, height: float, tint: Colour = WHITE) -> None:
            x, y = centre + Vec2d(radius + height / 2 - 0.08, 0).rotated(angle)
            frame.canvas.sprite(name, x, y, height, angle=angle - math.pi / 2, tint=tint)

        for angle, name, height in self._plants:
            stand(name, angle + turn, height, self.crust)
        for middle, half in self.planet.spiked_arcs():
            count = max(1, round(2 * half * radius))
            for index in range(count):
                stand("spikes", middle + half * ((2 * index + 1) / count - 1), 1.1)
        if self.planet.spec.surface == "sun":
            count = round(radius * 5)
            for index in range(count):
                flicker = 0.95 + 0.25 * math.sin(frame.time * 3 + index * 2.4)
                stand("flame", math.tau * index / count + frame.time * 0.1, flicker)

    def draw_marks(self, frame: Frame, centre: Vec2d, radius: float) -> None:
        canvas, spec, turn = frame.canvas, self.planet.spec, frame.poses[self.planet.row, 2]
        for angle, depth, size in self._craters:
            x, y = centre + Vec2d(depth * radius, 0).rotated(angle + turn)
            if spec.surface == "slick":
                streak = Vec2d(1.2, 0).rotated(turn + 0.8) * size * radius
                canvas.line(Vec2d(x, y) - streak, Vec2d(x, y) + streak, 0.22, faded(WHITE, 0.55))
            else:
                canvas.disc(x, y, size * radius, faded(self.crust, 0.22))
        if self.planet is frame.world.sky.marked:
            self._draw_handles(frame, centre, radius)

    def _draw_handles(self, frame: Frame, centre: Vec2d, radius: float) -> None:
        """A dashed ring at each limit of its size, and arrows for the ways that it can still go."""
        canvas, spec = frame.canvas, self.planet.spec
        for limit, way in ((spec.smallest, -1), (spec.largest, 1)):
            if abs(limit - radius) < 0.05:
                continue
            count = round(limit * 6)
            for index in range(count):
                spoke = Vec2d(1, 0).rotated(math.tau * index / count + frame.time * 0.15)
                x, y = centre + spoke * limit
                canvas.box(x, y, 0.1, 0.5, faded(GOLD, 0.75), radius=0.05, angle=spoke.angle)
            drift = frame.time * 0.9 % 1
            for index in range(6):
                spoke = Vec2d(1, 0).rotated(math.tau * (index + 0.5) / 6)
                tip = centre + spoke * (radius + way * (0.7 + drift * 0.6))
                for side in (-0.9, 0.9):
                    wing = tip - spoke.rotated(side) * (0.45 * way)
                    canvas.line(tip, wing, 0.15, faded(CREAM, math.sin(drift * math.pi)))


def _rings(centre: Vec2d, *stops: tuple[float, Colour]) -> Vertices:
    circles: list[Floats] = [_ROUND * max(0.0, radius) + centre for radius, _ in stops]
    rails = (mesh.rail(points, colour) for points, (_, colour) in zip(circles, stops, strict=True))
    return mesh.between(*rails, closed=True)


def _draw_motes(frame: Frame, planet: Planet, centre: Vec2d, radius: float) -> None:
    """Specks that fall inward, to show which way the field pulls."""
    low = radius + planet.spec.ocean
    high = min(planet.spec.field, low * 3.5)
    for index in range(12):
        fallen = (frame.time * 0.28 + index * 0.382) % 1
        spoke = Vec2d(1, 0).rotated(math.tau * index / 12)
        x, y = centre + spoke * (high + (low - high) * fallen * fallen)
        colour = faded(_FIELD, 0.6 * math.sin(fallen * math.pi))
        frame.canvas.box(x, y, 0.12 + fallen * 0.6, 0.09, colour, radius=0.05, angle=spoke.angle)


def _draw_track(frame: Frame, spec: things.Planet) -> None:
    hub = Vec2d(spec.orbit_x, spec.orbit_y)
    swing = (hub - (spec.x, spec.y)).length
    for spoke in (Vec2d(swing, 0).rotated(math.tau * index / 36) for index in range(36)):
        x, y = hub + spoke
        frame.canvas.box(x, y, 0.1, swing * 0.09, faded(CREAM, 0.4), radius=0.05, angle=spoke.angle)


def _draw_dots(frame: Frame, path: list[complex], colour: Colour) -> None:
    # Dots keep their places in the world as the jelly eats its way along them.
    for index in range(3 + -frame.world.tick % 4, len(path), 4):
        fade = min(1.0, 2.5 * (1 - index / len(path)) + 0.25)
        frame.canvas.disc(path[index].real, path[index].imag, 0.14, faded(colour, 0.9 * fade))
