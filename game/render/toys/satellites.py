"""Moons, asteroids and target rings."""

import math

from pymunk import Vec2d

from game.level.things import Belt, Moon, Target
from game.render.colours import CREAM, GOLD, WHITE, faded
from game.render.frame import Frame
from game.sim.toys.toy import Toy
from game.sim.tuning import TICK


def draw_moon(frame: Frame, toy: Toy[Moon]) -> None:
    (x, y), angle = frame.pose(toy.rows[0])
    tint = WHITE if toy.since is None else faded(WHITE, 0.4)
    frame.canvas.disc(x, y, toy.spec.radius + 0.3, faded(GOLD, 0.4), blur=0.7)
    frame.canvas.sprite("moon", x, y, 2.08 * toy.spec.radius, angle=angle, tint=tint)


def draw_belt(frame: Frame, toy: Toy[Belt]) -> None:
    for (x, y, angle), body in zip(frame.poses[toy.rows].tolist(), toy.bodies, strict=True):
        frame.canvas.sprite(
            "pumice", x, y, 2.2 * math.sqrt(2 * body.moment / body.mass), angle=angle
        )


def draw_target(frame: Frame, toy: Toy[Target]) -> None:
    ring, canvas = toy.spec, frame.canvas
    if toy.since is not None:
        swell = min(1.0, (frame.world.tick - toy.since) * TICK * 3)
        canvas.disc(ring.x, ring.y, ring.radius, faded(GOLD, 0.8 - 0.55 * swell))
        canvas.disc(ring.x, ring.y, ring.radius, GOLD, outline=0.22)
        return
    canvas.sprite("moon", ring.x, ring.y, 1.5, tint=faded(WHITE, 0.28))
    for index in range(10):
        spoke = Vec2d(ring.radius, 0).rotated(math.tau * index / 10 - frame.time * 0.6)
        x, y = spoke + (ring.x, ring.y)
        canvas.box(x, y, 0.24, ring.radius * 0.42, CREAM, radius=0.12, angle=spoke.angle)
