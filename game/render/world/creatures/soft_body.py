"""A creature's soft body, in the same coat as all that is soft, with markings that bend with it."""

import weakref
from collections.abc import Callable, Iterable

import shapely
from shapely import affinity

from game.level.creatures import Creature
from game.level.ground.regions import NOWHERE, Region
from game.render.colours import WARNING, Colour, rgb
from game.render.gfx import mesh
from game.render.world.frame import Frame
from game.render.world.softs import coat
from game.render.world.softs.pattern import filled
from game.render.world.softs.skin import Decal, Hide, Skin, as_pairs
from game.sim.creatures.puppet import PuppetToy

Markings = Iterable[tuple[Region, Colour]]  # on the body at rest, from the lowest

_UNDER_LINE = 0.045  # tiles in from the edge, where markings end unseen
_LONGEST_SIDE = 0.6  # tiles; a longer one could not follow a dent
_DECALS: weakref.WeakKeyDictionary[Hide, Decal] = weakref.WeakKeyDictionary()
_COVERS: weakref.WeakKeyDictionary[Hide, Decal] = weakref.WeakKeyDictionary()


def draw_body(
    frame: Frame,
    skin: Skin,
    paint: coat.Coat,
    markings: Callable[[], Markings],
    has_gloss: bool = True,
) -> None:
    """It asks for the markings only once."""
    hide = skin.hide
    if hide not in _DECALS:
        inside = shapely.Polygon(as_pairs(hide.rest.edge)).buffer(-_UNDER_LINE)
        marks = ((area & inside, hue) for area, hue in markings())
        _DECALS[hide] = _decal(frame, hide, marks, inside.boundary.buffer(_UNDER_LINE, 1))
    gloss = coat.gloss(skin) if has_gloss else mesh.NO_VERTICES
    parts = coat.flesh(skin, paint), _DECALS[hide].on(skin), gloss
    frame.canvas.triangles(mesh.join(parts))
    frame.canvas.ribbons(coat.border(skin, paint))


def draw_cover(frame: Frame, skin: Skin, markings: Callable[[], Markings]) -> None:
    """Markings that lie over its line, and may stand a little out of it."""
    if skin.hide not in _COVERS:
        _COVERS[skin.hide] = _decal(frame, skin.hide, markings())
    frame.canvas.triangles(_COVERS[skin.hide].on(skin))


def coat_of(frame: Frame, toy: PuppetToy[Creature], flesh: Colour | None = None) -> coat.Coat:
    """In high contrast, its line marks it as a hazard while it is one."""
    is_bold = frame.style.high_contrast
    paint = coat.Coat.of(flesh or rgb(toy.spec.traits.colour), frame.palette, is_bold)
    return paint._replace(line=WARNING) if is_bold and toy.is_dangerous else paint


def _decal(frame: Frame, hide: Hide, markings: Markings, hidden: Region = NOWHERE) -> Decal:
    """What a higher marking or `hidden` covers is not smoothed, which saves many triangles."""
    marks = []
    for area, hue in reversed(list(markings)):
        marks.append(filled(area, coat.lit(hue, frame.palette), _LONGEST_SIDE, hidden))
        hidden = hidden | area if hue[3] == 1 else hidden
    return Decal(hide, mesh.join(reversed(marks)))


def oval(at: complex, width: float, height: float, angle: float = 0.0) -> Region:
    disc = affinity.scale(shapely.Point(0, 0).buffer(0.5, 10), width, height)
    return affinity.translate(affinity.rotate(disc, angle, use_radians=True), at.real, at.imag)
