"""One tick of the game, in order."""

from game.sim import dormancy
from game.sim.command import Command, command_for, seats_in
from game.sim.events import Event
from game.sim.friends import bouncing, bridging, clinging, feeling, sliding
from game.sim.friends.bearing import bear_friends
from game.sim.jelly import (
    footing,
    gliding,
    grabbing,
    jumping,
    melting,
    posture,
    rebounding,
    running,
    senses,
    sticking,
    swimming,
    swinging,
    wading,
    weight,
)
from game.sim.jelly.state import Jelly, Plan
from game.sim.kin import drifting, merging, splitting, wills
from game.sim.machines import circuit
from game.sim.party import bubbles, front, launch, seating
from game.sim.planets import gravity, growth
from game.sim.rules import bubble, progress, spawning
from game.sim.softbody import penetration
from game.sim.softs import loads, repairs, sleep, touch
from game.sim.toys import catalogue
from game.sim.tuning import SUBSTEPS
from game.sim.vines import bearing, swaying
from game.sim.water import displacing, floating, flowing, splashes
from game.sim.world import World

# Each adds to the jelly's plan, and may build on what the earlier ones asked. Nothing moves yet.
MOVES = (
    gravity.find_down,
    senses.feel_surroundings,
    grabbing.grab,
    footing.find_support,
    penetration.cushion_impacts,
    feeling.soften_bumps,
    swimming.swim,
    wading.wade,
    gliding.feel_winds,
    sliding.keep_sliding,
    running.run,
    sticking.crawl,
    clinging.cling,
    sliding.slide,
    rebounding.rebound,
    bouncing.bounce,
    swinging.swing,
    jumping.jump,
    clinging.sling,
    melting.melt,
    posture.pose,
    weight.limit_fall,
    weight.limit_push_off,
    weight.press_on_support,
)


def step(world: World, *commands: Command) -> list[Event]:
    """Takes a command for each seat, and returns what happened."""
    world.events = []
    seating.seat(world, seats_in(commands))
    for player in world.players:
        player.give(command_for(player.number, commands))
    world.tick += 1
    spawning.retry_and_respawn(world)
    for player in world.players:
        splitting.answer_split(world, player)
    for jelly in world.jellies:
        wills.decide(world, jelly)
    dormancy.keep_near_things_awake(world)
    sleep.review_softs(world)
    world.ground.follow_bodies(world.tick)
    growth.resize_planets(world)
    world.sky.move(world.physics, world.tick)
    bridging.tend_bridges(world)
    senses.feel_crowds(world)
    feeling.feel_friends(world)
    for jelly in world.jellies:
        if jelly.alive and not jelly.span:
            _plan_moves(world, jelly)
    circuit.work_machines(world)
    catalogue.update_toys(world)
    touch.answer_touches(world)
    loads.load_softs(world)
    bearing.bear_holders(world)
    bear_friends(world)
    splashes.poke(world)
    floating.float_bodies(world)
    _move_bodies(world)
    displacing.displace(world)
    flowing.run_water(world)
    splashes.move_water(world)
    repairs.repair_softs(world)
    penetration.repair(world)
    drifting.carry_bubbles(world)
    bubbles.carry_players(world)
    merging.merge_on_touch(world)
    for jelly in world.jellies:
        if jelly.alive and not world.progress.won:
            progress.apply_rules(world, jelly)
        bubble.tend_bubble(world, jelly)
    front.keep_together(world)
    launch.count_down(world)
    swaying.sway(world)
    return world.events


def _plan_moves(world: World, jelly: Jelly) -> None:
    jelly.plan = Plan(jelly.velocity)
    for move in MOVES:
        move(world, jelly)


def _move_bodies(world: World) -> None:
    physics = world.physics
    batches = [batch for batch in (world.soft_bodies, world.softs.bodies) if batch]
    for jelly in world.jellies:
        plan = jelly.plan
        even = plan.even_acceleration + plan.holding_acceleration + plan.course_correction
        jelly.body.drive(even, plan.muscle_acceleration, jelly.up, plan.spin)
    for batch in batches:
        batch.apply_drives()
    for _ in range(SUBSTEPS):
        gravity.pull_bodies(world)
        for batch in batches:
            batch.hold_shapes()
        physics.substep()
    physics.end_tick()
    for body in world.soft_bodies:
        penetration.untie(world, body)
    for jelly in world.jellies:
        if jelly.respawn_wait:
            jelly.body.place(jelly.centre)  # it waits where it died
        elif jelly.hold:
            jelly.body.place(jelly.hold.place, share=jelly.hold.share)
    bridging.lay_bridges(world)
    for batch in batches:
        batch.measure()
