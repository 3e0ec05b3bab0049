"""The foul weather that a boss can bring to one phase of its fight. It is only for show."""

import math

from game.level.seeds import Dice
from game.render.colours import CREAM, faded, rgb
from game.render.gfx import mesh
from game.render.ui.faces.sketch import Oval
from game.render.world.creatures.brush import Brush
from game.render.world.frame import Frame
from game.sim.bosses.state import bosses_in
from game.sim.jelly.running import approach
from game.sim.tuning import TICK
from game.sim.world import World

_GLOOM, _HAZE, _RAIN = rgb("1c2447"), rgb("4f6f8f"), rgb("d5e6ff")
_BANKS = (rgb("46527d"), 6.4, 1.1), (rgb("2b3359"), 7.9, 2.0)  # with each one's height and speed
_GATHERING = 2.5  # seconds
_HEIGHT, _SPAN = 18.0, 40.0  # of the screen, and of all that wraps round, in the sky's own units
_PUFFS, _DROPS = 14, 70
_FALL = -7 - 20j  # of rain, in a second
_BOLT_EVERY, _BOLT_LASTS = 2.3, 0.6  # seconds. The sky itself never flashes


class Storm:
    def __init__(self, world: World) -> None:
        self._bosses = [boss for boss in bosses_in(world) if boss.spec.storm]
        self._strength = float(self._is_due)
        dice = Dice("storm")
        self._drops = [
            complex(dice.between(0, _SPAN), dice.between(0, _HEIGHT)) for _ in range(_DROPS)
        ]

    @property
    def _is_due(self) -> bool:
        return any(b.phase + 1 == b.spec.storm and not b.is_beaten for b in self._bosses)

    def advance(self) -> None:
        self._strength = approach(self._strength, float(self._is_due), TICK / _GATHERING)

    def draw(self, frame: Frame) -> None:
        """Over the backdrop and behind all else, so that it hides nothing that matters."""
        if not self._strength or frame.style.high_contrast:
            return
        view, (across, up) = frame.view, frame.view.reach
        low, high = faded(_HAZE, 0.72 * self._strength), faded(_GLOOM, 0.92 * self._strength)
        stops = {view.y - up: low, view.y + up: high}
        frame.canvas.triangles(mesh.upright(view.x - across, view.x + across, stops))
        axes = Oval.round(complex(view.x, view.y), view.height / _HEIGHT, view.angle)
        sky = Brush(frame.canvas, axes)
        if not frame.style.reduced_motion:
            self._draw_bolt(sky, frame.time)
            self._draw_rain(sky, frame.time, view.x)
        self._draw_clouds(sky, frame.idle_time)

    def _draw_bolt(self, sky: Brush, time: float) -> None:
        number, age = divmod(time, _BOLT_EVERY)
        if age > _BOLT_LASTS:
            return
        dice, glare = Dice("bolt", int(number)), (1 - (age / _BOLT_LASTS) ** 2) * self._strength
        x = dice.between(-13, 13)
        bolt = [complex(x + (-1) ** n * dice.between(0.1, 0.9), 7 - 1.4 * n) for n in range(7)]
        sky.limb(bolt, (0.7, 0.2), faded(_RAIN, 0.2 * glare))
        sky.limb(bolt, (0.24, 0.05), faded(CREAM, glare))

    def _draw_rain(self, sky: Brush, time: float, travelled: float) -> None:
        for drop in self._drops:
            at = drop + _FALL * time - travelled / 3
            at = complex(at.real % _SPAN - _SPAN / 2, at.imag % _HEIGHT - _HEIGHT / 2)
            sky.line([at, at + _FALL * 0.045], 0.05, faded(_RAIN, 0.45 * self._strength))

    def _draw_clouds(self, sky: Brush, time: float) -> None:
        """They come down from over the top of the screen."""
        for colour, height, speed in _BANKS:
            for number in range(_PUFFS):
                x = (number * _SPAN / _PUFFS - speed * time) % _SPAN - _SPAN / 2
                y = height + 1.5 + 0.5 * math.sin(number * 2.4) + 4 * (1 - self._strength)
                sky.oval(complex(x, y), 4.6, 3.6, colour)
