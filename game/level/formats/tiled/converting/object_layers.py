"""Turns a map's objects into things, the route and the two ends."""

from dataclasses import fields, replace
from typing import get_args

from game.level.formats.fields import read_table, read_value, schema
from game.level.formats.tiled.converting.draft import Draft, typed
from game.level.formats.tiled.converting.foreign_objects import add_enemies, add_mover
from game.level.formats.tiled.converting.shape_objects import has_field
from game.level.formats.tiled.exact_values import corrected
from game.level.formats.tiled.meanings import CELLS, CURVE, ENEMY, MOVER, PIN, SHAPE, SOFT, SPAWN
from game.level.formats.tiled.notices import LATER_FORMAT
from game.level.formats.tiled.object_shapes import POINT, SHAPES, ObjectShape, can_turn
from game.level.formats.tiled.parsing.map_objects import MapObject
from game.level.formats.tiled.parsing.node import Table, as_number
from game.level.formats.versions import GAINED_KEYS, too_old, upgraded, words_in
from game.level.kinds import KINDS
from game.level.limits import MAX_OBJECTS, MAX_TEXT
from game.level.things import Coordinate, Hint, Thing
from game.text_file import quoted

HUB, AROUND = "hub", "around"  # a point to orbit, and the property of a planet that names it
TYPES = tuple(
    dict.fromkeys((*KINDS, "route", "start", "goal", HUB, SHAPE, SOFT, PIN, CURVE, *CELLS))
)
_CLASSES: dict[str, type[Thing]] = {**KINDS, "route": Hint, "start": Thing, "goal": Thing}
_FOR_A_POINT: dict[str, Table] = {  # keys that have no default
    "planet": {"radius": 4.0},
    "belt": {"radius": 10.0},
    "landmark": {"look": "bloom"},
}


