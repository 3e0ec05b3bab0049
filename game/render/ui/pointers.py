"""Drops at the screen's edge that point to what is unseen: a passed goal, players and more."""

import cmath
import functools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pymunk import Vec2d

from game.render.colours import CREAM, INK, Colour
from game.render.gfx.cameras import HEIGHT, WIDTH, CameraView
from game.render.gfx.canvas import Canvas
from game.render.outfit import Outfit
from game.render.players import draw_mark, outfit_in
from game.render.ui.faces import moods
from game.render.ui.faces.portraits import add_face
from game.render.ui.faces.sketch import Oval, Page
from game.sim.jelly.state import Jelly, Role
from game.sim.world import World

_GOAL_RADIUS, _PLAYER_RADIUS, _PIECE_RADIUS = 34, 28, 22
_BORDER = 4
_MIDDLE = complex(WIDTH / 2, HEIGHT / 2)
_ACROSS, _UP = WIDTH / 2 - 70, HEIGHT / 2 - 150  # from the middle; clear of all else that is shown
_TRACK = 4 * (_ACROSS + _UP)  # the length of that box's edge, which pointers slide along
_SPACING = 1.12  # times their width, which leaves room to turn a corner
_FADE = 1.5  # tiles off the screen by which one is fully shown
_POINT = math.sqrt(2)  # times its radius, from its middle to its tip; its sides are then tangents


@dataclass(frozen=True)
class Pointer:
    way: complex  # on the screen, and of length 1
    radius: float  # it grows from nothing as its target leaves the screen
    piece: Jelly | None = None  # whose face it shows
    picture: Callable[[Canvas, complex, float], None] | None = None  # or this, given its disc
    colour: Colour = INK


def way_back(world: World, view: CameraView) -> tuple[Vec2d, float]:
    """The goal's direction on the screen, and how strongly to show it: 0 is not at all."""
    progress = world.progress
    way, strength = way_to(progress.goal, view)
    past = (world.front.centre - progress.goal).dot((progress.goal - progress.start).normalized())
    is_wanted = not (world.front.is_gone or progress.won) and world.is_goal_open
    return way, is_wanted * max(0.0, min(strength, past / _FADE))


def pointers(world: World, view: CameraView, others: Sequence[Pointer] = ()) -> list[Pointer]:
    way, strength = way_back(world, view)
    found = [Pointer(complex(*way), _GOAL_RADIUS * strength, picture=_draw_rocket)]
    for jelly in () if world.progress.won else world.jellies:
        if jelly.role is not Role.LOST and not jelly.is_gone:
            found += _pointers_to(world, jelly, view)
    return [pointer for pointer in (*found, *others) if pointer.radius > 1]


def _pointers_to(world: World, jelly: Jelly, view: CameraView) -> list[Pointer]:
    """A piece shows its face, and a player among friends their mark."""
    way, strength = way_to(jelly.centre, view)
    if not strength or (jelly.role is Role.LEADING and len(world.players) == 1):
        return []
    tint = outfit_in(world, jelly.player, Outfit()).tint_of(jelly.members[0])
    if jelly.role is not Role.LEADING:
        return [Pointer(complex(*way), _PIECE_RADIUS * strength, jelly, colour=tint)]
    mark = functools.partial(_draw_mark, jelly.player.number)
    return [Pointer(complex(*way), _PLAYER_RADIUS * strength, picture=mark, colour=tint)]


