"""The markings of each look. Each must suit any outline."""

import cmath
import math
from collections.abc import Callable

import numpy as np
import shapely
from shapely import affinity

from game.level.ground.regions import Region
from game.level.softs.soft import Look
from game.render.colours import INK, WHITE, WOOD, WOOD_DARK, Colour, faded, mix
from game.render.world.softs.anatomy import Spine
from game.render.world.softs.coat import line_for
from game.render.world.softs.flavours import Flavour
from game.render.world.softs.pattern import Pattern, area, blade, capsules, stroke
from game.render.world.softs.points import Points
from game.render.world.softs.skin import as_pairs
from game.sim.physics.engine import Flags


def _pudding(pattern: Pattern, flavour: Flavour) -> None:
    """A glaze that runs down from whatever faces up, over fruit and bubbles."""
    rest, up, inside = pattern.hide.rest, pattern.anatomy.up, pattern.inside
    depth = min(0.9, 0.25 + 0.19 * pattern.thickness)
    heights = (rest.edge / up).real
    is_top = ((rest.outward / up).real > 0.5) & (heights > heights.max() - 0.5 * np.ptp(heights))
    sides = as_pairs(np.stack((np.roll(rest.edge, 1), rest.edge), axis=1)).reshape(-1, 2, 2)
    top = shapely.line_merge(shapely.MultiLineString(sides[is_top & np.roll(is_top, 1)].tolist()))
    glaze = _dripping(pattern, top.buffer(depth, 5), depth, is_top, np.full(len(is_top), -up), 1.1)
    pattern.mark(glaze, flavour.marking)
    _suspend(pattern, inside.difference(glaze), flavour)


def _planet(pattern: Pattern, flavour: Flavour) -> None:
    """Iced all round, with sprinkles, over a paler heart."""
    rest, inside = pattern.hide.rest, pattern.inside
    depth = min(1.2, 0.3 + 0.12 * pattern.thickness, 0.45 * pattern.thickness)
    crust = shapely.LinearRing(as_pairs(rest.edge)).buffer(depth, 2)
    icing = _dripping(pattern, crust, depth, np.ones(len(rest.edge), bool), -rest.outward, 0.25)
    for share in (0.55, 0.78):
        core = inside.buffer(-pattern.thickness * share, 6)
        pattern.mark(core, mix(flavour.flesh, flavour.trimming, share * 0.6 - 0.15))
    pattern.mark(icing, flavour.marking)
    for number, at in enumerate(pattern.places(1.0, 0.3, inside.difference(icing))):
        colour, angle = (flavour.trimming, flavour.marking)[number % 2], pattern.between(0, 3.1)
        pattern.bit(at, 0.46, 0.17, colour, angle=angle, radius=1, looseness=1)


def _plug(pattern: Pattern, flavour: Flavour) -> None:
    """A buttoned cushion, whose quilting shows how it is squeezed."""
    middle, pitch = pattern.anatomy.middle, max(1.15, math.sqrt(pattern.inside.area) / 5)
    reach = math.ceil(np.abs(pattern.hide.rest.edge - middle).max() / pitch)
    steps, slant = range(-reach, reach + 1), cmath.rect(pitch, math.pi / 4)
    buttons = [middle + slant * complex(a, b) for a in steps for b in steps]
    # Each seam is pulled in at its buttons, and puffs out between them.
    along = np.linspace(0, 1, 5)
    arc = along + 0.07j * np.sin(along * math.pi)
    near = [at for at in buttons if pattern.inside.dwithin(shapely.Point(at.real, at.imag), pitch)]
    seams = [at + way for at in near for way in (slant * arc.conj(), slant * 1j * arc)]
    pattern.mark(capsules(seams, 0.04), mix(flavour.flesh, flavour.marking, 0.6))
    room = pattern.inside.buffer(-0.3, 2)
    for at in near:
        puff = at + slant * (0.62 + 0.7j)
        if shapely.contains_xy(room, puff.real, puff.imag):
            pattern.bit(puff, pitch * 0.42, pitch * 0.22, faded(flavour.trimming, 0.6), angle=0.4)
        if shapely.contains_xy(room, at.real, at.imag):
            pattern.bit(at, 0.36, 0.36, flavour.marking)
            pattern.bit(at, 0.22, 0.22, flavour.trimming)


