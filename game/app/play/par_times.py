"""Keeps the autopilot timing levels in the background, and files its times as they come."""

from game.app.saves.profile import Profile
from game.level.fingerprint import route_fingerprint
from game.level.model import Level
from game.replay.pacer import Pacer

_MOST_PACERS = 2  # the level in play and the one before, besides any that owe a medal


class ParTimes:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._pacers: list[Pacer] = []
        self._unfiled: list[Pacer] = []

    @property
    def is_busy(self) -> bool:
        return not all(pacer.is_done for pacer in self._pacers)

    def pacer_for(self, level: Level, is_filed: bool = True) -> Pacer:
        """A level that is only watched is not filed, as its route may not be the player's."""
        pacer = next((each for each in self._pacers if each.level == level), None) or Pacer(level)
        if is_filed and pacer not in self._unfiled:
            self._unfiled.append(pacer)
        self._pacers = [*(other for other in self._pacers if other is not pacer), pacer]
        for old in self._pacers[:-_MOST_PACERS]:
            owes_medal = any(times.best for times in self._profile.record_of(old.level).all_times)
            if old.is_done or not owes_medal:
                self._pacers.remove(old)
                old.cancel()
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
