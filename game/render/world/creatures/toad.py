"""A toad: a warty cushion with a wide mouth, which looks the way that it will hop."""

import math

from game.render.colours import CREAM, HAZARD, HAZARD_TIP, INK, mix, rgb
from game.render.world.creatures import face
from game.render.world.creatures.brush import Brush, Lump
from game.render.world.creatures.soft_body import Markings, coat_of, draw_body, oval
from game.render.world.frame import Frame
from game.render.world.softs.coat import Coat, lit
from game.render.world.softs.skin import skin_of
from game.sim.creatures.creature import Mood
from game.sim.creatures.puppet import eased
from game.sim.creatures.toad import HEIGHT, WIDTH, Moment, ToadToy

_BELLY, _WART, _THROAT, _BLUSH = rgb("e9efb4"), rgb("3c8a45"), rgb("ffd98a"), rgb("f08a5a", 0.55)
_WARTS = (1.3 + 0.3j, 0.34), (1.52 - 0.12j, 0.22), (1.02 + 0.66j, 0.2), (0.22 + 0.92j, 0.22)
_REACH = 4.0  # tiles from its middle to its toes, or from its mark's middle to the arrows
_STRIPES = 6


def draw(frame: Frame, toy: ToadToy) -> None:
    soft = toy.puppet.soft
    if not frame.view.sees(*soft.centre, _REACH):
        return
    skin = skin_of(frame, soft)
    moment, paint = toy.moment(frame.world.tick), coat_of(frame, toy)
    body = Brush(frame.canvas, skin.axes(0j, 0.85))
    heading = _heading(toy, moment, frame.world.tick)
    kick = math.sin(math.pi * moment.flown**0.55)
    for side in (-1, 1):
        _draw_hind_leg(body.mirrored(side), paint, kick, -heading * side)
    draw_body(frame, skin, paint, _markings)
    for side in (-1, 1):
        _draw_arm(body.moved(0.2 * heading).mirrored(side), paint, kick, toy.is_dangerous)
    _draw_face(frame, toy, body.moved(0.3 * heading), paint, moment)


def draw_warning(frame: Frame, toy: ToadToy) -> None:
    """A striped bar in the ground where it will land, with an arrow down at each end."""
    moment = toy.moment(frame.world.tick)
    foot = toy.track.at(moment.end, frame.world.tick)
    if not frame.view.sees(*foot.origin, _REACH):
        return
    grown = eased(moment.share * 5) if moment.mood is Mood.WARNING else 1.0
    ground, end = Brush.at(frame, foot).moved(-0.26j, scale=0.3 + 0.7 * grown), WIDTH / 2 - 0.2
    for width, colour in (0.8, CREAM), (0.64, HAZARD):
        ground.line([-end, end], width, colour)
    for number in range(_STRIPES):
        x = end * ((2 * number + 1) / _STRIPES - 1)
        ground.line([x - 0.13 - 0.15j, x + 0.13 + 0.15j], 0.2, (HAZARD_TIP, CREAM)[number % 2])
    bob = 0.12 * math.sin(frame.idle_time * 14)
    for x in (-end, end):
        ground.chevron(complex(x, 0.95 + bob), -0.36j, HAZARD, CREAM)


def _markings() -> Markings:
    yield oval(-0.85j, 2.7, 1.75), _BELLY
    for at, width in _WARTS:
        yield oval(at, width, width) | oval(-at.conjugate(), width, width), _WART


def _heading(toy: ToadToy, moment: Moment, tick: int) -> float:
    """From -1 to 1. At the end of its beat it turns round as it lands."""
    now, before = (_way_of(each) for each in (moment, toy.moment(tick - 30)))
    return before + (now - before) * (eased(moment.share) if moment.mood is Mood.IDLE else 1.0)


def _way_of(moment: Moment) -> float:
    return max(-1.0, min(1.0, moment.end - moment.start))


