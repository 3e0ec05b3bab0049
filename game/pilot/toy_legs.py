"""The legs of a route that depend on where a toy has got to."""

from pymunk import Vec2d

from game.level.things import Beetle, Hint
from game.pilot.ground_legs import run
from game.pilot.steering import Commands, sign, tilt_for, tilt_to_land
from game.sim.command import IDLE, Command
from game.sim.jelly.state import Jelly
from game.sim.world import World


def wait(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Stand until a toy comes within `size` of the place. One already there is let go."""
    place = Vec2d(to.x, to.y)
    near = [toy.body for toy in world.toys if toy.bodies and abs(toy.spec.x - to.x) < 25]
    while (
        jelly.support is None
        or abs(jelly.pace) > 1
        or not any(
            to.size / 3 < (place - body.position).length < to.size
            and body.velocity.dot(place - body.position) > 0
            for body in near
        )
    ):
        yield IDLE


def ride(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Stick to a moving thing until it has carried the jelly within `size` of the place."""
    while (jelly.centre - (to.x, to.y)).length > to.size:
        yield Command(stick=True)


def swing(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Catch what is overhead, and let go over the place. Ignores `size`."""
    way = sign(to.x - jelly.centre.x)
    yield Command(jump=True)
    while not (jelly.stuck and jelly.support):
        yield Command(jump=True, stick=jelly.velocity.y > -5)
    while (short := (to.x - jelly.centre.x) * way) > 0.9:
        if short < 2.5 and jelly.velocity.x * way < 0:
            break  # it hangs on the near side of the bob, and this is as far as it will get
        yield Command(stick=True)
    yield IDLE
    yield from run(world, jelly, Hint(to.x + way, to.y))


def slam(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Jump and slam until down at the place. Given a `size`, firm up that far above it."""
    while jelly.centre.y > to.y + 1.5:
        yield Command(x=tilt_for(world, jelly, (to.x - jelly.centre.x) * 5), jump=True)
        while jelly.leap:
            yield Command(x=tilt_for(world, jelly, (to.x - jelly.centre.x) * 5), jump=True)
        while jelly.support is None or jelly.velocity.y < -3:
            yield Command(melt=not to.size or jelly.centre.y > to.y + to.size)
        yield IDLE


def dodge(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Run to the place, jumping any beetle on the way. Ignores `size`."""
    way = sign(to.x - jelly.centre.x)
    near = (toy for toy in world.toys if abs(toy.spec.x - to.x) < 25)
    beetles = [toy.body for toy in near if isinstance(toy.spec, Beetle)]
    while (to.x - jelly.centre.x) * way > 0 or jelly.support is None:
        close = any(0 < (beetle.position.x - jelly.centre.x) * way < 3.8 for beetle in beetles)
        pressing = close and jelly.support is not None and not jelly.player.command.jump
        tilt = way if jelly.support else tilt_to_land(world, jelly, to.x + way, to.y)
        yield Command(x=tilt, jump=pressing or jelly.leap is not None)
