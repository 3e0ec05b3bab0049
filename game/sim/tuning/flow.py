"""Running water. Lengths are in tiles, and volumes in square tiles."""

from dataclasses import dataclass


@dataclass(frozen=True)
class FlowTuning:
    gravity: float = 46.0  # tiles/s^2
    drag: float = 0.8  # /s; sets how long a pool sloshes, and how slowly a long one levels
    drag_depth: float = 2.0  # shallower water has less, or a shelf would take minutes to drain
    drag_floor: float = 0.2  # added to its depth for that
    bed_friction: float = 0.02  # slows a shallow flow most, which gives a wave its blunt front
    hatch_loss: float = 1.5  # /tile; sets how long a tank takes to drain through a hole
    hatch_wetting: float = 3.0  # /tile of water over a hatch; share of its width that runs
    fastest: float = 22.0  # tiles/s
    deepest_pipe: float = 8.0  # only so much of a deeper flow counts
    most_piping: float = 40.0  # depth of all a column's pipes together; more would be unstable
    viscosity: float = 0.5  # ticks by which heads are felt ahead, which damps ringing

    slot_margin: float = 1.3  # times the narrowest slot that is stable
    slot_release: float = 0.5  # how fast a slot gives its water back, times the drag; 1 rings
    slot_slack: float = 0.08  # a column that lacks more than this soon loses its pressure
    slot_collapse: float = 0.25  # share of it that goes each tick

    film: float = 0.08  # thinner water clings, and only creeps downhill
    creep: float = 9.0  # tiles/s
    dry: float = 0.015  # any less is neither felt nor drawn

    calm_speed: float = 0.01  # tiles/s
    calm_rise: float = 0.003
    calm_ticks: int = 40

    slowest_spill: float = 1.5  # tiles/s at which water leaves a ledge
    fastest_fall: float = 30.0
    spout_head: float = 24.0  # over the map and the highest spout; water so high stops them
    drain_reach: float = 1.0  # a drain this near the floor takes all

    pelting: float = 9.0  # /s at which falling water that is in a body takes that body's speed
    hardest_pelting: float = 60.0  # tiles/s^2
    plunge: float = 1.0  # /tile; times the momentum of a fall, its draught's speed squared
    plunge_reach: float = 5.0  # under the surface
    jet_sweep: float = 0.2  # s; times a jet's push, the speed that it sweeps a standing jelly at
    wading_share: float = 0.3  # of a jelly under water, at which it goes as fast as the current
    melted_sweep: float = 0.35  # a puddle keeps out of the current
    sweep_rate: float = 0.15  # share of a change in all that which is felt each tick
    least_sweep: float = 0.3  # tiles/s; it stands firm in less

    hatch_reach: float = 3.0  # the draught of a hatch is felt this far from it
    displacing_rate: float = 0.3  # share of a change in what bodies displace, at each look
    least_displacing: float = 0.02  # a smaller change of height wakes nothing
    least_shift: float = 0.5  # of a body, for the room that it takes to be found afresh
    least_wetting: float = 0.05  # or this share more or less of it under water
    least_rise: float = 0.1  # or this change in the level round it
    most_displaced: float = 3.0  # times the water in a column
    widest_plug: float = 4.5  # no body stops up a taller pipe
    plug_margin: float = 0.25  # round a body, since its outline is not the hole's
    loose_plug: float = 3.0  # tiles/s; a body that moves so fast stops nothing
    ripple_range: int = 48  # from a player; no one sees ripples beyond it
