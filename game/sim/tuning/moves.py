"""How a jelly feels its way and answers its player, alone or among its kin."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class SenseTuning:
    """How a jelly finds the surfaces round it, and the one that holds it."""

    reach: float = 1.6  # scaled, from the centre; past the tips of a puddle
    farthest_skin: float = 1.95  # scaled, from the centre, however it is stretched
    touching: float = 0.1  # from the skin
    buried_depth: float = 0.06  # a surface no farther than this out of a nearer one is part of it
    same_curve: float = 0.87  # cosine; and so is the next edge of a curve, that is turned no more
    opposed: float = -0.7  # cosine; two normals this far apart make a gap
    pebble_inertia: float = 0.6  # scaled twice; moment over mass, of a ball 2.2 tiles across
    light_mass: float = 2.0  # times the jelly's; a lighter loose body is thrown about by it
    airy_density: float = 0.125  # of water's; the campaign's crates are all denser
    # A light body that travels faster was not set going by the jelly, and one whose rim turns
    # faster gives no hold.
    fastest_shove: float = 25.0  # tiles/s

    steepest_floor: float = 0.62  # cosine of 52 degrees: ramps count, with room for their corners
    wedge_width: float = 0.0  # scaled; held up between two edges nearer than this, it has a floor
    stacking: float = 0.4  # cosine from down; another jelly that lies this way is a floor
    slope_depth: float = 1.45  # scaled; nearer ground is a slope, and a 1-tile drop is farther
    slope_gap: float = 0.7  # scaled; a slope may fall this far from the skin and still be underfoot
    slope_wetness: float = 0.4  # any wetter, and it floats off a slope
    blocking: float = -0.3  # cosine; a surface that faces the way of travel this much is ahead
    softest_landing: float = 3.0  # tiles/s
    slam_speed: float = 19.0

    sharp_dip: float = 0.5  # sine of 30 degrees
    dip_speed: float = 4.0  # tiles/s; any faster, and it gets back the speed that a dip cost
    speed_memory: float = 0.5  # tiles/s that `recent_speed` forgets each tick
    most_remembered: float = 1.6  # times its speed now
    ramp_launch: float = 1.25  # times run speed; any faster, and the top of a ramp is a take-off
    ramp_launch_rise: float = 1.0  # tiles/s
    hug_wetness: float = 0.3  # any wetter, and it is not held down over a crest
    hug_gap: float = 0.02  # nor is it while this near


@dataclass(frozen=True)
class MoveTuning:
    """How the jelly answers the player."""

    gravity: float = 46.0  # tiles/s^2
    top_fall_speed: float = 30.0

    run_speed: float = 10.0
    run_acceleration: float = 85.0
    brake: float = 75.0
    coast_drag: float = 5.0  # tiles/s^2 taken off speed above the run speed
    downhill_gain: float = 0.45  # share of a slope's pull that speeds up a run
    stance: float = 12.0  # /s; how firmly a standing jelly returns to its spot, so it never creeps
    hug: float = 160.0  # tiles/s^2; the most that holds a running jelly down over a crest
    slick_traction: float = 0.4  # share of the usual acceleration and braking
    air_acceleration: float = 60.0
    air_brake: float = 28.0
    braked_speed: float = 1.1  # times run speed; more than that in the air was earned, and is kept
    full_tilt: float = 0.85  # a stick pushed this far asks for no particular speed, only "more"
    standing_speed: float = 1.0  # tiles/s
    curve_trickle: float = 0.6  # tiles/s a tick that the engine may add on a tight curve
    wall_slope: float = 0.25  # cosine from up; anything steeper is leant on, not run up
    wall_rebound: float = 0.3  # tiles/s; a faster one is met with full strength
    wall_effort: float = 0.3  # share of its strength; all of it would flatten the jelly
    loose_wall_effort: float = 0.65  # the same against something that can be pushed along
    effort_felt: float = 0.2  # by what it stands on; in full, each jump would kick a raft away
    # Tiles/s, sideways and up. Hopping on an ordinary crate comes near the first, and released
    # scripts may do that.
    most_off_light_body: tuple[float, float] = (24.0, 28.0)
    most_off_airy_body: tuple[float, float] = (15.0, 22.0)

    jump_height: float = 3.68  # under standard gravity
    launch_ticks: int = 6  # take-off speed is corrected for this long, to cancel the wobble's kick
    surest_leap: float = math.inf  # ticks; after so many, coming down on a floor ends a jump
    fastest_fling: float = 40.0  # tiles/s, off a slanted launcher; a thin wall still stops that
    jump_cut: float = 260.0  # tiles/s^2 against the rise once the button is let go
    coyote_ticks: int = 7  # a jump still works this long after leaving the ground
    buffer_ticks: int = 7  # and a press is remembered for this long before landing
    resting_height: float = 0.79  # of the centre above the ground, as a share of the radius
    slump: float = 0.045  # of that share, lost for each time that it is as wide again
    most_head_start: float = 0.6  # scaled; of a jump that begins above that height
    wall_jump_slope: float = 0.5  # cosine from up; between this and its negative lies a wall
    ceiling_jump_out: float = 5.0  # tiles/s
    ceiling_graze: float = -0.1  # cosine from down; past this, a jump squeezes round a corner
    ceiling_head_on: float = 0.85  # and past this it is over

    crawl_speed: float = 6.5
    crawl_acceleration: float = 90.0
    stick_reach: float = 0.3  # from the skin
    cling: float = 55.0  # tiles/s^2 toward the surface
    wall_jump_out: float = 9.0  # tiles/s
    wall_jump_up: float = 0.85  # share of a full jump's height
    unstuck_ticks: int = 11  # after jumping off a surface, so that the jelly gets clear of it
    same_tilt: float = 0.8  # cosine; a thumb wanders this much without meaning a new direction
    tilt_along: float = 0.35  # cosine; a tilt this much along a surface crawls that way
    tilt_across: float = 0.5  # and this much off it or into it may mean another face, or upward
    corner_gap: float = 0.2  # from the skin to that other face
    corner_along: float = 0.7  # cosine; which the tilt must follow this well

    melted_weight: float = 1.9  # times gravity
    ooze_speed: float = 6.0
    ooze_acceleration: float = 34.0
    slide_drag: float = 2.5  # tiles/s^2


@dataclass(frozen=True)
class CurveTuning:
    """Riding the chains of edges that shapes are made of."""

    riding_gap: float = 0.35  # scaled; a bank may be this far from the skin, and still hold it
    sheer: float = 0.2  # cosine from up; no crest is followed onto anything steeper
    straight: float = 0.002  # radians a tick
    lip: float = -0.1  # cosine; a corner that turns more is a take-off at any speed
    strongest_hold: float = 220.0  # tiles/s^2; and so is a crest that needs more to follow
    squashing_speed: float = 1.0  # tiles/s into a dip, which its body has to take
    most_given_back: float = 300.0  # tiles/s^2
    top_speed: float = 44.0  # tiles/s; what it loses above this stays lost
    swooping: float = 0.3  # cosine from along a dip, of the steepest fall that keeps all its speed
    firm_swoop: float = 24.0  # tiles/s; faster than any jump comes down
    draped: float = 0.38  # scaled; with its centre this low it hangs over a tip, and grips anything
    same_dip: float = 0.5  # cosine; ground ahead that is turned more than this is a wall


@dataclass(frozen=True)
class SwimTuning:
    speed: float = 7.5
    acceleration: float = 42.0
    glide_drag: float = 2.2  # /s
    paddle: float = 20.0  # tiles/s^2 up or down; under its buoyancy, so only melting dives
    drag: float = 3.6  # /s, on rising and sinking; sets how long it bobs
    speed_drag: float = 0.3  # /tile
    roll: float = 0.6  # scaled down; rad/s for each tile/s
    reach: float = 1.5  # scaled; a pool farther from the centre cannot wet it
    kin_ticks: int = 3  # from one measure of how wet it is to the next, for any but a leader
    afloat_share: float = 0.2  # of the body under water; any wetter, and it swims
    under_share: float = 0.92  # any wetter, and there is no surface to jump from
    jump_share: float = 0.15  # nor any drier
    jump_rise: float = 12.0  # tiles/s; nor while it rises faster
    jump_handicap: float = 0.9  # tiles lost from a jump out of water, measured at the centre

    cork_acceleration: float = 62.0  # out of 3 tiles of water, this beats a full jump
    cork_speed: float = 24.0
    cork_depth: float = 1.2  # scaled; the least
    cork_ceiling: float = 0.8  # cosine from down; touching one this flat ends it
    cork_field_margin: float = 0.9  # more than it travels in the tick before its speed takes hold

    skip_speed: float = 9.0  # the least, along the surface
    skip_slope: float = 0.9  # and it must be at least this many times the speed of the fall
    skip_bounce: float = 0.72  # share of that speed that a skip sends upward
    skip_rebound: float = 0.7  # or share of the speed of the fall, if that is more
    skip_loss: float = 0.14


@dataclass(frozen=True)
class KinTuning:
    """Growing, splitting and being called."""

    tap_ticks: int = 15  # a longer press of split is a call
    call_ticks: int = 40  # between a leader's calls
    patience: int = 120  # ticks for which a called piece tries to get there by itself
    elbow: float = 1.3  # times their two radii; jellies that are nearer jostle
    jostle_ticks: int = 12  # for this long after that, it keeps no more than its run speed
    straggling: float = 3.0  # tiles behind its leader, past which a piece hurries
    hurry: float = 1.08  # times the run speed
    burst_speed: float = 11.0  # tiles/s outward
    burst_lift: float = 11.0  # the fastest that a burst sends a piece up
    touch: float = 0.15  # from skin to skin
    gulp_ticks: int = 5  # from one merge to the next, so that each is seen and heard
    shy_ticks: int = 40  # after parting, before a touch merges
    shy_gap: float = 0.7  # one that is left stays shy while its leader stands this near
    room: float = 1.0  # times a jelly's area, that must be open round it before it grows
    heavy_size: int = 4  # from here, a plain landing breaks blocks,
    heavy_core: float = 0.64  # and even melted, its core is well too big for a 1-tile gap

    safe_ticks: int = 90  # after harm
    recoil: float = 2.0  # tiles that harm throws a jelly up
    knock: tuple[float, float] = (9.0, 13.0)  # tiles/s back and up, of the one knocked off

    float_speed: float = 9.0  # tiles/s, of a bubble
    float_haste: float = 1.6  # /s; more for each tile that it has to go

    notice: float = 13.0  # tiles; a lost jelly hops and calls to a player this near
    hop_ticks: int = 130  # from one hop to the next
    hop_press: int = 5  # ticks of jump
    sight: float = 56.0  # tiles; farther from every player, it is paused
