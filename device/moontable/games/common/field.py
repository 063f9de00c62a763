"""Moon halves lying on the table: face down, face up, and being shuffled."""

import math
from collections.abc import Hashable, Iterable, Sequence
from typing import Any, Literal

from moontable.games.common.moon_set import MoonSet
from moontable.games.common.players_scene import PlayersScene
from moontable.rules.pieces import Half
from moontable.stage.animator import Pose
from moontable.stage.frame import Sprite
from moontable.stage.geometry import FINGERTIP, Box, Point
from moontable.stage.tween import AT_ONCE, SHAKE, Motion
from moontable.ui.effects import Effects
from moontable.ui.layout import Action, Layer, Layout, Target

# From the middle of a whole moon to the middle of either half's picture.
OFF_CENTRE = 45
GATHER_SECONDS, HIDDEN_SECONDS, DEAL_SECONDS = 0.45, 0.55, 0.75
SHUFFLE_SECONDS = GATHER_SECONDS + HIDDEN_SECONDS + DEAL_SECONDS
FLIGHT_SECONDS = 0.45  # of one half, from the heap to its place
OPENING_SHUFFLE_AFTER = -0.5  # a game opens in mid-shuffle, with the halves already under the heap
TRICK_AFTER = 0.15  # from a moon's waking
DIM_ALPHA = 0.3
TARGET_SIZE = 264  # at scale 1
TURN = Motion(0.4, leap=0.12, turns_over=True)

Look = Literal["cloud", "outline", "face"]


def in_moon(half: Half, centre: Point, scale: float, gap: float = 0.0, angle: float = 0.0) -> Point:
    """Where a half lies as part of a moon, or held `gap` apart from its partner."""
    return centre.moved((OFF_CENTRE * scale + gap / 2) * (-1 if half.nose else 1), 0, angle)


def cue_fit(effects: Effects, moon: int, at: Point, after: float) -> None:
    effects.sound("fit", after)
    effects.sparkle(at, 270, after)
    effects.draw_eyes_to(at, after)
    effects.poke(("whole", moon), after + TRICK_AFTER)


def cue_miss(effects: Effects, places: Iterable[int], after: float) -> None:
    effects.sound("miss", after)
    for place in places:
        effects.flourish(("half", place), SHAKE, after)


def _to_and_fro(spots: Sequence[Point]) -> list[int]:
    """Their places, along each row in turn, so that the moonbeam never has far to go."""
    rows = sorted({spot.y for spot in spots})

    def along(place: int) -> tuple[float, float]:
        x, y = spots[place]
        return y, -x if rows.index(y) % 2 else x

    return sorted(range(len(spots)), key=along)


