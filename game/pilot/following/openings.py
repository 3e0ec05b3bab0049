"""When it is worth a follower's while to hop out of its bubble."""

from pymunk import Vec2d

from game.pilot.autopilot import Autopilot
from game.pilot.following.claims import Claims
from game.pilot.following.room import ELBOW_ROOM, TOUCHING, reach_of
from game.pilot.following.verbs import OPEN, can_follow
from game.pilot.orbit_steering import across_to
from game.sim.jelly.state import Jelly
from game.sim.party.bubbles import way_out
from game.sim.world import World

_UNDER_WAY = 2.5  # tiles/s
_CLEAR_RUN = 1.5  # tiles before the pilot may stop or turn
_SHORTEST_OUTING = 10.0  # tiles


def has_opening(world: World, jelly: Jelly, guide: Autopilot, claims: Claims) -> bool:
    """It would land in the clear, behind a pilot who is leaving that place by a plain way."""
    lead, reach = guide.jelly, reach_of(jelly)
    if lead is not world.front or not _is_rolling_on(guide):
        return False
    if not ((way := _plain_way(guide)) and (berth := way_out(world, jelly, lead))):
        return False
    others = (each for each in world.jellies if each.is_playing and each is not lead)
    return (
        (lead.centre - berth).dot(lead.right) * lead.facing > lead.body.tuning.radius
        and all((o.centre - berth).length - reach_of(o) > reach + ELBOW_ROOM for o in others)
        and claims.gap_to_toys([berth, lead.centre]) > reach + ELBOW_ROOM
        and claims.gap_to_switches([berth, *way]) > reach + TOUCHING
    )


def _is_rolling_on(pilot: Autopilot) -> bool:
    jelly, hint = pilot.jelly, pilot.hint_at(pilot.leg)
    speed = (jelly.velocity - jelly.carried_velocity).dot(jelly.right) * jelly.facing
    to_go = across_to(jelly, Vec2d(hint.x, hint.y)) * jelly.facing
    return hint.do in OPEN and speed > _UNDER_WAY and to_go > _CLEAR_RUN


def _plain_way(pilot: Autopilot) -> list[Vec2d] | None:
    """The next stretch of its route, if a follower could take it."""
    way, left = [pilot.jelly.centre], _SHORTEST_OUTING
    for hint in pilot.route[pilot.leg :]:
        if not can_follow(hint):
            return None
        step = Vec2d(hint.x, hint.y) - way[-1]
        way.append(way[-1] + step.normalized() * min(left, step.length))
        if (left := left - step.length) <= 0:
            break
    return way
