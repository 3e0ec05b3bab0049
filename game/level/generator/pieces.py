"""Every kind of set piece, and what the director needs to know to place it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Flag, auto
from typing import Any

from game.level.generator import land, playground, space, water


class Trait(Flag):
    PLAIN = 0
    CALM = auto()  # cannot hurt: fit for an opening or a rest
    SKILL = auto()  # cannot be passed without sticking, melting or resizing
    GRAND = auto()  # fit for a finale
    POOL = auto()
    CLIMBS = auto()  # ends much higher than it began
    DROPS = auto()
    LAST = auto()  # only ever a finale


@dataclass(frozen=True)
class Piece:
    draw: Callable[[Any, float], None]
    worlds: str
    seconds: float  # the longest that it takes at a steady pace
    traits: Trait = Trait.PLAIN
    difficulty: int = 1  # the lowest at which it appears


_BOTH = "meadow lagoon"
PIECES = (
    Piece(land.hills, "meadow", 3, Trait.CALM),
    Piece(land.arch, "meadow", 2, Trait.CALM),
    Piece(land.steps, "meadow", 3, Trait.CALM),
    Piece(land.pits, "meadow", 4),
    Piece(land.ice_pillars, "meadow", 4, Trait.GRAND, 3),
    Piece(land.spike_beds, "meadow", 3),
    Piece(land.wall_climb, _BOTH, 4, Trait.SKILL | Trait.CLIMBS),
    Piece(land.ceiling_crossing, "meadow", 6, Trait.SKILL | Trait.GRAND, 2),
    Piece(land.squeeze, "meadow", 6, Trait.SKILL),
    Piece(land.crack, _BOTH, 5, Trait.SKILL | Trait.DROPS, 2),
    Piece(land.ski_jump, _BOTH, 4, Trait.GRAND | Trait.DROPS, 2),
    Piece(playground.moving_platform, _BOTH, 12, Trait.GRAND),
    Piece(playground.seesaws, _BOTH, 4, Trait.GRAND, 2),
    Piece(playground.rope_bridge, _BOTH, 3, Trait.CALM),
    Piece(playground.swing_across, _BOTH, 7, Trait.GRAND, 2),
    Piece(playground.mushroom_cliff, "meadow", 3, Trait.GRAND | Trait.CLIMBS),
    Piece(playground.ledge_tower, "meadow", 4, Trait.CLIMBS),
    Piece(playground.crate_step, "meadow", 5, Trait.CLIMBS),
    Piece(playground.slam_floor, "meadow", 4, Trait.SKILL | Trait.DROPS, 2),
    Piece(playground.beetles, "meadow", 5),
    Piece(water.pond, _BOTH, 4, Trait.CALM | Trait.POOL),
    Piece(water.sandbars, "lagoon", 7, Trait.CALM | Trait.POOL),
    Piece(water.raft_crossing, _BOTH, 4, Trait.POOL | Trait.GRAND),
    Piece(water.urchin_reef, "lagoon", 7, Trait.POOL),
    Piece(water.dive_under, _BOTH, 7, Trait.POOL | Trait.SKILL),
    Piece(water.sea_cave, "lagoon", 10, Trait.POOL | Trait.SKILL | Trait.GRAND, 2),
    Piece(water.cork_jump, _BOTH, 6, Trait.POOL | Trait.SKILL | Trait.GRAND | Trait.CLIMBS),
    Piece(space.stepping_stones, "orbit", 10, Trait.CALM),
    Piece(space.ocean_world, "orbit", 7, Trait.CALM),
    Piece(space.ice_worlds, "orbit", 9, Trait.CALM),
    Piece(space.spinners, "orbit", 8),
    Piece(space.asteroid_belt, "orbit", 9, Trait.GRAND),
    Piece(space.thorn_world, "orbit", 6, Trait.PLAIN, 2),
    Piece(space.ferry, "orbit", 19, Trait.GRAND, 2),
    Piece(space.slingshot, "orbit", 8, Trait.GRAND, 2),
    Piece(space.grow_to_reach, "orbit", 9, Trait.SKILL),
    Piece(space.shrink_to_escape, "orbit", 13, Trait.SKILL, 2),
    Piece(space.moon_lock, "orbit", 15, Trait.SKILL | Trait.GRAND | Trait.LAST, 2),
)
