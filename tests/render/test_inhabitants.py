"""The harmless animals: where they settle, and what they make of a jelly in the real physics."""

import gc
import weakref
from dataclasses import replace

import numpy as np
import pytest
import shapely
from PIL import Image
from pymunk import Vec2d

from game import assets
from game.app.audio.wildlife import Wildlife
from game.level.basins import is_wet
from game.level.catalogue import find_level
from game.level.grid import Grid
from game.level.model import WORLDS, Level
from game.level.softs.soft import Soft
from game.level.things import Planet, Sign, Star
from game.pilot.autopilot import Autopilot
from game.render.gfx.cameras import CameraView
from game.render.style import Style
from game.render.world.camera.follow import FollowCamera
from game.render.world.inhabitants import kinds
from game.render.world.inhabitants.group import Cry
from game.render.world.inhabitants.haunts import Habitat
from game.render.world.inhabitants.population import Population
from game.render.world.inhabitants.sites import Sites, sectors_of
from game.sim.build import build_world
from game.sim.command import IDLE
from game.sim.events import Event, EventKind
from game.sim.step import step
from tests.render.studio import drawn
from tests.scenes import LEFT, RIGHT, throw

EVERY_KIND = {kind.sprite: kind for world in kinds.KINDS.values() for kind in world}
PLAIN = "..S" + "." * 90 + "G\n" + ("#" * 96 + "\n") * 2
SEA = "..S" + "." * 57 + "G\n" + ("####" + "~" * 54 + "####\n") * 9 + "#" * 62


class Watch:
    """A world and its inhabitants, with no window."""

    def __init__(self, level, players=1):
        self.world, self.style = build_world(level, players=players), Style()
        self.camera = FollowCamera(self.world, self.style)
        self.population = Population(self.world, self.style)
        self.population.start(self.world, self.camera.view(1.0))
        self.cries = []

    def play(self, ticks, command=IDLE, shock=None):
        for _ in range(ticks):
            events = step(self.world, *[command] * len(self.world.players))
            self.camera.follow(self.world, events)
            self.population.advance([*events, shock] if shock else events, self.camera.view(1.0))
            self.cries += [cry.sound for cry in self.population.cries]

    def visit(self, near):
        """The group nearest a point, with the jelly at rest 9 tiles to the left of it."""
        throw(self.world, (near.real - 12, near.imag))
        self.play(50)
        group = min(self.population.shown, key=lambda group: abs(group.middle - near))
        throw(self.world, (group.middle.real - group.haunt.reach - 9, near.imag))
        self.play(260)
        self.cries.clear()
        return group

    def record(self, ticks, command, measure):
        return np.array([self.play(1, command) or measure() for _ in range(ticks)])


@pytest.fixture
def only(monkeypatch):
    """Makes every world's haunts the home of one kind."""

    def choose(sprite):
        for world in WORLDS:
            monkeypatch.setitem(kinds.KINDS, world, (replace(EVERY_KIND[sprite], chance=1),))

    return choose


def point_of(group, animal):
    return group.haunt.locate(animal.place)[0]


def floors_in(level, columns=8):
    """Points along the floor of every haunt."""
    sites = Sites(build_world(level))
    haunts = [haunt for column in range(columns) for haunt in sites.in_patch((column, 0))]
    return np.array([h.locate(x)[0] for h in haunts for x in np.linspace(-h.reach, h.reach, 20)])


def test_every_kind_has_its_poses_its_sound_and_a_chance():
    assert set(kinds.KINDS) == set(WORLDS)
    for kind in EVERY_KIND.values():
        with Image.open(assets.SPRITES / f"{kind.sprite}.png") as sprite:
            assert sprite.width == sprite.height * kind.temperament.poses, kind.sprite
        assert not kind.cry or (assets.SOUNDS / f"{kind.cry}.wav").exists()
    for world in kinds.KINDS.values():
        for habitat, light in {(kind.habitat, light) for kind in world for light in kind.lights}:
            assert sum(k.chance for k in world if k.habitat is habitat and light in k.lights) <= 1


