"""The machines from above, each with an empty cab. The table adds the face, so that it stays upright."""

from moontable.drawing.faces import Eyes, Mouth, cheek, eyes, mouth
from moontable.drawing.palette import (
    AMBER,
    BLUE,
    BRICK,
    CREAM,
    GOLD,
    GREEN,
    PINK,
    SLATE,
    STEEL,
    TEAL,
    VIOLET,
    WHITE,
    WOOD,
    shade,
    tint,
)
from moontable.drawing.shapes import ball, block, polar, rods, rounded, scallops, soft_shadow, solid, star
from moontable.drawing.svg import Pictures, at, both_sides, box, circle, line, pair, path, picture
from moontable.games.yard.kinds import KINDS, LORRY
from moontable.games.yard.positions import SQUARE
from tools.art.site import GLASS, YELLOW

TYRE = shade(SLATE, 0.15)
CHROME = tint(STEEL, 0.45)
LIME, SKY, CHERRY = "#8cc63f", "#4fc0ee", "#ee3430"
FACES: dict[str, tuple[Eyes, Mouth]] = {
    "awake": ("open", "smile"),
    "asleep": ("shut", "smile"),
    "glad": ("glad", "laugh"),
    "oops": ("open", "snore"),
}


def _flanks(*parts: str) -> str:
    """The parts, and their mirror image on the machine's other side."""
    return "".join(parts) + at(0, 0, *parts, flip=True, turn=180)


