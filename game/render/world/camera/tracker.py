"""Follows one leader: looks ahead, holds still through hops, and never shakes with the wobble."""

import math

from pymunk import Vec2d

from game.level.ground.regions import Box, widened
from game.render.world.camera.arena import Arena
from game.render.world.camera.easing import EasedValue
from game.render.world.camera.orbit import among_planets
from game.render.world.camera.shot import ASPECT, Shot
from game.render.world.limelight import is_alone
from game.sim.events import Event, EventKind
from game.sim.jelly.state import Jelly, Role
from game.sim.planets.attractor import Attractor
from game.sim.planets.flags import SurfaceFlag
from game.sim.rules.forming import respawn_point
from game.sim.tuning import TICK
from game.sim.world import World

VIEW_HEIGHT = 18.0  # tiles, at size 1
UNDER_MAP = 2.5  # the most that is shown
_ZOOM = 0.2  # share of that which it gains with each step of scale
_STANDING = 0.78  # tiles from the underside of a size 1 to its centre
_LEAD = 0.52  # seconds of travel that the view runs ahead by
_MOST_LEAD = 8.0
_RUSH_SPEEDS, _RUSH_ZOOM = (14.0, 28.0), 0.35  # tiles/s over which it pulls back by this share
_CLIMB_LEAD, _CLIMB_LEADS = 0.45, (-7.0, 2.0)  # seconds, and the most tiles down and up
_LIFT = 2.1  # the jelly rests this far under the middle of the screen
_END_NOTICED, _PAST_END = 7.0, 2.0  # aimed this near the map's end, the view goes past to show it
_HOP_ROOM = 4.3  # it may rise this far from its last footing before the view follows
_SLACK_KEPT = 0.96  # each tick
_WOBBLE = 0.45  # scaled; height changes under this are ignored
_MARGIN = 3.5  # round a size 1, in a view that it shares
_HOP_FALL = 2.5  # so much of its flight downward is only the end of a hop
_ORBIT_MARGIN = 2.0  # besides, since any way may be up, and the HUD must not hide it
_LEAN_SECONDS = 0.4
_LAG = 0.3  # seconds that the view may be behind its aim


