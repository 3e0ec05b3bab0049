"""Turns a map's objects into things, the route and the two ends."""

import dataclasses
from collections import Counter
from typing import Annotated, Any, get_args, get_origin

from game.level.formats.fields import read_table, read_value, schema
from game.level.formats.tiled.converting.draft import Draft
from game.level.formats.tiled.converting.foreign_objects import add_enemies, add_mover
from game.level.formats.tiled.exact_values import corrected
from game.level.formats.tiled.meanings import CELLS, ENEMY, MOVER, SCENERY, meaning_of, role_of
from game.level.formats.tiled.object_shapes import POINT, SHAPES, ObjectShape
from game.level.formats.tiled.parsing.map_objects import MapObject
from game.level.formats.tiled.parsing.node import as_number
from game.level.formats.tiled.parsing.tiled_map import MapLayer
from game.level.formats.versions import upgraded
from game.level.limits import MAX_OBJECTS, MAX_TEXT, too_many
from game.level.model import MAX_BODIES, MAX_PLANETS
from game.level.things import KINDS, Coordinate, Hint, Thing
from game.text_file import quoted, suggest

HUB, AROUND = "hub", "around"  # a point to orbit, and the property of a planet that names it
CLASSES: dict[str, type[Thing]] = {**KINDS, "route": Hint, "start": Thing, "goal": Thing}
TYPES = tuple(dict.fromkeys((*CLASSES, HUB, *CELLS)))
_FOR_A_POINT = {"planet": {"radius": 4.0}, "belt": {"radius": 10.0}}  # keys that have no default
_SWITCHES = {"true": True, "false": False}


def typed(values: dict[str, object], types: dict[str, Any]) -> dict[str, object]:
    """A new property in Tiled is text unless its maker says otherwise, so read text as needed."""

    def convert(value: object, wanted: Any) -> object:
        if get_origin(wanted) is Annotated:
            value = as_number(value)
            if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
                return int(value)
            return value
        is_switch = wanted is bool and isinstance(value, str)
        return _SWITCHES.get(str(value).strip().lower(), value) if is_switch else value

    return {key: convert(value, types.get(key)) for key, value in values.items()}


def meaning_of_object(shape: MapObject, role: str | None, is_own: bool) -> str | None:
    kind = shape.kind
    if not is_own and kind in ("platform", "block") and role in ("ground", MOVER):
        return role  # in another game these words mean no toy of ours
    if kind in TYPES:
        return kind
    if kind:
        return None if is_own else role_of(kind) or role
    if shape.tile:
        return meaning_of(shape.tile, shape.gid, role)
    if shape.name.lower() in TYPES:
        return shape.name.lower()
    if shape.form == "text":
        return "sign"
    return role or role_of(shape.name)


