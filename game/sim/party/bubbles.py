"""A player in a bubble floats to whoever is in front, and pops out where it is safe."""

from pymunk import Vec2d

from game.sim.events import EventKind
from game.sim.jelly.state import Jelly
from game.sim.kin.drifting import drift
from game.sim.kin.merging import take_kin_from
from game.sim.party.berths import ABOVE, BESIDE, berths_by, form_at
from game.sim.world import World

_FAN = Vec2d(-0.8, 0.6), Vec2d(0.0, 1.0), Vec2d(0.8, 0.6)  # across and up, as each waits
_RIDING, _EAGER = 2.2, 0.8  # tiles between their skins: over any pieces, or ready to get out
_NEAR = 5.0  # tiles from there, within which it looks for a way out
_HOP = 1.5  # tiles to that; a friend who keeps jumping is down for only a tick or two


def carry_players(world: World) -> None:
    front = world.front
    floating = (leader for leader in world.leaders if leader.is_floating)
    for leader, (across, up) in zip(floating, _FAN, strict=False):
        player = leader.player
        if player.command.jump and not player.previous_command.jump:
            player.is_riding = False
        gap = _RIDING if player.is_riding else _EAGER
        distance = front.body.tuning.radius + leader.body.tuning.radius + gap
        hover = front.centre + (front.right * across + front.up * up) * distance
        is_near = (hover - leader.centre).length < _NEAR
        berth = way_out(world, leader, front) if is_near and not player.is_riding else None
        leader.turn_to(front.down)
        drift(world, leader, berth or hover, front)
        if berth and (berth - leader.centre).length < _HOP:
            _pop(world, leader, berth, front)
        elif is_near and player.is_riding:
            take_kin_from(world, front, leader)


def way_out(world: World, leader: Jelly, front: Jelly) -> Vec2d | None:
    """Only by a friend who stands or swims, or two could climb on each other's bubbles."""
    is_steady = front.afloat or (front.support and front.support.normal.dot(front.up) > 0.5)
    if not (front.alive and is_steady) or world.progress.won:
        return None
    behind, ahead = BESIDE if front.facing > 0 else BESIDE[::-1]
    ways = behind + (0.0, 0.6), behind, *ABOVE, ahead
    return next(berths_by(world, leader, front, ways), None)


def _pop(world: World, leader: Jelly, place: Vec2d, front: Jelly) -> None:
    form_at(world, leader, place)
    leader.body.push(front.right * front.velocity.dot(front.right))
    leader.bubble, leader.safe_ticks = None, world.tuning.kin.safe_ticks
    world.emit(EventKind.POP, leader, leader.centre)