def _leaf(pattern: Pattern, flavour: Flavour) -> None:
    anatomy = pattern.anatomy
    spine, along = Spine(pattern.hide, anatomy.root, anatomy.tip()), np.linspace(0, 1, 17)
    midrib, width = spine.at(along, 0), min(0.16, 0.05 + 0.05 * spine.half_width)
    under = 1 if (spine.at(0.5, 1) - spine.at(0.5, -1)).imag < 0 else -1
    shaded = area(np.concatenate((midrib, spine.at(along[::-1], under * 1.2))))
    pattern.mark(shaded, mix(flavour.flesh, flavour.trimming, 0.55))
    count = _count(spine.length / max(1.1, spine.half_width * 0.45), 14)
    veins, out = (
        [stroke(midrib, width * (1.15 - along))],
        np.linspace(0, 1, 4 + int(spine.half_width)),
    )
    for number in range(count):
        for side in (-1, 1):
            path = spine.at((number + 0.3 + out**1.4 * 0.9) / (count + 0.8), side * out * 0.85)
            veins.append(stroke(path, width * 0.6 * (1.1 - out)))
    pattern.mark(shapely.union_all(veins), flavour.marking)
    if not anatomy.is_rooted:
        back = (midrib[0] - midrib[2]) / (abs(midrib[0] - midrib[2]) + 1e-9)
        stem = midrib[0] + back * np.array((-0.2, 0.25, 0.5 + 0.08j, 0.7 + 0.25j))
        pattern.attach(capsules([stem], 0.09), flavour.marking, line_for(flavour.trimming))


def _stalk(pattern: Pattern, flavour: Flavour) -> None:
    """Jointed, with a shoot at each joint and a flower at the end."""
    anatomy = pattern.anatomy
    spine = Spine(pattern.hide, anatomy.root, anatomy.end_opposite(anatomy.root))
    across = np.linspace(-1.1, 1.1, 7 + 2 * int(pattern.thickness * 2))
    count, sag = _count(spine.length / 1.5, 16), 0.3 * spine.half_width / spine.length
    joints = [spine.at(n / count + sag * across**2, across) for n in np.arange(1.2, count - 0.5)]
    pattern.mark(capsules(joints, 0.07), flavour.marking)
    crown, size = complex(spine.at(1, 0)), min(1.3, 0.55 + 0.3 * pattern.thickness)
    up = _outward_at(pattern, crown) * size
    for pallor, turns in ((0.0, (-0.85, 0.85)), (0.35, (-1.7, 0, 1.7))):
        ways = (up * cmath.rect(0.62, turn) for turn in turns)
        petals = capsules(
            [crown - up * 0.3 + way * np.array((0.6, 1)) for way in ways], 0.24 * size
        )
        pattern.attach(petals, mix(flavour.trimming, WHITE, pallor), line_for(flavour.trimming))
    shoots = []
    for number, joint in enumerate(joints):
        side = 1 if number % 2 else -1
        out = (joint[-1] - joint[0]) * side
        out /= abs(out) + 1e-9
        edge = spine.at((number + 1.2) / count, side)
        shoots.append(blade(complex(edge) - out * 0.12, out * (0.6 + 0.65j * side)))
    pattern.attach(shapely.union_all(shoots), flavour.marking, line_for(flavour.marking))


def _trampoline(pattern: Pattern, flavour: Flavour) -> None:
    """A spring runs through it from end to end."""
    anatomy = pattern.anatomy
    start = anatomy.pegs[0] if len(anatomy.pegs) > 1 else anatomy.sharpest_end()
    spine = Spine(pattern.hide, start, anatomy.end_opposite(start))
    height = min(0.55, pattern.thickness * 0.36)
    count = _count(spine.length / (0.2 + height), 60)
    middle = spine.at(np.linspace(0, 1, count + 3)[1:-1], 0)
    side = np.gradient(middle) * 1j
    zigzag = middle + side / (np.abs(side) + 1e-9) * height * (-1) ** np.arange(len(middle))
    if pattern.thickness > 1.0:
        pattern.mark(capsules([middle], height * 1.9), _shade(flavour.flesh))
    pattern.mark(capsules([zigzag], 0.03 + height * 0.2), flavour.trimming)


