"""Letting a melted or slender body bend, while it keeps its thickness.

One best-fit shape for the whole ring makes a stiff disc, and a weak pull toward it lets the top
skin fall through the bottom one. So the form is cut along its length into overlapping slices, each
with beads of both skins, and each is fitted by itself. They hinge on one another like a chain.
"""

from typing import cast

import numpy as np

from game.sim.physics.engine import Floats, Indices

_SLICES = 7


def draped(homes: Floats, offsets: Floats, owners: Indices, slackness: Floats) -> Floats:
    """Moves each bead's home toward where its own slices want it.

    `slackness` has rows for the share of the way to go, and the form's axis over its half-length.
    """
    slack, axis_x, axis_y = slackness
    along = (homes[0] * axis_x + homes[1] * axis_y + 1) * ((_SLICES - 1) / 2)
    along = np.minimum(np.maximum(along, 0.0), _SLICES - 1.001)
    first = along.astype(np.intp)
    # Each bead belongs to two slices, and the more to the nearer.
    weights = np.array((first + 1 - along, along - first))
    first += owners * _SLICES
    errors = slice_errors(homes, offsets, np.array((first, first + 1)), weights, weights)
    bent: Floats = homes + (offsets + errors[:, 0] + errors[:, 1] - homes) * slack
    return bent


def slice_errors(
    homes: Floats, offsets: Floats, slices: Indices, weights: Floats, says: Floats
) -> Floats:
    """From each bead to where each of its two slices wants it, by axis, slice and bead.

    `weights` are how much it belongs to each, and `says` how much it counts in fitting each.
    """

    def totals(values: Floats) -> Floats:
        """Over each slice, given back to each of its beads."""
        return cast(Floats, np.bincount(slices.ravel(), values.ravel()).take(slices))

    shares = says / (totals(says) + 1e-12)
    home_x, home_y, x, y = (row - totals(row * shares) for row in (*homes, *offsets))
    cos = totals((home_x * x + home_y * y) * shares) + 1e-12
    sin = totals((home_x * y - home_y * x) * shares)
    size = np.sqrt(cos * cos + sin * sin)
    cos /= size
    sin /= size
    errors: Floats = np.array((home_x * cos - home_y * sin - x, home_x * sin + home_y * cos - y))
    return errors * weights