@pytest.mark.parametrize(
    "name", ["meadow-3", "lagoon-2", "orbit-2", "example-skate", "example-planets"]
)
def test_along_a_route_they_are_seen_and_keep_to_their_element(name):
    watch = Watch(find_level(name))
    pilot, terrain, counts = Autopilot(watch.world), watch.world.level.terrain, []
    for _ in range(30):
        for _ in range(15):
            watch.play(1, pilot.command())
        view, groups = watch.camera.view(1.0), watch.population.shown
        counts.append(sum(view.sees(g.middle.real, g.middle.imag, 0) for g in groups))
        for group, animal in ((g, a) for g in groups for a in g.animals if not a.gone):
            foot, up = group.haunt.locate(animal.place)
            body = foot + up * 0.15 * animal.stands
            assert not terrain.is_inside(body.real, body.imag), group.kind
            is_in_water = is_wet(terrain, body.real, body.imag)
            assert is_in_water == (group.kind.habitat is not Habitat.LAND), group.kind
            if animal.stands and not animal.place.imag:
                under = foot - up * 0.05
                heights = [
                    p.height_of(Vec2d(foot.real, foot.imag)) for p in watch.world.sky.planets
                ]
                assert terrain.is_inside(under.real, under.imag) or min(map(abs, heights)) < 1e-6
    assert 1 <= np.median(counts) <= 4


@pytest.mark.parametrize("mark", "^C*=")
def test_no_haunt_is_by_spikes_flags_or_gems_or_on_slick_ground(mark):
    rows = [list(row) for row in PLAIN.split()]
    for x in range(10, 90, 7):
        rows[mark == "="][x] = mark
    floors = floors_in(drawn("\n".join(map("".join, rows))))
    assert len(floors) >= 100
    assert np.abs(floors.real[:, None] - np.arange(10.5, 90, 7)).min() > 0.5


def test_no_haunt_is_by_a_sign_or_a_star_or_under_a_soft_body():
    hanging = Soft(points=((50, 9), (70, 9), (70, 11), (50, 11)))
    things = Sign(20, 3, "A long enough sign to matter"), Star(32, 3)
    bare, floors = floors_in(drawn(PLAIN)), floors_in(drawn(PLAIN, things=things, softs=(hanging,)))
    for left, right in (15, 25), (31, 33), (49, 71):
        assert not ((left < floors.real) & (floors.real < right)).any()
    assert ((bare.real > 49) & (bare.real < 71)).any()
    assert len(floors)


def test_on_planets_they_keep_off_spikes_and_suns():
    thorny, sun = Planet(0, 0, 8, spikes=60, spike_arcs=2, spin=40), Planet(40, 0, 8, surface="sun")
    watch = Watch(Level("T", "orbit", Grid(()), (thorny, sun), start=(9, 0), goal=(99, 0)))
    watch.play(70)
    sites, (planet, star) = Sites(watch.world), watch.world.sky.planets
    assert not [h for sector in range(sectors_of(star)) for h in sites.on_planet(star, sector)]
    haunts = [h for sector in range(sectors_of(planet)) for h in sites.on_planet(planet, sector)]
    assert haunts
    for point in (h.locate(h.reach * share)[0] for h in haunts for share in (-1, 0, 1)):
        for middle, half in planet.spiked_arcs():
            assert abs(np.angle(point / np.exp(1j * middle))) > half + 0.1


@pytest.mark.parametrize("radii", [(0.5,), (200, 0.5, 200), (0.5, 0.5, 200)])
def test_a_planet_of_any_size_can_be_settled(radii):
    spec = Planet(0, 0, *radii)
    watch = Watch(Level("T", "orbit", Grid(()), (spec,), start=(0, radii[0] + 1), goal=(999, 0)))
    watch.play(20)
    assert all(np.isfinite(point_of(g, a)) for g in watch.population.shown for a in g.animals)


