"""The goo between friends who are stuck together. It runs from one's colour into the other's."""

import cmath
from collections.abc import Mapping

import numpy as np

from game.render.colours import INK, faded, mix
from game.render.gfx import mesh
from game.render.world.effects import bursts
from game.render.world.effects.particles import Particles
from game.render.world.jellies.body import Paint
from game.render.world.jellies.skin import Flesh
from game.render.world.jellies.strands import Strand, filled
from game.sim.jelly.state import Jelly
from game.sim.world import World

# Radians from the line between them at which each strand leaves both, and its share of the width.
_STRANDS = (0.0, 1.0), (0.72, 0.42), (-0.72, 0.42)
_WIDTH, _DEPTH = (
    0.34,
    0.24,
)  # scaled: from a strand's spine to its side, and of its ends in the flesh
_GRIPPING, _PARTING = 0.25, 0.07  # share of its strength that it gains or loses in a tick
_SNAPPING = 1.8  # tiles between their skins
_SHADING = np.array((0.0, 0.0, 0.15, 0.5, 0.85, 1.0, 1.0))[:, None]  # along it, into the friend's


class Bonds:
    def __init__(self) -> None:
        self._strengths: dict[tuple[Jelly, Jelly], float] = {}  # by holder and friend; up to 1

    def advance(self, world: World, particles: Particles) -> None:
        """One that is let go is drawn out thin, and snaps."""
        held = [(jelly, jelly.bond.friend) for jelly in world.jellies if jelly.bond and jelly.alive]
        before, self._strengths = dict.fromkeys(held, 0.0) | self._strengths, {}
        for (jelly, friend), strength in before.items():
            way = friend.centre - jelly.centre
            gap = way.length - jelly.body.tuning.radius - friend.body.tuning.radius
            if (jelly, friend) in held:
                self._strengths[jelly, friend] = min(1.0, strength + _GRIPPING)
            elif jelly.alive and friend.alive and strength > _PARTING and gap < _SNAPPING:
                self._strengths[jelly, friend] = strength - _PARTING
            elif jelly.alive and friend.alive:
                for each in (jelly, friend):
                    particles.emit(each, bursts.SNAP, jelly.centre + way / 2)

    def triangles(
        self, seen: Mapping[Jelly, tuple[Flesh, Paint]]
    ) -> tuple[mesh.Vertices, mesh.Vertices]:
        """Their rims, to go under both bodies, and their goo, to go over both."""
        rims, goo = [], []
        for (jelly, friend), strength in self._strengths.items():
            if jelly in seen and friend in seen:
                (flesh, paint), (its_flesh, its_paint) = seen[jelly], seen[friend]
                strands = _between(flesh, its_flesh, min(jelly.scale, friend.scale), strength)
                ours, theirs = (np.array(mix(p.top, p.underside, 0.4)) for p in (paint, its_paint))
                colours = ours + (theirs - ours) * _SHADING
                colours[[0, -1], 3] = 0.0  # its ends melt into them
                line, rim = (
                    (paint.rim_width + 0.02, faded(INK, 0.6)),
                    (paint.rim_width * 0.7, paint.rim),
                )
                *under, over = filled(strands, line, rim, (0.0, colours))
                rims += under
                goo.append(over)
        return mesh.join(rims), mesh.join(goo)


def _between(flesh: Flesh, other: Flesh, scale: float, strength: float) -> list[Strand]:
    way, strands = other.heart.centre - flesh.heart.centre + 1e-9, []
    way /= abs(way)
    for angle, share in _STRANDS:
        turn = cmath.rect(1.0, angle)
        (root, out), (tip, its_out) = flesh.edge_toward(way * turn), other.edge_toward(-way / turn)
        width, slack = _WIDTH * scale * share, max(0.0, 1 - abs(tip - root) / _SNAPPING)
        root, tip = (
            root - (out + way) * _DEPTH * scale / 2,
            tip - (its_out - way) * _DEPTH * scale / 2,
        )
        end = width * (0.6 + 0.9 * strength)
        strands.append(Strand(root, tip, end, width * strength * (0.2 + 0.7 * slack**2), end))
    return strands
