"""Draws the diagrams in docs/physics.md from the real simulation."""

import os

os.environ["PYGLET_AUDIO"] = "silent"  # before arcade is imported

import itertools
from pathlib import Path

import pymunk
from PIL import Image, ImageDraw
from pymunk import Vec2d

from game.level.ground.regions import pieces
from game.level.ground.shapes import Shape
from game.level.things import Planet, Raft, Rock
from game.sim.command import IDLE, Command
from game.sim.water.hulls import soft_hull
from game.sim.world import World
from tests.scenes import (
    JUMP,
    MELT,
    RIGHT,
    cosmos,
    hold,
    level_from,
    plain,
    pond,
    throw,
    watch,
    world_from,
)
from tests.sim.water.streams import run, stream_of

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
PAPER, INK, GROUND, FACING = "#fbf7ef", "#3b3149", "#cfe3b4", "#f2b134"
FLESH, BEAD, WATER, FAINT = "#f7c4e4", "#d6248f", "#a9dcea", "#b9aec9"
DEEP = "#6fbdd6"
_WIDTH, _FINER = 720, 3  # pixels; drawn this many times larger, then reduced to smooth it

HILL = r"""
    ..................####..
    .S......./###.....####..
    ######../#####..########
    ######./#######.########
    ########################
"""
TOWER = "\n".join(
    ["#~~~~~~#".ljust(22, ".") + "#~~~~~~~".ljust(32, ".")] * 5
    + ["#~~~~~~#".ljust(22, ".") + "#" * 10 + "." * 22, "###.####"]
    + ["." * 54] * 3
    + ["." * 8 + "###" + "." * 11 + "#"] * 2
    + ["~" * 16 + "." * 6 + "#"] * 2
    + ["#" * 54]
).replace(".", "S", 1)
_HILLS = (23, 0.5), (23, 6), (31, 6), (38, 4.5), (44, 2), (50, 2), (54, 5), (54, 0.5)


class Diagram:
    """A window on a world, in tiles."""

    def __init__(self, left: float, bottom: float, right: float, top: float) -> None:
        self._scale = _WIDTH * _FINER / (right - left)
        self._corner = Vec2d(left, top)
        self._image = Image.new(
            "RGB", (_WIDTH * _FINER, round((top - bottom) * self._scale)), PAPER
        )
        self._pen = ImageDraw.Draw(self._image)
        self.offset = Vec2d(0, 0)  # added to all that is drawn

    def polygon(self, points, fill: str | None, outline: str | None = None) -> None:
        self._pen.polygon([self._pixel(point) for point in points], fill, outline, _FINER)

    def line(self, points, colour: str, width: int = 1) -> None:
        self._pen.line([self._pixel(point) for point in points], colour, width * _FINER, "curve")

    def disc(self, at, radius: float, fill: str | None, outline: str | None = None) -> None:
        self._pen.circle(self._pixel(at), radius * self._scale, fill, outline, _FINER)

    def shape(self, shape: pymunk.Shape, fill: str) -> None:
        if isinstance(shape, pymunk.Circle):
            self.disc(shape.body.position, shape.radius, fill, INK)
        else:
            self.polygon(map(shape.body.local_to_world, shape.get_vertices()), fill, INK)

    def jelly(self, world: World, insides: bool = False) -> None:
        body = world.leader.body
        ring, core = body.ring.tolist(), body.core.body.position
        self.polygon(ring, FLESH)
        for bead in ring:
            self.disc(bead, body.bead_radius, FLESH, None)
        if insides:
            self.disc(core, body.core.radius, None, INK)
            for bead in ring:
                self.disc(bead, body.bead_radius, None, BEAD)
            self.line([*ring, ring[0]], BEAD, 2)

    def save(self, name: str) -> None:
        self._image.reduce(_FINER).quantize(96).save(FOLDER / f"physics-{name}.png", optimize=True)

    def _pixel(self, point) -> tuple[float, float]:
        x, y = (self.offset + tuple(point) - self._corner) * self._scale
        return x, -y


def jelly() -> None:
    """At rest, rising, at the bottom of its landing, running, and melted over a post."""
    diagram, world = Diagram(0, 0.7, 15, 5.0), plain(settle=120)
    diagram.polygon(((0, 0), (15, 0), (15, 1), (0, 1)), GROUND)
    diagram.polygon(((12.3, 1), (13.3, 1), (13.3, 3), (12.3, 3)), GROUND)

    def pose(x: float) -> None:
        diagram.offset = Vec2d(x - world.leader.centre.x, 0)
        diagram.jelly(world, insides=True)

    pose(1.3)
    hold(world, JUMP, 8)
    pose(3.5)
    while "land" not in hold(world, JUMP, 1):
        pass
    while world.leader.velocity.y < -1:
        hold(world, JUMP, 1)
    pose(6.2)
    hold(world, RIGHT, 117)
    pose(9.3)
    world = world_from("....S\n" + "....#\n" * 2 + "#" * 9)
    hold(world, MELT, 90)
    pose(12.8)
    diagram.save("jelly")


