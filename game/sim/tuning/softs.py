"""What soft things are made of, and when they sleep. A pair is for firmness 0 and 1."""

from dataclasses import dataclass


@dataclass(frozen=True)
class FleshTuning:
    # A held body's weight is borne, so it is given whatever mass suits the jelly that lands on it.
    held_mass: float = 0.35  # for each tile of skin
    lightest: float = 0.2  # density, for inertia; a jelly would go through a lighter skin
    held_pull: tuple[float, float] = (15.0, 800.0)  # /s^2, of each bead to its place
    free_pull: tuple[float, float] = (260.0, 2600.0)  # more, since it carries itself
    full_thickness: float = 2.0  # tiles; a thinner held body has less of that pull
    ripple_speed: tuple[float, float] = (6.5, 26.0)  # tiles/s along the skin
    most_crease_pull: float = 4000.0  # /s^2; that speed may ask for more than is stable
    kink_pull: float = 500.0  # /s^2
    swell_rate: float = 45.0  # rad/s at which its area rings
    pressure_lead: float = 0.008  # these four are as in `BodyTuning`
    most_squeeze: float = 0.6
    rim_limits: tuple[float, float] = (0.65, 1.4)
    brace_limits: tuple[float, float] = (0.65, 1.6)
    damping: float = 2.6  # /s
    crease_damping: float = 12.0  # /s
    doubling_dent: float = 0.5  # share of its thickness, at which its pull has doubled
    doubling_sag: float = 0.17  # or of its length, if it is slender
    doubling_droop: float = 0.5  # or of its overhang, if it bends

    slender: float = (
        0.18  # its thickness over its length; under this, and held at one end, it bends
    )
    overhang: float = 0.7  # share of its length that must lie beyond what is held
    bending: tuple[float, float] = (2500.0, 20000.0)  # /s^2, at a length of `bending_length`
    bending_length: float = 7.0
    most_bending: float = 20000.0  # /s^2; any stiffer would be unstable
    springing: tuple[float, float] = (4.0, 40.0)  # /s^2, in place of `held_pull`


@dataclass(frozen=True)
class SoftTuning:
    flesh: FleshTuning = FleshTuning()

    review_ticks: int = 6
    sight: float = 48.0  # tiles along either axis from every jelly, past which it stops as it is
    watched_within: float = 32.0  # but not a loose one that begins so near a plate or a lever
    most_awake: int = 64  # the nearest
    waking_gap: float = 2.0  # tiles; a jelly cannot cross this from rest between two reviews
    stirring_speed: float = 0.03  # tiles/s; a slower loose toy wakes nothing
    still: float = 0.01  # tiles that a bead may drift, in a body that is at rest
    quivering: float = 0.04  # tiles between reviews; what is left of a wobble is then cut short
    steadying: float = 8.0  # /s
    resting_ticks: int = 30  # before it sleeps
    shifting: float = 0.15  # tiles that it must move to wake its neighbours
    patience: int = 180  # ticks; one that has not moved that far is only trembling, and sleeps

    air_drag: float = 3.6  # /s, on a balloon; none on anything twice as dense as air
    pin_drag: float = 0.8  # /s, on one that swings from a pin
    rolling_grip: float = 4.0  # tiles/s^2 against its rim, so that it stops and can be stood on
    stopping: float = 40.0  # /s; how sharply that takes hold
    holding: float = 500.0  # /s^2, back to where it stopped, so that it never creeps
    heaving: float = 320.0  # tiles/s^2 on the skin ahead of a jelly that is pinned under it
    heaving_reach: float = 2.2  # scaled
    comeback_ticks: int = 240  # after which a balloon that waited, and was let go, is put back

    draught_reach: float = 2.5  # tiles from a passing jelly's skin
    draught_speed: float = 5.0  # tiles/s; the least that is felt
    draught: float = 2.5  # /s; share of the jelly's speed that the nearest bead gains
    tremor_reach: float = 9.0  # tiles from a slam
    tremor: float = 5.0  # tiles/s, at most
    squelching_speed: float = 2.5  # tiles/s, of the gentlest bump that is heard
    loudest_squelch: float = 22.0

    balloon_steering: float = 14.0  # tiles/s^2 that a jelly can give one that it hangs from
    balloon_damping: float = 6.0  # /s, of their bobbing, which would grow until it lost its hold
    same_patch: float = 0.35  # cosine; skin that faces so nearly alike is felt as one surface
    smoothing: float = 0.25  # scaled; skin this much farther than the nearest has no say in it
    least_bounce: float = 1.0  # tiles; any less, and the jelly settles
    level_bounce: float = 0.94  # cosine from up; a flatter skin throws straight up
    longest_sink: int = 24  # ticks, before a bouncy skin throws the jelly back
