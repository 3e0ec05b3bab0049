"""Where a jelly forms: in open space, on the flag's own side of the ground.

The first choice is the flag itself, or a step aside from whatever is too close. Released scripts
depend on that choice to the bit, so nothing is disturbed while it is judged. Only if it is unfair
is the flag cleared, and the nearest shelter looked for.
"""

from pymunk import Vec2d

from game.level.grid import Spot
from game.level.ground.seats import foot_of
from game.level.model import Level
from game.sim import dormancy
from game.sim.jelly.senses import surfaces_near
from game.sim.jelly.state import Bubble, Jelly
from game.sim.planets.flags import SurfaceFlag
from game.sim.planets.gravity import find_down
from game.sim.planets.growth import set_radius
from game.sim.planets.planet import PlanetInPlay
from game.sim.rules.surroundings import DENT, Surroundings
from game.sim.softbody.body import ZERO
from game.sim.softbody.outline import Form
from game.sim.toys import block, catalogue
from game.sim.world import World

_STEPS_AWAY = 6
_CLEAR_ENOUGH = 0.001  # tiles short of its radius
_CROWDING = 6.0  # tiles; resizing a planet this near may change where a jelly falls from the flag
_CRAMPED = Form(softness=1.0)


def call_back(world: World, jelly: Jelly, place: Vec2d | None = None) -> None:
    """Bring it to the last flag or the given place, unformed, and wake what lies round there."""
    jelly.start_afresh()
    jelly.body.place(respawn_point(world, jelly, place))
    world.ground.cover(jelly.centre)
    dormancy.review(world)  # which may move a travelling planet


def form(world: World, jelly: Jelly, place: Vec2d | None = None, may_put_back: bool = True) -> None:
    flag, checkpoint = _flag_point(world, jelly.scale, place), world.progress.checkpoint
    centre, room = _step_aside(world, jelly, respawn_point(world, jelly, place))
    surroundings = Surroundings(world, jelly, flag)
    is_sheltered = surroundings.is_sheltered(centre)
    is_fair = (
        surroundings.is_open(centre)
        and surroundings.is_on_flags_side(centre)
        and not _has_toy_jumped_to(world, jelly, centre)
        and (is_sheltered or not _is_disturbed(world, flag) or not surroundings.is_deadly(centre))
        and not _has_proved_deadly(world, place)
    )
    if is_fair:
        carrier = checkpoint if place is None and isinstance(checkpoint, PlanetInPlay) else None
        _take_shape(world, jelly, centre, room, carrier)
    else:
        seek_shelter(world, jelly, place, may_put_back)
    last_tick = world.tick + world.tuning.rules.safe_ticks
    is_calm = is_fair and is_sheltered and not jelly.player.command.is_steering
    jelly.bubble = Bubble(last_tick, lasts=not is_calm)


def seek_shelter(world: World, jelly: Jelly, place: Vec2d | None, may_put_back: bool) -> bool:
    """Form it in the nearest, and return whether there was any. If not, any open place will do."""
    if may_put_back:
        _clear_flag(world, _flag_point(world, jelly.scale, place))
    dormancy.review(world)
    catalogue.finish_jumps(world)
    surroundings = Surroundings(world, jelly, _flag_point(world, jelly.scale, place))
    centre, is_sheltered = surroundings.nearest_shelter(_has_proved_deadly(world, place))
    planet = world.sky.nearest(centre)
    is_carried = planet and planet.height_of(centre) < world.tuning.orbit.on_planet * jelly.scale
    _take_shape(world, jelly, centre, surroundings.room(centre), planet if is_carried else None)
    return is_sheltered


def standing_in(level: Level, spot: Spot, height: float) -> Vec2d:
    x, y = foot_of(level.terrain, spot)
    return Vec2d(x, y + height)


def respawn_point(world: World, jelly: Jelly, place: Vec2d | None = None) -> Vec2d:
    """At the last flag or the given place, but above any planet that has grown over it."""
    return standing_point(world, jelly.scale, place)


def standing_point(world: World, scale: float, place: Vec2d | None = None) -> Vec2d:
    height = world.tuning.rules.standing_height * scale
    point = _flag_point(world, scale, place)
    for planet in world.sky.planets:
        if planet.height_of(point) < height - world.tuning.rules.spawn_slack:
            point += planet.up_at(point) * (height - planet.height_of(point))
    return point


def _flag_point(world: World, scale: float, place: Vec2d | None) -> Vec2d:
    if place is not None:
        return place
    height = world.tuning.rules.standing_height * scale
    match world.progress.checkpoint:
        case SurfaceFlag(foot, up):
            return foot + up * height
        case PlanetInPlay() as planet:
            return planet.flag_foot() + planet.flag_up() * height
        case (x, y):
            return standing_in(world.level, (x, y), height)
    rise = height - world.tuning.rules.standing_height  # a start is given for size 1
    return world.progress.start + (0.0, rise) if world.level.has_down else world.progress.start


def _step_aside(world: World, jelly: Jelly, centre: Vec2d) -> tuple[Vec2d, float]:
    """From whatever is too close. Returns the place and the room round it."""
    radius = jelly.body.tuning.radius
    for _ in range(_STEPS_AWAY):
        near = surfaces_near(world, jelly, centre, radius)
        tight = [surface for surface in near if surface.distance < radius - _CLEAR_ENOUGH]
        if not tight:
            return centre, radius
        centre += sum((s.normal * (radius - s.distance) for s in tight), ZERO) / len(tight)
    return centre, tight[0].distance


def _has_toy_jumped_to(world: World, jelly: Jelly, place: Vec2d) -> bool:
    """Which the engine does not know until its next step."""
    gaps = (jump.after.gap_to(place) for jump in catalogue.jumps(world))
    return any(gap < jelly.body.tuning.radius - DENT for gap in gaps)


def _has_proved_deadly(world: World, place: Vec2d | None) -> bool:
    return place is None and world.progress.checkpoint in world.progress.deadly_flags


def _is_disturbed(world: World, flag: Vec2d) -> bool:
    return bool(block.broken_under(world, flag) or _resized_near(world, flag))


def _resized_near(world: World, flag: Vec2d) -> list[PlanetInPlay]:
    """Those that are near it, or were."""
    return [
        planet
        for planet in world.sky.resizable
        if planet.radius != planet.spec.radius
        and (flag - planet.centre).length < max(planet.radius, planet.spec.radius) + _CROWDING
    ]


def _clear_flag(world: World, flag: Vec2d) -> None:
    """Put back the blocks that it stood on, and the planets round it."""
    for toy in block.broken_under(world, flag):
        block.mend(world, toy)
    for planet in _resized_near(world, flag):
        planet.growth = 0.0
        set_radius(world, planet, planet.spec.radius)


def _take_shape(
    world: World, jelly: Jelly, centre: Vec2d, room: float, carrier: PlanetInPlay | None
) -> None:
    """With no room to be round, it forms melted."""
    body = jelly.body
    jelly.melt = float(room < body.tuning.radius - world.tuning.rules.spawn_slack)
    body.set_form(_CRAMPED if jelly.melt else Form())
    velocity = carrier.body.velocity_at_world_point(centre) if carrier else ZERO
    is_squeezed = jelly.melt and world.tuning.penetration.is_slack  # a firm body frees itself
    body.place(centre, velocity, body.share_within(room) if is_squeezed else 1.0)
    body.set_solid(True)
    find_down(world, jelly)
