"""Soft things to test with, and random levels that are crowded with them."""

import dataclasses
import functools
import math

import shapely
from pymunk import Vec2d

from game.level.creatures import CREATURES
from game.level.generator.hills import rolling_hills
from game.level.grid import Grid
from game.level.model import Level
from game.level.softs.mould import ground_near
from game.level.softs.soft import Soft
from game.level.things import Crate, Hint, Planet, Platform, Rock, Seesaw
from game.sim.build import build_world
from game.sim.command import IDLE
from tests.scenes import hold, level_from, unprotected


def ball(x, y, radius, **keys):
    turns = (math.tau * index / 12 for index in range(12))
    points = tuple((x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in turns)
    return Soft(points, smooth=True, **keys)


def slab(left, bottom, right, top, **keys):
    return Soft(((left, bottom), (right, bottom), (right, top), (left, top)), **keys)


def hill(x, y=1, width=14, height=3.5, **keys):
    shares = (-0.5, 0), (0.5, 0), (0.3, 0.55), (0, 1), (-0.3, 0.55)
    points = tuple((x + across * width, y + up * height) for across, up in shares)
    return Soft(points, smooth=True, corners=(1, 2), pins=((x, y),), **keys)


def leaf(x, y, length=7, **keys):
    points = (x, y - 0.3), (x + length * 0.45, y - 0.5), (x + length, y + 0.3)
    points += (x + length * 0.45, y + 0.6), (x, y + 0.3)
    return Soft(points, True, (1, 3, 5), "leaf", pins=(points[0], points[-1]), **keys)


def stalk(x, y=1, height=8, **keys):
    points = (x - 0.6, y), (x + 0.6, y), (x + 0.35, y + height), (x - 0.35, y + height)
    return Soft(points, look="stalk", pins=points[:2], **keys)


def trampoline(x, y, width=7, **keys):
    ends = (x - width / 2, y - 0.35), (x + width / 2, y - 0.35)
    return slab(ends[0][0], y - 0.7, ends[1][0], y, pins=ends, look="trampoline", **keys)


def horseshoe(x, y, **keys):
    corners = (0, 0), (5, 0), (5, 1), (1.2, 1), (1.2, 3), (5, 3), (5, 4), (0, 4)
    return Soft(tuple((x + across - 2.5, y + up - 2) for across, up in corners), **keys)


def star(x, y, **keys):
    spokes = (Vec2d(2.6 if n % 2 else 1.4, 0).rotated_degrees(36 * n) for n in range(10))
    return Soft(tuple((x + spoke.x, y + spoke.y) for spoke in spokes), **keys)


def among(*softs, picture="...S\n" + "#" * 90, settle=30, **fields):
    world = unprotected(build_world(level_from(picture, softs=softs, **fields)))
    hold(world, IDLE, settle)
    return world


# Each takes dice, a place and the keys that are thrown for.
_IN_THE_AIR = (
    lambda dice, x, y, keys: leaf(x, y, dice.between(4, 10) * dice.pick((1, -1)), **keys),
    lambda dice, x, y, keys: trampoline(x, y, dice.between(4, 10), **keys),
    lambda dice, x, y, keys: ball(x, y, dice.between(0.6, 3), look="fruit", **keys),
    lambda dice, x, y, keys: ball(x, y, dice.between(1.5, 3), look="balloon", waits=True, **keys),
    lambda dice, x, y, keys: ball(x, y, 2, pins=((x, y + 2),), **keys),
    lambda dice, x, y, keys: ball(x, y, 1.5, look="plug", pins=((x - 1, y + 1), (x + 1, y + 1))),
    lambda dice, x, y, keys: dice.pick((horseshoe, star))(x, y, **keys),
    lambda dice, x, y, keys: slab(x, y, x + dice.between(1, 7), y + dice.between(0.7, 3), **keys),
    lambda dice, x, y, keys: ball(x, y, 2, density=dice.pick((0, 0.05, 0.2, 1, 3, 20)), **keys),
)


def soft_land(dice, is_inhabited=False):
    """Cells, with pits, a pool and a low roof."""
    rows = ["#" * 80] * 2 + ["#" * 30 + "~" * 14 + "#" * 16 + "." * 5 + "#" * 15] * 4
    rows += ["." * 80] * 5 + ["." * 66 + "#" * 10 + "...."] + ["." * 80] * 14 + ["#" * 80]
    rooted = (
        hill(dice.between(9, 12), 6, **_keys(dice)),
        stalk(dice.between(48, 58), 6, **_keys(dice)),
    )
    machines = Platform(24, 9, dy=dice.between(-2, 8), period=4), Seesaw(37, 12)
    level = Level("Softs", "meadow", Grid(tuple(rows)), machines, softs=rooted)
    return _crowded(dice, level, (2, 7, 78, 20), is_inhabited)


def soft_hills(dice, is_inhabited=False):
    hills = rolling_hills([dice.between(5, 13) for _ in range(9)], 10)
    grid = Grid((*["#" * 80] * 2, *["." * 80] * 26))
    return _crowded(
        dice, Level("Softs", "meadow", grid, shapes=tuple(hills)), (2, 8, 78, 24), is_inhabited
    )


def soft_space(dice, is_inhabited=False):
    planets = Planet(10, 15, 5, 3, 7, 17), Planet(62, 15, 6, field=18, ocean=3, spin=15)
    level = Level("Softs", "orbit", Grid(()), planets, softs=(ball(36, 15, 6, field=9),))
    return _crowded(dice, level, (0, 3, 74, 27), is_inhabited)


def _keys(dice):
    return {"firmness": dice.pick((None, None, 0, 1, dice.between(0, 1)))}


def _room_of(creature):
    return shapely.Point(creature.x, creature.y).buffer(getattr(creature, "width", 0) / 2 + 2.5)


def _one_of_each(dice, level, box):
    """On the ground or over it, and clear of each other. One that finds no room is left out."""
    ground = shapely.union_all(
        [level.terrain.within((box[0], box[1] - 6, *box[2:]))]
        + [shapely.Point(it.x, it.y).buffer(it.radius) for it in level.all(Planet)]
    )
    taken, placed = [soft.polygon for soft in level.softs], []
    for kind in sorted(CREATURES.values(), key=lambda kind: -kind.traits.size[0]):
        for _ in range(30):
            above = Vec2d(dice.between(box[0], box[2]), dice.between(box[1], box[3]))
            foot = Vec2d(*shapely.shortest_line(ground, shapely.Point(above)).coords[0])
            up = (above - foot).normalized()
            creature = kind(*foot + up * (0 if kind.traits.stands else 3.5))
            is_upright = up.y > 0.8 if level.has_down else up.length
            if is_upright and not any(shapely.intersects(_room_of(creature), taken or [None])):
                taken.append(_room_of(creature))
                placed.append(creature)
                break
    return placed


def _crowded(dice, level, box, is_inhabited):
    def anywhere():
        return dice.between(box[0], box[2]), dice.between(box[1], box[3])

    creatures = _one_of_each(dice, level, box) if is_inhabited else []
    taken = [soft.polygon for soft in level.softs] + [_room_of(each) for each in creatures]
    taken += [shapely.Point(toy.x, toy.y).buffer(4.5) for toy in level.things]

    # A creature that a planet carries into pins must tear, and the level reference says so.
    spinning = (planet for planet in level.all(Planet) if planet.spin and creatures)
    swept = [shapely.Point(planet.x, planet.y).buffer(planet.radius + 6) for planet in spinning]

    def claim(soft):
        area = soft.polygon.buffer(0.3)
        if soft.pins and any(area.intersects(each) for each in swept):
            return False
        is_outside = area.bounds[0] < box[0] or area.bounds[2] > box[2]
        if is_outside or any(shapely.intersects(area, [*taken, ground_near(level, soft)])):
            return False
        taken.append(area)
        return True

    tried = (
        dice.pick(_IN_THE_AIR)(dice, *anywhere(), _keys(dice))
        for _ in range(12 if creatures else 36)
    )
    softs = [soft for soft in tried if claim(soft)]
    places = [at for at in (anywhere() for _ in range(150)) if claim(ball(*at, 0.9))]
    loose = Rock(*places[0], 0.3), Rock(*places[1], 0.9, density=8), Crate(*places[2], size=1.4)
    return dataclasses.replace(
        level,
        things=(*level.things, *loose, *creatures),
        softs=(*level.softs, *softs),
        route=tuple(Hint(*at) for at in places[3:]),
        start=places[-1],
        goal=(1, 999),
    )


SOFT_JUMBLES = {"soft-land": soft_land, "soft-hills": soft_hills, "soft-space": soft_space}
INHABITED = [functools.partial(make, is_inhabited=True) for make in SOFT_JUMBLES.values()]
