"""Follows the leader: looks ahead, holds still through hops, and never shakes with the wobble."""

import math
import operator
from dataclasses import dataclass

from pymunk import Vec2d

from game.level.things import Target
from game.render.gfx.cameras import HEIGHT, WIDTH, CameraView
from game.render.style import Style
from game.render.world.arena import Arena
from game.sim.events import Event, EventKind
from game.sim.jelly.state import Jelly, Role
from game.sim.planets.attractor import Attractor
from game.sim.planets.flags import SurfaceFlag
from game.sim.rules.forming import respawn_point
from game.sim.toys.satellites import is_any_target_shut
from game.sim.tuning import TICK
from game.sim.world import World

VIEW_HEIGHT = 18.0  # tiles, at size 1
_ZOOM = 0.2  # share of that which it gains with each step of scale
_ZOOM_SECONDS = 0.9
_STANDING = 0.78  # tiles from the underside of a size 1 to its centre
_LEAD = 0.52  # seconds of travel that the view runs ahead by
_MOST_LEAD = 8.0
_RUSH_SPEEDS, _RUSH_ZOOM = (14.0, 28.0), 0.35  # tiles/s over which it pulls back by this share
_CLIMB_LEAD, _CLIMB_LEADS = 0.45, (-7.0, 2.0)  # seconds, and the most tiles down and up
_LIFT = 2.1  # the jelly rests this far under the middle of the screen
_END_NOTICED, _PAST_END = 7.0, 2.0  # aimed this near the map's end, the view goes past to show it
_HOP_ROOM = 4.3  # it may rise this far from its last footing before the view follows
_ORBIT_HEIGHTS = (23.0, 36.0)
_SMALL_PLANET = 9.0  # radius
_LONGEST_HOP, _FACING = 14.0, 0.7  # tiles, and a cosine
_FARTHEST_FRAMED = 42.0
_JOLTS = {EventKind.DIE: 0.1, EventKind.SLAM: 0.14, EventKind.BREAK: 0.16}
_SLACK_KEPT = 0.96  # each tick
_PARTS = operator.attrgetter("x", "y", "height", "angle")
_WOBBLE = 0.45  # scaled; height changes under this are ignored


@dataclass
class EasedValue:
    """A value that eases toward a target without overshooting."""

    value: float
    speed: float = 0.0

    def toward(self, target: float, seconds: float) -> float:
        rate, offset = 2 / seconds, self.value - target
        decay, drift = math.exp(-rate * TICK), (self.speed + rate * offset) * TICK
        self.value = target + (offset + drift) * decay
        self.speed = (self.speed - rate * drift) * decay
        return self.value


class FollowCamera:
    def __init__(self, world: World, style: Style) -> None:
        self._style = style
        self._footing = _steady_place(world.leader).y
        self._stance = EasedValue(world.leader.body.tuning.radius)
        self._last_centre, self._slack = world.leader.centre, Vec2d(0, 0)
        self._lead = EasedValue(3.0)
        self._rush, self._climb = EasedValue(0.0), EasedValue(0.0)
        self._shake = 0.0  # tiles
        self._arena = Arena(world)
        x, y, height = self._arena.widen(world, *self._aim(world))
        self.aim: CameraView | None = None  # to ease toward, in place of the leader
        self._x, self._y, self._height, self._angle = map(EasedValue, (x, y, height, 0.0))
        self._before = self._now = CameraView(x, y, height)

    def follow(self, world: World, events: list[Event]) -> None:
        """Move on by one tick."""
        self._take_up_slack(world.leader, events)
        x, y, height = self._arena.widen(world, *self._aim(world))
        across, up = (0.16, 0.24) if world.level.has_down else (0.3, 0.3)  # seconds of easing
        upright = world.leader.right.angle if self._style.rotating_camera else 0.0
        if self.aim:
            x, y, height, upright = _PARTS(self.aim)
            across = up = _ZOOM_SECONDS
        turn = math.remainder(upright - self._angle.value, math.tau)
        jolts = (_JOLTS.get(event.kind, 0.0) for event in events if event.jelly is world.leader)
        shake = max(self._shake * 0.84, self._arena.jolt(events), *jolts)
        self._shake = 0.0 if self._style.reduced_motion else shake
        self._before = self._now
        self._now = CameraView(
            self._x.toward(x, across),
            self._y.toward(y, up) + self._shake * math.sin(world.tick * 1.5),
            self._height.toward(height, _ZOOM_SECONDS),
            self._angle.toward(self._angle.value + turn, 0.25),
        )

    def put(self, view: CameraView, is_cut: bool = False) -> None:
        """In place of where this tick has taken it."""
        self._x, self._y, self._height, self._angle = map(EasedValue, _PARTS(view))
        self._before, self._now = view if is_cut else self._before, view

    def view(self, blend: float) -> CameraView:
        pairs = zip(_PARTS(self._before), _PARTS(self._now), strict=True)
        return CameraView(*(before + (now - before) * blend for before, now in pairs))

    def _take_up_slack(self, jelly: Jelly, events: list[Event]) -> None:
        """A burst puts the leader somewhere else in its old body, and the view follows slowly."""
        self._slack *= _SLACK_KEPT
        if any(event.kind == EventKind.SPLIT and event.jelly is jelly for event in events):
            self._slack += self._last_centre + jelly.velocity * TICK - jelly.centre
        self._last_centre = jelly.centre

    def _aim(self, world: World) -> tuple[float, float, float]:
        jelly = world.leader
        is_gone, scale = jelly.is_gone, _company_scale(world)
        zoom = 1 + _ZOOM * (scale - 1)
        flag = respawn_point(world, jelly) if is_gone else None  # to be there first
        home = world.progress.checkpoint if is_gone else jelly.planet
        if isinstance(home, Attractor | SurfaceFlag) or not world.level.has_down:
            centre = self._unwobbled(jelly) + self._slack if flag is None else flag
            return _among_planets(world, centre, zoom)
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
        x, y = centre.x + self._slack.x + self._lead.value, self._footing + lift - drop + climb
        return *_within_map(world, x, y, height), height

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