class Field:
    """Draws a game's halves at their places, and through each shuffle.

    Sprites are known by their place, never by their half, so no eye can follow one through a shuffle.
    """

    def __init__(self, scene: PlayersScene[Any], spots: Sequence[Point], scale: float, look: Look) -> None:
        self.spots, self.scale = spots, scale
        self.moons = MoonSet(scene.session.game)
        self._context, self._effects, self.facing = scene.context, scene.effects, scene.facing
        self.look, self._level = look, scene.session.options.level
        self._centre = Point(
            sum(spot.x for spot in spots) / len(spots), sum(spot.y for spot in spots) / len(spots)
        )
        self._lying = self._lay_before = self._lay(scene.session.game.halves)
        self._tour = _to_and_fro(spots)
        self._shuffle_at = -math.inf
        self._at_rest: dict[int, Pose] = {}  # by place: most halves lie the same in every layout

    @property
    def out_of_date(self) -> bool:
        """Whether a child who picked by shape now would get some other half, as a shuffle is yet to show."""
        return self.look != "cloud" and self._context.now < self._shuffle_at + GATHER_SECONDS + HIDDEN_SECONDS

    @property
    def reach(self) -> float:
        """The size of a half's target."""
        return TARGET_SIZE * self.scale

    def target(self, place: int, action: Action) -> Target:
        return Target(("half", place), Box.around(self.spots[place], max(self.reach, FINGERTIP)), action)

    def keys(self, places: Iterable[int]) -> list[Hashable]:
        """Those of these halves, in the order that the moonbeam visits them."""
        wanted = set(places)
        return [("half", place) for place in self._tour if place in wanted]

    def shuffle(self, halves: Sequence[Half], after: float) -> float:
        """Shuffle into this order, and say how long from now it will be done."""
        self._lay_before, self._lying = self._lying, self._lay(halves)
        self._shuffle_at, self._at_rest = self._context.now + after, {}
        self._effects.sound("shuffle", after)
        self._effects.flourish("heap", SHAKE, after + GATHER_SECONDS)
        self._effects.sound("deal", after + GATHER_SECONDS + HIDDEN_SECONDS)
        return after + SHUFFLE_SECONDS

    def skip_shuffle(self) -> bool:
        """A quick child has already made the next move, so the shuffle is over. True if one was cut short."""
        unfinished = self._context.now < self._shuffle_at + SHUFFLE_SECONDS
        if unfinished:
            self._effects.drop_cues()
        self._shuffle_at = -math.inf
        return unfinished

    def half_at(self, place: int) -> Half:
        """The half that the children see there, which lags behind a shuffle."""
        return self._shown(place)[0]

    def put_resting(self, layout: Layout, place: int, dim: bool = False) -> None:
        """Draw a half that nobody is holding: in its place, or wherever a shuffle has it."""
        if layout.now >= self._shuffle_at + SHUFFLE_SECONDS and not dim:
            if place not in self._at_rest:
                self._at_rest[place] = self._pose(place, self.spots[place], 1.0, TURN)
            layout.poses["half", place] = self._at_rest[place]
            return
        gathered = self._shuffle_at + GATHER_SECONDS
        dealt = gathered + HIDDEN_SECONDS
        reappears, ends = dealt - 0.1, dealt + DEAL_SECONDS
        layout.expire_at(self._shuffle_at, gathered, reappears, dealt, ends - FLIGHT_SECONDS, ends)
        at, alpha, motion = self.spots[place], 1.0, TURN
        if not self._shuffle_at <= layout.now < ends:
            alpha = DIM_ALPHA if dim else 1.0
        elif layout.now < gathered:
            at, motion = self._put_heap(layout), Motion(GATHER_SECONDS)
        elif layout.now < dealt:
            # They change unseen, and are back in time to come out from under the heap.
            at, alpha, motion = self._put_heap(layout), float(layout.now >= reappears), Motion(0)
        else:
            motion = Motion(FLIGHT_SECONDS, delay=place * (DEAL_SECONDS - FLIGHT_SECONDS) / len(self.spots))
            if layout.now < ends - FLIGHT_SECONDS:
                self._put_heap(layout)
        layout.poses["half", place] = self._pose(place, at, alpha, motion)

    def _pose(self, place: int, at: Point, alpha: float, motion: Motion) -> Pose:
        half, angle = self._shown(place)
        if self.look == "cloud":
            art, angle, stretch = "moon/cloud", self.facing, 1
        else:
            art = self.moons.back(half) if self.look == "outline" else self.moons.face(half)
            stretch = -1 if self._level == "hard" else 1
        return Pose(Sprite(art, at, self.scale, angle, alpha, stretch), Layer.PIECES, motion)

    def put_lifted(
        self, layout: Layout, place: int, half: Half, at: Point | None = None, scale: float | None = None
    ) -> None:
        """Draw a half face up, in its place or on its way to another."""
        at, scale = at or self.spots[place], scale or self.scale * 1.08
        layout.put(
            ("half", place), self.moons.face(half), at, scale, self.facing, layer=Layer.LIFTED, motion=TURN
        )

    def put_carried(self, layout: Layout, place: int, half: Half, at: Point) -> None:
        """Draw a half under a finger, which it must not lag behind."""
        motion = TURN if at == self.spots[place] else AT_ONCE
        layout.put(
            ("half", place),
            self.moons.face(half),
            at,
            self.scale * 1.18,
            self.facing,
            layer=Layer.ABOVE,
            motion=motion,
        )

    def put_joined(
        self, layout: Layout, place: int, half: Half, centre: Point, scale: float, gap: float = 0.0
    ) -> None:
        """Draw a half as part of a moon, or held `gap` away from being one."""
        self.put_lifted(layout, place, half, in_moon(half, centre, scale, gap, self.facing), scale)

    def put_whole(self, layout: Layout, moon: int, at: Point, scale: float) -> None:
        """A moon that wakes up where its halves have just met."""
        art, key = self.moons.whole(moon), ("whole", moon)
        # Its trick would uncover them.
        halves = {self.moons.face(Half(moon, nose)) for nose in (True, False)}
        for half, pose in layout.poses.items():
            if pose.sprite.art in halves and math.dist(pose.sprite.at, at) < 2 * OFF_CENTRE * scale:
                layout.poses[half] = pose._replace(covered=True)
        layout.glow(key, at, 520 * scale)
        waking = Motion(0.5, origin=Sprite(art, at, scale, self.facing))
        layout.put(key, art, at, scale * 1.12, self.facing, layer=Layer.OVER_LIFTED, motion=waking)

    def put_twinkle(self, layout: Layout, place: int) -> None:
        """Stars round a half that is worth a look."""
        at = self.spots[place]
        layout.halo(("twinkle", place), at, 324 * self.scale)
        for star in range(6):
            spot, size = at.moved(0, 162 * self.scale, 60 * star + 30), 0.95 - 0.3 * (star % 2)
            rising = Motion(0.5, 0.12 * star, leap=0.5, origin=Sprite("fx/star", spot, 0.0, -140))
            layout.put(
                ("twinkle", place, star), "fx/star", spot, size, layer=Layer.OVER_LIFTED, motion=rising
            )

    def _shown(self, place: int) -> tuple[Half, float]:
        gathered = self._context.now >= self._shuffle_at + GATHER_SECONDS
        return (self._lying if gathered else self._lay_before)[place]

    def _put_heap(self, layout: Layout) -> Point:
        layout.put(
            "heap",
            "moon/cloud",
            self._centre,
            1.25,
            self.facing,
            layer=Layer.LIFTED,
            motion=Motion(GATHER_SECONDS / 2),
        )
        return self._centre

    def _lay(self, halves: Sequence[Half]) -> list[tuple[Half, float]]:
        turn = 0 if self._level == "easy" else 180
        return [(half, self.facing + self._effects.rng.uniform(-turn, turn)) for half in halves]
