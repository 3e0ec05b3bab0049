"""A boss without its soft body, for the HUD, the world map and map pictures."""

import math

from game.level.bosses import BUILDS, BossLook
from game.render.colours import rgb
from game.render.gfx.canvas import Canvas
from game.render.ui.faces.sketch import Oval
from game.render.world.creatures.boss.features import Act, draw_lumps, draw_wear
from game.render.world.creatures.boss.looks import look_named
from game.render.world.creatures.brush import Brush, Lump
from game.sim.creatures.creature import Mood


def draw_boss_portrait(
    canvas: Canvas, look: BossLook, x: float, y: float, size: float, is_beaten: bool = False
) -> None:
    """`size` is its body's width."""
    mood = Mood.DAZED if is_beaten else Mood.IDLE
    act = Act(rgb(BUILDS[look].colour), mood=mood, phase=2 * is_beaten, is_beaten=is_beaten)
    draw_likeness(Brush(canvas, Oval.round(complex(x, y), size / 2)), look, act)


def draw_likeness(brush: Brush, name: BossLook, act: Act) -> None:
    look, half_height = look_named(name), BUILDS[name].side[-1][1]
    look.draw_behind(brush, act)
    draw_lumps(brush, [Lump(0j, 2.0, 2 * half_height)], act.flesh)
    for lump, colour in look.MARKINGS:
        out = math.hypot(lump.at.real, lump.at.imag / half_height)
        if out + max(lump.width, lump.height) / 2 < 1.02:  # nothing here would trim a larger one
            brush.lumps([lump], colour)
    draw_wear(brush, act)
    look.draw_in_front(brush, act)
