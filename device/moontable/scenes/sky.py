"""The family's sky, where every moon that the children have made, or made whole, is awake and ticklish."""

import math
from collections.abc import Hashable, Iterable, Sequence
from functools import partial
from itertools import chain, cycle, zip_longest
from typing import NamedTuple

from moontable.games.common.moon_set import name_of
from moontable.inputs.events import Press
from moontable.rules.own_moon import OwnMoon
from moontable.scenes.lobby_scene import LobbyScene, Wardrobe
from moontable.session.family_sky import Resident
from moontable.session.lobby import Lobby
from moontable.stage.frame import Sprite
from moontable.stage.geometry import CENTRE, Point, board_angle, on_board
from moontable.stage.seats import SEATS, facing, shared_side
from moontable.stage.tween import BREATH, GLIDE, Motion
from moontable.ui.context import SceneContext
from moontable.ui.layout import MOONLIGHT, Action, Layer, Layout, Offer, Prompt
from moontable.ui.seating import figure_name, onlookers_art, put_onlooker, usual_seat


class Whim(NamedTuple):
    """How one moon differs from the next, so that they seem to float, and not to queue."""

    lower: float
    size: float
    tilt: float
    on_cloud: bool = False


WHIMS = (
    Whim(0, 1.0, -6),
    Whim(-30, 0.78, 5, on_cloud=True),
    Whim(10, 0.94, -3),
    Whim(-8, 0.84, 9),
    Whim(-14, 0.88, 0, on_cloud=True),
)
# By the number of moons on show: how many each row has.
ROWS = ((1,), (2,), (3,), (4,), (3, 2), (3, 3), (4, 3), (3, 2, 3), (5, 4), (3, 4, 3), (4, 3, 4))
SKYFUL = len(ROWS)
SKY_WIDTH, SKY_HEIGHT = 1440, 780
LARGEST_SCALE, MOON_SIZE, ROOM_TO_PLAY = 1.2, 240, 266  # the sizes are at scale 1
DRIFT_SECONDS, DRIFT_DISTANCE, DRIFT_STAGGER_SECONDS = 1.3, 260, 0.05
HOME_CORNER, ARROW_DISTANCE = Point(1774, 934), 800
MAKE_CORNER = Point(146, 934)
# Where a moon's finders stand, at scale 1. A whole class would hide it.
FINDER_PLACES, FINDER_SCALE = ((98, 96), (-92, 96), (4, 140)), 0.38
DOTS, DOT_PITCH = Point(960, 1010), 26
HOME_AFTER_SECONDS = 90.0  # with nobody there


