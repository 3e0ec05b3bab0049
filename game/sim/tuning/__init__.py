"""The numbers that set how jellies, water, planets and rules behave. A toy keeps its own.

Units are tiles, seconds and ticks. A length marked `scaled` is for a jelly of the ordinary size,
and is multiplied by `Jelly.scale`. A `cosine` compares two directions: 1 is the same way.
"""

import math
from dataclasses import dataclass, field, replace

from game.sim.tuning.body import BodyTuning, MeltTuning, PenetrationTuning, PostureTuning
from game.sim.tuning.flow import FlowTuning
from game.sim.tuning.friends import FriendTuning
from game.sim.tuning.moves import CurveTuning, KinTuning, MoveTuning, SenseTuning, SwimTuning
from game.sim.tuning.softs import SoftTuning
from game.sim.tuning.vines import VineTuning
from game.sim.tuning.world import (
    DormancyTuning,
    GroundTuning,
    OrbitTuning,
    PartyTuning,
    RuleTuning,
    WaterTuning,
)

TICK_RATE = 60
TICK = 1 / TICK_RATE
SUBSTEPS = 2  # with one, a fast bead gets past the middle of a 1-tile floor
SUBSTEP = TICK / SUBSTEPS


@dataclass(frozen=True)
class Tuning:
    body: BodyTuning = field(default_factory=BodyTuning)
    penetration: PenetrationTuning = field(default_factory=PenetrationTuning)
    senses: SenseTuning = field(default_factory=SenseTuning)
    moves: MoveTuning = field(default_factory=MoveTuning)
    curves: CurveTuning = field(default_factory=CurveTuning)
    melt: MeltTuning = field(default_factory=MeltTuning)
    water: WaterTuning = field(default_factory=WaterTuning)
    flow: FlowTuning = field(default_factory=FlowTuning)
    swim: SwimTuning = field(default_factory=SwimTuning)
    orbit: OrbitTuning = field(default_factory=OrbitTuning)
    rules: RuleTuning = field(default_factory=RuleTuning)
    party: PartyTuning = field(default_factory=PartyTuning)
    ground: GroundTuning = field(default_factory=GroundTuning)
    dormancy: DormancyTuning = field(default_factory=DormancyTuning)
    posture: PostureTuning | None = None  # with none, it always aims to be round
    softs: SoftTuning = field(default_factory=SoftTuning)
    kin: KinTuning = field(default_factory=KinTuning)
    # Of any jelly but a leader. The engine's search for contacts grows with the square of the beads
    # in a crowd, so these have fewer. With none, a jelly cannot grow or split.
    kin_body: BodyTuning | None = None
    turns_toys: bool = False  # to the local down; otherwise any that has no angle lies level
    vines: VineTuning = field(default_factory=VineTuning)
    holds_vines: bool = False
    friends: FriendTuning = field(default_factory=FriendTuning)
    displaces: bool = False  # bodies raise the water that they are in

    @property
    def has_kin(self) -> bool:
        return self.kin_body is not None

    def body_of(self, size: int, is_leader: bool = True) -> BodyTuning:
        body = (self.body if is_leader else self.kin_body or self.body).scaled(math.sqrt(size))
        least = self.kin.heavy_core if size >= self.kin.heavy_size else 0.0
        return replace(body, melted_core_radius=max(least, body.melted_core_radius))


# A run names its row. Scripts and replays depend on every number in a released row, so a new
# body is a new row, and never an edit of a class's defaults.
FIRM = Tuning()  # the first release's
_GOO_BODY = BodyTuning(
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
)
GOO = Tuning(
    body=_GOO_BODY,
    kin_body=replace(
        _GOO_BODY,
        beads=20,
        kink_pull=170.0,
        crease_damping=13.0,
        rim_limits=(0.45, 1.5),
        brace_limits=(0.5, 1.48),
    ),
    penetration=PenetrationTuning(centre_room=0.07, is_slack=True),
    rules=RuleTuning(sore_reach=1.0),
    ground=GroundTuning(most_strips=12_000, most_rows=128),
    senses=SenseTuning(wedge_width=2.0),
    moves=MoveTuning(resting_height=0.615, cling=40.0, downhill_gain=0.5, surest_leap=12),
    melt=MeltTuning(
        puddle=(1.7, 0.36),
        slack=(0.8, 0.99),
        drawn_out=0.8,
        heaped=0.35,
        crack_width=2.3,
        crack_centring=8.0,
        squirt=120.0,
    ),
    posture=PostureTuning(),
    turns_toys=True,
    holds_vines=True,
    displaces=True,
)
TODAY = GOO  # for live play
