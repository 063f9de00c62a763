"""The striped moon can only squeak, until his friends need a roar."""

from moontable.scenes.stories.moves import BREATHE, FLOAT, JELLY, RUSTLE, hops, rocks, spins, swells, trembles
from moontable.scenes.stories.script import PLAIN, Actor, Cue, Story, drift, moon, snores

SHADOW = Actor("story-teeth/shadow", (540, 260), scale=0.5, idle=BREATHE)
CUB = Actor("story-teeth/cub", (520, 240), size=300, voice="story-squeak", idle=BREATHE)
LEAVES = [
    Actor("story-teeth/leaves", place, PLAIN, scale, 260, "story-rustle", RUSTLE)
    for place, scale in (((540, 170), 1.1), ((380, 270), 0.8), ((690, 260), 0.85))
]
MICE = [
    Actor("story-teeth/mouse", (-1100, 330), scale=scale, size=200, voice="story-squeak", idle=BREATHE)
    for scale in (1.0, 0.85, 0.7)
]
MOON = moon("teeth", (-170, 140), voice="story-squeak")
CHEESE = Actor("story-teeth/cheese", (-1100, 300), size=130, voice="count")
WISH = Actor("story-teeth/wish", (110, -240), idle=FLOAT)
SQUEAK = Actor("story-teeth/squeak", (0, 0))
ROAR = Actor("story-teeth/roar", (60, 150), scale=0.3)
ZZZ = Actor("fx/zzz", (0, 0), scale=1.2)

IN_A_ROW, IN_HIDING = ((-470, 305), (-640, 315), (-790, 320)), ((-390, 290), (-405, 110), (-170, -90))
IN_A_HEAP = ((-370, 315), (-500, 335), (-120, -10))

