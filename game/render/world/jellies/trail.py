"""What the hero leaves in the air behind it: a scatter of particles, or a ribbon."""

import itertools
from collections import deque
from dataclasses import replace

from game.render.colours import CREAM, GOLD, WHITE, Colour, rgb
from game.render.gfx.canvas import Canvas
from game.render.world.effects.bursts import FILM, Burst, ParticleShape, Tint
from game.render.world.effects.particles import Particles, draw_still
from game.render.world.frame import Frame
from game.sim.jelly.state import Jelly
from game.sim.tuning import TICK

_SPACING = 0.55  # tiles between particles
_SLOWEST = 2.0  # tiles/s; a wobble leaves nothing
_RIBBON_TICKS, _TICKS_A_LINK = 24, 2
_STRIPE = 0.15  # tiles, scaled
_RAINBOW = tuple(map(rgb, ("a86bff", "38b6ff", "5ce65c", "ffe033", "ff6b9e")))


def _scatter(shape: ParticleShape, size: float, *colours: Colour, sprite: str = "") -> Burst:
    return Burst(shape, 1, colours, 2.2, size, 0.8, drag=2, aim=(0, 2), sprite=sprite, behind=True)


# The ribbon has no particles.
TRAILS: dict[str, Burst | None] = {
    "petals": replace(_scatter(ParticleShape.LEAF, 0.19, rgb("ffa8d4"), CREAM), weight=0.04),
    "fizz": replace(_scatter(ParticleShape.HOOP, 0.26, WHITE, FILM), weight=-0.06),
    "hearts": _scatter(ParticleShape.SPRITE, 0.22, rgb("ff5ca8"), rgb("ffb3dd"), sprite="heart"),
    "stardust": _scatter(ParticleShape.SPRITE, 0.32, GOLD, WHITE, FILM, sprite="sparkle"),
    "rainbow": None,
}


class Trail:
    def __init__(self, jelly: Jelly) -> None:
        self._jelly = jelly
        self._travelled = 0.0  # tiles since the last particle
        self._path: deque[complex] = deque(maxlen=_RIBBON_TICKS)  # a place a tick, latest first

    def advance(self, particles: Particles, is_in_play: bool) -> None:
        jelly, style = self._jelly, particles.style
        here, speed = complex(*jelly.centre), jelly.velocity.length
        if not is_in_play or (self._path and abs(here - self._path[0]) > 2 * jelly.scale):
            self._path.clear()
        if not is_in_play:
            return
        self._path.appendleft(here)
        self._travelled += speed * TICK * (speed > _SLOWEST)
        burst = TRAILS.get(particles.outfit_of(jelly).trail)
        if burst and self._travelled > _SPACING * (1 + 2 * style.reduced_motion):
            self._travelled = 0.0
            calm = replace(burst, speed=0.0, weight=0.0)
            particles.emit(jelly, calm if style.reduced_motion else burst, jelly.centre)

    def draw(self, frame: Frame, scale: float) -> None:
        if frame.outfit_of(self._jelly.player).trail == "rainbow":
            ticks = _RIBBON_TICKS // (1 + frame.style.reduced_motion)
            pairs = list(itertools.pairwise(self._path))[:ticks:_TICKS_A_LINK]
            path = [before + (now - before) * frame.blend for now, before in pairs]
            draw_ribbon(frame.canvas, path, _STRIPE * scale)


def draw_ribbon(canvas: Canvas, path: list[complex], stripe: float) -> None:
    """It narrows toward the path's end, and wherever the path is slow, as at a turn."""
    ways = [a - b for a, b in zip(path[:1] + path, path[1:] + path[-1:], strict=False)]
    across = [
        way * 1j / max(abs(way), 3 * stripe) * stripe * (1 - (index / len(path)) ** 2)
        for index, way in enumerate(ways)
    ]
    for row, colour in enumerate(_RAINBOW, -2):
        edge = [(at + side * row, abs(side)) for at, side in zip(path, across, strict=True)]
        for (start, width), (end, _) in itertools.pairwise(edge):
            if width > stripe / 10:
                canvas.line((start.real, start.imag), (end.real, end.imag), width * 1.2, colour)


def draw_sample(canvas: Canvas, name: str, at: complex, tile: float) -> None:
    """A short stretch of it, at rest. `tile` is the size of one."""
    path = [at + complex(0.7 - n / 5, 0.25 - (n / 8.5) ** 2) * tile for n in range(8)]
    if not (burst := TRAILS[name]):
        draw_ribbon(canvas, path, _STRIPE * tile * 0.9)
        return
    for index, place in enumerate((0.38 + 0.25j, -0.15 - 0.3j, -0.5 + 0.25j)):
        colour = burst.colours[index % len(burst.colours)]
        assert not isinstance(colour, Tint)
        with canvas.placed(at.real, at.imag, scale=tile):
            draw_still(canvas, replace(burst, size=burst.size * (1.7 - 0.3 * index)), place, colour)
