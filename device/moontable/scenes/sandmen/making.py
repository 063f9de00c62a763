"""A child makes their own sandman from three pictures: a hat, an animal friend and a pattern."""

import math
from collections.abc import Hashable, Iterable
from functools import partial

from moontable.drawing.own_sandmen import Draft, part_name
from moontable.scenes.sandmen.base import CHOICES, GIANT_SIZE, WardrobeScene
from moontable.session.lobby import Lobby
from moontable.stage.frame import Sprite
from moontable.stage.outfits import CHOICE_COUNTS, Outfit
from moontable.stage.seats import SEATS
from moontable.stage.tween import DANCE, HOP, SHAKE, Motion
from moontable.ui.context import SceneContext
from moontable.ui.layout import MOONLIGHT, PLATE_COLOUR, Action, Layer, Layout, Offer, Prompt

PITCH, ROW_PITCH = 150, 236
NUMBERS = {part: range(count) for part, count in CHOICE_COUNTS._asdict().items()}
# For each part: its sound, and where on the big sandman it sparkles.
FITTINGS = {
    "hat": ("moon-bounce", (0, -170)),
    "friend": ("giggle", (-155, 110)),
    "pattern": ("fit", (0, 110)),
}
PARTY_SECONDS = 4.0


class MakingScene(WardrobeScene):
    """A row of each. He puts on whatever is touched, in any order, and with all three the tick comes."""

    name = "make-sandman"
    idle_seconds = 50.0

    def __init__(self, context: SceneContext, lobby: Lobby, seat: int, back: Action, home: Action) -> None:
        super().__init__(context, lobby, seat, back)
        self._home = home
        self._worn: dict[str, int] = {}
        self._party_ends = math.inf
        self.effects.sound("star")

    @property
    def _draft(self) -> Draft:
        return tuple(map(self._worn.get, Outfit._fields))

    def art_to_preload(self) -> Iterable[str]:
        parts = (part_name(part, self.seat, number) for part in NUMBERS for number in NUMBERS[part])
        return ("outfit/", "fx/", *self.giant_art(self._draft), *parts)

    def arrange(self, layout: Layout) -> None:
        if self._party_ends < math.inf:
            self._put_party(layout)
            return
        rows = {part: self._put_row(layout, row, part) for row, part in enumerate(NUMBERS)}
        at = self.put_giant(layout, self._draft, self.waving_pose(layout, self.seat))
        layout.target(self.giant, at, GIANT_SIZE, partial(self.effects.poke, self.giant))
        self.put_way_back(layout)
        if wanted := next((part for part in rows if part not in self._worn), None):
            words, spots = f"pick-{wanted}", [layout.targets[key].box.centre for key in rows[wanted]]
            layout.offer = Offer([*rows[wanted], "back"], [self.seat])
        else:
            words, spots = "sandman-ready", [self.put_tick(layout, self._finish)]
            choices = (key for keys in rows.values() for key in keys)
            layout.offer = Offer(["tick", "back", *choices], [self.seat], "tick")
        layout.prompt = Prompt(words, words, spots=spots, angle=self.angle)

    def _put_row(self, layout: Layout, row: int, part: str) -> list[Hashable]:
        across, down = CHOICES[0], CHOICES[1] + ROW_PITCH * (row - 1)
        layout.put(
            ("tray", part), "outfit/tray", self.spot(across, down), tint=PLATE_COLOUR, layer=Layer.FLOOR
        )
        for number in NUMBERS[part]:
            at = self.spot(across + PITCH * (number - (len(NUMBERS[part]) - 1) / 2), down)
            art, chosen = part_name(part, self.seat, number), self._worn.get(part) == number
            alpha = 0.8 if part in self._worn and not chosen else 1.0
            layout.put((part, number), art, at, 0.86 if chosen else 0.78, self.angle, alpha=alpha)
            layout.target((part, number), at, PITCH, partial(self._wear, part, number))
            if chosen:
                layout.put(("chosen", part), "fx/ring", at, 0.58, tint=MOONLIGHT, layer=Layer.LIFTED)
        return [(part, number) for number in NUMBERS[part]]

    def _put_party(self, layout: Layout) -> None:
        """He has the sky to himself. A touch on him needn't wait for its end."""
        at = self.put_giant(layout, self._draft, "cheer", self.spot(0, 0))
        rays = Sprite("fx/rays", at, 0.5, alpha=0.0, tint=MOONLIGHT)
        spread = Motion(PARTY_SECONDS / 2, origin=rays)
        layout.put("rays", rays.art, at, 2.0, 40, alpha=0.5, tint=MOONLIGHT, layer=Layer.FLOOR, motion=spread)
        layout.target(self.giant, at, GIANT_SIZE, self.back)
        layout.prompt = Prompt("sandman-made")

    def _wear(self, part: str, number: int) -> None:
        self._worn[part] = number
        self.art_edition = self._draft
        sound, place = FITTINGS[part]
        self.wave(self.seat)
        self.effects.sound(sound)
        self.effects.flourish(self.giant, HOP)
        self.effects.sparkle(self.stage.moved(*place, self.angle), 170, rays=7)

    def _finish(self) -> None:
        """No two are alike, so an outfit that is known is that sandman."""
        sandmen, outfit = self.lobby.sandmen, Outfit(**self._worn)
        twin = sandmen.wearing(outfit)
        if self.busy_at(twin) is not None:
            self.effects.say("sandman-taken")
            self.effects.flourish(self.giant, SHAKE)
            return
        if twin:
            sandmen.seat(twin, self.seat)
        else:
            sandmen.make(outfit, self.seat, self.lobby.choices.little(self.seat))
        self._party_ends = self.now + PARTY_SECONDS
        self.effects.sound("cheer")
        self.effects.flourish(self.giant, DANCE, 0.4)
        for burst, colour in enumerate((SEATS[self.seat].colour, MOONLIGHT) * 2):
            self.effects.sparkle(self.spot(0, 0), 460, 0.3 + 0.7 * burst, colour, rays=14)

    def next_deadline(self) -> float:
        return min(self._party_ends, self.leaves_at)

    def advance(self) -> None:
        (self.back if self.now >= self._party_ends else self._home)()
