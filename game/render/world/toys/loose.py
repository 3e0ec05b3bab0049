"""Rocks, crates and rafts."""

from pymunk import Vec2d

from game.level.things import Crate, Raft, Rock
from game.render.colours import WOOD, WOOD_DARK, WOOD_LIGHT
from game.render.world.frame import Frame
from game.sim.toys.toy import Toy


def draw_rock(frame: Frame, toy: Toy[Rock]) -> None:
    centre, angle = frame.pose(toy.row)
    name = "rock" if toy.spec.density >= 1 else "ball"
    frame.canvas.sprite(name, *centre, 2.08 * toy.spec.radius, angle=angle)


def draw_crate(frame: Frame, toy: Toy[Crate]) -> None:
    centre, angle = frame.pose(toy.row)
    frame.canvas.sprite("crate", *centre, 1.02 * toy.spec.size, angle=angle)


def draw_raft(frame: Frame, toy: Toy[Raft]) -> None:
    centre, angle = frame.pose(toy.row)
    width, height = toy.spec.width, toy.spec.height
    draw_plank(frame, centre, angle, width, height)
    logs = max(1, round(width / height))
    for log in range(logs):
        x, y = centre + Vec2d((log + 0.5) / logs * width - width / 2, 0).rotated(angle)
        frame.canvas.disc(x, y, height * 0.3, WOOD_LIGHT)
        frame.canvas.disc(x, y, height * 0.17, WOOD, outline=height * 0.07)


def draw_plank(frame: Frame, centre: Vec2d, angle: float, width: float, height: float) -> None:
    x, y = centre
    frame.canvas.box(x, y, width, height, WOOD_DARK, radius=0.22, angle=angle)
    frame.canvas.box(x, y, width - 0.14, height - 0.14, WOOD, radius=0.16, angle=angle)
    if width > 1.5:
        x, y = centre + Vec2d(0, height / 2 - 0.17).rotated(angle)
        frame.canvas.box(x, y, width - 0.5, 0.09, WOOD_LIGHT, radius=0.05, angle=angle)
