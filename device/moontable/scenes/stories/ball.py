"""The gold moon wants somebody to play ball with, and the tree turns out to be a giraffe."""

from moontable.scenes.stories.moves import FLOAT, JELLY, RUSTLE, hops, rocks, spins, swells
from moontable.scenes.stories.script import PLAIN, Actor, Cue, Page, Place, Story, moon, snores, sounds

GIRAFFE = Actor("story-ball/giraffe", (470, 30), "hiding", 0.85, size=520, voice="story-hum")
BUSH = Actor("story-ball/bush", (510, 240), PLAIN)
CROWN = Actor("story-ball/crown", (420, -235), PLAIN, size=360, voice="story-rustle", idle=RUSTLE)
MOON = moon("ball", (-400, 160))
BALL = Actor("story-ball/ball", (-70, 290), PLAIN, size=170, voice="story-boing")
WISH = Actor("story-ball/wish", (-170, -230), idle=FLOAT)
ZZZ = Actor("fx/zzz", (0, 0), scale=1.2)

ON_MOON, ON_GIRAFFE = (-380, -90), (190, -350)


def _throw(at: float, to: Place) -> Page:
    thrower = MOON if to == ON_GIRAFFE else GIRAFFE
    return (
        Cue(at, BALL, to=to, over=1.3, move=hops(1, 150, 1.3), sound="story-boing"),
        Cue(at, thrower, "glad", move=JELLY if thrower is MOON else rocks(1, 5, 0.8)),
        Cue(at + 0.8, thrower, "smile" if thrower is GIRAFFE else "right"),
    )


PAGES = (
    (  # He bounces his ball.
        Cue(0.2, MOON, "right"),
        Cue(0.4, BALL, move=hops(6, 300, 6.6)),
        *sounds(BALL, "story-boing", 0.4, 1.5, 2.6, 3.7, 4.8, 5.9),
        Cue(2.6, MOON, "glad", move=hops(4, 70, 4.4)),
        Cue(7.1, MOON, "smile"),
    ),
    (  # He rolls it to a friend who isn't there.
        Cue(0.2, WISH, PLAIN, sound="claim", lasts=3.4),
        Cue(0.2, MOON, "up"),
        Cue(2.0, BALL, to=(170, 290), over=1.8, move=spins(1, 1.8)),
        Cue(3.4, MOON, "right"),
        Cue(4.4, MOON, "left"),
        Cue(5.4, MOON, "sad", to=(-400, 180), tilt=-8, over=1.2, sound="miss"),
    ),
    (  # Higher and higher, into the tree.
        Cue(0.0, BALL, to=(-70, 290), over=0.9, move=spins(-1, 0.9)),
        Cue(0.2, MOON, "right", to=(-400, 160), tilt=0),
        Cue(1.0, BALL, move=hops(1, 260, 1.0), sound="story-boing"),
        Cue(2.0, BALL, move=hops(1, 520, 1.4), sound="story-boing"),
        Cue(2.0, MOON, "glad", move=hops(1, 90, 1.4)),
        Cue(3.4, BALL, to=(400, -385), over=1.7, move=hops(1, 370, 1.7), sound="story-up"),
        Cue(3.6, MOON, "up"),
        Cue(5.1, CROWN, move=JELLY, sound="story-rustle"),
        Cue(5.3, MOON, "wow", move=JELLY),
    ),
    (  # He jumps for it.
        Cue(0.0, MOON, "up", to=(20, 160), over=1.0),
        Cue(1.2, MOON, "reach", move=hops(2, 150, 2.0)),
        Cue(3.2, MOON, "strain", move=hops(1, 290, 1.4), sound="story-up"),
        *sounds(MOON, "hop", 1.2, 2.2),
        Cue(4.6, MOON, "sad", move=JELLY, sound="land"),
        Cue(5.6, MOON, to=(-60, 180), tilt=-8, over=1.4, sound="miss"),
    ),
    (  # The tree moves.
        Cue(0.3, CROWN, move=rocks(3, 7, 1.6), sound="story-rustle"),
        Cue(0.3, BALL, move=hops(3, 30, 1.6)),
        Cue(0.8, MOON, "wow", to=(-380, 160), tilt=0, over=1.0, move=hops(2, 60, 1.0)),
        Cue(
            2.2, CROWN, to=(690, 250), tilt=14, scale=0.85, over=1.1, move=hops(1, 220, 1.1), sound="story-up"
        ),
        Cue(2.2, GIRAFFE, "smile"),
        Cue(2.2, BALL, to=(420, -350), over=1.1, move=hops(1, 90, 1.1)),
        Cue(3.6, GIRAFFE, "glad", to=(240, 30), over=2.0, move=hops(4, 22, 2.0), sound="story-hum"),
        Cue(3.6, BALL, to=ON_GIRAFFE, over=2.0, move=hops(4, 40, 2.0)),
        Cue(3.6, BUSH, to=(690, 250), scale=0.9, over=2.0, move=rocks(3, 3, 2.0)),
        Cue(3.6, CROWN, to=(780, 120), over=2.0),
        Cue(5.8, GIRAFFE, "smile"),
        Cue(5.8, MOON, "right"),
    ),
    (  # Bonk.
        *_throw(1.2, ON_MOON),
        Cue(2.5, MOON, "dizzy", move=JELLY, sound="story-bonk", sparkles=True),
        Cue(2.5, BALL, move=hops(3, 50, 1.5)),
        Cue(3.3, MOON, move=rocks(2, 9, 1.8)),
        Cue(3.3, GIRAFFE, "glad"),
        Cue(5.3, MOON, "glad", move=rocks(4, 5, 2.0), sound="story-giggle"),
    ),
    (  # They play.
        *_throw(0.2, ON_GIRAFFE),
        *_throw(1.5, ON_MOON),
        *_throw(2.8, ON_GIRAFFE),
        *_throw(4.1, ON_MOON),
        Cue(5.4, BALL, to=(-650, 290), over=1.4, move=hops(1, 330, 1.4), sound="story-boing"),
        Cue(5.4, MOON, "glad", move=spins(1, 1.6), sparkles=True),
        Cue(5.4, GIRAFFE, "glad", move=hops(3, 40, 1.8)),
    ),
    (  # They sleep.
        Cue(0.2, MOON, "yawn", move=swells(1.8), sound="yawn"),
        Cue(1.2, GIRAFFE, "asleep", move=JELLY),
        Cue(2.2, MOON, "asleep", to=(-130, 200), tilt=12, over=1.6),
        Cue(2.2, BALL, to=(-400, 290), over=2.2, move=spins(1, 2.2)),
        *snores(3.0, ZZZ, (-230, -70)),
    ),
)

STORY = Story("ball", MOON, (GIRAFFE, CROWN, BUSH, MOON, BALL, WISH, ZZZ), PAGES)
