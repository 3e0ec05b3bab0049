"""The planets, toys, hazards and prizes of a map."""

import math

import numpy as np
import shapely

from game.level import things
from game.level.creatures import Creature
from game.level.grid import Cell
from game.level.ground.regions import grown, widened
from game.level.ground.seats import foot_of, spike_seat
from game.level.machines import MACHINES, is_hidden
from game.level.model import Level
from game.render.colours import CREAM, GOLD, INK, JELLY, WOOD, WOOD_DARK, kin_colour, mix, rgb
from game.render.maps.cells import spots_in
from game.render.maps.creatures import draw_creature
from game.render.maps.footing import Footing, degrees_of
from game.render.maps.machines import draw_machine
from game.render.maps.pen import Pen
from game.render.maps.sheet import Pose, Sheet
from game.render.maps.wiring import Wiring
from game.render.palettes import Palette
from game.render.world.planets.looks import looks_of

_LEAST_PIXELS = 7  # a prize is never drawn smaller than this
_LONGEST_TOY, _LONGEST_MACHINE = 24, 100  # tiles from its own point
_VINE = rgb("4fb83c")
_ROUND_THINGS = things.Gem, things.Star, things.Rock, things.Moon, things.Belt, things.Target
_NOT_TOYS = things.Planet, things.Sign, things.Landmark, things.Kin
_MACHINES = tuple(MACHINES.values())


def draw_fields(sheet: Sheet, level: Level, palette: Palette) -> None:
    """How far each planet pulls, and the path of one that moves."""
    faint, view = mix(palette.sky_middle, CREAM, 0.2), shapely.box(*widened(sheet.area, 1))
    for ground, field in level.pulls:
        if shapely.dwithin(ground, view, field):
            edge = grown(ground, field).boundary
            for line in shapely.get_parts(shapely.clip_by_rect(edge, *view.bounds)):
                sheet.line(line.coords, faint, 0.1)
    for planet in level.all(things.Planet):
        if planet.field < 1000:
            sheet.disc(planet.x, planet.y, planet.field, faint, outline=0.1)
        if planet.period:
            sheet.disc(*planet.hub, planet.orbit_radius, CREAM, outline=0.12)


def draw_planets(sheet: Sheet, level: Level, palette: Palette) -> None:
    for planet, look in zip(level.all(things.Planet), looks_of(level), strict=True):
        x, y, radius = planet.x, planet.y, planet.radius
        if not sheet.area.holds(x, y, planet.largest + planet.ocean + 1):
            continue
        if planet.ocean:
            sheet.disc(x, y, radius + planet.ocean, palette.water)
        _draw_thorns(sheet, planet)
        sheet.disc(x, y, radius, look.crust)
        sheet.disc(x, y, radius - 0.45, look.flesh)
        for (edge, _, other), colour in look.markings:
            outline = edge if other is None else np.concatenate((edge, other[::-1]))
            sheet.polygon(outline * (radius - 0.35) + (x, y), colour)
        for limit in (planet.min_radius, planet.max_radius):
            sheet.disc(x, y, limit, GOLD, outline=0.12)


def draw_things(sheet: Sheet, level: Level, with_wires: bool) -> None:
    footing, least = Footing(level), _LEAST_PIXELS / sheet.scale
    wiring = Wiring(sheet, level, footing)
    if with_wires:
        wiring.draw_wires()
    for thing in level.things:
        if isinstance(thing, things.Checkpoint):
            seat = footing.seat_near((thing.x, thing.y))
            _draw_flag(sheet, Pose(*seat.foot, degrees_of(seat)))
        elif isinstance(thing, _ROUND_THINGS):
            _draw_round_thing(sheet, thing, least)
        elif is_hidden(thing):
            continue
        elif isinstance(thing, _MACHINES):
            if sheet.area.holds(thing.x, thing.y, _LONGEST_MACHINE):
                pen = Pen(sheet, Pose(thing.x, thing.y, footing.angle_of(thing)))
                draw_machine(pen, thing, wiring.colour_of(thing))
        elif not isinstance(thing, _NOT_TOYS) and sheet.area.holds(thing.x, thing.y, _LONGEST_TOY):
            _draw_toy(sheet, thing, Pose(thing.x, thing.y, footing.angle_of(thing)))
    for member, kin in enumerate(level.all(things.Kin), 1):
        _draw_kin(sheet, kin, member, max(0.8, least))
    _draw_marks(sheet, level, least)
    wiring.draw_badges()


def _draw_marks(sheet: Sheet, level: Level, least: float) -> None:
    """What the map's cells hold, and the start and the goal."""
    terrain = level.terrain
    for spot in spots_in(sheet.area, terrain, Cell.SPIKES):
        (x, y), (dx, dy) = seat = spike_seat(terrain, spot)
        sheet.sprite("spikes", x + dx / 2, y + dy / 2, 1.1, degrees_of(seat))
    for x, y in spots_in(sheet.area, terrain, Cell.GEM):
        sheet.sprite("gem", x + 0.5, y + 0.5, max(1.0, least))
    for spot in spots_in(sheet.area, terrain, Cell.CHECKPOINT):
        _draw_flag(sheet, Pose(*foot_of(terrain, spot)))
    for cell, point, name, height in (
        (Cell.GOAL, level.goal, "rocket", max(4.0, 5 * least)),
        (Cell.START, level.start, "icon", max(2.0 * math.sqrt(level.size), 2.6 * least)),
    ):
        feet = (foot_of(terrain, spot) for spot in spots_in(sheet.area, terrain, cell))
        places = [(x, y + height * 0.45) for x, y in feet]
        for place in [point] if point else places:
            sheet.sprite(name, *place, height)


