"""The loops of bosses. Each twists its world's tune into the minor, and keeps that song's key.

The band plays the first phase. The first layer doubles the pace, and the second takes the top.
"""

import functools

from tools.art.music import choir, horns
from tools.art.music import instruments as band
from tools.art.music.score import Player, Section, Song

# Drums are costly to pack, and so busy a band hides a hiss 43 dB under full scale.
_fight = functools.partial(Song, grain=0.025, peak=0.88)


def beetle() -> Song:
    """The meadow's skip, as a march for someone who thinks a great deal of himself."""
    trombone, trumpet = Player(horns.trombone, 1, 0.2), Player(horns.trumpet, 0.5, 0.25)
    oom, pah = Player(horns.tuba, -3, 0.05), Player(horns.trombone, -9, 0.15)
    boots = Player(band.kick, -8, 0.1)
    snare, bars, timpani = drummers = (
        Player(horns.snare, -9, 0.15),
        Player(band.marimba, -5, 0.15, octave=1),
        Player(horns.timpani, -7, 0.2),
    )
    fife, heralds, cymbal = parade = (
        Player(band.ocarina, -5, 0.25, octave=2),
        Player(horns.trumpet, -5, 0.25, octave=1),
        Player(horns.cymbal, -15, 0.1),
    )

    opening = """C5 E5 - C5 A4:2 E4:2 | A4:2 A4 A4 A4:2 E4:2 | D5 F5 - D5 A4:2 F4:2 |
        B4:2 B4 B4 B4:2 E4:2 | C5 E5 - C5 A4:2 C5:2 | F5:3 E5 F5:2 C5:2 |"""
    question = opening + "D#5:2 B4 C#5 D#5:2 F#5:2 | E5:2 E4:2 - E4 F#4 G#4"
    answer = opening + "D5:2 Bb4:2 B4:2 G#4:2 | A4:2 E4:2 A4:2 -:2"
    trio = """A5:3 G#5 A5:2 F5:2 | C5:3 D5 C5:2 A4:2 | G5:3 F#5 G5:2 E5:2 | C5:2 C5 C5 C5:2 -:2 |
        F5:3 E5 F5:2 A5:2 | E5:3 D#5 E5:2 A5:2 | F#5:2 D#5:2 B4:2 A5:2 | G#5:2 - F5 E5 D5 C5 B4"""
    march = {
        oom: "R:2 -:2 F:2 -:2 | R:2 F:2 R:2 F:2",
        pah: "-:2 X -:3 X - | -:2 X -:2 x X -",
        boots: "X:4 X:4 | X:2 X:2 X:2 X:2",
        snare: "X - X x X - X x | X x X x X - X -",
        bars: "1 2 3 2 1 2 3 2 | 4 3 2 3 4 3 2 1",
        timpani: "R:4 -:4 | R:2 -:3 F R:2",
        fife: "3:3 2 3 2 3 2 | 1 2 3 4 3:2 -:2",
        heralds: "-:8 | X - X X X:2 -:2",
        cymbal: "X:8 | X:4 X:4",
    }
    sections = (
        Section("Am | Am | Dm | E7 | Am | F | B7 | E", {trombone: question, **march}),
        Section("Am | Am | Dm | E7 | Am | F | Bb E7 | Am", {trombone: answer, **march}),
        Section("F | F | C | C | Dm | Am | B7 | E7", {trumpet: trio, **march}),
    )
    return _fight(
        tempo=138, bar=8, key=2, room=1.0, sections=sections, swing=0.3, layers=(drummers, parade)
    )


