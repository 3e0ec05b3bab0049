"""Set pieces made of ground alone. Each starts and ends on a floor, at the pen's height."""

from game.level.generator.sketch import DEEPEST_DROP, Sketch, ridge
from game.level.grid import Cell

_STICK = "Hold {stick} to stick and climb"
_MELT = "Hold {melt} to melt"


def scaled(heat: float, easy: float, hard: float) -> int:
    return int(easy + (hard - easy) * heat + 0.5)


def hills(sketch: Sketch, heat: float) -> None:
    dice = sketch.dice
    rise = sketch.trend(2, sketch.ruggedness)
    for _ in range(dice.roll(2, 3)):
        sketch.slope(rise)
        width = dice.roll(2, 4)
        sketch.gem(sketch.flat(width) + width / 2, sketch.y + 1)
        rise = -dice.roll(1, rise) if rise > 0 else dice.roll(-rise, sketch.ruggedness)
    sketch.flat(2)


def downhill(sketch: Sketch, heat: float) -> None:
    """A long descent, for the joy of it, with a bank at the bottom to take off the speed."""
    drop = sketch.dice.roll(8, 11)
    while drop:
        part = min(drop, sketch.dice.roll(3, 6))
        sketch.slope(-part)
        sketch.gem(sketch.flat(sketch.dice.roll(2, 3)) + 1, sketch.y + 1)
        drop -= part
    sketch.flat(3)
    sketch.slope(2)
    sketch.hint("stand", sketch.flat(6) + 4)


def arch(sketch: Sketch, heat: float) -> None:
    """An overhang to run under, with gems on top for those who climb round it."""
    dice = sketch.dice
    width, roof = dice.roll(12, 18), sketch.y + 4
    left = sketch.hollow(width, 0, dice.roll(1, 3))
    bottoms = [roof + rise for rise in ridge(dice, width - 1, 2)]
    edges = [roof + 2 + rise for rise in ridge(dice, width, dice.roll(3, 5))]
    tops = [max(edge, roof + 2 + min(2, x, width - x)) for x, edge in enumerate(edges)]
    sketch.rock(left, bottoms, tops)
    sketch.crown(left, tops)
    for x in range(left + 3, sketch.x - 2, 3):
        sketch.gem_on_floor(x)
    sketch.flat(2)


def step(sketch: Sketch, rise: int, width: int) -> None:
    edge, before = sketch.x, sketch.y
    sketch.y += rise
    sketch.flat(width)
    if rise > 0:
        sketch.leap(edge - 2.8, before, edge + 1.6, sketch.y)
    else:
        sketch.gem(edge + 2, sketch.y + 1)
        sketch.hint("run", edge + 2.2)


def steps(sketch: Sketch, heat: float) -> None:
    for _ in range(sketch.dice.roll(2, 3)):
        rise = sketch.trend(2, scaled(heat, 2, 3))
        step(sketch, rise, sketch.dice.roll(5, 6) + 3 * (rise < 0))  # room to land from a drop


def pits(sketch: Sketch, heat: float) -> None:
    for _ in range(sketch.dice.roll(1, scaled(heat, 1, 4))):
        before, rise = sketch.y, sketch.trend(0, 1)
        edge = sketch.gorge(sketch.dice.roll(3, scaled(heat, 3, 5)))
        sketch.y += rise
        sketch.leap(edge - 0.9, before, sketch.x + 1.3, sketch.y)
        sketch.flat(scaled(heat, 6, 3))


def ice_pillars(sketch: Sketch, heat: float) -> None:
    """Slick tops are slow to brake on, and slick sides cannot save a short jump."""
    for _ in range(sketch.dice.roll(2, 3)):
        before, width = sketch.y, sketch.dice.roll(4, scaled(heat, 6, 4))
        edge = sketch.gorge(sketch.dice.roll(3, 4))
        sketch.y += sketch.trend(0, 1)
        sketch.leap(edge - 0.9, before, sketch.x + 1.3, sketch.y)
        sketch.paint(sketch.flat(width), sketch.y - 2, Cell.SLICK, width, 2)
    sketch.flat(2)


def spike_beds(sketch: Sketch, heat: float) -> None:
    for _ in range(sketch.dice.roll(1, scaled(heat, 1, 3))):
        left = _spike_bed(sketch, sketch.dice.roll(2, scaled(heat, 2, 4)))
        sketch.leap(left - 1.5, sketch.y, sketch.x + 1.8, sketch.y)
        sketch.flat(scaled(heat, 7, 5))


