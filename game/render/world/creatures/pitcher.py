"""A jug on a stalk, which turns to gape at the jelly, and shows it through its belly."""

import cmath
import itertools
import math

from game.render.colours import CREAM, HAZARD, HAZARD_TIP, INK, WHITE, Colour, faded, mix, rgb
from game.render.world.creatures import face
from game.render.world.creatures.brush import Brush, Lump
from game.render.world.frame import Frame
from game.sim.creatures.creature import Mood
from game.sim.creatures.pitcher import PitcherToy, flight
from game.sim.tuning import TICK

_RIM = 0.08
_EDGE, _LEAF, _VEIN = rgb("1d4a32"), rgb("3f9b4b"), rgb("8fd16a")
_LIP, _LIP_LIGHT, _THROAT = rgb("d8402f"), rgb("ff9466"), rgb("4a0f2e")
_STINGER = rgb("45245e")
_SKINS = {"jungle": rgb("ffd23f")}  # where its own green would be lost
_EMPTY, _WALL = 1.05, 0.42  # the radius of its belly, and what that adds to what it holds
_SPOTS = (-0.62 - 0.4j, 0.13), (-0.25 - 0.72j, 0.1), (0.22 - 0.66j, 0.14), (0.66 - 0.32j, 0.09)
_DOTS, _DOT_TICKS = 16, 3
_WISPS = 7
_FRETTING_TICKS = 60  # before it spits by itself


def draw(frame: Frame, toy: PitcherToy) -> None:
    if toy.mood is Mood.HOLDING and toy.shot is None:
        _draw_arc(frame, toy)
    brush = Brush.on_body(frame, toy.row)
    if not frame.view.sees(brush.axes.centre.real, brush.axes.centre.imag, 4 + toy.spec.reach):
        return
    lean = toy.lean_before + (toy.lean - toy.lean_before) * frame.blend
    lean += 0.05 * math.sin(frame.idle_time * 1.7 + toy.spec.x) * (toy.mood is Mood.IDLE)
    gulp, spit = (_recoil(frame, tick) for tick in (toy.gulped_at, toy.spat_at))
    _draw_stalk(frame, brush, toy.spec.traits.size[1] / 2, lean, gulp + spit)
    if toy.mood is Mood.ACTING:
        _draw_draught(frame, toy, brush.moved(0j, lean))
    breath = 0.025 * math.sin(frame.idle_time * 2.4) + 0.02 * _fretting(frame, toy)
    jug = brush.moved(0j, lean).squashed(1 + breath - 0.16 * gulp + 0.3 * spit)
    _draw_jug(frame, toy, jug, lean, max(_EMPTY, toy.fullness + _WALL) * (1 + 0.12 * gulp))
    face.draw_signs(frame, toy, brush.moved(1j * (1.5 + 1.2 * max(0.0, math.cos(lean)))))


def _recoil(frame: Frame, tick: int) -> float:
    return face.recoil((frame.world.tick - tick + frame.blend) * TICK)


def _fretting(frame: Frame, toy: PitcherToy) -> float:
    """A shiver that grows as its patience runs out."""
    return _impatience(toy) * math.sin(frame.idle_time * 45)


def _impatience(toy: PitcherToy) -> float:
    left = toy.patience - toy.mood_ticks
    return max(0.0, min(1.0, 1 - left / _FRETTING_TICKS)) * (toy.mood is Mood.HOLDING)


def _gape(frame: Frame, toy: PitcherToy) -> float:
    seconds = face.seconds_in_mood(frame, toy)
    match toy.mood:
        case Mood.WARNING:
            return 0.2 + 0.8 * math.sqrt(toy.share_of_spell(frame.blend))
        case Mood.ACTING:
            return 1 + 0.06 * math.sin(frame.idle_time * 20)
        case Mood.HOLDING:
            return 0.8 * (toy.shot is not None) + math.exp(-seconds * 25)
        case Mood.RESTING:
            return 0.2 + 0.6 * math.exp(-seconds * 5)
    return 0.2


def _draw_stalk(frame: Frame, brush: Brush, height: float, lean: float, jolt: float) -> None:
    """It bows away from the mouth."""
    foot, bow = -1j * height, 0.4 * math.sin(lean) + 0.2 * jolt
    stalk = [foot * (1 - s) + bow * math.sin(s * math.pi) for s in (0, 0.15, 0.3, 0.45, 0.6, 0.8)]
    rustle = 0.04 * math.sin(frame.idle_time * 2) + 0.2 * jolt
    blades = [
        (math.pi / 2 + side * (spread + rustle), length)
        for spread, length in ((0.7, 1.35), (1.25, 1.75))
        for side in (-1, 1)
    ]
    leaves = [Lump(foot + cmath.rect(size / 2, turn), size, 0.52, turn) for turn, size in blades]
    brush.line(stalk, 0.42 + 2 * _RIM, _EDGE)
    brush.line(stalk, 0.42, _LEAF)
    for leaf, (turn, length) in zip(leaves, blades, strict=True):
        brush.lumps([leaf], _EDGE, _RIM)
        brush.lumps([leaf], _LEAF)
        brush.line([foot, foot + cmath.rect(length * 0.75, turn)], 0.06, _VEIN)


