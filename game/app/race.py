"""The contest in a level: the rival, the splits, the medals, and the records that a go earns."""

from dataclasses import dataclass
from pathlib import Path

from game.app.saves.profile import Profile
from game.level.fingerprint import fingerprint
from game.replay.model import FULL_SPEED, Ghost, Replay
from game.replay.pacer import Pacer
from game.replay.recording import Recording
from game.sim.command import Command
from game.sim.events import Event, EventKind
from game.sim.world import World


@dataclass(frozen=True)
class Finish:
    replay: Replay
    best_before: int | None  # among runs that were assisted, or not, as this one was
    kept_at: Path | None  # if it is the new best


class Race:
    def __init__(self, profile: Profile, world: World, rival: Ghost | None, counts: bool) -> None:
        """A go that is not the player's own from start to finish does not count."""
        self._profile, self._level, self._rival = profile, world.level, rival
        self._key = fingerprint(world.level)
        self._pacer: Pacer | None = None
        self._bests: dict[bool, Ghost | None] = {}  # by whether they were assisted
        self.begin(world, counts)

    def begin(self, world: World, counts: bool) -> None:
        self.counts = counts
        self.recording = Recording(world)
        self.finish: Finish | None = None
        self._bests = {}

    @property
    def par(self) -> int | None:
        return self._profile.progress.record_of(self._key).par

    @property
    def awaits_par(self) -> bool:
        return self.par is None and self._pacer is not None and not self._pacer.is_done

    @property
    def rival(self) -> Ghost | None:
        """Whom the splits are measured against."""
        if self._rival or not self.counts:
            return self._rival
        settings = self._profile.settings
        if settings.ghost == "autopilot":
            return self._pacer.ghost if self._pacer else None
        assisted = settings.no_harm or settings.speed < FULL_SPEED
        if assisted not in self._bests:
            self._bests[assisted] = self._profile.best_ghost(self._level, assisted)
        return self._bests[assisted]

    @property
    def ghost(self) -> Ghost | None:
        """A friend's is shown whatever the options say, because it was asked for."""
        return self.rival if self._rival or self._profile.settings.ghost != "off" else None

    def update(self) -> None:
        """Call every frame."""
        if self._pacer is None:
            if self.counts and (self.par is None or self._profile.settings.ghost == "autopilot"):
                self._pacer = Pacer(self._level)
        elif self._pacer.ghost and self._pacer.ghost.ticks != self.par:
            par = self._pacer.ghost.ticks
            self._profile.improve(self._level, lambda record: setattr(record, "par", par))

    def note(self, command: Command, events: list[Event], speed: int) -> None:
        """Call after every tick."""
        self.recording.note(command, events, speed)
        for event in events:
            if event.kind == EventKind.STAR and self.counts:
                # Kept at once: a star that was hard to reach is not lost by giving up later.
                self._keep_stars(set(self.recording.world.progress.stars_taken))
            elif event.kind == EventKind.WIN:
                self._finish(self.recording.replay())

    def close(self) -> None:
        if self._pacer:
            self._pacer.cancel()

    def _keep_stars(self, stars: set[int]) -> None:
        self._profile.improve(self._level, lambda record: record.add_stars(stars))

    def _finish(self, replay: Replay) -> None:
        profile, ticks, assisted = self._profile, replay.ghost.ticks, self.recording.assisted
        before, kept_at = profile.progress.record_of(self._key).best_time(assisted), None
        if self.counts:
            gems = self.recording.world.progress.gems_taken
            profile.improve(self._level, lambda record: record.add_finish(ticks, assisted, gems))
            if before is None or ticks < before:
                kept_at = profile.keep_replay(replay)
            profile.save()
        self.finish = Finish(replay, before, kept_at)
