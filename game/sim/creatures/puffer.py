"""A puffer drifts under water until a jelly comes near. Then it swells, and rises like a lift."""

import math
from typing import ClassVar, NamedTuple

from pymunk import Vec2d

from game.level.creatures import Puffer
from game.level.softs.soft import Soft
from game.sim.creatures.creature import Mood, Spell
from game.sim.creatures.puppet import Muscle, Puppet, PuppetToy, eased, to_and_fro
from game.sim.creatures.sight import prey_near
from game.sim.events import EventKind
from game.sim.jelly.running import approach
from game.sim.jelly.state import Jelly
from game.sim.physics.engine import Flags, Floats
from game.sim.rules.dying import harm, is_protected
from game.sim.toys.siting import depth_to_ground, floating_track
from game.sim.toys.stance import Stance, Zone
from game.sim.toys.tracks import Track
from game.sim.tuning import TICK, TICK_RATE
from game.sim.water.pools import Pool
from game.sim.water.splashes import Mover, splash
from game.sim.world import World

SMALL, SWOLLEN = Vec2d(*Puffer.traits.size), Vec2d(6.0, 4.6)
_BACK = 0.55  # tiles above its middle as it is moulded; any higher skin has no prickles
SHARP = 0.6  # share of its swelling, from which the prickles hurt
# It is moulded half swollen, so that its beads are neither crowded nor sparse at either extreme.
MOULDED = Vec2d(4.0, 3.2)
_SIDE = (1.25, -1.3), (2.0, -0.1), (1.68, 1.05), (0.9, 1.53)  # its back is flat, to bear a crate
_BODY = Soft(((0, -1.6), *_SIDE, (0, 1.6), *((-x, y) for x, y in _SIDE[::-1])), True, firmness=0.9)
_MUSCLE = Muscle(up=500.0, down=35.0, sideways=90.0)
_OUTLOOK = 1.3  # tiles from its middle; just outside its skin
_GULP_TICKS = 48
_SWELLING, _SHRINKING = 1 / 26, 1 / 60  # shares in a tick
_RISING, _SINKING, _DRIFTING = 5.0, 3.5, 1.0  # tiles/s
_HASTE = 12.0  # tiles/s^2
_EMERGENCE = 0.8  # tiles of its middle above the surface
_HIGHEST = 60.0  # tiles that it can rise
_LONGEST_RISE = 20 * TICK_RATE  # ticks; by then its stay begins, wherever it has got to
_STRAINING = 0.7  # tiles behind its plan, at which something has plainly stopped it
_CENTRING, _STEADYING = 70.0, 12.0  # /s^2 and /s, of a rider toward the middle of its back
_MOST_CENTRING = 70.0  # tiles/s^2
_CRADLE = 1.5  # tiles from its back, within which a jelly is centred


class Room(NamedTuple):
    """From its middle to the ground, each way."""

    left: float
    right: float
    below: float


