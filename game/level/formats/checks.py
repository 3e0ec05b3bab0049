"""The rules that a level must meet, whichever format it came in."""

import math
from collections.abc import Callable
from typing import NoReturn

import shapely

from game.level.bosses import Boss, Stunt, Weakness
from game.level.creatures import Creature
from game.level.formats.fields import Complain
from game.level.grid import Cell, Point
from game.level.ground.seats import foot_of
from game.level.ground.terrain import Terrain
from game.level.limits import (
    MAX_BEADS,
    MAX_CELLS,
    MAX_KIN,
    MAX_LANDMARKS,
    MAX_OBJECTS,
    MAX_ROWS,
    MAX_SIGNS,
    MAX_SOFTS,
    MAX_STUNTS,
    too_many,
)
from game.level.model import MAX_BODIES, MAX_PLANETS, Level
from game.level.things import Checkpoint, Kin, Landmark, Moon, Planet, Sign, Thing

ComplainAbout = Callable[[int, int, str], NoReturn]  # takes a cell's x and y, and the cause
ComplainOf = Callable[[Thing, str, str], NoReturn]  # takes a thing, its key or "", and the cause


def size_fault(width: int, height: int) -> str | None:
    """What is wrong with a map of this size. Ask before making one."""
    if width * height > MAX_CELLS:
        return f"the map has {width * height:,} cells; the limit is {MAX_CELLS:,}"
    if height > MAX_ROWS:
        return f"the map has {height:,} rows; the limit is {MAX_ROWS:,}"
    return None


def check_things(level: Level, complain: Complain) -> None:
    planets, pins = level.all(Planet), sum(len(soft.pins) for soft in level.softs)
    kin = "kin" if level.size == 1 else "kin, with those that the jelly starts with"
    creatures = (thing for thing in level.things if isinstance(thing, Creature) and thing.beads)
    beads = [soft.beads for soft in level.softs] + [creature.beads for creature in creatures]
    for count, most, noun in (
        (sum(thing.bodies for thing in level.things), MAX_BODIES, "bodies"),
        (len(beads), MAX_SOFTS, "soft bodies, with those of its creatures"),
        (sum(beads), MAX_BEADS, "beads in its soft bodies, with those of its creatures"),
        (len(planets), MAX_PLANETS, "planets"),
        (len(level.all(Sign)), MAX_SIGNS, "signs"),
        (len(level.all(Landmark)), MAX_LANDMARKS, "landmarks"),
        (len(level.all(Boss)), 1, "bosses"),
        (len(level.all(Stunt)) + len(level.all(Weakness)), MAX_STUNTS, "stunts and weaknesses"),
        (level.kin_count, MAX_KIN, kin),
        (len(level.things) + len(level.route) + len(level.outlined) + pins, MAX_OBJECTS, "objects"),
    ):
        if count > most:
            complain("", too_many(count, most, noun))
    if level.all(Moon) and not planets:
        complain("moon", "a moon here belongs to a planet, and there is none")
    has_field = any(each.field for each in level.shapes) or any(each.field for each in level.softs)
    if level.all(Checkpoint) and not (planets or has_field):
        complain("checkpoint", "a checkpoint here belongs to a planet, and there is none")


def check_places(level: Level, complain: Complain, complain_about: ComplainAbout) -> None:
    """There is one start and one goal, each with room round it."""
    grid = level.grid
    for key, cell, point in (("start", Cell.START, level.start), ("goal", Cell.GOAL, level.goal)):
        spots = grid.find(cell)
        spot = None if point else next(spots, None)
        if second := next(spots, None):
            complain_about(*second, f"the map has more than one {key} ({cell})")
        if point:
            if fault := obstacle(level, point, is_goal=key == "goal"):
                complain(key, f"the {key} is {fault}")
        elif spot is None:
            complain_about(0, grid.height - 1, f"the map has no {key}; add one {cell}")
        else:
            x, y = foot_of(level.terrain, spot)
            if fault := obstacle(level, (x, y + 0.5), is_goal=key == "goal"):
                complain_about(*spot, f"the {key} is {fault}")


def check_kin(level: Level, complain_of: ComplainOf) -> None:
    """Each needs the same room as the start."""
    for kin in level.all(Kin):
        if fault := obstacle(level, (kin.x, kin.y), is_goal=False):
            complain_of(kin, "", f"its middle is {fault}")


def obstacle(level: Level, point: Point, is_goal: bool) -> str | None:
    (x, y), grid = point, level.grid
    if level.has_down and not (0 <= x <= grid.width and y >= 0):
        return "outside the map"
    if level.terrain.is_inside(x, y) or _is_walled_in(level.terrain, math.floor(x), math.floor(y)):
        return "inside the ground"
    for number, planet in enumerate(level.all(Planet), 1):
        # A planet that shrinks or moves may hide the goal at first.
        radius = (0 if planet.period else planet.smallest) if is_goal else planet.radius
        if math.dist(point, (planet.x, planet.y)) < radius:
            return f"inside planet {number}"
    for number, soft in enumerate(level.softs, 1):
        if shapely.contains_xy(soft.polygon, x, y):
            return f"inside soft {number}"
    return None


def _is_walled_in(terrain: Terrain, x: int, y: int) -> bool:
    beside = (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)
    if terrain.is_shaped((x - 1, y - 1, x + 2, y + 2)):
        return all(terrain.is_inside(column + 0.5, row + 0.5) for column, row in beside)
    return all(terrain.grid.is_solid(*spot) for spot in beside)