class Tracker:
    def __init__(self, world: World, jelly: Jelly) -> None:
        self._jelly = jelly
        self._footing = _steady_place(jelly).y
        self._stance = EasedValue(jelly.body.tuning.radius)
        self._last_centre, self._slack = jelly.centre, Vec2d(0, 0)
        self._lead = EasedValue(3.0)
        self._rush, self._climb = EasedValue(0.0), EasedValue(0.0)
        self._outrun = EasedValue(0.0), EasedValue(0.0)
        self._leans: list[EasedValue] = []  # of its shot, away from it, among planets
        self._arena = Arena(world, jelly)

    def shot(self, world: World, events: list[Event]) -> Shot:
        """Call once a tick."""
        jelly = self._jelly
        self._take_up_slack(jelly, events)
        scale = _scale_with_followers(world, jelly)
        zoom = 1 + _ZOOM * (scale - 1)
        flag = respawn_point(world, jelly) if jelly.is_gone else None  # to be there first
        home = world.progress.checkpoint if jelly.is_gone else jelly.planet
        if isinstance(home, Attractor | SurfaceFlag) or not world.level.has_down:
            centre = self._unwobbled(jelly) + self._slack if flag is None else flag
            shot = self._in_orbit(world, centre, zoom)
        else:
            shot = self._on_land(world, flag, scale, zoom)
        return Shot(*self._arena.widen(*shot[:3]), widened(shot.room, _MARGIN * zoom))

    def _take_up_slack(self, jelly: Jelly, events: list[Event]) -> None:
        """A burst puts the leader somewhere else in its old body, and the view follows slowly."""
        self._slack *= _SLACK_KEPT
        if any(event.kind == EventKind.SPLIT and event.jelly is jelly for event in events):
            self._slack += self._last_centre + jelly.velocity * TICK - jelly.centre
        self._last_centre = jelly.centre

    def _in_orbit(self, world: World, centre: Vec2d, zoom: float) -> Shot:
        """The shot leaps from planet to planet, which friends should not have to feel."""
        x, y, height = among_planets(world, centre, zoom)
        leans = x - centre.x, y - centre.y
        if is_alone(world) or not self._leans:
            self._leans = [EasedValue(lean) for lean in leans]
        pairs = zip(self._leans, leans, strict=True)
        x, y = centre + Vec2d(*(eased.toward(lean, _LEAN_SECONDS) for eased, lean in pairs))
        return Shot(x, y, height, widened(self._flight_from(centre), _ORBIT_MARGIN))

    def _on_land(self, world: World, flag: Vec2d | None, scale: float, zoom: float) -> Shot:
        jelly = self._jelly
        centre = _steady_place(jelly) if flag is None else flag - (0, _STANDING * (jelly.scale - 1))
        velocity = jelly.hold.outlook if jelly.hold else jelly.velocity
        if abs(velocity.x) > 2 and not jelly.grip:  # or it would lurch to and fro with a swing
            self._lead.toward(max(-_MOST_LEAD, min(_MOST_LEAD, velocity.x * _LEAD)), 0.7)
        else:
            self._lead.toward(self._lead.value, 0.1)
        wobble = _WOBBLE * scale
        headroom = wobble if jelly.support or jelly.swimming or not jelly.alive else _HOP_ROOM
        self._footing = min(max(self._footing, centre.y - headroom), centre.y + wobble)
        is_falling = jelly.support is None and centre.y < self._footing - wobble / 2
        drop = max(0.0, -velocity.y - 8) * 0.3 * is_falling
        lift = _LIFT * zoom * (1 - 1.2 * min(1.0, jelly.wet * 3))  # in water, what matters is below
        climb, height = self._ride(world, jelly), VIEW_HEIGHT * zoom * (1 + self._rush.value)
        here, footing = centre.x + self._slack.x, self._footing
        x, y = here + self._lead.value, footing + lift - drop + climb
        _, lowest, _, highest = self._flight_from(centre)
        left, right = sorted((here, here + 2 * self._lead.value))
        bottom = min(footing - drop + min(0.0, climb), lowest + _HOP_FALL)
        room = left, bottom, right, max(footing + _HOP_ROOM, highest)
        return Shot(*_within_map(world, x, y, height), height, room)

    def _flight_from(self, place: Vec2d) -> Box:
        """As far as it will get while the view catches up."""
        speeds = zip(self._outrun, self._jelly.velocity, strict=True)
        x, y = place + Vec2d(*(outrun.toward(speed * _LAG, 0.15) for outrun, speed in speeds))
        return min(place.x, x), min(place.y, y), max(place.x, x), max(place.y, y)

    def _ride(self, world: World, jelly: Jelly) -> float:
        """Curves give speed, so among them it pulls back, and looks up or down the slope ahead.
        Returns how far up."""
        if not (world.level.shapes or world.level.softs):
            return 0.0
        slow, fast = _RUSH_SPEEDS
        speed = abs(jelly.pace) if jelly.support else abs(jelly.velocity.x)
        rush = _RUSH_ZOOM * max(0.0, min(1.0, (speed - slow) / (fast - slow)))
        self._rush.toward(rush, 0.15 if rush > self._rush.value else 1.5)
        rising = jelly.pace * jelly.support.forward.y if jelly.support and not jelly.stuck else 0.0
        lowest, highest = _CLIMB_LEADS
        return self._climb.toward(max(lowest, min(highest, rising * _CLIMB_LEAD)), 0.3)

    def _unwobbled(self, jelly: Jelly) -> Vec2d:
        """Its centre, at the height above its support that it has had of late."""
        if not (support := jelly.support):
            return jelly.centre
        stance = self._stance.toward(support.distance, 0.8)
        return jelly.centre + support.normal * (stance - support.distance)


def _scale_with_followers(world: World, jelly: Jelly) -> float:
    """As if the pieces that follow were merged, so that the view stays put through a split."""
    pieces = world.pieces_of(jelly.player)
    return math.sqrt(sum(piece.size for piece in pieces if piece.role is not Role.SITTING))


def _steady_place(jelly: Jelly) -> Vec2d:
    """Just over its underside, which neither a wobble nor a change of size moves."""
    underside = float(jelly.body.ring[:, 1].min()) - jelly.body.bead_radius
    return Vec2d(jelly.centre.x, underside + _STANDING)


def _within_map(world: World, x: float, y: float, height: float) -> tuple[float, float]:
    width, half = world.level.grid.width, height * ASPECT / 2
    near_end = max(0.0, min(1.0, (_END_NOTICED - min(x, width - x)) / (_END_NOTICED / 2)))
    half -= _PAST_END * near_end
    x = max(half, min(width - half, x)) if width > 2 * half else width / 2
    return x, max(height / 2 - UNDER_MAP, y)
