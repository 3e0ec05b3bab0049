"""Keeps the autopilot timing levels in the background, and files its times as they come."""

from game.app.saves.profile import Profile
from game.level.fingerprint import route_fingerprint
from game.level.model import Level
from game.replay.pacer import Pacer

_MOST_PACERS = 2  # the level in play, and the one before, whose medal may still be owed


class ParTimes:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._pacers: list[Pacer] = []
        self._unfiled: list[Pacer] = []

    def pacer_for(self, level: Level) -> Pacer:
        pacer = next((pacer for pacer in self._pacers if pacer.level == level), None)
        if pacer is None:
            pacer = Pacer(level)
            self._unfiled.append(pacer)
        self._pacers = [*(other for other in self._pacers if other is not pacer), pacer]
        if len(self._pacers) > _MOST_PACERS:
            self._pacers.pop(0).cancel()
        return pacer

    def update(self) -> None:
        for pacer in [pacer for pacer in self._unfiled if pacer.is_done]:
            self._unfiled.remove(pacer)
            if pacer.ghost:
                self._file(pacer.level, pacer.ghost.ticks)

    def close(self) -> None:
        self.update()
        for pacer in self._pacers:
            pacer.cancel()

    def _file(self, level: Level, par: int) -> None:
        route = route_fingerprint(level)
        self._profile.improve(level, lambda record: record.set_par(par, route))