def toad() -> Song:
    """The jungle's calypso, as a funk with its mouth full. It is written at twice its tempo."""
    quack, bass = Player(horns.quack, 0, 0.15), Player(horns.rubber_bass, -3, 0.02)
    burp, keys = Player(horns.trombone, -4, 0.1, octave=-1), Player(band.electric_piano, -9, 0.15)
    kick, snare = Player(band.kick, -8, 0), Player(horns.snare, -12, 0.1)
    scratch, bell, bongo = rhythm = (
        Player(band.kalimba, -5, 0.1, octave=1),
        Player(horns.cowbell, -10, 0.1),
        Player(band.bongo, -8, 0.1),
    )
    stabs, frogs, shaker = chorus = (
        Player(horns.trumpet, -4, 0.2, octave=1),
        Player(choir.yay, -5, 0.2, octave=2),
        Player(band.shaker, -17, 0.05),
    )

    opening = """E5:2 - C5 - E5 G5 E5 D5:2 - E5:3 -:2 | -:2 A4 C5 D5 - D5 - Eb5 D5 C5 A4:3 -:2 |
        E5:2 - C5 - E5 G5 E5 A5:2 - G5:3 E5:2 | F#5:2 - D5:3 -:10 |"""
    question = opening + "F5 - F5 - Eb5:2 C5 F5 - F5 - Eb5:2 C5 A4:2 | E5:2 -:2 G5 G#5 - E5 -:8"
    answer = opening + "A5:2 - F5 - Eb5 C5:2 B4:2 - D5 - E5 G5 E5 | A5:2 - A4:3 -:10"
    more = """D5:3 F5:3 A5:4 -:2 A5 G5 F5:2 | E5:3 G5:3 B5:4 -:2 B5 A5 G5:2 |
        F5:3 A5:3 C6:4 -:2 C6 A5 F5:2 | D6 - C6 A5 - G5 F5:2 D5:3 A4:3 -:2 |
        C5 - C5 - Eb5 - Eb5 - F5 - F5 - A5:2 F5:2 | G#5:3 E5:3 D5:2 B4:2 -:6"""
    burps = "-:16 | -:16 | -:16 | -:8 A4 - F#4 - D4:4 | -:16 | -:10 B4 G4 E4:4"
    groove = {
        bass: "R:3 R -:2 1 - R - F R - F 1 - | R:3 R -:2 F - R:2 - 1 - 2 1 F",
        keys: "-:2 X -:4 X:2 -:5 x -",
        kick: "X:3 x:3 x:2 X:2 x:6",
        snare: "-:4 X:8 X:4 | -:4 X:5 x:3 X:3 x",
        scratch: "1 - 2 1 - 3 - 2 1 - 2 1 - 3 4 3",
        bell: "X:2 x:2 X:2 x x X:2 x:2 X x:2 x",
        bongo: "-:2 X x - x X:2 - x X:2 - x X X",
        stabs: "X -:11 X - X - | X:2 -:12 X X | -:6 X -:9 | -:6 X - X - X X - X:3",
        frogs: "-:10 2:2 3:4 | -:4 3:2 -:4 2:2 1:2 -:2",
        shaker: "X x x x X x x x X x x x X x X x",
    }
    sections = (
        Section("Am7 | D7 | Am7 | D7 | F7 | E7", {quack: question, burp: burps, **groove}),
        Section("Am7 | D7 | Am7 | D7 | F7 E7 | Am7", {quack: answer, burp: burps, **groove}),
        Section("Dm7 | Em7 | F7 | Dm7 | F7 | E7", {quack: more, **groove, keys: "X:3 X:3 X:4 -:6"}),
    )
    return _fight(
        tempo=212, bar=16, key=3, room=0.8, sections=sections, swing=0.16, layers=(rhythm, chorus)
    )


