"""One function for each sound effect, and the loudness that balances it with the rest.

Those with a tune are in C; the game moves them to the key of the music.
"""

from collections.abc import Callable

import numpy as np

from tools.art.foley import blob, bubble, scattered, squish, tack
from tools.art.music.horns import timpani, trombone, trumpet
from tools.art.music.instruments import Instrument, glass, marimba, music_box, ocarina, plucked_bass
from tools.art.recipes import (
    ambience,
    bosses,
    creatures,
    inhabitants,
    kin,
    machines,
    party,
    soft_creatures,
    softs,
    streams,
    vines,
)
from tools.art.synth import (
    RATE,
    Signal,
    clock,
    decibels,
    eased,
    glide,
    hertz,
    layered,
    loudness,
    noise,
    reverberation,
    ringing,
    struck,
    swept_noise,
    times_of,
    tone,
    wobble,
)

_HIGHEST_PEAK = 0.55  # of full scale, to leave room for the music


def _run(instrument: Instrument, gap: float, *notes: int, held: float = 0.1) -> Signal:
    return layered(*((gap * index, instrument(note, held)) for index, note in enumerate(notes)))


def _in_a_room(dry: Signal, seconds: float) -> Signal:
    """With a little reverberation, and faded out to that length."""
    dry = np.pad(dry, (0, RATE * 2))
    return eased((dry + 0.25 * reverberation(dry, 1.2))[: round(seconds * RATE)], 1e-3, seconds / 3)


def jump() -> Signal:
    return layered((0, blob(190, 560, 0.2, 28, 0.05)), (0, 0.2 * squish(600, 1500, 0.08, 1)))


def land_soft() -> Signal:
    return layered((0, blob(300, 160, 0.14, 24, 0.08)), (0, 0.35 * squish(1300, 700, 0.08, 3)))


def land() -> Signal:
    return layered((0, blob(270, 110, 0.28, 19, 0.15)), (0, 0.6 * squish(1500, 480, 0.17, 5)))


def land_hard() -> Signal:
    return layered(
        (0, blob(250, 80, 0.42, 15, 0.22)),
        (0, 0.8 * squish(1700, 380, 0.27, 7)),
        (0.09, 0.16 * scattered(bubble, 4, 0.2, 500, 1100)),
    )


def slam() -> Signal:
    boom = struck(tone(glide(170, 48, 0.5, 6), (1, 0.55, 0.3, 0.15)), 0.13)
    rumble = struck(noise(0.5, 70, 450, seed=9), 0.12)
    return layered((0, boom), (0, 0.7 * rumble), (0, 0.4 * squish(1100, 260, 0.22, 10)))


def stick() -> Signal:
    slap = struck(noise(0.05, 900, 3000, seed=1), 0.01, 0.002)
    return layered((0, 0.5 * slap), (0, 0.5 * squish(2000, 800, 0.1, 12)), (0.005, tack(720)))


def crawl() -> Signal:
    return layered((0, 0.6 * tack(560)), (0, squish(1300, 800, 0.07, 14)))


def peel() -> Signal:
    return layered((0, 0.5 * squish(700, 1800, 0.08, 16)), (0.03, bubble(520)))


def melt() -> Signal:
    sag = struck(tone(wobble(glide(460, 130, 0.38, 2.5), 14, 0.18), (1, 0.35, 0.1)), 0.14, 0.015)
    ooze = 0.25 * squish(1000, 300, 0.35, 18)
    return layered((0, sag), (0, ooze), (0.12, 0.2 * scattered(bubble, 3, 0.2, 220, 380)))


def firm() -> Signal:
    return blob(150, 340, 0.16, 22, 0.1)


def pop() -> Signal:
    return layered((0, bubble(880)), (0, 0.5 * tack(1400)))


def bounce() -> Signal:
    pitch = glide(140, 440, 0.5, 3.5)
    spring = tone(wobble(pitch, 17, 0.24 * np.exp(-times_of(pitch) / 0.25)), (1, 0.5, 0.3, 0.12))
    return layered((0, struck(spring, 0.16)), (0, 0.6 * tack(260)))


def _pebble(pitch: float) -> Signal:
    modes = (1, 1, 0.012), (1.7, 0.6, 0.009), (2.9, 0.35, 0.006)
    return eased(ringing(pitch, 0.07, *modes), 1e-3, 0.02)


def crumble() -> Signal:
    crack = struck(noise(0.35, 250, 2400, seed=20), 0.06, 0.002)
    rubble = 0.5 * scattered(_pebble, 16, 0.42, 300, 1100)
    return layered((0, crack), (0, 0.7 * tack(220)), (0.03, rubble))


def die() -> Signal:
    pop = struck(tone(glide(680, 80, 0.32, 6), (1, 0.4)), 0.08, 0.002)
    drips = ((0.1 + 0.055 * n, (0.34 - 0.04 * n) * bubble(820 - 95 * n)) for n in range(6))
    return layered((0, pop), (0, 0.7 * squish(2000, 450, 0.24, 22)), *drips)


