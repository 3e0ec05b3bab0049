"""The loops, in the notation of `score`.

Each states a tune that ends on a question (A), answers it (A'), and leaves home for a higher,
broader line (B). The title's rising three notes return in orbit, in the minor, and at the goal.
"""

from tools.art.music import choir
from tools.art.music import instruments as band
from tools.art.music.boss_songs import BOSS_SONGS
from tools.art.music.kin_songs import grotto, jungle
from tools.art.music.score import Player, Section, Song


def title() -> Song:
    """A music-box waltz in C."""
    box, ocarina = Player(band.music_box, 0, 0.35), Player(band.ocarina, 0, 0.35)
    sparkle = Player(band.music_box, -9, 0.5, octave=1)
    strum, harp = Player(band.ukulele, -8), Player(band.harp, -7, 0.35)
    pad, bass = Player(band.pad, -12, 0.4), Player(band.plucked_bass, -5, 0.05)
    brush, kick = Player(band.brush, -22), Player(band.kick, -16, 0)

    opening = "G4:2 C5:2 E5:2 | D5 E5 B4:4 | A4:2 C5:2 F5:2 |"
    question = opening + "E5:6 | F5:3 E5 D5:2 | E5:3 D5 C5:2 | A4:2 C5:2 E5:2 | D5:4 -:2"
    answer = opening + "G5:6 | A5:3 G5 F5:2 | G5:3 E5 C5:2 | D5:2 F5:2 B4:2 | C5:4 -:2"
    bridge = """- E5 A5 B5 C6:2 | B5:3 G5 E5:2 | - C5 F5 G5 A5:2 | G5:3 E5 C5:2 |
        A4:2 C5:2 F5:2 | Ab5:3 G5 F5:2 | E5:2 G5:2 C5:2 | D5:4 B4:2"""
    farewell = """G4:2 C5 D5 E5:2 | D5 E5 B4:4 | A4:2 C5 E5 F5:2 | G5:4 E5 G5 |
        A5:3 G5 F5:2 | G5:2 C6:2 E5:2 | F5 E5 D5:2 B4:2 | C5:6"""
    replies = "-:6 | -:3 G4 B4 E5 | -:6 | -:2 E5 C5 G4:2 | -:6 | -:6 | -:6 | -:2 G4 C5 E5:2"
    home = "C | Em | F | C | F | C | G7 | C"
    waltz = {strum: "-:2 X:2 x:2", bass: "R:4 -:2 | R:4 F:2", brush: "-:2 X:2 x:2"}
    sections = (
        Section("C | Em | F | C | Dm | Am | D7 | G", {box: question, **waltz}),
        Section(home, {ocarina: answer, sparkle: replies, kick: "X:6", **waltz}),
        Section(
            "Am | Em | F | C | F | Fm | C | G7",
            {box: bridge, harp: "1 2 3 4 3 2", pad: "X:6", bass: "R:6", brush: "-:4 x:2"},
        ),
        Section(home, {ocarina: farewell, sparkle: replies, pad: "X:6", kick: "X:6", **waltz}),
    )
    return Song(tempo=120, bar=6, key=0, room=1.7, sections=sections)