def octopus() -> Song:
    """The lagoon's bossa nova, as a tango that keeps losing its footing by semitones."""
    accordion, fiddle = Player(horns.accordion, 0, 0.2), Player(horns.fiddle, 0, 0.3)
    chords, bass = Player(horns.accordion, -8, 0.15), Player(band.plucked_bass, -3, 0.04)
    heel = Player(band.kick, -10, 0.05)
    arms, castanets, snare = dancers = (
        Player(band.steel_pan, -5, 0.2, octave=1),
        Player(horns.twice(band.woodblock), -10, 0.2),
        Player(horns.snare, -11, 0.15),
    )
    swoon, growl, cymbal = flourish = (
        Player(horns.fiddle, -5, 0.3, octave=2),
        Player(horns.trombone, -4, 0.15, octave=1),
        Player(horns.cymbal, -14, 0.1),
    )

    opening = "E5:3 D#5 E5 A5:3 | -:2 E5 D#5 E5:2 C5:2 |"
    question = """D5:3 C#5 D5 G#5:3 | -:2 F5 E5 Eb5 D5 B4:2 | F5:3 E5 F5 A5:3 |
        C6 B5 A5 E5 C5:2 A4:2 | B4:3 D#5 F#5 A5:3 | G#5:2 E5:2 -:4"""
    answer = """G5:3 F5 E5 C#5:3 | -:2 D5 E5 F5:2 A5:2 | Bb5 A5 G#5 A5 F5:2 D5:2 |
        F5 E5 D#5 E5 C5:2 A4:2 | B4 C5 C#5 D5 D#5 E5 G#5:2 | A5:2 E5:2 A4:2 -:2"""
    bridge = """A5:6 G#5 A5 | B5:3 G5:3 D5:2 | G5:6 F#5 G5 | A5:3 F5:3 C5:2 | F5:6 E5 F5 |
        E5:3 A5:3 C6:2 | C6 B5 Bb5 A5 G#5 G5 F#5 F5 | E5:2 -:2 E5:2 -:2"""
    tango = {
        bass: "R:3 F 1:2 F:2",
        chords: "X - X - X - X - | X:2 - X X - X -",
        heel: "X:3 x X:2 x:2",
        arms: "1 2 3 4 3 2 3 2 | 4 3 2 1 - 1 2 3",
        castanets: "- X X - - X X - | - X X X - X X X",
        snare: "X:2 x:2 X:2 x X",
        swoon: "-:4 2:2 3:2 | 3:3 2 1:4",
        growl: "R:3 R:3 F:2 | R:2 -:3 F R F",
        cymbal: "X:8 | -:6 x:2",
    }
    sections = (
        Section("Am | Am | E7 | E7 | Dm | Am | B7 | E7", {accordion: opening + question, **tango}),
        Section("Am | Am | A7 | Dm | Dm | Am | E7 | Am", {accordion: opening + answer, **tango}),
        Section("Dm | G7 | C | F | Dm | Am | F7 | E7", {fiddle: bridge, **tango}),
    )
    return _fight(tempo=138, bar=8, key=-2, room=1.2, sections=sections, layers=(dancers, flourish))


def angler() -> Song:
    """The grotto's boat song, as a tarantella. Its chords sank, and these rise like the water."""
    organ, trumpet = Player(horns.organ, 0, 0.3), Player(horns.trumpet, 0, 0.35)
    bass, pan = Player(horns.tuba, -3, 0.05), Player(band.hand_pan, -8, 0.3)
    kick, drop = Player(band.kick, -9, 0.1), Player(band.droplet, -16, 0.6)
    spray, snare, timpani = flood = (
        Player(band.marimba, -4.5, 0.25, octave=1),
        Player(horns.snare, -10, 0.2),
        Player(horns.timpani, -7, 0.3),
    )
    siren, jaws, cymbal = alarm = (
        Player(choir.whistle, -6, 0.4, octave=2),
        Player(horns.trombone, -3.5, 0.25),
        Player(horns.cymbal, -14, 0.2),
    )

    opening = """E5:2 A5 E5:2 C5 | A4 G#4 A4 E4:3 | F5:2 Bb5 F5:2 D5 | Bb4 A4 Bb4 F4:3 |
        G5:2 C6 G5:2 E5 | C5 B4 C5 G4:3 | A5:2 D6 A5:2 F5 | D5 C#5 D5 A4:3 |
        B4 C5 D5 E5:2 B4 | G#5:2 E5 B4:3 | C5 D5 E5 F5:2 C5 | A5:2 F5 C5:3 | D5 E5 F5 A5:2 F5 |"""
    question = opening + "D#5 E5 F#5 B5:2 A5 | G#5:3 E5:3 | E5 D5 C5 B4:2 -"
    answer = opening + "E5 F#5 G#5 B5:2 G#5 | A5:2 E5 C5:2 E5 | A4:3 -:3"
    bridge = """A4:3 C5:3 | F5:5 - | A4:3 D5:3 | F#5:5 - | B4:3 D5:3 | G5:5 - | B4:3 E5:3 |
        G#5:5 - | C5:3 E5:3 | A5:5 - | D5:3 F5:3 | Bb5:5 - | D#5:3 F#5:3 | B5:5 - |
        B5 A5 G#5 F5 E5 D5 | B4:2 G#4 E4:2 -"""
    chase = {
        bass: "R:2 R F:2 F | R:2 R R F R",
        pan: "-:2 2 -:2 3",
        kick: "X:3 X:3",
        drop: "-:6 | -:4 X x",
        spray: "1 2 3 2 3 4 | 1 2 3 4 5 6",
        snare: "X - x X - x | X x x X x x",
        timpani: "R:6 | -:3 F:2 F",
        siren: "1:3 2:3 | 3 4 3 4:3",
        jaws: "X:2 -:4 | X - X X:3",
        cymbal: "X:6 | -:6",
    }
    rising = "Am | Am | Bb | Bb | C | C | Dm | Dm | E | E | F | F | Dm |"
    sections = (
        Section(rising + "B7 | E | E7", {organ: question, **chase}),
        Section(rising + "E7 | Am | Am", {organ: answer, **chase}),
        Section(
            "F | F | D7 | D7 | G | G | E7 | E7 | Am | Am | Bb | Bb | B7 | B7 | E7 | E7",
            {trumpet: bridge, **chase},
        ),
    )
    return _fight(tempo=210, bar=6, key=-1, room=1.8, sections=sections, layers=(flood, alarm))


