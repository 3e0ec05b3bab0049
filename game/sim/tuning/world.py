"""What a jelly plays in: water, planets and the rules."""

import math
from dataclasses import dataclass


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
class OrbitTuning:
    pull_per_radius: float = 8.0  # tiles/s^2 at the surface, for each tile of radius
    # A jump is lower under a stronger pull, but far less than in proportion. At a fixed speed it
    # would leave a small planet for good, and barely clear the ground on a large one.
    highest_jump: float = 5.2
    hop_pull: float = 32.0  # the least pull on a hop that stays at home; less would be floaty
    shaped_pull: float = 32.0  # all through the field of a shape; as on a planet of radius 4
    fastest_turn: float = 0.3  # radians a tick, of down in such a field
    sure_slope: float = 0.6  # where up is less sure, between close walls, down stays on its floor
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
class PartyTuning:
    """Playing together."""

    spread: tuple[float, float] = (42.0, 22.0)  # tiles across and up from the front; see the camera
    astray_ticks: int = 30  # beyond that, before a bubble comes
    review_ticks: int = 6  # between choices of who is in front
    overtaking: float = 1.5  # tiles along the course by which another must be ahead
    countdown_ticks: int = 300  # from the first to reach the rocket until it leaves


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
class GroundTuning:
    # A map with more of either is built in chunks, as one with shapes is. No seed's has.
    most_strips: float = math.inf
    most_rows: float = math.inf
    most_homes: int = 8  # chunks with loose bodies in them; those in farther ones are paused,
    sight: float = 36.0  # unless they are this near to a jelly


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