def colliders() -> None:
    diagram, world = Diagram(-0.2, -0.2, 24.2, 5.4), world_from(HILL)
    solids = [s for s in world.physics.space.shapes if s.body is world.physics.ground]
    in_map = [shape for shape in solids if shape.bb.top < 100]  # not the map's sides
    for shape in sorted(in_map, key=lambda shape: shape.bb.top - shape.bb.bottom):
        diagram.shape(shape, FACING if shape.bb.top - shape.bb.bottom > 1.01 else GROUND)
    diagram.jelly(world)
    diagram.save("colliders")


def water() -> None:
    """A fifth of a second after a fall into a pool."""
    things = Raft(20, 5.2), Rock(9, 5, 0.7, density=0.5)
    diagram, world = Diagram(5, 2, 25, 8), pond(width=18, depth=4, things=things, settle=300)
    throw(world, (13.5, 9), (0, -6))
    while "splash" not in hold(world, IDLE, 1):
        pass
    hold(world, IDLE, 11)
    pool = world.water.pools[0]
    tops = pool.surface(pool.columns.height).tolist()
    diagram.polygon([(6, 0), (6, tops[0][1]), *tops, (24, tops[-1][1]), (24, 0)], WATER)
    for left in (0, 24):
        diagram.polygon(((left, 0), (left + 6, 0), (left + 6, 5), (left, 5)), GROUND)
    diagram.jelly(world)
    for patch in soft_hull(world.leader.body).patches.T.tolist():
        diagram.disc(world.leader.centre + patch, 0.035, BEAD)
    for loose in world.loose.all.bodies:
        diagram.shape(*loose.body.shapes, FACING)
        for patch in loose.hull.patches.T.tolist():
            diagram.disc(loose.body.local_to_world(patch), 0.035, INK)
    for top in tops:
        diagram.disc(top, 0.06, "#1b7f9e")
    for drop in world.water.droplets:
        diagram.disc(drop.position, drop.size, WATER)
    diagram.save("water")


def flow() -> None:
    """Just after the start. Full columns are darker, and the dots are parcels."""
    level = level_from(TOWER, water_as_drawn=True, shapes=(Shape(_HILLS, smooth=True),))
    diagram, stream = Diagram(0, 0, 54, 17), run(stream_of(level), 1.2)
    network, heads = stream.flow.network, stream.flow.head
    for column in (stream.flow.volume > stream.flow.tuning.dry).nonzero()[0]:
        x, low, roof = network.x[column], network.floor[column], network.roof[column]
        top, colour = (roof, DEEP) if heads[column] >= roof else (heads[column], WATER)
        diagram.polygon(((x, low), (x + 1, low), (x + 1, top), (x, top)), colour, PAPER)
    for piece in pieces(level.terrain.within((0, 0, 54, 17))):
        diagram.polygon(piece.exterior.coords, GROUND, INK)
    for line in stream.stretches():
        diagram.line(line.tolist(), "#1b7f9e", 2)
    for x, y, _, _, volume, *_ in stream.falls.parcels.T.tolist():
        diagram.disc((x, y), volume**0.5 / 2, DEEP)
    diagram.save("flow")


def planets() -> None:
    """A jump from one planet to the next, and a rock on an oval orbit."""
    specs = Planet(0, 0, 3.5, field=10), Planet(13, 1, 4, field=10), Planet(31, 0, 2, field=7.5)
    diagram = Diagram(-11, -10.5, 40, 11.5)
    world = cosmos(*specs, Rock(31, 3.4, 0.4, vx=4.85), angle=25)
    for spec in specs:
        diagram.disc((spec.x, spec.y), spec.field, None, FAINT)
    for planet in world.sky.planets:
        diagram.shape(planet.shape, GROUND)
    rock = world.toys[0].body
    orbit = watch(world, IDLE, 480, lambda _: rock.position)
    diagram.line(orbit, INK)
    diagram.shape(*rock.shapes, FACING)
    diagram.jelly(world)
    for tick in itertools.count():
        hold(world, Command(jump=True), 1)
        if tick % 3 == 0:
            diagram.disc(world.leader.centre, 0.12, BEAD)
        if world.leader.support and tick > 5:
            break
    hold(world, IDLE, 3)
    diagram.jelly(world)
    diagram.save("planets")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for draw in (jelly, colliders, water, flow, planets):
        draw()