def void() -> Song:
    """Orbit's three notes rise, and are sucked down. Then the title's tune breaks free, whole."""
    theremin, trumpet = Player(band.theremin, 0, 0.3), Player(horns.trumpet, -1, 0.3)
    organ, bass = Player(horns.organ, -9, 0.35), Player(horns.rubber_bass, -4, 0.03)
    kick, timpani = Player(band.kick, -9, 0.05), Player(horns.timpani, -9, 0.3)
    crash = Player(horns.cymbal, -11, 0.4)
    circling, snare = spiral = (
        Player(horns.twice(band.blip), -4, 0.2, octave=1),
        Player(horns.snare, -9, 0.25),
    )
    kin, brass, stars, cymbal = everyone = (
        Player(choir.la, -7, 0.4, octave=1),
        Player(horns.trombone, -5.5, 0.2),
        Player(band.music_box, -7, 0.3, octave=2),
        Player(horns.cymbal, -14, 0.2),
    )

    opening = """A4:2 C5:2 E5:4 | F5 E5 Eb5 D5 C5:2 Ab4:2 | A4:2 C5:2 E5:2 A5:2 |
        Bb5 A5 Ab5 G5 Eb5:2 Bb4:2 | D5:2 F5:2 A5:4 | Bb5:2 F5:2 D5:2 Bb4:2 |"""
    question = opening + "C5:2 Eb5:2 A5:2 F5:2 | E5:3 B4:3 G#4:2"
    answer = opening + "A4:2 D5:2 F5:2 A5:2 | G5:3 F5 D5:2 B4:2"
    title = """G4:3 C5:3 E5:2 | D5 E5 B4:6 | A4:3 C5:3 F5:2 | G5:8 | A5:4 G5:2 F5:2 |
        G5:4 E5:2 C5:2 | D5:3 F5:3 B4:2 | C5:3 Eb5:3 Ab5:2 | Bb5:6 F5:2 |
        B5 Bb5 A5 G#5 E5 D5 B4 G#4"""
    pull = {
        bass: "R R 1 R R 1 R F",
        organ: "X:3 X:3 X:2",
        kick: "X:2 X:2 X:2 X:2",
        timpani: "R:8 | -:4 F:2 F F",
        crash: "X:8" + "| -:8" * 9,
        circling: "4 3 1 4 3 1 3 2",
        snare: "-:2 X:4 X:2 | -:2 X:3 x X x",
        kin: "X:8",
        brass: "R:3 R:3 F:2 | X - X X - X X:2",
        stars: "1:2 2:2 3:4 | 4 3 2 1 -:4",
        cymbal: "X:8 | -:8",
    }
    falling = "Am | Fm | Am | Eb | Dm | Bb |"
    sections = (
        Section(falling + "F7 | E7", {theremin: question, **pull}),
        Section(falling + "Dm7 | G7", {theremin: answer, **pull}),
        Section("C | Em | F | C | F | C | G7 | Ab | Bb | E7", {trumpet: title, **pull}),
    )
    return _fight(tempo=154, bar=8, key=-3, room=2.2, sections=sections, layers=(spiral, everyone))


BOSS_SONGS = {f"boss-{song.__name__}": song for song in (beetle, toad, octopus, angler, void)}
