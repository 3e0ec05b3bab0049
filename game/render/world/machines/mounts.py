"""What holds a wheel up. It is in the scenery's colours, since nothing meets it."""

import math

from game.render.colours import NIGHT, WOOD, WOOD_DARK, Colour, mix, multiplied, rgb
from game.render.world.frame import Frame
from game.render.world.pen import Pen
from game.sim.machines.wheel import WheelToy
from game.sim.toys.siting import depth_to_ground
from game.sim.toys.stance import Stance

_LONGEST = 40.0  # tiles
_FOOTING = 1.2  # tiles that are in the ground, so that a slope shows no gap
_UNDER_MAP = 6.0
_SPLAY = 0.16  # tiles outward for each tile down
_WIDEST = 3.0  # tiles to each side
_STOREY = 3.0
_PLASTER, _ROOF = rgb("ffd9b8"), rgb("e0605a")
# Turns from plumb, and what a tile of each way counts for: it would rather stand than hang.
_WAYS = (0.0, 1.0), (math.pi, 2.5), (math.pi / 2, 2.5), (-math.pi / 2, 2.5)


def draw_mounts(frame: Frame) -> None:
    for toy in frame.world.signals.machines:
        if isinstance(toy, WheelToy) and frame.view.sees(*toy.stance.origin, _LONGEST):
            _draw_mount(frame, toy)


def _draw_mount(frame: Frame, toy: WheelToy) -> None:
    turn, length = _way_to_ground(frame, toy)
    stance = Stance.turned(frame.pose(toy.row)[0], toy.stance.angle + turn)
    if length and frame.view.sees(*stance.at(0, -length / 2), length / 2 + _WIDEST):
        is_tower = toy.spec.look == "sails" and not turn
        (_draw_tower if is_tower else _draw_trestle)(frame, Pen(frame, stance), length)


def _way_to_ground(frame: Frame, toy: WheelToy) -> tuple[float, float]:
    """A turn and a length. Over a pit it goes out of sight, and adrift in space it has none."""
    plumb, found = toy.stance, []
    for turn, cost in _WAYS:
        stance = Stance.turned(plumb.origin, plumb.angle + turn)
        depth = depth_to_ground(frame.world, stance, _LONGEST)
        if depth == math.inf and frame.world.level.has_down and not stance.angle:
            depth = plumb.origin.y + _UNDER_MAP
        found.append((depth * cost, turn, depth))
    _, turn, depth = min(found)
    return turn, min(_LONGEST, depth + _FOOTING) if depth < math.inf else 0.0


def _draw_trestle(frame: Frame, pen: Pen, length: float) -> None:
    timber, spread = distant(frame, mix(WOOD, WOOD_DARK, 0.5)), min(_WIDEST, length * 0.36)
    for storey in range(1, math.ceil(length / _STOREY)):
        share = storey * _STOREY / length
        pen.box(0, -length * share, 2 * spread * share, 0.3, timber)
    for side in (-1, 1):
        pen.line((0, 0), (side * spread, -length), 0.5, timber)


def _draw_tower(frame: Frame, pen: Pen, length: float) -> None:
    """It tapers by two leaning walls, with a plain one between them."""
    wall, roof, dark = (distant(frame, colour) for colour in (_PLASTER, _ROOF, WOOD_DARK))
    spread = min(1.2, length * _SPLAY)
    pen.oval(0, 0.2, 3.0, 3.2, roof)
    pen.box(0, -length / 2 - 0.2, 2.0, length - 0.4, wall)
    for side in (-1, 1):
        pen.line((side * 0.55, -0.7), (side * (0.55 + spread), 0.4 - length), 1.6, wall)
    pen.box(0, -0.15, 3.3, 0.55, roof, radius=0.27)
    for storey in range(1, math.floor((length - _FOOTING) / _STOREY)):
        pen.box(0, -storey * _STOREY, 0.7, 1.0, dark, radius=0.35)
    pen.box(0, _FOOTING - length, 1.2, 3.2 if length > 5 else 0.0, dark, radius=0.6)


def distant(frame: Frame, colour: Colour) -> Colour:
    """In the light of the scenery, and a little of its haze."""
    if frame.style.high_contrast:
        return mix(colour, NIGHT, 0.7)
    return mix(multiplied(colour, frame.palette.flora), frame.palette.near, 0.22)
