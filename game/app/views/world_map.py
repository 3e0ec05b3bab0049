"""The journey as a picture, which the jelly rolls along."""

import functools
from collections.abc import Iterator, Sequence

from arcade import MOUSE_BUTTON_LEFT

from game.app.campaign.journey import Journey
from game.app.input.bindings import Source
from game.app.menus.cards import Card, campaign_card, draw_whose_times
from game.app.menus.menu import Menu, MenuServices
from game.app.menus.race_switch import RaceSwitch
from game.app.menus.widgets import Tab
from game.app.play.tick_clock import TickClock
from game.app.saves.profile import Profile
from game.app.saves.purse import can_buy_something
from game.app.views.navigation import Navigation
from game.level.catalogue import campaign_ids, skimmed_level
from game.level.model import WORLDS
from game.render.colours import CREAM, INK, faded
from game.render.gfx.cameras import UI_VIEW, CameraView
from game.render.gfx.canvas import Canvas
from game.render.ui.badges import draw_kin_badge
from game.render.ui.prompts import draw_prompt, prompt_width
from game.render.world.camera.easing import EasedValue
from game.render.world_map import stops
from game.render.world_map.landscape import Landscape
from game.render.world_map.route import CRASH_SITE, HOME, VIEW_HEIGHT, WIDTH, Stop, route
from game.render.world_map.stops import OPENING_SECONDS, Standing
from game.render.world_map.traveller import Traveller
from game.sim.tuning import TICK

_CARD = 160, 104, 280, 168  # its middle and its size
_WHOSE_TIMES = 160, 214  # over the card
_TOP = 682  # the row of worlds and totals
_WAYS = {"left": -1, "right": 1, "down": -1, "up": 1, "previous": -1, "next": 1}
_HOLD_SECONDS = 0.25  # after which a direction repeats
_LEAD, _MOST_LEAD = 16.0, 28.0  # how far ahead a hold keeps the goal: more each second, up to this
_REST_SECONDS = 0.3  # before any level is loaded, so that passing a stop costs nothing
_PAN_SECONDS = 0.5  # for the view to reach what has opened
STARS = 3  # in each level of the campaign


