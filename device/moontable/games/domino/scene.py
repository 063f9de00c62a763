"""The domino on the table: the cards that fit step forward, and a tap or a drag lays one."""

import math
from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from moontable.games.common.game_scene import GameScene
from moontable.games.domino.drawing import Look, card_poses, chain_poses, pile_poses, put_ends
from moontable.games.domino.house import DELIVERY, PARTS, house_poses
from moontable.games.domino.positions import (
    CARD_SIZE,
    END_SIZE,
    PAD_ROOM,
    TIGHT_PITCH,
    ChainPositions,
    HandPositions,
    Spot,
    hand_spot,
    lay_out_chain,
    lay_out_hand,
)
from moontable.games.domino.session import DominoSession
from moontable.games.domino.tricks import TRICKS, perform
from moontable.rules.domino import PICTURES, Card, Draw, Drew, Laid, Lay, Pass, Passed
from moontable.rules.events import Event, Shuffled
from moontable.rules.moves import Move
from moontable.stage.geometry import Box, Point, board_angle
from moontable.stage.tween import HOP, PULSE, SHAKE
from moontable.ui.layout import WRONG_TRY, Layer, Layout, Target
from moontable.ui.seating import CORNERS, FigureSpot

DEAL_STEP_SECONDS = 0.1
LAND_AFTER = 0.35  # seconds from a card being touched
TRICK_AFTER = 0.7
NOD_AFTER = 0.5
HOUSE_SCALE, PILE_ROOM = 0.68, 150
POKE_REACH = 110  # from the middle of a picture at full size
DROP_REACH = 260  # from an end of the chain
SUNLIGHT = (255, 255, 235)


class Hand(NamedTuple):
    """One player's small cards, those that step forward, and where they all go."""

    small: list[Card]
    large: list[Card]
    positions: HandPositions


