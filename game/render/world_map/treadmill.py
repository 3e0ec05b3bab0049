"""A real jelly that rolls on a floor of its own, to be shown anywhere on the map."""

from game.level.grid import Grid
from game.level.model import Level
from game.render.colours import INK, faded
from game.render.gfx.cameras import CameraView
from game.render.gfx.canvas import Canvas
from game.render.palettes import palette_of
from game.render.style import Style
from game.render.world.effects.particles import Particles
from game.render.world.frame import Frame
from game.render.world.jellies.crowd import Crowd
from game.render.world.poses import Poses
from game.render.world.props.rocket import Rocket
from game.sim.build import build_world
from game.sim.command import AWAY, IDLE, Command
from game.sim.step import step
from game.sim.tuning import TICK

_HALF, _FLOOR = 200, 1.0  # tiles from the treadmill's middle to each end; the height of its top
_TREADMILL = Level(
    "Treadmill",
    "meadow",
    Grid(("#" * 2 * _HALF, "." * 2 * _HALF)),
    start=(_HALF, _FLOOR + 1),
    goal=(_HALF, 60),
)
_SETTLING_TICKS = 70


class Treadmill:
    def __init__(self, style: Style, number: int, players: int) -> None:
        """For the player of that number, of so many."""
        self._style, self._number, self._players = style, number, players
        self._ticks = 0
        self._centres = 0.0, 0.0  # of the body along the floor, at the last two ticks
        self._start()

    def tick(self, command: Command) -> None:
        if abs(self._world.leader.centre.x - _HALF) > _HALF - 10:
            self._start()
        events = step(self._world, *[AWAY] * (self._number - 1), command)
        self._ticks += 1
        self._poses.advance(has_jumped=False)
        self._particles.advance(events)
        self._crowd.advance(self._world, events, self._particles)
        self._centres = self._centres[1], self._world.leader.centre.x

    def frame(self, canvas: Canvas, view: CameraView, blend: float) -> Frame:
        poses, time = self._poses.blended(blend), (self._ticks + blend) * TICK
        palette, dry = palette_of(_TREADMILL), frozenset[tuple[int, int]]()
        return Frame(canvas, self._world, view, palette, dry, poses, blend, time, self._style, {})

    def draw(self, frame: Frame, x: float, y: float, tile: float) -> None:
        """Through a camera that puts the body at a place on the map, with tiles of that size."""
        canvas, view = frame.canvas, frame.view
        canvas.oval(x, y, 1.83 * tile, 0.57 * tile, faded(INK, 0.25))
        before, now = self._centres
        across = before + (now - before) * frame.blend + (view.x - x) / tile
        own = CameraView(across, _FLOOR + 0.1 + (view.y - y) / tile, view.height / tile)
        canvas.use_camera(own)
        frame = self.frame(canvas, own, frame.blend)
        self._particles.draw(frame, behind=True)
        self._crowd.draw(frame)
        self._particles.draw(frame)
        canvas.use_camera(view)

    def _start(self) -> None:
        self._world = world = build_world(_TREADMILL, players=(self._number,))
        world.progress.most_players = self._players  # so that it wears its colour and its mark
        for _ in range(_SETTLING_TICKS):
            step(world, *[AWAY] * (self._number - 1), IDLE)
        self._crowd, self._poses = Crowd(world, Rocket(world)), Poses(world.physics)
        self._particles = Particles(world, self._style)
        self._centres = world.leader.centre.x, world.leader.centre.x
