"""Grandpa Moon wants a nap, and three birds want a nest."""

from moontable.scenes.stories.moves import JELLY, hops, rocks, slides, spins, swells, trembles
from moontable.scenes.stories.script import PLAIN, Actor, Cue, Page, Place, Story, moon, snores, sounds

IN_CHAIR = (-450, 70)
TOWER = ((190, 305), (200, 190), (182, 75))
SCATTERED = ((120, 325), (420, 335), (610, 305))
IN_NEST, ON_GROUND, ON_TOWER = (520, -205), (500, 300), (190, -75)

CHAIR = Actor("story-block/chair", (-450, 150), PLAIN)
MOON = moon("block", IN_CHAIR, voice="story-hum")
COMB = Actor("story-block/comb", (-370, 165))
BLOCKS = [Actor(f"story-block/block-{n + 1}", (-100, 250), size=130, voice="lay") for n in range(3)]
PLANK = Actor("story-block/plank", (-100, 250))
BIRDS = [
    Actor(
        f"story-block/bird-{n + 1}",
        (IN_NEST[0] + 105 * (n - 1), IN_NEST[1]),
        "smile",
        0.8,
        160,
        "story-tweet",
    )
    for n in range(3)
]
NEST = Actor("story-block/nest", (520, -150), PLAIN)
WIND = Actor("story-block/wind", (-1200, -250))
FEATHER = Actor("story-block/feather", (150, -150))
ZZZ = Actor("fx/zzz", (0, 0), scale=1.2)


def _birds(at: float, look: str, to: Place, over: float, height: float) -> Page:
    """They go one after another, and land in a row."""
    return tuple(
        Cue(at + 0.2 * n, bird, look, (to[0] + 125 * (n - 1), to[1]), over, move=hops(1, height, over))
        for n, bird in enumerate(BIRDS)
    )


PAGES = (
    (  # He combs his moustache.
        Cue(1.0, COMB, PLAIN, move=slides(3, 36, 8, 2.2), sound="story-rustle", lasts=5.2),
        Cue(1.0, MOON, "content"),
        Cue(3.2, COMB, to=(-530, 165), over=0.5),
        Cue(3.8, COMB, move=slides(3, 36, -8, 2.2), sound="story-rustle"),
        Cue(6.2, MOON, "glad", move=JELLY, sound="claim", sparkles=True),
    ),
    (  # He nods off.
        Cue(0.3, MOON, "yawn", move=swells(1.8), sound="yawn"),
        Cue(2.3, MOON, "asleep", to=(-460, 95), tilt=-12, over=1.4),
        *snores(2.8, ZZZ, (-270, -130)),
        *sounds(MOON, "story-snore", 3.2, 5.8),
        *(Cue(4.0 + 0.4 * n, bird, move=hops(2, 24, 0.8)) for n, bird in enumerate(BIRDS)),
    ),
    (  # The wind takes the nest.
        Cue(0.0, WIND, PLAIN, to=(1250, -200), over=2.6, sound="story-wind", lasts=2.6),
        Cue(1.3, NEST, to=(1200, -480), over=1.5, move=spins(2, 1.5), lasts=1.5),
        *_birds(1.3, "sad", ON_GROUND, 1.5, 260),
        Cue(3.2, MOON, "wow", to=IN_CHAIR, tilt=0, over=0.4, move=hops(1, 90, 0.6), sound="story-tweet"),
        *(Cue(3.4, bird, move=trembles(4.4)) for bird in BIRDS),
        Cue(5.2, MOON, "worried", sound="story-tweet"),
    ),
    (  # He builds.
        Cue(0.0, MOON, "right", to=(-210, 130), over=0.9),
        *(
            Cue(1.0 + n, block, PLAIN, TOWER[n], 0.7, move=hops(1, 130, 0.7), sound="lay")
            for n, block in enumerate(BLOCKS)
        ),
        Cue(4.0, PLANK, PLAIN, to=(190, 0), over=0.7, move=hops(1, 170, 0.7), sound="lay"),
        *_birds(4.9, "glad", ON_TOWER, 1.0, 220),
        Cue(6.0, MOON, "glad", move=hops(2, 40, 1.4), sound="story-tweet"),
    ),
    (  # The sneeze.
        Cue(0.0, FEATHER, PLAIN, to=(-200, 110), over=2.2, move=rocks(3, 30, 2.2), lasts=4.8),
        Cue(0.3, MOON, "up"),
        Cue(2.2, MOON, "yawn", tilt=-16, over=1.6, move=swells(1.7), sound="story-sneeze"),
        Cue(3.8, MOON, "strain", to=(-290, 130), tilt=14, over=0.25),
        Cue(3.8, FEATHER, to=(700, -400), over=1.0, move=spins(2, 1.0)),
        *(
            Cue(3.9, block, to=SCATTERED[n], over=1.0, move=hops(1, 90 + 110 * n, 1.0, turns=1))
            for n, block in enumerate(BLOCKS)
        ),
        Cue(3.9, PLANK, to=(520, 240), tilt=-9, over=1.2, move=hops(1, 330, 1.2, turns=1)),
        *(
            Cue(3.9, bird, to=(300 * n - 300, -680), over=1.0, move=spins(2, 1.0), lasts=1.0)
            for n, bird in enumerate(BIRDS)
        ),
        Cue(4.7, MOON, "wow", tilt=0, sound="story-crash"),
    ),
    (  # They are nowhere to be seen, but for three tufts.
        Cue(0.0, MOON, "left", to=(-60, 20), scale=1.15, over=1.2),
        Cue(1.2, MOON, "wary"),
        Cue(2.4, MOON, "tufts-up", to=(-60, -90), over=0.9, sound="story-up"),
        Cue(4.2, MOON, "tufts-down", to=(-60, 90), over=0.9, sound="story-down"),
        Cue(6.4, MOON, move=trembles(1.0), sound="story-tweet"),
    ),
    (  # In the moustache.
        Cue(0.1, MOON, "nest-wow", to=(-60, 10), scale=1.25, move=JELLY, sound="fit", sparkles=True),
        *sounds(MOON, "story-tweet", 1.6, 5.4),
        Cue(3.0, MOON, "nest-glad", move=rocks(3, 8, 4.2), sound="story-hum"),
    ),
    (  # They sleep.
        Cue(0.0, MOON, to=(-450, 85), scale=1.0, over=1.8),
        Cue(0.6, MOON, sound="yawn"),
        Cue(2.0, MOON, "nest-asleep", tilt=-7, over=1.2),
        *snores(3.0, ZZZ, (-270, -130)),
    ),
)

STORY = Story("block", MOON, (CHAIR, *BLOCKS, PLANK, MOON, COMB, *BIRDS, NEST, FEATHER, WIND, ZZZ), PAGES)