def respawn() -> Signal:
    gather = ((0.035 * n, 0.35 * bubble(330 + 110 * n)) for n in range(4))
    return layered(*gather, (0.08, blob(200, 640, 0.26, 30, 0.08)))


def restart() -> Signal:
    rewind = eased(swept_noise(glide(1800, 400, 0.28, 2), 400, seed=24), 0.03, 0.2)
    return layered((0, 0.5 * rewind), (0.15, blob(220, 520, 0.2, 26, 0.06)))


def _splash(size: float, seed: int) -> Signal:
    """The slap, the hollow that closes, the spray, and the drops that fall back."""
    seconds, depth = 0.3 + 0.85 * size, 1.6 - size
    slap = struck(noise(0.2, 350 * depth, 2200 * depth, seed), 0.02 + 0.04 * size, 0.003)
    spray = noise(seconds, 900 * depth, 4200, seed + 1) * (1 + noise(seconds, 8, 45, seed + 2))
    drops = scattered(bubble, round(4 + 26 * size), seconds * 0.75, 420 * depth, 1500 * depth)
    return layered(
        (0, 0.7 * slap),
        (0.015, 0.8 * bubble(620 * 0.2**size)),
        (0.01, (0.12 + 0.4 * size) * struck(spray, seconds / 4.5, 0.03)),
        (0.06, 0.24 * drops),
    )


def splash_small() -> Signal:
    return _splash(0.1, 30)


def splash() -> Signal:
    return _splash(0.55, 33)


def splash_big() -> Signal:
    return _splash(1.0, 36)


def bubbles() -> Signal:
    return scattered(bubble, 5, 0.25, 280, 620)


def cork() -> Signal:
    rush = struck(tone(glide(150, 950, 0.34, 1.2), (1, 0.2)), 0.25, 0.04)
    fizz = 0.5 * scattered(bubble, 10, 0.3, 300, 900)
    return layered((0, rush), (0, fizz), (0, 0.25 * squish(500, 1900, 0.34, 40)))


def hum() -> Signal:
    """A loop of one second: every pitch is a whole number of hertz, so its ends meet."""
    steady = np.ones_like(clock(1))
    voices = (1, 165, (1, 0.5, 0.35, 0.2, 0.1, 0.05)), (0.2, 167, (1, 0.5)), (0.3, 248, (1, 0.3))
    return wobble(sum(level * tone(steady * pitch, rest) for level, pitch, rest in voices), 9, 0.15)


def recall() -> Signal:
    pitch = wobble(glide(1000, 330, 0.45, 2.5), 13, 0.05)
    return struck(tone(pitch, (1, 0.15)) + 0.3 * tone(pitch * 1.5), 0.2, 0.02)


def gem() -> Signal:
    modes = (1, 1, 0.13), (2, 0.45, 0.1), (3, 0.12, 0.06), (4, 0.2, 0.04)
    return eased(ringing(hertz(72), 0.55, *modes), 0.002, 0.2)


def star() -> Signal:
    top = layered((0, glass(88, 0.3)), (0, glass(84, 0.3)))
    return _in_a_room(layered((0, _run(music_box, 0.05, 72, 76, 79, 81, 84)), (0.28, top)), 1.2)


def checkpoint() -> Signal:
    flag = struck(wobble(noise(0.25, 500, 2000, seed=42), 18, 0.8), 0.08, 0.02)
    return _in_a_room(layered((0, _run(marimba, 0.085, 67, 72, 76)), (0, 0.3 * flag)), 0.8)


def target() -> Signal:
    return _in_a_room(layered((0, _pebble(500)), (0, _run(glass, 0.07, 72, 79))), 0.8)


def unlock() -> Signal:
    return _in_a_room(_run(glass, 0.1, 60, 67, 74, 76, 84, held=0.3), 1.3)


def win() -> Signal:
    """The opening of the title's tune, carried on up to the octave."""
    climb = 67, 72, 76, 79
    lift = struck(swept_noise(glide(200, 1400, 1.3, 1), 500, seed=3), 0.8, 0.4)
    fanfare = layered(
        (0, _run(marimba, 0.11, *climb)),
        (0, 0.5 * _run(ocarina, 0.11, *climb, held=0.09)),
        (0.48, 0.7 * ocarina(84, 0.7)),
        (0.48, 0.45 * _run(music_box, 0.025, 64, 67, 72, 76, held=0.6)),
        (0.48, 0.6 * plucked_bass(48, 0.9)),
        (0.5, 0.14 * lift),
    )
    return _in_a_room(fanfare, 1.8)


def medal() -> Signal:
    return _in_a_room(layered((0, 0.7 * tack(300)), (0, _run(glass, 0.075, 79, 84))), 0.9)


def record() -> Signal:
    call = _run(marimba, 0.1, 79, 79, 81, 79)
    chord = _run(music_box, 0.045, 72, 76, 84, 88, held=0.4)
    return _in_a_room(layered((0, call), (0.42, 0.7 * chord), (0.42, 0.6 * ocarina(84, 0.4))), 1.4)


