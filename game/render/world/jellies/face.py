"""Eyes and a mouth that show what the jelly is doing."""

import itertools
import math

from pymunk import Transform, Vec2d

from game.level.seeds import Dice
from game.render.colours import INK, WHITE, faded, rgb
from game.render.world.frame import Frame
from game.sim.events import Event, EventKind
from game.sim.jelly.state import Jelly

_CHEEK = rgb("ffb3dd")
_TONGUE = rgb("ff7d9c")
_BLINK_TICKS = 7
_SMILE = [Vec2d(0.17 * math.sin(a), -0.15 * math.cos(a)) for a in (-1.1, -0.55, 0, 0.55, 1.1)]


class Face:
    def __init__(self, jelly: Jelly) -> None:
        self._jelly = jelly
        self._dice = Dice("blinks")
        self._gaze = Vec2d(0.5, 0.0)
        self._until_blink = 100
        self._squint = 0  # ticks left
        self._glee = 0
        self._alarm = 0.0
        self._lean = 0.0  # radians from upright

    def advance(self, events: list[Event]) -> None:
        jelly = self._jelly
        if jelly.velocity.length > 1.5:
            heading = jelly.velocity / max(10.0, jelly.velocity.length)
            self._gaze = self._gaze.interpolate_to(heading, 0.2)
        else:
            self._gaze = self._gaze.interpolate_to(jelly.right * self._gaze.dot(jelly.right), 0.1)
        self._until_blink = (self._until_blink or self._dice.roll(110, 260)) - 1
        self._squint, self._glee = max(0, self._squint - 1), max(0, self._glee - 1)
        for event in events:
            if event.kind == EventKind.LAND and event.strength > 0.45:
                self._squint = 12
            elif event.kind in (EventKind.GEM, EventKind.STAR, EventKind.CHECKPOINT, EventKind.WIN):
                self._glee = 26
        falling = jelly.support is None and jelly.velocity.dot(jelly.down) > 14
        self._alarm += (falling - self._alarm) * 0.25
        self._lean += math.remainder(jelly.right.angle - self._lean, math.tau) * 0.15

    def draw(self, frame: Frame, body: Transform) -> None:
        """`body` maps the unit circle onto the jelly, so that the face squashes with it."""
        body = body.rotated(-frame.view.angle).translated(*self._gaze * 0.24).rotated(self._lean)
        origin = body @ Vec2d(0, 0)
        right, up = body @ Vec2d(1, 0) - origin, body @ Vec2d(0, 1) - origin
        wide, tall = min(1.0, right.length), min(1.0, 0.25 + up.length * 0.9)
        for side in (-1, 1):
            cheek = body @ Vec2d(0.5 * side, -0.2)
            frame.canvas.oval(*cheek, 0.22 * wide, 0.13 * tall, faded(_CHEEK, 0.55), self._lean)
            self._draw_eye(frame, body @ Vec2d(0.3 * side, 0.12), side, wide, tall)
        self._draw_mouth(frame, body @ Vec2d(0, -0.2), tall)

    def _draw_eye(self, frame: Frame, at: Vec2d, side: int, wide: float, tall: float) -> None:
        canvas, lean = frame.canvas, self._lean
        if self._squint or self._until_blink < _BLINK_TICKS:
            spread = 0.1 if self._squint else 0.0
            for y in (-spread, spread):
                outer, inner = Vec2d(0.12 * side, y), Vec2d(-0.1 * side, 0)
                canvas.line(at + outer.rotated(lean), at + inner.rotated(lean), 0.07, INK)
            return
        if self._jelly.melted and self._jelly.velocity.length < 13:
            for start, end in itertools.pairwise(_SMILE[::2]):  # blissfully shut
                a, b = (at + Vec2d(p.x, -p.y - 0.1).rotated(lean) for p in (start, end))
                canvas.line(a, b, 0.075, INK)
            return
        scale = 1 + 0.25 * self._alarm
        canvas.oval(*at, 0.43 * wide * scale, 0.54 * tall * scale, WHITE, lean)
        pupil, size = at + self._gaze * 0.075, 1 - 0.3 * self._alarm
        canvas.oval(*pupil, 0.25 * wide * size, 0.33 * tall * size, INK, lean)
        canvas.disc(*(pupil + Vec2d(-0.04, 0.07).rotated(lean) * tall), 0.042 * tall, WHITE)

    def _draw_mouth(self, frame: Frame, at: Vec2d, tall: float) -> None:
        canvas, lean = frame.canvas, self._lean
        below = Vec2d(0, -1).rotated(lean) * tall
        if self._alarm > 0.5:
            canvas.oval(*(at + below * 0.14), 0.17, 0.24 * tall, INK, lean)
        elif self._glee or self._jelly.leap:
            canvas.oval(*(at + below * 0.11), 0.3, 0.26 * tall, INK, lean)
            canvas.oval(*(at + below * 0.17), 0.18, 0.11 * tall, _TONGUE, lean)
        else:
            if self._jelly.stuck:  # tongue out with the effort
                tongue = at + Vec2d(0.07, -0.2 * tall).rotated(lean)
                canvas.oval(*tongue, 0.15, 0.2 * tall, _CHEEK, lean + 0.4)
            curve = [at + Vec2d(p.x, p.y * tall).rotated(lean) for p in _SMILE]
            for start, end in itertools.pairwise(curve):
                canvas.line(start, end, 0.055, INK)
