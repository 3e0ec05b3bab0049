"""Curved ground to test on."""

import contextlib
import dataclasses
import math

from pymunk import Vec2d

from game.level.generator.hills import rolling_hills
from game.level.grid import Grid
from game.level.ground.shapes import Shape
from game.level.model import Level
from game.level.things import Crate, Hint, Rock
from game.sim.build import build_world
from game.sim.command import IDLE
from tests.scenes import hold


def shaped(*shapes, start, size=1, settle=30, world="meadow", things=(), width=200):
    grid = Grid(("." * width,) if world != "orbit" else ())
    level = Level("Test", world, grid, things, start=start, goal=(1, 999), size=size, shapes=shapes)
    world = build_world(level)
    hold(world, IDLE, settle)
    world.leader.bubble = None
    return world


def box(left, bottom, right, top, **keys):
    return Shape(((left, bottom), (right, bottom), (right, top), (left, top)), **keys)


def disc(x, y, radius, **keys):
    turns = (math.tau * step / 8 for step in range(8))
    points = tuple((x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in turns)
    return Shape(points, smooth=True, **keys)


def half_pipe(depth=8, floor=0):
    """Its rims are at y = 20, and the left one at x = 30."""
    right = 30 + depth + floor
    flat = [box(30 + depth, 20 - depth, right, 30, cut=True)] if floor else []
    ends = disc(30 + depth, 20, depth, cut=True), disc(right, 20, depth, cut=True)
    return box(0, 0, 200, 20), *ends, *flat


def loop(radius):
    """A floor at y = 5 that curls up at x = 60, and comes over to end above itself."""
    y = 5 + radius
    return (
        box(0, 0, 100, 5),
        box(50 - radius, 0, 100, y + radius + 2),
        disc(60, y, radius, cut=True),
        box(0, 5, 60, y, cut=True),
    )


def blob(dice, x, y, radius, **keys):
    """A random outline round a point, lumpy enough to have dents and overhangs."""
    count = dice.roll(3, 11)
    while True:
        turns = [math.tau * (step + dice.between(0, 0.6)) / count for step in range(count)]
        spokes = [Vec2d(radius * dice.between(0.35, 1), 0).rotated(turn) for turn in turns]
        points = tuple((round(x + dx, 2), round(y + dy, 2)) for dx, dy in spokes)
        with contextlib.suppress(ValueError):  # the curve crosses itself
            return Shape(points, smooth=dice.chance(0.6), **keys)


def waves(height, half_length, length=200):
    """Hills that begin level, at y = 12."""
    count = round(3 * length / half_length)
    heights = [12 + height / 2 * (1 - math.cos(math.pi * step / 3)) for step in range(count)]
    return rolling_hills([12, 12, 12, *heights], half_length / 3)


def jumbled_land(dice):
    """Hills and cells, with lumps added and cut out anywhere: slivers, cracks, spikes and all."""
    hills = rolling_hills([dice.between(10, 24) for _ in range(13)], 10)
    lumps = (
        blob(dice, dice.between(5, 115), dice.between(12, 28), dice.between(2, 9), **keys)
        for keys in [{}, {"cut": True}, {"surface": "slick"}, {"cut": True}] * 5
    )
    rubble = ("".join(dice.pick("......#/\\") for _ in range(120)) for _ in range(2))
    grid = Grid((*["#" * 120] * 2, *["." * 120] * 17, *rubble))
    return _furnished(dice, Level("Jumble", "meadow", grid, shapes=(*hills, *lumps)))


def jumbled_planets(dice):
    places = [(x, y) for x in range(10, 120, 20) for y in (10, 28)]
    planets = (blob(dice, x, y, dice.between(7, 13), field=9) for x, y in places)
    caves = (blob(dice, x + dice.between(-4, 4), y, 5, cut=True) for x, y in places[::2])
    return _furnished(dice, Level("Jumble", "orbit", Grid(()), shapes=(*planets, *caves)))


def _furnished(dice, level):
    """With loose things and a route's points, in the air near the ground."""
    tried = ((dice.between(2, 118), dice.between(4, 34)) for _ in range(90))
    seats = (level.terrain.nearest_seat(point, 3) for point in tried)
    above = (Vec2d(*seat.foot) + Vec2d(*seat.up) * 1.5 for seat in seats if seat)
    are_tight = level.terrain.is_inside, lambda *at: level.terrain.nearest_seat(at, 1.2)
    places = [
        at for at in above if 2 < at.x < 118 and at.y > 2 and not any(f(*at) for f in are_tight)
    ]
    things = (*(Rock(*at) for at in places[:4]), *(Crate(*at, size=1.5) for at in places[4:6]))
    route = tuple(Hint(*at) for at in places[6:])
    return dataclasses.replace(level, things=things, route=route, start=places[-1], goal=(1, 999))


JUMBLES = {"curves": jumbled_land, "odd-planets": jumbled_planets}
