"""A giant asleep in a nightcap, with a teddy under his arm and his belly out of his pyjamas."""

import cmath
import functools
import math

from game.render.colours import CREAM, INK, WHITE, Colour, faded, mix, rgb
from game.render.ui.faces.sketch import Oval
from game.render.world.creatures import face, giant_clothes
from game.render.world.creatures.brush import Brush, Lump
from game.render.world.creatures.giant_clothes import (
    CAP_TIP,
    HAIR,
    LINE,
    LINE_WIDTH,
    LINEN,
    NOD,
    ROSY,
    SHIRT,
    SKIN,
)
from game.render.world.creatures.soft_body import coat_of, draw_body, draw_cover
from game.render.world.frame import Frame
from game.render.world.softs.coat import lit
from game.render.world.softs.skin import Skin, skin_of
from game.sim.creatures.creature import Mood
from game.sim.creatures.giant import GiantToy
from game.sim.creatures.giant_body import HEAD, Bed
from game.sim.creatures.puppet import eased

_BUBBLE, _FUR = rgb("cdf3ff", 0.6), rgb("b9814f")
_SHOULDER = HEAD[0] + 2.3, 1.3
_TOES = (-0.52 + 1.12j, 0.74), (0.08 + 1.22j, 0.52), (0.5 + 1.08j, 0.46), (0.8 + 0.8j, 0.42)
_SOLE = Lump(0.05 + 0.3j, 1.85, 1.65), Lump(0.02 - 0.55j, 1.55, 1.7)
_TEDDY = Lump(0j, 1.05, 0.92), Lump(-0.4 + 0.42j, 0.42, 0.42), Lump(0.4 + 0.42j, 0.42, 0.42)
_stance_at = functools.lru_cache(maxsize=64)(Bed.stance_at)  # a bed never changes


def draw(frame: Frame, toy: GiantToy) -> None:
    soft, bed = toy.puppet.soft, toy.bed
    if not frame.view.sees(*soft.centre, toy.width / 2 + 5):
        return
    skin = skin_of(frame, soft)
    paint = coat_of(frame, toy, SKIN)
    draw_body(frame, skin, paint, lambda: giant_clothes.pyjamas(bed), has_gloss=False)
    foot, (start, end) = _brush_at(frame, skin, bed, bed.foot, 0.5), bed.belly
    _draw_foot(frame, toy, foot.moved(-0.62 - 0.12j, 0.2, 0.92), mix(SKIN, ROSY, 0.45))
    _draw_foot(frame, toy, foot.moved(0.05, -0.06), SKIN)
    shoulder = _brush_at(frame, skin, bed, _SHOULDER, 0.6, is_rigid=True)
    _draw_arm(frame, toy, shoulder.moved(0j, _slope(bed), min(1.1, 0.35 + (end - start) / 18)))
    draw_cover(frame, skin, lambda: giant_clothes.head(bed))
    head = _brush_at(frame, skin, bed, HEAD, 1.1).moved(0j, NOD)
    jolt = face.recoil(face.seconds_in_mood(frame, toy)) * (toy.mood is Mood.ACTING)
    bobble = CAP_TIP - 0.15 + (0.1 * toy.breath + 0.3 * jolt) * 1j
    _draw_lumps(frame, head, [Lump(bobble, 0.8, 0.8)], LINEN)
    _draw_face(frame, toy, head)
    face.draw_signs(frame, toy, head.moved(0.9 + 2.7j, -NOD, scale=1.8))


def _brush_at(
    frame: Frame,
    skin: Skin,
    bed: Bed,
    point: tuple[float, float],
    span: float,
    is_rigid: bool = False,
) -> Brush:
    """On a part of him, with its x toward his feet."""
    stance = _stance_at(bed, point)
    axes = skin.axes(complex(*stance.origin), span * bed.scale)
    if is_rigid:
        axes = Oval(axes.centre, skin.turn, skin.turn * 1j)
    return Brush(frame.canvas, axes).moved(0j, stance.angle, bed.scale).mirrored(-bed.head_side)


@functools.lru_cache(maxsize=16)
def _slope(bed: Bed) -> float:
    """Radians by which his bed rises under his arm."""
    shoulder, hand = (bed.stance_at((_SHOULDER[0] + along, _SHOULDER[1])) for along in (0, 3))
    across, up = shoulder.resolve(hand.origin - shoulder.origin)
    return max(0.0, math.atan2(up, abs(across)))


def _draw_foot(frame: Frame, toy: GiantToy, foot: Brush, colour: Colour) -> None:
    """Its sole. His toes twitch as he grows restless, and in a sneeze."""
    unrest = 1.0 if toy.is_dangerous else toy.unrest
    toes = [
        Lump(at + 0.1j * unrest * math.sin(frame.idle_time * 13 + number), width, width * 1.2)
        for number, (at, width) in enumerate(_TOES)
    ]
    _draw_lumps(frame, foot, [*toes, *_SOLE], colour)
    if colour is SKIN:
        foot.lumps([Lump(0.05 + 0.3j, 1.1, 0.7), Lump(-0.6j, 0.75, 0.65)], faded(ROSY, 0.5))


