"""The level's soft things. A creature's body is left to the creature's drawer."""

import numpy as np
from pymunk import Vec2d

from game.level.ground.regions import widened
from game.level.model import Level
from game.render.palettes import Palette
from game.render.world.frame import Frame
from game.render.world.softs.figure import Figure
from game.sim.softs.state import SoftInPlay
from game.sim.world import World

_FITTINGS = 3.0  # tiles past its skin that a string or a stem may reach
_AHEAD = 10.0  # tiles from the view, within which one more is dressed in each frame
_KEPT = 48  # figures out of view
_PLANTED = 0.7  # tiles from a point of the skin, within which a flag stands on it


class SoftDrawer:
    def __init__(self, level: Level, palette: Palette) -> None:
        self._level, self._palette = level, palette

    def start(self, world: World) -> None:
        self._figures: dict[SoftInPlay, Figure] = {}  # the longest out of view first
        self._fixed: list[Figure] = []  # these two are in view
        self._loose: list[Figure] = []

    def advance(self) -> None:
        for figure in (*self._fixed, *self._loose):
            figure.advance()

    def draw_fixed(self, frame: Frame) -> None:
        """Those that stay put, as land does, go behind flags and signs. Call this first."""
        if frame.world.softs.of_level:
            seen = self._in_view(frame)
            self._fixed = [figure for figure in seen if _is_fixed(figure.soft)]
            self._loose = [figure for figure in seen if not _is_fixed(figure.soft)]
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

    def _in_view(self, frame: Frame) -> list[Figure]:
        view, (across, up), softs = frame.view, frame.view.reach, frame.world.softs
        box = widened((view.x - across, view.y - up, view.x + across, view.y + up), _FITTINGS)
        near = [s for s in softs.within(widened(box, _AHEAD)) if s.number < len(softs.of_level)]
        seen, has_time = [], True
        for soft in near:
            left, bottom, right, top = softs.boxes[soft.number].tolist()
            if soft.is_awake:  # it has moved on since its box was taken
                left, bottom, right, top = widened((left, bottom, right, top), _FITTINGS)
            is_seen = left < box[2] and right > box[0] and bottom < box[3] and top > box[1]
            figure = self._figures.pop(soft, None)
            if not figure and (is_seen or has_time):
                figure, has_time = Figure(self._level, soft, self._palette), False
            if figure:
                self._figures[soft] = figure
                seen += [figure] * is_seen
        while len(self._figures) > len(near) + _KEPT:
            del self._figures[next(iter(self._figures))]
        return seen


def _is_fixed(soft: SoftInPlay) -> bool:
    return len(soft.mould.held) > 1 or bool(soft.spec.field)


def _draw(frame: Frame, figures: list[Figure]) -> None:
    """Three draws, however many they are."""
    if figures:
        for figure in figures:
            frame.canvas.triangles(figure.body(frame))
        frame.canvas.shapes(np.concatenate([figure.bits(frame) for figure in figures]))
        for figure in figures:
            figure.draw_fittings(frame)