def _company_scale(world: World) -> float:
    """As if the pieces that follow were merged, so that the view stays put through a split."""
    pieces = world.pieces_of(world.leader.player)
    return math.sqrt(sum(piece.size for piece in pieces if piece.role is not Role.SITTING))


def _steady_place(jelly: Jelly) -> Vec2d:
    """Just over its underside, which neither a wobble nor a change of size moves."""
    underside = float(jelly.body.ring[:, 1].min()) - jelly.body.bead_radius
    return Vec2d(jelly.centre.x, underside + _STANDING)


def _among_planets(world: World, centre: Vec2d, zoom: float) -> tuple[float, float, float]:
    """Frame the jelly, its planet if that is small, the next planet's near side and any target."""
    near, goal = world.sky.abreast_of(centre.x, _FARTHEST_FRAMED), world.progress.goal
    planets: list[Attractor] = [planet for planet in near if planet.spec.surface != "sun"]
    planets += [planet for planet in world.sky.shaped if planet.is_near(centre, _LONGEST_HOP)]
    home = min(planets, key=lambda planet: planet.height_of(centre), default=None)
    discs = [(centre, 5.0 * zoom)]
    if home:
        if home.radius < _SMALL_PLANET:
            discs.append((home.centre, home.radius + home.ocean + 4))
        onward = [p for p in planets if p.height_of(goal) < home.height_of(goal) - 1]
        if ahead := min(onward, key=lambda planet: planet.height_of(centre), default=None):
            discs.append((_near_side(ahead, centre, depth=3), 5.0))
        if faced := _faced(planets, home, centre):
            discs.append((_near_side(faced, centre, depth=0), 3.0))
    if is_any_target_shut(world):
        rings = (Vec2d(ring.x, ring.y) for ring in world.level.all(Target))
        discs += [(ring, 4.0) for ring in rings if (ring - centre).length < 24]
    discs = [(at, size) for at, size in discs if (at - centre).length < _FARTHEST_FRAMED]
    left, right = min(at.x - size for at, size in discs), max(at.x + size for at, size in discs)
    bottom, top = min(at.y - size for at, size in discs), max(at.y + size for at, size in discs)
    least, most = _ORBIT_HEIGHTS
    height = max(
        least * math.sqrt(zoom), min(most, max(top - bottom, (right - left) * HEIGHT / WIDTH))
    )
    offset = Vec2d((left + right) / 2, (bottom + top) / 2) - centre
    most = height / 2 - 3.5 * zoom  # keeps the jelly on screen even when the camera turns
    x, y = centre + offset * min(1.0, most / max(1e-6, math.hypot(offset.x * 0.7, offset.y)))
    return x, y, height


def _near_side(planet: Attractor, place: Vec2d, depth: float) -> Vec2d:
    """The point that is so far under its surface, as seen from a place."""
    return place - planet.up_at(place) * (planet.height_of(place) + min(depth, planet.radius))


def _faced(planets: list[Attractor], home: Attractor, centre: Vec2d) -> Attractor | None:
    """The one that a jump would head for, which on a detour is not the next toward the goal."""
    up = home.up_at(centre)
    near = (p for p in planets if p is not home and p.height_of(centre) < _LONGEST_HOP)
    overhead = (p for p in near if p.up_at(centre).dot(up) < -_FACING)
    return min(overhead, key=lambda planet: planet.height_of(centre), default=None)


def _within_map(world: World, x: float, y: float, height: float) -> tuple[float, float]:
    width, half = world.level.grid.width, height * WIDTH / HEIGHT / 2
    near_end = max(0.0, min(1.0, (_END_NOTICED - min(x, width - x)) / (_END_NOTICED / 2)))
    half -= _PAST_END * near_end
    x = max(half, min(width - half, x)) if width > 2 * half else width / 2
    return x, max(height / 2 - 2.5, y)
