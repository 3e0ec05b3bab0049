"""Moons, asteroids and target rings."""

import math
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray
from pymunk import Vec2d

from game.level.things import Belt
from game.render.colours import CREAM, GOLD, WHITE, faded, rgb
from game.render.gfx import mesh
from game.render.gfx.canvas import Canvas
from game.render.world.frame import Frame
from game.render.world.machines.materials import colour_of
from game.sim.toys.satellites import MoonToy, TargetToy
from game.sim.toys.toy import Toy
from game.sim.tuning import TICK

_ROUND = mesh.circle(64)
_ASTEROIDS = tuple(map(rgb, ("e0c4b0", "b8b0e0", "f5e3c9", "c9a0a0", "a8c4e0")))
_BELT_SPRITES: WeakKeyDictionary[Toy[Belt], NDArray[np.float32]] = WeakKeyDictionary()


def draw_moon(frame: Frame, toy: MoonToy) -> None:
    (x, y), angle = frame.pose(toy.row)
    tint = WHITE if toy.lost_at is None else faded(WHITE, 0.4)
    frame.canvas.disc(x, y, toy.spec.radius + 0.3, faded(GOLD, 0.4), blur=0.7)
    frame.canvas.sprite("moon", x, y, 2.08 * toy.spec.radius, angle=angle, tint=tint)


def draw_belt(frame: Frame, toy: Toy[Belt]) -> None:
    canvas, view, belt = frame.canvas, frame.view, toy.spec
    if toy not in _BELT_SPRITES:
        _BELT_SPRITES[toy] = _belt_sprites(canvas, toy)
    if not frame.style.high_contrast:
        half, dust = belt.width / 2 + 0.7, faded(_ASTEROIDS[0], 0.17)
        stops = ((-half, faded(dust, 0)), (0, dust), (half, faded(dust, 0)))
        rails = (mesh.rail(_ROUND * (belt.radius + r) + (belt.x, belt.y), c) for r, c in stops)
        canvas.triangles(mesh.between(*rails, closed=True))
    rows, poses = _BELT_SPRITES[toy], frame.poses[toy.rows]
    rows[:, :2], rows[:, 12] = poses[:, :2], poses[:, 2]
    canvas.sprites(rows[(np.abs(poses[:, :2] - (view.x, view.y)) - 1 < view.reach).all(axis=1)])


def _belt_sprites(canvas: Canvas, toy: Toy[Belt]) -> NDArray[np.float32]:
    rows = []
    for index, body in enumerate(toy.bodies):
        half = 1.65 * math.sqrt(2 * body.moment / body.mass)
        region = canvas.regions["shard" if index % 3 else "asteroid"]
        rows.append((0, 0, half, half, *region.corners, *_ASTEROIDS[index % len(_ASTEROIDS)], 0))
    return np.array(rows, np.float32)


def draw_target(frame: Frame, toy: TargetToy) -> None:
    ring, canvas = toy.spec, frame.canvas
    colour = colour_of(frame, toy) if ring.sends else None
    if toy.opened_at is not None:
        swell = min(1.0, (frame.world.tick - toy.opened_at) * TICK * 3)
        canvas.disc(ring.x, ring.y, ring.radius, faded(colour or GOLD, 0.8 - 0.55 * swell))
        canvas.disc(ring.x, ring.y, ring.radius, colour or GOLD, outline=0.22)
        return
    canvas.sprite("moon", ring.x, ring.y, 1.5, tint=faded(WHITE, 0.28))
    for index in range(10):
        spoke = Vec2d(ring.radius, 0).rotated(math.tau * index / 10 - frame.idle_time * 0.6)
        x, y = spoke + (ring.x, ring.y)
        canvas.box(x, y, 0.24, ring.radius * 0.42, colour or CREAM, radius=0.12, angle=spoke.angle)
