"""What the game plays, heard on a tape."""

import gc
import weakref

import numpy as np
import pytest
from pymunk import Vec2d

from game import assets
from game.app.audio import Audio, device
from game.app.audio.mixer import KEYS
from game.app.audio.music import PEAK
from game.app.audio.samples import RATE
from game.app.audio.voices import MOST_VOICES
from game.level.things import Planet
from game.render.gfx.cameras import CameraView
from game.sim.command import IDLE, Command
from game.sim.events import Event, EventKind
from tests.scenes import MELT, cosmos, hold, plain, pond, throw
from tests.tape import Tape, level_of, music_of, pitch_of, treble_of

GROW, SHRINK = Command(grow=True), Command(shrink=True)


@pytest.fixture(scope="module")
def world():
    return plain(width=30)


def at_jelly(world, kind, strength=1.0, offset=(0, 0)):
    return Event(kind, world.leader.centre + offset, strength)


def sound_of(world, *events, view=None):
    tape = Tape()
    tape.audio.set_volumes(0.6, 0.8)
    return np.concatenate([tape.tick(world, list(events), view), tape.wind(1.5)])


@pytest.mark.parametrize("kind", EventKind)
def test_every_event_is_heard_on_its_own_tick(world, kind):
    assert level_of(Tape().tick(world, [at_jelly(world, kind)])) > -45


@pytest.mark.parametrize("kind", [EventKind.LAND, EventKind.SPLASH])
def test_a_harder_impact_is_louder_and_lasts_longer(world, kind):
    soft, middling, hard = (sound_of(world, at_jelly(world, kind, s)) for s in (0.15, 0.55, 1))
    assert level_of(soft) + 2 < level_of(middling) < level_of(hard) - 2
    assert soft.nonzero()[0][-1] < middling.nonzero()[0][-1] < hard.nonzero()[0][-1]


def test_jumps_differ_in_pitch(world):
    jumps = (sound_of(world, at_jelly(world, EventKind.JUMP)) for _ in range(12))
    assert len({pitch_of(jump[:2000]) for jump in jumps}) > 4


@pytest.mark.parametrize("degrees", [0, 90, 180, 250])
@pytest.mark.parametrize(("screen_x", "near", "far"), [(100, 0, 1), (1180, 1, 0)])
def test_a_sound_comes_from_its_side_of_the_picture(world, degrees, screen_x, near, far):
    view = CameraView(*world.leader.centre, 18, np.radians(degrees))
    aside = Vec2d((screen_x - 640) / 40, 0).rotated_degrees(degrees)
    splash = Event(EventKind.SPLASH, world.leader.centre + aside)
    sound = sound_of(world, splash, view=view)
    assert 4 < level_of(sound[:, near]) - level_of(sound[:, far]) < 9


def test_far_splashes_fade_away_but_a_far_target_is_heard(world):
    near, far, gone = (
        sound_of(world, at_jelly(world, EventKind.SPLASH, offset=(x, 0))) for x in (15, 24, 40)
    )
    assert level_of(near) > level_of(far) + 6
    assert far.any()
    assert not gone.any()
    assert sound_of(world, at_jelly(world, EventKind.TARGET, offset=(90, 0))).any()


