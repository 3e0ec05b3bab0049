"""Whatever another game's map holds, it loads, and standing at its start is safe."""

from hypothesis import given, settings
from hypothesis import strategies as st

from game.level.formats.tiled.converting.object_layers import TYPES
from game.level.formats.tiled.meanings import WORDS
from game.level.formats.toml_format import level_to_toml, parse_level
from game.sim.build import build_world
from game.sim.command import Command
from tests.level.tiled.maps import layer, load, objects, thing, tmx
from tests.scenes import hold

TILESET = """<tileset firstgid="1" name="t">
<tile id="1" type="lava"/><tile id="2" type="ramp-up"/>
<tile id="3"><image source="water.png"/></tile>
</tileset>"""
MOST_NOTICES = 25

roles = [words.split()[0] for words in WORDS.values()]
layer_names = st.sampled_from(["Ground", "Ground", "Layer 1", "Things", "Moving platforms", *roles])
types = st.sampled_from(["", "player", "player", "enemy", "spawn", "saw", "lever", *TYPES])
keys = ["ID", "id", "name", "world", "down", "format", "left", "layers", "exact", "text", "around"]
keys += ["x", "width", "speed", "dx", "dy", "period", "boundary_bottom", "boundary_top", "do"]
values = st.sampled_from(["", "orbit", "true", "-3", "7", "200", "1e9", "Ground=spikes"])
properties = st.dictionaries(st.sampled_from(keys), values, max_size=3)
pixels = st.integers(-60, 600)


@st.composite
def shapes(draw):
    x, y, width, height = (draw(pixels) for _ in range(4))
    points = " ".join(f"{x},{y}" for x, y in draw(st.lists(st.tuples(pixels, pixels), max_size=4)))
    forms = ["", "<ellipse/>", "<capsule/>", "<text>Hi</text>"]
    forms += [f'<{form} points="{points}"/>' for form in ("polygon", "polyline")]
    more = draw(st.sampled_from(["", "", 'rotation="30"', 'gid="2"', 'template="lost.tx"']))
    box = f'x="{x}" y="{y}" width="{width // 4}" height="{height // 4}" {more}'
    return thing(f'type="{draw(types)}" {box}', draw(st.sampled_from(forms)), **draw(properties))


@st.composite
def foreign_maps(draw):
    width, height = draw(st.integers(1, 16)), draw(st.integers(1, 10))
    cells = st.lists(st.sampled_from("......####234"), min_size=width, max_size=width)
    rows = cells.map("".join) | st.sampled_from(["." * width, "#" * width])
    gids = {"2": 2, "3": 3, "4": 4}
    listed = "".join(f'<property name="{k}" value="{v}"/>' for k, v in draw(properties).items())
    parts = [f"<properties>{listed}</properties>"]
    for name in draw(st.lists(layer_names, max_size=3)):
        parts.append(layer(*[draw(rows) for _ in range(height)], name=name, gids=gids))
    for name in draw(st.lists(st.just("Things") | layer_names, max_size=3)):
        parts.append(objects(*draw(st.lists(shapes(), max_size=5)), name=name))
    more = f'orientation="orthogonal" infinite="{draw(st.integers(0, 1))}"'
    return tmx(*parts, size=(width, height), tileset=TILESET, more=more)


@settings(max_examples=50)
@given(foreign_maps())
def test_it_loads_with_a_safe_start_and_few_notices(tmp_path_factory, text):
    level = load(tmp_path_factory.getbasetemp(), text, "foreign.tmx")
    assert parse_level(level_to_toml(level), "a") == level
    assert 0 < len(level.notices) <= MOST_NOTICES
    assert "die" not in hold(build_world(level), Command(), 180)
