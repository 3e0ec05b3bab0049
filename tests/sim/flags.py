"""Seeded clutter round a flag, and a player who stirs it up, retries and then waits."""

from dataclasses import replace

from pymunk import Vec2d

from game.level import things
from game.level.grid import Grid
from game.level.model import Level
from game.level.seeds import Dice
from game.sim.command import IDLE, Command
from tests.scenes import level_from
from tests.stress import mashing

RETRY = Command(retry=True)
FLOOR, FLAG = 4, 20.5  # of the room on land
WAIT = 100  # ticks: the death, and then over a second


def cluttered(dice):
    """A level, and a test for points that are on the flag's own side."""
    return dice.pick((_room, _room, _room, _planets))(dice)


def stirring(dice):
    grow = dice.chance(0.7)
    stir = [replace(held, grow=grow) for held in mashing(dice, 120)[: dice.roll(1, 120)]]
    slam = [Command(jump=True)] * 20 + [Command(melt=True)] * 30
    return [IDLE] * 65 + slam * dice.chance(0.3) + stir + [RETRY] + [IDLE] * WAIT


def seeded(seed):
    dice = Dice("flags", seed)
    return *cluttered(dice), stirring(dice)


def _room(dice):
    """Its walls, floor and roof are one tile thick, with open space behind each."""
    left, right = dice.pick((1, 12, 17, 19)), dice.pick((22, 24, 29, 38))
    height = dice.pick((2, 3, 6, 12))
    inside = ["#" if x in (left, right) else "." for x in range(40)]
    ground, bottom, clutter = ["#"] * 40, inside.copy(), []
    for _ in range(dice.roll(0, 2)):
        first = dice.roll(17, 23)
        cells = range(max(left + 1, first), min(right, first + dice.roll(1, 4)))
        kind = dice.pick(("spikes", "pit", "blocks"))
        for x in cells:
            (bottom if kind == "spikes" else ground)[x] = "^" if kind == "spikes" else "."
        if kind == "blocks" and cells:
            middle = cells[0] + len(cells) / 2
            clutter.append(things.Block(middle, FLOOR - 0.5, len(cells), 1))
    bottom[left + 1 if left < 17 else right - 1] = "."  # there is always somewhere to stand
    rows = ["#" * 40, *["".join(inside)] * (height - 1), "".join(bottom), "".join(ground)]
    clutter += [_toy(dice) for _ in range(dice.roll(1, 4))]
    picture = "\n".join([*rows, *["."] * (FLOOR - 1)])
    level = level_from(picture, things=tuple(clutter), start=(FLAG, FLOOR + 0.9))
    return level, lambda x, y: left + 1 < x < right and y < FLOOR + height and y > FLOOR - 1


def _toy(dice):
    x, y = FLAG + dice.between(-4, 4), FLOOR + dice.between(0.5, 3)
    size, density = dice.between(1, 4), dice.pick((0.05, 0.2, 3, 20))
    dx, dy = dice.between(-6, 6), dice.pick((0, dice.between(-4, 4)))
    return dice.pick(
        (
            things.Crate(x, FLOOR + size / 2, size, density),
            things.Crate(x, y + size, size, density),
            things.Raft(x, y, size + 1, 0.8, density),
            things.Rock(x, FLOOR + size / 2, size / 2, vx=dx, density=density),
            things.Platform(x, y, size, dice.between(0.5, 3), dx, dy, 3, dice.between(0, 1)),
            things.Beetle(x, FLOOR, size + 1, dice.between(0, 8)),
            things.Block(x, y, size, 1),
            things.Ledge(x, y, size),
            things.Mushroom(x, FLOOR),
            things.Seesaw(x, y),
            things.Swing(x, y + 4, 4),
            things.Bridge(x, y, 6),
        )
    )


def _planets(dice):
    """The start is on a planet, with a neighbour that grows or travels past."""
    home = things.Planet(0, 0, 4, spin=dice.pick((0, 40)), spikes=dice.pick((0, 0, 40)))
    x, y = Vec2d(dice.between(8.5, 12), 0).rotated_degrees(90 + dice.between(-30, 30))
    surface = dice.pick(("rock", "sun"))
    growing = things.Planet(x, y, 2, 1, 12, surface=surface)
    passing = things.Planet(x, y, 2, surface=surface, period=2.5, orbit_x=x, orbit_y=y + 0.1)
    if dice.chance(0.3):
        passing = replace(passing, x=x + 4, orbit_y=y)
    loose = [things.Crate(dice.between(-1, 1), 5.5), things.Rock(0, 6, 1.5), things.Moon(0, -5.5)]
    clutter = home, dice.pick((growing, growing, passing)), *loose[: dice.roll(0, 3)]
    level = Level("Test", "orbit", Grid(()), clutter, start=(0, 4.9), goal=(999, 0))
    return level, lambda x, y: True
