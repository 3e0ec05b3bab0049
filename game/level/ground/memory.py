"""Remembering what has been worked out from a terrain, for only as long as that terrain lives."""

import functools
from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from game.level.ground.terrain import Terrain

P = ParamSpec("P")
T = TypeVar("T")
OfTerrain = Callable[Concatenate[Terrain, P], T]


def kept_with_terrain(most: int) -> Callable[[OfTerrain[P, T]], OfTerrain[P, T]]:
    """As `lru_cache`, which would keep every edit of a level alive through its keys."""

    def decorate(function: OfTerrain[P, T]) -> OfTerrain[P, T]:
        @functools.wraps(function)
        def recall(terrain: Terrain, /, *arguments: P.args, **keys: P.kwargs) -> T:
            if function not in terrain.memos:
                bound = functools.partial(function, terrain)
                terrain.memos[function] = functools.lru_cache(most)(bound)
            result: T = terrain.memos[function](*arguments, **keys)
            return result

        return recall

    return decorate