def wall_climb(sketch: Sketch, heat: float) -> None:
    dice, wall = sketch.dice, sketch.flat(3) + 3
    height, lip = dice.roll(6, scaled(heat, 7, 10)), dice.roll(0, scaled(heat, 0, 4))
    sketch.teach(_STICK)
    sketch.hint("run", wall - 1.5)
    for y in range(sketch.y + 2, sketch.y + height - 3, 2):
        sketch.gem(wall - 1, y)
    sketch.y += height
    sketch.paint(wall - lip, sketch.y - 2, Cell.GROUND, lip, 2)
    sketch.levels[wall - lip : wall] = [sketch.y] * lip  # so that a cavern's roof clears the lip
    sketch.hint("climb", sketch.flat(4) + 1.5)


def crag(sketch: Sketch, heat: float) -> None:
    """One wall over another, with thorns on the shelf between them when it is hard."""
    wall_climb(sketch, heat / 2)
    if heat > 0.4:
        sketch.flat(1)
        left = _spike_bed(sketch, sketch.dice.roll(2, 3))
        sketch.leap(left - 1.5, sketch.y, sketch.x + 1.8, sketch.y)
        sketch.flat(2)
    else:
        sketch.slope(sketch.dice.roll(1, 2))
    wall_climb(sketch, heat)


def ceiling_crossing(sketch: Sketch, heat: float) -> None:
    dice = sketch.dice
    width, roof = dice.roll(14, scaled(heat, 15, 19)), sketch.y + 5
    sketch.teach("Jump up and hold {stick}")
    start = sketch.flat(5)
    left = _spike_bed(sketch, width)
    sketch.flat(5)
    sketch.crown(start, sketch.mound(start, roof, width + 10, 2, dice.roll(2, 6)))
    bulge = dice.roll(0, 1) * dice.roll(2, 4)
    sketch.paint(left + width // 2 - 1, roof - 1, Cell.GROUND, bulge)
    sketch.gems(left, roof - 1, width // 3 + 1, spacing=3)
    sketch.hint("run", start + 1)
    sketch.hint("climb", left + width + 2, roof - 1.4)
    sketch.hint("run", sketch.x - 1)


def squeeze(sketch: Sketch, heat: float) -> None:
    sketch.teach(_MELT)
    sketch.flat(2)
    for _ in range(sketch.dice.roll(1, 2)):
        width = sketch.dice.roll(3, scaled(heat, 6, 11))
        left = sketch.flat(width)
        sketch.barrier(left, sketch.y + 1, width)
        sketch.gems(left + 1, sketch.y, width // 2)
        sketch.hint("run", left - 2.5)
        sketch.hint("ooze", sketch.x + 1)
        sketch.flat(5)


def crack(sketch: Sketch, heat: float) -> None:
    """A drain to pour down, into a cave that leads on."""
    drop, width = DEEPEST_DROP, sketch.dice.roll(6, 11)
    sketch.teach("Hold {melt} to pour down the crack")
    sketch.hint("run", sketch.flat(4))
    sketch.barrier(sketch.x + 1, sketch.y - drop + sketch.dice.pick((1, 2, 3)), width - 1)
    sketch.y -= drop
    mouth = sketch.flat(width)
    for y in range(sketch.y + 1, sketch.y + drop, 2):
        sketch.gem(mouth, y)
    sketch.hint("ooze", sketch.x + 1)
    sketch.flat(3)


def ski_jump(sketch: Sketch, heat: float) -> None:
    sketch.teach("Hold {melt} to slide, then let go to fly")
    sketch.hint("run", sketch.flat(3))
    sketch.slope(-sketch.dice.roll(8, 9))
    sketch.hint("ooze", sketch.flat(5) + 1)
    sketch.slope(2)
    sketch.y -= 2
    lip = sketch.gulf(sketch.dice.roll(8, scaled(heat, 9, 11)))
    for share in range(1, 5):
        sketch.gem(lip + 2.5 * share, sketch.y + 3 + share * (5.6 - share) * 0.7)
    sketch.hint("run", sketch.flat(13) + 7)


def _spike_bed(sketch: Sketch, width: int) -> int:
    left = sketch.flat(width, depth=1)
    sketch.paint(left, sketch.y - 1, Cell.SPIKES, width)
    return left