def test_they_ride_a_planet_that_spins_travels_and_grows(only):
    only("peeper")
    spec = Planet(0, 0, 5, 3, 9, spin=30, period=40, orbit_x=10)
    watch = Watch(Level("T", "orbit", Grid(()), (spec,), start=(0, 6), goal=(99, 0)))
    planet, group = watch.world.sky.planets[0], watch.population.shown[0]
    for radius in 5, 7:
        planet.radius = radius
        watch.play(40)
        offset = group.haunt.locate(0j)[0] - complex(*planet.body.position)
        assert offset == pytest.approx(
            radius * np.exp(1j * (planet.body.angle + group.haunt.angle))
        )


def test_birds_fly_from_a_jelly_and_come_back_when_it_has_gone(only):
    only("finch")
    watch = Watch(drawn(PLAIN))
    group = watch.visit(42 + 3j)
    assert not any(bird.gone for bird in group.animals)
    throw(watch.world, (group.middle.real, 3))
    watch.play(300)
    assert "flutter" in watch.cries
    assert any(bird.gone == 1 for bird in group.animals)
    watch.play(55, LEFT)
    watch.play(400)
    assert not any(bird.gone for bird in group.animals)


def test_a_bigger_or_a_faster_jelly_is_minded_from_farther_off(only):
    only("mole")

    def gap_at_ducking(size, push):
        watch = Watch(drawn(PLAIN, size=size))
        mole = (group := watch.visit(42 + 4j)).animals[0]
        while mole.sunk < 0.5:
            watch.play(1, replace(RIGHT, x=push))
            assert watch.world.tick < 1000
        return point_of(group, mole).real - watch.world.leader.centre.x

    slow = gap_at_ducking(1, 0.3)
    assert gap_at_ducking(1, 1) > slow + 0.2
    assert gap_at_ducking(8, 0.3) > slow + 2


def test_a_slam_sends_a_mole_down_and_it_peeks_before_it_comes_out(only):
    only("mole")
    watch = Watch(drawn(PLAIN))
    mole = (group := watch.visit(42 + 3j)).animals[0]
    watch.play(1, shock=Event(EventKind.SLAM, Vec2d(point_of(group, mole).real - 7, 2)))
    depths = watch.record(240, IDLE, lambda: mole.sunk)
    assert depths[:30].max() == 1
    assert np.count_nonzero((depths > 0.2) & (depths < 0.6)) > 40
    assert depths[-1] < 0.05


def test_any_players_jelly_is_minded(only):
    only("mole")
    watch = Watch(drawn(PLAIN), players=2)
    group, second = watch.population.shown[-1], watch.world.leader_of(watch.world.players[1])
    mole = group.animals[-1]
    watch.play(60)
    assert mole.sunk < 0.5
    second.body.place(Vec2d(point_of(group, mole).real, 3), Vec2d(0, 0))
    watch.play(40)
    assert mole.sunk == 1


def test_a_butterfly_lands_on_a_still_jelly(only):
    only("butterfly")
    watch = Watch(drawn(PLAIN))
    group = watch.visit(42 + 3j)
    throw(watch.world, (group.middle.real, 3))
    watch.play(400)
    point, jelly = point_of(group, group.animals[0]), watch.world.leader
    assert point.real == pytest.approx(jelly.centre.x, abs=0.01)
    assert 0.1 < point.imag - jelly.body.ring[:, 1].max() < 0.5


def test_a_shoal_parts_round_a_jelly_and_stays_in_the_water(only):
    only("minnow")
    watch = Watch(drawn(SEA, "lagoon"))
    group = watch.visit(30 + 11j)
    middle = group.haunt.locate(group.haunt.room / 2 * 1j)[0]
    water, gaps = shapely.box(4, 1, 58, 9.2), []
    for _ in range(300):
        throw(watch.world, (middle.real, middle.imag))
        watch.play(1)
        points = np.array([point_of(group, fish) for fish in group.animals])
        assert shapely.contains_xy(water, points.real, points.imag).all()
        gaps.append(np.abs(points - middle).min())
    assert 0.9 < min(gaps[40:]) < 2.5


