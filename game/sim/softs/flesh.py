"""From a soft thing's firmness, density and outline to the numbers of its body."""

import math
from typing import NamedTuple

import numpy as np

from game.level.softs.mould import Mould
from game.level.softs.soft import AIR, Soft
from game.sim.physics.engine import Floats
from game.sim.physics.sums import total
from game.sim.softbody.outline import area_within, lengths_of
from game.sim.softbody.plated import Flesh, tangents_of
from game.sim.tuning.body import BodyTuning
from game.sim.tuning.softs import FleshTuning

_THIN = 0.9  # tiles between the beads of two skins
_SHARP = -0.6  # cosine of the skin's turn over four beads
_DENSEST = 2.0  # past this, mass grows by the root of density, or it would crush all other skins


class _Build(NamedTuple):
    pull: float  # /s^2
    doubling_dent: float  # tiles
    bending: float = 0.0  # /s^2


def heaviness_of(density: float) -> float:
    """The mass of each square tile."""
    return min(density, math.sqrt(_DENSEST * density))


def weight_of(density: float) -> float:
    """For each square tile. Air bears only the lightest, so all else floats and falls truly."""
    return min(heaviness_of(density), 2 * (density - AIR))


def flesh_of(spec: Soft, mould: Mould, is_held: bool, tuning: FleshTuning) -> Flesh:
    firmness, density, _ = spec.stuff
    ring = mould.ring.T
    around = math.fsum(lengths_of(np.roll(ring, -1, 1) - ring).tolist())
    spacing = around / len(mould.ring)
    along, overhang = _from_the_root(mould)
    build = _build_of(firmness, 2 * mould.area / around, around / 2, overhang, is_held, tuning)
    free_mass = mould.area * max(heaviness_of(density), tuning.lightest)
    ripple = _graded(tuning.ripple_speed, firmness) / spacing  # rad/s
    body = BodyTuning(
        beads=len(mould.ring),
        ring_mass=tuning.held_mass * around if is_held else free_mass,
        core_mass=0.0,
        rim_limits=tuning.rim_limits,
        brace_limits=tuning.brace_limits,
        shape_pull=build.pull,
        shape_damping=tuning.damping,
        crease_pull=min(ripple * ripple, tuning.most_crease_pull),
        kink_pull=tuning.kink_pull,
        crease_damping=tuning.crease_damping,
        pressure=tuning.swell_rate**2 * area_within(ring) / (2 * spacing * around),
        pressure_lead=tuning.pressure_lead,
        most_squeeze=tuning.most_squeeze,
    )
    hardening = 1 / (build.doubling_dent * build.doubling_dent)
    struts = _struts(ring, spacing)
    return Flesh(body, mould.held, hardening, along, build.bending, struts, _tips(ring))


def _build_of(
    firmness: float,
    thickness: float,
    length: float,
    overhang: float,
    is_held: bool,
    tuning: FleshTuning,
) -> _Build:
    """As a lump, a mound, a hammock or a springboard."""
    dent = tuning.doubling_dent * thickness
    if not is_held:
        return _Build(_graded(tuning.free_pull, firmness), dent)
    depth = min(1.0, thickness / tuning.full_thickness)
    pull = _graded(tuning.held_pull, firmness) * depth * math.sqrt(depth)
    if thickness >= tuning.slender * length:
        return _Build(pull, dent)
    if overhang <= tuning.overhang * length:
        return _Build(pull, max(dent, tuning.doubling_sag * length))
    bending = _graded(tuning.bending, firmness) * tuning.bending_length / overhang
    pull, droop = _graded(tuning.springing, firmness), tuning.doubling_droop * overhang
    return _Build(pull, droop, min(tuning.most_bending, bending))


def _graded(ends: tuple[float, float], firmness: float) -> float:
    """By the square, so that each step of firmness is about as easy to feel."""
    return ends[0] + (ends[1] - ends[0]) * firmness * firmness


def _struts(ring: Floats, spacing: float) -> list[tuple[int, int, float]]:
    """For each bead that has other skin close behind it, facing the other way."""
    x, y = tangents = tangents_of(ring)
    offsets = ring[:, :, None] - ring[:, None]
    depths = offsets[0] * y[:, None] - offsets[1] * x[:, None]
    are_opposed = total(tangents[:, :, None] * tangents[:, None], 0) < -0.5
    distances = np.where(are_opposed & (depths > 0.05), lengths_of(offsets), math.inf)
    return [
        (bead, opposite, float(depths[bead, opposite]))
        for bead, opposite in enumerate(distances.argmin(axis=1).tolist())
        if distances[bead, opposite] < max(_THIN, spacing)
    ]


def _tips(ring: Floats) -> frozenset[int]:
    tangents = tangents_of(ring)
    turns = total(np.roll(tangents, 2, 1) * np.roll(tangents, -2, 1), 0)
    return frozenset(np.flatnonzero(turns < _SHARP).tolist())


def _from_the_root(mould: Mould) -> tuple[Floats, float]:
    """How far each bead is from the nearest held one, as a share of the farthest; and that."""
    ring = mould.ring.T
    if not mould.held:
        return np.zeros(len(mould.ring)), 0.0
    distances = lengths_of(ring[:, :, None] - ring[:, None, list(mould.held)]).min(axis=1)
    farthest = float(distances.max())
    return distances / (farthest or 1.0), farthest
