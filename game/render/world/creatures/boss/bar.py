"""Over play: a boss's likeness and name, and a pip for each hit that it has yet to take."""

from game.level.bosses import BUILDS
from game.render.colours import CREAM, GOLD, HAZARD_TIP, INK, faded, rgb
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas
from game.render.gfx.lettering import shortened, text_width
from game.render.ui.faces.sketch import Oval
from game.render.world.creatures.boss.features import Act
from game.render.world.creatures.boss.portrait import draw_likeness
from game.render.world.creatures.brush import Brush
from game.sim.bosses.state import BossToy

_Y, _FACE = 36, 26  # of its middle, and half the width of the likeness
_PIP, _PHASE_GAP, _MOST_PIPS = 26, 16, 18


def draw_boss_bar(canvas: Canvas, boss: BossToy) -> None:
    in_order = sorted(boss.weaknesses, key=lambda each: (each.spec.phase, not each.is_hit))
    pips = in_order[-_MOST_PIPS:]
    name, look = shortened(boss.spec.name, 22, 360), boss.spec.look
    start = 2 * _FACE + 34 + text_width(name, 22)
    width = start + len(pips) * _PIP + boss.phases * _PHASE_GAP + 14
    left = (WIDTH - width) / 2
    canvas.box(WIDTH / 2, _Y, width, 44, faded(INK, 0.78), radius=22)
    act = Act(rgb(BUILDS[look].colour), mood=boss.mood, phase=boss.phase, is_beaten=boss.is_beaten)
    draw_likeness(Brush(canvas, Oval.round(complex(left + _FACE, _Y + 2), _FACE)), look, act)
    for number, pip in enumerate(pips):
        x = left + start + (number + 0.5) * _PIP + pip.spec.phase * _PHASE_GAP
        colour = GOLD if pip.spec.phase == boss.phase + 1 else HAZARD_TIP
        canvas.disc(x, _Y, *((6, faded(CREAM, 0.3)) if pip.is_hit else (10, colour)))
    canvas.text(name, left + 2 * _FACE + 26, _Y, 22, CREAM, "left")
