"""How a jelly holds a vine. How the vine itself sways is in `vines.swaying`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class VineTuning:
    reach: float = 0.75  # from the skin of a round jelly
    closing_speed: float = 2.0  # tiles/s; any faster, and a hold of Stick waits for the touch
    arm: float = 0.45  # scaled; its hand is this far over its centre
    caught_share: float = 0.5  # of the energy along the vine, that a catch turns into swing,
    most_gained: float = 1.35  # up to this many times the speed that it had across
    soonest_regrab: int = 8  # ticks after a leap, for the same vine at a fresh press
    regrab_ticks: int = 26  # and with Stick still held: just past the top of a jump
    leaving_ticks: int = 70  # but this many, while it flies on the way that it leapt

    climb_acceleration: float = 90.0  # tiles/s^2; it climbs at its crawling speed
    climb_brake: float = 170.0
    descent: float = 1.3  # times that speed
    slide_speed: float = 16.0  # tiles/s, melted
    reel_speed: float = 10.0  # tiles/s at which stretch and slack are taken up
    most_stretch: float = 0.25  # it climbs no farther while something holds it back by this much
    most_slack: float = 0.4  # and lets itself down no farther while something holds it up
    slipping_stretch: float = 1.0  # with more, those on a slung vine wait to slip apart
    tearing: float = 1.5  # dragged so far past its radius from its place, it loses hold
    end_gap: float = 0.5  # the nearest that a hand gets to an end that is tied
    spacing: float = 1.05  # times their two radii, between neighbours

    pump: float = 0.3  # share of its weight
    highest_share: float = 0.55  # of the vine above it, that a pumped swing rises: 63 degrees
    highest_swing: float = 4.5  # and the most tiles, which keeps its speed to twice a run's
    pump_fading: float = 0.15  # share of that height, over which pumping stops working
    drag: float = 0.04  # /s
    settling: float = 2.5  # /s more, for a swing that is left alone and has all but died away:
    settled_height: float = 0.08  # half of that at this height
    excess_drag: float = 1.5  # /s more, at twice the highest swing
    short_swing: float = 2.5  # nearer the pivot than this, it steadies itself,
    short_drag: float = 8.0  # by up to this much
    climbing_drag: float = 2.5  # at 1, a climb would leave its speed across as it is
    slung_steadying: float = 10.0  # /s

    most_lift: float = 7.0  # tiles/s of a swing's rise that are added to a jump
    flung_speed: float = 3.0  # tiles/s; it keeps a faster swing's speed until it lands
    end_reach: float = 0.6  # from the skin to the end of the vine, where it gets off
    haul_clearance: float = 0.5  # by which it hops over the edge that it gets onto
    haul_ticks: int = 44
    haul_steering: float = 0.6  # tilt for each tile to go
