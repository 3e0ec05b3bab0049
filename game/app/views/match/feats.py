"""The word and the emblem that stand for each way to score, on every screen."""

from game.app.match.scoring import Feat
from game.render.results.emblems import BUBBLE

LOOKS = {
    Feat.LEAD: ("Lead", "signal_crown"),
    Feat.FLAG: ("Flags", "pennant"),
    Feat.STAR: ("Stars", "star"),
    Feat.HIT: ("Hits", "signal_bolt"),
    Feat.ROCKET: ("Rocket", "rocket"),
    Feat.BUBBLE: ("Bubbles", BUBBLE),
}
