"""The inhabitants near the view. They are settled as it comes, and forgotten when it has gone."""

import cmath
import functools
import itertools
import math
from collections.abc import Iterator

from game.level.grid import Spot
from game.render.gfx.cameras import CameraView
from game.render.style import Style
from game.render.world.inhabitants.floods import mind_water
from game.render.world.inhabitants.group import Cry, Group, settle
from game.render.world.inhabitants.sites import PATCH, Sites, sectors_of
from game.render.world.inhabitants.stirs import stirs_in
from game.sim.events import Event
from game.sim.planets.planet import PlanetInPlay
from game.sim.world import World

Lot = Spot | tuple[PlanetInPlay, int]  # a patch of the map, or a sector of a planet

_AHEAD = 8.0  # tiles round the view
_EDGE = 3.0  # tiles; a lot that is this near the view is settled at once
_GLANCE_TICKS, _GLANCE_TILES = 4, 0.5  # how often they look round, and how far out of view
_REVIEW_TICKS, _REVIEW_TILES = 20, 3.0  # after either, of time or of the view's travel
_KEPT_PATCHES = 128  # whose haunts are remembered, for the way back to a flag


class Population:
    """It goes by ticks alone, so a picture does not depend on which others were drawn."""

    def __init__(self, world: World, style: Style) -> None:
        self._style, self._sites = style, Sites(world)
        self._haunts_in = functools.lru_cache(_KEPT_PATCHES)(self._sites.in_patch)

    def start(self, world: World, view: CameraView) -> None:
        self._world = world
        self._lots: dict[Lot, list[Group]] = {}
        self._due: list[Lot] = []  # the nearest last
        self._reviewed_at, self._ticks = 0j, 0  # the ticks since then
        self.shown: list[Group] = []
        self.advance([], view)

    def advance(self, events: list[Event], view: CameraView) -> None:
        self.cries: list[Cry] = []  # of this tick
        if self._style.high_contrast:
            self._lots, self.shown, self._ticks = {}, [], 0
            return
        middle = complex(view.x, view.y)
        if self._ticks % _REVIEW_TICKS == 0 or abs(middle - self._reviewed_at) > _REVIEW_TILES:
            self._reviewed_at, self._ticks = middle, 0
            self._review(view)
        if self._due:  # one a tick, so that no frame is long
            self._settle(self._due.pop())
        if events or self._ticks % _GLANCE_TICKS == 0:
            self._look_round(events, view)
        self._ticks += 1
        for group in self.shown:
            group.middle = group.haunt.advance()
            if self._world.water.stream:
                group.fade()
        if not self._style.reduced_motion:  # with it, they only watch
            self.cries = [cry for group in self.shown if (cry := group.advance(self._style))]

    def _look_round(self, events: list[Event], view: CameraView) -> None:
        groups, were_shown = [g for lot in self._lots.values() for g in lot], self.shown
        for group in groups:
            if group not in were_shown:  # its planet may have moved on
                group.middle = group.haunt.advance()
        self.shown = [g for g in groups if _gap(view, g.middle, g.extent) < _GLANCE_TILES]
        stream = self._world.water.stream
        stirs = stirs_in(self._world, events) if self.shown else []
        for group in self.shown:
            floods = mind_water(stream, group, self._style.reduced_motion) if stream else []
            group.notice(stirs + floods, self._style)

    def _review(self, view: CameraView) -> None:
        gaps = dict(itertools.chain(self._patches_near(view), self._sectors_near(view)))
        self._lots = {lot: groups for lot, groups in self._lots.items() if lot in gaps}
        self._due = sorted((lot for lot in gaps if lot not in self._lots), key=lambda it: -gaps[it])
        while self._due and gaps[self._due[-1]] < _EDGE:
            self._settle(self._due.pop())

    def _settle(self, lot: Lot) -> None:
        level, (where, number) = self._world.level, lot
        if isinstance(where, PlanetInPlay):
            haunts = self._sites.on_planet(where, number)
            self._lots[lot] = settle(level, haunts, str(where.place), number)
        else:
            self._lots[lot] = settle(level, self._haunts_in((where, number)), where, number)

    def _patches_near(self, view: CameraView) -> Iterator[tuple[Lot, float]]:
        """Each with its distance from the view."""
        if not (bounds := self._world.level.terrain.bounds):
            return
        spans = (
            range(
                math.floor(max(low, middle - reach - _AHEAD) / PATCH),
                math.floor(min(high, middle + reach + _AHEAD) / PATCH) + 1,
            )
            for middle, reach, low, high in zip(
                (view.x, view.y), view.reach, bounds[:2], bounds[2:], strict=True
            )
        )
        for column, row in itertools.product(*spans):
            yield (column, row), _gap(view, complex(column + 0.5, row + 0.5) * PATCH, PATCH / 2)

    def _sectors_near(self, view: CameraView) -> Iterator[tuple[Lot, float]]:
        for planet in self._world.sky.abreast_of(view.x, view.reach[0] + _AHEAD):
            centre, count = complex(*planet.body.position), sectors_of(planet)
            if _gap(view, centre, planet.radius) < _AHEAD:
                width = math.tau / count
                for sector in range(count):
                    turn = planet.body.angle + (sector + 0.5) * width
                    middle = centre + cmath.rect(planet.radius, turn)
                    if (gap := _gap(view, middle, planet.radius * width / 2)) < _AHEAD:
                        yield (planet, sector), gap


def _gap(view: CameraView, middle: complex, reach: float) -> float:
    across, up = view.reach
    return max(abs(middle.real - view.x) - across, abs(middle.imag - view.y) - up) - reach
