"""The numbers that set how jellies, water, planets and rules behave. A toy keeps its own.

Units are tiles, seconds and ticks. A length marked `scaled` is for a jelly of the ordinary size,
and is multiplied by `Jelly.scale`. A `cosine` compares two directions: 1 is the same way.
"""

import math
from dataclasses import dataclass, field, replace

TICK_RATE = 60
TICK = 1 / TICK_RATE
SUBSTEPS = 2  # with one, a fast bead gets past the middle of a 1-tile floor
SUBSTEP = TICK / SUBSTEPS


@dataclass(frozen=True)
class BodyTuning:
    """What a soft body is made of. The defaults are the jelly's."""

    beads: int = 22  # bodies in the ring, from 8 to 32
    radius: float = 0.88  # to the skin; sagging, it must still drop through a 2-tile hole
    bead_share: float = 0.175  # of that; more in a ring of few, so that they still overlap
    ring_mass: float = 1.0  # all the beads together
    core_mass: float = 0.25
    core_radius: float = 0.59  # over half a tile, so that no force gets it through a 1-tile gap
    melted_core_radius: float = 0.26
    core_pull: float = 0.0  # /s^2, to the middle of the ring, for a firm body with no spokes
    melted_core_pull: float = 3000.0
    core_damping: float = 0.0  # /s

    spoke_hertz: float = 3.0  # core-to-bead springs; with 0 there are none
    rim_hertz: float = 9.0  # bead-to-bead springs
    spring_damping: float = 0.06  # ratio to critical; much more and it stops wobbling
    # Hard limits, as shares of the resting length. They stop beads from swapping places.
    rim_limits: tuple[float, float] = (0.55, 1.45)
    brace_limits: tuple[float, float] = (0.62, 1.4)  # from a bead to its second neighbour
    spoke_limits: tuple[float, float] | None = (0.2, 1.75)

    shape_pull: float = 620.0  # /s^2, toward the resting shape; without it hard hits tangle
    shape_damping: float = 3.0  # /s; sets how long a wobble lasts
    melted_pull: float = 3000.0  # /s^2; any slacker, and a tip that clips a ledge folds over
    melted_damping: float = 45.0  # /s; a puddle oozes rather than wobbles
    crease_pull: float = 2500.0  # /s^2; keeps the rim from buckling when it is squeezed
    kink_pull: float = 0.0  # /s^2; the same for sharp creases alone, which leaves a slow wobble be
    crease_damping: float = 14.0  # /s
    pressure: float = 2600.0  # /s^2 per share of area lost; makes a squash bulge sideways
    melted_pressure: float = 2600.0  # a long, thin ring answers it far more sharply
    pressure_lead: float = 0.0  # seconds by which it looks ahead, which stops the area from ringing
    most_swelling: float = 0.3  # share of area gained, past which the suction grows no more
    most_squeeze: float = math.inf  # and share lost, past which the pressure grows no more
    spin_coupling: float = 22.0  # /s; how fast the skin takes up the speed of the ground
    spin_share: float = 1.0  # of that speed; a slack ring that spins fast is thrown out of shape
    top_spin: float = 15.0  # rad/s; faster and the ring balloons
    lean: float = 0.9  # /tile; how unevenly its effort is spread, which is what sets off a wobble
    upward_lean: float = 0.45  # share of that for an upward effort

    def scaled(self, scale: float) -> "BodyTuning":
        """`scale` times as wide. It is slacker too, or its own weight would hardly dent it."""
        slacker = scale * math.sqrt(scale)
        return replace(
            self,
            radius=self.radius * scale,
            ring_mass=self.ring_mass * scale * scale,
            core_mass=self.core_mass * scale * scale,
            core_radius=self.core_radius * scale,
            melted_core_radius=self.melted_core_radius * scale,
            shape_pull=self.shape_pull / slacker,
            shape_damping=self.shape_damping / scale,
            crease_pull=self.crease_pull / slacker,
            kink_pull=self.kink_pull / scale,
            crease_damping=self.crease_damping / slacker,
            pressure=self.pressure / scale,
            melted_pressure=self.melted_pressure / scale,
            pressure_lead=self.pressure_lead * math.sqrt(scale),
            top_spin=self.top_spin / scale,
            lean=self.lean / scale,
        )


@dataclass(frozen=True)
class PenetrationTuning:
    hardest_impact: float = 20.0  # tiles/s; just over a full jump. Harder ones bury the beads
    centre_room: float = -math.inf  # tiles; the least between a jelly's centre and any surface
    is_slack: bool = False  # it bends, and any bump can bury a bead
    crash: float = 12.0  # tiles/s of change in one tick
    ticks_to_surface: int = 2  # after a crash; by then the engine has freed nearly every bead
    inside_reach: float = 1.3  # scaled; nothing farther from the centre can be inside the ring
    inside_depth: float = 0.03  # past the beads' centres, before a body counts as inside
    eviction_speed: float = 3.0  # tiles/s