class ObjectPlacer:
    def __init__(self, draft: Draft, meanings: list[tuple[MapObject, str | None]]) -> None:
        self._draft, self._meanings = draft, meanings
        self._by_id = {shape.node.whole("id", 0): shape for shape, _ in meanings}
        self.has_planets = any(
            meaning == "planet" or (meaning in (SHAPE, SOFT) and has_field(shape))
            for shape, meaning in meanings
        )

    def paint_cells(self) -> None:
        draft = self._draft
        for shape, meaning in self._meanings:
            if shape.form == "capsule" and meaning not in (SHAPE, SOFT):
                draft.notices.add("capsules are taken as rectangles", shape.node.label)
            if meaning and self._is_cell(meaning):
                if meaning == "checkpoint":  # a flag stands at its foot, however big it is drawn
                    foot = shape.centre[0], shape.centre[1] + shape.size[1] / 2 - 0.5
                    shape = replace(shape, corners=(foot,), size=(0.0, 0.0))
                columns, rows = draft.painted.covered_by(shape)
                if not len(rows):
                    draft.notices.add("left out, as they cover no cell", shape.node.label)
                draft.paint(columns, rows, CELLS[meaning], shape.node)

    def place_things(self) -> None:
        for shape, meaning in sorted(self._meanings, key=lambda pair: pair[1] == SPAWN):
            if meaning == MOVER:
                add_mover(self._draft, shape)
            elif meaning == SPAWN or (meaning in _CLASSES and not self._is_cell(meaning)):
                self._place(shape, "start" if meaning == SPAWN else meaning)
        add_enemies(self._draft, [shape for shape, meaning in self._meanings if meaning == ENEMY])

    def _is_cell(self, meaning: str) -> bool:
        is_flag = meaning == "checkpoint" and not self.has_planets
        return is_flag or (meaning in CELLS and meaning not in _CLASSES)

    def _place(self, shape: MapObject, kind: str) -> None:
        """Another game's properties may mean something else, so it is also tried without them."""
        shape = shape.labelled(kind)
        with self._draft.notices.excusing("left out properties that do not fit"):
            self._add(shape, kind)
            return
        with self._draft.notices.excusing("left out objects that cannot be read"):
            self._add(replace(shape, properties={}, tile_properties={}), kind)

    def _add(self, shape: MapObject, kind: str) -> None:
        draft = self._draft
        if draft.ends.get(kind) and draft.is_own:
            shape.node.fail(f"the map has more than one {kind}")
        draft.nodes.setdefault(kind, shape.node)
        is_path = kind == "route" and shape.form == "polyline"
        if is_path and len(draft.route) + len(shape.corners) > MAX_OBJECTS:
            shape.node.fail(f"it makes more objects than the limit of {MAX_OBJECTS:,}")
        for centre in shape.corners if is_path else (shape.centre,):
            values = self._values(replace(shape, centre=centre), kind)
            thing = read_table(_CLASSES[kind], values, shape.node.complain)
            for word in words_in(thing).values():
                draft.check_word(shape.node, word)
            if isinstance(thing, Hint):
                step = as_number(shape.name)
                last = draft.route[-1][0] if draft.route else 0.0
                draft.route.append((step if isinstance(step, int | float) else last, thing))
            elif kind in KINDS:
                draft.things.append(thing)
                draft.sources.setdefault(thing, shape.node)
            else:
                draft.ends[kind].append((thing.x, thing.y))

    def _values(self, shape: MapObject, kind: str) -> Table:
        draft, form, types = self._draft, SHAPES.get(kind, POINT), schema(_CLASSES[kind])[0]
        if not draft.is_own:  # where the later keys may mean anything
            later = (*GAINED_KEYS, "angle") if can_turn(_CLASSES[kind]) else GAINED_KEYS
            types = {key: wanted for key, wanted in types.items() if key not in later}
        rotation = self._rotation(shape, kind)
        drawn: Table = form.measure(draft.painted.to_level(shape.centre), shape.size, rotation)
        keys = [key for key in types if key in shape.tile_properties and key not in drawn]
        if not too_old(draft.version, kind):  # an older toy's tile may always have had them
            keys = [key for key in keys if not (key in GAINED_KEYS and too_old(draft.version, key))]
        given = {key: shape.tile_properties[key] for key in keys} | shape.properties
        given = {key: typed(value, types.get(key)) for key, value in given.items()}
        if rotation:
            given.pop("angle", None)  # an export has one for 0, and the toy has since been turned
        if kind == "planet":
            drawn |= self._hub(shape, given.pop(AROUND, 0))
        if kind == "sign" and "text" not in given:
            words = shape.text if shape.form == "text" else shape.name or "A sign"
            drawn["text"] = words if draft.is_own else words[:MAX_TEXT]
        for key in given:
            if key in drawn:
                shape.node.fail(f"{key} comes from how it is drawn; delete the property")
        values = corrected({**_FOR_A_POINT.get(kind, {}), **drawn, **given}, shape.node)
        values = draft.known(shape.node, upgraded(kind, values, draft.version), types, "property")
        self._fit(shape, form, values, {key: types[key] for key in form.keys if key in drawn})
        # A default may lie outside the range that can be asked for, as a min_radius of 0 does.
        defaults = {field.name: field.default for field in fields(_CLASSES[kind])}
        return {k: v for k, v in values.items() if type(v) is bool or v != defaults.get(k, ...)}

    def _rotation(self, shape: MapObject, kind: str) -> float:
        """What it is turned by in the game."""
        notices, is_toy = self._draft.notices, can_turn(_CLASSES[kind])
        if is_toy and self._draft.turns_toys:
            return shape.rotation
        if shape.rotation % 360 and SHAPES.get(kind, POINT).form in ("box", "tile", "text"):
            notices.add("these cannot be turned, so they lie level", shape.node.label)
            if is_toy:
                notices.add("to turn toys", LATER_FORMAT)
        return 0.0

    def _hub(self, shape: MapObject, reference: object) -> Table:
        if not (number := as_number(reference)):
            return {}
        if not isinstance(number, int) or number not in self._by_id:
            shape.node.fail(f"{AROUND} must be an object of this map, not {quoted(number)}")
        place = POINT.measure(self._draft.painted.to_level(self._by_id[number].centre), (0, 0))
        return {"orbit_x": place["x"], "orbit_y": place["y"]}

    def _fit(self, shape: MapObject, form: ObjectShape, values: Table, sides: Table) -> None:
        """Nobody draws to a limit by eye, so take the nearest size allowed, and say so."""
        notices, label, (width, height) = self._draft.notices, shape.node.label, shape.size
        if sides and form.width == form.height and abs(width - height) > 0.05 * max(shape.size):
            notices.add("width and height differ, so their mean is used", label)
        for key, wanted in sides.items():
            span = get_args(wanted)[1]
            size = read_value(key, values[key], Coordinate, shape.node.complain)
            if (fitted := min(span.high, max(span.low, size))) != size:
                notices.add("sizes out of range", f"{label}: {key} {size:g} is now {fitted:g}")
                values[key] = fitted
