"""What acts on a soft thing from outside: its weight, air, water, and passing jellies."""

import numpy as np
from pymunk import Vec2d

from game.level.softs.soft import AIR
from game.sim.events import Event, EventKind
from game.sim.jelly.running import approach
from game.sim.jelly.state import Jelly
from game.sim.physics.engine import Floats
from game.sim.physics.sums import total
from game.sim.planets.gravity import field_at
from game.sim.softbody.body import ZERO
from game.sim.softbody.outline import lengths_of
from game.sim.softbody.plated import PlatedBody
from game.sim.softs import sleep
from game.sim.softs.flesh import weight_of
from game.sim.softs.state import Patch, SoftInPlay
from game.sim.tuning import TICK
from game.sim.water.floating import float_hull
from game.sim.water.hulls import outline_hull
from game.sim.world import World

_PRESSED_WIDTH = 1.0  # tiles to each side, over which a jelly's pull or push is spread


def load_softs(world: World) -> None:
    if not world.softs.all:
        return
    for event in world.events:
        if event.kind in (EventKind.SLAM, EventKind.BREAK):
            _shake(world, event)
    for soft in world.softs.awake:
        if body := soft.body:
            body.anchor = soft.anchor
            _bear(world, soft, body)
    for jelly in world.jellies if world.softs.awake else ():
        if jelly.alive and jelly.velocity.length > world.tuning.softs.draught_speed:
            _blow(world, jelly)


def press(world: World, patch: Patch, force: Vec2d, scale: float) -> None:
    """On the beads round a place, for this tick."""
    if body := patch.soft.body:
        shares = _nearness(body, Vec2d(*body.ring[patch.bead]), _PRESSED_WIDTH * scale)
        shares /= total(shares) * body.masses[0]
        world.physics.tick_acceleration[body.rows, :2] += shares[:, None] * tuple(force)


def shove(world: World, soft: SoftInPlay, acceleration: Vec2d) -> None:
    """The whole of it, for this tick."""
    if soft.rows:
        world.physics.tick_acceleration[soft.rows, :2] += tuple(acceleration)


def heave(world: World, jelly: Jelly, soft: SoftInPlay) -> None:
    """Lift the skin ahead of a jelly that it lies on, however heavy, so that none is trapped."""
    tuning = world.tuning.softs
    if body := soft.body:
        reach, lift = tuning.heaving_reach * jelly.scale, jelly.up * tuning.heaving
        shares = _nearness(body, jelly.centre + jelly.right * jelly.command.x * reach / 2, reach)
        world.physics.tick_acceleration[body.rows, :2] += shares[:, None] * tuple(lift)


def _bear(world: World, soft: SoftInPlay, body: PlatedBody) -> None:
    tuning, density = world.tuning.softs, soft.spec.stuff.density
    if soft.anchor:
        body.weight, body.twist = 0.0, 0.0
        body.drive(ZERO, ZERO, ZERO, None)
        return
    body.weight = weight_of(density) * soft.mould.area / body.mass
    drag = max(tuning.air_drag * (1 - density / (2 * AIR)), tuning.pin_drag * len(body.flesh.held))
    lift, turn = _float(world, soft, body) if world.water.pools else (ZERO, 0.0)
    body.drive(lift - body.velocity * drag, ZERO, ZERO, None)
    is_rolling = soft.is_loose and not any(soft.wet.values())
    body.twist = turn - body.spin * drag + (_grip(world, soft, body) if is_rolling else 0.0)


def _grip(world: World, soft: SoftInPlay, body: PlatedBody) -> float:
    """Against its spin: a steady brake while it rolls, and a hold once it has stopped."""
    tuning = world.tuning.softs
    most = tuning.rolling_grip / body.ring_radius
    soft.rolled = approach(0.0, soft.rolled + body.spin * TICK, most / tuning.holding)
    return approach(0.0, -body.spin * tuning.stopping - soft.rolled * tuning.holding, most)


def _float(world: World, soft: SoftInPlay, body: PlatedBody) -> tuple[Vec2d, float]:
    pools = world.water.pools_near(body.centre, body.ring_radius + 1)
    if not pools:
        soft.wet.clear()
        return ZERO, 0.0
    hull, moment = outline_hull(soft.skin, body.centre), body.moment
    lift, turn = ZERO, 0.0
    for pool in pools:
        motion = body.centre, body.velocity, body.spin
        x, y, spin = float_hull(
            world, pool, hull, hull.patches, soft.wet, motion, (body.mass, moment)
        )
        lift, turn = lift + (x, y), turn + spin
    return lift, turn


def _blow(world: World, jelly: Jelly) -> None:
    """The draught of a near miss."""
    tuning, (x, y) = world.tuning.softs, jelly.centre
    reach = tuning.draught_reach + jelly.body.tuning.radius
    for soft in world.softs.awake:
        left, bottom, right, top = world.softs.boxes[soft.number].tolist()
        is_near = left - reach < x < right + reach and bottom - reach < y < top + reach
        if is_near and soft.touched_at < world.tick - 1:
            _wobble(world, soft, jelly.centre, reach, jelly.velocity * tuning.draught)


def _shake(world: World, event: Event) -> None:
    """What a broken block held up must fall, and all near it quiver."""
    tuning = world.tuning.softs
    reach = tuning.tremor_reach
    jolt = field_at(world, event.position).normalized() * (tuning.tremor / TICK)
    for soft in world.softs.near(event.position, reach):
        sleep.unsettle(world, soft)
        if len(world.softs.awake) < tuning.most_awake:
            sleep.wake(world, soft)
        _wobble(world, soft, event.position, reach, jolt)


def _wobble(world: World, soft: SoftInPlay, place: Vec2d, reach: float, push: Vec2d) -> None:
    """Hardest on the nearest beads. A free body is not moved as a whole."""
    if body := soft.body:
        shares = _nearness(body, place, reach)
        if soft.is_free:
            shares -= total(shares) / len(shares)
        world.physics.tick_acceleration[body.rows, :2] += shares[:, None] * tuple(push)


def _nearness(body: PlatedBody, place: Vec2d, reach: float) -> Floats:
    """Of each bead, from 1 at a place to 0 at that reach."""
    nearness: Floats = np.maximum(0.0, 1 - lengths_of((body.ring - tuple(place)).T) / reach)
    return nearness