class SkyScene(LobbyScene):
    """Shows the moons a skyful at a time, with an arrow at each end that has more beyond it."""

    name = "sky"
    pastime = True

    def __init__(
        self,
        context: SceneContext,
        lobby: Lobby,
        found: Sequence[Resident],
        leave: Action,
        wardrobe: Wardrobe,
    ) -> None:
        super().__init__(context, lobby)
        # By turns, so that the newest of both kinds are in the first skyful.
        moons = [moon for moon in chain(*zip_longest(reversed(lobby.own_moons.made), found)) if moon]
        self._skyfuls = [moons[first : first + SKYFUL] for first in range(0, len(moons), SKYFUL)]
        self._leave, self._wardrobe = leave, wardrobe
        self._page = self._came_by = 0  # and the step that led to it
        self._last_input_at = self.now
        self.effects.sound("star")

    def art_to_preload(self) -> Iterable[str]:
        near = self._skyfuls[self._page : self._page + 2]
        moons = (
            _art(moon) for skyful in reversed(near) for moon in reversed(skyful)
        )  # the last is made first
        finders = (art for skyful in near for moon in skyful for art in self._finders_art(moon))
        return ("fx/", "icon/", *onlookers_art("sandman"), *self.own_art("sandman"), *finders, *moons)

    def arrange(self, layout: Layout) -> None:
        children, angle = self.lobby.children, facing(self.lobby.children)
        # The options have this way too, but the moonbeam doesn't go there.
        seat, corner = self.acting_seat, on_board(MAKE_CORNER, angle)
        make = [] if seat is None else [self.put_way_to_make(layout, self._wardrobe, seat, corner)]
        if self._skyfuls:
            keys = self._put_moons(layout)
            layout.offer = Offer([*keys, *self._put_arrows(layout, angle), "home", *make], children)
            home, scale = on_board(HOME_CORNER, angle), 0.8
            layout.prompt = Prompt("sky", spots=[layout.targets[key].box.centre for key in keys], angle=angle)
        else:
            self._put_empty_beds(layout, angle)
            layout.offer = Offer(["home", *make], children, "home")
            home, scale = CENTRE.moved(0, 250, angle), 1.2
            layout.prompt = Prompt("sky-empty", "sky-empty", spots=[home], angle=angle)
        layout.put("home", "icon/home", home, scale, angle)
        layout.target("home", home, 150 * scale, self._leave)
        for seat in children:
            outfit, pose = self.lobby.outfit(seat), self.pose_at(layout, seat)
            put_onlooker(layout, seat, self.lobby.little(seat), outfit=outfit, pose=pose)
        layout.lamps.update(children)

    def _put_moons(self, layout: Layout) -> list[Hashable]:
        moons, turn = self._skyfuls[self._page], facing(self.lobby.children)
        keys: list[Hashable] = []
        for index, (moon, (spot, scale)) in enumerate(zip(moons, _places(len(moons)), strict=True)):
            key, at = ("moon", self._page * SKYFUL + index), on_board(spot, turn)
            whim, angle = WHIMS[index % len(WHIMS)], self._angle(at)
            far = on_board(spot.moved(DRIFT_DISTANCE * self._came_by, 0 if self._came_by else 120), turn)
            origin = Sprite(_art(moon), far, 0.7 * scale, angle - 25, alpha=0.0)
            drift = Motion(DRIFT_SECONDS, DRIFT_STAGGER_SECONDS * index, origin=origin)
            layout.put(key, _art(moon), at, scale, angle + whim.tilt, motion=drift)
            if whim.on_cloud:
                _put_bed(layout, key, at, scale, angle, drift._replace(origin=None))
            for place, art in zip(FINDER_PLACES, self._finders_art(moon), strict=False):
                beside, size = (
                    at.moved(place[0] * scale, place[1] * scale, angle),
                    FINDER_SCALE * max(scale, 0.95),
                )
                arrives = Motion(0.4, drift.delay + DRIFT_SECONDS / 2)
                layout.put(
                    ("finder", key, place), art, beside, size, angle, layer=Layer.OVER_LIFTED, motion=arrives
                )
            layout.target(key, at, MOON_SIZE * scale, partial(self.effects.poke, key))
            keys.append(key)
        return keys

    def _finders_art(self, moon: Resident | OwnMoon) -> list[str]:
        """Those who are at the table come first, and then the newest."""
        sandmen = self.lobby.sandmen
        finders = [(sandmen.seat_of(finder), finder.outfit) for finder in reversed(sandmen.finders(moon))]
        finders.sort(key=lambda finder: finder[0] not in self.lobby.children)
        names = [figure_name("sandman", usual_seat(seat), outfit) for seat, outfit in finders]
        return [f"{name}-wait" for name in names[: len(FINDER_PLACES)]]

    def _put_arrows(self, layout: Layout, angle: float) -> list[Hashable]:
        """Dots along the edge show how far the sky goes on."""
        pages, keys = len(self._skyfuls), list[Hashable]()
        for key, step in (("older", 1), ("newer", -1)):
            if 0 <= self._page + step < pages:
                at = on_board(CENTRE.moved(ARROW_DISTANCE * step, -190), angle)
                layout.put(key, "icon/more-moons", at, 0.9, board_angle(angle), stretch=step)
                layout.target(key, at, 136, partial(self._turn, step), says="sky-more")
                keys.append(key)
        pitch = min(DOT_PITCH, 560 / pages)  # between two seats
        for page in range(pages if pages > 1 else 0):
            at = on_board(DOTS.moved(pitch * (page - (pages - 1) / 2), 0), angle)
            scale, alpha = (0.6, 1.0) if page == self._page else (0.35, 0.5)
            layout.put(("dot", page), "fx/dot", at, scale, alpha=alpha, tint=MOONLIGHT, layer=Layer.FLOOR)
        return keys

    def _put_empty_beds(self, layout: Layout, angle: float) -> None:
        """Dotted moons, as in a colouring book, show what is yet to come."""
        for bed, (right, down) in enumerate(((-340, -70), (0, -170), (340, -70))):
            at = CENTRE.moved(right, down, angle)
            layout.put(("to come", bed), "moon/to-come", at, 0.9, angle)
            _put_bed(layout, bed, at, 0.9, angle, GLIDE)

    def _angle(self, at: Point) -> float:
        """Each moon faces the nearest child."""
        children = self.lobby.children
        if (side := shared_side(children or [0])) is not None:
            return side
        return SEATS[min(children, key=lambda seat: math.dist(SEATS[seat].edge, at))].angle

    def _turn(self, step: int) -> None:
        self._page += step
        self._came_by, self.art_edition = step, self._page
        self.effects.sound("turn")

    def touched(self) -> None:
        self._last_input_at = self.now

    def press(self, press: Press) -> bool:
        self._last_input_at = self.now
        return super().press(press)

    def stray_touch(self, at: Point) -> None:
        """Nothing is wrong here, but the way home shows itself."""
        self.effects.sparkle(at, 120)
        self.effects.flourish("home", BREATH)

    def next_deadline(self) -> float:
        return self._last_input_at + HOME_AFTER_SECONDS

    def advance(self) -> None:
        self._leave()


def _art(moon: Resident | OwnMoon) -> str:
    return f"{name_of(moon)}-whole"


def _put_bed(layout: Layout, key: Hashable, under: Point, scale: float, angle: float, motion: Motion) -> None:
    at = under.moved(0, 124 * scale, angle)
    layout.put(("bed", key), "fx/perch", at, 1.1 * scale, angle, layer=Layer.LIFTED, motion=motion)


def _places(count: int) -> list[tuple[Point, float]]:
    """Where so many moons float and at what scale, to and fro along the rows as the moonbeam goes."""
    rows = ROWS[count - 1]
    across, down = SKY_WIDTH / max(*rows, 3), SKY_HEIGHT / max(len(rows), 2)
    spots = [
        CENTRE.moved((column - (length - 1) / 2) * across * (-1) ** row, (row - (len(rows) - 1) / 2) * down)
        for row, length in enumerate(rows)
        for column in range(length)
    ]
    scale = min(LARGEST_SCALE, min(across, down) / ROOM_TO_PLAY)
    return [
        (spot.moved(0, whim.lower * scale), scale * whim.size)
        for spot, whim in zip(spots, cycle(WHIMS), strict=False)
    ]
