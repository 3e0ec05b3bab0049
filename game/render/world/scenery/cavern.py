"""The grotto's scenery: storeys of vaults on columns, with stalactites, crystals and far falls."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from game.level.ground.regions import Region
from game.level.seeds import Dice
from game.render.colours import Colour, added, faded, mix
from game.render.gfx.mesh import Floats
from game.render.gfx.stamps import Stamp
from game.render.palettes import Palette
from game.render.world.scenery.cutouts import across, disc, outlined, strip, upward, wave
from game.render.world.scenery.flats import TALL, WIDE, Flat, Wash

_LEAST_WITH_HALO = 1.2  # tiles high, of a crystal
_ALONG = np.linspace(0, WIDE, 65)
# A stalactite's half width, from inside the roof to its round tip.
_DRIP_DEPTHS = np.array((-0.25, 0.0, 0.08, 0.2, 0.4, 0.65, 0.87, 0.94, 0.98, 1.0))
_DRIP_WIDTHS = np.array((1.9, 1.5, 1.17, 0.94, 0.74, 0.58, 0.46, 0.38, 0.25, 0.08))


@dataclass
class _Vaults:
    rock: list[Region] = field(default_factory=list)
    gleams: list[Region] = field(default_factory=list)  # down the columns
    ledges: list[complex] = field(default_factory=list)  # where something could stand
    drops: list[tuple[float, float, float]] = field(default_factory=list)  # x, floor and roof


def cavern(dice: Dice, palette: Palette) -> list[Flat]:
    """Farthest first."""
    far = _vaults(dice, storeys=4, columns=7, size=0.55)
    middle = _vaults(dice, storeys=2, columns=3, size=1.0)
    near = _pillars(dice)
    water = mix(palette.sky_middle, palette.water, 0.2)
    falls = far.drops[::5]
    far_washes = [
        Wash(water, [part for drop in falls for part in _fall(*drop)]),
        Wash(palette.far, far.rock),
    ]
    middle_washes = [
        Wash(palette.middle, middle.rock, is_smoothed=True),
        Wash(mix(palette.middle, palette.far, 0.6), middle.gleams, is_garnish=True),
    ]
    near_washes = [
        Wash(palette.near, near.rock, is_smoothed=True),
        Wash(mix(palette.near, palette.far, 0.6), near.gleams, is_garnish=True),
    ]
    mint = mix(palette.sun, palette.water, 0.4)
    hues = [mix(palette.sky_middle, *hue) for hue in ((mint, 0.6), (mint, 0.5), (palette.lip, 0.8))]
    specks = list(_crystals(dice, far.ledges, 0.8, [mix(palette.sky_middle, mint, 0.3)]))
    specks += _streaks(dice, falls, palette)
    return [
        Flat(0.1, far_washes, specks),
        Flat(0.2, middle_washes, list(_crystals(dice, middle.ledges, 1.7, hues))),
        Flat(0.36, near_washes, list(_glow_worms(dice, palette))),
    ]


def _vaults(dice: Dice, storeys: int, columns: int, size: float) -> _Vaults:
    vaults, shares, rise = _Vaults(), _ALONG / WIDE, TALL / storeys
    floors = (np.arange(storeys) + dice.between(0, 1)) * rise
    spines = [y + wave(dice, shares, (1, 1.8 * size), (3, 1.3 * size)) for y in floors]
    for spine, above in zip(spines, (*spines[1:], spines[0] + TALL), strict=True):
        half = size * (1.25 + wave(dice, shares, (4, 0.3), (7, 0.15)))
        edges = _ALONG + 1j * (spine - half), (_ALONG + 1j * (spine + half))[::-1]
        vaults.rock.append(outlined(np.concatenate(edges)))
        places = sorted(across(dice, columns))
        for x, following in zip(places, (*places[1:], places[0] + WIDE), strict=True):
            _add_column(vaults, dice, x, _at(spine, x), _at(above, x), size)
            between = x + (following - x) * dice.between(0.35, 0.65)
            vaults.drops.append((between, _at(spine, between), _at(above, between)))
        for x in across(dice, round(15 / size)):
            length = size * (1.2 + 3.4 * dice.between(0, 1) ** 2)
            vaults.rock.append(_drip(complex(x, _at(spine - half * 0.8, x)), -length))
        for index, x in enumerate(across(dice, round(10 / size))):
            foot = complex(x, _at(spine + half * 0.8, x))
            if index % 2:
                vaults.rock.append(_drip(foot, size * dice.between(1.2, 2.8)))
            else:
                vaults.ledges.append(foot)
    return vaults


def _at(line: Floats, x: float) -> float:
    return float(np.interp(x % WIDE, _ALONG, line))


def _drip(root: complex, length: float) -> Region:
    """A stalagmite, or a stalactite if its length is negative."""
    half = _DRIP_WIDTHS * (0.25 + 0.13 * abs(length))
    heights = root.imag + np.maximum(_DRIP_DEPTHS * abs(length), -0.5) * np.sign(length)
    return strip(root.real - half, root.real + half, heights)


def _add_column(vaults: _Vaults, dice: Dice, x: float, low: float, top: float, size: float) -> None:
    """Where a stalactite has met its stalagmite."""
    shares = -np.cos(np.linspace(0, math.pi, 23))
    heights = low + (top - low) * (shares + 1) / 2
    half = size * (dice.between(0.4, 0.8) + 0.9 * shares**2 + 2.2 * shares**8)
    spine = x + 0.4 * size * np.sin(shares * 2.5 + dice.between(0, 7))
    vaults.rock.append(strip(spine - half, spine + half, heights))
    line, width = (spine + half * 0.45)[5:-5], size * 0.16 * np.sin(np.linspace(0.05, 3.1, 13))
    vaults.gleams.append(strip(line - width, line + width, heights[5:-5]))


def _pillars(dice: Dice) -> _Vaults:
    """The nearest go up for ever, in tiers of stone that has run like wax."""
    vaults, heights = _Vaults(), np.linspace(0, TALL, 25)
    for x in across(dice, 2):
        spine = x + wave(dice, heights / TALL, (1, 0.7))
        vaults.rock.append(strip(spine - 1.15, spine + 1.15, heights))
        for y in upward(dice, 4):
            width, middle = dice.between(1.9, 2.8), float(np.interp(y, heights, spine))
            shares = np.linspace(0, 1, 14)
            flare, ys = 0.9 + (width - 0.9) * (1 + np.cos(shares * math.pi)) / 2, y + shares * 3.6
            vaults.rock.append(strip(middle - flare, middle + flare, ys))
            for share in -0.8, -0.4, 0.0, 0.4, 0.8:
                length = dice.between(0.3, 1.0) + (0.8 - abs(share)) * dice.between(2, 5)
                vaults.rock.append(_finger(complex(middle + share * width, y), length, width / 5))
                top = complex(middle + share * width * 0.95, y + 1.5 - abs(share) * 1.5)
                vaults.gleams.append(_finger(top, top.imag - y + length * 0.7, width / 16))
    return vaults


def _finger(top: complex, length: float, half_width: float) -> Region:
    turns = np.exp(1j * np.linspace(0, math.pi, 8)) * half_width
    return outlined(np.concatenate((top + turns, top - 1j * length - turns)))


def _fall(x: float, floor: float, roof: float) -> Iterator[Region]:
    shares = np.linspace(0, 1, 5)
    half = 0.75 - 0.35 * shares**2
    yield strip(x - half, x + half, floor + (roof - floor) * shares)
    for aside, radius in (-1.2, 0.7), (-0.4, 1.0), (0.6, 0.9), (1.4, 0.6):
        yield disc(complex(x + aside, floor + 0.5 + radius * 0.6), radius)


def _streaks(
    dice: Dice, falls: list[tuple[float, float, float]], palette: Palette
) -> Iterator[Stamp]:
    """They glint in turn, from the top down, so that the water seems to fall."""
    tint = faded(mix(palette.water, palette.sun, 0.5), 0.3)
    for x, floor, roof in falls:
        for y in np.arange(floor + 2.6, roof - 2, 0.9).tolist():
            at = x + dice.between(-0.35, 0.35)
            yield Stamp("far_streak", at, y, 1.5, tint, twinkle=1.0, phase=y * 0.14)


def _crystals(
    dice: Dice, ledges: list[complex], size: float, hues: list[Colour]
) -> Iterator[Stamp]:
    for at in ledges:
        hue, height, side = dice.pick(hues), size * dice.between(0.7, 1.2), dice.pick((-1, 1))
        x, y = at.real, at.imag
        if height > _LEAST_WITH_HALO:
            yield Stamp("halo", x, y, height * 1.7, added(hue, 0.24), pivot=0.25, twinkle=0.3)
        yield Stamp("cluster", x, y, height, hue, dice.between(-0.2, 0.2), side, 0.08)


def _glow_worms(dice: Dice, palette: Palette) -> Iterator[Stamp]:
    for x in across(dice, 60):
        y, size = dice.between(0, TALL), dice.between(0.2, 0.42)
        tint = faded(palette.sun, 0.7)
        yield Stamp("firefly", x, y, size, tint, roam=0.6, twinkle=0.8, phase=x)
