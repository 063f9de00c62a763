"""Everyone is celebrated, the winner most. A game's towers grow side by side first."""

from collections.abc import Iterable
from typing import Any

from moontable.games.common.game_scene import GameScene
from moontable.inputs.events import Press
from moontable.scenes.lobby_scene import LobbyScene
from moontable.stage.frame import Sprite
from moontable.stage.geometry import CENTRE, Point, on_board, on_ellipse
from moontable.stage.seats import SEATS, shared_side
from moontable.stage.tween import BREATH, DANCE, SWAY, Motion
from moontable.ui.context import SceneContext
from moontable.ui.layout import MOONLIGHT, Action, Layer, Layout, Offer, Prompt
from moontable.ui.seating import FigureSpot, figure_spot, pad_spot, put_figure, put_pad, put_waiting

STOREY_SECONDS = 0.3
TOWER_HEIGHT = 380
GARLAND_RADII, TRIMMING_RADII = (372, 236), (486, 322)  # half the width and height of each ring
TRIMMING_COUNT = 30
RAYS_COLOUR = (255, 240, 190)
MOST_WITH_RAYS = 2
# The buttons come late, so that the last move's touches can't start another game.
BUTTONS_AFTER_SECONDS = 2.5
HOME_AFTER_SECONDS = 45.0