class PufferToy(PuppetToy[Puffer]):
    spells: ClassVar = {Mood.WARNING: Spell(_GULP_TICKS, Mood.ACTING)}

    def __init__(self, world: World, spec: Puffer, track: Track) -> None:
        super().__init__(world, spec, track, Puppet(world, _BODY, _MUSCLE))
        left, right, _ = _room_round(world, self.home(world.tick), spec.width / 2 + SMALL.x)
        half, berth = spec.width / 2, SMALL.x / 2 + 0.3
        self._beat = -max(0.0, min(half, left - berth)), max(0.0, min(half, right - berth))
        self.prickles: Flags = self.puppet.rest[:, 1] < _BACK  # for each bead
        self.reset(world)

    @property
    def girth(self) -> Vec2d:
        """Its width and height just now."""
        return SMALL.interpolate_to(SWOLLEN, eased(self.swell) * self.fullest)

    @property
    def is_prickly(self) -> bool:
        return self.mood is Mood.ACTING and self.swell > SHARP

    @property
    def is_up(self) -> bool:
        return self.mood is Mood.ACTING and self.ticks_up > 0

    def threatens(self, jelly: Jelly) -> bool:
        return super().threatens(jelly) and not (self.is_prickly and _is_on_top(self, jelly))

    def drift_at(self, ticks: int) -> float:
        """Tiles to the right of its point, when it has drifted for so long."""
        left, right = self._beat
        turns = ticks * TICK * _DRIFTING / (2 * (right - left) or 1.0)
        return left + (right - left) * to_and_fro(turns + 0.25)

    def place_at(self, tick: int) -> Stance:
        """Its middle, which moves away from any ground that it swells against."""
        (width, height), (left, right, below) = self.girth, self.room
        aside = min(right - width / 2, 0.0) + max(width / 2 - left, 0.0)
        stance = self.track.at(self.drift_at(self.drifted) + aside, tick)
        return stance.raised(max(self.rise, height / 2 - below) - self.ebb)

    def home(self, tick: int) -> Stance:
        return self.track.at(0.0, tick)

    def shape_at_home(self) -> Floats:
        rim = 2 * self.puppet.soft.mould.bead_radius  # which does not swell
        shape: Floats = self.puppet.rest * [
            (a - rim) / (b - rim) for a, b in zip(self.girth, MOULDED, strict=True)
        ]
        return shape

    def sweep(self, tick: int) -> list[Zone]:
        """It leaves a jelly that has just formed in peace, so only where it swims."""
        home = self.home(tick)
        return [home.zone(SMALL, [home.at(end, 0.0) for end in self._beat])]

    def reset(self, world: World) -> None:
        self._start_afresh()
        super().reset(world)
        self.stance = self.place_at(world.tick)
        self.puppet.put(world, self.stance)

    def _start_afresh(self) -> None:
        self.drifted = self.ticks_up = 0
        self.swell = self.rise = self.speed = 0.0  # a share, tiles, and tiles/s upward
        self.ebb = 0.0  # tiles that it has come down with the water
        # These are judged afresh at each gulp.
        self.room, self.fullest, self.summit = Room(math.inf, math.inf, math.inf), 1.0, 0.0
        self.depth = 0.0
        self.pool: Pool | None = None
        self.pricked: list[Jelly] = []
        self.size = SMALL


def build(world: World, spec: Puffer) -> PufferToy:
    return PufferToy(world, spec, floating_track(world, spec, SMALL.y / 2))


def update(world: World, toy: PufferToy) -> None:
    if toy.swell and not toy.puppet.soft.is_awake:
        toy.reset(world)  # it was left behind, and a body that wakes swollen could not shrink
    before, risen = toy.place_at(world.tick - 1), toy.rise
    if toy.mood is Mood.IDLE:
        _keep_under_water(world, toy)
        toy.drifted += not toy.ebb
        if prey_near(world, before.origin, toy.spec.reach, _OUTLOOK):
            gulp(world, toy, before)
    elif toy.mood is Mood.ACTING:
        _go_up(world, toy)
    elif toy.mood is Mood.RESTING:
        _go_down(world, toy)
    toy.size = toy.girth
    toy.puppet.reshape(world, toy.shape_at_home())
    toy.move(world, before, toy.place_at(world.tick))
    _break_surface(world, toy, risen)
    if toy.is_dangerous:
        _cradle(world, toy)
    if toy.is_prickly and not world.progress.won:
        _prick(world, toy)


def gulp(world: World, toy: PufferToy, here: Stance) -> None:
    """It takes stock of how big it can get there, and how high."""
    toy.become(world, Mood.WARNING)
    toy.room = left, right, below = _room_round(world, here, SWOLLEN.x)
    aside = max(0.0, min(left, right, SWOLLEN.x / 2) - 0.5)
    upward = (Stance.facing(here.at(x, 0.0), -here.up) for x in (-aside, 0.0, aside))
    above = min(depth_to_ground(world, stance, _HIGHEST) for stance in upward)
    spare = Vec2d(left + right, below + above) - SMALL
    toy.fullest = max(0.0, min(1.0, *(a / b for a, b in zip(spare, SWOLLEN - SMALL, strict=True))))
    height = SMALL.y + (SWOLLEN.y - SMALL.y) * toy.fullest
    toy.depth, toy.pool = depth, _ = _water_at(world, here.origin)
    toy.summit = max(0.0, min(depth + _EMERGENCE, above - height / 2, _HIGHEST)) if depth else 0.0
    toy.ticks_up, toy.pricked = 0, []


def _keep_under_water(world: World, toy: PufferToy) -> None:
    """It comes down with a level that falls, as far as the ground, and goes back up with it."""
    if stream := world.water.stream:
        home = toy.track.at(toy.drift_at(toy.drifted), world.tick)
        exposed = max(0.0, -stream.depth_at(home.origin)[0])
        room = exposed and min(_HIGHEST, depth_to_ground(world, home, _HIGHEST)) - SMALL.y / 2
        wanted = min(exposed + min(exposed, SMALL.y / 2), max(0.0, room))
        toy.ebb = approach(toy.ebb, wanted, _RISING * TICK)


