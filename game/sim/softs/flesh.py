"""From a soft thing's firmness, density and outline to the numbers of its body."""

import math

import numpy as np

from game.level.softs.mould import Mould
from game.level.softs.soft import AIR, Soft
from game.sim.physics.engine import Floats
from game.sim.physics.sums import total
from game.sim.softbody.outline import area_within, lengths_of
from game.sim.softbody.plated import Flesh, tangents_of
from game.sim.tuning.body import BodyTuning
from game.sim.tuning.softs import FleshTuning

_RIM_LIMITS, _BRACE_LIMITS = (0.65, 1.4), (0.65, 1.6)
_THIN = 0.9  # tiles between the beads of two skins
_DENSEST = 2.0  # past this, mass grows by the root of density, or it would crush all other skins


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
    spacing, thickness = around / len(mould.ring), 2 * mould.area / around

    def graded(ends: tuple[float, float]) -> float:
        """By the square, so that each step of firmness is about as easy to feel."""
        return ends[0] + (ends[1] - ends[0]) * firmness * firmness

    along, length = _from_the_root(mould)
    is_slender = is_held and thickness < tuning.slender * around / 2
    bends = is_slender and length > tuning.overhang * around / 2
    if bends:
        pull = graded(tuning.springing)
    elif is_held:
        depth = min(1.0, thickness / tuning.full_thickness)
        pull = graded(tuning.held_pull) * depth * math.sqrt(depth)
    else:
        pull = graded(tuning.free_pull)
    shortness = tuning.bending_length / length if bends else 0.0
    ripple, dent = graded(tuning.ripple_speed) / spacing, tuning.doubling_dent * thickness
    dent = length / 2 if bends else max(dent, around / 12 * is_slender)
    body = BodyTuning(
        beads=len(mould.ring),
        ring_mass=tuning.held_mass * around
        if is_held
        else mould.area * max(heaviness_of(density), tuning.lightest),
        core_mass=0.0,
        rim_limits=_RIM_LIMITS,
        brace_limits=_BRACE_LIMITS,
        shape_pull=pull,
        shape_damping=tuning.damping,
        crease_pull=min(ripple * ripple, 4000.0),
        kink_pull=tuning.kink_pull,
        crease_damping=tuning.crease_damping,
        pressure=tuning.swell_rate**2 * area_within(ring) / (2 * spacing * around),
        pressure_lead=0.008,
        most_squeeze=0.6,
    )
    bending = min(tuning.most_bending, graded(tuning.bending) * shortness)
    return Flesh(body, mould.held, 1 / (dent * dent), along, bending, _struts(ring, spacing))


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


def _from_the_root(mould: Mould) -> tuple[Floats, float]:
    """How far each bead is from the nearest held one, as a share of the farthest; and that."""
    ring = mould.ring.T
    if not mould.held:
        return np.zeros(len(mould.ring)), 0.0
    distances = lengths_of(ring[:, :, None] - ring[:, None, list(mould.held)]).min(axis=1)
    farthest = float(distances.max())
    return distances / (farthest or 1.0), farthest
