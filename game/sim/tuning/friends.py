"""How the jellies of different players bear, hold and throw each other."""

from dataclasses import dataclass, field

from game.sim.tuning.vines import VineTuning


def _chain_swing() -> VineTuning:
    """A chain is far shorter than a vine, so it is pumped harder and higher."""
    return VineTuning(pump=0.42, highest_share=0.75, short_swing=1.5, pump_fading=0.3)


@dataclass(frozen=True)
class FriendTuning:
    hardest_bump: float = 13.0  # tiles/s; at any more, beads pass between each other
    head: float = 0.5  # cosine from up; this much of a friend can be stood on
    head_gap: float = 0.45  # scaled; a wobble may open this much under one who stands there
    centring: float = 7.0  # /s; one who stands still is drawn to the top, so that a tower stays up
    settling: float = 22.0  # /s; on one's rise and fall against the other, or a tower would pogo

    bouncing_speed: float = 5.0  # tiles/s; a softer landing is only a landing
    bounce: float = 1.6  # times the height of a full jump, over the friend's head
    sink_ticks: int = 6  # for which it squashes the friend first

    crawl_speed: float = 4.5  # round a friend
    cling: float = 40.0  # tiles/s^2 at which the two would close
    snug: float = 1.0  # times their two radii: the farthest apart that a rider is let go,
    dangling: float = 1.15  # and one that hangs
    tearing: float = 1.4  # tiles past that, where it loses hold
    paying_out: float = 3.0  # tiles/s at which a bond changes its length
    taking_up: float = 14.0  # /s at which a stretch, or a slip round the friend, is undone
    most_slip: float = 0.35  # tiles; pushed farther round, it holds on where it now is
    strongest_pull: float = 500.0  # tiles/s^2; any more would crush a rider that has snagged
    strongest_hold: float = 160.0  # the same round the friend
    burden_easing: float = 0.2  # share of the way in a tick; at once, a balloon would shudder
    shoulder: float = 0.5  # cosine from up; under this, it hangs from a friend who holds on
    swing: VineTuning = field(default_factory=_chain_swing)
    sling: float = 1.55  # times the swing's top speed, at which a jump leaves it, up to
    fastest_sling: float = 25.0  # tiles/s
    backswing: float = 4.0  # tiles/s; a jump against a faster swing gains nothing
    straightening: float = 9.0  # /s at which a chain's links take up the swing of the whole

    slide_speed: float = 18.0  # tiles/s, over a puddle
    planet_slide_speed: float = 14.0  # any faster, and it would go into orbit
    slide_acceleration: float = 160.0
    slide_lift: float = 14.0  # /s, up onto it
    slide_ticks: int = 14  # after it, in which it keeps its speed and can still jump
    lying_speed: float = 4.0  # tiles/s; a faster puddle is no slide
    puddle_grip: float = 400.0  # tiles/s^2 with which it stays put under a friend

    longest_span: float = 12.0  # tiles from bank to bank
    steepest_span: float = 2.0  # tiles by which the far bank may be higher or lower
    brink: float = 1.75  # scaled; from this near to the edge, a puddle reaches across
    offering_ticks: int = 18  # lying still by a gap that it could safely go down, before it does
    reaching_ticks: int = 16
    gathering_ticks: int = 16
