"""Every number that sets how the game feels. Units are tiles, seconds and ticks."""

from dataclasses import dataclass, field

TICK_RATE = 60
TICK = 1 / TICK_RATE
SUBSTEPS = 2  # with one, a fast bead gets past the middle of a 1-tile floor
SUBSTEP = TICK / SUBSTEPS


@dataclass(frozen=True)
class BodyTuning:
    """What the jelly is made of."""

    beads: int = 22  # bodies in the ring, from 8 to 32
    radius: float = 0.88  # to the skin; sagging, it must still drop through a 2-tile hole
    ring_mass: float = 1.0  # all the beads together
    core_mass: float = 0.25
    core_radius: float = 0.59  # over half a tile, so that no force gets it through a 1-tile gap
    melted_core_radius: float = 0.26

    spoke_hertz: float = 3.0  # core-to-bead springs
    rim_hertz: float = 9.0  # bead-to-bead springs
    spring_damping: float = 0.06  # ratio to critical; much more and it stops wobbling
    # Hard limits, as shares of the resting length. They stop beads from swapping places.
    rim_limits: tuple[float, float] = (0.55, 1.45)
    brace_limits: tuple[float, float] = (0.62, 1.4)  # from a bead to its second neighbour
    spoke_limits: tuple[float, float] = (0.2, 1.75)

    shape_pull: float = 620.0  # /s^2, toward the resting shape; without it hard hits tangle
    shape_damping: float = 3.0  # /s; sets how long a wobble lasts
    melted_pull: float = 3000.0  # /s^2; any slacker, and a tip that clips a ledge folds over
    melted_damping: float = 45.0  # /s; a puddle oozes rather than wobbles
    crease_pull: float = 2500.0  # /s^2; keeps the rim from buckling when it is squeezed
    crease_damping: float = 14.0  # /s
    pressure: float = 2600.0  # /s^2 per share of area lost; makes a squash bulge sideways
    hardest_impact: float = 20.0  # tiles/s; just over a full jump. Harder ones bury the beads
    spin_grip: float = 22.0  # /s; how fast the skin takes up the speed of the ground
    top_spin: float = 15.0  # rad/s; faster and the ring balloons
    lean: float = 0.9  # /tile; how unevenly a push is spread, which is what sets off a wobble

    puddle: tuple[float, float] = (1.55, 0.36)  # melted length and thickness, as shares of round
    melt_seconds: float = 0.1
    pour_seconds: float = 0.14  # to turn from a puddle into an upright drip
    firm_room: float = 1.25  # it stays melted in a gap narrower than this
    crushing_room: float = 0.6  # and one narrower than this is a death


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

    jump_height: float = 3.68  # under standard gravity
    launch_ticks: int = 6  # take-off speed is corrected for this long, to cancel the wobble's kick
    jump_cut: float = 260.0  # tiles/s^2 against the rise once the button is let go
    coyote_ticks: int = 7  # a jump still works this long after leaving the ground
    buffer_ticks: int = 7  # and a press is remembered for this long before landing

    crawl_speed: float = 6.5
    crawl_acceleration: float = 90.0
    stick_reach: float = 0.3  # from the skin
    cling: float = 55.0  # tiles/s^2 toward the surface
    wall_jump_out: float = 9.0  # tiles/s
    wall_jump_up: float = 0.85  # share of a full jump's height
    regrip_ticks: int = 11  # after jumping off a surface, so that the jelly gets clear of it

    melted_weight: float = 1.9  # times gravity
    ooze_speed: float = 6.0
    ooze_acceleration: float = 34.0
    slide_drag: float = 2.5  # tiles/s^2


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
    grip: float = 2.2  # how tightly the surface follows a hull, per square tile of it
    follow: float = 0.35  # share of a hull's rise or fall that the surface is dragged to
    wake: float = 0.9  # /tile; heaps water ahead of a moving hull and hollows it behind

    drag: float = 4.5  # /s, on the water that a body displaces
    speed_drag: float = 0.25  # /tile
    spin_drag: float = 6.0  # /s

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
    jump_handicap: float = 0.9  # tiles lost from a jump out of water, measured at the centre

    cork_acceleration: float = 62.0  # out of 3 tiles of water, this beats a full jump
    cork_speed: float = 24.0

    skip_speed: float = 9.0  # the least, along the surface
    skip_slope: float = 0.9  # and it must be at least this many times the speed of the fall
    skip_bounce: float = 0.72  # share of that speed that a skip sends upward
    skip_loss: float = 0.14


@dataclass(frozen=True)
class OrbitTuning:
    pull_per_radius: float = 8.0  # tiles/s^2 at the surface, for each tile of radius
    # A jump is lower under a stronger pull, but far less than in proportion. At a fixed speed it
    # would leave a small planet for good, and barely clear the ground on a large one.
    highest_jump: float = 5.2
    hop_pull: float = 32.0  # the least pull on a hop that stays at home; less would be floaty
    tether_speed: float = 15.0  # steering up to this speed follows the curve of the planet
    growth_speed: float = 2.2  # tiles of radius a second
    growth_acceleration: float = 16.0
    least_pull: float = 0.5  # any weaker counts as out of every field
    drift_ticks: int = 75  # out of every field for this long is lost
    circling_ticks: int = 300  # and so is this long aloft


@dataclass(frozen=True)
class RuleTuning:
    respawn_ticks: int = 30
    restart_ticks: int = 50  # holding retry for this long restarts the level
    gem_reach: float = 0.45  # from the skin
    star_reach: float = 0.6
    goal_reach: float = 1.6  # from the centre; under 1.9, or it would reach through a wall
    checkpoint_reach: float = 1.3
    checkpoint_height: int = 7  # above any jump, so that none is missed by leaping over it


@dataclass(frozen=True)
class Tuning:
    body: BodyTuning = field(default_factory=BodyTuning)
    moves: MoveTuning = field(default_factory=MoveTuning)
    water: WaterTuning = field(default_factory=WaterTuning)
    swim: SwimTuning = field(default_factory=SwimTuning)
    orbit: OrbitTuning = field(default_factory=OrbitTuning)
    rules: RuleTuning = field(default_factory=RuleTuning)


# A run names its row. Scripts and replays depend on every number in a released row, so a new
# body is a new row, made with `dataclasses.replace`, and never an edit of the defaults above.
FIRM = Tuning()  # the first release's
TODAY = FIRM  # for live play