def test_folk_hop_for_a_jelly_and_only_a_slam_bowls_them_over(only):
    only("stargazer")
    watch = Watch(drawn(PLAIN))
    one = (group := watch.visit(42 + 3j)).animals[0]
    at = Vec2d(point_of(group, one).real - 1, 2)
    for kind, spins in (EventKind.LAND, False), (EventKind.SLAM, True):
        watch.play(1, shock=Event(kind, at))
        assert (watch.record(120, IDLE, lambda: abs(one.lean)).max() > 6) == spins
    assert watch.record(100, RIGHT, lambda: one.place.imag).max() > 0.4


def test_a_landing_flings_the_floaty_up_and_they_come_down_again(only):
    only("moon_rabbit")
    watch = Watch(drawn(PLAIN))
    one = (group := watch.visit(42 + 3j)).animals[0]
    watch.play(1, shock=Event(EventKind.LAND, Vec2d(point_of(group, one).real - 4, 2), 0.6))
    heights = watch.record(300, IDLE, lambda: one.place.imag)
    assert 1.3 < heights.max() < group.kind.room
    assert heights[-1] == 0


def test_the_longest_level_is_settled_only_near_the_view_and_leaves_no_garbage():
    level = drawn("..S" + "." * 9990 + "G\n" + "#" * 9996)
    world = build_world(level)
    population = Population(world, Style())
    population.start(world, CameraView(50, 3, 18))
    first = [(g.kind, g.middle) for g in population.shown]
    animal = weakref.ref(population.shown[0].animals[0])
    gc.disable()  # as it all but is in play
    try:
        population.advance([], CameraView(9000, 3, 18))
        assert animal() is None
    finally:
        gc.enable()
    assert population.shown
    assert population._haunts_in.cache_info().misses <= 12
    population.advance([], CameraView(50, 3, 18))
    assert [(g.kind, g.middle) for g in population.shown] == first


def test_a_din_of_cries_is_heard_as_a_few_minor_sounds():
    wildlife, view = Wildlife(), CameraView(0, 0, 18)
    assert wildlife.cue([Cry("bloop", 30)], 0, view) is None
    cues = [wildlife.cue([Cry("bloop", 9), Cry("cheer", -9)], tick, view) for tick in range(240)]
    heard = [(tick, cue.name, cue.pan > 0) for tick, cue in enumerate(cues) if cue and cue.is_minor]
    assert heard == [(0, "bloop", 1), (24, "cheer", 0), (120, "bloop", 1), (144, "cheer", 0)]


def pixels_of_inhabitants(studio):
    population, with_them = studio.stage.scene.inhabitants, studio.picture()
    shown, population.shown = population.shown, []
    without, population.shown = studio.picture(), shown
    return (with_them != without).any(axis=2)


def test_the_styles_thin_them_still_them_and_hide_them(studio, only):
    only("butterfly")
    studio.load(drawn(PLAIN)).play(30)
    usual = pixels_of_inhabitants(studio).sum()
    studio.style.omits_garnish = True
    assert 0 < pixels_of_inhabitants(studio).sum() < usual * 0.8
    studio.style.reduced_motion = True
    studio.play(120)
    before = pixels_of_inhabitants(studio)
    studio.play(20)
    assert (pixels_of_inhabitants(studio) != before).sum() < before.sum() * 0.1
    studio.style.high_contrast = True
    assert not pixels_of_inhabitants(studio).any()


def test_a_picture_does_not_depend_on_which_others_were_drawn(studio):
    def after_a_run(draws):
        studio.load(drawn(PLAIN))
        for _ in range(4):
            studio.play(40, RIGHT)
            if draws:
                studio.picture()
        assert pixels_of_inhabitants(studio).any()
        return studio.picture()

    assert (after_a_run(draws=True) == after_a_run(draws=False)).all()
