"""Which machines of a signal are joined by a wire: the shortest tree that reaches them all."""

import heapq
import itertools
from collections import defaultdict
from collections.abc import Sequence
from math import dist

import shapely

from game.level.grid import Point


def route(places: Sequence[Point], actors: set[int]) -> list[tuple[int, int]]:
    """Pairs of indices, each in the order that leads from a sender toward the `actors`."""
    branches = _shortest_tree(places, min(actors, default=0))
    leads_to_sender = set(range(len(places))) - actors
    for parent, child in reversed(branches):
        if child in leads_to_sender:
            leads_to_sender.add(parent)
    return [(b, a) if b in leads_to_sender else (a, b) for a, b in branches]


def _shortest_tree(places: Sequence[Point], root: int) -> list[tuple[int, int]]:
    """By Prim's method. Each pair is a parent and its child, and parents come first."""
    neighbours = defaultdict(list)
    for a, b in _candidates(places):
        neighbours[a].append(b)
        neighbours[b].append(a)
    branches, reached, frontier = [], set[int](), [(0.0, root, root)]
    while frontier:
        _, parent, child = heapq.heappop(frontier)
        if child not in reached:
            reached.add(child)
            branches.append((parent, child))
            for other in neighbours[child]:
                heapq.heappush(frontier, (dist(places[child], places[other]), child, other))
    return branches[1:]


def _candidates(places: Sequence[Point]) -> list[tuple[int, int]]:
    """The shortest tree lies in the Delaunay triangles, which have few edges.

    Places in a line or in one spot make no triangles, so each is also joined to the next.
    """
    pairs = list(itertools.pairwise(sorted(range(len(places)), key=places.__getitem__)))
    if len(places) > 2:
        index = {(x, y): number for number, (x, y) in enumerate(places)}
        edges = shapely.delaunay_triangles(shapely.multipoints(places), only_edges=True)
        ends = shapely.get_coordinates(edges).reshape(-1, 4).tolist()
        pairs += [(index[x, y], index[far_x, far_y]) for x, y, far_x, far_y in ends]
    return pairs
