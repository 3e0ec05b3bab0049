"""Set pieces built round a toy."""

import math

from game.level import things
from game.level.generator.set_pieces.land import scaled
from game.level.generator.sketch import DEEPEST_DROP, Sketch
from game.level.grid import Cell
from game.level.things import Hint


def moving_platform(sketch: Sketch, heat: float) -> None:
    travel, rise = sketch.dice.roll(6, scaled(heat, 8, 11)), sketch.trend(0, 4)
    _ride(sketch, heat, travel, abs(rise) if sketch.is_wet else rise)


def lift(sketch: Sketch, heat: float) -> None:
    _ride(sketch, heat, sketch.dice.roll(1, 3), sketch.dice.roll(7, 10))


def _ride(sketch: Sketch, heat: float, travel: int, rise: int) -> None:
    width = scaled(heat, 5, 4)
    sketch.hint("run", sketch.flat(3) + 0.5)
    x, y = sketch.gulf(travel + width + 2) + 1 + width / 2, sketch.y + sketch.is_wet
    period = round((travel + abs(rise)) * (0.45 - 0.1 * heat) + 1, 1)
    phase = sketch.dice.roll(0, 9) / 10
    platform = things.Platform(x, y - 0.4, width, dx=travel, dy=rise, period=period, phase=phase)
    sketch.things.append(platform)
    sketch.airspace.append((x - width / 2, y + min(0, rise) - 1, sketch.x, y + max(0, rise) + 2))
    for share in (0.25, 0.5, 0.75):
        sketch.gem(x + travel * share, y + rise * share + 1)
    sketch.route.append(Hint(x, y - 0.4, "wait", 0.6))
    sketch.hint("jump", x, y)
    sketch.route.append(Hint(x + travel, y - 0.4 + rise, "wait", 0.6))
    sketch.y += rise
    sketch.hint("jump", sketch.flat(4) + 1.5)


def seesaws(sketch: Sketch, heat: float) -> None:
    widths = [sketch.dice.roll(7, 8) for _ in range(sketch.dice.roll(1, scaled(heat, 1, 3)))]
    sketch.hint("run", sketch.x - 1)
    # In water, the last gap is wide enough to climb out through.
    left = sketch.gulf(sum(widths) + len(widths) + 1 + sketch.is_wet)
    top = sketch.y + sketch.is_wet
    sketch.airspace.append((left, top - 2, sketch.x, top + 2))
    for width in widths:
        pivot = left + 1 + width / 2
        sketch.things.append(things.Seesaw(pivot, top - 0.25, width))
        sketch.gem(pivot, top + 1.5)
        sketch.hint("jump", pivot - 1, top)
        sketch.hint("run", pivot + 1.5, top - 0.3)
        left += width + 1
    sketch.hint("jump", sketch.flat(4) + 1.5)


