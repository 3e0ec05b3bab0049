"""A crowd whose faces can be told what to do."""

from dataclasses import dataclass

from game.render.ui.faces.moods import Mood
from game.render.world.effects.particles import Particles
from game.render.world.jellies.crowd import Crowd
from game.render.world.props.rocket import Rocket
from game.sim.events import Event
from game.sim.jelly.state import Jelly
from game.sim.world import World

_BLINK_TICKS, _BLINK_GAP = 6, 190
_GLANCE = 0.3  # share of the way that the eyes go in a tick


@dataclass
class Expression:
    """What is left as None is the face's own affair."""

    mood: Mood | None = None
    gaze: complex | None = None  # in the world, and no longer than 1


class Cast(Crowd):
    def __init__(self, world: World, rocket: Rocket) -> None:
        super().__init__(world, rocket)
        self.expressions: dict[Jelly, Expression] = {}

    def advance(self, world: World, events: list[Event], particles: Particles) -> None:
        directed = (jelly for jelly in self.expressions if jelly in self._figures)
        faces = [(jelly, face := self._figures[jelly].face, face.gaze) for jelly in directed]
        super().advance(world, events, particles)
        for jelly, face, gaze in faces:
            wanted = self.expressions[jelly]
            if wanted.mood:
                is_blink = (world.tick + 47 * jelly.members[0] + 60) % _BLINK_GAP < _BLINK_TICKS
                face.mood = wanted.mood.blinking() if is_blink else wanted.mood
            if wanted.gaze is not None:
                face.gaze = gaze + (wanted.gaze - gaze) * _GLANCE
