"""A child finds their own sandman among all that have been made, or takes the plain guest."""

import math
from collections.abc import Hashable, Iterable
from functools import partial

from moontable.drawing.own_sandmen import PLAIN, Draft
from moontable.scenes.lobby_scene import Wardrobe
from moontable.scenes.sandmen.base import BACK, CHOICES, GIANT_SIZE, WardrobeScene
from moontable.session.children import Child
from moontable.session.lobby import Lobby
from moontable.stage.frame import WHITE
from moontable.stage.geometry import Point
from moontable.stage.tween import HOP, SWAY
from moontable.ui.context import SceneContext
from moontable.ui.layout import WRONG_TRY, Action, Layer, Layout, Offer, Prompt
from moontable.ui.seating import figure_name

CROWD_WIDTH, CROWD_HEIGHT = 1210, 740
ROOM_EACH = 305  # at scale 1
MOST_CLOUDS = 8  # more would hide their hats
AWAY = (110, 116, 160)  # the tint of one who is with another child
# Whoever touches this often isn't looking for their own, and is led back with the one that they had.
MOST_TRIES = 6


class ChoosingScene(WardrobeScene):
    """Each always has the same place. The one who is touched is shown big, and the tick takes him."""

    name = "choose-sandman"
    idle_seconds = 25.0

    def __init__(
        self, context: SceneContext, lobby: Lobby, seat: int, back: Action, wardrobe: Wardrobe, no_room: bool
    ) -> None:
        """With `no_room`, the child had wanted to make one."""
        super().__init__(context, lobby, seat, back)
        self._wardrobe = wardrobe._replace(make=self._make)
        self._open_making = wardrobe.make
        self._crowd: list[Child | None] = [None, *lobby.sandmen.made]  # the guest comes first
        self._own = self._picked = self._crowd.index(lobby.sandmen.at(seat)) if lobby.outfit(seat) else 0
        self._first_words = "no-room" if no_room else "pick-sandman"
        self._tries = 0
        self.wave(seat)

    @property
    def _shown(self) -> int:
        """Another child may sit down meanwhile, and so get the one who was picked."""
        return self._picked if self.busy_at(self._crowd[self._picked]) is None else self._own

    @property
    def _draft(self) -> Draft:
        sandman = self._crowd[self._shown]
        return (sandman and sandman.outfit) or PLAIN

    def art_to_preload(self) -> Iterable[str]:
        return ("outfit/", "fx/", "pad/", *self.giant_art(self._draft), *map(self._art, self._crowd))

    def arrange(self, layout: Layout) -> None:
        free = self._put_crowd(layout)
        at = self.put_giant(layout, self._draft, self.waving_pose(layout, self.seat))
        self.put_way_back(layout)
        make = self.put_way_to_make(layout, self._wardrobe, self.seat, self.spot(BACK[0] + 150, BACK[1]))
        if self._shown == self._own:
            layout.target(self.giant, at, GIANT_SIZE, self.back)
            layout.offer = Offer([self.giant, *free, make], [self.seat])
            spots = [layout.targets[key].box.centre for key in free]
            layout.prompt = Prompt(self._first_words, "pick-sandman", spots=spots, angle=self.angle)
        else:
            layout.target(self.giant, at, GIANT_SIZE, self._tickle)
            tick = self.put_tick(layout, self._take)
            layout.offer = Offer(["tick", "back", *free, make], [self.seat], "tick")
            layout.prompt = Prompt("sandman-ready", "sandman-ready", spots=[tick], angle=self.angle)

    def _put_crowd(self, layout: Layout) -> list[Hashable]:
        """Returns the keys of those who can be picked. One who is with another child has that child's pad."""
        (places, scale), angle, free = _places(len(self._crowd)), self.angle, list[Hashable]()
        for index, (sandman, place) in enumerate(zip(self._crowd, places, strict=True)):
            key, at, busy_at = ("sandman", index), self.spot(*place), self.busy_at(sandman)
            tint = WHITE if busy_at is None else AWAY
            if len(places) <= MOST_CLOUDS:
                cloud = at.moved(-14 * scale * bool(sandman), 122 * scale, angle)
                layout.put(("cloud", key), "fx/perch", cloud, 0.95 * scale, angle, tint=tint)
            layout.put(key, self._art(sandman), at, scale, angle, tint=tint, layer=Layer.LIFTED)
            layout.target(key, at, ROOM_EACH * scale, partial(self._pick, index))
            if busy_at is not None:
                pad = at.moved(85 * scale, 85 * scale, angle)
                layout.put(
                    ("with", key), f"pad/{busy_at + 1}-off", pad, 0.6 * scale, angle, layer=Layer.FIGURES
                )
            elif index == self._shown:
                layout.glow("shown", at, 380 * scale)
            else:
                free.append(key)
        return free

    def _art(self, sandman: Child | None) -> str:
        busy_at = self.busy_at(sandman)
        name = figure_name(
            "sandman", self.seat if busy_at is None else busy_at, sandman.outfit if sandman else None
        )
        return f"{name}-wait"

    def _pick(self, index: int) -> None:
        if self.busy_at(self._crowd[index]) is not None:
            self.effects.say("sandman-taken")
            self.effects.flourish(("sandman", index), SWAY)
        elif index == self._own:
            self.back()
            return
        else:
            self._picked = self.art_edition = index
            self.wave(self.seat)
            self.effects.sound("hop")
            self.effects.flourish(self.giant, HOP)
        self._tries += 1

    def _tickle(self) -> str:
        self.effects.poke(self.giant)
        return WRONG_TRY

    def stray_touch(self, at: Point) -> None:
        self._tries += 1

    def _take(self) -> None:
        self.lobby.sandmen.seat(self._crowd[self._shown], self.seat)
        self.effects.sound("star")
        self.back()

    def _make(self, seat: int) -> None:
        if self.lobby.sandmen.has_room:
            self._open_making(seat)
        else:
            self.effects.say("no-room")
            self._tries += 1

    def next_deadline(self) -> float:
        return self.opened if self._tries >= MOST_TRIES else self.leaves_at

    def advance(self) -> None:
        self.back()


def _places(count: int) -> tuple[list[Point], float]:
    """Where so many stand and at what scale, in as many rows as leave them largest."""

    def room(rows: int) -> float:
        return min(CROWD_WIDTH / math.ceil(count / rows), CROWD_HEIGHT / rows, 1.15 * ROOM_EACH)

    rows = max(range(1, 5), key=room)
    columns, pitch = math.ceil(count / rows), room(rows)
    places = []
    for index in range(count):
        row, column = divmod(index, columns)
        length = min(columns, count - row * columns)
        places.append(
            Point(*CHOICES).moved(pitch * (column - (length - 1) / 2), pitch * (row - (rows - 1) / 2))
        )
    return places, pitch / ROOM_EACH
