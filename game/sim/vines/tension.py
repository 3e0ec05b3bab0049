"""The pull of a run of links on its knots, all found at once.

Correcting one link at a time takes as many passes as the square of their count, and until then a
rope is elastic. In a chain each link meets only the two beside it, so one sweep there and one back
solves them all (the Thomas algorithm). That is done twice: for the tensions, and then for where
those leave the knots. The second is implicit, so no tension is too high for the tick, and none adds
energy.
"""

import math

_GIVE = 1e-3  # keeps a span that is dead straight from needing endless tension
_SLACK = 0.02  # tiles; a link that is this much short is left out, since it cannot push


def pull_together(xs: list[float], ys: list[float], lengths: list[float], is_tied: bool) -> None:
    """Move the points between the links. The first is held, and so is the last if it is tied."""
    stiffnesses = [*_stiffnesses(xs, ys, lengths, is_tied), 0.0]
    last, shares = len(lengths) - is_tied, [0.0]  # each point's share of the next one's place
    for index in range(1, last + 1):
        before, after = stiffnesses[index - 1], stiffnesses[index]
        weight = 1 + before + after - before * shares[-1]
        xs[index] = (xs[index] + before * xs[index - 1]) / weight
        ys[index] = (ys[index] + before * ys[index - 1]) / weight
        shares.append(after / weight)
    for index in range(len(lengths) - 1, 0, -1):
        xs[index] += shares[index] * xs[index + 1]
        ys[index] += shares[index] * ys[index + 1]


def _stiffnesses(
    xs: list[float], ys: list[float], lengths: list[float], is_tied: bool
) -> list[float]:
    """Each link's tension over its length, with a knot's mass and the tick both taken as 1."""
    tensions: list[float] = []
    shares: list[float] = []  # of the next link's tension, that each adds to its own
    last_x = last_y = 0.0
    weight = 1.0
    for index, length in enumerate(lengths):
        dx, dy = xs[index + 1] - xs[index], ys[index + 1] - ys[index]
        distance = math.sqrt(dx * dx + dy * dy) or 1e-9
        dx, dy = dx / distance, dy / distance
        straightness = dx * last_x + dy * last_y
        free_ends = (index > 0) + (index < len(lengths) - is_tied)
        shares.append(straightness / weight)
        is_slack = distance < length - _SLACK
        weight = math.inf if is_slack else free_ends + _GIVE - straightness * shares[-1]
        handed_on = straightness * tensions[-1] if index else 0.0
        tensions.append((distance - length + handed_on) / weight)
        last_x, last_y = dx, dy
    for index in range(len(lengths) - 1, 0, -1):
        tensions[index - 1] += shares[index] * tensions[index]
    return [
        tension / length if tension > 0 else 0.0
        for tension, length in zip(tensions, lengths, strict=True)
    ]