def _draw_arm(frame: Frame, toy: GiantToy, shoulder: Brush) -> None:
    """It comes from under his beard. His hand flies up in a sneeze."""
    fling = math.sin(math.pi * toy.share_of_spell(frame.blend)) * (toy.mood is Mood.ACTING)
    _draw_teddy(frame, shoulder.moved(1.4 + 0.62j + 0.4j * fling, 0.25))
    elbow, turn = 1.3 - 0.62j, 0.4 + 0.7 * fling
    wrist = elbow + cmath.rect(1.15, turn)
    for grown, colour in (2 * LINE_WIDTH, LINE), (0.0, SHIRT):
        shoulder.line([-0.6 + 0.1j, elbow], 1.15 + grown, lit(colour, frame.palette))
        shoulder.line([elbow, wrist], 1.0 + grown, lit(colour, frame.palette))
    hand, drumming = shoulder.moved(wrist, turn), toy.unrest * 0.12
    fingers = [
        Lump(
            complex(
                1.2 - 0.1 * n * n + drumming * math.sin(frame.idle_time * 11 + n * 2), 0.34 * n
            ),
            0.9,
            0.38,
            0.25 * n,
        )
        for n in (-1, 0, 1)
    ]
    palm = Lump(0.7, 1.1, 1.05), Lump(0.72 + 0.58j, 0.75, 0.4, 1.0)
    _draw_lumps(frame, hand, [*fingers, *palm], SKIN)
    for grown, colour in (2 * LINE_WIDTH, LINE), (0.0, LINEN):
        hand.line([0.2 - 0.38j, 0.2 + 0.38j], 0.38 + grown, lit(colour, frame.palette))


def _draw_teddy(frame: Frame, head: Brush) -> None:
    _draw_lumps(frame, head, [*_TEDDY, Lump(-0.75j, 0.95, 1.0)], _FUR)
    head.oval(-0.15j, 0.46, 0.36, lit(LINEN, frame.palette))
    for at in (-0.24 + 0.12j, 0.24 + 0.12j, -0.1j):
        head.disc(at, 0.07, INK)


def _draw_face(frame: Frame, toy: GiantToy, head: Brush) -> None:
    share = toy.share_of_spell(frame.blend)
    tickle = {Mood.WARNING: eased(share * 2), Mood.ACTING: 1.0}.get(toy.mood, 0.0)
    gape = {Mood.WARNING: 0.3 + 0.7 * share, Mood.ACTING: 1.1, Mood.RESTING: 0.0}.get(
        toy.mood, 0.15 + 0.4 * toy.breath
    )
    middle, hair = head.moved(0.1 - 0.1j), lit(HAIR, frame.palette)
    face.draw_mouth(middle.moved(-0.92j, scale=0.3 + 0.13 * gape), gape, smile=0.45)
    for side in (-1, 1):
        half = middle.mirrored(side)
        half.oval(1.15 - 0.38j, 0.7, 0.45, faded(ROSY, 0.55 + 0.4 * tickle))
        _draw_eye(frame, toy, half.moved(0.78 + 0.3j, scale=0.4), side)
        frown = max(tickle, toy.unrest)
        half.line([0.45 + 0.86j - 0.14j * frown, 1.1 + 0.78j + 0.2j * frown], 0.24, hair)
        half.oval(0.42 - 0.66j + 0.1j * tickle, 1.0, 0.42, hair, -0.3 + 0.5 * tickle)
    twitch = tickle * (0.14j + 0.07 * math.sin(frame.idle_time * 30))
    nose = middle.moved(twitch - 0.18j).squashed(1 - 0.15 * tickle)
    lumps = [Lump(0j, 0.9, 0.82), Lump(-0.4 - 0.14j, 0.42, 0.4), Lump(0.4 - 0.14j, 0.42, 0.4)]
    _draw_lumps(frame, nose, lumps, mix(ROSY, rgb("e8503f"), tickle))
    nose.oval(-0.14 + 0.18j, 0.28, 0.16, faded(CREAM, 0.7), 0.4)
    for rise in (0.54, 0.7) if tickle > 0.5 else ():
        nose.line([complex(-0.2, rise), complex(0, rise + 0.05), complex(0.2, rise)], 0.06, LINE)
    if (
        toy.mood is Mood.IDLE
        and (radius := 0.55 * (1 - toy.breath) * (1 - min(1.0, 2 * toy.unrest))) > 0.05
    ):
        bubble = 0.5 - 0.25j + radius * (0.9 + 0.1j)
        nose.disc(bubble, radius, _BUBBLE)
        nose.oval(bubble + radius * (-0.3 + 0.45j), radius * 0.5, radius * 0.25, WHITE, 0.5)


def _draw_eye(frame: Frame, toy: GiantToy, eye: Brush, side: int) -> None:
    """One opens to see what is on him, and both do after a sneeze. Its x runs outward."""
    is_peeping = toy.mood is Mood.IDLE and toy.unrest > 0.4 and side > 0
    if toy.is_dangerous:
        eye.line([0.7 + 0.45j, -0.6, 0.7 - 0.45j], 0.32, INK)
    elif is_peeping or (toy.mood is Mood.RESTING and toy.share_of_spell() < 0.8):
        eye.oval(0j, 1.9, 1.8, INK)
        eye.oval(0j, 1.65, 1.55, WHITE)
        eye.disc(face.gaze_of(frame, eye) * 0.3 - 0.2j, 0.42, INK)
        eye.oval(0.6j, 2.0, 0.95, lit(SKIN, frame.palette))
        eye.line([-0.85 + 0.25j, 0.85 + 0.25j], 0.24, INK)
    else:
        face.draw_shut_eye(eye.squashed(0.9), SKIN, arch=-0.5)


def _draw_lumps(frame: Frame, brush: Brush, lumps: list[Lump], colour: Colour) -> None:
    brush.lumps(lumps, LINE, LINE_WIDTH)
    brush.lumps(lumps, lit(colour, frame.palette))
