"""Everything that can be played: the levels that ship, seeds, the player's levels and replays."""

import contextlib
import dataclasses
import functools
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from game.app.campaign.journey import Journey
from game.app.campaign.tally import tally_of
from game.app.menus.cards import SIZE, Card, campaign_card, draw_whose_times, for_party
from game.app.menus.menu import Bookmark, MenuServices
from game.app.menus.race_switch import RaceSwitch
from game.app.menus.tabbed import Tabbed
from game.app.menus.widgets import Button
from game.app.saves.folder import bests_folder, files_in, levels_folder, replays_folder
from game.app.saves.profile import Profile
from game.app.views.navigation import Navigation
from game.errors import UserError
from game.level.catalogue import (
    campaign_ids,
    example_ids,
    example_level,
    id_of,
    name_of,
    together_id_of,
    together_ids,
    together_level,
    world_of,
)
from game.level.codes import recipe_in
from game.level.formats.files import SUFFIXES, is_level_file, load_level
from game.level.generator.generate import generate
from game.level.model import WORLDS, Level, Recipe
from game.level.seeds import daily_seed, fresh_seed
from game.render.colours import CREAM
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas
from game.render.gfx.lettering import wrapped
from game.render.ui.hud import clock_text
from game.replay.file import SUFFIX, ReplayFile

TOGETHER = "Together"
_SHELVES = (*(world.title() for world in WORLDS), TOGETHER, "Examples", "Seeds", "Yours", "Replays")
_COLUMNS, _PER_PAGE = 4, 8
_WORLD_CARD = 168  # lower than the rest, so that all of a world's fit on a page, in three rows
_TALLY, _TOGETHER_TALLY = (1084, 172), (936, 242)  # the places that the cards leave free
_WHOSE_TIMES = 820, 44