PAGES = (
    (  # He prowls.
        Cue(0.3, MOON, "fierce", to=(-460, 140), over=1.8, move=hops(3, 40, 1.8)),
        Cue(2.2, MOON, to=(-170, 140), over=1.0, move=hops(1, 200, 1.0), sound="hop"),
        Cue(3.3, WISH, PLAIN, sound="claim", lasts=4.2),
        Cue(3.3, MOON, "up", move=JELLY),
        Cue(5.6, MOON, "fierce", move=rocks(2, 7, 2.0)),
    ),
    (  # A deep breath, and a squeak.
        Cue(0.3, MOON, "strain", move=swells(3.0), sound="story-wind"),
        Cue(3.3, MOON, "squeak"),
        *drift(3.3, SQUEAK, (60, 130), (130, -20), 2.4, "story-squeak"),
        Cue(4.6, MOON, "wary"),
        Cue(6.0, MOON, "worried", sound="miss", move=JELLY),
    ),
    (  # The mice bring him cheese.
        *(
            Cue(0.2 + 0.3 * n, mouse, "smile", IN_A_ROW[n], 1.6, move=hops(5, 40, 1.6), sound="story-squeak")
            for n, mouse in enumerate(MICE)
        ),
        Cue(1.2, MOON, "left"),
        Cue(3.0, CHEESE, PLAIN, to=(-170, -85), over=1.3, move=hops(1, 330, 1.3), sound="story-up"),
        Cue(4.3, MOON, "wow", move=JELLY, sound="story-bonk"),
        *(Cue(4.6 + 0.2 * n, mouse, "glad", move=hops(4, 50, 2.4)) for n, mouse in enumerate(MICE)),
        Cue(5.6, MOON, "up"),
    ),
    (  # Something is in the bushes.
        *(Cue(0.2 * n, leaves, move=rocks(4, 7, 2.0)) for n, leaves in enumerate(LEAVES)),
        Cue(0.2, MOON, "wary", sound="story-rustle"),
        Cue(1.2, SHADOW, PLAIN, to=(540, -70), scale=1.0, over=2.2, sound="story-hum"),
        Cue(2.4, CHEESE, to=(-300, 440), over=1.0, move=hops(1, 200, 1.0, turns=-1)),
        Cue(2.4, MOON, "wow", move=hops(1, 70, 0.5)),
        *(
            Cue(3.4 + 0.3 * n, mouse, "scared", IN_HIDING[n], 0.6, tilt=-20, sound="story-squeak")
            for n, mouse in enumerate(MICE)
        ),
        *(Cue(4.8, mouse, move=trembles(6.0)) for mouse in MICE),
        Cue(5.0, MOON, "scared", move=trembles(4.4)),
    ),
    (  # The roar.
        Cue(1.4, MOON, "left"),
        Cue(2.4, MOON, "strain", move=swells(2.0), sound="story-wind"),
        Cue(4.4, MOON, "roar", scale=1.2, over=0.3, move=trembles(2.6), sound="story-roar"),
        Cue(4.4, ROAR, PLAIN, to=(260, 130), scale=1.1, over=0.7, move=trembles(2.4), lasts=2.6),
        *(Cue(4.6, leaves, tilt=24, move=rocks(7, 6, 3.2)) for leaves in LEAVES),
        Cue(4.6, SHADOW, to=(600, -20), tilt=14, scale=0.85, move=trembles(3.0)),
        Cue(7.2, MOON, "wow", scale=1.0),
    ),
    (  # It was a cub.
        *(
            Cue(0.1 * n, leaves, to=(1250, 200 * n - 600), over=1.3, move=spins(2, 1.3), lasts=1.3)
            for n, leaves in enumerate(LEAVES)
        ),
        Cue(0.0, SHADOW, to=(520, 240), scale=0.4, tilt=0, over=0.7, sound="story-down", lasts=0.6),
        Cue(0.2, CUB, "wow"),
        Cue(2.0, MOON, "right"),
        *(
            Cue(2.4 + 0.2 * n, mouse, "smile", IN_A_ROW[n], 0.8, tilt=0, move=hops(1, 80, 0.8))
            for n, mouse in enumerate(MICE)
        ),
        Cue(3.6, CUB, "smile", to=(290, 240), over=1.6, move=hops(3, 50, 1.6), sound="hop"),
        Cue(5.4, MOON, "glad", move=rocks(3, 6, 2.0), sound="story-giggle"),
    ),
    (  # Everybody squeaks.
        Cue(0.1, CUB, "strain", move=swells(1.4)),
        Cue(0.1, MOON, "right"),
        Cue(1.5, CUB, "squeak"),
        *drift(1.5, SQUEAK, (450, 130), (520, -10), 1.6, "story-squeak"),
        Cue(3.3, MOON, "squeak", move=hops(1, 90, 0.6), sound="story-squeak"),
        *(
            Cue(3.9 + 0.4 * n, mouse, "glad", move=hops(5, 80, 3.0), sound="story-squeak")
            for n, mouse in enumerate(MICE)
        ),
        Cue(4.6, CUB, "glad", move=hops(4, 80, 3.0)),
        Cue(4.8, MOON, "glad", move=hops(4, 70, 3.0), sparkles=True),
    ),
    (  # They sleep.
        Cue(0.2, MOON, "yawn", move=swells(2.0), sound="yawn"),
        Cue(0.5, CUB, "yawn", move=swells(1.8)),
        Cue(2.3, MOON, "asleep", to=(-150, 200), tilt=8, over=1.4),
        Cue(2.4, CUB, "asleep", to=(190, 260), tilt=-14, over=1.4),
        *(
            Cue(2.0 + 0.3 * n, mouse, "asleep", IN_A_HEAP[n], 1.2, move=hops(1, 40 + 60 * n, 1.2))
            for n, mouse in enumerate(MICE)
        ),
        *snores(3.0, ZZZ, (90, -30)),
    ),
)

STORY = Story("teeth", MOON, (SHADOW, CUB, *LEAVES, *MICE, ROAR, MOON, CHEESE, WISH, SQUEAK, ZZZ), PAGES)