class CelebrationScene(LobbyScene):
    """The end of any game, dressed as that game's scene says."""

    name = "celebration"

    def __init__(
        self, context: SceneContext, game: GameScene[Any], again: Action | None, leave: Action
    ) -> None:
        """With no `again` it is bedtime, and the celebration ends by itself."""
        super().__init__(context, game.lobby)
        self._game, self._again, self._leave = game, again, leave
        self._players, self._winners = game.session.lineup.players, game.session.game.winners
        self._towers = game.towers()
        # Where nobody loses, everyone takes the middle.
        self._honoured = tuple(self._winners or range(len(self._players)))
        self._tallest = max(map(len, self._towers), default=0)
        self._cheers_at = context.now + (self._tallest + 2) * STOREY_SECONDS * bool(self._towers)
        side = shared_side(game.lobby.children)
        self._angle = 180 * (game.seat(self._honoured[0]).angle == 180) if side is None else side
        self.backdrop = game.backdrop
        for storey in range(self._tallest):
            self.effects.sound("hop", (storey + 1) * STOREY_SECONDS)
        self.effects.later(self._cheers_at - context.now, self._cheer)

    def art_to_preload(self) -> Iterable[str]:
        return ("icon/again", "tile/", *self._game.art_to_preload())

    def _cheer(self) -> None:
        self.effects.sound("cheer")
        for index, player in enumerate(self._players):
            self.effects.flourish(("figure", player.seat), DANCE, 0.4 + 0.12 * index)
        for index in range(len(self._game.garland)):
            self.effects.flourish(_garland_key(index), SWAY, 0.15 * (index + 1))
        for burst in range(6):
            at = CENTRE.moved(self.effects.rng.uniform(-560, 560), self.effects.rng.uniform(-260, 260))
            colour = SEATS[self._players[self.effects.rng.choice(self._honoured)].seat].colour
            self.effects.sparkle(at, 200, 0.45 * burst, colour if burst % 2 else MOONLIGHT)

    def arrange(self, layout: Layout) -> None:
        layout.expire_at(self._cheers_at, self._cheers_at + BUTTONS_AFTER_SECONDS)
        cheering = layout.now >= self._cheers_at
        if not self._towers:
            self._put_garland(layout)
        for index, player in enumerate(self._players):
            won = cheering and index in self._honoured
            put_pad(layout, player.seat, won)
            layout.lamps |= {player.seat} if won else set()
            spot, pose = self._put_stand(layout, index), "cheer" if cheering else "wait"
            if won and len(self._honoured) <= MOST_WITH_RAYS:
                self._put_rays(layout, index, spot)
            put_figure(layout, self._game.figure_art, player.seat, pose, spot, bot=bool(player.bot))
        for seat in self._game.waiting:
            put_waiting(layout, self._game.figure_art, seat)
        if cheering:
            layout.prompt = Prompt(self._game.ending_prompt)
        if self._again and layout.now >= self._cheers_at + BUTTONS_AFTER_SECONDS:
            again, home = (on_board(CENTRE.moved(right, 0), self._angle) for right in (600, -600))
            for key, at, scale, action in (
                ("again", again, 0.8, self._again),
                ("home", home, 1.0, self._leave),
            ):
                layout.put(key, f"icon/{key}", at, scale, self._angle)
                layout.target(key, at, 190, action)
            layout.offer = Offer(["again", "home"], self.lobby.children, "again")

    def _put_stand(self, layout: Layout, index: int) -> FigureSpot:
        if self._towers:
            won = index in self._winners and layout.now >= self._cheers_at
            scale = 0.72 if won else 0.55
            return FigureSpot(
                self._put_tower(layout, index).moved(0, -112 * scale, self._angle), scale, self._angle
            )
        honoured = self._honoured
        if index not in honoured:
            return FigureSpot(figure_spot(self._players[index].seat))
        if len(honoured) == 1:
            return FigureSpot(CENTRE, 1.15, shared_side(self.lobby.children))
        scale = min(0.9, 2.6 / len(honoured))
        return FigureSpot(
            CENTRE.moved(205 * scale * self._rank(index, honoured), 0, self._angle), scale, self._angle
        )

    def _rank(self, index: int, among: Iterable[int]) -> float:
        """A player's place in a row, counted from its middle, so that each stands on their own side."""
        row = sorted(among, key=lambda other: Point(0, 0).moved(*self._game.seat(other).edge, -self._angle).x)
        return row.index(index) - (len(row) - 1) / 2

    def _put_rays(self, layout: Layout, index: int, spot: FigureSpot) -> None:
        dawn = Motion(2.5, origin=Sprite("fx/rays", spot.at, 0.3, -90, alpha=0.0))
        key, scale = ("winner", index), 1.25 * spot.scale
        layout.put(key, "fx/rays", spot.at, scale, tint=RAYS_COLOUR, layer=Layer.FLOOR, motion=dawn)

    def _put_tower(self, layout: Layout, index: int) -> Point:
        """Returns its top."""
        top = CENTRE.moved(230 * self._rank(index, range(len(self._players))), 250, self._angle)
        layout.put(
            ("perch", index), "fx/perch", top.moved(0, 22, self._angle), 0.9, self._angle, layer=Layer.FLOOR
        )
        height = min(52, TOWER_HEIGHT / self._tallest)
        for storey, (art, turn) in enumerate(self._towers[index]):
            if layout.now < (lands := self.opened + (storey + 1) * STOREY_SECONDS):
                layout.expire_at(lands)
                break
            top = top.moved(0, -height, self._angle)
            at, angle = top.moved(0, 14, self._angle), self._angle + turn
            drop = Motion(0.25, origin=Sprite(art, at.moved(0, -90, self._angle), 0.55, angle, alpha=0.0))
            layout.put(("storey", index, storey), art, at, 0.55, angle, motion=drop)
        return top

    def _put_garland(self, layout: Layout) -> None:
        game = self._game
        for index, art in enumerate(game.garland):
            at = on_ellipse(GARLAND_RADII, 360 * index / len(game.garland) + self._angle)
            key, bloom = _garland_key(index), Motion(0.7, 0.08 * index)
            if game.garland_mount:
                layout.put(key, game.garland_mount, at, 0.74, self._angle, motion=bloom)
                layout.put((*key, "picture"), art, at, 0.58, self._angle, rides=key)
            else:
                layout.put(key, art, at, 0.62, self._angle, motion=bloom)
        for index in range(TRIMMING_COUNT):
            turn, colour = 360 * index / TRIMMING_COUNT, game.seat(index % len(self._players)).colour
            at, strung = on_ellipse(TRIMMING_RADII, turn), Motion(0.3, 0.04 * index)
            layout.put(
                ("trimming", index),
                game.trimming,
                at,
                0.7,
                turn,
                tint=colour,
                layer=Layer.FLOOR,
                motion=strung,
            )

    def press(self, press: Press) -> bool:
        self.effects.sparkle(pad_spot(press.seat), 150, tint=SEATS[press.seat].colour)
        return super().press(press)

    def stray_touch(self, at: Point) -> None:
        """Nothing is wrong at a party, but the way on shows itself."""
        self.effects.sparkle(at, 120)
        self.effects.flourish("again", BREATH)

    def next_deadline(self) -> float:
        return self._cheers_at + (HOME_AFTER_SECONDS if self._again else 3 * BUTTONS_AFTER_SECONDS)

    def advance(self) -> None:
        self._leave()


def _garland_key(index: int) -> tuple[str, int]:
    """That of a whole moon in a game, so that any which are still on the table glide into the garland."""
    return ("whole", index + 1)
