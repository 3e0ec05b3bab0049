"""Being pressed to death.

A gap between two things that cannot give way is judged by its width. Through loose bodies the
width says little: a crate may be about to tip, slide off or spit the jelly out. So the rest is
judged by what becomes of the jelly, whatever presses it and through however many bodies.
"""

from pymunk import Body

from game.sim.jelly.senses import room_between
from game.sim.jelly.state import Jelly
from game.sim.physics.materials import HARD
from game.sim.world import World


def is_crushed(world: World, jelly: Jelly) -> bool:
    rules, surfaces = world.tuning.rules, jelly.surfaces
    unyielding = [s for s in surfaces if s.body.body_type != Body.DYNAMIC and not s.soft]
    # A big jelly that has only pushed itself into a still gap can always back out.
    closing = (s.velocity.length for s in unyielding if s.body.body_type != Body.STATIC)
    scale = jelly.scale if jelly.size > 1 and any(closing) else 1.0
    if room_between(world, unyielding) < rules.crushing_room * scale:
        return True
    if not _may_be_pressed(world, jelly):
        jelly.flattened_ticks = 0
        return False
    _count_pressed_ticks(world, jelly)
    return (
        jelly.flattened_ticks > rules.flattened_ticks
        or jelly.buried_ticks > rules.buried_ticks
        or _has_entered_wall(world, jelly)
    )


def _may_be_pressed(world: World, jelly: Jelly) -> bool:
    """Spares the queries for a jelly that has only still ground round it."""
    return (
        any(s.body.body_type != Body.STATIC or s.distance < 0 for s in jelly.surfaces)
        or jelly.buried_ticks > 0  # a wall that it is sunk in hides what presses it
        or jelly.velocity.length > world.tuning.rules.tunnelling_speed
    )


def _count_pressed_ticks(world: World, jelly: Jelly) -> None:
    hard = [surface for surface in jelly.surfaces if not surface.soft]  # a skin makes room
    room, is_engulfed = room_between(world, hard), any(surface.distance < 0 for surface in hard)
    is_flattened = is_engulfed or room < world.tuning.rules.flattening_room * jelly.scale
    is_pinched = is_flattened or room < 2 * jelly.body.tuning.radius or jelly.buried_ticks
    is_buried = is_pinched and _has_bead_in_wall(world, jelly)
    jelly.flattened_ticks = jelly.flattened_ticks + 1 if is_flattened else 0
    jelly.buried_ticks = jelly.buried_ticks + 1 if is_buried else 0


def _has_entered_wall(world: World, jelly: Jelly) -> bool:
    """Whether its centre is in something that cannot give way, or has just passed through one."""
    space, centre, hard = world.physics.space, jelly.centre, jelly.footholds._replace(mask=HARD)
    inside = [hit.shape for hit in space.point_query(centre, 0.0, hard)]
    passed = space.segment_query(jelly.body.centre_before, centre, 0.0, hard)
    fixed = (hit.shape for hit in passed if hit.shape and hit.shape.body.body_type == Body.STATIC)
    return any(shape and shape.body.body_type != Body.DYNAMIC for shape in (*inside, *fixed))


def _has_bead_in_wall(world: World, jelly: Jelly) -> bool:
    query, hard = world.physics.space.point_query, jelly.footholds._replace(mask=HARD)
    hits = (hit for bead in jelly.body.ring.tolist() for hit in query(bead, 0.0, hard))
    return any(hit.shape and hit.shape.body.body_type != Body.DYNAMIC for hit in hits)