@dataclass(frozen=True)
class SenseTuning:
    """How a jelly finds the surfaces round it, and the one that holds it."""

    reach: float = 1.6  # scaled, from the centre; past the tips of a puddle
    farthest_skin: float = 1.95  # scaled, from the centre, however it is stretched
    touching: float = 0.1  # from the skin
    buried_depth: float = 0.06  # a surface no farther than this out of a nearer one is part of it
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
class MeltTuning:
    puddle: tuple[float, float] = (1.55, 0.36)  # length and thickness, as shares of round
    slack: tuple[float, float] = (0.0, 0.0)  # see `Form`; lying flat, and hanging over an edge
    drawn_out: float = 0.0  # share of its length that a puddle gains by hanging over an edge
    heaped: float = 0.0  # and of its thickness, which keeps its centre over the edge
    full_hang: float = 0.15  # tiles under its floor by which it has gained all of that
    hang_seconds: float = 0.25
    melt_seconds: float = 0.1
    pour_seconds: float = 0.14  # to turn from a puddle into an upright drip
    turning: float = 0.35  # share of the way to the floor's slope that a puddle turns in a tick
    firm_room: float = 1.25  # scaled; it stays melted in a gap narrower than this
    catching_speed: float = 2.0  # tiles/s; any slower, and a puddle that hangs over edges stays
    pressing_speed: float = 0.2  # tiles/s; a platform that closes this fast melts it

    crack_width: float = 1.6  # scaled; a gap narrower than this is poured into
    crack_drag: float = 150.0  # tiles/s^2 that stop a puddle over a crack
    skimming_speed: float = 7.5  # tiles/s; any faster, and a puddle slides over one
    probe_depth: float = 0.9  # scaled; a crack is felt for this far under the centre
    probe_clearance: float = 0.5  # scaled; but this far off the floor, where a tunnel would open
    slope: tuple[float, float] = (0.5, 0.9)  # cosines from up; the foot of one is no crack
    slope_depth: float = 1.0  # scaled


@dataclass(frozen=True)
class PostureTuning:
    """The shapes that a jelly's muscles ask for. A stretch of 0.5 is 1.5 times as tall."""

    open_core: float = 0.36  # share of its core's size, where there is no gap to keep out of
    draped_core: float = 0.45  # the same when it is melted, and hangs over an edge
    hemming: float = -0.15  # cosine; two normals this far apart may be the mouth of a gap

    standing: float = 1.27  # the height that it tries for, against its weight
    jiggle: float = 0.08  # stretch for each tile/s that its centre rises, which prolongs a wobble
    most_jiggle: float = 0.12  # scaled; it fades as the jelly stands
    wobble_ticks: int = 75  # scaled; once it has stood for this long, it steadies itself
    steadying: float = 9.0  # /s
    shoving_tension: float = 600.0  # /s^2; slack, it would wrap a crate's corner and slip under
    crowd_tension: float = 250.0  # /s^2; so that one at the bottom of a heap is not pressed flat
    shoving_gap: float = 0.5  # from the skin
    rising_stretch: float = 0.05  # at the speed of a full jump
    falling_stretch: float = 0.28
    full_speed: float = 18.0  # tiles/s
    flight_lean: float = 0.2  # along its path
    flight_taper: float = 0.25  # its tail is this much narrower than its middle

    stride: float = 4.0  # scaled; tiles to a lollop
    bound: float = 0.19  # stretch and squash, at a full run
    rock: float = 0.15  # lean to and fro, a quarter of a stride later
    running_lean: float = 0.12  # into a full run
    effort_lean: float = 0.25  # into a start, and back from a stop

    drip_stretch: float = 0.5  # hanging still from a ceiling
    drip_taper: float = 0.5
    crawling_drip: float = 0.35  # share of that at a full crawl
    wall_sag: float = 0.2  # lean, down a wall
    drip_seconds: float = 0.4  # to ooze out to its length
    peel_stretch: float = 0.7  # on letting go
    peel_taper: float = 0.7
    peel_ticks: int = 14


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
    burst_speed: float = 7.0  # tiles/s outward
    burst_lift: float = 6.0  # and upward
    touch: float = 0.15  # from skin to skin
    gulp_ticks: int = 5  # from one merge to the next, so that each is seen and heard
    shy_ticks: int = 40  # after parting, before a touch merges
    room: float = 1.0  # times a jelly's area, that must be open round it before it grows
    heavy_size: int = 4  # from here, a plain landing breaks blocks

    safe_ticks: int = 90  # after harm
    recoil: float = 2.0  # tiles that harm throws a jelly up
    knock: tuple[float, float] = (9.0, 13.0)  # tiles/s back and up, of the one knocked off

    float_speed: float = 9.0  # tiles/s, of a bubble
    float_haste: float = 1.6  # /s; more for each tile that it has to go

    notice: float = 13.0  # tiles; a lost jelly hops and calls to a player this near
    hop_ticks: int = 130  # from one hop to the next
    hop_press: int = 5  # ticks of jump
    sight: float = 56.0  # tiles; farther from every player, it is paused


