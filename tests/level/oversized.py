"""Files past a limit, or made to cost far more to read than their size suggests.

Each is a function that gives the text, with a part of the message that must refuse it.
"""

import json
import math
import zlib

from game.level.formats.tiled.parsing.map_files import MAX_MAP_BYTES
from tests.level.tiled.maps import FIELD, layer, objects, packed_layer, thing, tmx

FULL = 8 * 1024 * 1024 - 2000  # characters; just inside the limit on a file
TOML = "format = 1\nmap = '''\nS.G\n###\n'''\n"
JSON = {"orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 1, "tileheight": 1}


def fill(text):
    return text * (FULL // len(text))


def fill_map(text):
    return text * ((MAX_MAP_BYTES - 2000) // len(text))


def bomb():
    """A gigabyte of zeros in a megabyte: after a full flush, each block packs alike."""
    packer = zlib.compressobj()
    first, block = (packer.compress(bytes(2**20)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in "ab")
    return first + block * 1024


def laughs():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    return f'<!DOCTYPE map [<!ENTITY e0 "ha">{entities}]><map name="&e9;"/>'


def far_chunks():
    chunks = (f'<chunk x="{n}" y="{n}" width="1" height="1">1</chunk>' for n in (0, 900_000))
    data = f'<layer name="a"><data encoding="csv">{"".join(chunks)}</data></layer>'
    return tmx(data, more='orientation="orthogonal" infinite="1"')


def full_layers(count, last=""):
    full = packed_layer(zlib.compress(b"\1\0\0\0" * 2_000_000), (2000, 1000))
    return tmx(*[full] * count, last, size=(2000, 1000))


def in_field(*items):
    return tmx(layer(*FIELD), objects(*items))


def json_with(text):
    return json.dumps(JSON)[:-1] + f', "layers": {text}}}'


def with_shapes(outlines, rows=("S.G", "###"), keys=""):
    tables = (f"[[shape]]\n{keys}\npoints = {[list(p) for p in points]}\n" for points in outlines)
    return MAP.format("\n".join(rows)).replace("1", "2", 1) + "\n" + "".join(tables)


def with_softs(outlines, keys=""):
    text = with_shapes(outlines, keys=keys).replace("[[shape]]", "[[soft]]")
    return text.replace("map =", "world = 'orbit'\nmap =")


def soft_objects(outlines, *more):
    texts = (" ".join(f"{x * 40:g},{y * -40:g}" for x, y in points) for points in outlines)
    return in_field(*(thing('type="soft"', f'<polygon points="{t}"/>') for t in texts), *more)


def shape_objects(form, outlines, **keys):
    texts = (" ".join(f"{x * 40:g},{y * -40:g}" for x, y in points) for points in outlines)
    return in_field(*(thing('type="shape"', f'<{form} points="{t}"/>', **keys) for t in texts))


def ring(x, radius, count=4):
    turns = (math.tau * step / count for step in range(count))
    return [
        (round(x + radius * math.cos(t), 3), round(99 + radius * math.sin(t), 3)) for t in turns
    ]


def zigzag(y, step):
    return [(n * step, y + 1 + n % 2 * 4) for n in range(1998)] + [(1997 * step, y), (0, y)]


def spokes(count):
    return [
        [(x, y), (-x, 198 - y), (-x + 0.1, 198.1 - y)] for x, y in ring(0, 24, 8 * count)[:count]
    ]


def on_a_slab(*rows):
    slab = [(0, 0), (2000, 0), (2000, 1), (0, 1)]
    return with_shapes([slab], ("S.G", *rows, "#" * 2000))


def walled_pool():
    """Each part is too far from the walls to be known for a shaped pool at once."""
    walls = ([(x, 0), (x + 1, 0), (x + 1, 12), (x, 12)] for x in range(9, 9000, 9))
    return with_shapes(walls, ("S.G", *["~" * 9000] * 10, "#" * 9000))


ROCK, MAP = "[[rock]]\nx = 1\ny = 9\n", "format = 1\nmap = '''\n{}'''"
CASES = {
    "big.toml": (lambda: TOML + "#" * (FULL + 4000), "limit of 8 MB"),
    "cells.toml": (lambda: MAP.format(fill("#" * 999 + "\n")), "limit is 2,000,000"),
    "rows.toml": (lambda: MAP.format(fill("#\n")), "limit is 2,000,000"),
    "gap.toml": (lambda: MAP.format("S" + "\n" * 1_900_000 + "G"), "limit is 20,000"),
    "water.toml": (lambda: MAP.format("S.G\n" + ("~" * 2000 + "\n") * 999), "limit of 120,000"),
    "rising.toml": (
        lambda: MAP.format("S.G\n" + ("~#" + "." * 1998 + "\n") * 998 + "~" * 2000),
        "limit of 120,000",
    ),
    "rocks.toml": (lambda: TOML + fill(ROCK), "limit is 10,000"),
    "bodies.toml": (lambda: TOML + ROCK * 10_000, "limit is 5,000"),
    "planets.toml": (lambda: TOML + "[[planet]]\nx=9\ny=9\nradius=1\n" * 201, "limit is 200"),
    "kin.toml": (
        lambda: TOML.replace("1", "2") + "[[kin]]\nx=1\ny=9\n" * 4000,
        "4,000 kin; the limit is 28",
    ),
    "signs.toml": (lambda: TOML + "[[sign]]\nx=9\ny=9\ntext=''\n" * 1001, "limit is 1,000"),
    "route.toml": (lambda: TOML + f"route = [{fill('{x=1,y=1},')}]", "limit is 10,000"),
    "list.toml": (lambda: TOML + f"start = [{fill('1,')}]", "120,000 lines or values"),
    "lines.toml": (lambda: TOML + fill("\n"), "120,000 lines or values"),
    "comments.toml": (lambda: TOML + fill("#\n"), "120,000 lines or values"),
    "escapes.toml": (lambda: TOML + 'name = "' + fill("\\t") + '"', "too much besides the map"),
    "dots.toml": (lambda: TOML + "a." * 50_000 + "a = 1", "line 6: a key or a number is too long"),
    "digits.toml": (lambda: TOML + "waves = 0." + "1" * 2_000_000, "a number is too long"),
    "nested.toml": (lambda: TOML + "start = " + "[ " * 9000, "too big"),
    "shapes.toml": (lambda: with_shapes(ring(9 * n, 2) for n in range(5000)), "limit is 1,000"),
    "points.toml": (lambda: with_shapes(ring(999 * n, 99, 2000) for n in range(20)), "is 20,000"),
    "one-shape.toml": (lambda: with_shapes([[(1, 2)] * 40_000]), "longer than 2,000"),
    "curve.toml": (lambda: with_shapes([ring(0, 9e5, 2000)], keys="smooth = true"), "is 100,000"),
    "curves.toml": (
        lambda: with_shapes([ring(3e3 * n, 999) for n in range(99)], keys="smooth = true"),
        "limit is 100,000",
    ),
    "zigzags.toml": (lambda: with_shapes(zigzag(9 * n, 0.001) for n in range(1, 11)), "crowding"),
    "crossings.toml": (lambda: with_shapes(spokes(1000)), "crowding"),
    "rings.toml": (
        lambda: with_shapes([ring(0, 17 - n / 70) for n in range(1000)], keys="smooth = true"),
        "crowding",
    ),
    "softs.toml": (lambda: with_softs(ring(9 * n, 2) for n in range(5000)), "1,001 soft bodies"),
    "beads.toml": (lambda: with_softs(ring(99 * n, 35) for n in range(999)), "limit is 40,000"),
    "one-soft.toml": (lambda: with_softs([ring(0, 15e3, 2000)], "smooth = true"), "limit is 200"),
    "soft-points.toml": (
        lambda: with_softs(ring(99 * n, 30, 2000) for n in range(20)),
        "limit is 20,000",
    ),
    "heap.toml": (lambda: with_softs([ring(0, 2)] * 1000, "smooth = true"), "crowding"),
    "last-soft.toml": (
        lambda: with_softs((ring(9 * min(n, 998), 3, 20) for n in range(1000)), "smooth = true"),
        "soft 1000: it overlaps soft 999",
    ),
    "pins.toml": (
        lambda: with_softs([ring(0, 0.6)] * 190, f"pins = {[[0, 99]] * 160}"),
        "limit is 10,000",
    ),
    "pools.toml": (lambda: on_a_slab("#~" * 1000), "limit of 500"),
    "walls.toml": (walled_pool, "limit of 500"),
    "shores.toml": (lambda: on_a_slab("~", *["#." * 1000, "." * 2000] * 400), "limit of 50,000"),
    "overflow.toml": (lambda: on_a_slab("~", *["." * 2000] * 990), "limit of 120,000"),
    "big.tmx": (lambda: tmx(fill_map(" "), " " * 4000), "limit of 12 MB"),
    "laughs.tmx": (laughs, "XML entities"),
    "bomb.tmx": (lambda: tmx(packed_layer(bomb())), "unpacks to more than the 200 tiles"),
    "late-bomb.tmx": (lambda: full_layers(4, packed_layer(bomb(), (2000, 1000))), "unpacks to"),
    "layers.tmx": (lambda: full_layers(6), "limit is 10,000,000"),
    "cells.tmx": (lambda: tmx(size=(50_000, 50_000)), "limit is 2,000,000"),
    "chunks.tmx": (far_chunks, "limit is 2,000,000"),
    "elements.tmx": (lambda: tmx(fill_map("<a/>")), "more parts than the limit"),
    "attributes.tmx": (
        lambda: tmx("<a " + " ".join(f'a{n:x}=""' for n in range(800_000)) + "/>"),
        "more parts than the limit",
    ),
    "corners.tmx": (
        lambda: in_field(f'<object><polygon points="{fill_map("1 ")}"/></object>'),
        "up to 2,000 corners",
    ),
    "nested.tmx": (lambda: tmx("<group>" * 9000 + "</group>" * 9000), "nested more than"),
    "objects.tmx": (lambda: in_field(*["<object/>"] * 90_000), "limit of 10,000"),
    "bodies.tmx": (lambda: in_field(*['<object type="rock"/>'] * 10_000), "limit is 5,000"),
    "stars.tmx": (
        lambda: tmx(
            packed_layer(zlib.compress(b"\13\0\0\0" * 2_000_000), (2000, 1000)), size=(2000, 1000)
        ),
        "limit of 10,000",
    ),
    "shapes.tmx": (
        lambda: tmx(
            objects(*['<object type="ground" width="80000" height="40000"/>'] * 9000),
            size=(2000, 1000),
        ),
        "shapes cover too much",
    ),
    "ellipses.tmx": (
        lambda: in_field(
            *(
                f'<object type="shape" x="{n}00" y="900" width="40" height="40"><ellipse/></object>'
                for n in range(10_000)
            )
        ),
        "with this, the level has",
    ),
    "lines.tmx": (
        lambda: shape_objects(
            "polyline", [zigzag(9 * n, 0.001)[:-2] for n in range(25)], thickness=20
        ),
        "crowding",
    ),
    "smooth-lines.tmx": (
        lambda: shape_objects(
            "polyline", [zigzag(9 * n, 9)[:-2] for n in range(25)], smooth="true"
        ),
        "limit is 20,000",
    ),
    "heap.tmx": (lambda: soft_objects([ring(9, 2)] * 1000), "crowding"),
    "pins.tmx": (
        lambda: soft_objects(
            (ring(9 * n, 2) for n in range(1000)),
            *(f'<object type="pin" x="{n // 10 * 360 + 80}" y="-3960"/>' for n in range(10_000)),
        ),
        "limit is 10,000",
    ),
    "columns.toml": (
        lambda: MAP.format("\n".join(["S~.G", *["#" * 2000, "." * 2000] * 499])).replace(
            "1", "2", 1
        ),
        "limit of 100,000",
    ),
    "lists.tmj": (lambda: json_with(f"[{fill_map('[],')}[]]"), "more parts than the limit"),
    "numbers.tmj": (lambda: json_with(f"[{fill_map('1,')}1]"), "layers cannot hold"),
    "fractions.tmj": (lambda: json_with(f"[{fill_map('1e1,')}1]"), "layers cannot hold"),
    "nested.tmj": (lambda: json_with("[" * 50_000), "too big"),
    "ticks.txt": (lambda: fill("1 right\n"), "limit of one hour"),
    "zeros.txt": (lambda: fill("0\n"), "limit of one hour"),
    "words.txt": (lambda: "1" + fill(" up"), "twice"),
    "comments.txt": (lambda: fill("#\n") + "999999", "limit of one hour"),
}