def _cradle(world: World, toy: PufferToy) -> None:
    """Draws a jelly that is not steering to the middle of its back, or a melted one slides off."""
    soft, (width, height) = toy.puppet.soft, toy.girth
    for jelly in world.jellies:
        across, above = toy.stance.resolve(jelly.centre - soft.centre)
        radius = jelly.body.tuning.radius
        is_over = abs(across) < width / 2 + radius and 0 < above < height / 2 + radius + _CRADLE
        is_passive = jelly.alive and not (jelly.command.x or jelly.is_holding_on or jelly.leap)
        if is_over and is_passive and (not toy.is_prickly or _is_on_top(toy, jelly)):
            slip = toy.stance.resolve(jelly.velocity - soft.velocity).x
            pull = max(-_MOST_CENTRING, min(_MOST_CENTRING, across * _CENTRING + slip * _STEADYING))
            jelly.plan.even_acceleration -= toy.stance.right * pull


def _prick(world: World, toy: PufferToy) -> None:
    """Each jelly once in a swelling, since one that is caught against a wall cannot get away."""
    for jelly, skin in toy.puppet.contacts(world, world.tuning.senses.touching):
        is_spared = jelly in toy.pricked or is_protected(jelly) or _is_on_top(toy, jelly)
        if skin.patch and toy.prickles[skin.patch.bead] and not is_spared:
            toy.pricked.append(jelly)
            harm(world, jelly)


def _go_up(world: World, toy: PufferToy) -> None:
    """It gives way to any jelly that it would press against the ground."""
    puppet = toy.puppet
    headroom = puppet.headroom(world, toy.stance, toy.girth.x / 2)
    room = min(puppet.elbow_room(world), headroom if toy.swell < 1 else math.inf)
    toy.swell = max(0.0, min(1.0, toy.swell + _SWELLING * max(-1.0, min(1.0, room * 2))))
    way = min(toy.summit - toy.rise, headroom, (_STRAINING - puppet.lag.y) * 2)
    _swim(toy, way, _RISING)
    if toy.ticks_up or (abs(way) < 0.1 and toy.mood_ticks * _SWELLING > 1):
        toy.ticks_up += 1
    if max(toy.ticks_up, toy.mood_ticks - _LONGEST_RISE) > toy.spec.stay * TICK_RATE:
        toy.become(world, Mood.RESTING)
        toy.cry(world, EventKind.REST)


def _go_down(world: World, toy: PufferToy) -> None:
    toy.swell = max(0.0, toy.swell - _SHRINKING)
    _swim(toy, -toy.rise, _SINKING)
    if not toy.swell and toy.rise < 0.01 and toy.mood_ticks * _SHRINKING > 2:
        toy.rise = toy.speed = 0.0
        toy.become(world, Mood.IDLE)


def _swim(toy: PufferToy, way: float, fastest: float) -> None:
    """Toward a place that far up. It gathers speed slowly, and can stop short."""
    wanted = max(-fastest, min(fastest, way * 4))
    is_slowing = abs(wanted) < abs(toy.speed)
    toy.speed = wanted if is_slowing else approach(toy.speed, wanted, _HASTE * TICK)
    toy.rise = max(0.0, toy.rise + toy.speed * TICK)


def _break_surface(world: World, toy: PufferToy, before: float) -> None:
    """`before` is its rise a tick ago."""
    level = toy.depth - SWOLLEN.y / 4
    if toy.pool and (before < level) != (toy.rise < level):
        mover = Mover(toy.stance.origin, toy.stance.up * toy.speed, toy.girth.x / 2)
        splash(world, toy.pool, mover, -2 * toy.speed)


def _is_on_top(toy: PufferToy, jelly: Jelly) -> bool:
    """A big one that rides it hangs down over the prickles."""
    across, above = toy.stance.resolve(jelly.centre - toy.puppet.soft.centre)
    return above > toy.girth.y / 4 and abs(across) < toy.girth.x / 2


def _water_at(world: World, point: Vec2d) -> tuple[float, Pool | None]:
    """How deep it is in which pool, if it is in any."""
    depths = ((pool.depth_at(point)[0], pool) for pool in world.water.pools_near(point, 0.0))
    return next(((depth, pool) for depth, pool in depths if depth > 0), (0.0, None))


def _room_round(world: World, here: Stance, most: float) -> Room:
    ups = here.right, -here.right, here.up
    return Room(*(depth_to_ground(world, Stance.facing(here.origin, up), most) for up in ups))