@pytest.mark.parametrize(("ticks", "each"), [(1, 20), (20, 1), (20, 20)])
def test_twenty_splashes_are_little_louder_than_one(ticks, each):
    world, tape = plain(width=30), Tape()
    splash, parts = at_jelly(world, EventKind.SPLASH), []
    for _ in range(ticks):
        hold(world, IDLE, 1)
        parts.append(tape.tick(world, [splash] * each))
    crowd, one = np.concatenate([*parts, tape.wind(1)]), sound_of(world, splash)
    assert -2 < level_of(crowd[: RATE // 2]) - level_of(one[: RATE // 2]) < 6


@pytest.mark.parametrize(("music", "effects"), [(1, 1), (0.6, 0.8), (0, 1)])
def test_everything_at_once_neither_clips_nor_adds_channels_without_end(music, effects):
    world, tape = plain(width=30), Tape("meadow")
    tape.audio.set_volumes(music, effects)
    dice, peak = np.random.default_rng(0), 0
    for _ in range(400):
        world.tick += 1
        kinds = map(EventKind, dice.choice(list(EventKind), 3))
        events = [at_jelly(world, kind, offset=(dice.uniform(-16, 16), 0)) for kind in kinds]
        tape.audio.play("slam", volume=3, pan=1)
        peak = max(peak, np.abs(tape.tick(world, events)).max())
    assert 0.3 < peak <= 0.95
    assert len(tape.channels) <= MOST_VOICES + 1
    tape.wind(3)
    assert sum(bool(channel.feed) for channel in tape.channels) == 1


def test_sounds_that_follow_each_other_share_a_channel():
    tape = Tape()
    for _ in range(20):
        tape.audio.play("menu_move")
        assert tape.wind(0.5).any()
    assert len(tape.channels) == 2  # the other is the music's


@pytest.mark.parametrize("tune", KEYS)
def test_gems_climb_the_scale_of_the_music_and_start_again_after_a_gap(tune):
    world, tape = plain(width=30), Tape(tune)
    tape.audio.set_volumes(0, 1)
    notes = []
    for gap in [30] * 6 + [200]:
        world.tick += gap
        tape.tick(world, [at_jelly(world, EventKind.GEM)])
        notes.append(69 + 12 * np.log2(pitch_of(tape.wind(1)[:4000]) / 440) - KEYS[tune])
    assert notes == pytest.approx([67, 69, 72, 74, 76, 79, 67], abs=0.1)


def test_gems_taken_together_ring_in_turn(world):
    sound = sound_of(world, *[at_jelly(world, EventKind.GEM)] * 3)
    assert pitch_of(sound[:1400]) < pitch_of(sound[1500:2900]) < pitch_of(sound[3000:4400])


def test_a_jelly_at_rest_is_silent_on_land_and_afloat():
    assert not Tape().hold(plain(width=30), IDLE, 60).any()
    world = pond()
    throw(world, (16, 9))
    hold(world, IDLE, 180)
    assert not Tape().hold(world, IDLE, 240).any()


@pytest.mark.parametrize("move", [MELT, Command(stick=True)])
def test_letting_go_of_a_move_is_heard_but_more_softly(move):
    world, tape = plain(width=30), Tape()
    start, end = tape.hold(world, move, 60), tape.hold(world, IDLE, 60)
    assert -60 < level_of(end) < level_of(start)


def test_the_bubble_is_heard_when_it_pops():
    world, tape = plain(width=30, settle=40), Tape()
    assert not tape.hold(world, IDLE, 19).any()
    assert level_of(tape.hold(world, IDLE, 6)) > -50


def test_crawling_and_swimming_go_on_making_small_noises():
    swimmer = pond(width=40)
    throw(swimmer, (10, 5))
    for world, move in (plain(), Command(x=1, stick=True)), (swimmer, Command(x=1, y=-0.5)):
        assert -55 < level_of(Tape().hold(world, move, 150)[-RATE:]) < -28


def test_under_water_effects_and_music_are_softer_and_duller():
    dry, wet = pond(), pond()
    throw(wet, (16, 3))
    hold(wet, IDLE, 2)
    above, below = (sound_of(world, at_jelly(world, EventKind.STAR)) for world in (dry, wet))
    assert level_of(below) < level_of(above) - 4
    assert treble_of(below) < treble_of(above) / 2
    tapes = Tape("lagoon"), Tape("lagoon")
    tapes[0].tick(dry, [])
    tapes[1].tick(wet, [])
    above, below = (tape.wind(4)[RATE:] for tape in tapes)
    assert level_of(above) - 9 < level_of(below) < level_of(above) - 3
    assert treble_of(below) < treble_of(above) / 10


def resizable():
    return cosmos(Planet(0, 0, 4, min_radius=2, max_radius=9), settle=30)


def test_the_hum_sinks_without_a_break_as_a_planet_grows_and_ends_at_its_limit():
    world, tape = resizable(), Tape()
    tape.hold(world, GROW, 10)
    for _ in range(12):
        before = world.sky.planets[0].radius
        sound = tape.hold(world, GROW, 10)
        radius = (before + world.sky.planets[0].radius) / 2
        assert pitch_of(sound) == pytest.approx(165 * (4 / radius) ** 0.5, rel=0.04)
        assert level_of(sound) > -26
    tape.hold(world, GROW, 30)
    assert not tape.hold(world, GROW, 30).any()


def test_the_hum_rises_as_a_planet_shrinks_and_fades_out_at_a_pause():
    world, tape = resizable(), Tape()
    assert pitch_of(tape.hold(world, SHRINK, 20)) < pitch_of(tape.hold(world, SHRINK, 20))
    paused = tape.wind(0.5, playing=False)
    assert paused[RATE // 30 :].any()
    assert not paused[RATE // 8 :].any()


@pytest.mark.parametrize("tune", KEYS)
def test_the_music_goes_round_exactly_and_keeps_to_its_share(tune):
    loop = music_of(tune)
    played = Tape(tune).wind(len(loop) / RATE + 3, frame=0.25)
    mono, wanted = played.mean(axis=1)[RATE:][: len(loop)], np.roll(loop, -RATE)
    assert np.abs(mono - wanted * mono.std() / wanted.std()).max() < 1e-4
    assert 0.3 < np.abs(played).max() <= PEAK
    assert -30 < level_of(played[:, 0] - played.mean(axis=1)) - level_of(played) < -10


def test_one_loop_crosses_into_the_next_and_asking_again_changes_nothing():
    tape, title, orbit = Tape("title"), Tape("title"), Tape("orbit")
    assert np.array_equal(tape.wind(2), title.wind(2))
    tape.audio.play_music("title")
    assert np.array_equal(tape.wind(1), title.wind(1))
    tape.audio.play_music("orbit")
    old, new = (tape.wind(1) - orbit.wind(1)), title.wind(1)
    shares = [level_of(old[at : at + 1000]) - level_of(new[at : at + 1000]) for at in (0, 8320)]
    assert shares == pytest.approx([0, -6], abs=1)
    assert np.array_equal(tape.wind(1), orbit.wind(1))


@pytest.mark.parametrize("frame", [1 / 60, 1 / 4])
@pytest.mark.parametrize(("tune", "drop"), [("meadow", 8), ("title", 0)])
def test_a_level_s_music_ducks_in_menus_and_comes_back(tune, drop, frame):
    tape, steady = Tape(tune), Tape(tune)
    paused, full = tape.wind(2, False, frame), steady.wind(2, True, frame)
    assert level_of(full[-RATE:]) - level_of(paused[-RATE:]) == pytest.approx(drop, abs=0.2)
    assert np.array_equal(tape.wind(2)[-RATE:], steady.wind(2)[-RATE:])


def test_a_level_that_is_left_is_let_go():
    world, tape = resizable(), Tape("orbit")
    tape.hold(world, GROW, 5)
    tape.audio.play_music("title")
    left, planet = weakref.ref(world), weakref.ref(world.sky.planets[0])
    del world
    gc.collect()
    assert (left(), planet()) == (None, None)


def test_the_music_makes_way_for_the_fanfare():
    tape = Tape("meadow")
    tape.audio.play("win")
    tape.wind(0.5)
    assert tape.channels[0].volume == pytest.approx(0.4)
    tape.wind(2)
    assert tape.channels[0].volume == 1


def test_the_volumes_act_at_once_on_what_is_playing():
    tape = Tape("title")
    tape.audio.play("win")
    tape.wind(0.2)
    tape.audio.set_volumes(0, 0)
    tape.audio.play("win")
    assert not tape.wind(0.5).any()


@pytest.mark.parametrize("content", [None, b"", b"RIFF damaged"])
def test_lost_or_damaged_files_are_silence(world, content, tmp_path, monkeypatch):
    monkeypatch.setattr(assets, "SOUNDS", tmp_path)
    for name in ("jump.wav", "music_title.mdct", "hum.wav") if content is not None else ():
        (tmp_path / name).write_bytes(content)
    tape = Tape("title")
    tape.tick(world, [at_jelly(world, EventKind.JUMP)])
    assert not tape.wind(0.5).any()


@pytest.mark.parametrize("muted", [True, False])
def test_muted_or_with_no_card_it_reads_no_files(world, muted, monkeypatch):
    assert device.find_sound_card() is None
    card = Tape() if muted else None
    for reader in "wave.open", "zlib.decompress":
        monkeypatch.setattr(reader, lambda *_: pytest.fail("it read a file"))
    audio = Audio(muted, card)
    audio.set_volumes(1, 1)
    audio.play_music("title")
    audio.play("menu_pick")
    audio.hear(world, [at_jelly(world, EventKind.WIN)], CameraView(0, 0, 18))
    audio.update(0.1, playing=True)
    audio.close()
