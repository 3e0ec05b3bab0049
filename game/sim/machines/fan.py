"""A fan finds how far its wind gets, and blows loose things. A jelly feels it in `gliding`."""

import math

import numpy as np
import pymunk
from pymunk import Vec2d

from game.level.machines import Fan
from game.sim.machines.machine import Pace
from game.sim.machines.motor import Motor, ease_power
from game.sim.machines.wind import Wind
from game.sim.physics.loose import LooseBody
from game.sim.physics.materials import HARD
from game.sim.planets.gravity import field_at
from game.sim.softbody.body import ZERO
from game.sim.softs import loads, sleep
from game.sim.softs.state import SoftInPlay
from game.sim.toys.parts import drive, driven_body, fixed_body
from game.sim.toys.platforms import LedgeToy
from game.sim.toys.siting import depth_to_ground, fixed_track
from game.sim.toys.stance import Stance, Zone
from game.sim.toys.tracks import Track
from game.sim.tuning import TICK
from game.sim.vines.state import VineToy
from game.sim.world import World

MOUTH = 0.7  # tiles over its point; the wind starts here, clear of any bumps in the ground
_SOUNDING = 0.5  # tiles between the places in a lane that are tried for water
_STRAY = 4.0  # tiles that a thing may come between two surveys
_LIGHTEST = 3.0  # times the push that a jelly of size 1 feels; any more would only rattle
_STEADYING = 2.0  # /s, on the spin of what it blows
_VINE_LIGHTNESS, _KNOT_RADIUS = 0.8, 0.3
_SOLID = pymunk.ShapeFilter(mask=HARD)


class FanToy(Motor[Fan]):
    """Its sprite is the whole column. Nothing of it is solid."""

    easing = 0.8
    wind: Wind
    travel: float = 0.0  # seconds' worth of blowing at full power
    near_loose: tuple[LooseBody, ...] = ()  # these three are as at the last survey
    near_softs: tuple[SoftInPlay, ...] = ()
    near_vines: tuple[VineToy, ...] = ()

    def sweep(self, tick: int) -> list[Zone]:
        return [self.zone_at(_middle(self.spec, self.track, tick))]


def build_fan(world: World, fan: Fan) -> FanToy:
    track = fixed_track(world, fan)
    middle = _middle(fan, track, world.tick)
    body = (driven_body if track.carrier else fixed_body)(world, middle)
    toy = FanToy(fan, (fan.width, fan.reach), [body], track)
    toy.stance, toy.wind = middle, Wind(fan, track.at(0.0, world.tick))
    world.winds.append(toy.wind)
    return toy


def switch_fan(world: World, toy: FanToy, pace: Pace) -> bool:
    is_easing = ease_power(world, toy, pace)
    if toy.power and not toy.wind.power:
        _measure_lanes(world, toy.wind)
    toy.wind.power = toy.power
    return is_easing


def blow(world: World, toy: FanToy) -> None:
    wind, track = toy.wind, toy.track
    if track.carrier:
        drive(toy, *(_middle(toy.spec, track, tick) for tick in (world.tick - 1, world.tick)))
        wind.foot, wind.velocity = track.at(0.0, world.tick), toy.body.velocity
    if not toy.power:
        return
    toy.travel += toy.power * TICK
    if toy.is_due_to_survey(world.tick):
        _measure_lanes(world, wind)
        _find_near_things(world, toy)
    for loose in toy.near_loose:
        if loose.body.space:
            _blow_loose(world, wind, loose)
    for soft in toy.near_softs:
        _blow_soft(world, wind, soft)
    for vine in toy.near_vines:
        _blow_vine(world, wind, vine)


def _measure_lanes(world: World, wind: Wind) -> None:
    foot, length = wind.foot, wind.fan.reach - MOUTH
    mouths = [foot.at(wind.middle_of(lane), MOUTH) for lane in range(len(wind.lanes))]
    to_surfaces = _lengths_in_medium(world, wind, mouths)
    for lane, mouth in enumerate(mouths):
        to_ground = depth_to_ground(world, Stance.facing(mouth, -foot.up), length)
        to_toy = _length_to_toy(world, mouth, foot.up, length)
        wind.lanes[lane] = MOUTH + min(to_ground, to_toy, to_surfaces[lane])