def _ribs(x: float, y: float, long: float, wide: float, pitch: int, colour: str) -> str:
    count = int(long // pitch)
    xs = (x + (rib - (count - 1) / 2) * pitch for rib in range(count))
    return line(" ".join(f"M{rib:g} {y - wide / 2:g} v{wide:g}" for rib in xs), colour, 3.5)


def _wheels(*xs: float, long: float = 52, wide: float = 26) -> str:
    y = 66 - wide / 2
    tread = tint(SLATE, 0.25)
    return _flanks(
        *(block(x, y, long, wide, 9, TYRE) + _ribs(x, y, long - 8, wide - 12, 12, tread) for x in xs)
    )


def _tracks(x: float, long: float) -> str:
    return _flanks(block(x, 50, long, 32, 14, TYRE), _ribs(x, 50, long - 14, 22, 15, STEEL))


def _lamps(x: float, y: float = 30) -> str:
    return _flanks(block(x, y, 12, 20, 6, tint(GOLD, 0.5)))


def _cab(x: float, colour: str) -> str:
    return (
        soft_shadow(x, 0, 94, 94, 22)
        + block(x, 0, 94, 94, 22, tint(colour, 0.15))
        + box(x, 0, 76, 76, 16, GLASS, shade(colour, 0.3), 2.5)
    )


def _heap(x: float, across: float, down: float, colour: str) -> str:
    rim = [complex(x + polar(across, 40 * n).real, polar(down, 40 * n).imag) for n in range(9)]
    stones = (
        (-0.5, -0.3, 8),
        (0.1, -0.55, 6),
        (0.5, 0.1, 9),
        (-0.15, 0.2, 7),
        (-0.4, 0.6, 5),
        (0.25, 0.6, 6),
    )
    return solid(scallops(rim, 0.3), colour) + "".join(
        circle(x + right * across, below * down, size, tint(colour, 0.45)) for right, below, size in stones
    )


def _long_lorry(x: float, colour: str) -> str:
    """What the long machines with a cab in front have in common."""
    return (
        _wheels(-172, -112, 150)
        + block(-10, 0, 404, 88, 12, SLATE)
        + _flanks(block(x + 24, 61, 12, 14, 4, colour))
        + _lamps(212)
        + solid(rounded((x - 54 - 56j, 212 - 56j, 212 + 56j, x - 54 + 56j), 28), colour)
    )


def lorry(cab: float) -> str:
    bricks = "".join(
        box(x, y, 34, 20, 4, tint(BRICK, 0.1 + 0.12 * ((x + y) % 3)))
        for x in range(-110, 10, 38)
        for y in range(-36, 40, 24)
    )
    return (
        box(0, 0, 292, 142, 30, WHITE)
        + _wheels(-88, 80, long=58)
        + block(0, 0, 200, 70, 8, SLATE)
        + block(-53, 0, 172, 118, 12, CHERRY)
        + box(-53, 0, 154, 98, 6, CREAM)
        + bricks
        + _lamps(137, 32)
        + solid(rounded((32 - 59j, 137 - 59j, 137 + 59j, 32 + 59j), 30), CHERRY)
        + box(cab, 0, 82, 88, 20, GLASS, WHITE, 5)
    )


def digger(cab: float) -> str:
    teeth = "".join(
        solid(rounded((124 + (y - 9) * 1j, 146 + y * 1j, 124 + (y + 9) * 1j), 3), CHROME)
        for y in (-33, -11, 11, 33)
    )
    return (
        _tracks(-52, 176)
        + block(-58, 0, 156, 96, 30, YELLOW)
        + _ribs(-118, 0, 24, 48, 9, shade(YELLOW, 0.4))
        + teeth
        + solid(rounded((80 - 40j, 128 - 50j, 128 + 50j, 80 + 40j), 12), SLATE)
        + box(108, 0, 24, 74, 8, shade(SLATE, 0.4))
        + rods(YELLOW, ("M0 0 L86 0", 30))
        + rods(CHROME, ("M6 0 L50 0", 7))
        + ball(56, 0, 9, SLATE)
        + _cab(cab, YELLOW)
    )


def roller(cab: float) -> str:
    return (
        _wheels(-92, long=84, wide=34)
        + block(-52, 0, 172, 84, 24, GREEN)
        + _ribs(-114, 0, 28, 44, 9, shade(GREEN, 0.35))
        + at(88, 0, block(0, 0, 116, 98, 14, STEEL), line("M-46 -22 H46", WHITE, 12, 0.55), turn=90)
        + rods(GREEN, ("M90 -60 L44 -60 Q28 -60 28 -44 L28 44 Q28 60 44 60 L90 60", 11))
        + _flanks(ball(90, 60, 7, GOLD))
        + _cab(cab, GREEN)
    )


def forklift(cab: float) -> str:
    slats = line("M58 -18 H122 M58 18 H122", shade(WOOD, 0.25), 3) + rods(
        tint(WOOD, 0.25), ("M62 -38 L118 38", 9)
    )
    return (
        _wheels(-100, -22, long=48)
        + _flanks(rods(CHROME, ("M20 28 H138", 10)))
        + solid(rounded((-140 - 54j, 12 - 54j, 12 + 54j, -140 + 54j), 34), VIOLET)
        + _ribs(-122, 0, 20, 44, 9, tint(VIOLET, 0.5))
        + block(22, 0, 20, 120, 6, SLATE)
        + block(88, 0, 80, 100, 7, WOOD)
        + at(-2, 0, slats)
        + _cab(cab, VIOLET)
    )


def tractor(cab: float) -> str:
    return (
        rods(SLATE, ("M94 -46 V46", 10))
        + _wheels(-80, long=116, wide=36)
        + _wheels(94, long=62, wide=24)
        + _lamps(136, 18)
        + solid(rounded((-40 - 42j, 136 - 33j, 136 + 33j, -40 + 42j), 22), BLUE)
        + line("M-10 0 H122", tint(BLUE, 0.6), 10)
        + _flanks(_ribs(84, 19, 54, 10, 11, shade(BLUE, 0.35)))
        + ball(14, -26, 12, CHROME)
        + circle(14, -26, 6, SLATE)
        + block(-84, 0, 100, 84, 16, BLUE)
        + _cab(cab, BLUE)
    )


def dumper(cab: float) -> str:
    return (
        _wheels(-84, 56, long=66, wide=30)
        + block(-62, 0, 154, 92, 24, AMBER)
        + solid(rounded((-16 - 50j, 104 - 60j, 142 - 38j, 142 + 38j, 104 + 60j, -16 + 50j), 12), AMBER)
        + path(
            rounded((-4 - 39j, 101 - 48j, 129 - 31j, 129 + 31j, 101 + 48j, -4 + 39j), 8), shade(AMBER, 0.4)
        )
        + _heap(62, 52, 34, STEEL)
        + _cab(cab, AMBER)
    )


def bulldozer(cab: float) -> str:
    return (
        _tracks(-32, 214)
        + _flanks(rods(shade(TEAL, 0.15), ("M30 30 L108 42", 12)))
        + block(-34, 0, 192, 78, 18, TEAL)
        + _ribs(28, 0, 50, 44, 11, shade(TEAL, 0.4))
        + solid("M142 -66 Q116 0 142 66 L116 66 Q84 0 116 -66Z", CHROME)
        + line("M119 -54 Q96 0 119 54", TEAL, 7)
        + _cab(cab, TEAL)
    )


def sweeper(cab: float) -> str:
    bristles = " ".join(
        f"M{pair(polar(12, turn))} L{pair(polar(31, turn + 14))}" for turn in range(0, 360, 20)
    )
    brush = circle(0, 0, 29, shade(GOLD, 0.25)) + line(bristles, GOLD, 5) + ball(0, 0, 11, SLATE)
    rose = "#ee7fb0"
    return (
        _wheels(-92, 14, long=48)
        + _flanks(at(108, 35, brush))
        + solid(rounded((-140 - 54j, 92 - 54j, 92 + 54j, -140 + 54j), 30), rose)
        + block(-76, 0, 102, 84, 18, tint(PINK, 0.4))
        + "".join(
            ball(x, y, size, tint(SKY, 0.6)) for x, y, size in ((-92, -8, 19), (-56, 16, 13), (-54, -20, 9))
        )
        + _cab(cab, rose)
    )


def mixer(cab: float) -> str:
    drum = "M-196 -26 L-110 -58 L30 -58 C106 -58 106 58 30 58 L-110 58 L-196 26Z"
    bands = "".join(
        path(f"M{x} -56 h30 Q{x + 34} 10 {x + 66} 56 h-30 Q{x + 4} 10 {x} -56Z", CREAM) for x in (-108, -38)
    )
    return (
        _long_lorry(cab, LIME)
        + solid(drum, LIME)
        + bands
        + line("M-104 -40 H36", WHITE, 8, 0.4)
        + block(-200, 0, 26, 66, 10, STEEL)
        + _cab(cab, LIME)
    )


def crane(cab: float) -> str:
    plum = "#b653b8"
    lattice = "M-70 -15 " + " ".join(f"L{-70 + 22 * n} {15 if n % 2 else -15}" for n in range(1, 12))
    return (
        _wheels(-160, -20, 40, 140)
        + block(-16, 0, 398, 104, 24, plum)
        + _flanks(*(path(f"M{x} 34 h16 l-10 15 h-16Z", GOLD) for x in range(-40, 170, 30)))
        + block(-196, 0, 38, 84, 10, SLATE)
        + ball(cab + 14, 0, 62, shade(plum, 0.2))
        + solid(rounded((-90 - 25j, 180 - 21j, 180 + 21j, -90 + 25j), 8), CREAM)
        + line(lattice, plum, 6)
        + rods(SLATE, ("M184 0 L194 0 C198 -22 218 -16 216 0 Q214 14 202 14", 6))
        + ball(180, 0, 13, GOLD)
        + _cab(cab, plum)
    )


def tanker(cab: float) -> str:
    drop = solid("M0 -30 C34 8 22 28 0 28 C-22 28 -34 8 0 -30Z", SKY)
    return (
        _long_lorry(cab, SKY)
        + block(-58, 0, 312, 114, 52, tint(STEEL, 0.6))
        + "".join(block(x, 0, 18, 116, 5, SKY) for x in (-122, 6))
        + line("M-180 -34 H-140 M-104 -38 H-12 M24 -34 H64", WHITE, 8, 0.8)
        + "".join(ball(x, 4, 17, STEEL) + circle(x, 4, 6, SLATE) for x in (-166, 52))
        + at(-58, 4, drop, turn=-90)
        + _cab(cab, SKY)
    )


def logger(cab: float) -> str:
    moss = "#2f8f6b"
    logs = "".join(
        block(x, y, 296, 38, 14, colour)
        + line(f"M{x - 120} {y - 5} h60 m40 9 h70 m30 -8 h36", shade(colour, 0.3), 3)
        + block(x - 140, y, 16, 36, 8, tint(WOOD, 0.55))
        for x, y, colour in (
            (-56, -36, shade(WOOD, 0.25)),
            (-60, 36, shade(WOOD, 0.3)),
            (-68, 0, shade(WOOD, 0.1)),
        )
    )
    straps = "".join(block(x, 0, 13, 118, 4, GOLD) for x in (-138, 30))
    return _long_lorry(cab, moss) + logs + straps + _cab(cab, moss)


DRAWINGS = (
    lorry,
    digger,
    roller,
    forklift,
    tractor,
    dumper,
    bulldozer,
    sweeper,
    mixer,
    crane,
    tanker,
    logger,
)


def face(look: str) -> str:
    eye, lips = FACES[look]
    return both_sides(cheek(23, 11, 11)) + at(0, -8, eyes(eye, 15), at(0, 19, mouth(lips)), scale=1.1)


def machine(name: str) -> str:
    """With its face, for pictures in which it keeps still."""
    kind = next(kind for kind in (LORRY, *KINDS) if kind.name == name)
    return _body(name, kind.cab) + at(kind.cab, 0, face("awake"))


def _body(name: str, cab: float) -> str:
    return next(drawing for drawing in DRAWINGS if drawing.__name__ == name)(cab)


def side_on() -> str:
    """The lorry at the building site, with room in the back for the builder and the load."""
    wheels = "".join(ball(x, 66, 34, TYRE) + ball(x, 66, 15, CREAM) for x in (-84, 88))
    return (
        block(0, 44, 284, 26, 10, SLATE)
        + solid(rounded((-150 - 34j, 36 - 34j, 36 + 36j, -138 + 36j), 12), CHERRY)
        + block(-57, -34, 194, 16, 7, CREAM)
        + star(-54, 2, 23, CREAM)
        + solid(rounded((44 - 84j, 126 - 84j, 150 - 4j, 150 + 54j, 44 + 54j), 22), CHERRY)
        + path(rounded((56 - 71j, 117 - 71j, 137 + 2j, 56 + 2j), 14), GLASS, WHITE, 4)
        + at(93, -34, face("glad"), scale=0.92)
        + ball(141, 24, 9, tint(GOLD, 0.4))
        + wheels
    )


def pictures() -> Pictures:
    for kind in (LORRY, *KINDS):
        long = kind.length * SQUARE
        yield (
            kind.art,
            picture(long, SQUARE, soft_shadow(0, 0, long - 34, 120, 30), _body(kind.name, kind.cab)),
        )
    for look in FACES:
        yield f"yard/face-{look}", picture(76, 76, face(look))
    yield "delivery/lorry", picture(320, 210, side_on())
