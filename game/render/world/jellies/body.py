"""The jelly: a smooth skin over the simulated ring, and what floats inside it."""

import math
from collections.abc import Iterator

import numpy as np
from pymunk import Transform, Vec2d

from game.render.colours import JELLY, JELLY_DEEP, JELLY_RIM, WHITE, Colour, faded, mix, rgb
from game.render.gfx import mesh
from game.render.world.frame import Frame
from game.render.world.jellies.bubble import BubbleDrawer
from game.render.world.jellies.face import Face
from game.render.world.water import waver
from game.sim.events import FORMINGS, Event
from game.sim.jelly.state import Jelly
from game.sim.physics.engine import Floats
from game.sim.rules.forming import respawn_point
from game.sim.tuning import TICK
from game.sim.world import World

_RIM = 0.075  # tiles
_GLOW = 0.22
_STICKY = rgb("b52cf5")
_MELTED = rgb("ff5c8a")
_SPECKS = ((0.62, 0.0, 0.085), (0.5, 2.3, 0.06), (0.66, 3.6, 0.05), (0.4, 4.9, 0.04))
_GATHERING_TICKS = 15  # before it is back, its drops fly together
_FORMING_TICKS = 30  # and after, it springs out to its size
_STRAND = np.linspace(0, 1, 7)
_STRAND_GAP = 0.6  # tiles


def skin(ring: Floats, bead_radius: float, least_points: int) -> Floats:
    """A smooth curve round the outside of the beads, which is where the jelly meets the ground."""
    points = ring + mesh.normals(ring, closed=True) * bead_radius
    while len(points) < least_points:
        # The four-point scheme: every new point lies on a cubic through its four neighbours.
        wrapped = np.concatenate((points[-1:], points, points[:2]))
        finer = np.empty((2 * len(points), 2))
        finer[0::2] = points
        finer[1::2] = (9 * (points + wrapped[2:-1]) - wrapped[:-3] - wrapped[3:]) / 16
        points = finer
    return points


class JellyDrawer:
    def __init__(self, jelly: Jelly) -> None:
        self._jelly, self._face, self._bubble = jelly, Face(jelly), BubbleDrawer(jelly)
        self._stickiness = 0.0
        self._swirl = 0.0  # radians; the specks turn after the skin, and lag behind it
        self._swirl_rate = 0.0
        self._age = _FORMING_TICKS

    def advance(self, events: list[Event]) -> None:
        """Given only its own events."""
        jelly = self._jelly
        self._face.advance(events)
        self._bubble.advance()
        self._stickiness += (jelly.stuck - self._stickiness) * 0.25
        if jelly.plan.spin is not None:
            self._swirl_rate += (jelly.plan.spin * 0.7 - self._swirl_rate) * 0.09
        self._swirl += self._swirl_rate * TICK
        self._age = 0 if any(e.kind in FORMINGS for e in events) else self._age + 1

    def draw(self, frame: Frame, boarded: float, porthole: Vec2d) -> None:
        """As `boarded` goes from 0 to 1 it hops to the porthole, shrinking to fit."""
        canvas, jelly = frame.canvas, self._jelly
        if not jelly.alive:
            _draw_gathering(frame, jelly)
        if not jelly.alive or boarded >= 1:
            return
        fineness = 40 if canvas.pixel > 0.015 else 80  # points; twice as many above 1200p
        outline = skin(frame.poses[jelly.body.ring_rows, :2], jelly.body.bead_radius, fineness)
        middle, outward = outline.mean(axis=0), mesh.normals(outline, closed=True)
        forming = max(0.0, 1 - (self._age + frame.blend) / _FORMING_TICKS)
        size = (1 - 0.55 * boarded) * (1 - 0.45 * forming**3 * math.cos((1 - forming) * 13))
        offsets = (outline - middle) * size
        hop = jelly.up * (1.4 * math.sin(boarded * math.pi))
        middle += (np.array(porthole) - middle) * boarded + hop
        outline = waver(frame, middle + offsets)
        up = Vec2d(0, 1).rotated(frame.view.angle)
        colour = mix(mix(JELLY, _STICKY, self._stickiness * 0.7), _MELTED, jelly.melt)
        centre = Vec2d(*middle)
        strands = [] if boarded else list(_strands(frame.world, jelly, centre))
        for root, tip, width in strands:
            canvas.triangles(_strand(root, tip, width, _RIM, JELLY_RIM))

        # Lit from above, so the flesh deepens toward the underside.
        shade = np.clip(0.35 - 0.65 * (outward @ tuple(up)), 0, 1)[:, None]
        flesh = np.array(colour) + (np.array(mix(colour, JELLY_DEEP, 0.85)) - colour) * shade
        inside = outline - outward * _RIM * size
        rails = (
            mesh.rail(middle + offsets * 0, faded(mix(colour, WHITE, 0.2), 0.92)),
            mesh.rail(inside, flesh, -outward),
            mesh.rail(inside, JELLY_RIM),
            mesh.rail(outline, JELLY_RIM),
            mesh.rail(outline, faded(colour, 0.4), outward * 1.2),
            mesh.rail(outline + outward * _GLOW, faded(colour, 0.0)),
        )
        canvas.triangles(mesh.between(*rails, closed=True))
        for root, tip, width in strands:
            canvas.triangles(_strand(root, tip, width, 0.0, mix(colour, JELLY_DEEP, 0.3)))
        body = Transform.translation(*centre) @ _squash(offsets).rotated(frame.view.angle)
        self._draw_innards(frame, body)
        self._face.draw(frame, body)
        self._bubble.draw(frame, centre, size)

    def _draw_innards(self, frame: Frame, body: Transform) -> None:
        swirl = self._swirl + self._swirl_rate * TICK * (frame.blend - 1)
        for depth, angle, radius in _SPECKS:
            place = body @ Vec2d(depth, 0).rotated(angle + swirl)
            frame.canvas.disc(*place, radius, faded(WHITE, 0.3))
        start, end = body @ Vec2d(-0.6, 0.48), body @ Vec2d(-0.2, 0.76)
        gleam, middle = end - start, (start + end) / 2
        frame.canvas.oval(*middle, gleam.length, gleam.length * 0.4, faded(WHITE, 0.8), gleam.angle)


