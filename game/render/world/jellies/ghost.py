"""A rival's run, as a pale jelly that nothing touches."""

import math

from pymunk import Vec2d

from game.render.colours import INK, WHITE, faded, rgb
from game.render.world.frame import Frame
from game.replay.model import GONE, MELT_STEPS, STEPS, Ghost

_ROUND, _PUDDLE = Vec2d(1.8, 1.6), Vec2d(2.5, 0.85)  # width and height, in tiles
_EDGE = rgb("8f7bff")
_FADE_TICKS = 20


def draw_ghost(frame: Frame, ghost: Ghost) -> None:
    tick = frame.world.tick
    before, now = (ghost.poses[max(0, min(ghost.ticks, tick - back) - 1)] for back in (1, 0))
    strength = min(1.0, 1 - (tick - ghost.ticks) / _FADE_TICKS)
    if GONE in (before.melt, now.melt) or strength <= 0:
        return
    moved = Vec2d(now.x - before.x, now.y - before.y) / STEPS
    centre = Vec2d(now.x, now.y) / STEPS - moved * (1 - frame.blend)
    if not frame.view.sees(*centre, 2):
        return
    canvas, angle = frame.canvas, now.tilt / STEPS * math.tau
    motion = moved.rotated(-angle)
    stretch = 1 + min(0.15, abs(motion.y) * 0.4)
    width, height = _ROUND.interpolate_to(_PUDDLE, now.melt / MELT_STEPS)
    width, height = width / stretch, height * stretch
    canvas.oval(*centre, width + 0.1, height + 0.1, faded(_EDGE, 0.4 * strength), angle)
    canvas.oval(*centre, width - 0.06, height - 0.06, faded(WHITE, 0.55 * strength), angle)
    gaze = max(-0.22, min(0.22, motion.x * 1.3))
    for side in (-0.28, 0.28):
        eye = centre + Vec2d(side + gaze, height * 0.08).rotated(angle)
        canvas.oval(*eye, 0.17, height * 0.19, faded(INK, 0.55 * strength), angle)
