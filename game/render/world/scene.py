"""A world on the screen: the order in which it is drawn, and the cosmetics that move with it."""

import math
from collections.abc import Callable, Mapping

from pymunk import Vec2d

from game.level.basins import wet_cells
from game.level.ground.regions import Box
from game.render.colours import INK, faded
from game.render.gfx.cameras import UI_VIEW, CameraView
from game.render.gfx.canvas import Canvas
from game.render.palettes import UNDERGROUND, palette_of
from game.render.style import Style
from game.render.world.camera.easing import between
from game.render.world.camera.follow import FollowCamera
from game.render.world.creatures.boss.gullet import draw_gullet
from game.render.world.creatures.kinds import draw_warnings
from game.render.world.effects.bursts import Burst
from game.render.world.effects.contrast import draw_outlines
from game.render.world.effects.debug import draw_physics
from game.render.world.effects.lamps import Lamplight
from game.render.world.effects.lighting import GlowAndVignette
from game.render.world.effects.particles import Particles
from game.render.world.flooded import Flooded
from game.render.world.frame import Frame
from game.render.world.inhabitants.drawer import draw_inhabitants
from game.render.world.inhabitants.population import Population
from game.render.world.jellies.cast import Cast
from game.render.world.land.ground import Ground
from game.render.world.land.hollows import cave_colour
from game.render.world.landmarks.drawer import Landmarks
from game.render.world.limelight import nearest_to
from game.render.world.machines.conveyors import draw_sunken_conveyors
from game.render.world.machines.dust import placed_for_dust
from game.render.world.machines.liveries import liveries_of
from game.render.world.machines.mounts import draw_mounts
from game.render.world.machines.news.bulletins import Bulletins
from game.render.world.machines.wiring.overlay import Wiring
from game.render.world.planets.drawer import PlanetDrawer
from game.render.world.planets.paths import Paths
from game.render.world.poses import Poses
from game.render.world.props.flags import Flags
from game.render.world.props.prizes import Prizes
from game.render.world.props.rocket import Rocket
from game.render.world.props.signs import Signs
from game.render.world.scenery.backdrop import EVERYWHERE, Backdrop
from game.render.world.scenery.storm import Storm
from game.render.world.scenery.supports import Supports
from game.render.world.softs.drawer import SoftDrawer
from game.render.world.toys.drawers import draw_toys
from game.render.world.water.drawer import WaterDrawer
from game.render.world.water.running.drawer import StreamDrawer
from game.sim.creatures.kinds import creatures_in
from game.sim.events import FORMINGS, Event
from game.sim.jelly.state import Role
from game.sim.tuning import TICK
from game.sim.world import World

_DETAIL_FADES = 1.25, 1.5  # as the camera pulls back from so many times its usual height to so many


