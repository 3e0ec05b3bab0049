"""What a boss's stunts do to a jelly. The drawing asks here where a lash or a gob is."""

from collections.abc import Iterator

import shapely
from pymunk import Vec2d

from game.level.things import FASTEST
from game.sim.bosses.state import BossToy, Meal, Turn
from game.sim.creatures.draught import draw_in
from game.sim.creatures.puppet import eased
from game.sim.events import EventKind
from game.sim.jelly.state import Hold, Jelly
from game.sim.kin.holding import abandon
from game.sim.rules.dying import harm
from game.sim.softbody.body import ZERO
from game.sim.tuning import TICK_RATE
from game.sim.world import World

LIMB, GOB = 0.5, 0.65  # radii
_BACK = 0.5  # cosine from a jelly's up, of skin that is safe to ride through a charge
_SHOVE = 160.0  # tiles/s^2, out of its way
_LASHING = 0.25  # share of a lash that it takes to go out, and to come back
_VOLLEY = 0.35  # share of a spit, from the first gob's start to the last one's
_MUZZLE = 0.3  # share of a gob's flight in which the ground does not stop it
_LIPS = 0.5  # tiles from its skin, within which a gulp takes a jelly
_SWALLOWING_TICKS, _CHOKING_TICKS = 30, 90
_SWALLOWED = 0.5  # share of its width, that a jelly is squeezed to
_ASIDE = [Vec2d(far, 0).rotated_degrees(45 * n) for far in (2, 4) for n in range(8)]  # its radii


def attack(world: World, boss: BossToy) -> None:
    _pass_meals(world, boss)
    turn = boss.turn
    if turn is None or world.progress.won:
        return
    if turn.spec.spiny or (turn.spec.do == "charge" and turn.is_acting):
        _trample(world, boss)
    if turn.is_acting and (deed := _DEEDS.get(turn.spec.do)):
        deed(world, boss, turn)


def lash_root(boss: BossToy, turn: Turn) -> Vec2d:
    spec = turn.spec
    return turn.aim + (spec.dx, spec.dy) if spec.dx or spec.dy else boss.mouth


def lash_tip(boss: BossToy, turn: Turn, blend: float = 0.0) -> Vec2d:
    share = turn.share_of_deed(blend)
    return lash_root(boss, turn).interpolate_to(turn.aim, eased(min(share, 1 - share) / _LASHING))


def landings(turn: Turn) -> list[Vec2d]:
    """Of a spit's gobs, evenly along the ground."""
    last, along = turn.spec.count - 1, turn.up.perpendicular() * turn.spec.reach
    return [turn.aim + along * (2 * n / last - 1) for n in range(last + 1)] if last else [turn.aim]


def gobs(boss: BossToy, turn: Turn, blend: float = 0.0) -> Iterator[tuple[int, float, Vec2d]]:
    """The number, share flown and place of each that is in the air."""
    ends = landings(turn)
    for number, end in enumerate(ends):
        flown = (turn.share_of_deed(blend) - _VOLLEY * number / len(ends)) / (1 - _VOLLEY)
        if flown > 0 and number not in turn.burst:
            yield number, flown, _on_arc(boss.mouth, end, turn.up * turn.spec.height, flown)


def _on_arc(start: Vec2d, end: Vec2d, arc: Vec2d, share: float) -> Vec2d:
    share = min(1.0, share)
    return start.interpolate_to(end, share) + arc * (4 * share * (1 - share))


def _prey(world: World) -> list[Jelly]:
    return [jelly for jelly in world.jellies if jelly.alive and jelly.obeys]


def _trample(world: World, boss: BossToy) -> None:
    for jelly, skin in boss.puppet.contacts(world, world.tuning.senses.touching):
        is_riding = skin.normal.dot(jelly.up) > _BACK and not boss.is_spiny
        if jelly.obeys and jelly.alive and not is_riding:
            jelly.plan.even_acceleration += skin.normal * _SHOVE
            harm(world, jelly)


def _harm_near(world: World, shape: shapely.Geometry, radius: float) -> bool:
    """By their outlines, so that a puddle can duck. Returns whether it touched any."""
    touched = [
        j for j in _prey(world) if shapely.dwithin(shape, shapely.polygons(j.body.ring), radius)
    ]
    for jelly in touched:
        if jelly.alive:  # its leader may just have died
            harm(world, jelly)
    return bool(touched)


def _lash(world: World, boss: BossToy, turn: Turn) -> None:
    if (root := lash_root(boss, turn)) != (tip := lash_tip(boss, turn)):
        _harm_near(world, shapely.LineString([root, tip]), LIMB)


def _spit(world: World, boss: BossToy, turn: Turn) -> None:
    for number, flown, place in list(gobs(boss, turn)):
        is_stopped = flown >= 1 or (flown > _MUZZLE and world.level.terrain.is_inside(*place))
        if _harm_near(world, shapely.Point(place), GOB) or is_stopped:
            turn.burst.add(number)
            boss.cry(world, EventKind.RELEASE, place=place)


def _gulp(world: World, boss: BossToy, turn: Turn) -> None:
    middle, skin = boss.stance.origin, shapely.polygons(boss.puppet.soft.skin)
    for jelly in _prey(world):
        gap = shapely.distance(skin, shapely.polygons(jelly.body.ring))
        is_spared = jelly.bubble or (jelly.is_holding_on and gap > _LIPS)
        if is_spared or gap > max(_LIPS, turn.spec.reach):
            continue
        if gap > _LIPS:
            draw_in(jelly, middle, ZERO)
        else:
            boss.seize(world, jelly)
            boss.meals[jelly] = Meal(world.tick, middle, turn.aim, turn.up * turn.spec.height)
            boss.fed_at = world.tick


def _pass_meals(world: World, boss: BossToy) -> None:
    """Into its mouth, and from there through anything to the stunt's point."""
    boss.meals = {jelly: meal for jelly, meal in boss.meals.items() if jelly in boss.held}
    for jelly, meal in boss.meals.items():
        ticks = world.tick - meal.began - _SWALLOWING_TICKS
        length = 1 + round((meal.end - boss.mouth).length / FASTEST * TICK_RATE)
        if ticks < 0:
            share = jelly.hold.share if jelly.hold else 1.0
            place = jelly.centre.interpolate_to(boss.mouth, 0.2)
            jelly.hold = Hold(place, share + (_SWALLOWED - share) * 0.2)
        elif ticks <= length:
            jelly.hold = Hold(_on_arc(boss.mouth, meal.end, meal.arc, ticks / length), _SWALLOWED)
        elif not _has_let_go(world, boss, jelly, meal.end) and ticks > length + _CHOKING_TICKS:
            _cough_up(world, boss, jelly, meal.end)


def _cough_up(world: World, boss: BossToy, jelly: Jelly, place: Vec2d) -> None:
    """Beside the pieces that have stayed in its way, if that is on their side of any wall."""
    for way in _ASIDE:
        beside = place + way * jelly.body.tuning.radius
        is_walled_off = world.level.terrain.first_seat(place, beside) is not None
        if not is_walled_off and _has_let_go(world, boss, jelly, beside):
            return
    abandon(world, jelly)


def _has_let_go(world: World, boss: BossToy, jelly: Jelly, place: Vec2d) -> bool:
    """One piece at a time, as each gets clear."""
    radius = jelly.body.tuning.radius
    is_taken = any((other.centre - place).length < 1.5 * radius for other in _prey(world))
    return not is_taken and boss.release(world, jelly, place, ZERO)


_DEEDS = {"lash": _lash, "spit": _spit, "gulp": _gulp}