class ObjectPlacer:
    def __init__(
        self, draft: Draft, meanings: list[tuple[MapLayer, MapObject, str | None]]
    ) -> None:
        self._draft, self._meanings = draft, meanings
        self._by_id = {shape.id: shape for _, shape, _ in meanings}
        counts = Counter(meaning for _, _, meaning in meanings)
        self._has_planets = counts["planet"] > 0
        # The level is checked in full later. This spares making thousands of things first.
        bodies = sum(counts[kind] for kind in KINDS if kind not in ("planet", "gem", "checkpoint"))
        for count, most, noun in (
            (bodies, MAX_BODIES, "bodies"),
            (counts["planet"], MAX_PLANETS, "planets"),
        ):
            if count > most:
                draft.complain("", too_many(count, most, noun))

    def paint_shapes(self) -> None:
        for _, shape, meaning in self._meanings:
            if meaning and self._is_cell(meaning):
                if meaning == "checkpoint":  # a flag stands at its foot, however big it is drawn
                    foot = shape.centre[0], shape.centre[1] + shape.size[1] / 2 - 0.5
                    shape = dataclasses.replace(shape, corners=(foot,), size=(0.0, 0.0))
                columns, rows = self._draft.painted.covered_by(shape)
                if not len(rows):
                    self._draft.notice(f"{shape.node.label}: it covers no cell of the map")
                self._draft.paint(columns, rows, CELLS[meaning], shape.node)

    def place_things(self) -> None:
        draft = self._draft
        for layer, shape, meaning in self._meanings:
            if meaning in (HUB, ENEMY) or (meaning and self._is_cell(meaning)):
                continue
            if meaning in CLASSES:
                self._place(shape, meaning)
            elif meaning == MOVER:
                add_mover(draft, shape)
            elif meaning == SCENERY:
                draft.notice(f"{layer.node.label}: scenery is left out")
            elif shape.kind:
                cause = f"unknown type {quoted(shape.kind)}; {suggest(shape.kind, TYPES)}"
                notice = f"{layer.node.label}: left out objects of type {quoted(shape.kind)}"
                draft.not_understood(shape.node, cause, notice)
            else:
                draft.notice(f"{layer.node.label}: left out objects that have no type")
        if enemies := [shape for _, shape, meaning in self._meanings if meaning == ENEMY]:
            add_enemies(draft, enemies)

    def _is_cell(self, meaning: str) -> bool:
        is_flag = meaning == "checkpoint" and not self._has_planets
        return is_flag or (meaning in CELLS and meaning not in CLASSES)

    def _place(self, shape: MapObject, kind: str) -> None:
        draft = self._draft
        shape = dataclasses.replace(shape, node=shape.node.called(f"{shape.node.label} ({kind})"))
        if kind in draft.ends:
            shape.node.fail(f"the map has more than one {kind}")
        draft.nodes.setdefault(kind, shape.node)
        is_path = kind == "route" and shape.form == "polyline"
        if is_path and len(draft.route) + len(shape.corners) > MAX_OBJECTS:
            shape.node.fail(f"it makes more objects than the limit of {MAX_OBJECTS:,}")
        for centre in shape.corners if is_path else (shape.centre,):
            values = self._values(dataclasses.replace(shape, centre=centre), kind)
            thing = read_table(CLASSES[kind], values, lambda _, cause: shape.node.fail(cause))
            if isinstance(thing, Hint):
                step = as_number(shape.name)
                last = draft.route[-1][0] if draft.route else 0.0
                draft.route.append((step if isinstance(step, int | float) else last, thing))
            elif kind in KINDS:
                draft.things.append(thing)
            else:
                draft.ends[kind] = thing.x, thing.y

    def _values(self, shape: MapObject, kind: str) -> dict[str, object]:
        form, types = SHAPES.get(kind, POINT), schema(CLASSES[kind])[0]
        drawn: dict[str, object] = {**form.measure(self._draft.to_level(shape.centre), shape.size)}
        given = typed(shape.properties, types)
        if kind == "planet":
            drawn |= self._hub(shape, given.pop(AROUND, 0))
        if kind == "sign" and "text" not in given:
            words = shape.text if shape.form == "text" else shape.name or "A sign"
            drawn["text"] = words if self._draft.is_own else words[:MAX_TEXT]
        for key in given:
            if key in drawn:
                shape.node.fail(f"{key} comes from how it is drawn; delete the property")
        values = corrected({**_FOR_A_POINT.get(kind, {}), **drawn, **given}, shape.node)
        values = upgraded(kind, values, self._draft.version)
        for key in [key for key in values if key not in types]:
            cause = f"unknown property {quoted(key)}; {suggest(key, types)}"
            notice = f"left out the property {quoted(key)} of each {kind}"
            self._draft.not_understood(shape.node, cause, notice)
            del values[key]
        self._fit(shape, form, values, {key: types[key] for key in form.keys if key in drawn})
        # A default may lie outside the range that can be asked for, as a min_radius of 0 does.
        defaults = _defaults(CLASSES[kind])
        return {k: v for k, v in values.items() if type(v) is bool or v != defaults.get(k, ...)}

    def _hub(self, shape: MapObject, reference: object) -> dict[str, object]:
        number = as_number(reference)
        if not number:
            return {}
        if not isinstance(number, int) or number not in self._by_id:
            shape.node.fail(f"{AROUND} must be an object of this map, not {quoted(number)}")
        place = POINT.measure(self._draft.to_level(self._by_id[number].centre), (0, 0))
        return {"orbit_x": place["x"], "orbit_y": place["y"]}

    def _fit(
        self, shape: MapObject, form: ObjectShape, values: dict[str, object], sides: dict[str, Any]
    ) -> None:
        """Nobody draws to a limit by eye, so take the nearest size allowed, and say so."""
        label, (width, height) = shape.node.label, shape.size
        if sides and form.width == form.height and abs(width - height) > 0.05 * max(shape.size):
            self._draft.notice(f"{label}: its width and height differ, so their mean is used")
        if shape.rotation % 360 and form.form in ("box", "tile", "text"):
            self._draft.notice(f"{label}: it cannot be turned, so it lies level")
        for key, wanted in sides.items():
            span = get_args(wanted)[1]
            size = read_value(key, values[key], Coordinate, lambda _, cause: shape.node.fail(cause))
            if (fitted := min(span.high, max(span.low, size))) != size:
                self._draft.notice(f"{label}: its {key} of {size:g} is taken as {fitted:g}")
                values[key] = fitted


def _defaults(kind: Any) -> dict[str, object]:
    return {field.name: field.default for field in dataclasses.fields(kind)}