def _length_to_toy(world: World, start: Vec2d, way: Vec2d, most: float) -> float:
    """To a gate, a block or the like. The wind goes round what it can move, and through slats."""
    physics, nearest = world.physics, math.inf
    for hit in physics.space.segment_query(start, start + way * most, 0.0, _SOLID):
        if hit.shape and (body := hit.shape.body).body_type != pymunk.Body.DYNAMIC:
            toy = physics.sprite_at(physics.row(body))
            if body is not physics.ground and not isinstance(toy, LedgeToy):
                nearest = min(nearest, hit.alpha * most)
    return nearest


def _lengths_in_medium(world: World, wind: Wind, mouths: list[Vec2d]) -> list[float]:
    """Air does not blow into water, nor a current out of it. Notes which of them this is."""
    reach, up = wind.fan.reach, wind.foot.up
    pools = world.water.pools_near(wind.foot.at(0.0, reach / 2), max(reach, wind.fan.width))
    wind.is_water = False
    if not pools:
        return [math.inf] * len(mouths)
    steps = np.arange(0.0, reach - MOUTH, _SOUNDING)
    x, y = (np.array(mouths).T[:, :, None] + np.array(up)[:, None, None] * steps).reshape(2, -1)
    are_wet = np.logical_or.reduce([pool.depths_at(x, y)[0] > 0 for pool in pools])
    are_wet = are_wet.reshape(len(mouths), -1)
    wind.is_water = bool(are_wet[:, 0].sum() * 2 > len(mouths))
    lengths: list[float] = np.where(are_wet != wind.is_water, steps, math.inf).min(axis=1).tolist()
    return lengths


def _find_near_things(world: World, toy: FanToy) -> None:
    middle, loose, near = toy.stance.origin, world.loose.awake, toy.extent + _STRAY
    offsets = np.abs(world.physics.position[loose.rows] - tuple(middle))
    toy.near_loose = tuple(loose.where(offsets.max(axis=1) < loose.radii + near))
    softs = world.softs.near(middle, near) if world.softs.all else ()
    toy.near_softs = tuple(soft for soft in softs if soft.is_free)
    toy.near_vines = tuple(world.vines.near(middle, near))


def _blow_loose(world: World, wind: Wind, loose: LooseBody) -> None:
    x, y, _, vx, vy, spin = world.physics.state[loose.row].tolist()
    radius = math.sqrt(loose.hull.area / math.pi)
    push = _push_on(world, wind, Vec2d(x, y), Vec2d(vx, vy), radius, loose.body.mass)
    if push is not ZERO:
        world.physics.tick_acceleration[loose.row] += (*push, -spin * _STEADYING)


def _blow_soft(world: World, wind: Wind, soft: SoftInPlay) -> None:
    radius = math.sqrt(soft.mould.area / math.pi)
    push = _push_on(world, wind, soft.centre, soft.velocity, radius, soft.mass)
    if push is not ZERO and soft.is_free:
        sleep.unsettle(world, soft)  # or it would fall asleep in mid-air
        loads.shove(world, soft, push)


def _blow_vine(world: World, wind: Wind, vine: VineToy) -> None:
    for knot in vine.rope.knots:
        if pressure := wind.pressure_on(knot.place, _KNOT_RADIUS):
            push = pressure * _VINE_LIGHTNESS * _weight_at(world, knot.place)
            x, y = wind.slip_past(Vec2d(knot.vx, knot.vy)) * (push * TICK)
            knot.vx, knot.vy = knot.vx + x, knot.vy + y
            vine.rouse()


def _push_on(
    world: World, wind: Wind, centre: Vec2d, velocity: Vec2d, radius: float, mass: float
) -> Vec2d:
    """The acceleration of a round body, by its width and its mass as a jelly's is."""
    if not (pressure := wind.pressure_on(centre, radius)):
        return ZERO
    jelly = world.tuning.body
    lightness = radius / jelly.radius * (jelly.ring_mass + jelly.core_mass) / mass
    push = pressure * min(lightness, _LIGHTEST) * _weight_at(world, centre)
    return wind.slip_past(velocity) * min(push, wind.speed / TICK)


def _weight_at(world: World, point: Vec2d) -> float:
    orbit, weight = world.tuning.orbit, field_at(world, point).length
    return weight if weight >= orbit.least_pull else orbit.hop_pull


def _middle(fan: Fan, track: Track, tick: int) -> Stance:
    return track.at(0.0, tick).raised(fan.reach / 2)
