"""A soft body of any outline. Each field of `Soft` is a key in a level file."""

import functools
import math
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

import shapely

from game.level.ground.shapes import Field, Outlined
from game.level.limits import MAX_SOFT_BEADS, MAX_SOFT_OUTLINE, too_many
from game.level.things import Between, Coordinate, KeyFaultError, Longest

AIR = 0.08  # the density under which it rises. Real air would need a balloon that fills the screen
FEWEST_BEADS = 10
FARTHEST_PIN = 1.0  # tiles from the skin
_LEAST_AREA = 0.5  # square tiles

Look = Literal["pudding", "leaf", "stalk", "trampoline", "fruit", "balloon", "plug", "planet"]
Share = Annotated[float, Between(0, 1)]
Pins = Annotated[tuple[tuple[Coordinate, Coordinate], ...], Longest(MAX_SOFT_BEADS)]


class Stuff(NamedTuple):
    """What a soft body is made of."""

    firmness: float
    density: float
    bounce: float = 0.0  # share of a fall's height that it gives back to a jelly


# A look is only a drawing and these defaults. The physics never asks which one a body has.
STUFF_OF: dict[Look, Stuff] = {
    "pudding": Stuff(0.25, 0.6),
    "leaf": Stuff(0.5, 0.5),
    "stalk": Stuff(0.45, 0.5),
    "trampoline": Stuff(0.5, 0.5, bounce=0.75),
    "fruit": Stuff(0.6, 0.3),
    "balloon": Stuff(0.6, 0.01),
    "plug": Stuff(0.2, 0.6),
    "planet": Stuff(0.3, 0.6),
}


@dataclass(frozen=True)
class Soft(Outlined):
    """A key that is None takes its value from the look."""

    look: Look | None = None
    firmness: Share | None = None
    density: Annotated[float, Between(0, 20)] | None = None  # water is 1
    bounce: Share | None = None
    pins: Pins = ()  # the skin nearest each is held
    waits: bool = False  # it keeps its place until a jelly touches it
    field: Field = 0.0  # a planet, which keeps its place for good

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "pins", tuple((x + 0.0, y + 0.0) for x, y in self.pins))
        for key in ("firmness", "density", "bounce", "field"):
            if (value := getattr(self, key)) is not None:
                object.__setattr__(self, key, value + 0.0)
        if self.length > MAX_SOFT_OUTLINE:
            cause = too_many(math.ceil(self.length), MAX_SOFT_OUTLINE, "tiles of outline")
            raise KeyFaultError("points", cause)
        if self.polygon.area < _LEAST_AREA:
            raise KeyFaultError("points", f"it is smaller than {_LEAST_AREA} square tiles")
        for x, y in self.pins:
            if (gap := self.polygon.exterior.distance(shapely.Point(x, y))) > FARTHEST_PIN:
                place, advice = f"[{x:g}, {y:g}]", f"put it within {FARTHEST_PIN:g} tile"
                cause = f"the pin at {place} is {gap:,.1f} tiles from the skin; {advice}"
                raise KeyFaultError("pins", cause)

    @property
    def shown_as(self) -> Look:
        """Its look, or else the one that suits it."""
        is_light = self.density is not None and self.density < AIR
        return self.look or ("planet" if self.field else "balloon" if is_light else "pudding")

    @functools.cached_property
    def stuff(self) -> Stuff:
        given = {key: getattr(self, key) for key in Stuff._fields}
        return STUFF_OF[self.shown_as]._replace(**{k: v for k, v in given.items() if v is not None})

    @property
    def beads(self) -> int:
        """Half a tile apart on a small body, and ever farther on a bigger one."""
        around = round(self.polygon.length, 4)
        return max(FEWEST_BEADS, min(MAX_SOFT_BEADS, round(min(2 * around, 24 + 0.68 * around))))
