"""A ball of teeth on bat's wings. It is dark where it bites, and pale where it can be landed on."""

import cmath
import math

from game.render.colours import CREAM, GOLD, HAZARD, HAZARD_TIP, INK, faded, mix, rgb
from game.render.world.creatures import face
from game.render.world.creatures.brush import Brush, Lump
from game.render.world.frame import Frame
from game.sim.creatures.creature import Mood
from game.sim.creatures.nibbler import NibblerToy

_RIM = 0.07
_CAP, _WEB = rgb("b79be0"), rgb("7a4fb0")
_BODY = Lump(0j, 1.75, 1.55), Lump(-0.6 + 0.62j, 0.36, 0.7, 0.5), Lump(0.6 + 0.62j, 0.36, 0.7, -0.5)
_FINGERS = (0.5, 1.3), (0.05, 1.15), (-0.42, 0.9)  # the angle and the length of each
_BEATS = {Mood.WARNING: 34.0, Mood.HOLDING: 26.0, Mood.DAZED: 7.0}  # rad/s; otherwise it is 14
_UNDER_KIN = 2.45  # tiles below its middle
_DOT_TICKS = 3  # of its swoop, between the dots that show it


def draw(frame: Frame, toy: NibblerToy) -> None:
    if toy.is_dangerous:
        _draw_path(frame, toy)
    brush = Brush.on_body(frame, toy.row)
    if not frame.view.sees(brush.axes.centre.real, brush.axes.centre.imag, 3):
        return
    beat = frame.time * _BEATS.get(toy.mood, 14.0) + toy.spec.x
    if toy.held:
        _draw_invitation(frame, brush)
    body, skin = _posed(frame, toy, brush), rgb(toy.spec.traits.colour)
    for side in (-1, 1):
        _draw_wing(body.mirrored(side).moved(0.6 + 0.1j, _wing_angle(toy, beat)))
        if toy.held:
            _draw_claw(body.mirrored(side))
    body.lumps(_BODY, CREAM, _RIM)
    body.lumps(_BODY, skin)
    body.oval(0.6j, 0.95, 0.3, _CAP)
    front = body.moved(face.gaze_of(frame, body) * 0.12)
    face.draw_eyes(frame, toy, front.moved(0.13j, scale=0.235), skin, apart=1.25)
    _draw_jaws(front.moved(-0.38j), _gape(frame, toy))
    face.draw_signs(frame, toy, brush.moved(1.15j))


def _posed(frame: Frame, toy: NibblerToy, brush: Brush) -> Brush:
    """It bobs, rears up to warn, banks into its flight, and is squashed flat by a bump."""
    seconds = face.seconds_in_mood(frame, toy)
    velocity = toy.stance.resolve(toy.body.velocity)
    bank = max(-0.6, min(0.6, -0.045 * velocity.x)) * (toy.place.length > 0)
    lift, tallness = 0.1 * math.sin(frame.idle_time * 3 + toy.spec.x), 1.0
    match toy.mood:
        case Mood.WARNING:
            rearing = math.sin(toy.share_of_spell(frame.blend) ** 1.5 * math.pi)
            lift, tallness = 0.45 * rearing, 1 + 0.14 * rearing + 0.12 * face.recoil(seconds)
        case Mood.ACTING:
            stretch = 0.012 * (abs(velocity.y) - abs(velocity.x))
            lift, tallness = 0.0, 1 + max(-0.14, min(0.2, stretch))
        case Mood.HOLDING:
            tallness += 0.25 * face.recoil(seconds)
        case Mood.DAZED:
            lift, tallness = -0.3 * face.recoil(seconds / 2), 1 - 0.4 * face.recoil(seconds)
            bank = 0.25 * math.sin(seconds * 5)
    return brush.moved(1j * lift, bank).squashed(tallness)


def _wing_angle(toy: NibblerToy, beat: float) -> float:
    if toy.mood is Mood.ACTING:
        return 0.85 + 0.08 * math.sin(beat * 2)
    return -0.5 + 0.25 * math.sin(beat) if toy.mood is Mood.DAZED else 0.2 + 0.55 * math.sin(beat)


def _gape(frame: Frame, toy: NibblerToy) -> float:
    if toy.mood is Mood.WARNING:
        return 0.25 + 0.75 * toy.share_of_spell(frame.blend)
    return {Mood.ACTING: 1.0, Mood.DAZED: 0.35}.get(toy.mood, 0.0)


def _draw_wing(wing: Brush) -> None:
    webs = [Lump(cmath.rect(length / 2, turn), length, 0.5, turn) for turn, length in _FINGERS]
    wing.lumps(webs, CREAM, _RIM)
    wing.lumps(webs, _WEB)
    for turn, length in _FINGERS:
        wing.line([0j, cmath.rect(length * 0.92, turn + 0.06)], 0.09, HAZARD)


def _draw_claw(body: Brush) -> None:
    for width, colour in ((0.26, CREAM), (0.14, HAZARD)):
        body.line([0.45 - 0.5j, 0.72 - 0.85j, 0.6 - 1.15j], width, colour)


def _draw_jaws(mouth: Brush, gape: float) -> None:
    height = 0.16 + 0.56 * gape
    middle = -0.14j * gape
    mouth.oval(middle, 1.0 + 0.1 * gape, height + 0.1, HAZARD_TIP)
    mouth.oval(middle, 0.88 + 0.1 * gape, height, mix(HAZARD, HAZARD_TIP, 0.15))
    for x in (-0.3, -0.1, 0.1, 0.3):
        edge = height / 2 * math.sqrt(1 - (x / 0.5) ** 2)
        mouth.oval(middle + complex(x, edge - 0.09), 0.17, 0.2 + abs(x) * 0.45, CREAM)
        if gape > 0.5 and abs(x) < 0.2:
            mouth.oval(middle + complex(x * 1.5, 0.07 - edge), 0.15, 0.2, CREAM)


def _draw_invitation(frame: Frame, brush: Brush) -> None:
    """Golden arrows nudge up at the kin that it carries, to ask for a bump."""
    for number in range(2):
        nudge = 0.14 * math.sin(frame.idle_time * 9 + number)
        brush.chevron(1j * (nudge - _UNDER_KIN - 0.52 * number), 0.32j, GOLD, INK)


def _draw_path(frame: Frame, toy: NibblerToy) -> None:
    """Dots, which run out along it through the warning, and which it eats up as it goes."""
    home, canvas = toy.home(frame.world.tick), frame.canvas
    is_warning = toy.mood is Mood.WARNING
    reached = len(toy.swoop) * (2.5 * toy.share_of_spell(frame.blend) if is_warning else 1)
    for tick in range(_DOT_TICKS, min(len(toy.swoop), round(reached)), _DOT_TICKS):
        if is_warning or tick > toy.mood_ticks:
            (x, y), strength = home.at(*toy.swoop[tick]), min(1.0, (len(toy.swoop) - tick) / 14)
            canvas.disc(x, y, 0.19, faded(CREAM, strength))
            canvas.disc(x, y, 0.125, faded(HAZARD_TIP, strength))
