"""The contest in one go: the rival, the splits, the medals, and the records that it earns."""

from dataclasses import dataclass, replace

from game.app.play.par_times import ParTimes
from game.app.saves.profile import Profile
from game.level.fingerprint import fingerprint, route_fingerprint
from game.replay.model import Ghost, Replay, is_assisted
from game.replay.names import plain_name
from game.replay.pacer import Pacer
from game.replay.recording import Recording
from game.replay.script import MAX_TICKS
from game.sim.command import Row
from game.sim.events import Event, EventKind
from game.sim.world import World


@dataclass(frozen=True)
class Finish:
    replay: Replay
    rival: Ghost | None
    best_before: int | None  # among runs by as many players, and assisted or not as this one was
    is_challenge: bool  # the rival was asked for, as a friend's replay is

    @property
    def is_best(self) -> bool:
        return not self.best_before or self.replay.ghost.ticks < self.best_before

    @property
    def lead(self) -> int:
        """Ticks ahead of the rival."""
        return self.rival.ticks - self.replay.ghost.ticks if self.rival else 0

    @property
    def is_lost(self) -> bool:
        return self.is_challenge and self.lead < 0


class Race:
    def __init__(
        self, profile: Profile, par_times: ParTimes, world: World, rival: Ghost | None, counts: bool
    ) -> None:
        """A go that is not the player's own from start to finish does not count."""
        self._profile, self._par_times, self._rival, self.counts = profile, par_times, rival, counts
        self._level, self._key = world.level, fingerprint(world.level)
        self._record_before = profile.record_of(world.level)  # now, as it may load the campaign
        self._route = route_fingerprint(world.level)
        self._pacer: Pacer | None = None
        self._bests: dict[tuple[bool, int], Ghost | None] = {}  # by assistance, and players
        self.recording = Recording(world)
        self.finish: Finish | None = None

    @property
    def players(self) -> int:
        """The most so far, so that a friend's help never goes into a solo record."""
        return self.recording.world.progress.most_players

    @property
    def par(self) -> int | None:
        if par := self._profile.progress.record_of(self._key).par_for(self._route):
            return par
        return self._pacer.ghost.ticks if self._pacer and self._pacer.ghost else None

    @property
    def awaits_par(self) -> bool:
        return self.par is None and self._pacer is not None and not self._pacer.is_done

    @property
    def rival(self) -> Ghost | None:
        """Whom the splits are measured against."""
        if self.finish:
            return self.finish.rival
        if self._rival or not self.counts:
            return self._rival
        settings = self._profile.settings
        if settings.ghost == "autopilot":
            return self._pacer.ghost if self._pacer else None
        no_harm = any(settings.of_player(each).no_harm for each in self.recording.world.seats)
        kind = is_assisted(no_harm, settings.speed), self.players
        if kind not in self._bests:
            best = self._profile.best_ghost(self._level, *kind)
            is_own = best and best.name == plain_name(settings.name)  # and so needs no label
            self._bests[kind] = replace(best, name="") if best and is_own else best
        return self._bests[kind]

    @property
    def ghost(self) -> Ghost | None:
        """A friend's is shown whatever the options say, because it was asked for."""
        return self.rival if self._rival or self._profile.settings.ghost != "off" else None

    def time_autopilot(self) -> None:
        """For its ghost or for the medal times, if either is wanted. Call every frame."""
        is_rival = self.counts and self._profile.settings.ghost == "autopilot"
        if self._pacer is None and (is_rival or self.par is None):
            self._pacer = self._par_times.pacer_for(self._level, is_filed=self.counts)

    def note(self, row: Row, events: list[Event], speed: int) -> None:
        """Call after every tick."""
        self.recording.note(row, events, speed)
        for event in events:
            if event.kind == EventKind.STAR and self.counts:
                self._keep_stars(set(self.recording.world.progress.stars_taken))
            elif event.kind == EventKind.WIN:
                self._finish(self.recording.replay())

    def _keep_stars(self, stars: set[int]) -> None:
        """At once, so that a star that was hard to reach is not lost by giving up later."""
        self._profile.improve(self._level, lambda record: record.add_stars(stars))
        self._profile.save()

    def _finish(self, replay: Replay) -> None:
        profile, ticks, assisted = self._profile, replay.ghost.ticks, replay.assisted
        players, rival = self.players, self.rival
        before = self._record_before.times_of(players).best_time(assisted)
        progress = self.recording.world.progress
        kin, gems = progress.kin_home, len(progress.gems_taken)
        if self.counts:
            replay = replay.signed(profile.settings.name)
            profile.improve(self._level, lambda record: record.add_finish(ticks, assisted, players))
            profile.improve(self._level, lambda record: record.bring_home(kin))
            profile.improve(self._level, lambda record: record.add_gems(gems))
            if ticks <= MAX_TICKS:  # a replay file holds no more
                profile.keep_replay(replay)  # even a slower one: the best may have gone
            profile.save()
        self.finish = Finish(replay, rival, before, self.counts and self._rival is not None)