class Scene:
    def __init__(self, canvas: Canvas, world: World, style: Style) -> None:
        self._style = style
        level = world.level
        self._canvas = canvas
        self._palette = palette_of(level)
        self._liveries = liveries_of(level)
        self._signal_colours = {name: each.colour for name, each in self._liveries.items()}
        self._signs = Signs(level)
        self.ground = Ground(canvas, level) if level.terrain.bounds else None
        self._backdrop = Backdrop(canvas, level, self._palette)
        self._landmarks = Landmarks(canvas, level, self._palette, self.ground)
        self._water = WaterDrawer(canvas, level, self._palette)
        self._stream = StreamDrawer(canvas, world, style) if world.water.stream else None
        self._planets = PlanetDrawer(canvas, level, self._palette)
        self._softs = SoftDrawer(level)
        self._supports = Supports(world, self._palette)
        self._vignette = GlowAndVignette(canvas, self._palette)
        self._lamplight = Lamplight(canvas) if level.world in UNDERGROUND else None
        self.inhabitants = Population(world, style)
        self._ticks = 0
        self.behind_jelly: Callable[[Frame], None] | None = None  # draws a ghost, or props
        self.before_jelly: Callable[[Frame], None] | None = None
        self.start(world)

    def start(self, world: World) -> None:
        """Show a fresh world of the same level. The scenery is kept, which makes this quick."""
        self._world = world
        self.camera = FollowCamera(world, self._style)
        stream = world.water.stream
        self._wet = Flooded(stream.flow) if stream else wet_cells(world.level.terrain)
        self._planets.start(world)
        self._softs.start()
        if self._stream:
            self._stream.start(world)
        self.inhabitants.start(world, self.camera.view(1.0))
        self._prizes, self._flags, self._rocket = Prizes(world), Flags(), Rocket(world)
        self._wiring = Wiring(world, self._liveries, self._rocket.hatch)
        self.bulletins = Bulletins(world, self._liveries, self._style)
        self._creatures = creatures_in(world)
        self.cast = Cast(world, self._rocket)
        self._particles = Particles(world, self._style)
        self._paths = Paths()
        self._storm = Storm(world)
        self._poses = Poses(world.physics)

    def advance(self, world: World, events: list[Event]) -> None:
        """Call once after every tick."""
        if world is not self._world:
            self.start(world)
            return
        self._ticks += 1
        # The toys are put back when a leader forms, unless a friend has played on.
        formed = (event.jelly for event in events if event.kind in FORMINGS)
        leaders = [jelly for jelly in formed if jelly and jelly.role is Role.LEADING]
        self._poses.advance(has_jumped=bool(leaders) and not world.has_living_besides(leaders))
        self.camera.follow(world, events)
        self._planets.advance(world, events)
        self._softs.advance()
        self._storm.advance()
        view = self.camera.view(1.0)
        if self._stream:
            self._stream.advance(view)
        self.inhabitants.advance(events, view)
        self._prizes.advance(world)
        self._flags.advance(events)
        self.bulletins.advance(events, view)
        self._particles.advance(list(placed_for_dust(world, events, view)))
        self.cast.advance(world, events, self._particles)
        self._rocket.advance(world, self._particles)

    def show_bursts(self, bursts: list[Burst], place: Vec2d) -> None:
        """Particles that no event caused."""
        for burst in bursts:
            self._particles.emit(nearest_to(self._world, place), burst, place)

    def draw(self, blend: float, buttons: Mapping[str, str] | None, debug: bool = False) -> None:
        """With no names for the buttons, signs are left out."""
        canvas = self._canvas
        poses = self._poses.blended(blend)
        view, time = self.camera.view(blend), (self._ticks + blend) * TICK
        frame = Frame(
            canvas,
            self._world,
            view,
            self._palette,
            self._wet,
            poses,
            blend,
            time,
            self._style,
            self._signal_colours,
        )
        canvas.omits_garnish = self._style.omits_garnish
        canvas.detail = self._detail()
        canvas.use_camera(view)
        if self.ground:
            self.ground.show(view)
        self._draw_scenery(frame)
        canvas.submit()
        self._wiring.lay(frame)
        self._wiring.draw_wires(frame)
        self._softs.draw_fixed(frame)
        self._flags.draw(frame, self._softs.carried)
        self._paths.draw(frame)
        self._signs.draw_in_the_open(frame, buttons)
        self._draw_actors(frame)
        self._water.draw_in_front(frame)
        if self._stream:
            self._stream.draw_in_front(frame)
        # Over the jelly, so that the instant of overlap in a hard landing is never seen.
        if self.ground:
            self.ground.draw(frame)
            self._landmarks.draw_over_land(frame)
            if self._lamplight:
                self._lamplight.draw_on_rock(self.ground.silhouette)
        if self._stream:
            self._stream.draw_over_land(frame)
        self._planets.draw_planets(frame)
        draw_sunken_conveyors(frame)
        self._wiring.draw_over_land(frame)
        draw_warnings(frame, self._creatures)
        draw_gullet(frame, self.cast.draw)
        canvas.submit()
        if self._style.high_contrast:
            draw_outlines(frame)
        for covered in self._signs.draw_on_land(canvas):
            with canvas.clipped_to_pixels(covered):  # no sign may hide the jelly or a hazard
                self._draw_actors(frame)
        self.cast.draw_floating(frame)
        self._particles.draw(frame)
        self._rocket.draw_family(frame)
        self._prizes.draw_taken(frame)
        if debug:
            draw_physics(frame)
        self._draw_on_lens(canvas)
        self._work_ahead(view)

    def _detail(self) -> float:
        """A view that has pulled back for company has more to draw, so it drops the trifles."""
        whole, gone = _DETAIL_FADES
        share = between((gone - self.camera.pull_back) / (gone - whole), 0.0, 1.0)
        return 1.0 if self._style.rich else share

    def _draw_on_lens(self, canvas: Canvas) -> None:
        if self._style.shows_rich_effects:
            self._vignette.draw(canvas)
        canvas.use_camera(UI_VIEW)
        if veil := self.camera.veil:
            canvas.veil(faded(INK, veil))

    def _work_ahead(self, view: CameraView) -> None:
        """While the last pixels are being filled."""
        if self.ground:
            self.ground.chunks.look_ahead(view)
        if self._stream:
            self._stream.catch_up()
        self._landmarks.look_ahead(view)

    def _draw_scenery(self, frame: Frame) -> None:
        ground = self.ground
        frame.canvas.animate_stamps(frame.idle_time)
        flooded = self._stream.hides_below(frame.view) if self._stream else -math.inf
        self._backdrop.draw(frame, showing := self._hide_backdrop(frame, flooded))
        self._storm.draw(frame)
        frame.canvas.submit()
        if ground:
            ground.draw_hollows(frame)
        # The back of a cave hides the backdrop, but a landmark stands in front of it.
        covered = flooded if ground and ground.shows_caves else showing[1]
        self._landmarks.draw_behind_water(frame, covered)
        self._planets.draw_fields(frame)
        self._water.draw_behind(frame)
        if self._stream:
            self._stream.draw_behind(frame, self._landmarks.draw_over_water)
        else:
            self._landmarks.draw_over_water(frame, self._water.highest)
        self._supports.draw(frame)
        draw_mounts(frame)
        if self._lamplight:
            self._lamplight.draw_on_cave(frame, self.cast.lamps(frame))
        self._planets.draw_growth(frame)
        if ground:
            ground.draw_plants(frame)
        draw_inhabitants(frame, self.inhabitants.shown)

    def _hide_backdrop(self, frame: Frame, by_water: float) -> Box:
        """Returns the box outside which it need not be drawn."""
        left, by_land, right, top = (
            self.ground.leaves_open(frame.view) if self.ground else EVERYWHERE
        )
        if by_water > by_land and frame.world.level.shapes:  # for a crack that no column is in
            with frame.canvas.clipped(-math.inf, by_land, math.inf, by_water):
                frame.canvas.fill(cave_colour(self._palette))
        return left, max(by_land, by_water), right, top

    def _draw_actors(self, frame: Frame) -> None:
        self._rocket.draw(frame)
        if self.ground:
            self.ground.draw_spikes(frame)
        self._prizes.draw(frame)
        self._softs.draw_loose(frame)
        draw_toys(frame)
        self._wiring.draw_badges(frame)
        if self.behind_jelly:
            self.behind_jelly(frame)
        self._particles.draw(frame, behind=True)
        self.cast.draw(frame)
        if self.before_jelly:
            self.before_jelly(frame)
