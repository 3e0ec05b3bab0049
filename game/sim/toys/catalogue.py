"""Which code belongs to which kind of toy, and the systems that call it."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.level import bosses, machines, things
from game.level.creatures import CREATURES
from game.sim import dormancy
from game.sim.bosses import routine
from game.sim.creatures.creature import CreatureToy
from game.sim.creatures.kinds import build_creature, reset_creature, update_creature
from game.sim.machines import conveyor, fan, gates, plates, senders, taps, wheel
from game.sim.machines.machine import Machine, Pace
from game.sim.machines.motor import ease_power
from game.sim.toys import beetle, block, hinged, loose, mushroom, platforms, satellites
from game.sim.toys.stance import Stance, Zone
from game.sim.toys.toy import Toy
from game.sim.vines import planting
from game.sim.world import World

_LEAST_JUMP = 0.25  # tiles


@dataclass(frozen=True)
class Behaviour:
    build: Callable[[World, Any], Toy[things.Thing]]
    update: Callable[[World, Any], None] | None = None  # each tick, before bodies move
    reset: Callable[[World, Any], None] | None = None  # when the jellies have all come back
    place: Callable[[World, Any], Stance] | None = None  # where it is now, if it can jump there
    # In a level with machines or running water these two replace `reset`; see `rules.keeping`.
    is_kept: bool = False  # its bodies are put back, as those of any toy with `kept` fields are
    refit: Callable[[World, Any], None] | None = None  # after that
    # These two are a machine's, and are called however far off it is; see `machines.circuit`.
    sense: Callable[[World, Any], bool] | None = None  # each tick: whether it sends
    act: Callable[[World, Any, Pace], bool] | None = None  # once switched, and again while True


class Jump(NamedTuple):
    toy: Toy[things.Thing]
    after: Zone  # the engine's queries do not find it there until the next step


BEHAVIOURS: dict[type[things.Thing], Behaviour] = {
    things.Rock: Behaviour(loose.build_rock, is_kept=True),
    things.Moon: Behaviour(satellites.build_moon, satellites.recall_moon),
    things.Belt: Behaviour(satellites.build_belt),
    things.Target: Behaviour(
        satellites.build_target, satellites.watch_target, sense=satellites.is_open
    ),
    things.Crate: Behaviour(
        loose.build_crate, reset=loose.return_home, place=loose.place_of_body, is_kept=True
    ),
    things.Raft: Behaviour(
        loose.build_raft, loose.moor_raft, loose.return_home, loose.place_of_body, is_kept=True
    ),
    things.Platform: Behaviour(
        platforms.build_platform,
        platforms.move_platform,
        place=platforms.place_on_timetable,
        act=platforms.run_platform,
    ),
    things.Ledge: Behaviour(platforms.build_ledge, platforms.open_or_shut_ledge),
    things.Seesaw: Behaviour(hinged.build_seesaw, is_kept=True),
    things.Bridge: Behaviour(hinged.build_bridge, hinged.steady_bridge, is_kept=True),
    things.Swing: Behaviour(hinged.build_swing, hinged.pump_swing),
    things.Vine: Behaviour(planting.build_vine),
    things.Mushroom: Behaviour(mushroom.build_mushroom, mushroom.bounce),
    things.Block: Behaviour(block.build_block, block.break_if_slammed, refit=block.fit_block),
    things.Beetle: Behaviour(beetle.build_beetle, beetle.patrol),
    machines.Plate: Behaviour(plates.build_plate, sense=plates.sense_plate),
    machines.Lever: Behaviour(senders.build_lever, sense=senders.sense_lever),
    machines.Float: Behaviour(senders.build_float, sense=senders.sense_float),
    machines.Zone: Behaviour(senders.build_zone, sense=senders.sense_zone),
    machines.Timer: Behaviour(senders.build_timer, sense=senders.sense_timer),
    machines.Gate: Behaviour(gates.build_gate, gates.carry_gate, act=gates.slide_gate),
    machines.Spout: Behaviour(taps.build_tap, act=taps.turn_tap),
    machines.Drain: Behaviour(taps.build_tap, act=taps.turn_tap),
    machines.Fan: Behaviour(fan.build_fan, fan.blow, act=fan.switch_fan),
    machines.Conveyor: Behaviour(conveyor.build_conveyor, conveyor.run_conveyor, act=ease_power),
    machines.Wheel: Behaviour(
        wheel.build_wheel, wheel.turn_wheel, sense=wheel.sense_wheel, act=ease_power
    ),
    **dict.fromkeys(CREATURES.values(), Behaviour(build_creature, update_creature, reset_creature)),
    bosses.Boss: Behaviour(routine.build_boss, routine.update_boss, routine.reset_boss),
    bosses.Stunt: Behaviour(routine.build_stunt, sense=routine.sense_stunt),
    bosses.Weakness: Behaviour(routine.build_weakness, sense=routine.sense_weakness),
}


def add_toys(world: World, specs: Sequence[things.Thing]) -> list[Toy[things.Thing]]:
    """At the start or in play. Things that are not toys are passed over."""
    if world.reviewed_at:  # what they will rest on or circle may be paused
        dormancy.review(world, *((spec.x, spec.y) for spec in specs))
    physics = world.physics
    toys = [BEHAVIOURS[type(spec)].build(world, spec) for spec in specs if type(spec) in BEHAVIOURS]
    for toy in toys:
        toy.rows = [physics.row(body) for body in toy.bodies]
        if len(toy.bodies) == 1 and not isinstance(toy.spec, things.Belt):
            physics.hold_sprite(toy, toy.body)
        if BEHAVIOURS[type(toy.spec)].update:
            world.toy_schedule.add(toy)
        if isinstance(toy, Machine) and toy.is_wired:
            world.signals.join(toy)
    world.toys += toys
    world.toy_extents.add(toys)
    physics.read()  # some were set moving
    return toys


def remove_toy(world: World, toy: Toy[things.Thing]) -> None:
    if isinstance(toy, CreatureToy):
        toy.give_up(world)
    world.toy_extents.remove(world.toys.index(toy))
    world.toys.remove(toy)
    if BEHAVIOURS[type(toy.spec)].update:
        world.toy_schedule.remove(toy)
    world.water.forget(world.loose.remove(toy.bodies))
    world.physics.remove(*toy.bodies)
    world.progress.shut_targets.discard(toy)
    if isinstance(toy, Machine):
        world.signals.leave(toy)
    toy.awake, toy.rows = False, []  # this tick may still come to it, and others will get its rows
    for jelly in world.jellies:
        if jelly.last_support and jelly.last_support.body in toy.bodies:
            jelly.let_go()


def update_toys(world: World) -> None:
    xs = [jelly.centre.x for jelly in world.jellies]
    for toy in world.toy_schedule.due(xs, world.tuning.dormancy.work_range):
        if toy.awake and (update := BEHAVIOURS[type(toy.spec)].update):
            update(world, toy)


def reset_toys(world: World, but: Container[Toy[things.Thing]] = ()) -> None:
    """Put back what a failed try may have knocked out of reach."""
    for toy in world.toys:
        if (reset := BEHAVIOURS[type(toy.spec)].reset) and toy not in but:
            reset(world, toy)
            for body in toy.bodies:
                world.physics.read_one(body)
    world.water.rouse()


def jumps(world: World) -> Iterator[Jump]:
    """Toys that have been put back, or have fallen behind their timetable while nobody was near."""
    for toy in world.toys:
        if place_of := BEHAVIOURS[type(toy.spec)].place:
            place, before = place_of(world, toy), next(iter(toy.body.shapes)).bb
            if (place.origin - before.center()).length > _LEAST_JUMP:
                yield Jump(toy, toy.zone_at(place))


def finish_jumps(world: World) -> None:
    """Show them to the engine's queries at once. That changes the order of its contacts."""
    for toy, after in jumps(world):
        if toy.awake:
            toy.body.position = after.middle
            world.physics.space.reindex_shapes_for_body(toy.body)
            world.physics.read_one(toy.body)
