"""The goal. The family hops aboard, and the rocket crouches and takes off."""

import functools
import math
from dataclasses import dataclass

from pymunk import Vec2d

from game.render.colours import CREAM, GOLD, HAZARD_TIP, INK, WHITE, faded
from game.render.gfx import mesh
from game.render.ui.badges import mark_sketch
from game.render.ui.faces import moods
from game.render.ui.faces.hero import add_hero
from game.render.ui.faces.sketch import Oval, Page, Pencil, Sketch
from game.render.world.effects import bursts
from game.render.world.effects.particles import Particles
from game.render.world.frame import Frame
from game.render.world.props.boarding import LAST_ARRIVAL, PLAYERS_SEATS, Boarding, swell
from game.sim.jelly.player import Player
from game.sim.toys.stance import Stance
from game.sim.world import World

_HEIGHT = 4.0
_PORTHOLE = 0.59 * _HEIGHT
_BOARDING_TICKS, _CROUCH_TICKS = 20, 16
_FETCHING_TICKS = 36  # for one who did not get there by itself
_SWELLING = 0.11  # of its size, for each player
_CLIMB = 0.004  # tiles/tick^2, halved
# The tick after the win at which each goes off, and where from the pad.
_FIREWORKS = {22: (-4.5, 5.5), 34: (4.0, 6.5), 48: (-2.5, 8.0), 62: (6.0, 4.5)}


@dataclass
class _Berth:
    """A player's place aboard."""

    seat: complex
    hop_ticks: int  # that it takes to get there
    ticks: int = 0  # since it set off, counting that tick

    def since_seated(self, blend: float) -> float:
        return max(0.0, self.ticks - 1 + blend) - self.hop_ticks


