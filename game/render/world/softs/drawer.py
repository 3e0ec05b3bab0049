"""The level's soft things. A creature's body is left to the creature's drawer."""

import numpy as np
from pymunk import Vec2d

from game.level.ground.regions import Box, widened
from game.level.model import Level
from game.level.softs.soft import AIR
from game.render.colours import faded
from game.render.world.frame import Frame
from game.render.world.softs import coat, fittings
from game.render.world.softs.figure import Figure
from game.render.world.softs.outfit import Outfit
from game.sim.softs.state import SoftInPlay, Softs

_FITTINGS = 3.0  # tiles past its skin that a string or a stem may reach
_STRAYING = 4.0  # tiles that a body may fly between two of the world's reviews
_AHEAD = 10.0  # tiles from the view, within which one more is dressed in each frame
_KEPT = 48  # outfits out of view
_GHOSTLY = 0.3  # the opacity of a balloon that is on its way back
_PLANTED = 0.7  # tiles from a point of the skin, within which a flag stands on it


class SoftDrawer:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._outfits: dict[int, Outfit] = {}  # by number, the longest out of view first
        self._balloon_homes = {
            number: (*soft.polygon.centroid.coords[0], soft.polygon.length / 4)
            for number, soft in enumerate(level.softs)
            if soft.waits and soft.stuff.density < AIR
        }

    def start(self) -> None:
        self._fixed: list[Figure] = []  # these two are in view
        self._loose: list[Figure] = []

    def advance(self) -> None:
        for figure in (*self._fixed, *self._loose):
            figure.advance(self._level.has_down)

    def draw_fixed(self, frame: Frame) -> None:
        """Those that stay put, as land does, go behind flags and signs. Call this first."""
        if frame.world.softs.of_level:
            seen = self._in_view(frame)
            self._fixed = [figure for figure in seen if _is_fixed(figure.soft)]
            self._loose = [figure for figure in seen if not _is_fixed(figure.soft)]
            self._draw_homecomings(frame)
            _draw(frame, self._fixed)

    def draw_loose(self, frame: Frame) -> None:
        _draw(frame, self._loose)

    def carried(self, foot: Vec2d) -> Vec2d:
        """Where something is now that was stood on the ground, if that ground is soft."""
        for skin in (figure.skin for figure in self._fixed):
            gaps = np.abs(skin.hide.rest.edge - complex(*foot))
            if gaps.min() < _PLANTED:
                shift = (skin.edge - skin.hide.rest.edge)[gaps.argmin()]
                return foot + (shift.real, shift.imag)
        return foot

    def _draw_homecomings(self, frame: Frame) -> None:
        """A balloon that was missed grows again, faintly, where it waited."""
        world = frame.world
        for number, home in self._balloon_homes.items():
            soft = world.softs.of_level[number]
            if soft.is_loose and frame.view.sees(*home):
                outfit = self._outfits[number] = self._outfits.get(number) or Outfit(
                    self._level, soft
                )
                share = min(1.0, (world.tick - soft.touched_at) / world.tuning.softs.comeback_ticks)
                rest, paint = outfit.hide.rest, outfit.coats[False]
                ghost = paint._replace(flesh=faded(paint.flesh, _GHOSTLY))
                frame.canvas.triangles(coat.flesh(rest.scaled(share), ghost))
                frame.canvas.shapes(fittings.homecoming(rest, share, paint.flesh))

    def _in_view(self, frame: Frame) -> list[Figure]:
        view, (across, up), softs = frame.view, frame.view.reach, frame.world.softs
        box = widened((view.x - across, view.y - up, view.x + across, view.y + up), _FITTINGS)
        near = [s for s in softs.within(widened(box, _AHEAD)) if s.number < len(softs.of_level)]
        seen = [soft for soft in near if _is_in(box, soft, softs)]
        for soft in [soft for soft in near if soft.number not in self._outfits][:1] + seen:
            outfit = self._outfits.pop(soft.number, None) or Outfit(self._level, soft)
            self._outfits[soft.number] = outfit
        while len(self._outfits) > len(near) + _KEPT:
            del self._outfits[next(iter(self._outfits))]
        known = {figure.soft: figure for figure in (*self._fixed, *self._loose)}
        return [known.get(soft) or Figure(soft, self._outfits[soft.number]) for soft in seen]


def _is_in(box: Box, soft: SoftInPlay, softs: Softs) -> bool:
    """One that is awake has moved on since its own box was taken."""
    own = softs.boxes[soft.number].tolist()
    left, bottom, right, top = widened(own, _STRAYING * soft.is_awake)
    return left < box[2] and right > box[0] and bottom < box[3] and top > box[1]


def _is_fixed(soft: SoftInPlay) -> bool:
    return len(soft.mould.held) > 1 or bool(soft.spec.field)


def _draw(frame: Frame, figures: list[Figure]) -> None:
    """Three draws, however many they are."""
    if figures:
        fleshes, borders = zip(*(figure.picture(frame) for figure in figures), strict=True)
        for flesh in fleshes:
            frame.canvas.triangles(flesh)
        for border in borders:
            frame.canvas.ribbons(border)
        frame.canvas.shapes(np.concatenate([rows for f in figures for rows in f.details(frame)]))
