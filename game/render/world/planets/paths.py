"""Dotted lines that show where the leaders and the moons are going."""

from pymunk import Body

from game.level.things import Moon
from game.render.colours import GOLD, JELLY_RIM, Colour, faded
from game.render.world.frame import Frame
from game.sim.jelly.state import Jelly
from game.sim.planets.foresight import coasting_path, jelly_path
from game.sim.toys.satellites import is_any_target_shut
from game.sim.world import World

_JELLY_TICKS, _MOON_TICKS = 72, 140
_KEPT_TICKS = 20  # a moon's forecast is this much longer than its line, and lasts as long
_ASTRAY = 1e-5  # tiles; a forecast is worked out as the physics is, so only a push makes it miss


class Forecast:
    """A moon's path. It is dear to work out, so it is kept while the moon follows it."""

    def __init__(self, moon: Body) -> None:
        self.moon, self.made_at = moon, 0
        self._path: list[complex] = []
        self._radii: list[float] = []

    def renew(self, world: World) -> None:
        moon, self.made_at, self._radii = self.moon, world.tick, _radii(world)
        path = coasting_path(world, moon.position, moon.velocity, _MOON_TICKS + _KEPT_TICKS)
        self._path = [complex(*moon.position), *path]

    def holds(self, world: World) -> bool:
        age = world.tick - self.made_at
        is_recent = age <= min(_KEPT_TICKS, len(self._path) - 1) and self._radii == _radii(world)
        return is_recent and abs(self._path[age] - complex(*self.moon.position)) < _ASTRAY

    def ahead(self, world: World) -> list[complex]:
        return self._path[world.tick - self.made_at + 1 :][:_MOON_TICKS]


class Paths:
    def __init__(self) -> None:
        self._forecasts: dict[Body, Forecast] = {}
        self._flights: dict[Jelly, tuple[int, list[complex]]] = {}  # each with its tick

    def draw(self, frame: Frame) -> None:
        world = frame.world
        if not world.sky.attractors:
            return
        self._foresee_flights(world)
        for made_at, path in self._flights.values():
            _draw_dots(frame, path[world.tick - made_at :], JELLY_RIM)
        if is_any_target_shut(world):
            moons = (toy.body for toy in world.toys if isinstance(toy.spec, Moon))
            self._forecasts = {moon: self._forecasts.get(moon) or Forecast(moon) for moon in moons}
            seen = [each for each in self._forecasts.values() if _is_near(frame, each.moon)]
            if stale := [each for each in seen if not each.holds(world)]:
                min(stale, key=lambda each: each.made_at).renew(world)  # only one in a frame
            for forecast in seen:
                _draw_dots(frame, forecast.ahead(world), GOLD)

    def _foresee_flights(self, world: World) -> None:
        """Those who are flying take turns, a tick each, so that four cost what one does."""
        fliers = [jelly for jelly in world.leaders if _is_flying(world, jelly)]
        known, self._flights = self._flights, {}
        for turn, jelly in enumerate(fliers):
            is_fresh = jelly in known and world.tick - known[jelly][0] < len(fliers)
            if is_fresh and world.tick % len(fliers) != turn:
                self._flights[jelly] = known[jelly]
            else:
                self._flights[jelly] = world.tick, jelly_path(world, jelly, _JELLY_TICKS)


def _is_flying(world: World, jelly: Jelly) -> bool:
    is_aloft = jelly.alive and not (jelly.support or jelly.wet or world.progress.won)
    return is_aloft and bool(jelly.planet or not world.level.has_down)


def _is_near(frame: Frame, moon: Body) -> bool:
    x, y = moon.position
    return frame.view.sees(x, y, 20)


def _radii(world: World) -> list[float]:
    return [planet.radius for planet in world.sky.awake]


def _draw_dots(frame: Frame, path: list[complex], colour: Colour) -> None:
    # Dots keep their places in the world as the jelly eats its way along them.
    for index in range(3 + -frame.world.tick % 4, len(path), 4):
        fade = min(1.0, 2.5 * (1 - index / len(path)) + 0.25)
        frame.canvas.disc(path[index].real, path[index].imag, 0.14, faded(colour, 0.9 * fade))
