"""Tiled's XML, turned into the shape of its JSON and back, so that the rest knows one shape."""

import re
from pathlib import Path
from typing import NoReturn
from xml.etree import ElementTree
from xml.parsers import expat

from game.errors import UserError
from game.level.formats.tiled.parsing.node import LINE, Node, Table

_DEEPEST = 64
_DECLARATION = re.compile(r"\A(\s*+)<\?xml [^>\n]*+>")  # XML allows no blank line before it
_LAYERS = {"layer": "tilelayer"} | {tag: tag for tag in ("objectgroup", "group", "imagelayer")}
# The list in which JSON keeps each repeated element. Other elements go under their own names.
_LISTS = {
    **{(parent, tag): "layers" for parent in ("map", "group") for tag in _LAYERS},
    ("map", "tileset"): "tilesets",
    ("tileset", "tile"): "tiles",
    ("objectgroup", "object"): "objects",
    ("properties", "property"): "properties",
    ("data", "chunk"): "chunks",
    ("data", "tile"): "cells",
    ("chunk", "tile"): "cells",
}
_SINGLE_VALUES = {"image": "source", "polygon": "points", "polyline": "points"}


class XmlParser:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._open: list[tuple[str, Table, list[str]]] = [("", {}, [])]  # tag, table, text
        self._expat = expat.ParserCreate("utf-8")  # whatever it declares, it is decoded by now
        self._expat.buffer_text = True
        self._expat.StartElementHandler = self._start
        self._expat.EndElementHandler = self._end
        self._expat.CharacterDataHandler = lambda text: self._open[-1][2].append(text)
        self._expat.StartDoctypeDeclHandler = self._doctype

    def parse(self, text: str) -> Node:
        try:
            self._expat.Parse(_DECLARATION.sub(r"\1", text), True)
        except expat.ExpatError as error:
            self._fail(f"not valid XML: {expat.ErrorString(error.code)}")
        return Node(self._open[0][1]["root"], self._path)

    def _doctype(self, name: str, system: str | None, public: str | None, defines: int) -> None:
        # Old maps name a DTD, which is never fetched. Only definitions in the file can do harm.
        if defines:
            self._fail("XML entities and other definitions are not allowed in a map")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self._open) > _DEEPEST:
            self._fail(f"nested more than {_DEEPEST} deep")
        self._open.append((tag, {**attributes, LINE: self._expat.CurrentLineNumber}, []))

    def _end(self, tag: str) -> None:
        _, table, pieces = self._open.pop()
        parent_tag, parent, _ = self._open[-1]
        _reshape(tag, table, "".join(pieces))
        if not parent_tag:
            parent["root"] = {**table, "type": tag}
        elif key := _LISTS.get((parent_tag, tag)):
            if not isinstance(parent.setdefault(key, []), list):
                self._fail(f"{key} cannot be an attribute")
            parent[key].append({**table, "type": _LAYERS[tag]} if key == "layers" else table)
        elif tag in ("properties", "data"):  # JSON has no such wrappers
            parent.update({key: value for key, value in table.items() if key != LINE})
        elif tag in _SINGLE_VALUES:
            parent[tag] = table.get(_SINGLE_VALUES[tag], "")
        else:
            parent[tag] = table

    def _fail(self, cause: str) -> NoReturn:
        raise UserError(f"{self._path}, line {self._expat.CurrentLineNumber}: {cause}")


def _reshape(tag: str, table: Table, text: str) -> None:
    if tag == "text":
        table["text"] = text
    elif tag == "property":
        table.setdefault("value", text)  # where there are several lines
    elif tag in ("data", "chunk"):
        cells = table.pop("cells", None)
        is_listed = isinstance(cells, list)
        table["data"] = ",".join(str(c.get("gid", 0)) for c in cells) if is_listed else text


def to_xml(table: Table) -> bytes:
    """A map or a tileset, with no more in it than the writer uses."""
    root = _element(table["type"], {key: value for key, value in table.items() if key != "type"})
    ElementTree.indent(root, " ")
    return b'<?xml version="1.0" encoding="UTF-8"?>\n%b\n' % ElementTree.tostring(root, "utf-8")


def _element(tag: str, table: Table) -> ElementTree.Element:
    element = ElementTree.Element(tag)
    for key, value in table.items():
        if key == "properties":
            wrapper = ElementTree.SubElement(element, key)
            for each in value:
                text = str(each["value"])
                shown = text.lower() if each["type"] == "bool" else text
                ElementTree.SubElement(wrapper, "property", each | {"value": shown})
        elif key == "layers":
            for layer in map(dict, value):
                element.append(_element(layer.pop("type").replace("tilelayer", "layer"), layer))
        elif key in ("tilesets", "tiles", "objects"):
            element.extend(_element(key.removesuffix("s"), item) for item in value)
        elif key in ("data", "image", "text", "ellipse", "point", "polygon"):
            element.append(_single_child(key, table))
        elif key not in ("encoding", "compression", "imagewidth", "imageheight"):
            element.set(key, str(int(value)) if isinstance(value, bool) else str(value))
    return element


def _single_child(key: str, table: Table) -> ElementTree.Element:
    value, attributes, text = table[key], {}, None
    if key == "data" and isinstance(value, str):
        attributes, text = {name: table[name] for name in ("encoding", "compression")}, value
    elif key == "data":
        rows = (value[at : at + table["width"]] for at in range(0, len(value), table["width"]))
        attributes = {"encoding": "csv"}
        text = "\n" + ",\n".join(",".join(map(str, row)) for row in rows) + "\n"
    elif key == "image":
        size = {side: str(table[f"image{side}"]) for side in ("width", "height")}
        attributes = {"source": value, **size}
    elif key == "polygon":
        attributes = {"points": " ".join(f"{point['x']},{point['y']}" for point in value)}
    elif key == "text":
        attributes, text = {k: str(v) for k, v in value.items() if k != "text"}, value["text"]
    child = ElementTree.Element(key, attributes)
    child.text = text
    return child
