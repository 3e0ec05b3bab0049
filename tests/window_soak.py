"""Seeded abuse of the real window, and a census of what it holds on to."""

import collections
import dataclasses
import gc
import random
import time
from pathlib import Path

import pyglet
import pyglet.media

from game.level.catalogue import campaign
from game.level.formats.toml_format import level_to_toml
from game.level.generator.generate import generate
from game.level.model import SEEDED_WORLDS, Recipe
from game.render.world_map.landscape import Landscape
from game.replay.file import replay_text
from game.replay.recording import record
from tests.scenes import RIGHT, level_from

VIEWS = [
    "Title",
    "WorldMap",
    "Wardrobe",
    "Home",
    "HomePause",
    "SceneList",
    "Cutscene",
    "LevelSelect",
    "SeedEntry",
    "Options",
    "Play",
    "Pause",
    "Results",
    "ReplayChoice",
    "Ending",
    "Lobby",
    "Round",
    "Interval",
    "Podium",
]
_KEYS = (
    "Left Right Right Right Up Down space space x c e q r a l h 1 Return Return Escape BackSpace"
)
_RARE_KEYS = ("F1", "F2", "F3", "F11", "Tab", "ctrl+c", "ctrl+v", "Shift_L")
_BUTTONS = ("a", "a", "b", "x", "y", "lb", "rb", "back", "start", "l3")
_DASH = level_from(".S......G\n#####~~##\n#########")


@dataclasses.dataclass(frozen=True)
class Census:
    megabytes: float
    gl_objects: int
    sound_players: int


def census(player):
    """Taken on the title screen, so that no level's own things are counted."""
    player.game.title()
    player.game._landscape = Landscape(player.window.game_canvas)  # it grows, to five regions
    player.frames(2)
    gc.unfreeze()
    gc.collect()
    ctx = player.window.ctx
    ctx.gc()
    kinds = ("texture", "framebuffer", "buffer", "program", "vertex_array", "geometry")
    alive = sum(made - freed for made, freed in (getattr(ctx.stats, kind) for kind in kinds))
    lettered = len(player.window.game_canvas.painted)  # a cache with a limit of its own
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    players = sum(issubclass(type(thing), pyglet.media.Player) for thing in gc.get_objects())
    return Census(round(pages * 4096 / 1e6, 1), alive - lettered, players)


def load_levels(player, count):
    shipped = list(campaign().values())
    for number in range(count):
        seeded = Recipe(str(number), SEEDED_WORLDS[number % 3], number % 5 + 1)
        player.game.play(generate(seeded) if number % 2 else shipped[number // 2 % len(shipped)])
        player.frames(3)


class Monkey:
    """Mostly keys and pad. Now and then it is put on some screen, or it would never see the end."""

    def __init__(self, player, pad, folder, seed):
        self._player, self._pad, self._dice = player, pad, random.Random(seed)
        self._plugged, self._held = False, set()
        self._other = pyglet.window.Window(40, 40)
        self._files = [folder / name for name in ("dash.jelly", "dash.toml", "missing.toml")]
        self._files[0].write_text(replay_text(record(_DASH, [RIGHT] * 300).replay()))
        self._files[1].write_text(level_to_toml(_DASH))
        self.visits = collections.Counter()
        self._hops = 0
        self._refocus()

    def act(self):
        acts = {self._key: 45, self._use_pad: 35, self._click: 6, self._hop: 3}
        acts |= {self._resize: 1, self._steal_focus: 1, self._plug: 2, self._rare_key: 2}
        self._dice.choices(list(acts), list(acts.values()))[0]()
        self._player.frames(self._dice.randint(1, 6))
        self.visits[self._player.screen_name] += 1

    def run(self, seconds):
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            self.act()

    def tour(self):
        """Every screen, with a few random acts on each."""
        for place in self._places():
            place()
            self.visits[self._player.screen_name] += 1
            for _ in range(4):
                self.act()

    def close(self):
        self._player.x("keyup", *self._held, "Right")
        self._other.close()
        self._player.window.switch_to()

    def _key(self):
        name = self._dice.choice(_KEYS.split())
        self._held ^= {name}
        self._player.x("keydown" if name in self._held else "keyup", name)
        if name in self._held and self._dice.random() < 0.6:
            self._held.remove(name)
            self._player.x("keyup", name)

    def _rare_key(self):
        self._player.x("key", self._dice.choice(_RARE_KEYS))
        self._refocus()

    def _use_pad(self):
        dice, pad = self._dice, self._pad
        if not self._plugged:
            self._plug()
        dice.choice(
            (
                lambda: pad.hold(dice.choice(_BUTTONS), dice.random() < 0.5),
                lambda: pad.tap(dice.choice(_BUTTONS)),
                lambda: pad.stick(dice.uniform(-1, 1), dice.uniform(-1, 1)),
                lambda: pad.dpad(dice.randint(-1, 1), dice.randint(-1, 1)),
                lambda: pad.trigger(dice.choice(("left", "right")), dice.random()),
            )
        )()

    def _plug(self):
        self._pad.unplug() if self._plugged else self._pad.plug_in(self._player)
        self._plugged = not self._plugged

    def _click(self):
        window, dice = self._player.window, self._dice
        x, y = (dice.randrange(side) for side in window.get_size())
        self._player.x("mousemove", "--window", window._window, x, y, "click", dice.choice("113"))

    def _resize(self):
        size = self._dice.randint(320, 1500), self._dice.randint(180, 950)
        self._player.x("windowsize", self._player.window._window, *size)

    def _steal_focus(self):
        self._player.x("windowfocus", self._other._window)
        self._player.frames(2)
        self._refocus()

    def _refocus(self):
        self._player.window.switch_to()
        self._player.x("windowfocus", self._player.window._window)

    def _hop(self):
        places, self._hops = self._places(), self._hops + 1
        places[self._hops % len(places)]()

    def _places(self):
        player, game, dice = self._player, self._player.game, self._dice

        def finish():
            game.play(_DASH, autoplay=True)
            player.skip(240)

        def pause():
            game.play(dice.choice(list(campaign().values())))
            player.window.interrupt()

        def home_pause():
            game.home()
            player.window.interrupt()

        def scene():
            game.scenes()
            player.choose(player.screen.buttons[0].label)

        def options():
            game.title()
            player.choose("Options")

        def seeded(autoplay):
            recipe = Recipe(str(dice.random()), dice.choice(SEEDED_WORLDS), dice.randint(1, 5), 120)
            game.play(generate(recipe), autoplay=autoplay)

        def race():
            game.plan.choose(_DASH)
            game.play_round(game.plan.begin())

        def interval():
            race()
            game.results()

        def podium():
            interval()
            game.podium(game.playing.match)

        drops = [lambda path=path: game.open(path) for path in self._files]
        screens = [game.lobby, race, interval, podium]  # before the title, which ends racing
        screens += [game.title, game.level_select, game.seed_entry, game.ending, options]
        screens += [game.world_map, game.wardrobe, game.home, home_pause, game.scenes, scene]
        return [*screens, *drops, finish, pause, lambda: seeded(False), lambda: seeded(True)]