def meadow() -> Song:
    """A skipping, swung tune in D, for marimba and ukulele."""
    marimba, whistle = Player(band.marimba, 0, 0.2), Player(band.ocarina, -0.5, 0.3)
    second = Player(band.ocarina, -8, 0.35)
    ripple = Player(band.marimba, -9, 0.25)
    strum, bass = Player(band.ukulele, -6.5, 0.15), Player(band.plucked_bass, -4, 0.03)
    kick, shaker = Player(band.kick, -12, 0), Player(band.shaker, -21, 0.1)
    block, brush = Player(band.woodblock, -18, 0.3), Player(band.brush, -18, 0.2)

    opening = """E5 G5 - E5 C5:2 G4:2 | A4 C5 - D5 E5:3 - | F5 A5 - F5 C5:2 A4:2 |
        B4 D5 - E5 D5:3 - | E5 G5 - E5 C5:2 G4:2 | A4 C5 - E5 A5:3 G5 |"""
    question = opening + "A5 G5 F5 E5 D5:2 C5:2 | D5:4 -:2 C5 D5"
    answer = opening + "F5 E5 D5 A4 B4:2 D5:2 | C5:4 -:4"
    bridge = """A5:3 G5 A5:2 C6:2 | B5:3 A5 G5:2 D5:2 | G5:3 E5 G5:2 B5:2 | A5:6 -:2 |
        F5:3 E5 F5:2 A5:2 | G5:3 E5 C5:2 E5:2 | D5:2 E5 F#5 A5:2 F#5:2 | G5:4 - F5 E5 D5"""
    showing_off = """E5 G5 - E5 C5 E5 G4:2 | A4 C5 - D5 E5 A5 E5:2 | F5 A5 - F5 C5 F5 A4:2 |
        B4 D5 - E5 D5 G5 D5:2 | E5 G5 - A5 G5:2 E5:2 | A5 C6 - A5 E5:3 G5 |
        A5 F5 D5 A4 B4:2 D5:2 | C5:2 G4:2 C5:2 - D5"""
    descant = "G4:6 -:2 | A4:4 G4:4 | F4:4 A4:4 | G4:6 -:2 | G4:4 E4:4 | A4:6 -:2 | F4:8 | E4:6 -:2"
    two_step = "R:3 - F:3 - | R:3 - F:2 R:2"
    walk = """C3:2 E3:2 G2:2 B2:2 | A2:2 C3:2 A2:2 G2:2 | F2:2 A2:2 C3:2 A2:2 |
        G2:2 D3:2 G2:2 B2:2 | C3:2 E3:2 G2:2 B2:2 | A2:2 E2:2 A2:2 C3:2 |
        D3:2 A2:2 G2:2 B2:2 | C3:2 G2:2 C3:2 G2:2"""
    home = "C | Am | F | G | C | Am | Dm7 G7 | C"
    light = {strum: "-:2 X - -:2 X x", shaker: "X x X x X x X x", kick: "X:4 x:4"}
    full = {**light, strum: "x:2 X x - x X x", brush: "-:2 X:4 X:2"}
    clop = "-:2 X:4 X:2 | -:2 X:3 x X:2"
    sections = (
        Section("C | Am | F | G | C | Am | Dm7 | G", {marimba: question, bass: two_step, **light}),
        Section(home, {marimba: answer, bass: two_step, block: clop, **full}),
        Section(
            "F | G | Em | Am | Dm7 | C | D7 | G7",
            {
                whistle: bridge,
                ripple: "1 2 3 4 - 3 2 3",
                bass: "R:3 R F:4",
                **light,
                strum: "X:3 x:5",
            },
        ),
        Section(home, {marimba: showing_off, second: descant, bass: walk, block: clop, **full}),
    )
    return Song(tempo=136, bar=8, key=2, room=1.1, sections=sections, swing=0.24)


def lagoon() -> Song:
    """A lazy bossa nova in B flat, for steel pan and electric piano."""
    pan, flute = Player(band.steel_pan, 0, 0.35), Player(band.ocarina, -0.5, 0.3)
    piano, bass = Player(band.electric_piano, -6, 0.3), Player(band.plucked_bass, -4, 0.04)
    ripple = Player(band.harp, -11, 0.5, octave=1, echo=3)
    shaker, clave = Player(band.shaker, -22, 0.15), Player(band.woodblock, -20, 0.4)
    bongo, drop = Player(band.bongo, -16, 0.2), Player(band.droplet, -19, 0.8, echo=3)

    opening = "E5:3 D5 E5 G5:3 | -:2 E5 D5:2 B4:3 | C5:3 A4 C5 E5:3 | -:2 D5 C5:2 A4:3 |"
    question = opening + "B4:3 D5 E5 G5:3 | E5:3 C#5:3 A4:2 | F5:3 E5:2 D5 A4:2 | D5:5 -:3"
    answer = opening + "F5:3 E5 F5 A5:3 | G5:3 F5:3 B4:2 | C5:6 -:2 | -:3 C5 E5 G5 Bb5:2"
    bridge = """A5:6 G5 F5 | G5:3 F5:3 D5:2 | G5:6 E5 D5 | E5:3 C5:3 A4:2 |
        F5:6 E5 D5 | D5:3 C5:3 Ab4:2 | A4:3 C5 D5 F5:3 | D5:3 B4:3 -:2"""
    groove = {
        piano: "X:2 - x:2 - X:2 | -:2 X:2 - x:3",
        bass: "R:3 F F:3 R",
        shaker: "X x x X x x X x",
        clave: "X:3 X:3 X:2 | -:2 X:3 X:3",
    }
    hands = "-:2 x:4 X x | -:2 x:3 x X:2"
    sections = (
        Section(
            "Cmaj7 | Cmaj7 | Fmaj7 | Fmaj7 | Em7 | A7 | Dm7 | G7",
            {pan: question, drop: "-:8 | X:8 | -:8 | -:7 x", **groove},
        ),
        Section(
            "Cmaj7 | Cmaj7 | Fmaj7 | Fmaj7 | Dm7 | G7 | C6 | C7",
            {pan: answer, ripple: "-:8 | 3 4 -:6 | -:8 | 4 3 -:6", bongo: hands, **groove},
        ),
        Section(
            "Fmaj7 | Fm6 | Em7 | Am7 | Dm7 | Fm6 | Dm7 | G7",
            {flute: bridge, ripple: "- 1 2 3 4 -:3 | -:8", bongo: hands, **groove},
        ),
    )
    return Song(tempo=106, bar=8, key=-2, room=1.9, sections=sections)


