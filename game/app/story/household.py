"""Life at home. The kin nearest to a hero step off their spots, and have real bodies."""

import math
from dataclasses import replace

from game.app.audio import Audio
from game.app.play.stage import Stage
from game.app.saves.profile import Profile
from game.app.story import actors
from game.app.story.screenplay import set_named
from game.level.catalogue import campaign_ids
from game.level.model import SIZES
from game.render.gfx.cameras import CameraView
from game.render.gfx.canvas import Canvas
from game.render.story.effects import EFFECTS
from game.render.story.residents import Resident, Residents
from game.render.style import Style
from game.render.ui.faces import moods
from game.render.world.jellies.cast import Expression
from game.sim.command import Command, Seats
from game.sim.jelly.jumping import spring
from game.sim.jelly.state import Jelly, Role
from game.sim.rules.roster import remove_jelly
from game.sim.tuning import TICK

LOOKS = 56  # members that are this far apart have the same face and tint
EVERYONE = CameraView(0, 1.5, 39)

_PLAYMATES = 4  # at once, besides those that have merged
_GREETING, _PARTING = 6.5, 12.0  # tiles from the hero
_AT_HEEL, _IN_THE_WAY = 5.0, 3.6
_GREETING_TICKS = 20  # from one that steps out to the next
_HOP_TICKS = 110
_RESTING_TICKS = 240  # with no input, before the view draws back


def rescued(profile: Profile) -> list[int]:
    """Each has a number of its own, and looks as it did in its level."""
    saved = profile.progress.campaign
    kin = (member for each in campaign_ids() if each in saved for member in saved[each].kin)
    return [member + LOOKS * index for index, member in enumerate(kin)]


class Household:
    def __init__(
        self,
        canvas: Canvas,
        style: Style,
        audio: Audio,
        members: list[int],
        overview: CameraView = EVERYONE,
        players: Seats = 1,
    ) -> None:
        level = set_named("home")
        level = level if members else replace(level, light="night")
        self.stage = Stage(canvas, level, style, players=players)
        self._world, self._scene, self._audio = self.stage.run.world, self.stage.scene, audio
        for hero in self._world.leaders:
            hero.bubble = None
        self.residents = Residents(self._world, members)
        self.residents.settle()
        self._scene.behind_jelly = self.residents.draw
        self._out: dict[int, Resident] = {}  # those who have bodies, or are in the hero's
        self._rested = _RESTING_TICKS
        self._overview = overview
        self._scene.camera.put(overview, is_cut=True)

    @property
    def is_resting(self) -> bool:
        return self._rested >= _RESTING_TICKS

    def tick(self, *row: Command) -> None:
        world, heroes = self._world, self._world.leaders
        is_stirring = any(command.is_steering and not command.away for command in row)
        self._rested = 0 if is_stirring else self._rested + 1
        self._scene.camera.aim = self._overview if self.is_resting else None
        is_lonely = not self.residents.everyone and self._rested > _RESTING_TICKS / 4
        forlorn = heroes if is_lonely and len(heroes) == 1 else []
        self._scene.cast.expressions = dict.fromkeys(forlorn, Expression(moods.FORLORN))
        for jelly in world.jellies:
            if jelly not in heroes:
                self._lead(jelly, _playmate_of(jelly, heroes))
        self._send_back_bodiless()
        if world.tick % _GREETING_TICKS == 0 and not world.progress.won:
            self._greet(heroes[world.tick // _GREETING_TICKS % len(heroes)])
        events = self.stage.tick(*(replace(command, retry=False) for command in row))
        self._audio.hear(world, events, self._scene.camera.view(1.0))

    def _lead(self, jelly: Jelly, hero: Jelly) -> None:
        world, is_heros = self._world, jelly.player is hero.player
        is_called = is_heros and hero.player.is_calling
        is_far = (jelly.centre - hero.centre).length > _PARTING
        if world.progress.won or jelly.role is Role.LOST or is_far:
            self._dismiss(jelly)
        elif is_called:
            return
        elif jelly.is_floating:
            self._dismiss(jelly)
        elif hero.player.is_calling and len(world.members_of(hero.player)) < max(SIZES):
            jelly.player = hero.player
        else:
            if is_heros:
                actors.set_free(jelly)
            jelly.player.give(self._play(jelly, hero))

    def _play(self, jelly: Jelly, hero: Jelly) -> Command:
        """It tags along, leapfrogs a hero who comes at it, and jumps for joy."""
        way, member = hero.centre - jelly.centre, jelly.members[0]
        side, gap = math.copysign(1, way.dot(jelly.right)), way.length - hero.scale + 1
        is_in_the_way = gap < _IN_THE_WAY and hero.command.x * side < 0
        beat = (self._world.tick + 37 * member) % _HOP_TICKS
        is_joyful = beat < 6 or (hero.leap is not None and beat % 8 == 0)
        gaze = complex(*way.normalized())
        self._scene.cast.expressions[jelly] = Expression(
            moods.DELIGHTED if beat < 40 else None, gaze
        )
        is_jumping = jelly.leap is not None and gap < _IN_THE_WAY and bool(hero.command.x)
        is_pressing = (is_in_the_way or is_joyful) and not jelly.command.jump
        return Command(side * (gap > _AT_HEEL or is_in_the_way), jump=is_jumping or is_pressing)

    def _greet(self, hero: Jelly) -> None:
        world, now, here = self._world, self._world.tick * TICK, complex(*hero.centre)
        tops = (spot.pile[-1] for spot in self.residents.spots if spot.pile)
        gaps = {top: abs(_place(top) - here) for top in tops if now > top.set_off + 2 * top.flight}
        if len(world.jellies) - len(world.players) >= _PLAYMATES:
            return
        for resident in sorted(gaps, key=gaps.__getitem__):
            place = _place(resident) + resident.spot.up * 0.3
            if gaps[resident] > _GREETING:
                return
            if all(abs(place - complex(*j.centre)) > 1 + j.scale for j in world.jellies):
                self._out[resident.member] = resident.spot.pile.pop()
                spring(jelly := actors.enter(world, resident.member, place), 2.0)
                self._scene.show_bursts(EFFECTS["heart"], jelly.centre)
                self._audio.play("coo", volume=0.5, pitch=1 + resident.member % 5 / 10)
                return

    def _dismiss(self, jelly: Jelly) -> None:
        resident = self._out.pop(jelly.members[0])
        self.residents.send_back(resident, complex(*jelly.centre), self._world.tick * TICK)
        remove_jelly(self._world, jelly)

    def _send_back_bodiless(self) -> None:
        """Those that a mishap of the hero's has taken out of the world."""
        world = self._world
        present = {member for jelly in world.jellies for member in jelly.members}
        for member in self._out.keys() - present:
            origin = complex(*world.leader.centre)
            self.residents.send_back(self._out.pop(member), origin, world.tick * TICK)


def _playmate_of(jelly: Jelly, heroes: list[Jelly]) -> Jelly:
    """The hero whose piece it is, or else the nearest."""
    return min(
        heroes,
        key=lambda hero: (hero.player is not jelly.player, (hero.centre - jelly.centre).length),
    )


def _place(top: Resident) -> complex:
    return top.spot.place_of(len(top.spot.pile) - 1)
