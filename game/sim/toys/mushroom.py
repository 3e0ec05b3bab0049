"""A cap that throws whatever jelly lands on it."""

from game.level.things import Mushroom
from game.sim.events import EventKind
from game.sim.jelly.jumping import fling, spring
from game.sim.jelly.state import Jelly, Surface
from game.sim.softbody.body import ZERO
from game.sim.toys.parts import box_shape, drive, driven_body, fixed_body
from game.sim.toys.siting import fixed_track, ground_track, up_at
from game.sim.toys.stance import Stance, Zone
from game.sim.toys.touch import jellies_touching
from game.sim.toys.toy import TrackedToy
from game.sim.toys.tracks import SEATING, Track
from game.sim.world import World

SIZE = 2.4, 1.0  # of its collider, which stands on the spec's point
_CAP = 0.5  # cosine from its up; anything steeper is its side
_UPRIGHT = 0.9994  # cosine of 2 degrees
_SAME_WAY = 0.9  # cosine


class MushroomToy(TrackedToy[Mushroom]):
    bounced_at: int | None = None  # a tick
    is_launcher: bool = False  # it does not point straight up, so it aims the whole throw

    def sweep(self, tick: int) -> list[Zone]:
        return [self.zone_at(_middle(self.track, tick))]


def build_mushroom(world: World, mushroom: Mushroom) -> MushroomToy:
    is_turned = mushroom.angle is not None
    track = fixed_track(world, mushroom, SEATING) if is_turned else ground_track(world, mushroom)
    body = (driven_body if track.carrier else fixed_body)(world, _middle(track, world.tick))
    world.physics.add(box_shape(body, SIZE))
    toy = MushroomToy(mushroom, SIZE, [body], track)
    toy.is_launcher = not _is_upright(world, track)
    return toy


def bounce(world: World, toy: MushroomToy) -> None:
    if toy.track.carrier:
        drive(toy, _middle(toy.track, world.tick - 1), _middle(toy.track, world.tick))
    up = toy.stance.up
    for jelly, footing in jellies_touching(world, toy):
        touched = _met_by(world, toy, jelly) if toy.is_launcher else footing
        if touched and touched.normal.dot(up) > _CAP:
            toy.bounced_at = world.tick
            if toy.is_launcher:
                fling(world, jelly, toy.spec.bounce, up)
            else:
                spring(jelly, toy.spec.bounce)
            world.emit(EventKind.BOUNCE, jelly, touched.point)


def _met_by(world: World, toy: MushroomToy, jelly: Jelly) -> Surface | None:
    """A cap that is too steep to be a floor throws too, but not one that it is throwing already."""
    if jelly.leap and (jelly.leap.throw or ZERO).normalized().dot(toy.stance.up) > _SAME_WAY:
        return None
    touching = world.tuning.senses.touching
    return next((s for s in jelly.surfaces if s.body is toy.body and s.gap < touching), None)


def _is_upright(world: World, track: Track) -> bool:
    stance = _middle(track, world.tick)
    up = up_at(world, stance.origin)
    return up is not None and up.dot(stance.up) > _UPRIGHT


def _middle(track: Track, tick: int) -> Stance:
    return track.at(0.0, tick).raised(SIZE[1] / 2)
