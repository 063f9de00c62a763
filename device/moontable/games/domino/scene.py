"""The domino on the table: the cards that fit step forward, and a tap or a drag lays one."""

import math
from collections.abc import Hashable
from functools import partial

from moontable.games.common.game_scene import GameScene
from moontable.games.domino.drawing import PILE, put_card, put_chain, put_pile
from moontable.games.domino.positions import (
    END_SIZE,
    LARGE_PITCH,
    PAD_ROOM,
    ChainPositions,
    HandPositions,
    Spot,
    hand_spot,
    lay_out_chain,
    lay_out_hand,
)
from moontable.games.domino.session import DominoSession
from moontable.rules.domino import Card, Draw, Drew, Laid, Lay, Pass, Passed
from moontable.rules.events import Event, Shuffled
from moontable.rules.moves import Move
from moontable.stage.geometry import Box, Point
from moontable.stage.tween import HOP, PULSE, SHAKE
from moontable.ui.layout import WRONG_TRY, Layer, Layout, Target
from moontable.ui.seating import CORNERS, FigureSpot

DEAL_STEP_SECONDS = 0.1
LAND_AFTER = 0.35  # seconds from a card being touched
NOD_AFTER = 0.5
DROP_REACH = 260  # from an end of the chain
SUNLIGHT = (255, 255, 235)


class DominoScene(GameScene[DominoSession]):
    """The hands lie along the table's edges, and the chain shrinks to fit what they leave."""

    backdrop = "sky/day"
    figure_art = "builder"
    art = ("site/", "icon/keep")
    corners = CORNERS[:1]

    def set_up(self) -> None:
        self._hidden = self.session.options.hidden_hands
        self._chosen: Card | None = None  # it waits to be told which end
        self._cheers_until = -math.inf
        self._dealing = False

    def on_event(self, event: Event) -> None:
        self._chosen, self._dealing = None, isinstance(event, Shuffled)
        match event:
            case Shuffled():
                self.effects.sound("deal")
                self.animate_for(1.4)
            case Laid(player):
                self.effects.sound("lay", LAND_AFTER)
                self.effects.flourish("builder", HOP, LAND_AFTER)
                self.cheer(player, LAND_AFTER)
                self._cheers_until = self.now + 1.2
                self.animate_for(1.6 if self.session.game.over else 0.8)
            case Drew(player):
                self.effects.sound("draw")
                self.show_hand(player, PILE)
                self.animate_for(1.0)
            case Passed():
                self.effects.sound("leave")
                self.animate_for(0.6)
        if self.session.game.over and all(self.session.game.hands):
            self._show_stuck()

    def _show_stuck(self) -> None:
        """Every card that is left shakes its head, or the end would come out of the blue."""
        self.effects.sound("miss", 1.2)
        for hand in self.session.game.hands:
            for card in hand:
                self.effects.flourish(("card", *card), SHAKE, 1.2)
        self.animate_for(2.6)

    def arrange_game(self, layout: Layout) -> None:
        game = self.session.game
        for player in range(game.players):
            self._put_hand(layout, player)
        chain, angle = self._chain(), self.seat(game.player).angle
        layout.expire_at(self._cheers_until)
        put_chain(layout, game, chain, self.facing, angle, layout.now < self._cheers_until)
        put_pile(layout, len(game.pile))
        if self._may_move:
            self._offer_moves(layout, chain)

    @property
    def _may_move(self) -> bool:
        """The cupped hand of a child who is peeking rests on the screen, so touches wait."""
        return self.session.childs_turn and not self.session.peeking

    def _hand(self, player: int) -> tuple[list[Card], list[Card], HandPositions]:
        """Its small cards, those that step forward, and where they all go."""
        game = self.session.game
        hand, acting = game.hands[player], player == game.player and self.session.childs_turn
        # With hidden hands every card steps forward, or the others would see which ones fit.
        large = [card for card in hand if acting and (self._hidden or game.fits(card))]
        small = [card for card in hand if card not in large]
        may_keep = acting and Pass() in game.legal_moves()  # the little hand takes a card's place in the row
        seats = [*(player.seat for player in self.session.lineup.players), *self.waiting]
        return small, large, lay_out_hand(self.seat_number(player), seats, len(small), len(large) + may_keep)

    def _chain(self) -> ChainPositions:
        game = self.session.game
        return lay_out_chain(tuple(len(arm) - 1 for arm in game.arms), self._hand(game.player)[2].field)

    def _offer_moves(self, layout: Layout, chain: ChainPositions) -> None:
        game, (_, large, hand) = self.session.game, self._hand(self.session.game.player)
        moves, spots = game.legal_moves(), [spot.at for spot in hand.large]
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
            self._highlight(layout, "pile", PILE)
            layout.target(("pile", 0), PILE, 150, self._draw)
            self.offer(layout, [("pile", 0)])
            self.ask(layout, "draw", [PILE])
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

    def _put_hand(self, layout: Layout, player: int) -> None:
        game, seat, (small, large, positions) = self.session.game, self.seat(player), self._hand(player)
        hand, acting = game.hands[player], player == game.player and self.session.childs_turn
        peeking, spots = player in self.session.peeking, positions.small + positions.large
        for card, spot in zip(small + large, spots, strict=False):
            key = ("card", *card)
            held = self.drags.at(key) if acting and self._may_move else None
            choosing_an_end = card == self._chosen and len(game.fits(card)) == 2
            if card == self._chosen:
                layout.glow("chosen", spot.at, 380, SUNLIGHT, 1.0)
            put_card(
                layout,
                card,
                Spot(held, 1.0) if held else spot,
                seat.angle + 90,
                seat.angle,
                hidden=self._hidden and not peeking and not choosing_an_end,
                shaded=acting and card in small,
                delay=DEAL_STEP_SECONDS * hand.index(card) if self._dealing and not self.settled else 0.0,
                carried=held is not None,
            )
            if acting and self._may_move:
                size = (2 * LARGE_PITCH, LARGE_PITCH) if seat.angle % 180 else (LARGE_PITCH, 2 * LARGE_PITCH)
                tap, drop = partial(self._tapped, card), partial(self._dropped, card)
                layout.targets[key] = Target(
                    key, Box.around(spot.at, *size), tap, minor=card in small, drop=drop
                )
        if peeking and hand:
            middle = spots[0].at.towards(spots[-1].at, 0.5).moved(0, -200, seat.angle)
            layout.put(("cupped", player), "site/cupped-hand", middle, 1.0, seat.angle, layer=Layer.ABOVE)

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
        game = self.session.game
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
        return hand_spot(seat, PAD_ROOM / 2, 180)

    def figure_at(self, player: int) -> FigureSpot:
        ahead, scale = (330, 0.62) if self.dozing(player) else (62, 0.46)
        return FigureSpot(hand_spot(self.seat_number(player), PAD_ROOM / 2, ahead), scale)

    def lesson_move(self) -> Move:
        return self.session.game.legal_moves()[0]

    def next_target(self, move: Move) -> Hashable | None:
        if isinstance(move, Lay):
            card = Card(move.low, move.high)
            return ("end", move.end) if card == self._chosen else ("card", *card)
        return ("pile", 0) if isinstance(move, Draw) else "keep"

    def drop_spot(self, move: Move) -> Point | None:
        return self._chain().ends[move.end] if isinstance(move, Lay) and not self._chosen else None
