"""A soft body that can be stood on: each bead is a short plate that lies along the skin.

Round beads would be cobbles. Plates are turned to follow their neighbours, so the skin is smooth
however far apart they are. They also collide with each other, which keeps a thin part from being
pressed inside out.
"""

import math
from typing import NamedTuple

import numpy as np
import pymunk

from game.sim.physics.angles import slant
from game.sim.physics.engine import BatchedPhysicsEngine, Floats
from game.sim.physics.materials import Material
from game.sim.physics.sums import total
from game.sim.softbody.body import SoftBody, limit
from game.sim.softbody.outline import Outline, area_within, lengths_of
from game.sim.tuning.body import BodyTuning

_UNTURNABLE = 1e6  # a plate's moment, so that no contact turns it
_FRICTION = 0.9  # against the ground and toys; a jelly has none
_MOST_PROUD = 0.03  # tiles that a plate's end may stand out of a bend
_ELBOW = 1.3  # times a plate's length
_REFIT = 0.05  # share by which its outline may grow or shrink before the links are changed
_SKIN = pymunk.ShapeFilter(categories=Material.SOFT)


class Flesh(NamedTuple):
    """What a plated body is made of."""

    tuning: BodyTuning
    held: tuple[int, ...]  # the beads that never move
    hardening: float  # /tile^2; how its pull grows with a dent, so that nothing sinks right in
    along: Floats  # of each bead, from 0 at the root of a slender body to 1 at its tip
    bending: float  # /s^2; the pull of its slices, for such a body
    struts: list[tuple[int, int, float]]  # a bead of a thin part, its opposite, and the gap
    tips: frozenset[int]  # the beads at and beside its sharp ends


class PlatedBody(SoftBody):
    def __init__(
        self, physics: BatchedPhysicsEngine, outline: Outline, flesh: Flesh, motion: Floats
    ) -> None:
        """`motion` has x, y, vx and vy for each bead."""
        super().__init__(physics, outline, flesh.tuning)
        self.flesh, count = flesh, len(motion)
        self.weight = 1.0  # share of gravity that it feels
        self.masses = [self.mass / count] * count
        self._plates = []
        angles = slant(*tangents_of(motion[:, :2].T)).tolist()
        for index, (x, y, vx, vy) in enumerate(motion.tolist()):
            kind = pymunk.Body.KINEMATIC if index in flesh.held else pymunk.Body.DYNAMIC
            bead = pymunk.Body(self.masses[0], _UNTURNABLE, kind)
            bead.position, bead.velocity, bead.angle = (x, y), (vx, vy), angles[index]
            self._plates.append(skin_between(bead, (-0.01, 0), (0.01, 0), self.bead_radius))
        self.parts = [*self._plates]
        self._joints: list[tuple[int, int, tuple[float, float], pymunk.SlideJoint]] = []
        self._enter()
        self._fit()

    @property
    def moment(self) -> float:
        return float(total(self.outline.distances * self.outline.distances)) * self.masses[0]

    def reshape(self, outline: Outline) -> None:
        """The beads get there by their own pull."""
        self.outline, self.ring_radius = outline, float(outline.distances.max())
        self._area = area_within(outline.offsets)
        if np.abs(_spacings(outline.offsets) / self._fitted - 1).max() > _REFIT:
            self._fit()

    def _fit(self) -> None:
        """Size its plates and links to its outline."""
        homes = self.outline.offsets
        self._fitted = spacings = _spacings(homes)
        onward, tangents = np.roll(homes, -1, 1) - homes, tangents_of(homes)
        bends = np.abs(onward[0] * tangents[1] - onward[1] * tangents[0]) / spacings  # sines
        halves = np.minimum(spacings / 2, _MOST_PROUD / (bends + 1e-9))
        for plate, half in zip(self._plates, halves.tolist(), strict=True):
            plate.unsafe_set_endpoints((-half, 0), (half, 0))
        places = homes.T.tolist()
        for a, b, (least, most), joint in self._joints:
            length = math.dist(places[a], places[b])
            joint.min, joint.max = length * least, length * most

    def _links(self) -> list[pymunk.Constraint]:
        """To each bead's neighbours, and to any other that is so near that the two would jostle."""
        homes, held, count = self.outline.offsets, self.flesh.held, len(self.parts)
        distances = lengths_of(homes[:, :, None] - homes[:, None])
        spacing = float(_spacings(homes).max())
        jostling = 2 * self.bead_radius + spacing * _ELBOW
        for a, b in np.argwhere(np.triu(distances < jostling, 1)).tolist():
            if a not in held or b not in held:
                is_rim = b - a in (1, count - 1)
                shares = self.tuning.rim_limits if is_rim else self.tuning.brace_limits
                joint = limit(self.parts[a].body, self.parts[b].body, 1.0, shares)
                joint.collide_bodies = False
                self._joints.append((a, b, shares, joint))
        return [joint for *_, joint in self._joints]


def skin_between(
    body: pymunk.Body, start: tuple[float, float], end: tuple[float, float], radius: float
) -> pymunk.Segment:
    segment = pymunk.Segment(body, start, end, radius)
    segment.friction, segment.filter = _FRICTION, _SKIN
    return segment


def tangents_of(points: Floats) -> Floats:
    """At each point of a ring, given as a row of xs and one of ys."""
    wrapped = np.concatenate((points[:, -1:], points, points[:, :1]), 1)  # `roll` is far slower
    chords = wrapped[:, 2:] - wrapped[:, :-2]
    tangents: Floats = chords / (lengths_of(chords) + 1e-12)
    return tangents


def _spacings(points: Floats) -> Floats:
    return lengths_of(np.roll(points, -1, 1) - points)