def _fruit(pattern: Pattern, flavour: Flavour) -> None:
    """Stripes from pole to pole, and a stem at one, show how it rolls."""
    anatomy, along = pattern.anatomy, np.linspace(0, 1, 25)
    top = anatomy.root if anatomy.pegs else anatomy.pole(anatomy.up)
    spine = Spine(pattern.hide, top, anatomy.pole((anatomy.middle - top) or -1j))
    stripes = []
    for aside in (-0.72, -0.25, 0.25, 0.72):
        wave = aside + 0.035 * np.sin(along * 25 + aside * 4)
        sides = spine.at(along, wave - 0.1), spine.at(along, wave + 0.1)[::-1]
        stripes.append(area(np.concatenate(sides)))
    pattern.mark(shapely.union_all(stripes), flavour.marking)
    crown, size = complex(spine.at(0, 0)), min(1.6, 0.45 + 0.3 * pattern.thickness)
    up = _outward_at(pattern, crown) * size
    sepals = [blade(crown, up * way * 0.85) for way in (-1, -0.55 + 0.75j, -0.55 - 0.75j)]
    pattern.mark(shapely.union_all(sepals), mix(flavour.trimming, INK, 0.3))
    leaf = blade(crown + up * 0.15, up * (0.35 + 0.95j), 0.27)
    pattern.attach(leaf, flavour.trimming, line_for(flavour.trimming))
    stem = crown + up * np.array((-0.1, 0.25 - 0.02j, 0.5 - 0.14j))
    pattern.attach(capsules([stem], 0.09 * size), WOOD, WOOD_DARK)


def _balloon(pattern: Pattern, flavour: Flavour) -> None:
    """Light shines through it, and comes back off the far side."""
    anatomy, size = pattern.anatomy, pattern.thickness
    glow = affinity.translate(pattern.inside.buffer(-size * 0.5, 4), -size * 0.12, size * 0.16)
    pattern.mark(glow, faded(flavour.marking, 0.22))
    inner = pattern.inside.buffer(-0.25 - size * 0.06, 4)
    crescent = inner.difference(affinity.translate(inner, -size * 0.1, size * 0.13))
    pattern.mark(crescent.buffer(-0.03, 2).buffer(0.03, 2), faded(flavour.marking, 0.6))
    edge = pattern.hide.rest.edge
    foot = anatomy.root if anatomy.is_pinned else anatomy.pole(-1j)
    neck = complex(edge[np.abs(edge - foot).argmin()])
    down = _outward_at(pattern, neck)
    knot = area(neck + down * np.array((0.02, 0.27 - 0.15j, 0.27 + 0.15j))).buffer(0.05, 2)
    if not anatomy.is_rooted:
        pattern.attach(knot, flavour.flesh, line_for(flavour.flesh))
    pattern.knot = None if anatomy.is_pinned else neck + down * 0.3


def _dripping(
    pattern: Pattern, band: Region, depth: float, is_glazed: Flags, ways: Points, run: float
) -> Region:
    """A band along the skin, with drips that run by up to `run` times its depth."""
    hide, lines = pattern.hide, []
    count = _count(hide.length / (depth * (3.2 - run * 0.8)), 40)
    width = min(depth, hide.length / count * (0.36 - 0.11 * run))
    for number in range(count):
        along = (number + pattern.between(0.45, 0.55)) * hide.length / count
        place = int(np.searchsorted(hide.along, along)) % len(hide.along)
        reach = depth * (1.45 + run * (number * 0.618 % 1)) - width * 0.9
        if is_glazed[place] and hide.room[place] > (reach + width) * 0.62:
            start = np.interp(along, hide.along, hide.rest.edge, period=hide.length)
            lines.append((start, start + ways[place] * reach))
    return band.union(capsules(lines, width)).buffer(width * 0.6, 4).buffer(-width * 0.6, 4)


def _suspend(pattern: Pattern, within: Region, flavour: Flavour) -> None:
    size = min(1.0, 0.35 + 0.35 * pattern.thickness)
    for number, at in enumerate(pattern.places(1.2 * size, 0.45 * size, within)):
        width, angle = size * pattern.between(0.36, 0.52), pattern.between(0, math.pi)
        if number % 3 == 1:
            pattern.bit(at, width * 0.7, width * 0.7, faded(WHITE, 0.6), outline=0.05, looseness=1)
        else:
            colour = mix(flavour.flesh, flavour.trimming, 0.8 if number % 3 else 0.45)
            pattern.bit(at, width, width * 0.85, colour, angle=angle, radius=0.12, looseness=1)


def _outward_at(pattern: Pattern, place: complex) -> complex:
    rest = pattern.hide.rest
    return complex(rest.outward[np.abs(rest.edge - place).argmin()])


def _count(wanted: float, most: int) -> int:
    return max(2, min(most, round(wanted)))


def _shade(colour: Colour) -> Colour:
    return mix(colour, line_for(colour), 0.18)


LOOKS: dict[Look, Callable[[Pattern, Flavour], None]] = {
    "pudding": _pudding,
    "leaf": _leaf,
    "stalk": _stalk,
    "trampoline": _trampoline,
    "fruit": _fruit,
    "balloon": _balloon,
    "plug": _plug,
    "planet": _planet,
}