def rope_bridge(sketch: Sketch, heat: float) -> None:
    width, sag = sketch.dice.roll(9, 15), sketch.dice.roll(7, 12) / 10
    sketch.slope(2 * sketch.is_wet)
    sketch.flat(1)
    left = sketch.gulf(width, drop=2)
    sketch.things.append(things.Bridge(left + width / 2, sketch.y - 0.25, width, sag))
    sketch.gems(left + 2, sketch.y, width // 3, spacing=3)
    sketch.hint("run", sketch.flat(2) + 1)


def swing_across(sketch: Sketch, heat: float) -> None:
    width, length = sketch.dice.roll(10, scaled(heat, 11, 12)), sketch.dice.roll(11, 12)
    sketch.flat(4)
    sketch.teach("Hold {stick} to catch it")
    middle, half = sketch.gulf(width) + width / 2, width / 2 + 1.6
    fall = math.sqrt(length * length - half * half)
    angle = round(math.degrees(math.asin(half / length)), 1)
    peak = sketch.y + 4.7
    sketch.things.append(things.Swing(middle, round(peak + fall, 2), length, angle))
    sketch.airspace.append((middle - half - 1, sketch.y, middle + half + 1, peak + fall))
    for offset in (-3, 0, 3):
        sketch.gem(middle + offset, peak + fall - math.sqrt(length * length - offset * offset) - 1)
    sketch.hint("run", middle - half - 0.7)
    sketch.route.append(Hint(round(middle - half, 2), round(peak, 2), "wait", 0.7))
    sketch.hint("swing", middle + half)
    sketch.flat(6)


def mushroom_cliff(sketch: Sketch, heat: float) -> None:
    height = sketch.dice.roll(6, 8)
    cap = sketch.flat(9) + 5.5
    sketch.things.append(things.Mushroom(cap, sketch.y, height + 1.5))
    for y in range(sketch.y + 4, sketch.y + height + 3, 2):
        sketch.gem(cap + 1, y)
    sketch.hint("run", cap - 5)
    sketch.hint("jump", cap, sketch.y + 1)
    sketch.hint("run", _slick_cliff(sketch, height) + 2)


def ledge_tower(sketch: Sketch, heat: float) -> None:
    floors, left = sketch.dice.roll(2, 3), sketch.flat(10)
    sketch.hint("run", left + 1)
    sketch.airspace.append((left + 1, sketch.y, sketch.x, sketch.y + 3 * floors + 1))
    for floor in range(1, floors + 1):
        x, y = left + (7.5 if (floors - floor) % 2 == 0 else 4), sketch.y + 3 * floor
        sketch.things.append(things.Ledge(x, y, scaled(heat, 5, 3.6)))
        sketch.gem(x, y + 1)
        sketch.hint("jump", x, y)
    sketch.hint("jump", _slick_cliff(sketch, 3 * floors + sketch.dice.roll(0, 1)) + 2)


def crate_step(sketch: Sketch, heat: float) -> None:
    """The crate is in a sunken yard that it cannot leave, and stands proud of the kerb."""
    run_up = sketch.dice.roll(6, 9)
    sketch.teach("Push the crate, and use it as a step")
    sketch.y -= 1
    sketch.things.append(things.Crate(sketch.flat(run_up + 5) + 5, sketch.y + 1))
    sketch.hint("run", sketch.x - 3.3)
    sketch.hint("jump", sketch.x - 1.2, sketch.y + 2)
    sketch.gem(sketch.x - 1, sketch.y + 4)
    sketch.hint("jump", _slick_cliff(sketch, 5) + 1.5)


def slam_floor(sketch: Sketch, heat: float) -> None:
    blocks, width = sketch.dice.roll(2, 3), sketch.dice.roll(4, 9)
    sketch.flat(2)
    sketch.teach("Jump, then hold {melt} to slam")
    shaft, top = sketch.x, sketch.y
    sketch.things += [things.Block(shaft + 1 + 2 * index, top - 1) for index in range(blocks)]
    sketch.hint("run", shaft + 1.3)
    sketch.barrier(shaft + 2 * blocks, top - DEEPEST_DROP + 3, width, bulge=0)
    sketch.y -= DEEPEST_DROP
    sketch.flat(2 * blocks + width + 2)
    sketch.gems(shaft + 2, sketch.y + 1, width // 2 + 1)
    sketch.hint("slam", shaft + 2)


def beetles(sketch: Sketch, heat: float) -> None:
    for _ in range(sketch.dice.roll(1, scaled(heat, 1, 2))):
        beat, speed = sketch.dice.roll(4, 6), sketch.dice.roll(4, scaled(heat, 5, 7)) / 2
        dip = sketch.dice.roll(1, 2)
        sketch.slope(-dip)
        middle = sketch.flat(beat + 11) + 6 + beat / 2
        sketch.things.append(things.Beetle(middle, sketch.y, beat, speed))
        sketch.gems(middle - 1, sketch.y + 4, 2)
        sketch.gem(middle, sketch.y + 7)  # a detour: it takes a bounce
        sketch.hint("dodge", middle + beat / 2 + 3)
        sketch.slope(dip)
        sketch.flat(2)


def _slick_cliff(sketch: Sketch, height: int) -> int:
    """Too smooth to climb, so that the toy is the only way up. Returns its first column."""
    sketch.y += height
    cliff = sketch.flat(5)
    sketch.paint(cliff, sketch.y - height, Cell.SLICK, 1, height)
    return cliff
