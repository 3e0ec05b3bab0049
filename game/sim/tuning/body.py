"""What a jelly is made of, and the shapes that it takes."""

import math
from dataclasses import dataclass, replace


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
class PostureTuning:
    """The shapes that a jelly's muscles ask for. A stretch of 0.5 is 1.5 times as tall."""

    open_core: float = 0.36  # share of its core's size, where there is no gap to keep out of
    draped_core: float = 0.35  # the same when it is melted, and hangs over an edge
    hemming: float = -0.15  # cosine; two normals this far apart may be the mouth of a gap

    standing: float = 1.27  # the height that it tries for, against its weight
    jiggle: float = 0.08  # stretch for each tile/s that its centre rises, which prolongs a wobble
    most_jiggle: float = 0.12  # scaled; it fades as the jelly stands
    wobbling_speeds: tuple[float, float] = (6.0, 16.0)  # tiles/s that set off no wobble, and most
    wobble_ticks: int = 75  # scaled; the longest, after which it steadies itself
    steadying: float = 12.0  # /s
    shoving_tension: float = 600.0  # /s^2; slack, it would wrap a crate's corner and slip under
    tip_tension: float = 1000.0  # /s^2; slack, it would wrap a sharp tip and be hooked on it
    brink_tension: float = 1000.0  # and so on a slab; over its scale, or a big one would spring off
    crowd_tension: float = 250.0  # /s^2; so that one at the bottom of a heap is not pressed flat
    friend_tension: float = 450.0  # /s^2 by another player, so that neither wraps round the other
    bearing_tension: float = 220.0  # /s^2 more, for each time its own weight in friends on top,
    most_borne: float = 8.0  # up to this many
    bearing_steadying: float = 20.0  # /s
    squashed: float = 0.65  # its height, while a friend bounces on it
    shoving_gap: float = 0.9  # from the skin
    shoving_crouch: float = 0.85  # its height; any taller, and it would roll over a low crate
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

    link_stretch: float = 0.3  # in a chain of friends
    link_taper: float = 0.3
    rooting: float = 0.35  # how much it keeps to its surface's normal, with friends hanging from it

    dangling_stretch: float = 0.16  # on a vine, for each gravity of load,
    most_load: float = 2.2  # up to this many
    dangling_taper: float = 0.4
    dangling_steadying: float = 5.0  # /s
    pumping_lean: float = 0.15  # it kicks its underside the way that it is steered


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
    squirt: float = 0.0  # tiles/s^2 out from under a press, if it is near the edge
    squirting_edge: float = 0.02  # sine from upright, of the press's nearest point
    catching_speed: float = 2.0  # tiles/s; any slower, and a puddle that hangs over edges stays
    pressing_speed: float = 0.2  # tiles/s; a platform that closes this fast melts it

    crack_width: float = 1.6  # scaled; a gap narrower than this is poured into
    crack_drag: float = 150.0  # tiles/s^2 that stop a puddle over a crack
    crack_centring: float = 0.0  # /s, toward its middle
    skimming_speed: float = 7.5  # tiles/s; any faster, and a puddle slides over one
    probe_depth: float = 0.9  # by the root of its scale; a crack is felt for this far down
    probe_clearance: float = 0.5  # scaled; but this far off the floor, where a tunnel would open
    slope: tuple[float, float] = (0.5, 0.9)  # cosines from up; the foot of one is no crack
    slope_depth: float = 1.0  # scaled