def spread_out(shown: list[Pointer]) -> list[complex]:
    """A place for each. Those that would overlap stand in a row, centred on where they would be."""
    wishes = [_along_track(pointer.way) for pointer in shown]
    order = sorted(range(len(shown)), key=wishes.__getitem__)
    # The track is a loop, so it is cut where there is most room.
    cut = max(range(len(order)), key=lambda n: (wishes[order[n]] - wishes[order[n - 1]]) % _TRACK)
    origin = wishes[order[cut]]
    wishes = [(wish - origin) % _TRACK for wish in wishes]
    widths = [2 * (pointer.radius + _BORDER) * _SPACING for pointer in shown]

    def ends(row: list[int]) -> tuple[float, float]:
        middle, width = sum(wishes[i] for i in row) / len(row), sum(widths[i] for i in row)
        return middle - width / 2, middle + width / 2

    rows: list[list[int]] = []
    for index in order[cut:] + order[:cut]:
        rows.append([index])
        while len(rows) > 1 and ends(rows[-2])[1] > ends(rows[-1])[0]:
            rows[-2:] = [rows[-2] + rows[-1]]
    places = [0j] * len(shown)
    for row in rows:
        reached = origin + ends(row)[0]
        for index in sorted(row):  # not by their wishes, or they would swap as their pieces hop
            places[index] = _on_track(reached + widths[index] / 2)
            reached += widths[index]
    return places


def draw_pointers(
    canvas: Canvas, world: World, view: CameraView, others: Sequence[Pointer]
) -> None:
    if not (shown := pointers(world, view, others)):
        return
    placed, page = list(zip(shown, spread_out(shown), strict=True)), Page()
    for pointer, at in placed:
        _draw_drop(canvas, at, pointer.way, pointer.radius + _BORDER, CREAM)
    for pointer, at in placed:
        _draw_drop(canvas, at, pointer.way, pointer.radius, pointer.colour)
        if piece := pointer.piece:
            oval = Oval.round(at, pointer.radius * 1.1)
            add_face(page, piece.members[0], _mood(piece), oval, tint=pointer.colour)
    page.draw(canvas)
    for pointer, at in placed:
        if pointer.picture:
            pointer.picture(canvas, at, pointer.radius)


def _draw_rocket(canvas: Canvas, at: complex, radius: float) -> None:
    canvas.sprite("rocket", at.real, at.imag, 1.6 * radius)


def _draw_mark(number: int, canvas: Canvas, at: complex, radius: float) -> None:
    draw_mark(canvas, number, at.real, at.imag, 1.15 * radius)


def _draw_drop(canvas: Canvas, at: complex, way: complex, radius: float, colour: Colour) -> None:
    """Its point is the corner of a square."""
    middle, angle = at + way * radius * (_POINT - math.sqrt(0.5)), cmath.phase(way) + math.pi / 4
    canvas.box(middle.real, middle.imag, radius, radius, colour, radius=2, angle=angle)
    canvas.disc(at.real, at.imag, radius, colour)


def _mood(piece: Jelly) -> moods.Mood:
    if piece.is_floating:
        return moods.BLISSFUL
    if piece.player.is_calling:
        return moods.HURRYING
    return moods.PATIENT if piece.role is Role.SITTING else moods.FORLORN


def way_to(place: Vec2d, view: CameraView) -> tuple[Vec2d, float]:
    """Its direction on the screen, and from 0 to 1 how far out of sight it is."""
    offset = (place - (view.x, view.y)).rotated(-view.angle)
    outside = max(abs(offset.x) - view.width / 2, abs(offset.y) - view.height / 2)
    return offset.normalized(), max(0.0, min(1.0, outside / _FADE))


def _along_track(way: complex) -> float:
    """Where a line from the middle meets it, counter-clockwise from its bottom right corner."""
    at = way / max(abs(way.real) / _ACROSS, abs(way.imag) / _UP)
    from_corner = (_ACROSS - at.real) + (at.imag + _UP)
    is_first_half = at.real / _ACROSS + at.imag / _UP >= 0
    return from_corner if is_first_half else _TRACK - from_corner


def _on_track(distance: float) -> complex:
    half, distance = divmod(distance % _TRACK, _TRACK / 2)
    at = complex(_ACROSS - max(0.0, distance - 2 * _UP), min(distance - _UP, _UP))
    return _MIDDLE + (-at if half else at)