class DominoScene(GameScene[DominoSession]):
    """The hands lie along the table's edges, and the chain fits between them and the yard."""

    backdrop = "sky/day"
    figure_art = "builder"
    art = ("site/", "icon/keep")
    corners = CORNERS[:1]

    def set_up(self) -> None:
        self._hidden = self.session.options.hidden_hands
        self._chosen: Card | None = None  # it waits to be told which end
        self._cheers_until = -math.inf
        self._dealing = False
        self._last_end: int | None = None  # where the newest card went
        self._misfit_at = -math.inf

    def on_event(self, event: Event) -> None:
        self._chosen, self._dealing = None, isinstance(event, Shuffled)
        match event:
            case Shuffled():
                self.effects.sound("deal")
                self.animate_for(1.4)
            case Laid(player, _, end):
                self._last_end = end
                self._cue_building(end)
                self.effects.flourish("builder", HOP, LAND_AFTER)
                self.cheer(player, LAND_AFTER)
                self._cheers_until = self.now + 1.2
                self.animate_for(2.0 if self.session.game.over else 0.8)
            case Drew(player):
                self.effects.sound("draw")
                self.show_hand(player, self._pile_at(self._hand(player).positions.yard))
                self.animate_for(1.0)
            case Passed(player):
                self.surprise(player, 0.0)
                self.effects.sound("leave")
                self.animate_for(0.6)
        if self.session.game.over and all(self.session.game.hands):
            self._show_stuck()

    def _cue_building(self, end: int) -> None:
        """The card lands, its new picture does its trick, and one more part flies to the house."""
        arm = self.session.game.arms[end]
        self.effects.sound("lay", LAND_AFTER)
        perform(self.effects, PICTURES[arm[-1]], ("end picture", end, len(arm)), TRICK_AFTER)
        if self.cards_laid <= len(PARTS):
            self.effects.sound("site-hammer", DELIVERY.delay + DELIVERY.seconds)

    def _show_stuck(self) -> None:
        """Every card that is left shakes its head, or the end would come out of the blue."""
        self.effects.sound("miss", 1.2)
        for hand in self.session.game.hands:
            for card in hand:
                self.effects.flourish(("card", *card), SHAKE, 1.2)
        self.animate_for(2.6)

    def arrange_game(self, layout: Layout) -> None:
        game = self.session.game
        hands = [self._hand(player) for player in range(game.players)]
        in_turn = hands[game.player]
        chain, yard = self._chain(in_turn), in_turn.positions.yard
        pile, house = self._pile_at(yard), Spot(self._in_yard(yard, -PILE_ROOM / 2), HOUSE_SCALE)
        source = None if self._last_end is None else chain.ends[self._last_end]
        layout.poses |= house_poses(self.cards_laid, house, self.facing, source)
        layout.poses |= pile_poses(len(game.pile), pile)
        layout.poses |= chain_poses(game.arms, in_turn.positions.field, self.facing)
        for player, hand in enumerate(hands):
            self._put_hand(layout, player, hand, pile)
        layout.expire_at(self._cheers_until)
        put_ends(layout, game, chain, self.seat(game.player).angle, layout.now < self._cheers_until)
        if self._may_move:
            self._offer_moves(layout, in_turn, chain, pile)

    @property
    def cards_laid(self) -> int:
        return sum(len(arm) - 1 for arm in self.session.game.arms)

    @property
    def _may_move(self) -> bool:
        """The cupped hand of a child who is peeking rests on the screen, so touches wait."""
        return self.session.childs_turn and not self.session.peeking

    def _hand(self, player: int) -> Hand:
        game = self.session.game
        hand, in_turn = game.hands[player], player == game.player and not game.over
        acting = in_turn and self.session.childs_turn
        # With hidden hands every card steps forward, or the others would see which ones fit.
        large = [card for card in hand if self._hidden or game.fits(card)] if acting else []
        small = [card for card in hand if card not in large]
        may_keep = acting and Pass() in game.legal_moves()  # the little hand takes a card's place in the row
        positions = lay_out_hand(
            self.seat_number(player), self._seats, len(small), len(large) + may_keep, in_turn
        )
        return Hand(small, large, positions)

    @property
    def _seats(self) -> tuple[int, ...]:
        return tuple(sorted({*self.lobby.children, *[player.seat for player in self.session.lineup.players]}))

    def _chain(self, in_turn: Hand | None = None) -> ChainPositions:
        game = self.session.game
        field = (in_turn or self._hand(game.player)).positions.field
        return lay_out_chain(tuple(len(arm) - 1 for arm in game.arms), field)

    def _in_yard(self, yard: Box, down: float) -> Point:
        return yard.centre.moved(0, down, board_angle(self.facing))

    def _pile_at(self, yard: Box) -> Point:
        return self._in_yard(yard, (yard.height - PILE_ROOM) / 2)

    def _offer_moves(self, layout: Layout, hand: Hand, chain: ChainPositions, pile: Point) -> None:
        game, large = self.session.game, hand.large
        moves, spots = game.legal_moves(), [spot.at for spot in hand.positions.large]
        if Pass() in moves:
            layout.button(
                "keep", "icon/keep", spots[-1], partial(self.play, Pass()), self.seat(game.player).angle
            )
        for card in large:
            if self.drags.at(("card", *card)) and not self._hidden:
                for end in game.fits(card):
                    self._highlight(layout, ("end", end), chain.ends[end])
        if self._chosen:
            ends = game.fits(self._chosen)
            for end in ends:
                self._highlight(layout, ("end", end), chain.ends[end])
                layout.target(
                    ("end", end), chain.ends[end], END_SIZE, partial(self.play, Lay(*self._chosen, end))
                )
            self.offer(layout, [("end", end) for end in ends])
            words = "which-end" if len(ends) == 2 else "misfit"
            self.ask(layout, words, [chain.ends[end] for end in ends], opens_turn=False)
        elif Draw() in moves:
            layout.poses |= pile_poses(len(game.pile), pile, lit=True)
            layout.targets["pile", 0] = Target(("pile", 0), Box.around(pile, 260, PILE_ROOM), self._draw)
            self.offer(layout, [("pile", 0)])
            self.ask(layout, "draw", [pile])
        elif moves == (Pass(),):
            self.offer(layout, ["keep"])
            self.ask(layout, "pass", spots[-1:])
        elif game.drawn:
            self.offer(layout, [("card", *game.drawn), "keep"])
            self.ask(layout, "lay-or-keep", spots[-2:], opens_turn=False)
        else:
            self.offer(layout, [("card", *card) for card in large])
            if self._hidden and game.player not in self.session.have_peeked:
                self.ask(layout, "peek", [self.pad_at(game.player)])
            else:
                self.ask(layout, "lay", spots, opens_turn=not self._hidden)

    def _highlight(self, layout: Layout, key: Hashable, at: Point) -> None:
        """A glow alone is lost on sand, so it has a ring in the child's colour too."""
        layout.glow(key, at, 380, SUNLIGHT, 1.0)
        colour = self.seat(self.session.game.player).colour
        layout.put(("ring", key), "fx/ring", at, 0.64, tint=colour, layer=Layer.LIFTED)

    def _put_hand(self, layout: Layout, player: int, hand: Hand, pile: Point) -> None:
        game, angle, (small, large, positions) = self.session.game, self.seat(player).angle, hand
        movable, peeking = player == game.player and self._may_move, player in self.session.peeking
        dealing, spots = self._dealing and not self.settled, positions.small + positions.large
        for card, spot in zip(small + large, spots, strict=False):
            key = ("card", *card)
            held = self.drags.at(key) if movable else None
            choosing_an_end = card == self._chosen and len(game.fits(card)) == 2
            lies = angle if spot.sideways else angle + 90
            bright = card in large and self._chosen in (None, card)
            layout.poses |= card_poses(
                card,
                Spot(held, spot.scale) if held else spot,
                lies,
                angle,
                Look.CARRIED if held else Look.BRIGHT if bright else Look.SHADED,
                hidden=self._hidden and not peeking and not choosing_an_end,
                pile=pile,
                delay=DEAL_STEP_SECONDS * game.hands[player].index(card) if dealing else 0.0,
            )
            if movable:
                width = max(TIGHT_PITCH, CARD_SIZE * spot.scale)
                box = Box.around(spot.at, *((width, 2 * width) if lies % 180 else (2 * width, width)))
                tap, drop = partial(self._tapped, card), partial(self._dropped, card)
                layout.targets[key] = Target(key, box, tap, minor=card in small, drop=drop)
        if peeking and spots:
            middle = spots[0].at.towards(spots[-1].at, 0.5).moved(0, -200, angle)
            layout.put(("cupped", player), "site/cupped-hand", middle, 1.0, angle, layer=Layer.ABOVE)

    def stray_touch(self, at: Point) -> None:
        """A picture that is poked does its trick, and the builder and the house answer too."""
        if self.now == self._misfit_at or not self._poke(at):
            super().stray_touch(at)

    def _poke(self, at: Point) -> bool:
        """Whether anything in the middle answered. Sixty targets would cost every layout more than this."""
        self.arrange_game(layout := Layout(self.now))
        for key, pose in reversed(layout.poses.items()):
            sprite, name = pose.sprite, pose.sprite.art.removeprefix("site/")
            if name in TRICKS and math.dist(sprite.at, at) < POKE_REACH * sprite.scale:
                perform(self.effects, name, key)
                return self._hand(self.session.game.player).positions.field.holds(at)
        for key, reach in (("builder", 130), ("house", 220)):
            sprite = layout.poses[key].sprite
            if math.dist(sprite.at, at) < reach * sprite.scale:
                self.effects.sound("site-hammer")
                self.effects.flourish(key, HOP if key == "builder" else PULSE)
                return True
        return False

    def _tapped(self, card: Card) -> object:
        ends = self.session.game.fits(card)
        if not ends:
            self._show_misfit(card)
            return WRONG_TRY
        if self.accept_tap(card):
            if len(ends) == 2:
                self._chosen = None if card == self._chosen else card
            else:
                self.play(Lay(*card, ends[0]))
        return None

    def _dropped(self, card: Card, at: Point) -> bool:
        fits, away = self.session.game.fits(card), [math.dist(at, end) for end in self._chain().ends]
        if near := [end for end in fits if away[end] < DROP_REACH]:
            self.play(Lay(*card, min(near, key=away.__getitem__)))
        elif min(away) < DROP_REACH:
            # If it fits the other end, that one lights up and waits.
            self._chosen = card if fits else None
            self.drags.end(("card", *card))
            self._show_misfit(card)
        return bool(fits) and min(away) < DROP_REACH

    def _show_misfit(self, card: Card) -> None:
        """The card shakes its head, and the pictures that are wanted nod, at the ends and in the hand."""
        game, self._misfit_at = self.session.game, self.now
        self.effects.sound("miss")
        self.effects.flourish(("card", *card), SHAKE)
        for end, arm in enumerate(game.arms):
            self.effects.flourish(("end picture", end, len(arm)), HOP, NOD_AFTER)
        for other in () if self._hidden else filter(game.fits, game.hands[game.player]):
            self.effects.flourish(("card", *other), PULSE, 2 * NOD_AFTER)

    def _draw(self) -> None:
        if self.accept_tap("pile"):
            self.play(Draw())

    def pad_of(self, seat: int) -> Point:
        return hand_spot(seat, PAD_ROOM / 2, 140)

    def figure_at(self, player: int) -> FigureSpot:
        return FigureSpot(hand_spot(self.seat_number(player), PAD_ROOM / 2, 246), 0.41)

    def lesson_move(self) -> Move:
        return self.session.game.legal_moves()[0]

    def next_target(self, move: Move) -> Hashable | None:
        if isinstance(move, Lay):
            card = Card(move.low, move.high)
            return ("end", move.end) if card == self._chosen else ("card", *card)
        return ("pile", 0) if isinstance(move, Draw) else "keep"

    def drop_spot(self, move: Move) -> Point | None:
        return self._chain().ends[move.end] if isinstance(move, Lay) and not self._chosen else None
