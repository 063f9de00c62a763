"""The orange moon hunts for her glasses, which everybody else can see on her head."""

from moontable.scenes.stories.moves import BREATHE, FLOAT, JELLY, RUSTLE, hops, rocks, spins, swells
from moontable.scenes.stories.script import PLAIN, Actor, Cue, Story, moon, snores

REEDS = Actor("story-point/reeds", (-590, 250), PLAIN, size=260, voice="story-rustle", idle=RUSTLE)
LEAVES = Actor("story-point/leaves", (560, -190), PLAIN, size=260, voice="story-rustle", idle=RUSTLE)
MOON = moon("point", (0, 110))
GLASSES = Actor("story-point/glasses", (0, -30))
BOOK = Actor("story-point/book", (0, 315), "shut", size=220, voice="turn")
FROG = Actor("story-point/frog", (-590, 230), size=260, voice="story-croak", idle=BREATHE)
OWL = Actor("story-point/owl", (540, -190), size=260, voice="story-hoot", idle=BREATHE)
WISH = Actor("story-point/wish", (290, -250), idle=FLOAT)
TALE = Actor("story-point/tale", (0, 120), scale=0.2, idle=FLOAT)
ZZZ = Actor("fx/zzz", (0, 0), scale=1.2)

PAGES = (
    (  # She opens her book, and can't make it out.
        Cue(0.4, MOON, "glad", move=hops(2, 50, 1.4)),
        Cue(1.8, BOOK, "open", to=(0, 285), move=JELLY, sound="turn"),
        Cue(1.8, MOON, "smile"),
        Cue(3.4, MOON, "squint", to=(0, 140), scale=1.1, over=1.0),
        Cue(5.0, BOOK, tilt=179, over=0.9, move=hops(1, 40, 0.9), sound="turn"),
        Cue(6.2, MOON, move=rocks(1, 10, 1.6), sound="miss"),
    ),
    (  # She looks everywhere.
        Cue(0.0, BOOK, "shut", to=(0, 330), tilt=0),
        Cue(0.2, MOON, "wow", to=(0, 110), scale=1.0),
        Cue(0.4, WISH, PLAIN, sound="claim", lasts=2.6),
        Cue(3.0, MOON, "left", to=(-240, 40), tilt=-12, over=1.0, sound="hop"),
        Cue(4.6, MOON, "right", to=(240, 40), tilt=12, over=1.2, sound="hop"),
        Cue(6.2, MOON, "squint", to=(0, 90), tilt=0, over=1.5, move=spins(1, 1.5)),
    ),
    (  # Two rings in the grass.
        Cue(0.1, FROG, "eyes", sound="count"),
        Cue(0.5, MOON, "left"),
        Cue(1.2, MOON, "glad", to=(-250, 130), tilt=-14, over=1.3),
        Cue(3.4, FROG, "glad", to=(-560, 300), over=0.9, move=hops(1, 300, 0.9), sound="story-croak"),
        Cue(3.4, REEDS, move=JELLY),
        Cue(3.5, MOON, "wow", to=(0, 90), tilt=8, over=0.6, move=hops(1, 110, 0.6)),
        Cue(5.0, FROG, "smile"),
        Cue(6.0, FROG, move=JELLY, sound="story-croak"),
        Cue(6.2, MOON, "left", tilt=0),
    ),
    (  # Two rings in the tree.
        Cue(0.1, OWL, "eyes", sound="count"),
        Cue(0.5, MOON, "right"),
        Cue(1.2, MOON, "glad", to=(190, -130), tilt=14, over=1.3),
        Cue(3.4, OWL, "glad", to=(520, -170), over=0.9, move=hops(1, 160, 0.9), sound="story-hoot"),
        Cue(3.4, LEAVES, move=JELLY),
        Cue(3.5, MOON, "wow", to=(0, 110), tilt=0, over=1.0, move=spins(-1, 1.0)),
        Cue(5.0, OWL, "smile"),
        Cue(6.0, OWL, move=rocks(1, 14, 1.2), sound="story-hoot"),
    ),
    (  # They have seen where the glasses are.
        Cue(0.1, MOON, "sad", sound="miss", move=rocks(1, 5, 2.0)),
        Cue(2.2, FROG, "glad", to=(-370, 300), over=1.0, move=hops(2, 70, 1.0), sound="story-croak"),
        Cue(2.6, OWL, "glad", to=(340, -90), tilt=-18, over=1.2, sound="story-hoot"),
        Cue(3.8, FROG, move=hops(6, 40, 3.0), sound="story-giggle"),
        Cue(3.8, OWL, move=rocks(5, 9, 3.0)),
        Cue(4.4, MOON, "left"),
        Cue(5.6, MOON, "right"),
        Cue(6.8, MOON, "up"),
    ),
    (  # The owl gives them a nudge.
        Cue(0.0, OWL, "smile", to=(210, -130), over=0.6),
        Cue(0.6, MOON, "bare", move=JELLY),
        Cue(0.6, GLASSES, PLAIN, to=(0, 86), over=1.4, move=hops(1, 300, 1.4), sound="story-up", lasts=1.4),
        Cue(1.0, OWL, to=(380, 250), tilt=0, over=1.8, move=rocks(3, 10, 1.8)),
        Cue(2.0, MOON, "found", move=JELLY, sound="fit", sparkles=True),
        Cue(2.0, FROG, "smile"),
        Cue(4.0, MOON, "found-glad", move=hops(4, 60, 3.0), sound="story-giggle"),
        Cue(4.2, FROG, "glad", move=hops(3, 90, 2.7)),
        Cue(4.4, OWL, "glad", move=hops(4, 40, 2.7)),
    ),
    (  # She reads to them.
        Cue(0.2, MOON, "reading"),
        Cue(0.2, BOOK, "open", to=(0, 285), move=JELLY, sound="turn"),
        Cue(0.6, FROG, "smile", to=(-330, 300), tilt=8),
        Cue(0.6, OWL, "smile", to=(330, 260), tilt=-8),
        Cue(1.4, TALE, PLAIN, to=(0, -300), scale=1.0, over=1.6, sound="star", lasts=7.4),
        Cue(4.0, BOOK, move=JELLY, sound="turn"),
        Cue(4.6, FROG, "glad", move=hops(2, 40, 1.0)),
        Cue(5.2, OWL, "glad", move=rocks(2, 8, 1.4)),
        Cue(5.6, MOON, "found-glad"),
        Cue(6.8, MOON, "reading"),
    ),
    (  # They sleep.
        Cue(0.3, FROG, "asleep", to=(-290, 305), tilt=14, over=1.2),
        Cue(0.9, OWL, "asleep", to=(290, 260), tilt=-14, over=1.2),
        Cue(1.0, MOON, "yawn", move=swells(1.8), sound="yawn"),
        Cue(2.9, MOON, "asleep", to=(0, 150), tilt=-6, over=1.6),
        Cue(2.9, BOOK, to=(0, 335), tilt=5, over=1.6),
        *snores(3.0, ZZZ, (170, -90)),
    ),
)

STORY = Story("point", MOON, (REEDS, LEAVES, TALE, MOON, GLASSES, FROG, OWL, BOOK, WISH, ZZZ), PAGES)
