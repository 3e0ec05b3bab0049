"""Putting soft things into the world, putting them back, and the means to animate one."""

from collections.abc import Callable, Sequence

import numpy as np
import shapely
from pymunk import BB, Body, ShapeFilter, Vec2d

from game.level.machines import Lever, Plate
from game.level.seeds import Dice
from game.level.softs.mould import ground_near, mould_of
from game.level.softs.soft import Soft
from game.sim.events import EventKind
from game.sim.physics.engine import Floats
from game.sim.softbody.body import ZERO, Anchor
from game.sim.softbody.outline import Outline
from game.sim.softs import sleep
from game.sim.softs.flesh import flesh_of
from game.sim.softs.state import SoftInPlay, middle_of
from game.sim.world import World

_LEFT_BEHIND = 1.0  # tiles from its anchor, past which it is put there and not pulled


def add_level_softs(world: World) -> None:
    world.softs.of_level = [_made(world, spec, is_anchored=False) for spec in world.level.softs]
    _admit(world, world.softs.of_level)
    feelers = [(it.x, it.y) for it in world.level.things if isinstance(it, Plate | Lever)]
    if feelers and (loose := [soft for soft in world.softs.of_level if soft.is_loose]):
        places, reach = np.array(feelers), world.tuning.softs.watched_within
        world.softs.watched = [
            soft for soft in loose if abs(places - tuple(soft.centre)).max(axis=1).min() < reach
        ]


def add_soft(
    world: World, spec: Soft, is_anchored: bool = False, burrows: bool = False
) -> SoftInPlay:
    """For a creature. An anchored one needs no pins, and goes wherever it is `steer`ed."""
    soft = _made(world, spec, is_anchored)
    soft.burrows = burrows
    _admit(world, [soft])
    return soft


def steer(world: World, soft: SoftInPlay, anchor: Anchor) -> None:
    """Its outline is kept there from now on. Beads that are pinned stay behind."""
    if anchor != soft.anchor:
        soft.anchor = anchor
        if (anchor.origin - soft.centre).length > _LEFT_BEHIND and not soft.is_awake:
            put_at(world, soft, anchor)
        sleep.unsettle(world, soft)


def reshape(world: World, soft: SoftInPlay, offsets: Floats) -> None:
    """Give it a new outline to swell, breathe or crouch to: a place for each bead, from its anchor
    or else from the middle of them all."""
    soft.outline = Outline.through(offsets.T.copy(), soft.mould.bead_radius)
    if soft.body:
        world.softs.bodies.reshape(soft.body, soft.outline)
    sleep.unsettle(world, soft)


def put_at(world: World, soft: SoftInPlay, pose: Anchor) -> None:
    """All at once, in the shape of its outline."""
    _put(world, soft, _in_motion(ring_at(soft, pose), pose.velocity))


def ring_at(soft: SoftInPlay, pose: Anchor) -> Floats:
    (x, y), (cos, sin) = soft.outline.offsets, pose.facing
    ring: Floats = np.stack((x * cos - y * sin, x * sin + y * cos), axis=1) + tuple(pose.origin)
    return ring


def put_back(world: World, soft: SoftInPlay) -> None:
    if (middle_of(soft.mould.ring) - soft.centre).length > _LEFT_BEHIND:
        soft.returned_at = world.tick
    if soft.spec.waits and len(soft.mould.held) < 2:
        soft.anchor, soft.is_waiting = Anchor(middle_of(soft.mould.ring)), True
    _put(world, soft, _in_motion(soft.mould.ring))
    soft.is_as_made = True


def recall(world: World, soft: SoftInPlay) -> None:
    """Put it back in the middle of play: a level's where it began, and a creature's in its pose."""
    if soft in world.softs.of_level:
        put_back(world, soft)
        world.emit(EventKind.RECALL, None, soft.centre)
    else:
        put_at(world, soft, soft.anchor or Anchor(soft.centre))


def has_room(world: World, soft: SoftInPlay) -> bool:
    """To be put back."""
    softs, home = world.softs, shapely.Polygon(soft.mould.ring)
    shapes = world.physics.space.bb_query(BB(*home.bounds), ShapeFilter())
    if any(it.body.body_type == Body.DYNAMIC and it not in softs.patches for it in shapes):
        return False
    others = (other for other in softs.within(home.bounds) if other is not soft)
    return not any(home.intersects(shapely.Polygon(other.skin)) for other in others)


def reset_softs(world: World) -> None:
    """Put back what a failed try may have knocked out of reach."""
    for soft in world.softs.of_level:
        if not soft.is_as_made:
            put_back(world, soft)


def keep_soft(world: World, soft: SoftInPlay) -> Callable[[], None]:
    """Returns the function that puts it back as it is now."""
    motion = sleep.motion_of(world, soft)
    anchor, is_waiting, is_as_made = soft.anchor, soft.is_waiting, soft.is_as_made

    def put() -> None:
        if not (is_as_made and soft.is_as_made):
            if (middle_of(motion[:, :2]) - soft.centre).length > _LEFT_BEHIND:
                soft.returned_at = world.tick
            soft.anchor, soft.is_waiting, soft.is_as_made = anchor, is_waiting, is_as_made
            _put(world, soft, motion.copy())

    return put


def _put(world: World, soft: SoftInPlay, motion: Floats) -> None:
    """It wakes in the next tick, in case something has come to lie there."""
    sleep.put_to_sleep(world, soft, motion)
    sleep.unsettle(world, soft)
    world.softs.next_review = world.tick


def _made(world: World, spec: Soft, is_anchored: bool) -> SoftInPlay:
    travels = is_anchored and not spec.pins
    mould = mould_of(spec) if travels else mould_of(spec, ground_near(world.level, spec))
    middle = middle_of(mould.ring)
    is_held = is_anchored or len(mould.held) > 1 or bool(spec.field)
    soft = SoftInPlay(
        spec,
        mould,
        flesh_of(spec, mould, is_held, world.tuning.softs.flesh),
        Outline.through((mould.ring - tuple(middle)).T.copy(), mould.bead_radius),
        Anchor(middle) if is_held or spec.waits else None,
        _in_motion(mould.ring),
    )
    soft.is_waiting = spec.waits and not is_held
    return soft


def _admit(world: World, new: Sequence[SoftInPlay]) -> None:
    softs = world.softs
    for number, soft in enumerate(new, len(softs.all)):
        soft.number = number
    softs.all += new
    softs.boxes = np.concatenate((softs.boxes, np.zeros((len(new), 4))))
    softs.are_unsettled = np.append(softs.are_unsettled, np.array([s.is_free for s in new], bool))
    for soft in Dice("softs").shuffled(new):  # in order, the engine's search tree would be a list
        sleep.put_to_sleep(world, soft, soft.motion)


def _in_motion(ring: Floats, velocity: Vec2d = ZERO) -> Floats:
    return np.concatenate((ring, np.tile(tuple(velocity), (len(ring), 1))), axis=1)
