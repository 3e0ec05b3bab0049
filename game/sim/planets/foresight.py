"""Where a flying thing will go if nobody steers it.

This only feeds the dotted line, so it may use complex numbers, which are quick.
"""

import math
from typing import NamedTuple

from pymunk import Vec2d

from game.sim.jelly.jumping import jump_cut
from game.sim.jelly.running import approach
from game.sim.jelly.state import Jelly
from game.sim.planets.attractor import Attractor
from game.sim.planets.gravity import ground_pull
from game.sim.planets.planet import PlanetInPlay, place_at
from game.sim.planets.shaped import ShapedPlanet
from game.sim.tuning import SUBSTEP, SUBSTEPS, TICK
from game.sim.world import World

_MOST_GAINED = 25.0  # tiles/s, over a flight; farther planets are left out
_MOON_RADIUS, _JELLY_RADIUS = 0.5, 0.85  # the line ends this far above a surface
_STRETCHED_RADIUS = 1.25  # of a jelly that is drawn out by its fall


class _Below(NamedTuple):
    """The planet that pulls a flight hardest."""

    planet: Attractor
    place: complex  # of the flight, if the planet had stayed where it is now
    up: complex
    velocity: complex
    turning_speed: float  # of its spin, at that height
    pull: float
    other_pulls: float


class _Flight:
    def __init__(self, world: World, position: Vec2d, velocity: Vec2d, ticks: int) -> None:
        self.position, self.velocity = complex(*position), complex(*velocity)
        self._seconds, self._world = world.tick * TICK, world
        reach = (velocity.length + _MOST_GAINED) * ticks * TICK
        near = (p for p in world.sky.awake if (p.centre - position).length < p.spec.field + reach)
        self.centres = {planet: complex(*planet.centre) for planet in near}
        self.velocities = {planet: complex(*planet.body.velocity) for planet in self.centres}
        self._travelling = [planet for planet in self.centres if planet.spec.period]
        self.pulls: dict[PlanetInPlay, float] = {}
        self.shaped: ShapedPlanet | None = None  # the one that pulls, if any
        self._height = math.inf  # above that
        self.gravity = 0j
        self._feel()

    def tick(self, effort: complex) -> None:
        for _ in range(SUBSTEPS):
            self._seconds += SUBSTEP
            self.position += self.velocity * SUBSTEP
            for planet in self._travelling:
                place = complex(*place_at(planet.spec, self._seconds))
                self.velocities[planet] = (place - self.centres[planet]) / SUBSTEP
                self.centres[planet] = place
            self._feel()
            self.velocity += (self.gravity + effort) * SUBSTEP

    def has_hit(self, radius: float) -> bool:
        if self._height < radius:
            return True
        near = ((planet, abs(self.position - self.centres[planet])) for planet in self.pulls)
        return any(apart < planet.radius + planet.spec.ocean + radius for planet, apart in near)

    def below(self) -> _Below | None:
        even = self.shaped.surface_pull if self.shaped else 0.0
        total = even + sum(self.pulls.values())
        planet = max(self.pulls, key=self.pulls.__getitem__, default=None)
        if planet and (pull := self.pulls[planet]) > even:
            offset, velocity = self.position - self.centres[planet], self.velocities[planet]
            place, turning = complex(*planet.centre) + offset, planet.body.angular_velocity
            up = offset / abs(offset)
            return _Below(planet, place, up, velocity, turning * abs(offset), pull, total - pull)
        if self.shaped:
            up = complex(*self.shaped.up_at(Vec2d(self.position.real, self.position.imag)))
            return _Below(self.shaped, self.position, up, 0j, 0.0, even, total - even)
        return None

    def _feel(self) -> None:
        self.gravity, self.pulls = 0j, {}
        for planet, centre in self.centres.items():
            distance = abs(centre - self.position)
            if 0 < distance <= planet.spec.field:
                self.pulls[planet] = pull = planet.pull_at(distance)
                self.gravity += (centre - self.position) * (pull / distance)
        fields = self._world.sky.shaped_fields
        heights = (abs(self.position - self.centres[each]) - each.radius for each in self.pulls)
        x, y = self.position.real, self.position.imag
        if felt := fields and fields.feel(x, y, min(heights, default=math.inf)):
            self.shaped, self._height, vector = felt
            self.gravity += complex(*vector)
        else:
            self.shaped, self._height = None, math.inf
            self.gravity -= 1j * ground_pull(self._world, self.pulls)


def coasting_path(world: World, position: Vec2d, velocity: Vec2d, ticks: int) -> list[complex]:
    flight = _Flight(world, position, velocity, ticks)
    path: list[complex] = []
    while len(path) < ticks and not flight.has_hit(_MOON_RADIUS):
        flight.tick(0j)
        path.append(flight.position)
    return path


def jelly_path(world: World, jelly: Jelly, ticks: int) -> list[complex]:
    """One point a tick until it lands, with no direction held, and the jump button as it is."""
    moves, orbit = world.tuning.moves, world.tuning.orbit
    flight = _Flight(world, jelly.centre, jelly.velocity, ticks)
    path: list[complex] = []
    home = jelly.planet if jelly.hopping and not jelly.melted else None
    cutting = jelly.leap is not None and not jelly.command.jump
    reach = (_STRETCHED_RADIUS if world.tuning.posture else _JELLY_RADIUS) * jelly.scale
    while len(path) < ticks and not flight.has_hit(reach):
        effort = 0j
        if below := flight.below():
            strongest, up, weight = below.planet, below.up, abs(flight.gravity)
            relative = (flight.velocity - below.velocity) / up  # rise, then across
            leads = below.pull >= orbit.home_lead * below.other_pulls
            home = home if strongest is home and leads else None
            cutting &= strongest is jelly.planet and relative.real > 0
            across = relative.imag - below.turning_speed
            if home and abs(across) < orbit.tether_speed:
                effort += 1j * approach(0.0, -across / TICK, moves.air_brake)
                place, velocity = (Vec2d(z.real, z.imag) for z in (below.place, relative * up))
                effort += home.tether(place, velocity + home.body.velocity).dot((up.real, up.imag))
            if home:
                effort -= max(0.0, orbit.hop_pull - below.pull)
            if cutting:
                effort -= min(jump_cut(moves, weight), relative.real / TICK)
            excess = -relative.real + weight * TICK - moves.top_fall_speed
            effort = (effort + max(0.0, min(excess / TICK, 2 * weight))) * up
        flight.tick(effort)
        path.append(flight.position)
    return path
