"""Dotted lines that show where the jelly and the moons are going."""

from game.level.things import Moon
from game.render.colours import GOLD, JELLY_RIM, Colour, faded
from game.render.frame import Frame
from game.sim.foresight import coasting_path, jelly_path

_JELLY_TICKS, _MOON_TICKS = 72, 140


def draw_paths(frame: Frame) -> None:
    world = frame.world
    if not world.sky.planets:
        return
    is_flying = world.alive and not (world.jelly.support or world.jelly.wet or world.progress.won)
    if is_flying and (world.jelly.planet or not world.level.has_down):
        _draw_dots(frame, jelly_path(world, _JELLY_TICKS), JELLY_RIM)
    if world.progress.shut_targets:
        for moon in (toy.bodies[0] for toy in world.toys if isinstance(toy.spec, Moon)):
            if frame.view.sees(moon.position.x, moon.position.y, 20):
                path = coasting_path(world, moon.position, moon.velocity, _MOON_TICKS)
                _draw_dots(frame, path, GOLD)


def _draw_dots(frame: Frame, path: list[complex], colour: Colour) -> None:
    # Dots keep their places in the world as the jelly eats its way along them.
    for index in range(3 + -frame.world.tick % 4, len(path), 4):
        fade = min(1.0, 2.5 * (1 - index / len(path)) + 0.25)
        frame.canvas.disc(path[index].real, path[index].imag, 0.14, faded(colour, 0.9 * fade))
