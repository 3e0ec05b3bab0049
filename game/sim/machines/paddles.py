"""What a wheel's paddles feel of currents, falling water and wind, and the splashes they make."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pymunk
from pymunk import Vec2d

from game.level.machines import Wheel
from game.sim.machines.machine import LONG_AGO
from game.sim.physics.angles import circle
from game.sim.physics.engine import Floats
from game.sim.softbody.body import ZERO
from game.sim.water.pools import Pool
from game.sim.water.splashes import Mover, splash
from game.sim.world import World

_HALF_THICKNESS = {"mill": 0.3, "sails": 0.55}  # tiles
_PATCH = 1.0  # tiles; about this much of a paddle is felt at one point
# For each tile of paddle: force for each tile/s that water passes it, and for the square of that.
# Well over the truth, so that a brisk stream lifts a jelly.
_WATER_DRAG, _WATER_SPEED_DRAG = 14.0, 4.0
_HOLDING = 4.0  # times the blow of falling water, for the weight of it that a bucket then holds
_SPILLING = 3.2  # a fall turns it no faster than its own speed over this, so that it can be ridden
_WIND_FORCE = 34.0  # for each tile of paddle, at a pressure of 1; as on a jelly
_GENTLEST_SPLASH = 1.5  # tiles/s


class Push(NamedTuple):
    """Of water or wind, on a wheel."""

    torque: float = 0.0  # if it were held still
    damping: float = 0.0  # by which that falls for each rad/s


def blade_of(wheel: Wheel) -> tuple[float, float, float]:
    """How far a paddle's two ends are from the axle, and half of its thickness."""
    return wheel.hub, wheel.radius, _HALF_THICKNESS[wheel.look]


