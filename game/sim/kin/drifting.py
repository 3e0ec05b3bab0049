"""The bubble that brings back a jelly which cannot get back by itself. Nothing stops it."""

from pymunk import Vec2d

from game.sim import dormancy
from game.sim.jelly.state import Jelly, Role
from game.sim.kin.merging import swallow
from game.sim.kin.placing import settle, would_hurt
from game.sim.rules import forming
from game.sim.rules.surroundings import Surroundings
from game.sim.tuning import TICK
from game.sim.world import World

_HOVER = 1.1  # tiles from the leader's skin, where it waits for room
_FAN = 0.45  # radians between those that wait
_ARRIVED = 0.6  # tiles


def carry_bubbles(world: World) -> None:
    tuning = world.tuning.kin
    kin = (each for each in world.jellies if each.is_floating and each.role is not Role.LEADING)
    for order, jelly in enumerate(kin):
        leader = None if jelly.role is Role.LOST else world.leader_of(jelly.player)
        place = _waiting_place(leader, order) if leader else _shelter(world, jelly)
        if not drift(world, jelly, place, leader):
            continue
        if leader is None:
            settle(world, jelly, place)
            jelly.safe_ticks = tuning.safe_ticks
        elif leader.alive and not would_hurt(world, leader.centre, leader.size + 1):
            swallow(world, leader, jelly)


def drift(world: World, jelly: Jelly, place: Vec2d, by: Jelly | None) -> bool:
    """One tick's way to a place, which may move with another. Returns whether it is there."""
    tuning = world.tuning.kin
    start = jelly.body.centre_before  # it has no weight, so this tick's fall is undone
    to_go = place - start
    speed = tuning.float_speed + to_go.length * tuning.float_haste
    stride = to_go.normalized() * min(to_go.length, speed * TICK)
    jelly.body.place(start + stride + (by.velocity * TICK if by else (0, 0)))
    return to_go.length <= _ARRIVED


def _shelter(world: World, jelly: Jelly) -> Vec2d:
    if jelly.shelter is None:
        dormancy.review(world, jelly.home)
        place, is_sheltered = Surroundings(world, jelly, jelly.home).nearest_shelter(False)
        jelly.shelter = place if is_sheltered else forming.respawn_point(world, jelly)
    return jelly.shelter


def _waiting_place(leader: Jelly, order: int) -> Vec2d:
    """Overhead, and then to each side by turns."""
    side = (order + 1) // 2 * (_FAN if order % 2 else -_FAN)
    way = (leader.up + leader.right * side).normalized()
    return leader.centre + way * (leader.body.tuning.radius + _HOVER)
