"""A rival's run, as a pale jelly, or a crowd of them, that nothing touches."""

import math

from pymunk import Vec2d

from game.render.colours import INK, WHITE, Colour, faded, kin_colour, mix, rgb
from game.render.gfx.cameras import HEIGHT, UI_VIEW, WIDTH
from game.render.gfx.canvas import Canvas
from game.render.gfx.lettering import shortened, text_width
from game.render.players import badge_of
from game.render.world.frame import Frame
from game.replay.model import ABOARD, GONE, IN_BUBBLE, MELT_STEPS, SHAPE_STEPS, STEPS, Ghost, Pose
from game.sim.jelly.player import HERO

_ROUND, _PUDDLE = Vec2d(1.8, 1.6), Vec2d(2.5, 0.85)  # the first release's width and height, tiles
EDGE = rgb("8f7bff")
_FADE_TICKS = 20
_UNSEEN = GONE, IN_BUBBLE, ABOARD  # one that is out of play is nobody to race
_PARTY_STRENGTH = 0.75  # fainter, so that four of them do not hide four players
_NAME_SIZE, _NAME_ROOM = 18, 200  # layout units


def draw_ghost(frame: Frame, ghost: Ghost) -> None:
    tick = frame.world.tick
    strength = min(1.0, 1 - (tick - ghost.ticks) / _FADE_TICKS)
    if strength <= 0:
        return
    earlier = {(pose.player, pose.member): pose for pose in ghost.everyone_after(tick - 1)}
    everyone = ghost.everyone_after(tick)
    steps = [(earlier.get((now.player, now.member), now), now) for now in everyone]
    steps = [step for step in steps if not any(pose.melt in _UNSEEN for pose in step)]
    is_party = everyone[0].player != everyone[-1].player
    for before, now in reversed(steps):  # each leader on top of its pieces
        edge = badge_of(now.player).colour if is_party else EDGE
        _draw_piece(frame, before, now, edge, strength * (_PARTY_STRENGTH if is_party else 1))
    if ghost.name and (named := next((step for step in steps if step[1].member == HERO), None)):
        _draw_name(frame, ghost.name, *named, strength)


def draw_name_tag(canvas: Canvas, name: str, x: float, y: float, strength: float = 1.0) -> None:
    name = shortened(name, _NAME_SIZE, _NAME_ROOM)
    width = text_width(name, _NAME_SIZE) + 22
    canvas.box(x, y, width, 28, faded(INK, 0.7 * strength), radius=14)
    canvas.text(name, x, y, _NAME_SIZE, faded(WHITE, strength))


def _draw_name(frame: Frame, name: str, before: Pose, now: Pose, strength: float) -> None:
    """In the layout's units, so that it is level and of one size however the camera moves."""
    view, canvas, scale = frame.view, frame.canvas, math.sqrt(now.size)
    centre = before.place.interpolate_to(now.place, frame.blend)
    if view.sees(*centre, 2 * scale):
        above = (centre - (view.x, view.y)).rotated(-view.angle) + Vec2d(0, 1.15 * scale)
        x, y = above * HEIGHT / view.height + (WIDTH / 2, HEIGHT / 2 + 14)
        canvas.use_camera(UI_VIEW)
        draw_name_tag(canvas, name, x, y, strength)
        canvas.use_camera(view)


def _draw_piece(frame: Frame, before: Pose, now: Pose, edge: Colour, strength: float) -> None:
    moved, scale = now.place - before.place, math.sqrt(now.size)
    centre = now.place - moved * (1 - frame.blend)
    if not frame.view.sees(*centre, 2 * scale):
        return
    canvas, angle = frame.canvas, now.tilt / STEPS * math.tau
    motion = moved.rotated(-angle)
    width, height = _shape(before, motion).interpolate_to(_shape(now, motion), frame.blend)
    body = mix(WHITE, kin_colour(now.member), 0.25) if now.member else WHITE
    canvas.oval(*centre, width + 0.1, height + 0.1, faded(edge, 0.4 * strength), angle)
    canvas.oval(*centre, width - 0.06, height - 0.06, faded(body, 0.55 * strength), angle)
    gaze = max(-0.22, min(0.22, motion.x * 1.3))
    face = min(scale, width / 1.5)  # so that the eyes stay inside a thin one
    for side in (-0.28, 0.28):
        eye = centre + Vec2d((side + gaze) * face, height * 0.08).rotated(angle)
        canvas.oval(*eye, 0.17 * scale, height * 0.19, faded(INK, 0.55 * strength), angle)


def _shape(pose: Pose, motion: Vec2d) -> Vec2d:
    """Its width and height. The first release kept none, so there they are made up."""
    if pose.width:
        return Vec2d(pose.width, pose.height) / SHAPE_STEPS
    stretch = 1 + min(0.15, abs(motion.y) * 0.4)
    width, height = _ROUND.interpolate_to(_PUDDLE, pose.melt / MELT_STEPS)
    return Vec2d(width / stretch, height * stretch)
