"""The breath with which a creature sucks a jelly in."""

from pymunk import Vec2d

from game.sim.jelly.state import Jelly
from game.sim.tuning import TICK

_SPEED, _PULL = 14.0, 190.0  # tiles/s and tiles/s^2; more than a jelly can run against


def draw_in(jelly: Jelly, mouth: Vec2d, mouth_velocity: Vec2d) -> None:
    wanted = mouth_velocity + (mouth - jelly.centre).normalized() * _SPEED
    way, change = (wanted - jelly.plan.velocity).normalized_and_length()
    jelly.plan.even_acceleration += way * min(_PULL, change / TICK) - jelly.gravity
    jelly.let_go()
    jelly.leap = None
