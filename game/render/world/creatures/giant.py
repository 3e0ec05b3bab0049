"""A giant in striped pyjamas and a nightcap, with a hand on his belly and his toes in the air."""

import cmath
import math

import numpy as np
import shapely

from game.level.ground.regions import Region
from game.render.colours import CREAM, INK, WHITE, Colour, faded, mix, rgb
from game.render.ui.faces.sketch import Oval
from game.render.world.creatures import face
from game.render.world.creatures.brush import Brush, Lump
from game.render.world.creatures.soft_body import Markings, draw_body, oval
from game.render.world.frame import Frame
from game.render.world.softs.coat import lit
from game.render.world.softs.skin import Skin, skin_of
from game.sim.creatures.creature import Mood
from game.sim.creatures.giant import GiantToy
from game.sim.creatures.giant_body import FOOT_SIZE, HEAD, HEAD_RADIUS, Bed
from game.sim.creatures.puppet import eased

_SKIN, _NOSE, _CREASE = rgb("e9b78f"), rgb("e58a6c"), rgb("7a4348")
_STRIPE, _SEAM, _LINEN = rgb("a9c1f2"), rgb("3b4a9c"), rgb("efe6d6")
_CAP, _HAIR, _BUBBLE = rgb("4a58b5"), rgb("a85532"), rgb("cdf3ff", 0.6)
_STRIPE_WIDTH = 0.62  # tiles
_NOD = 0.42  # radians that his face is tipped back on the pillow


def draw(frame: Frame, toy: GiantToy) -> None:
    soft, bed = toy.puppet.soft, toy.bed
    if not frame.view.sees(*soft.centre, toy.width / 2 + 5):
        return
    skin = skin_of(frame, soft)
    head = _brush_at(frame, skin, bed, HEAD, 1.1).moved(0j, _NOD)
    _draw_toes(frame, toy, _brush_at(frame, skin, bed, bed.foot, 0.5))
    draw_body(frame, toy, skin, lambda: _markings(bed))
    start, end = bed.belly
    size = min(1.15, 0.3 + (end - start) / 16)
    chest = HEAD[0] + HEAD_RADIUS + 0.3 + 2.4 * size, bed.belly_height * 0.5
    _draw_arm(frame, toy, _brush_at(frame, skin, bed, chest, 0.9, is_rigid=True).moved(0j, 0, size))
    _draw_tassel(frame, toy, head)
    _draw_face(frame, toy, head)
    face.draw_signs(frame, toy, head.moved(0.5 + 2.7j, -_NOD, scale=1.8))


def _brush_at(
    frame: Frame,
    skin: Skin,
    bed: Bed,
    point: tuple[float, float],
    span: float,
    is_rigid: bool = False,
) -> Brush:
    """On a part of him, with its x toward his feet."""
    stance = bed.stance_at(point)
    axes = skin.axes(complex(*stance.origin), span * bed.scale)
    if is_rigid:
        axes = Oval(axes.centre, skin.turn, skin.turn * 1j)
    return Brush(frame.canvas, axes).moved(0j, stance.angle, bed.scale).mirrored(-bed.head_side)


def _markings(bed: Bed) -> Markings:
    def band(start: float, end: float, bow: float = 0.0) -> Region:
        """Right across him, and bowed as on something round."""
        heights = np.linspace(-0.5, bed.belly_height + 1, 9)
        bulge = bow * np.sin(heights / (bed.belly_height + 0.5) * math.pi)
        sides = [np.stack((along + bulge, heights), axis=1) for along in (start, end)]
        return shapely.Polygon(bed.bent(np.concatenate((sides[0], sides[1][::-1])))).buffer(0)

    def part(
        middle: tuple[float, float],
        offset: complex,
        width: float,
        height: float,
        angle: float = 0.0,
    ) -> Region:
        stance, way = bed.stance_at(middle), -bed.head_side
        at = complex(*stance.at(way * offset.real * bed.scale, offset.imag * bed.scale))
        return oval(at, width * bed.scale, height * bed.scale, stance.angle + way * angle)

    start, end = bed.belly
    for along in np.arange(start + 1.6, bed.length - 2.6, 2.2 * _STRIPE_WIDTH).tolist():
        yield band(along, along + _STRIPE_WIDTH, (2 * along - start - end) / (end - start)), _STRIPE
    ankle = bed.length - FOOT_SIZE[0] - 0.55
    yield band(ankle - 0.07, bed.length), _SEAM
    yield band(ankle, bed.length), _LINEN
    wide, tall = FOOT_SIZE
    yield part(bed.foot, 0.3, wide + 0.8, tall + 1.2), _CREASE
    yield part(bed.foot, 0.3, wide + 0.66, tall + 1.1), _SKIN
    yield (
        part(bed.foot, 0.1 + 0.55j, 0.85, 0.75) | part(bed.foot, 0.1 - 0.45j, 0.7, 0.7),
        mix(_SKIN, _NOSE, 0.5),
    )
    girth = 2 * HEAD_RADIUS
    yield part(HEAD, 0.5 - 0.25j, girth + 0.3, girth + 0.5), _SEAM
    yield part(HEAD, 0.45 - 0.25j, girth + 0.25, girth + 0.4) | part(HEAD, -2 - 1j, 4, 4), _LINEN
    skull = part(HEAD, 0.15j, girth + 0.1, girth + 0.1)
    yield skull.buffer(0.07), _CREASE
    yield skull, _SKIN
    tip = cmath.rect(1.0, _NOD + 0.5) * 1j
    for rise, colour in (2.12, _CREASE), (2.19, _LINEN), (2.68, _SEAM), (2.74, _CAP):
        yield part(HEAD, tip * rise, 7.0, 2.6, _NOD + 0.5) & skull.buffer(0.07), colour


