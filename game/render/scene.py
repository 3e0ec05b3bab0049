"""A world on the screen: the order in which it is drawn, and the cosmetics that move with it."""

import math
from collections.abc import Callable, Mapping

from game.level.basins import wet_cells
from game.level.things import Sign
from game.render.camera import Camera
from game.render.canvas import SCREEN, Canvas
from game.render.debug import draw_physics
from game.render.frame import Frame
from game.render.jelly import JellyDrawer
from game.render.land.ground import Ground
from game.render.palettes import palette_of
from game.render.particles import Particles
from game.render.planets import PlanetDrawer
from game.render.props import BOARDING_SECONDS, Props
from game.render.scenery.backdrop import Backdrop
from game.render.signs import draw_signs
from game.render.style import Style
from game.render.toys.drawers import ToyDrawer
from game.render.water import WaterDrawer
from game.sim.events import Event, EventKind
from game.sim.tuning import TICK
from game.sim.world import World


class Scene:
    def __init__(self, canvas: Canvas, world: World, style: Style) -> None:
        self._style = style
        level = world.level
        self._canvas = canvas
        self._palette = palette_of(level)
        self._signs = level.all(Sign)
        self._ground = Ground(canvas, level, self._palette) if level.grid.rows else None
        self._backdrop = Backdrop(canvas, level, self._palette)
        self._wet = wet_cells(level.grid)
        self._water = WaterDrawer(canvas, level, self._palette)
        self._toys = ToyDrawer(world)
        self._ticks = 0
        self.behind_jelly: Callable[[Frame], None] | None = None  # draws a ghost
        self.start(world)

    def start(self, world: World) -> None:
        """Show a fresh world of the same level. The scenery is kept, which makes this quick."""
        self._world = world
        self.camera = Camera(world, self._style)
        self._planets = PlanetDrawer(world)
        self._props, self._jelly, self._particles = Props(world), JellyDrawer(), Particles()
        self._poses = self._poses_before = world.physics.state[:, :3].copy()

    def advance(self, world: World, events: list[Event]) -> None:
        """Call once after every tick."""
        if world is not self._world:
            self.start(world)
            return
        self._ticks += 1
        self._poses_before, self._poses = self._poses, world.physics.state[:, :3].copy()
        if any(event.kind == EventKind.RESPAWN for event in events):
            self._poses_before = self._poses
        self.camera.follow(world, events)
        self._planets.advance(world)
        for part in (self._props, self._jelly, self._particles):
            part.advance(world, events)

    def draw(self, blend: float, buttons: Mapping[str, str] | None, debug: bool = False) -> None:
        """With no names for the buttons, signs are left out."""
        canvas = self._canvas
        poses = self._poses_before + (self._poses - self._poses_before) * blend
        view, time = self.camera.view(blend), (self._ticks + blend) * TICK
        frame = Frame(
            canvas, self._world, view, self._palette, self._wet, poses, blend, time, self._style
        )
        ground = self._ground
        canvas.stir(frame.idle_time)
        self._backdrop.draw(frame, ground.hides_below(view) if ground else -math.inf)
        canvas.look(view)
        self._planets.draw_fields(frame)
        if ground:
            ground.draw_hollows(frame)
        self._water.draw_behind(frame)
        if ground:
            ground.draw_plants(frame)
        if buttons is not None:
            draw_signs(frame, self._signs, buttons)
        self._props.draw(frame)
        self._toys.draw(frame)
        self._planets.draw_paths(frame)
        if self.behind_jelly:
            self.behind_jelly(frame)
        self._particles.draw(frame)
        self._jelly.draw(frame, size=1 - self._props.seconds_since_win / BOARDING_SECONDS)
        self._water.draw_in_front(frame)
        # Over the jelly, so that the instant of overlap in a hard landing is never seen.
        if ground:
            ground.draw(frame)
        self._planets.draw_planets(frame)
        if debug:
            draw_physics(frame)
        canvas.look(SCREEN)