def orbit() -> Song:
    """A slow drift in F sharp minor, over an arpeggio that circles in threes."""
    glass, theremin = (
        Player(band.glass, -2, 0.35, octave=1, echo=3),
        Player(band.theremin, -0.5, 0.35),
    )
    stars = Player(band.music_box, -13, 0.8, octave=2, echo=3)
    circling, pad = Player(band.blip, -7.5, 0.35, echo=3), Player(band.pad, -9, 0.5)
    bass, kick = Player(band.round_bass, -6, 0.03), Player(band.kick, -13, 0.05)
    tick, brush = Player(band.shaker, -25, 0.4), Player(band.brush, -22, 0.9)

    opening = """A4:2 C5:2 E5:4 | E5:3 D5 C5:2 A4:2 | G4:2 C5:2 G5:4 | D5:6 -:2 |
        A4:2 C5:2 E5:4 | A5:3 G5 E5:2 C5:2 |"""
    question = opening + "D5:3 E5 F#5:4 | E5:6 -:2"
    answer = opening + "D5:3 C5 B4:4 | A4:6 -:2"
    bridge = """-:2 A5:2 C6:3 A5 | B5:4 G5:2 D5:2 | -:2 G5:2 B5:3 G5 | A5:4 E5:2 C5:2 |
        -:2 F5:2 A5:3 F5 | G5:4 E5:2 C5:2 | A4:2 C5:2 E5:2 D5:2 | B4:4 G#4:4"""
    drift = {pad: "X:8", circling: "1 3 4 1 3 4 2 3", bass: "R:8", tick: "-:2 x:4 X:2"}
    pulse = {**drift, bass: "R:3 R:5", kick: "X:3 x:5", tick: "- x X x - x X x"}
    sections = (
        Section(
            "Am | Fmaj7 | C | G | Am | Fmaj7 | D | Em", {glass: question, **drift, kick: "x:8"}
        ),
        Section(
            "Am | Fmaj7 | C | G | Am | Fmaj7 | Dm7 Em | Am",
            {
                theremin: answer,
                stars: "-:8 | -:8 | -:8 | -:3 3 2 1:3",
                **pulse,
                pad: "X:8 |" * 6 + "X:4 X:4 | X:8",
                bass: "R:3 R:5 |" * 6 + "R:4 R:4 | R:8",
            },
        ),
        Section(
            "Fmaj7 | G | Em7 | Am | Dm7 | C | Fmaj7 | Esus E",
            {
                theremin: bridge,
                stars: "3:8 | -:8",
                brush: "-:4 X:4",
                **pulse,
                bass: "R:3 R:3 F:2",
                pad: "X:8 |" * 7 + "X:4 X:4",
            },
        ),
    )
    return Song(tempo=102, bar=8, key=-3, room=3.2, sections=sections)


def home() -> Song:
    """A slow song in D flat. The title's three notes come down to rest, and then rise again."""
    thumbs, ocarina = Player(band.kalimba, 0, 0.35), Player(band.ocarina, -0.5, 0.35)
    harp, hum = Player(band.harp, -7, 0.4), Player(choir.ooh, -10, 0.4)
    bass, sparkle = Player(band.round_bass, -6, 0.03), Player(band.music_box, -12, 0.5, octave=2)

    question = """E5:3 C5 G4:2 C5:2 | D5 E5 B4:4 G4:2 | A4:2 C5:2 F5:3 E5 | E5:4 -:2 C5 E5 |
        F5:3 E5 D5:2 A4:2 | C5:3 D5 E5:2 A4:2 | A4 C5 F5:2 E5:2 C5:2 | D5:3 E5 D5:2 B4:2"""
    answer = """G4:2 C5:2 E5:2 G5:2 | G5:3 E5 C5:2 Bb4:2 | A4:2 C5:2 A5:3 G5 | Ab5:3 G5 F5:2 C5:2 |
        E5:2 G5:2 C6:3 B5 | A5:3 G5 E5:2 C5:2 | D5:2 F5:2 D5:2 B4:2 | C5:6 -:2"""
    hearth = {
        harp: "1 2 3 2 4 3 2 3",
        hum: "X:4 X:4",
        bass: "R:4 R:4",
        sparkle: "-:8 | -:8 | -:8 | -:4 1 2 3:2",
    }
    sections = (
        Section("C | Em | F | C | Dm7 | Am | F | G", {thumbs: question, **hearth}),
        Section("C | C7 | F | Fm | C | Am | Dm7 G7 | C", {ocarina: answer, **hearth}),
    )
    return Song(tempo=80, bar=8, key=1, room=2.0, sections=sections)


SONGS = {song.__name__: song for song in (title, meadow, jungle, lagoon, grotto, orbit, home)}
SONGS |= BOSS_SONGS