@dataclass(frozen=True)
class WaterTuning:
    """The surface's rates are per tick. Water has a density of 1, and the jelly about half that."""

    tension: float = 0.008  # pulls a column to the resting level; more, and waves stand, not travel
    damping: float = 0.02  # sets how long a pool takes to calm
    spread: float = 0.2  # pulls it to its neighbours; sets the speed of a ripple
    viscosity: float = 0.05  # wears down only the shortest ripples, which would look like noise

    crater: float = 0.2  # tiles a tick that the biggest splash drives the surface down
    drip: float = 0.22  # the same for a droplet, per tile of its radius
    swell: float = 0.085  # the same for a random wave
    hull_coupling: float = 2.2  # how tightly the surface follows a hull, per square tile of it
    follow: float = 0.35  # share of a hull's rise or fall that the surface is dragged to
    wake: float = 0.9  # /tile; heaps water ahead of a moving hull and hollows it behind

    drag: float = 4.5  # /s, on the water that a body displaces
    speed_drag: float = 0.25  # /tile
    spin_drag: float = 6.0  # /s

    still_speed: float = 0.25  # tiles/s; a slower hull leaves the water be, and so comes to rest
    stirring_depth: float = 0.6  # a patch this near the surface drags it along
    fastest_wake: float = 4.0  # tiles/s
    doze_distance: float = 0.003  # tiles and radians; a floating body that moves less is at rest
    doze_ticks: int = 30
    doze_balance: float = 0.05  # share of its weight by which its lift may then be off

    entering_share: float = 0.05  # of a body under water; crossing this splashes
    leaving_share: float = 0.45
    leaving_splash: float = 0.6  # share of the strength of going in
    gentlest_splash: float = 3.0  # tiles/s, and twice that to leave; slower only ripples
    full_splash: float = 24.0  # speed times the root of the radius
    click: tuple[float, float] = (17.0, 0.6)  # a click splashes as a body of this speed and radius
    most_droplets: int = 80
    wave_range: float = 30.0  # tiles from any jelly; no one sees waves beyond it
    columns_per_wave: int = 900  # each tick

    def __post_init__(self) -> None:
        # Inside these ranges the shortest wave loses height every tick, so nothing can blow up.
        ranges = {"tension": (0.001, 0.1), "damping": (0.005, 0.2), "spread": (0, 0.5)}
        for name, (low, high) in {**ranges, "viscosity": (0, 0.15)}.items():
            if not low <= getattr(self, name) <= high:
                raise ValueError(f"water {name} must be from {low} to {high}")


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
class OrbitTuning:
    pull_per_radius: float = 8.0  # tiles/s^2 at the surface, for each tile of radius
    # A jump is lower under a stronger pull, but far less than in proportion. At a fixed speed it
    # would leave a small planet for good, and barely clear the ground on a large one.
    highest_jump: float = 5.2
    hop_pull: float = 32.0  # the least pull on a hop that stays at home; less would be floaty
    home_lead: float = 2.0  # a hop lasts while its planet pulls this many times more than the rest
    landing_height: float = 1.3  # scaled; a planet this near is down, even if another pulls harder
    fastest_loose_fall: float = 45.0  # tiles/s; any faster could pass through a floor
    tether_speed: float = 15.0  # steering up to this speed follows the curve of the planet
    growth_speed: float = 2.2  # tiles of radius a second
    growth_acceleration: float = 16.0
    on_planet: float = 1.5  # a pointer or the goal this far above a planet is on it
    resting_gap: float = 0.08  # and a loose body this near rides its surface
    growth_room: float = 1.5  # scaled; growth stops before it leaves a jelly less than this
    least_pull: float = 0.5  # any weaker counts as out of every field
    drift_ticks: int = 75  # out of every field for this long is lost
    circling_ticks: int = 300  # and so is this long aloft