class Paddles:
    def __init__(self, wheel: Wheel) -> None:
        self._wheel = wheel
        count = max(2, round((wheel.radius - wheel.hub) / _PATCH))
        self._patch = (wheel.radius - wheel.hub) / count
        self._arms = wheel.hub + (np.arange(count) + 0.5) * self._patch
        self._ways = circle(np.arange(wheel.paddles) / wheel.paddles).T
        count = math.ceil(math.pi * (wheel.radius + wheel.hub) / (wheel.radius - wheel.hub) / 2)
        self._buckets = [Vec2d(*way) for way in circle(np.arange(count + 1) / count / 2).tolist()]
        self.are_wet = [False] * wheel.paddles  # their tips
        self.wetted_at = [LONG_AGO] * wheel.paddles  # the last tick in or under water, for drips

    def dip(self, world: World, body: pymunk.Body) -> None:
        """For a wheel that the water cannot turn."""
        if pools := world.water.pools_near(body.position, self._wheel.radius):
            ways = self._turned(body)
            self._dip(world, body, pools, ways, self._patches(body, ways))

    def feel_flow(self, world: World, body: pymunk.Body) -> Push:
        pools = world.water.pools_near(body.position, self._wheel.radius)
        if not (pools or world.winds):
            return Push()
        ways = self._turned(body)
        outward, patches = [Vec2d(*way) for way in ways.T.tolist()], self._patches(body, ways)
        pushes = list(self._winds(world, body, outward))
        for pool, wet in zip(pools, self._dip(world, body, pools, ways, patches), strict=True):
            pushes += self._currents(body, pool, outward, patches, wet)
            pushes += self._falls(world, body, pool, outward)
        return Push(*map(math.fsum, zip(*pushes, strict=True)))

    def _turned(self, body: pymunk.Body) -> Floats:
        """Along each paddle: a row of xs and one of ys."""
        (cos, sin), (x, y) = body.rotation_vector, self._ways
        return np.array((x * cos - y * sin, x * sin + y * cos))

    def _patches(self, body: pymunk.Body, ways: Floats) -> tuple[Floats, Floats]:
        """Their xs and their ys, each with a row for each paddle."""
        (x, y), offsets = body.position, ways[:, :, None] * self._arms
        return offsets[0] + x, offsets[1] + y

    def _dip(
        self,
        world: World,
        body: pymunk.Body,
        pools: list[Pool],
        ways: Floats,
        patches: tuple[Floats, Floats],
    ) -> list[Floats]:
        """For each pool, the share of each patch that is in it."""
        x, y = patches
        depths = (pool.depths_at(x.ravel(), y.ravel())[0].reshape(x.shape) for pool in pools)
        shares = [(depth / self._patch + 0.5).clip(0.0, 1.0) for depth in depths]
        for paddle, tips in enumerate(zip(*(wet[:, -1].tolist() for wet in shares), strict=True)):
            is_wet = max(tips) > 0
            if is_wet != self.are_wet[paddle] and world.tick > 1:
                tip = body.position + Vec2d(*ways[:, paddle].tolist()) * self._wheel.radius
                self._splash(world, body, pools[tips.index(max(tips))], tip, is_wet)
            self.are_wet[paddle] = is_wet
            if is_wet:
                self.wetted_at[paddle] = world.tick
        return shares

    def _splash(
        self, world: World, body: pymunk.Body, pool: Pool, tip: Vec2d, is_entering: bool
    ) -> None:
        velocity, tuning = body.velocity_at_world_point(tip), world.tuning.water
        speed = abs(body.angular_velocity) * self._wheel.radius
        if speed > _GENTLEST_SPLASH and world.distance_to_players(tip) < tuning.wave_range:
            mover = Mover(tip, velocity, blade_of(self._wheel)[2])
            splash(world, pool, mover, speed if is_entering else -speed * tuning.leaving_splash)

    def _currents(
        self,
        body: pymunk.Body,
        pool: Pool,
        outward: list[Vec2d],
        patches: tuple[Floats, Floats],
        wet: Floats,
    ) -> Iterator[Push]:
        (x, y), spin = patches, body.angular_velocity
        for paddle in np.flatnonzero(wet.any(axis=1)).tolist():
            current = pool.current_round(x[paddle], y[paddle], wet[paddle]) - body.velocity
            across = outward[paddle].cross(current)
            for arm, share in zip(self._arms.tolist(), wet[paddle].tolist(), strict=True):
                passing = abs(across - spin * arm)
                drag = (_WATER_DRAG + _WATER_SPEED_DRAG * passing) * share * self._patch
                yield Push(drag * across * arm, drag * arm * arm)

    def _falls(
        self, world: World, body: pymunk.Body, pool: Pool, outward: list[Vec2d]
    ) -> Iterator[Push]:
        """Felt all over its upper half, since a fall between two paddles fills their bucket."""
        (root, tip, _), centre = blade_of(self._wheel), body.position
        for way in self._buckets if any(pool.downpour(centre, tip + 1, ZERO)) else ():
            arm, radius = way * ((root + tip) / 2), (tip - root) / 2
            if any(still := pool.downpour(centre + arm, radius, ZERO)):
                turning = pool.downpour(centre + arm, radius, arm.perpendicular() * _SPILLING)
                nearest = max(range(len(outward)), key=lambda paddle: outward[paddle].dot(way))
                self.wetted_at[nearest] = world.tick
                yield Push(arm.cross(still) * _HOLDING, arm.cross(still - turning) * _HOLDING)

    def _winds(self, world: World, body: pymunk.Body, outward: list[Vec2d]) -> Iterator[Push]:
        centre = body.position
        for wind in world.winds:
            if wind.may_reach(centre, self._wheel.radius):
                slip = wind.slip_past(body.velocity)
                for arm in (way * length for way in outward for length in self._arms.tolist()):
                    if pressure := wind.pressure_on(centre + arm, self._patch / 2):
                        force = pressure * _WIND_FORCE * self._patch
                        yield Push(arm.cross(slip) * force, arm.dot(arm) / wind.speed * force)
