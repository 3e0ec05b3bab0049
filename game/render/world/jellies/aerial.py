"""The springy stalk that a leader is known by. In company it carries its player's mark."""

import cmath
import functools
from collections.abc import Sequence

from game.render.colours import INK, WHITE, Colour
from game.render.gfx.cameras import HEIGHT
from game.render.ui.badges import mark_sketch
from game.render.ui.faces.sketch import Oval, Page, Pencil, Sketch
from game.render.world.frame import Frame
from game.render.world.jellies.body import RIM
from game.render.world.jellies.skin import Flesh
from game.sim.jelly.state import Jelly
from game.sim.tuning import TICK

_LENGTH = 0.75  # tiles
_SPRING, _DAMPING = 260.0, 7.0  # /s^2 and /s
_MARK, _LEAST_MARK = 0.44, 14  # its radius in tiles, and in layout units however wide the view
_PIECE_MARK = 0.72  # share of that
_SLANTS = 0.0, 0.7, -0.7, 1.2, -1.2, 1.7, -1.7, 2.2, -2.2  # radians from upright
_STIFFNESS, _HABIT = 0.12, 0.05  # tiles of overlap that it bears, to save a radian of slant or move
_FORESIGHT = 0.15  # seconds; it ducks before a friend lands
_EASING = 0.22  # share of the way to a new slant that it goes in a tick


class Aerial:
    def __init__(self, jelly: Jelly) -> None:
        self._jelly = jelly
        self.raised = 0.0
        self._bend = self._bending = 0j  # tiles, and tiles/s
        self._slant = self._wanted = 0.0

    def advance(self, is_wanted: bool, jolt: complex) -> None:
        self.raised = max(0.0, min(1.0, self.raised + (0.1 if is_wanted else -0.1)))
        self._bending -= jolt * 0.6 + (self._bend * _SPRING + self._bending * _DAMPING) * TICK
        self._bend += self._bending * TICK
        self._bend /= max(1.0, abs(self._bend) / (0.6 * _LENGTH))
        self._slant += (self._wanted - self._slant) * _EASING

    def make_way(self, others: Sequence[Jelly], is_hatted: bool) -> None:
        """Lean out of the ground, and off the faces of any who stand on it."""
        jelly = self._jelly
        centre, up = complex(*jelly.centre), complex(*jelly.up)
        reach = jelly.body.tuning.radius + _LENGTH
        walls = [(complex(*each.normal), each.distance) for each in jelly.surfaces if jelly.alive]
        bodies = [
            (
                complex(*each.centre + (each.velocity - jelly.velocity) * wait) - centre,
                each.body.tuning.radius,
            )
            for each in others
            if abs(complex(*each.centre) - centre) < 3 * reach + each.body.tuning.radius
            for wait in (0.0, _FORESIGHT)
        ]

        def awkwardness(slant: float) -> float:
            tip = up * cmath.rect(reach, slant)
            gaps = [distance + (tip / normal).real for normal, distance in walls]
            gaps += [abs(at - tip) - radius for at, radius in bodies]
            overlap = max(0.0, _MARK - min(gaps, default=_MARK))
            return overlap + _STIFFNESS * abs(slant) + _HABIT * abs(slant - self._wanted)

        self._wanted = min(_SLANTS[3:] if is_hatted else _SLANTS, key=awkwardness)

    def stand_up(self) -> None:
        self._wanted = 0.0

    def add_to(
        self, page: Page, frame: Frame, flesh: Flesh, lean: float, top: int | Colour
    ) -> None:
        """On top is the mark of the player of that number, or a knob of that colour."""
        share, way = self.raised, cmath.rect(1.0, lean + self._slant) * 1j
        root = flesh.edge_toward(way)[0] + way * RIM
        bend = self._bend + self._bending * TICK * (frame.blend - 1)
        knee, tip = root + way * _LENGTH * share / 2, root + (way * _LENGTH + bend) * share
        for stalk in _stalks():
            for along in (root - knee, tip - knee):  # each oval's area is 1, which keeps its weight
                page.add(stalk, Oval(knee, along, 1j / (along.conjugate() + 1e-9)))
        if isinstance(top, int):
            page.add(mark_sketch(top), _upright(frame, tip, share))
        else:
            page.add(_knob(top), Oval.round(tip, share))


def pin_mark(page: Page, frame: Frame, flesh: Flesh, lean: float, number: int) -> None:
    """A piece, or a bridge that friends must cross, wears a smaller one with no stalk."""
    way = cmath.rect(1.0, lean + 0.45) * 1j
    at = flesh.edge_toward(way)[0] + way * 0.1
    page.add(mark_sketch(number), _upright(frame, at, _PIECE_MARK))


def _upright(frame: Frame, at: complex, share: float) -> Oval:
    view = frame.view
    return Oval.round(at, share * max(_MARK, _LEAST_MARK * view.height / HEIGHT), view.angle)


@functools.cache
def _stalks() -> tuple[Sketch, ...]:
    outline, stalk = Pencil(), Pencil()
    outline.line([0j, 1], 0.18, INK)
    stalk.line([0j, 1], 0.1, WHITE)
    return outline.sketch(), stalk.sketch()


@functools.lru_cache(maxsize=16)
def _knob(tint: Colour) -> Sketch:
    pencil = Pencil()
    for width, colour in ((0.64, INK), (0.56, WHITE), (0.4, tint)):
        pencil.oval(0j, width, width, colour)
    return pencil.sketch()