@dataclass(frozen=True)
class RuleTuning:
    respawn_ticks: int = 30
    safe_ticks: int = 60  # after it forms
    restart_ticks: int = 50  # holding retry for this long restarts the level
    gem_reach: float = 0.45  # from the skin
    star_reach: float = 0.6
    gem_range: float = 2.0  # scaled, from the centre; only those this near are measured
    star_range: float = 3.0  # scaled
    goal_reach: float = 1.6  # scaled, from the centre; under 1.9, or it would reach through a wall
    checkpoint_reach: float = 1.3  # scaled
    checkpoint_height: int = 7  # above any jump, so that none is missed by leaping over it

    standing_height: float = 0.9  # scaled; of the centre, where a jelly forms
    spawn_slack: float = 0.05  # it may be this much short of room, and still form round
    crushing_room: float = 0.6  # scaled; a narrower gap that cannot give way is a death
    flattening_room: float = 0.45  # scaled; and so is any gap too narrow for a melted core,
    flattened_ticks: int = 30  # if it has not been squeezed out in this time
    buried_ticks: int = 5  # with a bead pressed into a wall; the engine frees one sooner, or never
    tunnelling_speed: float = 50.0  # tiles/s; only something else can send it faster
    pit_depth: float = 1.5  # scaled; under the map, by which the jelly is out of sight
    # Spikes hurt only near a point low among them, so a graze that looks like a miss is one.
    spike_heart: float = 0.22  # above their root
    spike_reach: float = 0.3  # from the skin
    sore_reach: float = math.inf  # scaled; skin flung farther from the centre feels no harm
    spike_range: float = 2.0  # scaled; cells from the centre's
    sun_reach: float = 0.15  # from the skin


@dataclass(frozen=True)
class DormancyTuning:
    # To the sides of each jelly, and above and below it. The first release never paused anything
    # for its height, and a paused swing stops swinging, so its runs need the endless second number.
    sight: tuple[float, float] = (64.0, math.inf)
    work_range: float = 40.0  # to either side, in which toys act; well off the screen
    review_ticks: int = 20
    stride: float = 12.0  # if a jelly gets this far between reviews, there is one early
    margin: float = 11.0  # round a body's centre; the largest rock has a radius of 10
    at_rest: float = 0.003  # tiles from one review to the next, and tiles/s


@dataclass(frozen=True)
class Tuning:
    body: BodyTuning = field(default_factory=BodyTuning)
    penetration: PenetrationTuning = field(default_factory=PenetrationTuning)
    senses: SenseTuning = field(default_factory=SenseTuning)
    moves: MoveTuning = field(default_factory=MoveTuning)
    melt: MeltTuning = field(default_factory=MeltTuning)
    water: WaterTuning = field(default_factory=WaterTuning)
    swim: SwimTuning = field(default_factory=SwimTuning)
    orbit: OrbitTuning = field(default_factory=OrbitTuning)
    rules: RuleTuning = field(default_factory=RuleTuning)
    dormancy: DormancyTuning = field(default_factory=DormancyTuning)
    posture: PostureTuning | None = None  # with none, it always aims to be round
    kin: KinTuning = field(default_factory=KinTuning)
    has_kin: bool = False  # it can grow and split


# A run names its row. Scripts and replays depend on every number in a released row, so a new
# body is a new row, made with `dataclasses.replace`, and never an edit of the defaults above.
FIRM = Tuning()  # the first release's
GOO = Tuning(
    body=BodyTuning(
        radius=0.85,
        beads=26,
        bead_share=0.22,
        core_pull=3000.0,
        core_damping=80.0,
        spoke_hertz=0.0,
        rim_hertz=0.0,
        rim_limits=(0.45, 1.8),
        brace_limits=(0.5, 1.78),
        spoke_limits=None,
        shape_pull=160.0,
        shape_damping=0.05,
        melted_pull=700.0,
        melted_damping=20.0,
        crease_pull=5.0,
        kink_pull=440.0,
        crease_damping=20.0,
        pressure=2860.0,
        melted_pressure=900.0,
        most_squeeze=0.45,
        pressure_lead=0.0077,
        spin_share=0.15,
        lean=0.3,
    ),
    penetration=PenetrationTuning(centre_room=0.1, is_slack=True),
    rules=RuleTuning(sore_reach=1.0),
    senses=SenseTuning(wedge_width=2.0),
    moves=MoveTuning(resting_height=0.615, cling=40.0),
    melt=MeltTuning(
        puddle=(1.7, 0.36), slack=(0.8, 0.99), drawn_out=0.6, heaped=0.25, crack_width=2.3
    ),
    posture=PostureTuning(),
    has_kin=True,
)
TODAY = GOO  # for live play
