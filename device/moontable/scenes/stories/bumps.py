"""The pink moon spins herself into the sea, and a whale gives her a lift."""

from moontable.scenes.stories.moves import FLOAT, JELLY, SWIM, hops, rocks, spins, swells, trembles
from moontable.scenes.stories.script import PLAIN, Actor, Cue, Story, drift, moon, snores

FOUNTAIN = Actor("story-bumps/fountain", (-60, 0), scale=0.2)
WHALE = Actor("story-bumps/whale", (1400, 330), size=480, voice="story-whale", idle=FLOAT)
MOON = moon("bumps", (0, -190), scale=0.9)
FISH = [
    Actor(f"story-bumps/fish-{n + 1}", place, "smile", 0.9, 170, "story-bubble", SWIM)
    for n, place in enumerate(((-620, 250), (-400, 400), (480, 300)))
]
WAVES = Actor("story-bumps/waves", (0, 60), PLAIN, idle=SWIM)
SPLASH = Actor("story-bumps/splash", (-60, 50), scale=0.3)
BUBBLES = Actor("story-bumps/bubbles", (0, 0))
IDEA = Actor("story-bumps/idea", (520, -190), idle=FLOAT)
ZZZ = Actor("fx/zzz", (0, 0), scale=1.2)

ROUND_HER, UNDER_HER = ((-420, 230), (-380, 400), (260, 250)), ((-300, 390), (-200, 480), (170, 440))

PAGES = (
    (  # She dances.
        Cue(0.2, MOON, "dance", to=(-400, -180), tilt=-12, over=1.6, move=hops(2, 70, 1.6)),
        Cue(2.0, MOON, to=(400, -180), tilt=12, over=2.8, move=hops(3, 80, 2.8)),
        Cue(3.0, FISH[0], "glad", move=hops(1, 330, 1.4, turns=1), sound="story-bubble"),
        Cue(5.0, MOON, "glad", to=(0, -190), tilt=0, over=1.8, move=hops(1, 110, 1.8), sparkles=True),
        Cue(5.0, FISH[0], "smile"),
        Cue(7.0, MOON, "smile"),
    ),
    (  # Faster and faster.
        Cue(0.4, MOON, "dance", move=spins(1, 2.0), sound="story-up"),
        Cue(2.6, MOON, "glad", move=spins(2, 2.0), sound="story-up", sparkles=True),
        Cue(4.8, MOON, "wow", move=spins(4, 3.0), sound="story-wind", sparkles=True),
    ),
    (  # Splash.
        Cue(0.0, MOON, "dizzy", to=(-240, -200), over=1.1, move=rocks(2, 22, 2.2)),
        Cue(1.1, MOON, to=(-60, -260), over=1.1),
        Cue(2.3, MOON, "wow", to=(-60, 200), tilt=20, over=1.2, sound="story-down"),
        Cue(2.9, SPLASH, PLAIN, to=(-60, -110), scale=1.1, over=0.4, sound="story-splash", lasts=1.1),
        *(Cue(3.0, fish, move=JELLY) for fish in FISH),
        Cue(4.2, MOON, "dizzy", to=(-60, 150), tilt=-8, over=1.4, move=rocks(2, 10, 3.0)),
    ),
    (  # She sinks.
        Cue(0.0, MOON, "worried", to=(-60, 320), scale=0.8, tilt=0, over=3.0, move=rocks(2, 9, 3.0)),
        *drift(0.4, BUBBLES, (110, 260), (140, 120), 2.0, "story-bubble"),
        Cue(1.6, FISH[2], mirrored=True),
        *(Cue(2.0 + 0.3 * n, fish, to=ROUND_HER[n], over=1.6) for n, fish in enumerate(FISH)),
        Cue(3.6, MOON, "up"),
        Cue(5.2, MOON, "sad", sound="miss"),
        *(Cue(5.4, fish, "worried") for fish in FISH),
        *drift(5.4, BUBBLES, (110, 280), (140, 120), 2.0),
    ),
    (  # The fish push.
        *(
            Cue(0.1, fish, "strain", UNDER_HER[n], 0.9, tilt=35 if n == 2 else -35)
            for n, fish in enumerate(FISH)
        ),
        Cue(1.2, MOON, "strain", to=(-60, 250), over=2.6, move=trembles(2.6), sound="story-up"),
        *(
            Cue(1.2, fish, to=(UNDER_HER[n][0], UNDER_HER[n][1] - 70), over=2.6, move=trembles(2.6))
            for n, fish in enumerate(FISH)
        ),
        Cue(4.0, MOON, "wow", to=(-60, 330), over=0.5, move=JELLY, sound="story-bonk"),
        *(
            Cue(4.1, fish, "dizzy", place, 1.2, tilt=0, move=spins(2, 1.2))
            for fish, place in zip(FISH, ((-700, 240), (-560, 410), (-440, 220)), strict=True)
        ),
        Cue(5.6, MOON, "sad"),
    ),
    (  # The whale.
        Cue(0.0, WHALE, "smile", to=(480, 290), over=2.6, sound="story-whale"),
        Cue(1.0, MOON, "wow", to=(-170, 320), over=1.4),
        Cue(1.0, FISH[2], mirrored=False),
        *(Cue(1.2, fish, "smile") for fish in FISH),
        Cue(2.8, IDEA, PLAIN, sound="claim", lasts=2.6),
        Cue(2.8, WHALE, "glad"),
        Cue(4.6, MOON, "smile", to=(-60, -110), over=2.0, move=hops(1, 60, 2.0)),
        Cue(4.8, WHALE, "smile", to=(40, 190), over=1.8),
        Cue(6.6, WHALE, "strain", move=swells(1.6), sound="story-wind"),
    ),
    (  # The fountain.
        Cue(0.2, FOUNTAIN, PLAIN, to=(-60, -125), scale=1.0, over=0.7, sound="story-splash", lasts=8.2),
        Cue(0.2, WHALE, "glad"),
        Cue(0.2, MOON, "glad", to=(-60, -335), scale=0.75, over=0.7, sound="story-up"),
        Cue(1.0, FOUNTAIN, move=rocks(6, 3, 6.6)),
        Cue(1.2, MOON, "dance", move=rocks(2, 16, 2.8), sparkles=True),
        Cue(4.0, MOON, "glad", move=spins(1, 1.8), sound="star", sparkles=True),
        Cue(5.8, MOON, "dance", move=rocks(1, 16, 1.8)),
        *(Cue(2.0 + 0.7 * n, fish, "glad", move=hops(2, 340, 3.2, turns=2)) for n, fish in enumerate(FISH)),
    ),
    (  # They sleep.
        Cue(0.0, FOUNTAIN, to=(-60, 0), scale=0.2, over=0.8),
        Cue(0.0, MOON, "yawn", to=(-50, -105), over=1.6, sound="yawn"),
        Cue(1.6, WHALE, "asleep"),
        *(Cue(1.2 + 0.5 * n, fish, "asleep") for n, fish in enumerate(FISH)),
        Cue(2.2, MOON, "asleep", tilt=12, over=1.2),
        *snores(3.0, ZZZ, (130, -270)),
    ),
)

STORY = Story("bumps", MOON, (FOUNTAIN, WHALE, MOON, *FISH, WAVES, SPLASH, BUBBLES, IDEA, ZZZ), PAGES)
