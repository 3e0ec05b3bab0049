"""A boss in the world."""

import functools
import math

from game.render.colours import HAZARD, HAZARD_TIP
from game.render.world.creatures import face
from game.render.world.creatures.boss import marks, weapons
from game.render.world.creatures.boss.features import Act, draw_wear
from game.render.world.creatures.boss.looks import look_named
from game.render.world.creatures.brush import Brush
from game.render.world.creatures.soft_body import Markings, coat_of, draw_body, oval
from game.render.world.frame import Frame
from game.render.world.softs.coat import lit
from game.render.world.softs.skin import Skin, skin_of
from game.sim.bosses.state import BossToy
from game.sim.creatures.creature import Mood
from game.sim.creatures.puppet import eased

_REACH = 2.0  # half widths from its middle to the farthest of its limbs
_STEP = 1.3  # radians of its stride for each tile that it goes
_CHEWING_TICKS, _HOWLING_TICKS = 45, 50
_SPINE, _SPINE_EVERY = 0.9, 2  # tiles, and points of its edge
_GAPES = {"charge": 0.45, "lash": 0.55, "spit": 0.7, "gulp": 1.0, "roar": 1.0}


def draw(frame: Frame, boss: BossToy) -> None:
    soft, half = boss.puppet.soft, boss.spec.width / 2
    if not frame.view.sees(*soft.centre, boss.half_width * _REACH):
        return
    skin, paint, look = skin_of(frame, soft), coat_of(frame, boss), look_named(boss.spec.look)
    body = Brush(frame.canvas, skin.axes(0j, boss.height / 3)).moved(0j, scale=half)
    act = act_of(frame, boss, body)
    look.draw_behind(body, act)
    if boss.is_spiny:
        _draw_spines(Brush.of_world(frame), skin)
    draw_body(frame, skin, paint, functools.partial(_markings, boss))
    draw_wear(body, act)
    look.draw_in_front(body, act)
    top = complex(soft.centre.x, float(skin.edge.imag.max()) + 1)
    face.draw_signs(frame, boss, Brush.of_world(frame).moved(top, scale=boss.half_width * 0.4))
    for weakness in boss.open_weaknesses:
        marks.draw_weakness(frame, boss, weakness)


def draw_warning(frame: Frame, boss: BossToy) -> None:
    """Over the land, so that nothing hides what is about to harm."""
    if turn := boss.turn:
        marks.draw_threat(frame, boss, turn)
        weapons.draw_weapon(frame, boss, turn, look_named(boss.spec.look).LIMB)


def act_of(frame: Frame, boss: BossToy, body: Brush) -> Act:
    is_chewing = frame.world.tick < boss.fed_at + _CHEWING_TICKS and boss.mood is not Mood.DAZED
    return Act(
        flesh=coat_of(frame, boss).flesh,
        lit=functools.partial(lit, palette=frame.palette),
        mood=Mood.HOLDING if is_chewing else boss.mood,
        facing=math.sin(boss.facing * math.pi / 2),
        gaze=face.gaze_of(frame, body.moved(0j, scale=0.2), interest=60),
        gape=0.0 if is_chewing else _gape(frame, boss),
        stride=body.axes.centre.real * _STEP * math.copysign(1, boss.facing),
        time=frame.idle_time,
        is_blinking=face.is_blinking_in(frame, boss),
        phase=boss.phase,
        is_beaten=boss.is_beaten,
    )


def _gape(frame: Frame, boss: BossToy) -> float:
    if (since := frame.world.tick - boss.hit_at) < _HOWLING_TICKS:
        return eased(since / 6) * eased((_HOWLING_TICKS - since) / 12)
    if (turn := boss.turn) and boss.mood in (Mood.WARNING, Mood.ACTING):
        opening, closing = turn.share_of_warning(frame.blend), 1 - turn.share_of_deed(frame.blend)
        return _GAPES[turn.spec.do] * eased(opening * 1.5) * eased(closing * 8)
    return 0.7 * any(each.spec.by == "food" for each in boss.open_weaknesses)


def _markings(boss: BossToy) -> Markings:
    half = boss.spec.width / 2
    for (at, width, height, angle), colour in look_named(boss.spec.look).MARKINGS:
        yield oval(at * half, width * half, height * half, angle), colour


def _draw_spines(world: Brush, skin: Skin) -> None:
    every = slice(None, None, _SPINE_EVERY)
    for root, way in zip(skin.edge[every].tolist(), skin.outward[every].tolist(), strict=True):
        world.limb([root + way * _SPINE * n / 3 for n in range(4)], (0.55, 0.2), HAZARD)
        world.disc(root + way * _SPINE, 0.12, HAZARD_TIP)