def _draw_jug(frame: Frame, toy: PitcherToy, jug: Brush, lean: float, belly: float) -> None:
    spec, gape = toy.spec, _gape(frame, toy)
    own = _SKINS.get(frame.world.level.world) or rgb(spec.traits.colour)
    skin, edge = (_STINGER, CREAM) if spec.stings else (own, _EDGE)
    skin = mix(skin, HAZARD_TIP, 0.7 * _impatience(toy) * spec.stings)
    top, width = belly + 0.85, 1.25 + 0.95 * gape
    lumps = [
        Lump(0j, 2 * belly, 2 * belly),
        Lump(1j * (belly - 0.05), 1.25 + 0.2 * gape, 1.9),
        Lump(1j * (top - 0.22), width * 0.95, 0.75),
    ]
    if spec.stings:
        _draw_thorns(jug, belly)
    hinged = -lean if toy.mood in (Mood.WARNING, Mood.ACTING) else -spec.aim  # on its upper side
    _draw_lid(jug.mirrored(hinged).moved(complex(-width / 2, top)), gape, skin, edge)
    jug.lumps(lumps, edge, _RIM)
    jug.lumps(lumps, skin)
    if toy.held:
        jug.oval(0j, 2 * belly - 0.4, 2 * belly - 0.4, mix(skin, CREAM, 0.6))
    else:
        for at, radius in _SPOTS:
            jug.disc(at * belly, radius, mix(skin, _LIP, 0.6))
    _draw_lips(jug.moved(1j * top), width, gape)
    # Its eyes stay nearly level, and make way for what it swallows.
    brow = 1j * (belly + 0.12) if toy.held else 0.25j
    face.draw_eyes(frame, toy, jug.moved(brow, -0.75 * lean * (not toy.held), 0.29), skin)


def _draw_lips(mouth: Brush, width: float, gape: float) -> None:
    depth = 0.42 + 0.6 * gape
    mouth.oval(0j, width + 0.3 + 2 * _RIM, depth + 2 * _RIM, mix(_LIP, INK, 0.6))
    mouth.oval(0j, width + 0.3, depth, _LIP)
    for rib in (-0.75, -0.4, 0.0, 0.4, 0.75):
        below = -depth / 2 * math.sqrt(1 - rib * rib) + 0.08
        mouth.disc(complex(rib * width / 2, below), 0.05, _LIP_LIGHT)
    mouth.oval(0.03j, width - 0.15, depth - 0.34, _THROAT)
    for x in (-0.28, -0.1, 0.1, 0.28) if gape > 0.45 else ():
        above = (depth - 0.34) / 2 * math.sqrt(1 - 4 * x * x)
        mouth.oval(complex(x * width, above - 0.06), 0.15, 0.28 * gape, CREAM)


def _draw_lid(hinge: Brush, gape: float, skin: Colour, edge: Colour) -> None:
    lid = hinge.moved(0j, 0.25 + 1.5 * gape)
    leaf = [Lump(0.72 + 0.1j, 1.5, 0.46)]
    lid.lumps(leaf, edge, _RIM)
    lid.lumps(leaf, skin)
    lid.line([0.2 + 0.1j, 1.15 + 0.1j], 0.07, mix(skin, _LIP, 0.6))


def _draw_thorns(jug: Brush, belly: float) -> None:
    turns = [-math.pi / 2 + 0.62 * step for step in (-3, -2, -1, 1, 2, 3)]
    thorns = [Lump(cmath.rect(belly, turn), 0.85, 0.24, turn) for turn in turns]
    jug.lumps(thorns, CREAM, _RIM * 0.7)
    jug.lumps(thorns, HAZARD_TIP)


def _draw_draught(frame: Frame, toy: PitcherToy, jug: Brush) -> None:
    """Wisps that rush in from as far as it reaches."""
    for wisp in range(_WISPS):
        share = (frame.time * 2.4 + wisp * 0.43) % 1
        way = cmath.rect(1.0, (wisp / (_WISPS - 1) - 0.5) * 1.5) * 1j
        far = 0.5 + (toy.spec.reach - 1) * (1 - share * share)
        ends = [1.5j + way * far, 1.5j + way * (far + 0.25 + 0.6 * share)]
        strength = math.sin(share * math.pi)
        jug.line(ends, 0.17, faded(INK, 0.25 * strength))
        jug.line(ends, 0.1, faded(WHITE, strength))


def _draw_arc(frame: Frame, toy: PitcherToy) -> None:
    path = flight(frame.world, toy, toy.aim_after(toy.mood_ticks + frame.blend), _DOT_TICKS)
    shown = min(_DOTS, toy.mood_ticks)
    for dot, (x, y) in enumerate(itertools.islice(path, shown)):
        strength = min(1.0, (_DOTS - dot) / 5)
        frame.canvas.disc(x, y, 0.2, faded(HAZARD, 0.7 * strength))
        frame.canvas.disc(x, y, 0.14, faded(WHITE, strength))
