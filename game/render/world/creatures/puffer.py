"""A puffer: a small spotted fish, or a great prickly cushion with a smooth back."""

import math

import numpy as np

from game.render.colours import CREAM, HAZARD, HAZARD_TIP, INK, mix, rgb
from game.render.gfx import mesh
from game.render.gfx.mesh import Vertices
from game.render.ui.faces.sketch import Oval
from game.render.world.creatures import face
from game.render.world.creatures.brush import Brush, Lump
from game.render.world.creatures.soft_body import Markings, coat_of, draw_body, oval
from game.render.world.frame import Frame
from game.render.world.softs.coat import Coat, lit
from game.render.world.softs.skin import Skin, as_pairs, skin_of
from game.sim.creatures.creature import Mood
from game.sim.creatures.puffer import SHARP, SWOLLEN, PufferToy
from game.sim.creatures.puppet import eased

_BELLY, _SPOT, _FIN, _LIPS = rgb("fbe9bf"), rgb("c9722b"), rgb("e8703c"), rgb("e2573f")
_SPOTS = (0.42 + 1.2j, 0.36), (1.12 + 0.98j, 0.3), (1.58 + 0.5j, 0.24), (0.72 + 0.78j, 0.16)
_PRICKLE, _ROOT = 0.62, 0.2  # tiles long, and half as wide


def draw(frame: Frame, toy: PufferToy) -> None:
    soft = toy.puppet.soft
    if not frame.view.sees(*soft.centre, SWOLLEN.x):
        return
    skin = skin_of(frame, soft)
    paint, axes = coat_of(frame, toy), skin.axes(0j, 1.2)
    body = Brush(frame.canvas, axes)
    # Its fins and its face grow far less than it does, which is what makes it look blown up.
    size = math.sqrt(abs(axes.right) * abs(axes.up))
    trim = Brush(frame.canvas, Oval(axes.centre, skin.turn, skin.turn * 1j))
    heading = _heading(toy)
    flap = math.sin(frame.idle_time * (16 if toy.speed else 7))
    tail = trim.moved(trim.local(axes.at(-1.85 * heading)), scale=0.55 + 0.45 * size)
    _draw_fin(frame, tail.mirrored(-heading).moved(0j, 0.18 * flap), paint, abs(heading))
    if length := _prickle_length(frame, toy):
        frame.canvas.triangles(_prickles(toy, skin, length))
    draw_body(frame, skin, paint, _markings)
    for side in (-1, 1):
        root = trim.local(axes.at(side * (1.45 - 0.25 * size) + 0.15 * heading - 0.4j))
        fin = trim.moved(root, scale=0.35 + 0.3 * size).mirrored(side)
        _draw_fin(frame, fin.moved(0j, 0.45 * flap - 0.3), paint, 1.0)
    middle = trim.local(body.axes.at(0.42 * heading))
    _draw_face(frame, toy, trim.moved(middle, scale=0.55 + 0.72 * size), paint)
    face.draw_signs(frame, toy, trim.moved(trim.local(axes.at(1.9j))))


def _markings() -> Markings:
    yield oval(-1.25j, 4.6, 2.3), _BELLY
    for at, width in _SPOTS:
        yield oval(at, width, width) | oval(-at.conjugate(), width, width), _SPOT


def _heading(toy: PufferToy) -> float:
    """From -1 to 1: the way that it drifts. It turns to the front as it swells."""
    pace = toy.drift_at(toy.drifted + 1) - toy.drift_at(toy.drifted) if toy.spec.width else 1.0
    return max(-1.0, min(1.0, pace * 220)) * (1 - 0.15 * toy.swell)


def _prickle_length(frame: Frame, toy: PufferToy) -> float:
    """They show in the warning, and are gone as soon as they cannot hurt."""
    match toy.mood:
        case Mood.WARNING:
            return 0.35 * eased(toy.share_of_spell(frame.blend) * 2)
        case Mood.ACTING:
            return 0.35 + 0.65 * eased(toy.swell / SHARP)
        case Mood.RESTING:
            return 1 - eased(face.seconds_in_mood(frame, toy) * 6)
    return 0.0


def _prickles(toy: PufferToy, skin: Skin, share: float) -> Vertices:
    """Dark with bright tips, like all that hurts."""
    hide = skin.hide
    nearest = np.abs(hide.rest.edge - hide.ring[toy.prickles, None]).argmin(axis=1)
    spots = (hide.along[nearest] + hide.length / 2) % hide.length - hide.length / 2  # 0 is under it
    along = np.linspace(spots.min(), spots.max(), len(spots))
    roots, out = (
        np.interp(along, hide.along, a, period=hide.length) for a in (skin.edge, skin.outward)
    )
    tips, side = roots + out * (_PRICKLE * share), out * (1j * _ROOT * math.sqrt(share))
    parts = []
    for colour, length in (HAZARD, 1.25), (HAZARD_TIP, 0.42):
        bases = tips + (roots - tips) * length
        corners = np.stack((bases - side * length, tips, bases + side * length), axis=1)
        edge = mesh.rail(as_pairs(corners.ravel()), colour)
        nudges = np.stack((-1j * out, out, 1j * out), axis=1).ravel()
        both = np.concatenate((edge, mesh.feather(edge, as_pairs(nudges))))
        count = len(edge)
        fringe = np.array(
            (0, 1, count, 1, count, count + 1, 1, 2, count + 1, 2, count + 1, count + 2)
        )
        parts += [edge, both[(np.arange(0, count, 3)[:, None] + fringe).ravel()]]
    return mesh.join(parts)


def _draw_fin(frame: Frame, fin: Brush, paint: Coat, spread: float) -> None:
    """A fan of three lobes, along its x."""
    lobes = [
        Lump(complex(0.5 * spread, 0.24 * n), 0.2 + 0.85 * spread, 0.42, 0.5 * n)
        for n in (-1, 1, 0)
    ]
    fin.lumps(lobes, paint.line, 0.08)
    fin.lumps(lobes, lit(_FIN, frame.palette))
    fin.line([0.25 * spread, 0.8 * spread], 0.08, mix(lit(_FIN, frame.palette), CREAM, 0.5))


def _draw_face(frame: Frame, toy: PufferToy, head: Brush, paint: Coat) -> None:
    if toy.mood is Mood.ACTING:  # it holds its breath
        for side in (-1, 1):
            head.oval(complex(0.56 * side, -0.26), 0.42, 0.3, (*_LIPS[:3], 0.45))
    face.draw_eyes(frame, toy, head.moved(0.17j, scale=0.24), paint.flesh, apart=1.35)
    gape = {
        Mood.WARNING: 0.5 + 0.5 * abs(math.sin(toy.share_of_spell(frame.blend) * 3 * math.pi)),
        Mood.ACTING: 0.0,
        Mood.RESTING: 0.6 * toy.swell + 0.2,
    }.get(toy.mood, 0.2 + 0.1 * math.sin(frame.idle_time * 3))
    lips = Lump(-0.36j, 0.3 + 0.22 * gape, 0.2 + 0.34 * gape)
    head.lumps([lips], paint.line, 0.035)
    head.lumps([lips], lit(_LIPS, frame.palette))
    head.oval(lips.at, 0.15 + 0.18 * gape, 0.03 + 0.34 * gape, INK)
