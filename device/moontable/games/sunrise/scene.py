"""The sunrise on the table: whole moons rise on one side of the field, and the sun on the other."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

from moontable.games.common.pairs_scene import COLLECT, TURN_BACK_AFTER, PairsScene
from moontable.games.common.scenery import Prop, put_scenery
from moontable.rules.events import Event, Missed
from moontable.rules.moves import Flip, Move
from moontable.rules.sunrise import Sunrise
from moontable.stage.geometry import Box, Point, board_angle, on_board
from moontable.stage.tween import PULSE, SWAY, Motion
from moontable.ui.layout import MOONLIGHT, RING_SIZE, Layer, Layout, Poses

HORIZON = Point(934, 1030)  # a little aside, to clear a sandman
SUN_LOW, SUN_HIGH = 6, -28  # from the horizon
SUN_SIZE = (420, 336)  # with its rays, but short of a near miss at a half
RAYS_RADIUS, RAYS_SWEEP = 180, 140
LIT_COLOUR, UNLIT_COLOUR = (255, 209, 92), (150, 154, 214)
SUN_MOODS = ("asleep", "stirring", "peeping")
LAST_MISSES = 2  # with so few left, the voice says so
SKY = Point(960, 132)
SKY_ROW, SKY_PITCH = 4, 80
RISE = Motion(0.9, leap=0.1)


class SunriseScene(PairsScene[Sunrise]):
    """Each miss lights one of the sun's rays, so a child who can't count still sees how many are left."""

    art = (*PairsScene.art, "sun/")

    def set_up(self) -> None:
        super().set_up()
        self._rises_at = -math.inf  # for the last miss, once everyone has seen that it was one
        self._upright = board_angle(self.facing)
        self._sun = Prop(Box.around(self.on_board(HORIZON), *SUN_SIZE), "sun", SWAY, "yawn")

    def moons_art(self) -> Iterable[str]:
        """The ending shows no halves, and only a morning has sleepy moons."""
        game, moons = self.session.game, self.field.moons
        awake = map(moons.whole, game.whole) if game.over and self.settled else super().moons_art()
        sleepy = game.whole if game.over and not game.winners else ()
        return (*awake, *map(moons.yawning, sleepy), *map(moons.asleep, sleepy))

    def on_event(self, event: Event) -> None:
        super().on_event(event)
        if isinstance(event, Missed):
            game, self._rises_at = self.session.game, self.now + TURN_BACK_AFTER
            self.effects.sound("hop", TURN_BACK_AFTER)
            self.effects.flourish("sun", SWAY, TURN_BACK_AFTER)
            self.effects.flourish(("ray", game.misses - 1), PULSE, TURN_BACK_AFTER)
            if game.most_misses - game.misses == LAST_MISSES:
                self.effects.say("sun-close", TURN_BACK_AFTER - 1.0)
                self.animate_for(TURN_BACK_AFTER + 1.4)

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        rooms = (("room", index) for index in range(self.session.game.moons))
        rings = {room: layout.poses[room].sprite for room in rooms if room in layout.poses}
        empty = (Prop(Box.around(ring.at, RING_SIZE * ring.scale), key, PULSE) for key, ring in rings.items())
        put_scenery(layout, self, (self._sun, *empty))

    def arrange_game(self, layout: Layout) -> None:
        self._put_sun(layout)
        super().arrange_game(layout)
        game = self.session.game
        if layout.prompt and layout.prompt.first == "turn-over" and not game.turns:
            layout.prompt = layout.prompt._replace(first="before-sun")

    def lesson_move(self) -> Move:
        """The first turn is a miss, to show what wakes the sun."""
        game = self.session.game
        if game.turns or game.turned is None:
            return super().lesson_move()
        moon = game.halves[game.turned].moon
        return Flip(next(place for place in game.places if game.halves[place].moon != moon))

    def put_winnings(self, layout: Layout, won: Sequence[tuple[int, int]]) -> None:
        game, moons = self.session.game, self.field.moons
        risen = dict.fromkeys([game.halves[place].moon for _, place in won])
        layout.poses |= _sky_poses(
            tuple([(moon, moons.whole(moon)) for moon in risen]), game.moons, self.facing
        )

    def _put_sun(self, layout: Layout) -> None:
        game, angle, horizon = self.session.game, self._upright, self.on_board(HORIZON)
        layout.expire_at(self._rises_at)
        steps = game.misses - (layout.now < self._rises_at)
        height = steps / game.most_misses
        dawn = horizon.moved(0, -150, angle)
        layout.put(
            "dawn", "sun/dawn", dawn, 1.0, angle, alpha=0.25 + 0.75 * height, layer=Layer.FLOOR, motion=RISE
        )
        layout.poses |= _ray_poses(steps, game.most_misses, horizon, angle)
        mood = "awake" if height == 1 else SUN_MOODS[int(height * len(SUN_MOODS))]
        at = horizon.moved(0, SUN_LOW + (SUN_HIGH - SUN_LOW) * height, angle)
        layout.put("sun", f"sun/{mood}", at, 0.7, angle, motion=RISE)
        layout.put("quilt", "sun/quilt", horizon.moved(0, 46, angle), 1.0, angle)


@lru_cache(maxsize=2)
def _sky_poses(risen: tuple[tuple[int, str], ...], moons: int, facing: float) -> Poses:
    """The moons that have risen, each given as its number and its art, and room for the rest."""
    layout, rows = Layout(0), math.ceil(moons / SKY_ROW)
    across, size = math.ceil(moons / rows), 1.3 if moons <= 3 else 1.0 if rows < 3 else 0.85
    for index in range(moons):
        row, column = divmod(index, across)
        middle, pitch = (min(across, moons - row * across) - 1) / 2, SKY_PITCH * size
        at = on_board(SKY.moved(pitch * (column - middle), pitch * (row - (rows - 1) / 2)), facing)
        if index < len(risen):
            moon, art = risen[index]
            layout.put(("whole", moon), art, at, 0.31 * size, facing, layer=Layer.LIFTED, motion=COLLECT)
        else:
            layout.put(
                ("room", index), "fx/ring", at, 0.23 * size, alpha=0.6, tint=MOONLIGHT, layer=Layer.FLOOR
            )
    return layout.poses


@lru_cache(maxsize=4)
def _ray_poses(lit: int, count: int, horizon: Point, angle: float) -> Poses:
    layout = Layout(0)
    for ray in range(count):
        turn = angle + RAYS_SWEEP * (ray / (count - 1) - 0.5)
        scale, tint = (1.0, LIT_COLOUR) if ray < lit else (0.8, UNLIT_COLOUR)
        at = horizon.moved(0, -RAYS_RADIUS, turn)
        layout.put(("ray", ray), "sun/ray", at, scale, turn, stretch=min(1, 14 / count), tint=tint)
    return layout.poses