def _draw_round_thing(sheet: Sheet, thing: things.Thing, least: float) -> None:
    x, y = thing.x, thing.y
    match thing:
        case things.Gem():
            sheet.sprite("gem", x, y, max(1.0, least))
        case things.Star():
            sheet.sprite("star", x, y, max(1.8, 2 * least))
        case things.Rock() | things.Moon():
            sheet.sprite(type(thing).__name__.lower(), x, y, 2 * thing.radius)
        case things.Belt():
            for index in range(min(thing.count, 90)):
                reach, angle = thing.radius + thing.width * (index * 0.37 % 1 - 0.5), index * 2.4
                sheet.disc(x + reach * math.cos(angle), y + reach * math.sin(angle), 0.2, CREAM)
        case things.Target():
            sheet.disc(x, y, thing.radius, CREAM, outline=0.3)


def _draw_toy(sheet: Sheet, thing: things.Thing, pose: Pose) -> None:
    def sprite(name: str, lift: float, height: float) -> None:
        sheet.sprite(name, *pose.at(0, lift), height, pose.degrees)

    match thing:
        case things.Mushroom():
            sprite("mushroom", 0.6, 1.3)
        case things.Beetle():
            sprite("beetle", 0.6, 1.2)
        case things.Crate():
            sprite("crate", 0, thing.size)
        case things.Block():
            _draw_block(sheet, thing, pose)
        case things.Swing():
            sheet.plank(pose.raised(-thing.length / 2), (0.16, thing.length), WOOD_DARK)
            sheet.disc(*pose.at(0, -thing.length), 0.9, WOOD)
        case Creature():
            draw_creature(sheet, thing, pose)
        case things.Vine():
            _draw_vine(sheet, thing, pose)
        case _:
            # Any other toy is a plank sized by its fields, so a new one needs no code.
            width, height = getattr(thing, "width", 1.6), getattr(thing, "height", 0.6)
            sheet.plank(pose, (width, height), WOOD_DARK, radius=0.2)
            sheet.plank(pose, (width - 0.2, height - 0.2), WOOD, radius=0.1)


def _draw_block(sheet: Sheet, block: things.Block, pose: Pose) -> None:
    """As a row of squares, so that a plug or a dam is not taken for a plank."""
    side, length = sorted((block.width, block.height))
    for along in np.linspace(side - length, length - side, math.ceil(length / side)) / 2:
        place = pose.at(along, 0) if block.width > block.height else pose.at(0, along)
        sheet.sprite("block", *place, side, pose.degrees)


def _draw_vine(sheet: Sheet, vine: things.Vine, root: Pose) -> None:
    length, down = vine.full_length, np.subtract(root.at(0, -1), root[:2])
    shares = np.linspace(0, 1, math.ceil(length) + 1)[:, None]
    span = math.hypot(vine.dx, vine.dy)
    sag = math.sqrt((length - span) * (length / 4 + span / 8))  # near enough, taut or in a loop
    drops = 4 * sag * shares * (1 - shares) if vine.is_slung else length * shares
    points = root[:2] + shares * (vine.dx, vine.dy) + drops * down
    sheet.line(points, mix(_VINE, INK, 0.7), 0.5)
    sheet.line(points, _VINE, 0.3)
    for index, (x, y) in enumerate(points[1:].tolist()):
        sheet.sprite("vine_leaf", x + 0.45 * (-1) ** index, y, 0.55, 180 * index, _VINE)
    sheet.sprite("vine_bead", x, y, 0.8)


def _draw_kin(sheet: Sheet, kin: things.Kin, member: int, radius: float) -> None:
    colour = kin_colour(member)
    sheet.disc(kin.x, kin.y, radius, mix(colour, INK, 0.6))
    sheet.disc(kin.x, kin.y, radius * 0.84, colour)
    for side in (-0.32, 0.32):
        sheet.disc(kin.x + side * radius, kin.y + 0.12 * radius, radius * 0.15, INK)


def _draw_thorns(sheet: Sheet, planet: things.Planet) -> None:
    count, reach = math.ceil(math.radians(planet.spikes) * planet.radius), planet.radius + 0.45
    for arc in range(planet.spike_arcs):
        for index in range(count):
            turn = planet.spikes_at + 360 * arc / planet.spike_arcs
            turn += planet.spikes * ((index + 0.5) / count - 0.5)
            dx, dy = math.cos(math.radians(turn)), math.sin(math.radians(turn))
            sheet.sprite("spikes", planet.x + reach * dx, planet.y + reach * dy, 1.1, turn - 90)


def _draw_flag(sheet: Sheet, foot: Pose) -> None:
    sheet.polygon([foot.at(0, 1.8), foot.at(1.3, 2.25), foot.at(0, 2.7)], JELLY)
    sheet.plank(foot.raised(1.4), (0.16, 2.8), CREAM)
