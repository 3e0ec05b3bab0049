"""Set pieces with two ways through: a plain one, and a harder one that pays in gems."""

from game.level.generator.set_pieces.land import scaled
from game.level.generator.set_pieces.water import beach, wade_out
from game.level.generator.sketch import Sketch
from game.level.grid import Cell
from game.level.things import Ledge


def skyway(sketch: Sketch, heat: float) -> None:
    """A ledge leads up to a string of islets. Whoever falls off lands on the low road."""
    dice, ground = sketch.dice, sketch.y
    left = sketch.flat(5)
    sketch.things.append(Ledge(left + 3.5, ground + 3, 3))
    sketch.airspace.append((left + 2, ground + 2, left + 5, ground + 4))
    sketch.gem(left + 3, ground + 4)
    with sketch.branch(is_detour=True):
        sketch.hint("stand", left + 3.5)
        sketch.hint("jump", left + 3.5, ground + 3)
        edge, floor = left + 5, ground + 3
        for to_come in reversed(range(dice.roll(3, 4))):
            rise = dice.roll(-1, 2) if floor > ground + 3 else 3
            top = max(ground + 6, min(floor + rise, ground + 6 + 2 * to_come))
            x = edge + (2 if top > floor + 1 else dice.roll(3, scaled(heat, 4, 6)))
            width = dice.roll(4, 6)
            _islet(sketch, x, top, width)
            sketch.leap(edge - 1.2, floor, x + 1.3, top)
            edge, floor = x + width, top
        sketch.hint("run", edge + 3.5, ground)
    with sketch.branch(is_detour=False):
        if sketch.is_wet:
            beach(sketch, 2, into_water=True)
            sketch.dig(edge - sketch.x - 2, 2, bowl=dice.roll(3, 6))
            wade_out(sketch, 2)
        else:
            sketch.hollow(edge - sketch.x, 0, bowl=dice.roll(1, 2))
    sketch.hint("run", sketch.flat(edge + 7 - sketch.x) + (3 if sketch.is_wet else 5))


def burrow(sketch: Sketch, heat: float) -> None:
    """A knoll to hop over, with a crawlway under it that opens into a treasury."""
    dice, ground = sketch.dice, sketch.y
    width = dice.roll(13, 19)
    left = sketch.flat(2 + width + 5) + 2
    edges = sketch.mound(left + 2, ground + 1, width - 2, 2, dice.roll(3, 5))
    sketch.paint(left, ground + 1, Cell.GROUND, 2, 2)
    chamber = left + 1 + edges.index(max(edges))
    sketch.paint(chamber, ground + 1, Cell.AIR, 3, 2)
    sketch.gems(left + 1, ground, width // 2)
    sketch.gem(chamber + 1, ground + 1)
    with sketch.branch(is_detour=True):
        sketch.hint("run", left - 2.5)
        sketch.hint("ooze", left + width + 1)
    with sketch.branch(is_detour=False):
        sketch.leap(left - 3, ground, left + 1.2, ground + 3)
    sketch.hint("run", sketch.x - 1.5)


def trench(sketch: Sketch, heat: float) -> None:
    """Open water, with a trail of gems that leads down to a hoard."""
    dice = sketch.dice
    beach(sketch, 3, into_water=True)
    left = sketch.dig(dice.roll(20, 28), 3, bowl=dice.roll(7, 10))
    deepest = min(range(left, sketch.x), key=sketch.heights.__getitem__) + 1
    bed = sketch.heights[deepest]
    for y in range(bed + 1, sketch.y - 1, 2):
        sketch.gem(deepest, y)
    sketch.gems(deepest - 1, bed, 3, spacing=1)
    sketch.gems(left, sketch.y, (sketch.x - left) // 5, spacing=5)
    with sketch.branch(is_detour=True):
        sketch.hint("swim", deepest, sketch.y - 0.7)
        sketch.hint("dive", deepest + 0.5, bed)
        sketch.hint("swim", deepest + 5, sketch.y - 0.7)
    wade_out(sketch, 3)


def _islet(sketch: Sketch, x: int, top: int, width: int) -> None:
    sketch.paint(x, top - 1, Cell.GROUND, width)
    sketch.paint(x + 1, top - 2, Cell.GROUND, width - 2)
    sketch.paint(x + 2, top - 3, Cell.GROUND, width - 4)
