"""The way down a boss's throat. It hides the level while the players are carried far across it."""

import cmath
import math
from collections.abc import Callable

from game.render.colours import CREAM, GOLD, INK, Colour, mix
from game.render.world.creatures.boss.looks import look_named
from game.render.world.creatures.brush import Brush
from game.render.world.frame import Frame
from game.render.world.limelight import noticed
from game.sim.bosses.state import bosses_in
from game.sim.creatures.puppet import eased
from game.sim.jelly.state import Role

_FAR = 45.0  # tiles; a shorter trip is left in view
_OPENING_TICKS, _CLOSING = 40, 14.0  # and tiles from the end
_WIDEST = 2.2  # times the view's height
_BERTH = 9.0  # tiles that it leaves round a player who is in play
_ARMS, _JOINTS, _CRUMBS = 6, 22, 26
_TWIST = 4.5  # radians, from an arm's root to its tip


def draw_gullet(frame: Frame, draw_jellies: Callable[[Frame], None]) -> None:
    """Over all else but the jellies. It stops short of anybody who has still to see their way."""
    world = frame.world
    trips = [
        (boss, jelly, meal)
        for boss in bosses_in(world)
        for jelly, meal in boss.meals.items()
        if jelly.hold and jelly.role is Role.LEADING and (meal.end - meal.start).length > _FAR
    ]
    if not trips:
        return
    boss, jelly, meal = min(trips, key=lambda trip: trip[2].began)  # the rest follow it down
    share = eased((world.tick + frame.blend - meal.began) / _OPENING_TICKS)
    share *= eased((meal.end - jelly.centre).length / _CLOSING)
    others = (other for other in noticed(world) if other.alive)
    gaps = (max(0.0, (other.centre - jelly.centre).length - _BERTH) for other in others)
    radius = min((_WIDEST * frame.view.height, *gaps)) * share + 1e-3
    whirl = Brush.of_world(frame).moved(complex(*jelly.centre), scale=radius)
    _draw_whirl(whirl, look_named(boss.spec.look).LIMB, frame.idle_time)
    draw_jellies(frame)


def _draw_whirl(whirl: Brush, colour: Colour, time: float) -> None:
    """Of radius 1."""
    whirl.disc(0j, 1.0, mix(colour, INK, 0.8))
    shares = [joint / _JOINTS for joint in range(_JOINTS + 1)]
    for number in range(_ARMS):
        turn = number * math.tau / _ARMS - time * 2.2
        arm = [cmath.rect(0.04 + 0.88 * s * s, turn + _TWIST * s) for s in shares]
        whirl.limb(arm, (0.002, 0.1), mix(colour, INK, 0.45 * (number % 2)))
    for number in range(_CRUMBS):
        out = (time * 0.6 + number * 0.382) % 1
        place = cmath.rect(0.05 + 0.6 * out * out, number * 2.4 - time)
        whirl.disc(place, 0.001 + 0.012 * out * out, GOLD if number % 3 else CREAM)
