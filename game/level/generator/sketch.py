"""A level being drawn from left to right."""

import contextlib
import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from game.level.grid import Cell, Spot
from game.level.seeds import Dice
from game.level.things import Hint, Sign, Thing, Verb

LOWEST, HIGHEST = 15, 62  # rows between which the path wanders; deep pieces dig below
STANDING = 0.7  # from the ground to the jelly's centre
DEEPEST_DROP = 5  # whose floor is on the screen from its top
ARC_HEIGHT = 3.5  # of the gems over a jump; a full one must reach them

Box = tuple[float, float, float, float]  # left, bottom, right, top


@dataclass(frozen=True)
class Barrier:
    columns: range
    bottom: int
    path: int  # the height of the way that it blocks
    bulge: int  # tiles by which its head overhangs each side


def ridge(dice: Dice, width: int, height: int) -> list[int]:
    """Heights at the edges of `width` columns: 0 at both ends, and never steeper than a ramp."""
    edges = [0]
    while len(edges) <= width:
        goal = dice.roll(height // 3, height) if edges[-1] else height
        while edges[-1] != goal:
            edges.append(edges[-1] + (1 if goal > edges[-1] else -1))
        edges += [goal] * dice.roll(2, 4)
    most = width * 2 // 5  # which blunts the top of a narrow one
    return [min(edges[index], index, width - index, most) for index in range(width + 1)]


class Sketch:
    """A heightmap with a pen at its right-hand end, and loose cells painted over it."""

    def __init__(self, dice: Dice, height: int, is_wet: bool, ruggedness: int) -> None:
        self.dice = dice
        self.is_wet = is_wet  # gaps hold water instead of being deadly
        self.ruggedness = ruggedness  # the tallest slope
        self.y = height  # the first row of air under the pen
        self.aim = height  # the height that the land is trending toward
        self.things: list[Thing] = []
        self.route: list[Hint] = []
        self.heights: list[int] = []  # of the ground in each column; 0 in a gorge
        self.levels: list[int] = []  # of the pen, as it passed
        self.surfaces: dict[int, int] = {}  # of the water, in the columns that have any
        self.painted: dict[Spot, Cell] = {}
        self.gem_spots: list[Spot] = []
        self.barriers: list[Barrier] = []
        self.lessons: dict[str, Sign] = {}  # each where it is first needed
        self.airspace: list[Box] = []  # where toys hang or travel
        self._only: Literal["always", "stars", "finish"] = "always"

    @property
    def x(self) -> int:
        """The next column to be drawn."""
        return len(self.heights)

    def flat(self, width: int, depth: int = 0) -> int:
        """Level ground, `depth` rows under the pen. Returns its first column."""
        self.heights += [self.y - depth] * width
        self.levels += [self.y] * width
        return self.x - width

    def gorge(self, width: int) -> int:
        return self.flat(width, depth=self.y)

    def hollow(self, width: int, depth: int, bowl: int) -> int:
        """Ground `depth` rows under the pen at its ends, and up to `bowl` more between them."""
        bowl = max(0, min(bowl, self.y - depth - 3))
        for left, right in itertools.pairwise(ridge(self.dice, width, bowl)):
            x = self.flat(1, depth + max(left, right))
            if left != right:
                self.paint(x, self.heights[x], Cell.RAMP_UP if left > right else Cell.RAMP_DOWN)
        return self.x - width

    def dig(self, width: int, depth: int, bowl: int = 0, drop: int = 0) -> int:
        """A hollow full of water, with its surface `drop` rows under the pen."""
        left = self.hollow(width, depth + drop, bowl)
        self.surfaces |= dict.fromkeys(range(left, self.x), self.y - drop)
        return left

    def gulf(self, width: int, drop: int = 0) -> int:
        return self.dig(width, 3, self.dice.roll(3, 6), drop) if self.is_wet else self.gorge(width)

    def slope(self, rise: int) -> None:
        for _ in range(abs(rise)):
            if rise < 0:
                self.y -= 1
            self.paint(self.flat(1), self.y, Cell.RAMP_UP if rise > 0 else Cell.RAMP_DOWN)
            if rise > 0:
                self.y += 1

    def trend(self, least: int, most: int) -> int:
        """A rise or fall of this size, toward `aim` more often than not."""
        size = self.dice.roll(least, most)
        odds = 0.5 if self.y == self.aim else 0.85 if self.y < self.aim else 0.15
        upward = self.dice.chance(odds)
        return size if upward or self.y - size < LOWEST else -size

    def paint(self, x: int, y: int, cell: Cell, width: int = 1, height: int = 1) -> None:
        for column in range(x, x + width):
            for row in range(y, y + height):
                self.painted[column, row] = cell

    def rock(self, x: int, bottoms: list[int], edges: list[int]) -> None:
        """Ground in the air: a bottom row for each column, and a top through their edges."""
        for column, bottom in enumerate(bottoms):
            left, right = edges[column : column + 2]
            top = min(left, right)
            self.paint(x + column, bottom, Cell.GROUND, 1, top - bottom)
            if left != right:
                self.paint(x + column, top, Cell.RAMP_UP if left < right else Cell.RAMP_DOWN)

    def mound(self, x: int, bottom: int, width: int, side: int, hill: int) -> list[int]:
        """A rock with a flat underside, sheer ends and a hilly top, whose edges are returned."""
        edges = [bottom + side + rise for rise in ridge(self.dice, width, hill)]
        self.rock(x, [bottom] * width, edges)
        return edges

    def barrier(self, x: int, bottom: int, width: int, bulge: int = 1) -> None:
        """A wall that hangs from far overhead, so that the way on is under it."""
        self.barriers.append(Barrier(range(x, x + width), bottom, self.y, bulge))

    def gem(self, x: float, y: float) -> None:
        self.gem_spots.append((int(x), int(y)))

    def gem_on_floor(self, x: int) -> None:
        self.gem(x, self.heights[x] + ((x, self.heights[x]) in self.painted))

    def gems(self, x: float, y: float, count: int, spacing: int = 2) -> None:
        for index in range(count):
            self.gem(x + index * spacing, y)

    def crown(self, x: int, edges: list[int]) -> None:
        """Gems on the top of a rock, for those who climb it."""
        peak = edges.index(max(edges))
        self.gems(x + peak, edges[peak] + 1, 2 if len(edges) > 8 else 1)

    def teach(self, text: str) -> None:
        self.lessons.setdefault(text, Sign(self.x, self.y, text))

    @contextlib.contextmanager
    def branch(self, is_detour: bool) -> Iterator[None]:
        """The hints given inside this are for one side of a fork."""
        self._only = "stars" if is_detour else "finish"
        yield
        self._only = "always"

    def hint(self, do: Verb, x: float, floor: float | None = None) -> None:
        """Add a leg to the route, ending on a floor at this height; by default the pen's."""
        height = (self.y if floor is None else floor) + STANDING
        self.route.append(Hint(round(x, 2), round(height, 2), do, only=self._only))

    def leap(self, start: float, start_floor: int, end: float, end_floor: int) -> None:
        """A jump on the route, with gems to show its arc."""
        self.hint("run", start, start_floor)
        self.hint("jump", end, end_floor)
        rise = end_floor - start_floor
        bulge = 4 * ARC_HEIGHT - 2.2 * rise
        for share in (0.25, 0.5, 0.75) if end - start > 5 else (0.55,):
            lift = rise * share + bulge * share * (1 - share)
            self.gem(start + (end - start) * share, start_floor + STANDING + lift)
