"""A cap that throws whatever jelly lands on it."""

from game.level.things import Mushroom
from game.sim.events import EventKind
from game.sim.jelly.jumping import spring
from game.sim.toys.parts import box_shape, fixed_body
from game.sim.toys.touch import jellies_touching
from game.sim.toys.toy import Toy
from game.sim.world import World

SIZE = 2.4, 1.0  # of its collider, which stands on the spec's point
_CAP = 0.5  # cosine from up; anything steeper is its side


class MushroomToy(Toy[Mushroom]):
    bounced_at: int | None = None  # a tick


def build_mushroom(world: World, mushroom: Mushroom) -> MushroomToy:
    body = fixed_body(world, (mushroom.x, mushroom.y + SIZE[1] / 2))
    world.physics.add(box_shape(body, SIZE))
    toy = MushroomToy(mushroom, SIZE, [body])
    toy.sweep = toy.box_at(body.position)
    return toy


def bounce(world: World, toy: MushroomToy) -> None:
    for jelly, footing in jellies_touching(world, toy):
        if footing and footing.normal.y > _CAP:
            toy.bounced_at = world.tick
            spring(jelly, toy.spec.bounce)
            world.emit(EventKind.BOUNCE, jelly, footing.point)