class WorldMap(Menu):
    footer = ""

    def __init__(
        self,
        go_to: Navigation,
        services: MenuServices,
        profile: Profile,
        landscape: Landscape,
        at: str | None,
        bound_for: str | None = None,
        opened: Sequence[str] = (),
    ) -> None:
        """The jelly begins `at` a stop. What has just `opened` is celebrated."""
        self._go_to, self._profile, self._route = go_to, profile, route()
        self._journey = Journey.of(profile)
        self._can_buy = can_buy_something(profile.settings, profile.progress)
        self._next_id = self._journey.next_id()
        self._standings = {stop: self._standing_of(stop) for stop in self._route.stops.values()}
        self._count_seated(len(services.controls.seats))
        self._openings = [self._standings[self._route.stops[each]] for each in opened]
        for each in self._openings:
            each.opening = -_PAN_SECONDS
        self._card_of = functools.cache(self._new_card)
        first = self._route.stops[at or self._next_id or HOME]
        self.traveller = Traveller(self._route, first, services.style, services.controls.seats)
        self.traveller.goal = self._route.stops[bound_for] if bound_for else first
        self._landscape, self._clock = landscape, TickClock()
        self._camera = EasedValue(_in_bounds(first.x))
        self._camera_before = self._camera.value
        self._held = self._rested = 0.0  # seconds
        self._chores = self._doing_chores()
        self._tabs = {
            world: Tab(world.title(), functools.partial(self._visit, world), x, _TOP, 112, 40)
            for world, x in zip(WORLDS, range(134, 700, 118), strict=False)
        }
        ways = (
            ("confirm", "Play", self._enter),
            ("levels", "Levels", go_to.level_select),
            ("home", "Home", go_to.home),
            ("wardrobe", "Dress up", go_to.wardrobe),
            ("back", "Title", self.back),
        )
        shortcuts = [self.shortcut(*way, 472 + 176 * index) for index, way in enumerate(ways)]
        super().__init__(
            services, [*shortcuts, *self._tabs.values(), RaceSwitch(services, 1120, _TOP - 62)]
        )
        if opened:  # or it would be blank all through the celebration
            self.card.fill(services.canvas, profile)

    @property
    def stop(self) -> Stop:
        """The one that is chosen. The jelly may still be on its way."""
        return self.traveller.goal

    @property
    def card(self) -> Card:
        card = self._card_of(self.stop)
        card.seated = self._seated
        return card

    def back(self) -> None:
        self._go_to.title()

    def on_menu(self, action: str, source: Source) -> None:
        self.focus, self._held = self.buttons[0], 0.0
        if action in ("left", "right"):
            self._head_for(self._route.beside(self.stop, _WAYS[action]))
        elif action in ("up", "down"):
            self._head_for(self._route.across(self.stop, _WAYS[action]))
        elif action in ("previous", "next"):
            index = WORLDS.index(self.stop.world) + _WAYS[action]
            if 0 <= index < len(WORLDS):
                self._visit(WORLDS[index])
            else:
                self._head_for(self._route.stops[HOME if index > 0 else CRASH_SITE])
        else:
            super().on_menu(action, source)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._focus_on(self._button_at(x, y) or self.buttons[0])

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        if turn := scroll_x - scroll_y:
            self._head_for(self._route.beside(self.stop, 1 if turn > 0 else -1))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if self._button_at(x, y) or button != MOUSE_BUTTON_LEFT:
            super().on_mouse_press(x, y, button, modifiers)
            return
        cameras = self.services.canvas.cameras
        point = cameras.unproject((x, y), self.view)
        clicked = next((stop for stop in self._standings if stops.covers(stop, *point)), None)
        if clicked is self.stop or self.card.covers(*cameras.unproject((x, y))):
            self.on_menu("confirm", "leftmouse")
        elif clicked:
            self._head_for(clicked)

    @property
    def view(self) -> CameraView:
        x = self._camera_before + (self._camera.value - self._camera_before) * self._clock.blend
        return CameraView(x, VIEW_HEIGHT / 2, VIEW_HEIGHT)

    def update_behind(self, seconds: float) -> None:
        if self.traveller.seats != (seats := self.services.controls.seats):
            self.traveller.seat(seats)
            self._count_seated(len(seats))
        for _ in range(self._clock.ticks_in(seconds)):
            self._follow_hold()
            self.traveller.tick()
            self._celebrate()
            self._move_camera()
            is_busy = self.traveller.way_left or self._held or self._openings
            self._rested = 0.0 if is_busy else self._rested + TICK
        if self._rested > _REST_SECONDS:
            next(self._chores)
        else:
            self._landscape.look_ahead(self.view)

    def draw_behind(self, canvas: Canvas) -> None:
        view = self.view
        frame = self.traveller.frame(canvas, view, self._clock.blend)
        seen = [each for stop, each in self._standings.items() if view.sees(stop.x, stop.y, 34)]
        canvas.omits_garnish = self.services.style.omits_garnish
        canvas.use_camera(view)
        self._landscape.draw(frame)
        stops.draw_stops(frame, seen, self.stop)
        self.traveller.draw(frame)
        canvas.use_camera(UI_VIEW)
        self.card.draw_plate(canvas)
        self.card.draw_face(canvas)
        self._draw_heading(canvas)
        draw_whose_times(canvas, self.services.controls.seats, *_WHOSE_TIMES)

    def draw_buttons(self, canvas: Canvas) -> None:
        for world, tab in self._tabs.items():
            tab.is_open = world == self.stop.world
        self.buttons[0].label = "Play" if self.stop.is_level else "Visit"
        super().draw_buttons(canvas)
        if self._can_buy:
            wardrobe = next(each for each in self.buttons if each.action == self._go_to.wardrobe)
            canvas.sprite("gem", wardrobe.x + wardrobe.width / 2 - 10, wardrobe.y + 24, 36)

    def _draw_heading(self, canvas: Canvas) -> None:
        names, plate = self.services.controls.button_names, faded(INK, 0.85)
        canvas.box(370, _TOP, 700, 54, plate, radius=27)
        canvas.box(1050, _TOP, 420, 54, plate, radius=27)
        for prompt, x in (("{previous}", 51), ("{next}", 689)):
            left = x - prompt_width(prompt, 18, names) / 2
            draw_prompt(canvas, prompt, left, _TOP, 18, names, CREAM, INK)
        achieved = [self._journey.at(level_id) for level_id in campaign_ids()]
        finished = f"{sum(each.finished for each in achieved)} / {len(achieved)} levels"
        canvas.text(finished, 864, _TOP, 24, CREAM, "left")
        canvas.sprite("star", 1072, _TOP, 34)
        canvas.text(str(sum(len(each.stars) for each in achieved)), 1094, _TOP, 24, CREAM, "left")
        draw_kin_badge(canvas, 1172, _TOP, 14, 1, True)
        canvas.text(str(sum(len(each.kin) for each in achieved)), 1194, _TOP, 24, CREAM, "left")

    def _enter(self) -> None:
        self.card.action()

    def _visit(self, world: str) -> None:
        """At what is next there, or else at its first level."""
        self._head_for(self._route.stops[self._journey.next_in(world) or campaign_ids(world)[0]])

    def _head_for(self, stop: Stop) -> None:
        """The player's wish ends any celebration."""
        if stop is self.stop:
            return
        while self._openings:
            self._openings.pop().opening = None
        self.traveller.goal = stop
        self.services.audio.play("menu_move")
        if self.services.style.reduced_motion and abs(stop.x - self.view.x) > self.view.width / 2:
            self.traveller.put_at(stop)

    def _follow_hold(self) -> None:
        way = self.services.controls.menu_way
        self._held = self._held + TICK if way else 0.0
        lead = min(_MOST_LEAD, 4 + _LEAD * (self._held - _HOLD_SECONDS))
        if self._held > _HOLD_SECONDS and self.traveller.way_left < lead:
            self._head_for(self._route.beside(self.stop, way))

    def _celebrate(self) -> None:
        if not self._openings:
            return
        standing = self._openings[0]
        before = standing.opening or 0.0
        standing.opening = before + TICK
        if before < stops.BURST <= standing.opening:
            self.services.audio.play("unlock")
            self.traveller.hop()
        elif standing.opening > OPENING_SECONDS:
            self._openings.pop(0).opening = None

    def _move_camera(self) -> None:
        """With reduced motion it keeps still, and cuts when its subject nears the edge."""
        x = _in_bounds(self._openings[0].stop.x if self._openings else self.traveller.place(1)[0])
        self._camera_before = self._camera.value
        if not self.services.style.reduced_motion:
            self._camera.toward(x, 0.3 if self._openings else 0.16)
        elif abs(x - self._camera.value) > 55 or x in (_in_bounds(0), _in_bounds(WIDTH)):
            self._camera.value = self._camera_before = x

    def _doing_chores(self) -> Iterator[None]:
        """A step a frame, while at rest: the medals in view, the card, and then the landscape."""
        while True:
            view = self.view
            if stop := next((each for each in self._unread if view.sees(each.x, each.y, 10)), None):
                self._read(stop)
            elif self.card.source:
                yield from self.card.filling(self.services.canvas, self._profile)
            else:
                self._landscape.look_ahead(view)
            yield

    def _count_seated(self, seated: int) -> None:
        """Each number of players has its own medals, so they are read again."""
        self._seated = seated
        self._unread = [stop for stop, each in self._standings.items() if each.is_finished]
        for stop in self._unread:
            self._standings[stop].medal = None

    def _read(self, stop: Stop) -> None:
        """Add what only the level itself can tell."""
        standing = self._standings[stop]
        standing.medal = self._profile.record_at(stop.id).medal_of(self._seated)
        standing.kin = skimmed_level(stop.id).kin_count
        self._unread.remove(stop)

    def _standing_of(self, stop: Stop) -> Standing:
        if not stop.is_level:
            return Standing(stop)
        achieved = self._journey.at(stop.id)
        return Standing(
            stop,
            is_finished=achieved.finished,
            stars=STARS,
            stars_taken=achieved.stars,
            kin_home=len(achieved.kin),
            lock=str(self._journey.lock_on(stop.id) or ""),
            is_next=stop.id == self._next_id,
        )

    def _new_card(self, stop: Stop) -> Card:
        if stop.is_level:
            card = campaign_card(stop.id, self._journey, self._go_to.play, self.services.notices)
        elif stop.id == HOME:
            card = Card(
                "Home", self._go_to.home, 0, 0, sprite="heart", caption="Play with your kin"
            )
        else:
            again = "See the story again"
            card = Card("Crash site", self._go_to.scenes, 0, 0, sprite="rocket", caption=again)
        card.x, card.y, card.width, card.height = _CARD
        return card


def _in_bounds(x: float) -> float:
    half = CameraView(0, 0, VIEW_HEIGHT).width / 2
    return max(half, min(WIDTH - half, x))