def _strands(world: World, jelly: Jelly, centre: Vec2d) -> Iterator[tuple[Vec2d, Vec2d, float]]:
    """Threads of goo to fixed spots on the surface, which stretch and snap as it crawls."""
    surface = jelly.support
    if not (jelly.stuck and surface):
        return
    foot = centre - surface.normal * surface.distance
    along = foot.dot(surface.forward)
    for anchor in range(math.floor(along / _STRAND_GAP) - 2, math.floor(along / _STRAND_GAP) + 4):
        offset = anchor * _STRAND_GAP - along
        slack = 1 - abs(offset) / 1.6
        root = foot + surface.forward * offset - surface.normal * 0.1
        if slack > 0 and abs(offset) > 0.5 and _is_solid(world, jelly, root):
            tip = centre + surface.forward * math.copysign(0.68, offset)
            yield root, tip + surface.normal * (0.25 - slack), 0.09 + 0.3 * slack


def _strand(root: Vec2d, tip: Vec2d, width: float, border: float, colour: Colour) -> mesh.Vertices:
    """Broad at both ends, and drawn thin between them."""
    side = np.array((tip - root).perpendicular_normal())
    spine = np.array(root) + np.outer(_STRAND, tip - root)
    half = np.outer(width * (0.3 + 3.2 * (_STRAND - 0.56) ** 2) + border, side)
    left, right = mesh.rail(spine + half, colour), mesh.rail(spine - half, colour)
    return mesh.between(mesh.feather(left, side), left, right, mesh.feather(right, -side))


def _draw_gathering(frame: Frame, jelly: Jelly) -> None:
    left = (jelly.respawn_wait - frame.blend) / _GATHERING_TICKS
    if left < 1:
        home, radius = respawn_point(frame.world, jelly), 0.36 * math.sqrt(1 - left)
        spoke = Vec2d(0.14 + 2.4 * left, 0)
        drops = [home + spoke.rotated(n * math.tau / 7 + left) for n in range(7)]
        for colour, border in ((JELLY_RIM, 0.06), (JELLY, 0.0)):
            for drop in drops:
                frame.canvas.disc(*drop, radius + border, colour)


def _is_solid(world: World, jelly: Jelly, point: Vec2d) -> bool:
    return world.physics.space.point_query_nearest(point, 0.15, jelly.footholds) is not None


def _squash(offsets: Floats) -> Transform:
    """Maps the unit circle onto the oval that best fits the skin, without turning it."""
    (xx, xy), (_, yy) = (offsets.T @ offsets * (2 / len(offsets))).tolist()
    root = math.sqrt(max(0.0, xx * yy - xy * xy))
    scale = 1 / math.sqrt(xx + yy + 2 * root)
    return Transform((xx + root) * scale, xy * scale, xy * scale, (yy + root) * scale)