class Rocket:
    def __init__(self, world: World) -> None:
        goal = world.progress.goal
        holder = world.sky.nearest_of_any_shape(goal)
        is_on_planet = holder and (holder.pull_on(goal) or not world.level.has_down)
        self._up = holder.up_at(goal) if holder and is_on_planet else Vec2d(0, 1)
        self._pad = goal - self._up * 0.55
        self._ticks = 0  # since the win
        self._lift_off = _BOARDING_TICKS + _CROUCH_TICKS  # the tick
        self._family: Boarding | None = None
        self._berths: dict[Player, _Berth] = {}
        self._has_company = False

    @property
    def porthole(self) -> Vec2d:
        return self._pad + self._up * _PORTHOLE

    @property
    def hatch(self) -> Stance:
        """Where it wears the badges of the signals that it waits for."""
        return Stance.facing(self.porthole, self._up)

    def boarded(self, player: Player, blend: float) -> float:
        """How far its leader has got on its way in, from 0 to 1."""
        berth = self._berths.get(player)
        return min(1.0, 1 + berth.since_seated(blend) / berth.hop_ticks) if berth else 0.0

    def seat_of(self, player: Player) -> complex:
        """In the world, for one who is on its way in."""
        up = complex(*self._up) * self._crew_size(1.0)
        return complex(*self._pad) + self._berths[player].seat * up * -1j

    def advance(self, world: World, particles: Particles) -> None:
        self._ticks += world.progress.won
        self._seat_players(world)
        if self._ticks == 1 and (world.progress.kin_home or self._has_company):
            self._family = Boarding(world, complex(*self._pad), self._taken_seats())
            self._lift_off = LAST_ARRIVAL + _CROUCH_TICKS // 2
        if 0 <= self._ticks - self._lift_off + 8 < 90 and self._ticks % 2:
            particles.emit(world.front, bursts.SMOKE, self._foot(self._ticks))
        if place := _FIREWORKS.get(self._ticks):
            at = self._pad + Vec2d(*place).rotated(self._up.angle - math.pi / 2)
            for burst in bursts.firework(self._ticks):
                particles.emit(world.front, burst, at)

    def draw(self, frame: Frame) -> None:
        canvas, up, ticks = frame.canvas, self._up, self._since_win(frame.blend)
        foot, angle = self._foot(ticks), up.angle - math.pi / 2
        if not frame.view.sees(*foot, 8):
            return
        is_open, flight = frame.world.is_goal_open or self._berths, ticks - self._lift_off
        if is_open and flight < 0:
            glow = faded(CREAM, 0.4 * (1 - ticks / self._lift_off))
            canvas.triangles(mesh.sunburst(self.porthole, 4.2, frame.idle_time * 0.25, glow))
        hull = self._hull(frame.blend)
        wide, tall = abs(hull.right), abs(hull.up)
        if flight > 0:
            length = min(1.0, flight / 8) * (2.4 + 0.3 * math.sin(frame.idle_time * 30)) * tall
            for colour, size in ((HAZARD_TIP, 1.0), (GOLD, 0.75), (CREAM, 0.45)):
                flame = foot + up * (0.6 - length * size / 2)
                canvas.oval(*flame, size * wide, length * size, colour, angle)
        tint, middle = faded(WHITE, 1.0 if is_open else 0.35), foot + up * (_HEIGHT * tall / 2)
        canvas.sprite(
            "rocket", *middle, _HEIGHT * tall, angle=angle, stretch=wide / tall, tint=tint
        )
        if self._berths:
            self._draw_crew(frame, hull, angle)

    def draw_family(self, frame: Frame) -> None:
        """In front of everything, since they may leap through the ground."""
        if self._family:
            ticks = self._since_win(frame.blend)
            self._family.draw(frame, self._hull(frame.blend), ticks)

    def _seat_players(self, world: World) -> None:
        self._has_company = len(world.players) > 1
        self._berths = {who: berth for who, berth in self._berths.items() if who in world.players}
        for player in world.players:
            if (player.is_aboard or world.progress.won) and player not in self._berths:
                seat = next(seat for seat in PLAYERS_SEATS if seat not in self._taken_seats())
                is_fetched = self._has_company and player.number not in world.progress.arrivals
                self._berths[player] = _Berth(
                    seat, _FETCHING_TICKS if is_fetched else _BOARDING_TICKS
                )
        for berth in self._berths.values():
            berth.ticks += 1

    def _taken_seats(self) -> list[complex]:
        return [berth.seat for berth in self._berths.values()]

    def _draw_crew(self, frame: Frame, hull: Oval, angle: float) -> None:
        """Those who wait watch for the others."""
        page, marks, world, wide = Page(), [], frame.world, abs(hull.right)
        awaited = [each.centre for each in world.leaders if each.player not in self._berths]
        for player, berth in self._berths.items():
            if berth.since_seated(frame.blend) < 0:
                continue
            seat, mood, gaze = Oval.round(hull.at(berth.seat), 0.4 * wide, angle), moods.GLEEFUL, 0j
            if awaited:
                way = (complex(*awaited[0]) - seat.centre) / seat.right
                gaze = 2 * way / (abs(way) + 1)
                mood = moods.HOLLERING if (berth.ticks // 25) % 3 == 2 else mood
            if self._has_company:
                seat = seat.part(0j, 1.15, 1.15)
                page.add(_window(), seat)
                corner = seat.at(
                    complex(math.copysign(1.0, berth.seat.real or berth.seat.imag - 2), -0.7)
                )
                marks.append((player.number, Oval.round(corner, 0.24 * wide, frame.view.angle)))
            add_hero(page, frame.outfit_of(player), mood, seat, gaze)
        for number, place in marks:
            page.add(mark_sketch(number), place)
        page.draw(frame.canvas)

    def _crew_size(self, blend: float) -> float:
        """It grows for company, whose faces must be told apart from far off."""
        berths = self._berths.values() if self._has_company else ()
        return 1 + _SWELLING * sum(swell(berth.since_seated(blend)) for berth in berths)

    def _hull(self, blend: float) -> Oval:
        """From its foot, and squashed as it crouches and springs."""
        ticks = self._since_win(blend)
        flight = ticks - self._lift_off
        crouch = min(1.0, max(0.0, 1 + flight / _CROUCH_TICKS))
        tall = 1 - 0.16 * (crouch if flight < 0 else math.exp(-flight / 12) * math.cos(flight / 3))
        for_kin = self._family.rocket_size(ticks) if self._family else 1.0
        up = complex(*self._up) * (self._crew_size(blend) + for_kin - 1)
        return Oval(complex(*self._foot(ticks)), up * -1j * tall**-0.6, up * tall)

    def _since_win(self, blend: float) -> float:
        return max(0.0, self._ticks - 1 + blend)

    def _foot(self, ticks: float) -> Vec2d:
        return self._pad + self._up * (_CLIMB * max(0.0, ticks - self._lift_off) ** 2)


@functools.cache
def _window() -> Sketch:
    pencil = Pencil()
    pencil.oval(0j, 2.36, 2.36, INK)
    return pencil.sketch()
