"""Rocks, crates and rafts."""

from game.level.things import Crate, Raft, Rock
from game.render.colours import WOOD, WOOD_DARK, WOOD_LIGHT
from game.render.world.frame import Frame
from game.render.world.pen import Pen
from game.sim.toys.toy import Toy


def draw_rock(frame: Frame, toy: Toy[Rock]) -> None:
    centre, angle = frame.pose(toy.row)
    name = "rock" if toy.spec.density >= 1 else "ball"
    frame.canvas.sprite(name, *centre, 2.08 * toy.spec.radius, angle=angle)


def draw_crate(frame: Frame, toy: Toy[Crate]) -> None:
    centre, angle = frame.pose(toy.row)
    frame.canvas.sprite("crate", *centre, 1.02 * toy.spec.size, angle=angle)


def draw_raft(frame: Frame, toy: Toy[Raft]) -> None:
    pen, width, height = Pen.on_body(frame, toy.row), toy.spec.width, toy.spec.height
    draw_plank(pen, width, height)
    logs = max(1, round(width / height))
    for x in ((log + 0.5) / logs * width - width / 2 for log in range(logs)):
        pen.disc(x, 0, height * 0.3, WOOD_LIGHT)
        pen.disc(x, 0, height * 0.17, WOOD, outline=height * 0.07)


def draw_plank(pen: Pen, width: float, height: float, x: float = 0.0, y: float = 0.0) -> None:
    pen.box(x, y, width, height, WOOD_DARK, radius=0.22)
    pen.box(x, y, width - 0.14, height - 0.14, WOOD, radius=0.16)
    if width > 1.5:
        pen.box(x, y + height / 2 - 0.17, width - 0.5, 0.09, WOOD_LIGHT, radius=0.05)
