"""The green moon's seed won't grow, until she sits on it."""

from moontable.scenes.stories.moves import BREATHE, FLOAT, JELLY, hops, rocks, swells, trembles
from moontable.scenes.stories.script import PLAIN, Actor, Cue, Story, drift, moon, snores

BESIDE_POT = (-330, 140)

STEM = Actor("story-hook/stem", (120, 230), scale=0.1)
DAISY = Actor("story-hook/daisy", (120, 220), scale=0.15, size=420, voice="star")
MOON = moon("hook", BESIDE_POT)
SEED = Actor("story-hook/seed", (-80, 110), size=120, voice="count", idle=FLOAT)
POT = Actor("story-hook/pot", (120, 300), PLAIN, size=230, voice="lay")
CAN = Actor("story-hook/can", (-70, 90))
DROPS = Actor("story-hook/drops", (0, 0))
QUILT = Actor("story-hook/quilt", (520, -420), idle=FLOAT)
SNAIL = Actor("story-hook/snail", (1100, 390), size=220, voice="story-bubble", idle=BREATHE)
NOTES = Actor("story-hook/notes", (0, 0))
WISH = Actor("story-hook/wish", (-90, -250), idle=FLOAT)
ZZZ = Actor("fx/zzz", (0, 0), scale=1.2)

PAGES = (
    (  # One little seed.
        Cue(0.4, SEED, PLAIN, sound="count", sparkles=True),
        Cue(0.4, MOON, "right"),
        Cue(2.8, WISH, PLAIN, sound="claim", lasts=4.6),
        Cue(2.8, MOON, "up"),
        Cue(4.6, MOON, "glad", move=rocks(2, 8, 2.8)),
    ),
    (  # She plants it and waters it.
        Cue(0.2, MOON, "right"),
        Cue(0.4, SEED, to=(120, 280), over=1.2, move=hops(1, 260, 1.2), sound="story-down", lasts=1.3),
        Cue(1.6, POT, move=JELLY, sound="land"),
        Cue(2.4, CAN, PLAIN, lasts=4.6),
        Cue(2.9, CAN, to=(-60, 40), tilt=32),
        Cue(2.9, MOON, to=(-330, 70), tilt=8),
        *(
            cue
            for at in (3.4, 4.5, 5.6)
            for cue in drift(at, DROPS, (110, 130), (125, 210), 0.8, "story-bubble")
        ),
        Cue(6.8, MOON, "glad", to=BESIDE_POT, tilt=0),
    ),
    (  # She waits, and even a snail is quicker.
        Cue(0.0, MOON, "right", to=(-220, 150), tilt=10, over=1.0),
        Cue(0.0, SNAIL, "smile", to=(470, 380), over=6.5),
        Cue(2.0, MOON, "peer", to=(70, -30), tilt=40, over=1.2, sound="hop"),
        Cue(4.0, MOON, "right", to=BESIDE_POT, tilt=0, over=1.2),
        Cue(5.6, MOON, "worried", sound="miss"),
    ),
    (  # The trumpet.
        Cue(0.3, MOON, "trumpet", move=rocks(4, 7, 4.2)),
        *drift(0.6, NOTES, (10, 130), (190, -110), 1.8, "story-toot"),
        *drift(2.7, NOTES, (10, 130), (280, -40), 1.8, "story-toot"),
        Cue(0.8, SNAIL, "glad", move=hops(6, 30, 3.6)),
        Cue(4.8, MOON, "right"),
        Cue(4.8, SNAIL, "smile"),
        Cue(6.0, MOON, "sad", sound="miss"),
        Cue(6.2, SNAIL, "worried"),
    ),
    (  # She sits on the pot.
        Cue(0.2, MOON, "yawn", move=swells(1.8), sound="yawn"),
        Cue(2.2, MOON, "content", to=(120, 60), over=1.4, move=hops(1, 170, 1.4)),
        Cue(3.6, MOON, move=JELLY, sound="land"),
        Cue(3.6, POT, move=JELLY),
        Cue(5.8, POT, move=trembles(2.2), sound="shuffle"),
        Cue(6.2, SNAIL, "wow"),
        Cue(6.8, MOON, "peer", move=trembles(1.2)),
    ),
    (  # It grows, in three spurts.
        *(
            cue
            for at, share in ((0.3, 0.35), (2.0, 0.68), (3.7, 1.0))
            for cue in (
                Cue(at, STEM, PLAIN, (120, 240 - 150 * share), 0.9, share, sound="story-up"),
                Cue(at, DAISY, PLAIN, (120, 240 - 330 * share), 0.9, share),
                Cue(at, MOON, "wow", (120, 90 - 350 * share), 0.9, 0.85, move=hops(1, 60, 0.9)),
            )
        ),
        Cue(5.0, DAISY, move=JELLY, sound="fit", sparkles=True),
        Cue(5.0, MOON, "peer"),
        Cue(6.2, MOON, "glad", sound="story-giggle"),
    ),
    (  # The snail climbs up.
        Cue(0.2, MOON, move=hops(3, 80, 2.7), sound="star"),
        Cue(0.0, SNAIL, "smile", to=(290, 330), over=1.4),
        Cue(1.4, SNAIL, to=(215, 60), tilt=90, scale=0.8, over=2.2),
        Cue(3.8, SNAIL, "glad", to=(370, -150), tilt=0, over=1.2, move=hops(1, 110, 1.2), sound="hop"),
        Cue(3.8, MOON, "right"),
        Cue(5.4, MOON, "glad", move=rocks(2, 8, 2.2), sparkles=True),
    ),
    (  # They sleep.
        Cue(0.2, MOON, "yawn", move=swells(1.8), sound="yawn"),
        Cue(1.4, SNAIL, "asleep"),
        Cue(2.1, MOON, "asleep", to=(90, -245), tilt=-14, over=1.4),
        Cue(1.4, QUILT, PLAIN, to=(105, -95), over=2.4, move=rocks(2, 14, 2.4)),
        *snores(3.0, ZZZ, (310, -330)),
    ),
)

STORY = Story("hook", MOON, (STEM, DAISY, MOON, SEED, DROPS, POT, CAN, QUILT, SNAIL, NOTES, WISH, ZZZ), PAGES)