class LevelSelect(Tabbed):
    def __init__(
        self,
        go_to: Navigation,
        services: MenuServices,
        profile: Profile,
        shelf: str | None,
        last_level: Level | None,
        options: Recipe,
        leave: Callable[[], None],
    ) -> None:
        self._go_to, self._profile, self._options = go_to, profile, options
        self._leave, self._journey = leave, Journey.of(profile)
        self._suggested = self._journey.next_id()
        self._tally: list[str] = []  # of a shelf, once its levels have been loaded
        self._seated = len(services.controls.seats)
        self._last_together = last_level and together_id_of(last_level)
        self._last_id = last_level and id_of(last_level)
        self._leaf, self._note = 0, ""
        self._pager: Button | None = None  # turns to the next leaf of a full shelf
        self._wanted: Card | None = None
        self._sought = ""  # the key of the card that the next page should open at
        super().__init__(services, _SHELVES, shelf or self._shelf_of(last_level))

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self.focus.key if isinstance(self.focus, Card) else "", self.page_name)

    def open_at(self, bookmark: Bookmark) -> None:
        if bookmark.page == TOGETHER and self._last_together:
            self.turn_to(TOGETHER)  # which opens at what is next
        elif bookmark.page.lower() not in WORLDS:
            self.seek(bookmark.button, bookmark.page)
        elif self._last_id:  # the player may have gone on from the card that was chosen
            self.seek(self._last_id, _world_shelf(self._last_id))

    def seek(self, key: str, shelf: str) -> None:
        self._sought = key
        self.turn_to(shelf)

    def back(self) -> None:
        self._leave()

    def page(self, name: str) -> list[Button]:
        shelves = {
            TOGETHER: self._together,
            "Examples": self._examples,
            "Seeds": self._seeds,
            "Yours": self._own_levels,
            "Replays": self._replays,
        }
        self._wanted, self._pager, self._note, self._tally = None, None, "", []
        is_world = name.lower() in WORLDS
        cards = list(shelves.get(name, functools.partial(self._world, name.lower()))())
        per_page, height = (len(cards), _WORLD_CARD) if is_world else (_PER_PAGE, SIZE[1])
        for index, card in enumerate(cards):
            card.seated = self._seated
            if card.key == self._sought:
                self._wanted, self._leaf = card, index // per_page
        self._sought = ""
        leaves = max(1, -(-len(cards) // per_page))
        leaf, self._leaf = self._leaf % leaves, 0
        page: list[Button] = [*cards[leaf * per_page :][:per_page]]
        for index, button in enumerate(page):
            button.x = WIDTH / 2 + (index % _COLUMNS - (_COLUMNS - 1) / 2) * 296
            top, gap = (616, 12) if is_world else (603, 22)
            button.y, button.height = top - height / 2 - index // _COLUMNS * (height + gap), height
        if is_world:
            page.append(self.shortcut("levels", "Map", self._go_to.world_map, 323))
        if leaves > 1:
            more = functools.partial(self._turn_leaf, leaf + 1)
            self._pager = Button(f"Page {leaf + 1} of {leaves}", more, 323, 44, 160, 48)
            page.append(self._pager)
        if name != "Replays":
            page.append(RaceSwitch(self.services, 536, 44))
        return page

    def first_focus(self, page: list[Button]) -> Button:
        return self._wanted or super().first_focus(page)

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        cards = [card for card in self.buttons if isinstance(card, Card)]
        if self._seated != (seated := len(self.services.controls.seats)):
            self._seated, self._tally = seated, []
            for card in cards:
                card.seated = seated
        if waiting := [card for card in cards if card.source]:
            waiting[0].fill(self.services.canvas, self._profile)  # one a frame, to answer at once
        elif cards and self.page_name.lower() in (*WORLDS, TOGETHER.lower()) and not self._tally:
            done = tally_of(self._profile, (card.key for card in cards), cards[0].players)
            self._tally = [f"{done.finished} of {done.levels} finished", *done.prize_list]

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        x, y = _TOGETHER_TALLY if self.page_name == TOGETHER else _TALLY
        for row, line in enumerate(self._tally):
            canvas.text(line, x, y + 17 * (len(self._tally) - 1 - 2 * row), 24, CREAM)
        if self.page_name != "Replays":  # where each card says
            draw_whose_times(canvas, self.services.controls.seats, *_WHOSE_TIMES)
        lines = wrapped(self._note, 20, 1180)[:2]
        for row, line in enumerate(lines):
            canvas.text(line, WIDTH / 2, 84 + 12 * len(lines) - 24 * row, 20, CREAM)

    def _shelf_of(self, last_level: Level | None) -> str:
        if any(example_level(level_id) == last_level for level_id in example_ids()):
            return "Examples"
        if self._last_together:
            return TOGETHER
        if last_level and not self._last_id:
            return "Seeds" if last_level.recipe else "Yours"
        return _world_shelf(self._last_id or self._suggested or WORLDS[0])

    def _turn_leaf(self, leaf: int) -> None:
        self._leaf = leaf
        self.turn_to(self.page_name)
        self.focus = self._pager or self.focus

    def _world(self, world: str) -> Iterator[Card]:
        for level_id in campaign_ids(world):
            card = campaign_card(level_id, self._journey, self._go_to.play, self.services.notices)
            if level_id == self._suggested or (level_id == self._last_id and not self._wanted):
                self._wanted = card
            yield card

    def _together(self) -> Iterator[Card]:
        self._note = (
            "These need two players, and have room for four. A friend can join at any time."
        )
        following = self._journey.next_together()
        for level_id in together_ids():
            source, tag = (
                functools.partial(together_level, level_id),
                "Next" * (level_id == following),
            )
            card = self._playable(name_of(level_id), source, tag, level_id)
            if level_id == (following or self._last_together):
                self._wanted = card
            yield card

    def _examples(self) -> Iterator[Card]:
        self._note = "Short levels that show off kin, curves, planets, soft things and creatures."
        for level_id in example_ids():
            source = functools.partial(example_level, level_id)
            yield self._playable(source().name, source, "", level_id)

    def _seeds(self) -> Iterator[Card]:
        def play_random() -> None:
            self._go_to.play(generate(dataclasses.replace(self._options, seed=fresh_seed())))

        daily = Recipe(daily_seed())
        self._note = "Any words make a level, and the same words make the same one for everyone."
        yield self._playable("Today's level", functools.partial(generate, daily), "Daily", "daily")
        yield _card("Random seed", play_random, sprite="rocket")
        yield _card("Type a seed", self._go_to.seed_entry, sprite="icon", caption="or paste a code")
        for code in self._profile.progress.recent_seeds:
            with contextlib.suppress(UserError):  # a code from another generator
                if (recipe := recipe_in(code)) and recipe != daily:
                    tag = f"{recipe.world.title()} {recipe.difficulty}"
                    source = functools.partial(generate, recipe)
                    yield self._playable(recipe.seed, source, tag, code)

    def _own_levels(self) -> Iterator[Card]:
        self._note = f"Drop a level file on this window, or put it in {levels_folder()}"
        with contextlib.suppress(OSError):  # so that there is a folder to find
            levels_folder().mkdir(parents=True, exist_ok=True)
        for path in filter(is_level_file, files_in(levels_folder(), SUFFIXES)):
            yield self._file(path, functools.partial(load_level, path))

    def _replays(self) -> Iterator[Card]:
        self._note = f"Drop a friend's replay on this window, or put it in {replays_folder()}"
        with contextlib.suppress(OSError):
            replays_folder().mkdir(parents=True, exist_ok=True)
        for folder, tag in ((replays_folder(), ""), (bests_folder(), "Your best")):
            for path in files_in(folder, [SUFFIX]):
                card = self._file(path, None)
                card.tag, card.source = tag, functools.partial(_describe_replay, card, path)
                yield card

    def _playable(self, label: str, source: Callable[[], Level], tag: str, key: str) -> Card:
        return _card(label, lambda: self._go_to.play(source()), key, source=source, tag=tag)

    def _file(self, path: Path, source: Callable[[], Level] | None) -> Card:
        action = functools.partial(self._go_to.open, path)
        return _card(path.stem, action, str(path), source=source, is_file=True)


def _card(label: str, action: Callable[[], None], key: str = "", **details: Any) -> Card:
    return Card(label, action, 0, 0, *SIZE, key=key or label, **details)


def _world_shelf(level_id: str) -> str:
    return world_of(level_id).title()


def _describe_replay(card: Card, path: Path) -> Level:
    replay = ReplayFile.open(path).replay()
    card.caption = clock_text(replay.ghost.ticks) + for_party(replay.players)
    card.caption += " assisted" * replay.assisted
    return replay.level
