"""The loops that gain a voice for each kin. Every voice has a place in the bar of its own."""

from tools.art.music import choir
from tools.art.music import instruments as band
from tools.art.music.score import Player, Section, Song


def jungle() -> Song:
    """A calypso in E flat, in threes and a two, for thumb piano and bamboo flute."""
    thumbs, flute = Player(band.kalimba, 0, 0.25), Player(band.ocarina, -0.5, 0.3)
    logs, bass = Player(band.marimba, -9, 0.2), Player(band.plucked_bass, -5, 0.03)
    kick, shaker = Player(band.kick, -13, 0), Player(band.shaker, -22, 0.1)
    bongo = Player(band.bongo, -14, 0.2)
    voices = doo, bom, la, cluck, whistle, ooh, yay = (
        Player(choir.doo, -6, 0.2, octave=1),
        Player(choir.bom, -7, 0.1, octave=1),
        Player(choir.la, -6, 0.3),
        Player(choir.cluck, -11, 0.3, octave=2),
        Player(choir.whistle, -10, 0.4, octave=2),
        Player(choir.ooh, -8, 0.4, octave=1),
        Player(choir.yay, -5.5, 0.3, octave=1),
    )

    opening = """G5:2 - E5 - G5 A5 G5 | F5:2 - A5:3 -:2 | D5:2 - G5 - F5 E5 D5 | E5:3 C5:3 -:2 |
        G5:2 - E5 - G5 A5 C6 | A5:2 - F5:3 E5 D5 |"""
    question = opening + "F5 E5 - D5 - C5 A4 C5 | D5:3 G4:3 -:2"
    answer = opening + "B4 D5 - G5 - F5 D5:2 | C5:4 -:4"
    bridge = """E5:3 A5:3 C6:2 | B5:3 G5:3 E5:2 | A5:3 C6:3 A5:2 | G5:6 -:2 |
        F5:3 A5:3 F5:2 | E5:3 G5:3 C5:2 | D5:3 F#5:3 A5:2 | G5:4 - D5 E5 F5"""
    groove = {
        bass: "R:3 F:3 R:2",
        logs: "-:2 2 3 - 1 3 -",
        kick: "X:3 x:3 x:2",
        shaker: "X x x X x x X x",
        bongo: "-:2 x -:2 x X:2 | -:2 x - X x X x",
        doo: "- 1 - 2 - 3 2 - | - 3 - 2 - 1 -:2",
        bom: "R:2 -:2 F:2 -:2 | R:2 -:2 F F R -",
        cluck: "-:2 1 -:3 2 1 | -:2 1 -:2 3 - 1",
        whistle: "-:8 | -:4 1 2 3:2 | -:8 | -:3 3 2 3:2 -",
        ooh: "X:8",
        yay: "3:2 -:6 | -:6 2 3 | 4:2 -:6 | -:4 3 3 4:2",
    }
    verse = "E4:3 G4:3 C5:2 | A4:6 -:2 | B4:3 G4:3 D4:2 | G4:6 -:2 | E4:3 G4:3 E4:2 | F4:6 A4:2 |"
    sections = (
        Section(
            "C | F | G7 | C | C | F | Dm7 | G",
            {thumbs: question, la: verse + "A4:3 F4:3 A4:2 | B4:6 -:2", **groove},
        ),
        Section(
            "C | F | G7 | C | C | Dm7 | G7 | C",
            {thumbs: answer, la: verse + "G4:3 B4:3 F4:2 | E4:6 -:2", **groove},
        ),
        Section(
            "Am | Em | F | C | Dm7 | C | D7 | G7",
            {flute: bridge, la: "-:2 4:2 5:2 4:2 | 3:6 -:2", **groove, logs: "1 2 3 1 2 3 4 3"},
        ),
    )
    return Song(tempo=120, bar=8, key=3, room=1.3, sections=sections, layers=tuple(zip(voices)))


def grotto() -> Song:
    """A boat song in G sharp minor, in six-eight, for a hand pan in a very large room."""
    pan, glass = Player(band.hand_pan, 0, 0.4), Player(band.glass, -1, 0.4, echo=3)
    harp, bass = Player(band.harp, -8, 0.5), Player(band.round_bass, -6, 0.03)
    drop, kick = Player(band.droplet, -17, 0.9, echo=2), Player(band.kick, -16, 0.2)
    voices = dee, bom, la, cluck, whistle, ooh, yay = (
        Player(choir.dee, -7, 0.5, octave=1),
        Player(choir.bom, -7, 0.2, octave=1),
        Player(choir.la, -6.5, 0.5),
        Player(choir.cluck, -12, 0.7, octave=2),
        Player(choir.whistle, -11, 0.7, octave=2, echo=3),
        Player(choir.ooh, -9, 0.6, octave=1),
        Player(choir.yay, -6, 0.5, octave=1),
    )

    opening = """E5:2 A5 E5:2 C5 | D5:2 B4 G4:3 | A4:2 C5 F5:2 A5 | G5:2 E5:4 |
        F5:2 A5 F5:2 D5 | E5:2 C5 A4:2 C5 |"""
    question = opening + "D5:2 F5 E5:2 D5 | B4:5 -"
    answer = opening + "B4:2 E5 G#5:2 B5 | A5:5 -"
    bridge = """G5:3 C6:3 | B5:2 A5 G5:2 D5 | E5:3 A5:3 | G5:2 E5 B4:3 |
        C5:3 F5:2 A5 | G5:2 E5 C5:3 | D5:2 F5 A5:2 F5 | E5:3 G#5:3"""
    rocking = {
        harp: "1 2 3 4 3 2",
        bass: "R:3 F:3",
        kick: "X:5 x",
        drop: "-:4 X:2 | -:6 | - x -:4 | -:6",
        dee: "- 2 3 - 3 2 | - 1 2 - 3 -",
        bom: "R:2 - F:2 R",
        cluck: "-:2 1 -:2 2 | -:2 1 3 - 2",
        whistle: "-:6 | -:3 3 2 1 | -:6 | - 2 3:3 -",
        ooh: "X:6",
        yay: "4:3 -:3 | -:6 | 3:3 -:3 | -:3 3 4:2",
    }
    verse = "C5:3 A4:3 | B4:3 D5:3 | C5:3 A4:3 | G4:3 C5:3 | A4:3 F4:3 | A4:3 E4:3 |"
    waves = {**rocking, la: verse + "F4:3 A4:3 | G#4:5 -"}
    home = {**rocking, la: verse + "G#4:3 B4:3 | C5:5 -"}
    sections = (
        Section("Am | G | F | C | Dm | Am | Dm | E", {pan: question, **waves}),
        Section("Am | G | F | C | Dm | Am | E | Am", {pan: answer, **home}),
        Section(
            "C | G | Am | Em | F | C | Dm | E",
            {glass: bridge, **rocking, la: "4:3 3:3 | 3:2 4 5:3"},
        ),
    )
    return Song(tempo=88, bar=6, key=-1, room=3.4, sections=sections, layers=tuple(zip(voices)))
