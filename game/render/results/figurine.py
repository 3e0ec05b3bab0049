"""A jelly that is posed rather than simulated, with the flesh, face and hat of play."""

import cmath
import math
from dataclasses import dataclass, field, replace

import numpy as np

from game.render.colours import GOLD, INK, WHITE, faded
from game.render.gfx.canvas import Canvas
from game.render.outfit import Outfit
from game.render.players import draw_mark, in_company
from game.render.style import Style
from game.render.ui.faces.acting import Bearing
from game.render.ui.faces.hats import HATS, dangle_of, hat_sketch
from game.render.ui.faces.portraits import add_face
from game.render.ui.faces.sketch import Oval, Page
from game.render.world.jellies import body, ghost
from game.render.world.jellies.body import Paint
from game.render.world.jellies.skin import Flesh, Points, flesh_within
from game.sim.jelly.player import HERO

_TURNS = np.linspace(0, math.tau, 64, endpoint=False)
_HEIGHT = 1.72  # radii, at rest
_LEAP = 0.8  # radii off the floor at the top of a leap


@dataclass(frozen=True)
class Figurine:
    member: int
    foot: complex
    radius: float
    bearing: Bearing = field(default_factory=Bearing)
    tilt: float = 0.0  # radians clockwise, on a slope
    is_ghost: bool = False
    is_missing: bool = False  # only its empty place shows
    player: int = 0  # whose colour and mark it wears, in company
    is_crowned: bool = False

    def skin_at(self, turns: float) -> complex:
        """Counter-clockwise from its right, so that a quarter is its crown."""
        return complex(self.outline()[round(turns * len(_TURNS))])

    def outfit(self, bought: Outfit) -> Outfit:
        outfit = in_company(bought, self.player) if self.player else bought
        return replace(outfit, hat="none") if self.is_crowned else outfit

    def moved(self, way: complex) -> "Figurine":
        return replace(self, foot=self.foot + way)

    def outline(self) -> Points:
        """It sags where it sits, rounds out in the air, bends as it leans and keeps its area."""
        bearing, tall = self.bearing, 1 + self.bearing.stretch
        sag = 0.26 * (1 - min(1.0, 3 * bearing.rise))
        round_heights = (1 + np.sin(_TURNS)) / 2
        heights = round_heights ** (1 + 1.6 * sag)
        across = np.cos(_TURNS) / tall**0.8 + bearing.lean * heights**1.6
        points = (across + 1j * (heights * _HEIGHT * tall + bearing.rise * _LEAP)) * self.radius
        outline: Points = self.foot + points * cmath.rect(1.0, -self.tilt)
        return outline


def draw_figurines(
    canvas: Canvas, style: Style, figurines: list[Figurine], time: float, ghosts_name: str = ""
) -> None:
    paints = [_paint(figurine, style) for figurine in figurines]
    fleshes = flesh_within(
        np.array([figurine.outline() for figurine in figurines]),
        np.array([paint.rim_width for paint in paints]),
        np.array([cmath.rect(1.0, -each.tilt - 0.45 * each.bearing.lean) for each in figurines]),
    )
    for figurine, flesh, meshes in zip(
        figurines, fleshes, body.bodies(fleshes, paints), strict=True
    ):
        for triangles in meshes:
            canvas.triangles(triangles)
        middle, top = flesh.heart.centre, figurine.skin_at(0.25)
        if figurine.is_missing:
            canvas.text("?", middle.real, middle.imag, figurine.radius, faded(WHITE, 0.7))
        else:
            _draw_face(canvas, style, figurine, flesh, time)
        if figurine.is_ghost and ghosts_name:
            ghost.draw_name_tag(canvas, ghosts_name, figurine.foot.real, top.imag + 28)
        if figurine.player and figurine.member == HERO:
            _draw_aerial(canvas, figurine, figurine.outfit(style.outfit).hat in HATS)
        if figurine.is_crowned:
            at, lean = top + 0.26j * figurine.radius, -0.7 * figurine.bearing.lean
            draw_crown(canvas, at.real, at.imag, 0.95 * figurine.radius, lean)
        if figurine.bearing.is_dizzy:
            _draw_daze(canvas, top, figurine.radius, time)


def draw_crown(canvas: Canvas, x: float, y: float, size: float, angle: float = 0.0) -> None:
    canvas.sprite("signal_crown", x, y, size * 1.16, angle=angle, tint=INK)
    canvas.sprite("signal_crown", x, y, size, angle=angle, tint=GOLD)


def _draw_aerial(canvas: Canvas, figurine: Figurine, is_hatted: bool) -> None:
    """As in play, it leans out of the way of whatever is on its head."""
    turns, radius = 0.11 if is_hatted or figurine.is_crowned else 0.21, figurine.radius
    root = figurine.skin_at(turns)
    tip = root + cmath.rect(0.42 * radius, math.tau * turns - figurine.bearing.lean)
    for width, colour in ((0.15, INK), (0.08, WHITE)):
        canvas.line((root.real, root.imag), (tip.real, tip.imag), width * radius, colour)
    draw_mark(canvas, figurine.player, tip.real, tip.imag, 0.54 * radius)


def _draw_daze(canvas: Canvas, top: complex, radius: float, time: float) -> None:
    for star in range(3):
        turn = time * 5 + star * math.tau / 3
        at = top + complex(0.9 * math.cos(turn), 0.2 + 0.16 * math.sin(turn)) * radius
        canvas.sprite("daze", at.real, at.imag, radius * (0.55 - 0.1 * math.sin(turn)), angle=turn)


def _draw_face(canvas: Canvas, style: Style, figurine: Figurine, flesh: Flesh, time: float) -> None:
    outfit = figurine.outfit(style.outfit)
    page, bearing, hat = Page(), figurine.bearing, outfit.hat
    tint = ghost.EDGE if figurine.is_ghost else outfit.tint_of(figurine.member)
    page.add(body.sheen(), flesh.heart)
    add_face(page, figurine.member, bearing.mood, flesh.heart, bearing.gaze, tint)
    if figurine.member == HERO and not figurine.is_ghost and hat in HATS:
        seat = Oval.round(figurine.skin_at(0.25) - 3j, 0.9 * figurine.radius, -0.7 * bearing.lean)
        dangle = dangle_of(hat, complex(bearing.lean, -2 * bearing.stretch), time)
        page.add(hat_sketch(hat, WHITE if style.high_contrast else INK), seat, dangle)
    page.draw(canvas)


def _paint(figurine: Figurine, style: Style) -> Paint:
    style = replace(style, outfit=figurine.outfit(style.outfit))
    paint = body.paint_of(style, figurine.member, figurine.radius)
    tint = style.outfit.tint_of(figurine.member)
    if figurine.is_missing:
        top, underside, rim = faded(INK, 0.35), faded(INK, 0.35), faded(tint, 0.7)
    elif figurine.is_ghost:
        top, underside, rim = faded(WHITE, 0.9), faded(ghost.EDGE, 0.6), ghost.EDGE
    else:
        return paint
    return Paint(top, underside, WHITE if style.high_contrast else rim, paint.rim_width, 0.0)
