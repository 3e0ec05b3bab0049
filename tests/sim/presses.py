"""Seeded ways of pressing a jelly against something, through any number of loose bodies."""

from dataclasses import dataclass

from pymunk import Vec2d

from game.level.grid import Grid
from game.level.model import Level
from game.level.seeds import Dice
from game.level.things import Block, Crate, Planet, Platform, Raft, Rock, Seesaw
from game.sim.build import build_world
from game.sim.command import IDLE, Command
from game.sim.step import step
from tests.scenes import level_from
from tests.stress import mashing

TICKS = 240
_FLOOR, _WALL = 5, 30  # the room's; both are one tile thick, with open space behind


@dataclass
class Outcome:
    died_at: int | None = None
    passed_through: bool = False  # it was alive in or behind what it was pressed against
    buried_ticks: int = 0  # the longest run with a bead in there
    fastest: float = 0.0


def press(seed):
    """A world, the commands to give, and a test for points where the jelly must never be."""
    dice = Dice("press", seed)
    builders = (_sideways, _sideways, _from_above, _dropped_on, _seesaw, _between_planets)
    level, is_forbidden = dice.pick(builders)(dice)
    held = dice.pick((IDLE, IDLE, Command(melt=True), Command(x=1), Command(stick=True), None))
    commands = [held] * TICKS if held else mashing(dice, TICKS)[:TICKS]
    world = build_world(level)
    return world, commands, is_forbidden


def endure(world, commands, is_forbidden):
    outcome, buried, jelly = Outcome(), 0, world.leader
    for command in commands:
        step(world, command)
        if not jelly.alive:
            outcome.died_at = world.tick
            break
        buried = buried + 1 if any(is_forbidden(*bead) for bead in jelly.body.ring.tolist()) else 0
        outcome.buried_ticks = max(outcome.buried_ticks, buried)
        outcome.passed_through |= is_forbidden(*jelly.centre)
        outcome.fastest = max(outcome.fastest, jelly.velocity.length)
    return outcome


def _room(dice, start_x, *things):
    """Its wall is ground or a block. The jelly starts on its floor."""
    height, has_block = dice.pick((4, 8, 20)) + max(_size(t) for t in things), dice.chance(0.2)
    row = "#" + "." * (_WALL - 1) + ("." if has_block else "#") + "." * 8
    rows = ["#" * 39, *[row] * int(height), "#" * 39, *["."] * (_FLOOR - 2), "#" * 39]
    top = _FLOOR + int(height)
    bricks = [Block(_WALL + 0.5, y + 0.5, 1, 1) for y in range(_FLOOR, top) if has_block]
    level = level_from("\n".join(rows), things=(*things, *bricks), start=(start_x, _FLOOR + 0.9))
    return level, lambda x, y: not (1 < x < _WALL and _FLOOR < y < top)


def _size(thing):
    return thing.y - _FLOOR + 1


def _loose(dice, x, bottom, size):
    density = dice.pick((0.05, 0.2, 1, 5, 20))
    return dice.pick(
        (
            Crate(x, bottom + size / 2, size, density),
            Crate(x, bottom + size / 2, size, density),
            Rock(x, bottom + size / 2, size / 2, density=density),
            Raft(x, bottom + min(size, 3) / 2, size, min(size, 3), density),
        )
    )


def _sideways(dice):
    left, bodies = _WALL - 3.0, []
    for _ in range(dice.roll(0, 3)):
        size = dice.between(1, 4)
        left -= size + 0.1
        bodies.append(_loose(dice, left + size / 2, _FLOOR, size))
    height, travel = dice.between(1, 6), dice.between(5, 9)
    y, period = _FLOOR + height / 2, dice.between(2.5, 7)
    ram = Platform(left - 4, y, 4, height, dx=travel, period=period)
    return _room(dice, _WALL - 1.0, ram, *bodies)


def _from_above(dice):
    x, top, bodies = dice.pick((15.0, _WALL - 1.0)), _FLOOR + 2.0, []
    for _ in range(dice.roll(0, 3)):
        size = dice.between(1, 4)
        bodies.append(_loose(dice, min(x + dice.between(-0.6, 0.6), _WALL - size / 2), top, size))
        top += size + 0.1
    ram = Platform(x, top + 1, 8, 1, dy=-dice.between(2, 4), period=dice.between(1.5, 6))
    return _room(dice, x, ram, *bodies)


def _dropped_on(dice):
    x, size = dice.pick((15.0, _WALL - 1.0)), dice.between(1, 6)
    over = min(x + dice.between(-1, 1), _WALL - size / 2)
    bowled = Rock(x - 9, _FLOOR + size / 2, size / 2, vx=dice.between(5, 40), density=20)
    dropped = _loose(dice, over, _FLOOR + dice.between(2, 14), size)
    return _room(dice, x, dice.pick((dropped, dropped, bowled)))


def _seesaw(dice):
    plank = Seesaw(15, _FLOOR + dice.between(1.9, 2.4), 14)
    return _room(dice, 20.5, plank, _loose(dice, 20, _FLOOR + 4, dice.between(2, 4)))


def _between_planets(dice):
    """A planet that travels past, or grows, with a crate or a rock between it and the jelly."""
    home, size = Planet(0, 0, 5), dice.between(1, 3)
    loose = _loose(dice, dice.between(-0.4, 0.4), 7, size)
    nearest = 5 + 2 + size * dice.between(0.3, 1.2)
    other = Planet(8, nearest + 8, 2, field=2.5, period=-dice.between(4, 9), orbit_y=nearest + 8)
    level = Level("Test", "orbit", Grid(()), (home, other, loose), start=(0, 5.9), goal=(999, 0))
    return level, lambda x, y: Vec2d(x, y).length < home.radius
