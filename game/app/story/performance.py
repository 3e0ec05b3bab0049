"""One shot of a scene, played out in the real simulation."""

import math
from collections import deque
from dataclasses import dataclass, field, replace

from pymunk import Vec2d

from game.app.audio import Audio
from game.app.play.stage import Stage
from game.app.story import actors
from game.app.story.marks import Mark
from game.app.story.screenplay import Cue, Shot, set_named
from game.render.gfx.cameras import CameraView
from game.render.gfx.canvas import Canvas
from game.render.story.effects import EFFECTS
from game.render.story.props import draw_prop
from game.render.story.residents import Residents
from game.render.style import Style
from game.render.ui.faces import moods
from game.render.world.frame import Frame
from game.render.world.jellies.cast import Expression
from game.sim.command import BUTTONS, IDLE, Command
from game.sim.jelly.jumping import spring
from game.sim.jelly.player import HERO
from game.sim.jelly.state import DOWN, Hold, Jelly
from game.sim.kin.holding import put_down, take_hold
from game.sim.kin.merging import swallow
from game.sim.rules.roster import remove_jelly
from game.sim.tuning import TICK

_OFF_STAGE = 0.0, 500.0  # for the level's own rocket, and the hero until its first cue


@dataclass
class _Part:
    """A jelly's, a prop's or the camera's."""

    mark: Mark = field(default_factory=Mark)
    jelly: Jelly | None = None
    command: Command = IDLE
    lets_go: float = 0.0  # of that, in seconds from the start
    lands: float = math.inf
    is_merging: bool = False
    is_in_front: bool = False


class Performance:
    def __init__(
        self, canvas: Canvas, style: Style, audio: Audio, shot: Shot, rescued: list[int]
    ) -> None:
        self.shot, self._style, self._audio = shot, style, audio
        self.stage = Stage(canvas, replace(set_named(shot.set), goal=_OFF_STAGE), style)
        self._world, self._scene = self.stage.run.world, self.stage.scene
        self._scene.behind_jelly = lambda frame: self._draw_props(frame, in_front=False)
        self._scene.before_jelly = lambda frame: self._draw_props(frame, in_front=True)
        has_kin = any(cue.pour for cue in shot.cues)
        self._residents = Residents(self._world, rescued) if has_kin else None
        self._cues = deque(shot.timeline())
        self._parts = {"camera": _Part(), str(HERO): _Part(jelly=self._world.leader)}
        self._take(Cue(who=str(HERO), to=_OFF_STAGE))
        for _ in range(2):  # so that no frame falls between the empty set and the first cues
            self.tick()

    @property
    def seconds(self) -> float:
        return self._world.tick * TICK

    def tick(self) -> None:
        while self._cues and self._cues[0].at < self.seconds + TICK / 2:
            self._take(self._cues.popleft())
        for name, part in list(self._parts.items()):
            if part.is_merging and part.jelly not in self._world.jellies:
                del self._parts[name]
            elif part.jelly:
                self._act(part, part.jelly)
        events = self.stage.tick(self._command_of(self._parts[str(HERO)]))
        for jelly in self._world.pieces_of(self._world.leader.player)[1:]:  # after a burst
            actors.set_free(jelly)
            self._parts[str(jelly.members[0])] = _Part(jelly=jelly)
        for part in self._parts.values():
            if part.jelly and not part.jelly.hold:
                part.mark.follow(_under_crown(part.jelly), self.seconds - TICK, TICK)
        place, angle, height = self._parts["camera"].mark.pose(self.seconds)
        self._scene.camera.put(view := CameraView(place.real, place.imag, height, angle))
        self._audio.hear(self._world, events, view)

    def _part(self, name: str) -> _Part:
        if name not in self._parts:
            jelly = actors.enter(self._world, int(name), 0j) if name.isdigit() else None
            self._parts[name] = _Part(jelly=jelly)
        return self._parts[name]

    def _take(self, cue: Cue) -> None:
        part, now = self._part(cue.who), self.seconds
        if cue.on:
            part.mark.ride(None if cue.on == "stage" else self._part(cue.on).mark, now)
        part.mark.move(cue, now, may_shake=not self._style.reduced_motion)
        part.is_in_front = part.is_in_front if cue.front is None else cue.front
        if part.jelly:
            self._direct(part, part.jelly, cue)
        place = part.mark.pose(now).place
        if cue.effect:
            self._scene.show_bursts(EFFECTS[cue.effect], Vec2d(place.real, place.imag))
        if cue.pour and (residents := self._residents):
            for index, resident in enumerate(residents.everyone):
                wait = cue.pour * index / len(residents.everyone)
                residents.send_back(resident, place, now + wait)
        if cue.sound:
            self._audio.play(cue.sound, pitch=cue.pitch)
        if cue.gone:
            del self._parts[cue.who]
            if part.jelly:
                remove_jelly(self._world, part.jelly)

    def _direct(self, part: _Part, jelly: Jelly, cue: Cue) -> None:
        if (cue.to or cue.on) and not jelly.hold:
            take_hold(jelly)
        if cue.to or cue.lands:
            part.lands = self.seconds + cue.over if cue.lands else math.inf
        if cue.press:
            part.command, part.lets_go = _command(cue.press.split()), self.seconds + cue.over
        if cue.hop and not jelly.hold:
            spring(jelly, cue.hop)
        part.is_merging |= cue.merge
        expression = self._scene.cast.expressions.setdefault(jelly, Expression())
        if cue.mood:
            expression.mood = None if cue.mood == "own" else getattr(moods, cue.mood.upper())
        if cue.gaze or cue.mood == "own":
            expression.gaze = complex(*cue.gaze) if cue.gaze else None

    def _act(self, part: _Part, jelly: Jelly) -> None:
        world, now = self._world, self.seconds
        if jelly is not world.leader:
            jelly.player.give(self._command_of(part))
        if part.is_merging and swallow(world, world.leader, jelly):
            return
        if not jelly.hold:
            return
        place, angle, size = part.mark.pose(now + TICK)
        jelly.hold = Hold(Vec2d(place.real, place.imag), size)
        jelly.turn_to(DOWN.rotated(angle))
        if now >= part.lands:
            end = part.mark.pose(part.lands).place
            velocity = (end - part.mark.pose(part.lands - TICK).place) / TICK
            put_down(world, jelly, jelly.hold.place, Vec2d(velocity.real, velocity.imag))

    def _command_of(self, part: _Part) -> Command:
        return part.command if self.seconds < part.lets_go else IDLE

    def _draw_props(self, frame: Frame, in_front: bool) -> None:
        if self._residents and not in_front:
            self._residents.draw(frame)
        time = self.seconds + (frame.blend - 1) * TICK
        for name, part in self._parts.items():
            if not (part.jelly or name == "camera") and part.is_in_front == in_front:
                draw_prop(frame, name.partition(".")[0], *part.mark.pose(time))


def _command(words: list[str]) -> Command:
    x = float(("right" in words) - ("left" in words))
    return Command(x, 0.0, pointer=None, **{button: button in words for button in BUTTONS})


def _under_crown(jelly: Jelly) -> complex:
    """Its middle if it is round, and lower when it is squashed, so that a hat stays on."""
    top = float(jelly.body.ring[:, 1].max()) + jelly.body.bead_radius
    return complex(jelly.centre.x, top - jelly.body.tuning.radius)
