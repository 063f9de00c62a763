"""The purple moon is afraid of the dark, until she finds out where moonlight comes from."""

from moontable.scenes.stories.moves import BREATHE, FLOAT, JELLY, RUSTLE, hops, rocks, spins, swells, trembles
from moontable.scenes.stories.script import GONE, PLAIN, Actor, Cue, Page, Place, Story, moon, snores

DUSK, DARK, BRIGHT = (96, 104, 165), (42, 48, 104), (255, 255, 255)

LIGHT = Actor("story-star/light", (-300, 120), scale=0.3)
EYES = [
    Actor("story-star/eyes", place, scale=scale) for place, scale in (((-760, 60), 1.0), ((130, 130), 0.7))
]
STAR = Actor("story-star/star", (200, -700), size=170, voice="claim", idle=RUSTLE)
SOCK = Actor("story-star/sock", (330, 10), PLAIN, size=170, voice="story-boing", idle=RUSTLE)
NET = Actor("story-star/net", (10, 70))
MOON = moon("star", (-300, 120), "worried")
BLANKET = Actor("story-star/blanket", (-300, -760), size=380, voice="story-squeak")
RABBIT = Actor("story-star/rabbit", (-1150, 270), size=230, voice="story-squeak", idle=BREATHE)
WISH = Actor("story-star/wish", (370, -40), idle=FLOAT)
ZZZ = Actor("fx/zzz", (0, 0), scale=1.2)


def _shines(at: float, to: Place, over: float, look: str | None = None) -> Page:
    """Her light goes where she does."""
    return Cue(at, MOON, look, to, over), Cue(at, LIGHT, to=to, over=over)


def _chases(at: float, star: Place, to: Place) -> Page:
    return (
        Cue(at, MOON, "strain", to, 0.8),
        Cue(at, NET, to=(to[0] + 335, to[1] - 95), tilt=0, over=0.8),
        Cue(at + 0.8, NET, to=(to[0] + 400, to[1] + 55), tilt=55, over=0.3, sound="draw"),
        Cue(at + 0.7, STAR, "glad", star, 0.6, move=spins(1, 0.6), sound="claim"),
        Cue(at + 1.2, MOON, "wow"),
    )


PAGES = (
    (  # She is afraid.
        Cue(0.6, EYES[0], PLAIN, sound="story-hoot", lasts=6.0),
        Cue(1.0, MOON, "left"),
        Cue(2.4, EYES[1], PLAIN, sound="story-hoot", lasts=4.6),
        Cue(2.8, MOON, "wary"),
        Cue(4.0, MOON, "scared", scale=0.88, move=trembles(3.6)),
    ),
    (  # She goes after a star.
        Cue(0.0, STAR, "smile", to=(130, -260), over=1.4, sound="star"),
        Cue(0.6, MOON, "up", scale=1.0),
        Cue(2.2, NET, PLAIN, sound="hop"),
        *_chases(3.2, (-130, -400), (-330, -170)),
        *_chases(5.4, (380, -170), (-590, -300)),
    ),
    (  # She catches a sock.
        *_chases(0.2, (720, -400), (-170, -30)),
        Cue(
            1.3, SOCK, to=(-300, -50), over=1.8, move=hops(1, 400, 1.8, turns=-2), sound="story-up", lasts=1.8
        ),
        Cue(1.6, NET, GONE),
        Cue(1.6, MOON, to=(-300, 120), over=1.1),
        Cue(3.1, MOON, "sock-wow", move=JELLY, sound="story-bonk"),
        Cue(3.6, STAR, move=rocks(4, 14, 2.0), sound="story-giggle"),
        Cue(5.8, STAR, to=(1100, -620), over=1.0, lasts=1.0),
        Cue(5.6, MOON, "sock-sad", sound="miss"),
    ),
    (  # She hides.
        Cue(0.3, BLANKET, "shut", to=(-300, 130), over=1.3, sound="story-down"),
        Cue(0.3, MOON, to=(-300, 170), scale=0.8, over=1.2, lasts=1.3),
        Cue(1.7, BLANKET, move=JELLY, light=DARK),
        Cue(2.8, BLANKET, move=trembles(2.0)),
        Cue(5.0, BLANKET, "peep", sound="count"),
        Cue(6.6, BLANKET, "shut", move=trembles(1.4)),
    ),
    (  # Somebody else is afraid too.
        Cue(0.0, RABBIT, "sad", to=(-680, 270), over=2.0, move=hops(4, 50, 2.0), sound="miss"),
        Cue(1.8, BLANKET, "peep"),
        Cue(2.4, RABBIT, to=(70, 290), over=2.0, move=hops(4, 50, 2.0)),
        Cue(4.4, WISH, PLAIN, sound="miss", lasts=3.4),
        Cue(4.6, RABBIT, move=trembles(3.0)),
    ),
    (  # She comes out, and shines.
        Cue(0.2, BLANKET, move=swells(1.2)),
        Cue(1.4, BLANKET, "shut", to=(-1250, -300), over=1.1, move=spins(-1, 1.1), lasts=1.1),
        Cue(1.4, MOON, "sock-wow", to=(-300, -80), scale=1.0, over=1.2, light=BRIGHT),
        Cue(1.4, LIGHT, PLAIN, to=(-300, -80), scale=1.25, over=1.2, sound="star"),
        Cue(2.0, RABBIT, "wow", move=JELLY),
        Cue(4.0, MOON, "sock-glad", move=rocks(3, 9, 3.4), sound="fit", sparkles=True),
        Cue(4.0, LIGHT, move=spins(1, 28.0)),
        Cue(4.4, RABBIT, "glad", move=hops(4, 80, 2.8)),
    ),
    (  # The way home.
        *_shines(0.0, (130, -150), 2.8),
        Cue(0.2, RABBIT, "smile", to=(470, 260), over=2.8, move=hops(5, 70, 2.8)),
        Cue(3.2, MOON, "smile"),
        Cue(3.2, SOCK, GONE, to=(130, -330)),
        Cue(
            3.2,
            SOCK,
            PLAIN,
            to=(470, 290),
            over=1.2,
            move=hops(1, 200, 1.2, turns=1),
            sound="story-down",
            lasts=1.2,
        ),
        Cue(4.4, RABBIT, "sock-glad", move=JELLY, sound="fit", sparkles=True),
        Cue(5.2, MOON, "glad", move=hops(2, 40, 2.0), sound="story-giggle"),
    ),
    (  # They sleep.
        Cue(0.0, STAR, GONE, to=(-500, -700)),
        Cue(0.0, STAR, "smile", to=(-250, -250), over=2.0),
        Cue(0.2, MOON, "yawn", move=swells(1.8), sound="yawn"),
        Cue(1.2, RABBIT, "sock-asleep", to=(450, 280), tilt=-24, over=1.2),
        *_shines(2.1, (90, -40), 1.8, "asleep"),
        Cue(3.0, STAR, "asleep", to=(-150, -170), tilt=20, over=1.4),
        *snores(3.0, ZZZ, (310, -220)),
    ),
)

STORY = Story("star", MOON, (LIGHT, *EYES, STAR, NET, MOON, BLANKET, RABBIT, SOCK, WISH, ZZZ), PAGES, DUSK)