def fanfare() -> Signal:
    """The title's rising three notes, and two steps of triumph up to the octave."""
    steps = (0.42, 44, (72, 75, 80)), (0.72, 46, (74, 77, 82)), (1.02, 48, (76, 79, 84))
    parts = [(0.0, 1.4 * _run(trumpet, 0.14, 67, 72, 76, held=0.13))]
    for (start, root, chord), held in zip(steps, (0.28, 0.28, 1.1), strict=True):
        parts += [(start, 0.7 * _run(trumpet, 0.006, *chord, held=held))]
        parts += [(start, 0.4 * trombone(root + 12, held)), (start, 0.6 * timpani(root, held))]
    return _in_a_room(layered(*parts, (1.1, 0.4 * _run(music_box, 0.07, 84, 88, 91, 96))), 2.4)


def buy() -> Signal:
    """Gems are counted out, and a till rings."""
    gems = _run(music_box, 0.04, 91, 88, 84, held=0.0)
    bell = _run(glass, 0.09, 79, 84) + 0.5 * _run(glass, 0.09, 88, 91)
    return _in_a_room(layered((0, tack(520)), (0.02, 0.35 * gems), (0.15, bell)), 0.8)


def menu_move() -> Signal:
    return struck(tone(glide(440, 660, 0.07), (1, 0.15)), 0.02)


def menu_pick() -> Signal:
    return struck(_run(marimba, 0.06, 72, 79)[: round(0.35 * RATE)], 0.2, 0.001)


def render(effect: Callable[[], Signal]) -> Signal:
    signal = effect()
    gain = decibels(LOUDNESS[effect] - loudness(signal, 0.1).max())
    return np.asarray(signal * min(gain, _HIGHEST_PEAK / np.abs(signal).max()))


# Of the loudest tenth of a second, in dB. What is heard most often is quietest.
LOUDNESS = {
    jump: -20,
    land_soft: -20,
    land: -18,
    land_hard: -16.5,
    slam: -16,
    stick: -21,
    crawl: -30,
    vines.grab: -20,
    vines.rustle: -26,
    vines.creak: -25,
    peel: -26,
    melt: -20,
    firm: -26,
    pop: -26,
    bounce: -16,
    crumble: -19,
    die: -16,
    respawn: -20,
    restart: -20,
    splash_small: -20,
    splash: -18,
    splash_big: -17,
    bubbles: -26,
    cork: -18,
    hum: -19,
    recall: -21,
    gem: -18,
    star: -15,
    checkpoint: -16,
    target: -16,
    unlock: -17,
    win: -14,
    medal: -17,
    record: -15.5,
    fanfare: -14.5,
    buy: -18,
    menu_move: -25,
    menu_pick: -20,
    creatures.growl: -19,
    creatures.whoosh: -22,
    creatures.chomp: -19,
    creatures.squawk: -19,
    creatures.screech: -21,
    creatures.gape: -18,
    creatures.slurp: -22,
    creatures.spit: -17,
    bosses.bellow: -15.5,
    bosses.charge: -18,
    bosses.stomp: -14.5,
    bosses.bawl: -15,
    bosses.deflate: -15,
    soft_creatures.croak: -21,
    soft_creatures.spring: -22,
    soft_creatures.flump: -21,
    soft_creatures.glug: -19,
    soft_creatures.inflate: -19,
    soft_creatures.sigh: -22,
    soft_creatures.snore: -24,
    soft_creatures.sniffle: -18,
    soft_creatures.sneeze: -16,
    inhabitants.flutter: -30,
    inhabitants.squeak: -32,
    inhabitants.bloop: -31,
    inhabitants.scuttle: -33,
    inhabitants.cheer: -31,
    kin.gulp: -19,
    kin.grown: -18,
    kin.burst: -17,
    kin.plop: -22,
    kin.yelp: -16,
    kin.call: -22,
    kin.chirp: -27,
    kin.coo: -28,
    kin.waft: -24,
    party.hello: -19,
    party.goodbye: -21,
    party.board: -19,
    party.count: -19,
    softs.squelch: -21,
    softs.swish: -24,
    softs.twang: -22,
    softs.boing: -22,
    softs.thud: -21,
    softs.rub: -23,
    softs.squidge: -22,
    softs.wub: -21,
    machines.press: -19,
    machines.unpress: -23,
    machines.throw: -19,
    machines.throw_back: -21,
    machines.bob_up: -21,
    machines.bob_down: -24,
    machines.ping: -23,
    machines.pong: -28,
    machines.wind_up: -23,
    machines.tock: -27,
    machines.ding: -21,
    machines.unlatch: -21,
    machines.clang: -18,
    machines.spin_up: -23,
    machines.spin_down: -25,
    machines.tap_on: -22,
    machines.tap_off: -24,
    machines.rumble: -23,
    machines.whirr: -27,
    machines.trundle: -29,
    machines.groan: -26,
    streams.trickle: -27,
    streams.rush: -23,
    streams.roar: -18.5,
    streams.gurgle: -24,
    ambience.insects: -31,
    ambience.draught: -29,
    ambience.whoop: -33,
    ambience.warble: -33,
    ambience.knock: -34,
    ambience.drip: -31,
    ambience.tinkle: -36,
}
LOOPS = hum, *machines.LOOPS, *streams.LOOPS, *ambience.LOOPS