def _draw_toes(frame: Frame, toy: GiantToy, foot: Brush) -> None:
    """They twitch as he grows restless, and splay in a sneeze."""
    unrest = 1.0 if toy.is_dangerous else toy.unrest
    toes = []
    for number, width in enumerate((0.72, 0.54, 0.48, 0.42)):
        turn = 0.42 - 0.42 * number + 0.09 * unrest * math.sin(frame.idle_time * 13 + number)
        way = cmath.rect(1.0, turn) * 1j
        toes.append(Lump(0.55j + way * (0.92 + 0.1 * unrest), width, width * 1.3, turn))
    for toe in reversed(toes):
        _draw_lumps(frame, foot, [toe], _SKIN)


def _draw_arm(frame: Frame, toy: GiantToy, chest: Brush) -> None:
    """His hand flies up in a sneeze."""
    fling = math.sin(math.pi * toy.share_of_spell(frame.blend)) * (toy.mood is Mood.ACTING)
    shoulder, elbow = -1.75 - 0.55j, -0.35 - 1.2j
    turn = 0.55 + 0.8 * fling
    wrist = elbow + cmath.rect(1.45, turn)
    for width, colour in (1.2, _SEAM), (1.05, rgb(toy.spec.traits.colour)):
        chest.line([shoulder, elbow, wrist], width, lit(colour, frame.palette))
    hand = chest.moved(wrist, turn)
    drumming = toy.unrest * 0.12
    for n in (-1, 0, 1):
        stretch = drumming * math.sin(frame.idle_time * 11 + n * 2)
        _draw_lumps(
            frame,
            hand,
            [Lump(complex(1.3 - 0.1 * n * n + stretch, 0.37 * n), 1.1, 0.42, 0.2 * n)],
            _SKIN,
        )
    _draw_lumps(frame, hand, [Lump(0.75 + 0.62j, 0.85, 0.42, 0.95)], _SKIN)
    hand.oval(0.65, 1.25, 1.12, lit(_SKIN, frame.palette))
    for width, colour in (0.56, _SEAM), (0.42, _LINEN):
        hand.line([0.1 - 0.42j, 0.1 + 0.42j], width, lit(colour, frame.palette))


def _draw_tassel(frame: Frame, toy: GiantToy, head: Brush) -> None:
    """The end of his cap hangs down over the pillow."""
    jolt = face.recoil(face.seconds_in_mood(frame, toy)) * (toy.mood is Mood.ACTING)
    sway = 0.08 * toy.breath - 0.5 * jolt
    spine = [-1.3 + 1.35j, -1.95 + 1.3j, -2.45 + 0.95j + sway, -2.75 + 0.4j + 2 * sway]
    for grown, colour in (0.14, _SEAM), (0.0, _CAP):
        for number, width in enumerate((0.8, 0.58, 0.36)):
            head.line(spine[number : number + 2], width + grown, lit(colour, frame.palette))
    _draw_lumps(frame, head, [Lump(spine[-1] - 0.2j, 0.75, 0.75)], _LINEN)


def _draw_face(frame: Frame, toy: GiantToy, head: Brush) -> None:
    share = toy.share_of_spell(frame.blend)
    tickle = {Mood.WARNING: eased(share * 2), Mood.ACTING: 1.0}.get(toy.mood, 0.0)
    gape = {Mood.WARNING: 0.3 + 0.7 * share, Mood.ACTING: 1.1, Mood.RESTING: 0.0}.get(
        toy.mood, 0.15 + 0.4 * toy.breath
    )
    middle, hair = head.moved(0.3 - 0.02j), lit(_HAIR, frame.palette)
    face.draw_mouth(middle.moved(-0.92j, scale=0.3 + 0.13 * gape), gape, smile=0.45)
    for side in (-1, 1):
        half = middle.mirrored(side)
        half.oval(1.15 - 0.38j, 0.7, 0.45, faded(_NOSE, 0.55 + 0.4 * tickle))
        _draw_eye(frame, toy, half.moved(0.78 + 0.3j, scale=0.4), side)
        frown = max(tickle, toy.unrest)
        half.line([0.45 + 0.86j - 0.14j * frown, 1.1 + 0.78j + 0.2j * frown], 0.24, hair)
        half.oval(0.42 - 0.66j + 0.1j * tickle, 1.0, 0.42, hair, -0.3 + 0.5 * tickle)
    twitch = tickle * (0.14j + 0.07 * math.sin(frame.idle_time * 30))
    nose = middle.moved(twitch - 0.18j).squashed(1 - 0.15 * tickle)
    lumps = [Lump(0j, 0.9, 0.82), Lump(-0.4 - 0.14j, 0.42, 0.4), Lump(0.4 - 0.14j, 0.42, 0.4)]
    _draw_lumps(frame, nose, lumps, mix(_NOSE, rgb("e8503f"), tickle))
    nose.oval(-0.14 + 0.18j, 0.28, 0.16, faded(CREAM, 0.7), 0.4)
    for rise in (0.54, 0.7) if tickle > 0.5 else ():
        nose.line([complex(-0.2, rise), complex(0, rise + 0.05), complex(0.2, rise)], 0.06, _CREASE)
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
        eye.oval(0.6j, 2.0, 0.95, lit(_SKIN, frame.palette))
        eye.line([-0.85 + 0.25j, 0.85 + 0.25j], 0.24, INK)
    else:
        face.draw_shut_eye(eye.squashed(0.9), _SKIN, arch=-0.5)


def _draw_lumps(frame: Frame, brush: Brush, lumps: list[Lump], colour: Colour) -> None:
    brush.lumps(lumps, _CREASE, 0.065)
    brush.lumps(lumps, lit(colour, frame.palette))
