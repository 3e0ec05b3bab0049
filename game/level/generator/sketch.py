"""A level being drawn from left to right."""

from game.level.grid import Cell, Grid, Spot
from game.level.seeds import Dice
from game.level.things import Hint, Sign, Thing, Verb

LOWEST, HIGHEST = 12, 36  # rows between which the path wanders; deep pieces dig below
_HEADROOM = 6
_BODY = 0.7  # from the ground to the jelly's centre
_ARC_HEIGHT = 3.5  # of a full jump


class Sketch:
    """A heightmap with a pen at its right-hand end, and loose cells painted over it."""

    def __init__(self, dice: Dice, height: int, is_wet: bool = False, teaches: bool = True) -> None:
        self.dice = dice
        self.is_wet = is_wet  # gaps hold water instead of being bottomless
        self.ruggedness = dice.roll(2, 6)  # the tallest slope
        self._teaches = teaches
        self.y = height  # the first row of air under the pen
        self.aim = height  # the height that the land is trending toward
        self.things: list[Thing] = []
        self.route: list[Hint] = []
        self._taught: set[str] = set()
        self._heights: list[int] = []
        self._painted: dict[Spot, Cell] = {}

    @property
    def x(self) -> int:
        """The next column to be drawn."""
        return len(self._heights)

    def flat(self, width: int, depth: int = 0) -> int:
        """Level ground, `depth` rows under the pen. Returns its first column."""
        self._heights += [self.y - depth] * width
        return self.x - width

    def chasm(self, width: int) -> int:
        return self.flat(width, depth=self.y)

    def dig(self, width: int, depth: int, drop: int = 0) -> int:
        """Water as deep as this, `drop` rows under the pen. Returns its first column."""
        left = self.flat(width, depth + drop)
        self.paint(left, self.y - depth - drop, Cell.WATER, width, depth)
        return left

    def gulf(self, width: int, drop: int = 0) -> int:
        return self.dig(width, 6, drop) if self.is_wet else self.chasm(width)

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
        upward = self.dice.chance(
            0.5 if self.y == self.aim else 0.85 if self.y < self.aim else 0.15
        )
        if not LOWEST <= self.y + (size if upward else -size) <= HIGHEST:
            upward = self.y < (LOWEST + HIGHEST) / 2
        return size if upward else -size

    def paint(self, x: int, y: int, cell: Cell, width: int = 1, height: int = 1) -> None:
        for column in range(x, x + width):
            for row in range(y, y + height):
                self._painted[column, row] = cell

    def gem(self, x: float, y: float) -> None:
        if self._painted.get((int(x), int(y)), Cell.WATER) == Cell.WATER:
            self._painted[int(x), int(y)] = Cell.GEM

    def barrier(self, x: int, bottom: int, width: int) -> None:
        """A wall that hangs from far overhead, so that the way on is under it."""
        top = self.y + self.dice.roll(8, 11)
        self.paint(x, bottom, Cell.GROUND, width, top - bottom)
        for row in range(min(2, width // 2)):
            self.paint(x + row, top + row, Cell.GROUND, width - 2 * row)
            self.paint(x + row, top + row, Cell.RAMP_UP)
            self.paint(x + width - 1 - row, top + row, Cell.RAMP_DOWN)

    def gems(self, x: float, y: float, count: int, spacing: int = 2) -> None:
        for index in range(count):
            self.gem(x + index * spacing, y)

    def teach(self, text: str, height: float = 5.5) -> None:
        """A sign just behind the pen, the first time that it is needed."""
        if self._teaches and text not in self._taught:
            self._taught.add(text)
            self.things.append(Sign(self.x - 7, self.y + height, text))

    def hint(self, do: Verb, x: float, floor: float | None = None) -> None:
        """Add a leg to the route, ending on a floor at this height; by default the pen's."""
        height = (self.y if floor is None else floor) + _BODY
        self.route.append(Hint(round(x, 2), round(height, 2), do))

    def leap(self, start: float, start_floor: int, end: float, end_floor: int) -> None:
        """A jump on the route, with gems to show its arc."""
        self.hint("run", start, start_floor)
        self.hint("jump", end, end_floor)
        rise = end_floor - start_floor
        bulge = 4 * _ARC_HEIGHT - 2.2 * rise
        for share in (0.25, 0.5, 0.75) if end - start > 5 else (0.55,):
            lift = rise * share + bulge * share * (1 - share)
            self.gem(start + (end - start) * share, start_floor + _BODY + lift)

    def to_grid(self) -> Grid:
        top = max(*self._heights, *(y for _, y in self._painted)) + _HEADROOM
        columns = [[Cell.GROUND] * tall + [Cell.AIR] * (top - tall) for tall in self._heights]
        for (x, y), cell in self._painted.items():
            if 0 <= x < self.x and y >= 0 and (cell != Cell.GEM or columns[x][y] == Cell.AIR):
                columns[x][y] = cell
        return Grid(tuple("".join(row) for row in zip(*columns, strict=True)))
