"""Set pieces with a pool in them."""

from game.level.generator.land import scaled
from game.level.generator.sketch import Sketch
from game.level.grid import Cell
from game.level.things import Raft, Rock


def dig(sketch: Sketch, width: int, depth: int) -> int:
    """Water as deep as this, level with the pen. Returns its first column."""
    left = sketch.flat(width, depth)
    sketch.paint(left, sketch.y - depth, Cell.WATER, width, depth)
    return left


def beach(sketch: Sketch, depth: int, into_water: bool) -> None:
    for step in range(1, depth + 1) if into_water else range(depth, 0, -1):
        ramp = Cell.RAMP_DOWN if into_water else Cell.RAMP_UP
        sketch.paint(dig(sketch, 1, step), sketch.y - step, ramp)


def climb_out(sketch: Sketch, bank: int = 0) -> None:
    """Swim to the end of the pool and jump out."""
    sketch.hint("swim", sketch.x - 3, sketch.y - 0.7)
    sketch.y += bank
    sketch.hint("jump", sketch.flat(4) + 1.8)


def pond(sketch: Sketch, heat: float) -> None:
    dice, depth = sketch.dice, sketch.dice.roll(3, 5)
    beach(sketch, dice.roll(0, depth - 1), into_water=True)
    width = dice.roll(5, 9)
    left = dig(sketch, width, depth)
    dig(sketch, dice.roll(2, 4), depth - 1)
    sketch.gem(left + width / 2, sketch.y - depth)  # a detour: it takes a dive
    for x in range(left, sketch.x - 2, 3):
        sketch.gem(x, sketch.y)
    if dice.chance(0.5):
        sketch.things.append(Rock(left + 2, sketch.y, dice.roll(3, 5) / 10, density=0.3))
    climb_out(sketch, dice.roll(0, 1))


def dive_under(sketch: Sketch, heat: float) -> None:
    dice = sketch.dice
    dip, width = dice.roll(2, scaled(heat, 2, 4)), dice.roll(2, scaled(heat, 4, 9))
    depth = dip + 4
    beach(sketch, 2, into_water=True)
    wall = dig(sketch, 5 + width + 8, depth) + 5
    sketch.barrier(wall, sketch.y - dip, width)
    under = sketch.y - dip - 2
    for x in range(wall - 1, wall + width + 2, 2):
        sketch.gem(x, under)
    sketch.hint("swim", wall - 4, sketch.y - 0.7)
    sketch.hint("dive", wall - 1.5, under)
    sketch.hint("dive", wall + width + 1.5, under)
    climb_out(sketch)


def cork_jump(sketch: Sketch, heat: float) -> None:
    depth, width = sketch.dice.roll(5, 7), sketch.dice.roll(7, 10)
    beach(sketch, sketch.dice.roll(1, 3), into_water=True)
    dig(sketch, width, depth)
    cliff, spot = sketch.x, sketch.x - 2.5
    for y in range(sketch.y - depth + 1, sketch.y + 6, 2):
        sketch.gem(spot, y)
    sketch.hint("swim", spot - 3, sketch.y - 0.7)
    sketch.hint("dive", spot, sketch.y - depth + 0.5)
    sketch.y += 5
    sketch.flat(5)
    sketch.hint("cork", cliff + 2)


def raft_crossing(sketch: Sketch, heat: float) -> None:
    dice = sketch.dice
    sketch.hint("run", sketch.x - 1)
    for _ in range(dice.roll(1, 3)):
        gap, width = dice.roll(2, 3), dice.roll(5, 6)
        middle = dig(sketch, gap + width, 4) + gap + width / 2
        sketch.things.append(Raft(middle, sketch.y + 0.2, width, moored=True))
        sketch.hint("jump", middle - 0.5, sketch.y + 0.5)
        sketch.hint("run", middle + 1, sketch.y + 0.5)
        sketch.gem(middle, sketch.y + 2)
    dig(sketch, 2, 4)
    sketch.hint("jump", sketch.flat(4) + 1.5)
