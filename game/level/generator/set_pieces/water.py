"""Set pieces with a pool in them."""

from game.level.generator.set_pieces.land import scaled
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
    sketch.hint("jump", sketch.flat(3) + 1.6)


def wade_out(sketch: Sketch, depth: int) -> None:
    beach(sketch, depth, into_water=False)
    sketch.hint("run", sketch.flat(2) + 1)


def pond(sketch: Sketch, heat: float) -> None:
    dice = sketch.dice
    beach(sketch, 2, into_water=True)
    left = sketch.dig(dice.roll(7, 12) + 5 * sketch.is_wet, 2, bowl=dice.roll(2, 4))
    deepest = min(range(left, sketch.x), key=sketch.heights.__getitem__) + 1
    sketch.gem_on_floor(deepest)  # a detour: it takes a dive
    sketch.gems(left, sketch.y, (sketch.x - left) // 3, spacing=3)
    if dice.chance(0.5):
        sketch.things.append(Rock(left + 2, sketch.y, dice.roll(3, 5) / 10, density=0.3))
    if dice.chance(0.5):
        wade_out(sketch, 2)
    else:
        climb_out(sketch, dice.roll(0, 1))


def rising_pools(sketch: Sketch, heat: float) -> None:
    """A stair of pools, each left by a leap from the water."""
    for _ in range(sketch.dice.roll(2, 3)):
        sketch.dig(sketch.dice.roll(8, 11), 2, bowl=sketch.dice.roll(2, 4))
        sketch.gem(sketch.x - 2, sketch.y + 2)
        climb_out(sketch, bank=2)


def falling_pools(sketch: Sketch, heat: float) -> None:
    for _ in range(sketch.dice.roll(2, 3)):
        sketch.y -= sketch.dice.roll(2, 3)
        left = sketch.dig(sketch.dice.roll(10, 13), 3, bowl=sketch.dice.roll(1, 4))
        sketch.gems(left + 3, sketch.y, 2)
        climb_out(sketch)


def dive_under(sketch: Sketch, heat: float) -> None:
    dice = sketch.dice
    dip, width = dice.roll(3, scaled(heat, 3, 5)), dice.roll(3, scaled(heat, 4, 9))
    sketch.teach("Hold {melt} to sink")
    beach(sketch, dip + 1, into_water=True)
    wall = sketch.dig(3 + width + 4, dip + 1, bowl=3) + 3
    sketch.barrier(wall, sketch.y - dip, width, bulge=dice.roll(1, 2))
    under = sketch.y - dip - 2
    for x in range(wall - 1, wall + width + 1, 2):
        sketch.gem_on_floor(x)
    sketch.hint("swim", wall - 4, sketch.y - 0.7)
    sketch.hint("dive", wall - 1.3, under)
    sketch.hint("dive", wall + width + 1, under + 0.5)
    _shelve(sketch, dip + 1)


def _shelve(sketch: Sketch, depth: int) -> None:
    """The bed rises from this depth to a low bank."""
    for step in range(depth, 2, -1):
        sketch.paint(sketch.dig(1, step), sketch.y - step, Cell.RAMP_UP)
    sketch.dig(2, 2)
    climb_out(sketch)


def cork_jump(sketch: Sketch, heat: float) -> None:
    depth, width = sketch.dice.roll(5, 8), sketch.dice.roll(5, 8)
    beach(sketch, depth, into_water=True)
    sketch.teach("Hold {melt} to sink, then let go")
    sketch.dig(width, depth)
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
    rafts = [(dice.roll(2, 3), dice.roll(5, 6)) for _ in range(dice.roll(2, 3 + sketch.is_wet))]
    sketch.hint("run", sketch.x - 1)
    left = sketch.dig(sum(map(sum, rafts)) + 2, 2, bowl=dice.roll(4, 7))
    for gap, width in rafts:
        middle = left + gap + width / 2
        sketch.things.append(Raft(middle, sketch.y + 0.2, width, moored=True))
        sketch.hint("jump", middle - 0.5, sketch.y + 0.5)
        sketch.hint("run", middle + 1, sketch.y + 0.5)
        sketch.gem(middle, sketch.y + 1)
        left += gap + width
    sketch.hint("jump", sketch.flat(4) + 1.5)


def sandbars(sketch: Sketch, heat: float) -> None:
    dice = sketch.dice
    for _ in range(dice.roll(2, 3)):
        beach(sketch, 2, into_water=True)
        width = dice.roll(4, 10)
        sketch.gems(sketch.dig(width, 2, bowl=dice.roll(1, 4)), sketch.y, width // 2)
        wade_out(sketch, 2)


def urchin_reef(sketch: Sketch, heat: float) -> None:
    """Spiked pinnacles reach the surface, and each has to be leapt from the water."""
    dice = sketch.dice
    beach(sketch, 3, into_water=True)
    for _ in range(dice.roll(1, scaled(heat, 2, 3))):
        sketch.dig(dice.roll(8, 11), 3, bowl=dice.roll(2, 5))
        width = dice.roll(1, scaled(heat, 1, 2))
        reef = sketch.dig(width, 1)
        sketch.paint(reef, sketch.y - 1, Cell.SPIKES, width)
        sketch.hint("swim", reef - 2.3, sketch.y - 0.7)
        sketch.hint("jump", reef + width + 3, sketch.y - 0.7)
        sketch.gem(reef + width / 2, sketch.y + 3)
    sketch.dig(7, 3, bowl=2)
    wade_out(sketch, 3)


def sea_cave(sketch: Sketch, heat: float) -> None:
    """A flooded tunnel under a headland. Its bed is spiked in places, where the roof is safe."""
    dice, depth = sketch.dice, 9
    width = dice.roll(12, scaled(heat, 14, 20))
    sketch.teach("Hold {melt} to sink, let go to rise")
    beach(sketch, 6, into_water=True)
    mouth, bed = sketch.dig(3 + width + 4, depth) + 3, sketch.y - depth
    sketch.barrier(mouth, bed + 5, width, bulge=2)
    thorns = dice.roll(3, width - 8)
    sketch.paint(mouth + 3, bed, Cell.SPIKES, thorns)
    sketch.paint(mouth + width - 2, bed + 3, Cell.GROUND, 2, 2)  # a lip to duck under at the end
    sketch.gems(mouth, bed + 4, (width - 3) // 2)
    sketch.gem(mouth + width, bed + 1)
    sketch.hint("swim", mouth - 4, sketch.y - 0.7)
    sketch.hint("dive", mouth - 1.5, bed + 2.4)
    sketch.hint("glide", mouth + width - 3.5, bed + 3.5)
    sketch.hint("dive", mouth + width + 1.5, bed + 0.8)
    _shelve(sketch, 7)