def _draw_hind_leg(side: Brush, paint: Coat, kick: float, trail: float) -> None:
    """Folded at its side, or flung out behind it."""
    hip = 1.3 - 0.5j
    knee = 1.78 - 0.42j + kick * (-0.15 - 0.6j + 0.3 * trail)
    heel = 1.5 - 1.0j + kick * (-0.25 - 0.95j + 0.7 * trail)
    toes = [
        heel + (0.62 + 0.14j * (n + 0.6)) * complex(1 - 0.55 * kick, -0.8 * kick)
        for n in (1, 0, -1)
    ]
    for grown, colour in (0.15, paint.line), (0.0, mix(paint.flesh, paint.line, 0.18)):
        side.line([hip, knee], 0.8 - 0.2 * kick + grown, colour)
        side.line([knee, heel], 0.4 + grown, colour)
        for toe in toes:
            side.line([heel, toe], 0.17 + grown, colour)
            side.disc(toe, 0.12 + grown / 2, colour)


def _draw_arm(side: Brush, paint: Coat, kick: float, has_claws_out: bool) -> None:
    shoulder, hand = 1.0 - 0.55j, 0.86 - 1.0j + kick * (0.14 - 0.12j)
    toes = [hand + complex(0.22 * n, -0.08) for n in (-1, 0, 1)]
    for toe in toes if has_claws_out and kick else ():
        side.oval(toe - 0.17j, 0.2, 0.5, HAZARD)
        side.disc(toe - 0.36j, 0.06, HAZARD_TIP)
    for grown, colour in (0.12, paint.line), (0.0, paint.flesh):
        side.line([shoulder - 0.8j * grown, hand], 0.32 + grown, colour)
        for toe in toes:
            side.disc(toe, 0.11 + grown / 2, colour)


def _draw_face(frame: Frame, toy: ToadToy, head: Brush, paint: Coat, moment: Moment) -> None:
    is_warning = moment.mood is Mood.WARNING
    puff = (
        eased(moment.share * 1.6)
        if is_warning
        else (1 - eased(moment.flown * 5)) * bool(moment.flown)
    )
    puff *= 1 + 0.05 * math.sin(frame.idle_time * 40)
    if puff > 0.3:
        sac = Lump(complex(0, -0.12 - 0.42 * puff), 0.8 + 1.0 * puff, 1.35 * puff)
        head.lumps([sac], paint.line, 0.06)
        head.lumps([sac], lit(_THROAT, frame.palette))
        head.oval(sac.at + (-0.4 + 0.2j) * puff, 0.4 * puff, 0.2 * puff, CREAM, 0.6)
    brows = [Lump(complex(0.62 * side, 0.86), 1.0, 1.02) for side in (-1, 1)]
    head.lumps(brows, paint.line, 0.07)
    head.lumps([*brows, Lump(0.5j, 2.0, 0.62)], paint.flesh)
    eyes = head.moved(0.9j, scale=0.3)
    if _is_trodden_on(frame, toy):
        for side in (-1, 1):
            eyes.mirrored(side).line([2.8 + 0.6j, 1.4, 2.8 - 0.6j], 0.36, INK)
        face.draw_mouth(head.moved(0.25j, scale=0.42), 0.7)
    else:
        face.draw_eyes(frame, toy, eyes, paint.flesh, apart=2.07)
        smile = -0.14 if toy.is_dangerous else 0.16
        head.line(
            [complex(x, 0.08 + smile * x * x) for x in (-1, -0.7, -0.35, 0, 0.35, 0.7, 1)], 0.1, INK
        )
    for side in (-1, 1):
        head.disc(complex(0.13 * side, 0.42), 0.04, paint.line)
        head.oval(complex(0.98 * side, -0.06), 0.36, 0.2, _BLUSH)
    face.draw_signs(frame, toy, head.moved(1j * (HEIGHT / 2 + 0.55)))


def _is_trodden_on(frame: Frame, toy: ToadToy) -> bool:
    rebounds = (jelly.rebound for jelly in frame.world.jellies)
    return any(rebound and rebound.soft is toy.puppet.soft for rebound in rebounds)
