"""The planets, toys, hazards and prizes of a map."""

import math

import numpy as np

from game.level import things
from game.level.grid import Cell
from game.level.model import Level
from game.render.colours import CREAM, GOLD, INK, JELLY, WOOD, WOOD_DARK, kin_colour, mix
from game.render.maps.sheet import Sheet
from game.render.palettes import Palette
from game.render.world.planets.looks import looks_of

_LEAST_PIXELS = 7  # a prize is never drawn smaller than this


def draw_planets(sheet: Sheet, level: Level, palette: Palette) -> None:
    planets, faint = level.all(things.Planet), mix(palette.sky_middle, CREAM, 0.2)
    for planet in planets:
        if planet.field < 1000:
            sheet.disc(planet.x, planet.y, planet.field, faint, outline=0.1)
        if planet.period:
            sheet.disc(*planet.hub, planet.orbit_radius, CREAM, outline=0.12)
    for planet, look in zip(planets, looks_of(level), strict=True):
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


def draw_things(sheet: Sheet, level: Level) -> None:
    grid, least = level.grid, _LEAST_PIXELS / sheet.scale
    for thing in level.things:
        if not isinstance(thing, things.Planet | things.Sign | things.Kin):
            _draw_thing(sheet, thing, least)
    for member, kin in enumerate(level.all(things.Kin), 1):
        _draw_kin(sheet, kin, member, max(0.8, least))
    for x, y in grid.find(Cell.SPIKES):
        dx, dy = grid.root_of(x, y)
        sheet.sprite("spikes", x + 0.5, y + 0.5, 1.1, math.degrees(math.atan2(dy, dx)) + 90)
    for x, y in grid.find(Cell.GEM):
        sheet.sprite("gem", x + 0.5, y + 0.5, max(1.0, least))
    for x, y in grid.find(Cell.CHECKPOINT):
        _draw_flag(sheet, x + 0.5, y)
    for cell, point, name, height in (
        (Cell.GOAL, level.goal, "rocket", max(4.0, 5 * least)),
        (Cell.START, level.start, "icon", max(2.0 * math.sqrt(level.size), 2.6 * least)),
    ):
        places = [(x + 0.5, y + height * 0.45) for x, y in grid.find(cell)]
        for place in [point] if point else places:
            sheet.sprite(name, *place, height)


def _draw_thing(sheet: Sheet, thing: things.Thing, least: float) -> None:
    x, y = thing.x, thing.y
    sprites = {
        things.Gem: ("gem", 0.0, max(1.0, least)),
        things.Star: ("star", 0.0, max(1.8, 2 * least)),
        things.Mushroom: ("mushroom", 0.6, 1.3),
        things.Beetle: ("beetle", 0.6, 1.2),
    }
    match thing:
        case _ if type(thing) in sprites:
            name, lift, height = sprites[type(thing)]
            sheet.sprite(name, x, y + lift, height)
        case things.Checkpoint():
            sheet.disc(x, y, 0.4, JELLY)
        case things.Crate():
            sheet.sprite("crate", x, y, thing.size)
        case things.Block() if thing.width == thing.height:
            sheet.sprite("block", x, y, thing.height)
        case things.Rock() | things.Moon():
            sheet.sprite(type(thing).__name__.lower(), x, y, 2 * thing.radius)
        case things.Belt():
            for index in range(min(thing.count, 90)):
                reach, angle = thing.radius + thing.width * (index * 0.37 % 1 - 0.5), index * 2.4
                sheet.disc(x + reach * math.cos(angle), y + reach * math.sin(angle), 0.2, CREAM)
        case things.Target():
            sheet.disc(x, y, thing.radius, CREAM, outline=0.3)
        case things.Swing():
            sheet.box(x, y - thing.length / 2, 0.16, thing.length, WOOD_DARK)
            sheet.disc(x, y - thing.length, 0.9, WOOD)
        case _:
            # Any other toy is a plank sized by its fields, so a new one needs no code.
            width, height = getattr(thing, "width", 1.6), getattr(thing, "height", 0.6)
            sheet.box(x, y, width, height, WOOD_DARK, radius=0.2)
            sheet.box(x, y, width - 0.2, height - 0.2, WOOD, radius=0.1)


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


def _draw_flag(sheet: Sheet, x: float, y: float) -> None:
    sheet.polygon([(x, y + 1.8), (x + 1.3, y + 2.25), (x, y + 2.7)], JELLY)
    sheet.box(x, y + 1.4, 0.16, 2.8, CREAM)
