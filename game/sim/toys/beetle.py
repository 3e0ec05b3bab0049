"""A creature that paces up and down. Its sides hurt, and its back is a springboard."""

from pymunk import BB, Vec2d

from game.level.things import Beetle
from game.sim.events import EventKind
from game.sim.jelly.jumping import spring
from game.sim.jelly.senses import sore_gap
from game.sim.rules.dying import harm
from game.sim.toys.parts import drive, driven_body
from game.sim.toys.touch import jellies_touching
from game.sim.toys.toy import Toy
from game.sim.tuning import TICK
from game.sim.world import World

_RADIUS = 0.55  # of what hurts
_SIZE = 1.9, 1.3  # with its legs
_BOUNCE = 4.5  # tiles
_DAZED_TICKS = 150
_STOMP_HEIGHT = 0.3  # a falling jelly's centre this far above its own lands on its back
_HARM_HEIGHT = 1.1  # times a jelly's scale; any higher is clear of its sides


class BeetleToy(Toy[Beetle]):
    stomped_at: int | None = None  # a tick

    def is_dazed(self, tick: int) -> bool:
        return self.stomped_at is not None and tick < self.stomped_at + _DAZED_TICKS


def build_beetle(world: World, beetle: Beetle) -> BeetleToy:
    toy = BeetleToy(beetle, _SIZE, [driven_body(world, _place(beetle, 0))])
    reach = beetle.width / 2 + _RADIUS
    toy.sweep = BB(beetle.x - reach, beetle.y, beetle.x + reach, beetle.y + 2 * _RADIUS)
    return toy


def patrol(world: World, toy: BeetleToy) -> None:
    place = _place(toy.spec, world.tick)
    drive(toy, _place(toy.spec, world.tick - 1), place)
    for jelly, _ in jellies_touching(world, toy):
        if jelly.body.gap_to(place) > _RADIUS:
            continue
        is_falling = jelly.support is None and jelly.plan.velocity.y < 0
        is_beside = jelly.centre.y < place.y + _HARM_HEIGHT * jelly.scale
        is_safe = toy.is_dazed(world.tick) or world.progress.won
        if is_falling and jelly.centre.y > place.y + _STOMP_HEIGHT:
            toy.stomped_at = world.tick
            spring(jelly, _BOUNCE)
            world.emit(EventKind.BOUNCE, jelly, place)
        elif is_beside and not is_safe and sore_gap(world, jelly, place) <= _RADIUS:
            harm(world, jelly)


def _place(beetle: Beetle, tick: int) -> Vec2d:
    walked = tick * TICK * beetle.speed % (2 * beetle.width)
    return Vec2d(beetle.x + abs(walked - beetle.width) - beetle.width / 2, beetle.y + _RADIUS)
