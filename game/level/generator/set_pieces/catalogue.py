"""Every kind of set piece, and what the director needs to know to place it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Flag, auto
from typing import Any

from game.level.generator import playground
from game.level.generator.set_pieces import forks, land, space, water


class Trait(Flag):
    PLAIN = 0
    CALM = auto()  # cannot hurt: fit for an opening or a rest
    SKILL = auto()  # cannot be passed without sticking, melting or resizing
    GRAND = auto()  # fit for a finale
    POOL = auto()
    CLIMBS = auto()  # ends much higher than it began
    DROPS = auto()
    LAST = auto()  # only ever a finale
    OPEN = auto()  # needs the sky, so is never in a cavern
    CROWD = auto()  # has a hundred bodies or so
    FORK = auto()  # has a second, richer route


@dataclass(frozen=True, eq=False)
class Piece:
    draw: Callable[[Any, float], None]  # takes a sketch or a chain, and the heat
    worlds: str
    family: str  # a seed loves one family and shuns another
    tiles: int  # its usual length
    seconds: float  # the longest that the autopilot takes between its ends, or its own flags
    traits: Trait = Trait.PLAIN
    difficulty: int = 1  # the lowest at which it appears

    @property
    def name(self) -> str:
        return self.draw.__name__


_BOTH = "meadow lagoon"
_CALM, _SKILL, _GRAND, _POOL = Trait.CALM, Trait.SKILL, Trait.GRAND, Trait.POOL
_CLIMBS, _DROPS, _OPEN, _FORK = Trait.CLIMBS, Trait.DROPS, Trait.OPEN, Trait.FORK
PIECES = (
    Piece(land.hills, "meadow", "leaps", 18, 3, _CALM),
    Piece(land.downhill, "meadow", "heights", 26, 3.5, _CALM | _DROPS),
    Piece(land.arch, "meadow", "depths", 17, 2.5, _CALM | _OPEN),
    Piece(land.steps, "meadow", "heights", 15, 3, _CALM),
    Piece(land.pits, "meadow", "leaps", 15, 4),
    Piece(land.ice_pillars, "meadow", "leaps", 23, 4, _GRAND, 3),
    Piece(land.spike_beds, "meadow", "leaps", 14, 3.5),
    Piece(land.wall_climb, _BOTH, "heights", 7, 4, _SKILL | _CLIMBS),
    Piece(land.crag, "meadow", "heights", 18, 7, _SKILL | _GRAND | _CLIMBS, 2),
    Piece(land.ceiling_crossing, "meadow", "heights", 24, 6, _SKILL | _GRAND | _OPEN, 2),
    Piece(land.squeeze, "meadow", "depths", 18, 6, _SKILL),
    Piece(land.crack, _BOTH, "depths", 16, 5, _SKILL | _DROPS, 2),
    Piece(land.ski_jump, _BOTH, "leaps", 40, 4, _GRAND | _DROPS | _OPEN, 2),
    Piece(forks.skyway, _BOTH, "heights", 40, 7, _CALM | _OPEN | _FORK),
    Piece(forks.burrow, "meadow", "depths", 24, 3.5, _CALM | _OPEN | _FORK),
    Piece(forks.trench, "lagoon", "depths", 32, 6, _CALM | _POOL | _FORK),
    Piece(playground.moving_platform, _BOTH, "toys", 22, 12, _GRAND | _OPEN),
    Piece(playground.lift, _BOTH, "toys", 16, 11, _CLIMBS | _OPEN),
    Piece(playground.seesaws, _BOTH, "toys", 19, 4, _GRAND, 2),
    Piece(playground.rope_bridge, _BOTH, "toys", 15, 3, _CALM),
    Piece(playground.swing_across, _BOTH, "toys", 21, 7, _GRAND | _OPEN, 2),
    Piece(playground.mushroom_cliff, "meadow", "toys", 14, 3, _GRAND | _CLIMBS | _OPEN),
    Piece(playground.ledge_tower, "meadow", "heights", 15, 4, _CLIMBS | _OPEN),
    Piece(playground.crate_step, "meadow", "toys", 17, 5, _CLIMBS),
    Piece(playground.slam_floor, "meadow", "depths", 15, 4, _SKILL | _GRAND | _DROPS, 2),
    Piece(playground.beetles, "meadow", "leaps", 25, 5, _OPEN),
    Piece(water.pond, _BOTH, "shallows", 18, 4, _CALM | _POOL),
    Piece(water.sandbars, "lagoon", "shallows", 32, 7, _CALM | _POOL),
    Piece(water.rising_pools, "lagoon", "heights", 31, 7, _POOL | _CLIMBS),
    Piece(water.falling_pools, "lagoon", "leaps", 36, 7, _CALM | _POOL | _DROPS),
    Piece(water.raft_crossing, _BOTH, "shallows", 28, 4, _POOL | _GRAND),
    Piece(water.urchin_reef, "lagoon", "leaps", 33, 7, _POOL),
    Piece(water.dive_under, _BOTH, "depths", 24, 7, _POOL | _SKILL | _GRAND),
    Piece(water.sea_cave, "lagoon", "depths", 38, 10, _POOL | _SKILL | _GRAND, 2),
    Piece(water.cork_jump, _BOTH, "shallows", 18, 6, _POOL | _SKILL | _GRAND | _CLIMBS),
    Piece(space.stepping_stones, "orbit", "rocks", 44, 10, _CALM),
    Piece(space.giant, "orbit", "masses", 66, 10, _CALM),
    Piece(space.ocean_world, "orbit", "climates", 38, 7, _CALM),
    Piece(space.ice_worlds, "orbit", "climates", 42, 9, _CALM),
    Piece(space.spinners, "orbit", "clockwork", 40, 8),
    Piece(space.asteroid_belt, "orbit", "rocks", 62, 9, _GRAND | Trait.CROWD),
    Piece(space.thorn_world, "orbit", "climates", 37, 6, _GRAND, 2),
    Piece(space.ferry, "orbit", "clockwork", 45, 19, _GRAND, 2),
    Piece(space.slingshot, "orbit", "clockwork", 70, 8, _GRAND, 2),
    Piece(space.grow_to_reach, "orbit", "masses", 48, 10, _SKILL | _GRAND),
    Piece(space.shrink_to_escape, "orbit", "masses", 57, 13, _SKILL | _GRAND, 2),
    Piece(space.moon_lock, "orbit", "rocks", 57, 15, _GRAND | Trait.LAST, 2),
)
