"""Before a match: the level, the number of rounds, the rules, and who is in."""

from game.app.input import news
from game.app.input.seating import Seating
from game.app.match.match import FEWEST_RACERS
from game.app.match.plan import Plan, fresh_level
from game.app.match.scoring import CHOICE, MISHAP, POINTS, ROCKET_POINTS, Feat
from game.app.match.standings import ROUNDS
from game.app.menus.menu import Menu, MenuServices
from game.app.menus.roll_call import draw_seats
from game.app.menus.widgets import Button, Choice
from game.app.shell.notices import SEATING
from game.app.views.match.feats import LOOKS
from game.app.views.navigation import Navigation
from game.level.model import Level
from game.render.colours import CREAM, GOLD, INK, faded
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas
from game.render.gfx.lettering import shortened, text_width
from game.render.maps.map_picture import thumbnail
from game.render.results.emblems import FILM, draw_emblem
from game.render.results.live_score import LOSS, signed
from game.render.ui.hud import level_title
from game.sim.tuning import TICK_RATE

_PICTURE, _PICTURE_AT = (790, 250), (442, 490)
_SIDE, _BUTTON = 1064, 340
_RULES_Y, _RULES_WIDTH = 236, 1220
_RULES = {
    Feat.ROCKET: (", ".join(map(str, ROCKET_POINTS)), "At the rocket,", "as you arrive"),
    Feat.LEAD: (signed(POINTS[Feat.LEAD]), "In front at each", "tenth of the way"),
    Feat.FLAG: (signed(POINTS[Feat.FLAG]), "First to", "each flag"),
    Feat.STAR: (signed(POINTS[Feat.STAR]), "Each star", "that you take"),
    Feat.HIT: (signed(POINTS[Feat.HIT]), "Nearest when", "a boss is hit"),
    Feat.BUBBLE: (
        signed(-MISHAP.points),
        "A bubble, or",
        f"{signed(-CHOICE.points)} if you ask for it",
    ),
}
_WAITS = (
    f"After a bubble you win nothing for {MISHAP.ticks // TICK_RATE} s,"
    f" or for {CHOICE.ticks // TICK_RATE} s if you asked for it"
)


class Lobby(Menu):
    own_topic = SEATING

    def __init__(self, go_to: Navigation, services: MenuServices, plan: Plan) -> None:
        self._go_to, self._plan = go_to, plan
        options = [str(count) for count in ROUNDS]
        self._rounds = Choice(
            "Rounds", self._take_rounds, _SIDE, 508, _BUTTON, 60, options, ROUNDS.index(plan.rounds)
        )
        buttons = [
            Button("Start", self._start, _SIDE, 584, _BUTTON),
            self._rounds,
            Button("Choose a level", go_to.level_select, _SIDE, 432, _BUTTON),
            Button("Fresh seed", self._take_fresh_seed, _SIDE, 356, _BUTTON),
        ]
        super().__init__(services, buttons)
        if plan.level:
            self._show(plan.level)
        else:
            self._take_fresh_seed()

    def back(self) -> None:
        self._go_to.title()

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        canvas.text("Race", WIDTH / 2, 668, 58, GOLD)
        x, y = _PICTURE_AT
        canvas.box(x, y - 22, _PICTURE[0] + 20, _PICTURE[1] + 64, faded(INK, 0.92), radius=24)
        canvas.picture(self._picture, x, y, _PICTURE[1])
        canvas.text(self._title, x, y - _PICTURE[1] / 2 - 27, 26, CREAM)
        _draw_rules(canvas)
        draw_seats(canvas, self.services.controls.seating, self.services.notices.about(SEATING))

    def _start(self) -> None:
        seating = self.services.controls.seating
        if len(seating.present) >= FEWEST_RACERS:
            self._go_to.play_round(self._plan.begin())
        else:
            self.services.notices.tell(call_for_a_rival(seating), SEATING)

    def _take_rounds(self) -> None:
        self._plan.rounds = ROUNDS[self._rounds.index]

    def _take_fresh_seed(self) -> None:
        self._plan.choose(level := fresh_level(self._plan.level))
        self._show(level)

    def _show(self, level: Level) -> None:
        self._title = shortened(level_title(level), 26, _PICTURE[0])
        self._picture = self.services.canvas.texture(
            thumbnail(level, (2 * _PICTURE[0], 2 * _PICTURE[1]))
        )


def call_for_a_rival(seating: Seating) -> str:
    key = news.join_names(seating)["key"]
    return f"A race needs two. A friend clicks a pad's left stick, or presses {key}"


def _draw_rules(canvas: Canvas) -> None:
    canvas.box(WIDTH / 2, _RULES_Y - 18, _RULES_WIDTH, 162, faded(INK, 0.92), radius=24)
    canvas.text(_WAITS, WIDTH / 2, _RULES_Y - 76, 19, FILM)
    step = _RULES_WIDTH / len(_RULES)
    for index, (feat, (points, *lines)) in enumerate(_RULES.items()):
        x = (WIDTH - _RULES_WIDTH) / 2 + step * (index + 0.5)
        left = x - (text_width(points, 30) + 44) / 2
        draw_emblem(canvas, LOOKS[feat][1], left + 17, _RULES_Y + 30, 36)
        canvas.text(
            points, left + 44, _RULES_Y + 30, 30, LOSS if feat is Feat.BUBBLE else GOLD, "left"
        )
        for row, line in enumerate(lines):
            canvas.text(line, x, _RULES_Y - 13 - 25 * row, 19, CREAM)
