"""Set pieces with a pool in them."""

from game.level.generator.land import scaled
from game.level.generator.sketch import Sketch
from game.level.grid import Cell
from game.level.things import Raft, Rock


def beach(sketch: Sketch, depth: int, into_water: bool) -> None:
    for step in range(1, depth + 1) if into_water else range(depth, 0, -1):
        ramp = Cell.RAMP_DOWN if into_water else Cell.RAMP_UP
        sketch.paint(sketch.dig(1, step), sketch.y - step, ramp)


def climb_out(sketch: Sketch, bank: int = 0) -> None:
    """Swim to the end of the pool and jump out."""
    sketch.hint("swim", sketch.x - 3, sketch.y - 0.7)
    sketch.y += bank
    sketch.hint("jump", sketch.flat(4) + 1.8)


def pond(sketch: Sketch, heat: float) -> None:
    dice, depth = sketch.dice, sketch.dice.roll(3, 5)
    beach(sketch, dice.roll(0, depth - 1), into_water=True)
    width = dice.roll(5, 9) + 6 * sketch.is_wet
    left = sketch.dig(width, depth)
    sketch.dig(dice.roll(2, 4), depth - 1)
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
    sketch.teach("Hold {melt} to sink")
    beach(sketch, 2, into_water=True)
    wall = sketch.dig(5 + width + 8, depth) + 5
    sketch.barrier(wall, sketch.y - dip, width)
    under = sketch.y - dip - 2
    for x in range(wall - 1, wall + width + 2, 2):
        sketch.gem(x, under)
    sketch.hint("swim", wall - 4, sketch.y - 0.7)
    sketch.hint("dive", wall - 1.5, under)
    sketch.hint("dive", wall + width + 1.5, under)
    climb_out(sketch)


def cork_jump(sketch: Sketch, heat: float) -> None:
    depth, width = sketch.dice.roll(5, 8), sketch.dice.roll(8, 12)
    beach(sketch, sketch.dice.roll(1, 3), into_water=True)
    sketch.dig(width, depth)
    sketch.teach("Hold {melt} to sink, then let go")
    cliff, spot = sketch.x, sketch.x - 2.5
    for y in range(sketch.y - depth + 1, sketch.y + 6, 2):
        sketch.gem(spot, y)
    sketch.hint("swim", spot - 3, sketch.y - 0.7)
    sketch.hint("dive", spot, sketch.y - depth + 0.5)
    sketch.y += 5
    sketch.paint(sketch.flat(5), sketch.y - 6, Cell.SLICK, 1, 6)
    sketch.hint("cork", cliff + 2)


def raft_crossing(sketch: Sketch, heat: float) -> None:
    dice = sketch.dice
    sketch.hint("run", sketch.x - 1)
    for _ in range(dice.roll(2, 3 + sketch.is_wet)):
        gap, width = dice.roll(2, 3), dice.roll(5, 6)
        middle = sketch.dig(gap + width, dice.roll(4, 6)) + gap + width / 2
        sketch.things.append(Raft(middle, sketch.y + 0.2, width, moored=True))
        sketch.hint("jump", middle - 0.5, sketch.y + 0.5)
        sketch.hint("run", middle + 1, sketch.y + 0.5)
        sketch.gem(middle, sketch.y + 2)
    sketch.dig(2, 4)
    sketch.hint("jump", sketch.flat(4) + 1.5)


def sandbars(sketch: Sketch, heat: float) -> None:
    dice = sketch.dice
    for _ in range(dice.roll(2, 3)):
        depth = dice.roll(2, 4)
        beach(sketch, depth, into_water=True)
        width = dice.roll(3, 7)
        sketch.gems(sketch.dig(width, depth + dice.roll(0, 3)), sketch.y, width // 2)
        beach(sketch, depth, into_water=False)
        sketch.hint("run", sketch.flat(dice.roll(2, 3)) + 1)


def urchin_reef(sketch: Sketch, heat: float) -> None:
    """Spiked pinnacles reach the surface, and each has to be leapt from the water."""
    dice, depth = sketch.dice, sketch.dice.roll(5, 8)
    beach(sketch, 2, into_water=True)
    for _ in range(dice.roll(1, scaled(heat, 2, 3))):
        sketch.dig(dice.roll(8, 10), depth)
        width = dice.roll(1, scaled(heat, 1, 2))
        reef = sketch.dig(width, 1)
        sketch.paint(reef, sketch.y - 1, Cell.SPIKES, width)
        sketch.hint("swim", reef - 2.3, sketch.y - 0.7)
        sketch.hint("jump", reef + width + 3, sketch.y - 0.7)
        sketch.gem(reef + width / 2, sketch.y + 3)
    sketch.dig(9, depth)
    climb_out(sketch)


def sea_cave(sketch: Sketch, heat: float) -> None:
    """A flooded tunnel under a headland. Its bed is spiked in places, where the roof is safe."""
    dice, depth = sketch.dice, 9
    width = dice.roll(12, scaled(heat, 14, 20))
    sketch.teach("Hold {melt} to sink, let go to rise")
    beach(sketch, 2, into_water=True)
    mouth, bed = sketch.dig(6 + width + 8, depth) + 6, sketch.y - depth
    sketch.barrier(mouth, bed + 5, width)
    thorns = dice.roll(3, width - 8)
    sketch.paint(mouth + 3, bed, Cell.SPIKES, thorns)
    sketch.paint(mouth + width - 2, bed + 3, Cell.GROUND, 2, 2)  # a lip to duck under at the end
    sketch.gems(mouth, bed + 4, (width - 3) // 2)
    sketch.gem(mouth + width, bed + 1)
    sketch.hint("swim", mouth - 4, sketch.y - 0.7)
    sketch.hint("dive", mouth - 1.5, bed + 2.4)
    sketch.hint("glide", mouth + width - 3.5, bed + 3.5)
    sketch.hint("dive", mouth + width + 1.5, bed + 0.8)
    climb_out(sketch)
