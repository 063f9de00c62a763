"""The domino on the table: the cards that fit step forward, and a tap or a drag lays one."""

import math
from collections.abc import Hashable, Sequence
from functools import partial

from moontable.games.common.game_scene import GameScene
from moontable.games.common.scenery import put_scenery
from moontable.games.domino.cues import LAND_AFTER, cue_building, cue_misfit, cue_poke, cue_stuck
from moontable.games.domino.drawing import chain_poses, chain_positions, end_poses, pile_poses
from moontable.games.domino.hands import Hand, hand_poses, put_cupped_hand, spread_hand
from moontable.games.domino.house import house_poses
from moontable.games.domino.positions import (
    END_SIZE,
    FAR_CORNER,
    MOST_FORESEEN,
    NEAR_CORNER,
    PAD_ROOM,
    ChainPositions,
    Spot,
    hand_spot,
    way_out,
)
from moontable.games.domino.session import DominoSession
from moontable.games.domino.site import site_props
from moontable.rules.domino import Card, Domino, Draw, Drew, Laid, Lay, Pass, Passed
from moontable.rules.events import Event, Shuffled
from moontable.rules.moves import Move
from moontable.stage.geometry import Box, Point, board_angle
from moontable.stage.seats import SEATS
from moontable.ui.layout import WRONG_TRY, Layer, Layout, Target
from moontable.ui.seating import FigureSpot

HOUSE_SCALE, PILE_ROOM = 0.68, 150
DROP_REACH = 260  # from an end of the chain
SUNLIGHT = (255, 255, 235)


class DominoScene(GameScene[DominoSession]):
    """The hands lie along the table's edges, and the chain fits between them and the yard."""

    backdrop = "sky/day"
    figure_art = "builder"
    art = ("site/", "icon/keep")

    @property
    def corners(self) -> Sequence[tuple[Point, int]]:
        """The hands leave room for one way out. It goes to a child whom the site faces, if there is one."""
        children = map(self.seat_number, set(self.session.lineup.children) - self.session.game.away)
        seat = min(children, key=lambda seat: (SEATS[seat].angle != self.facing, seat), default=0)
        return [(way_out(seat, self._taken), int(SEATS[seat].angle))]

    @property
    def gear_at(self) -> Point:
        return FAR_CORNER if self.corners[0][0] == NEAR_CORNER else NEAR_CORNER

    def set_up(self) -> None:
        self._hidden = self.session.options.hidden_hands
        self._chosen: Card | None = None  # it waits to be told which end
        self._cheers_until = -math.inf
        self._dealing = False
        self._last_end: int | None = None  # where the newest card went
        self._misfit_at = -math.inf
        self._foreseen_from: Domino | None = None
        self._to_foresee: list[Move] = []

    def on_event(self, event: Event) -> None:
        self._chosen, self._dealing = None, isinstance(event, Shuffled)
        match event:
            case Shuffled():
                self.effects.sound("deal")
                self.animate_for(1.4)
            case Laid(player, _, end):
                self._last_end = end
                cue_building(self.effects, self.session.game, end)
                self.cheer(player, LAND_AFTER)
                self._cheers_until = self.now + 1.2
                self.animate_for(2.0 if self.session.game.over else 0.8)
            case Drew(player):
                self.effects.sound("draw")
                self.show_hand(player, self._pile_at(self._hands(self.session.game)[player].positions.yard))
                self.animate_for(1.0)
            case Passed(player):
                self.surprise(player, 0.0)
                self.effects.sound("leave")
                self.animate_for(0.6)
        if self.session.game.over and all(self.session.game.hands):
            cue_stuck(self.effects, self.session.game)
            self.animate_for(2.6)

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        house = layout.poses["house"].sprite.at
        put_scenery(layout, self, site_props(self.session.game.arms, self._field(), self.facing, house))

    def arrange_game(self, layout: Layout) -> None:
        game = self.session.game
        hands = self._hands(game)
        in_turn = hands[game.player]
        field, yard = in_turn.positions.field, in_turn.positions.yard
        chain, pile = chain_positions(game.arms, field), self._pile_at(yard)
        self._put_site(layout, game, in_turn, self._last_end)
        self._put_hands(layout, hands, pile)
        layout.expire_at(self._cheers_until)
        layout.poses |= end_poses(game.arms, field, self._ends_face(game), layout.now < self._cheers_until)
        if self._may_move:
            self._put_targets(layout, in_turn)
            self._offer_moves(layout, in_turn, chain, pile)

    def use_spare_moment(self) -> bool:
        """While a player thinks, work out where each move would leave the cards. The caches keep it."""
        if (game := self.session.game) is not self._foreseen_from:
            self._foreseen_from, self._to_foresee = game, list(game.legal_moves()[:MOST_FORESEEN])
        if not self._to_foresee:
            return False
        game = self.session.foresee(move := self._to_foresee.pop())
        hands = self._hands(game)
        in_turn = hands[game.player]
        self._put_site(Layout(0), game, in_turn, move.end if isinstance(move, Lay) else self._last_end)
        for cheering in (True, False):
            end_poses(game.arms, in_turn.positions.field, self._ends_face(game), cheering)
        for hand in hands:
            hand_poses(hand, self._pile_at(in_turn.positions.yard), hand.cards * self._hidden, False)
        return True

    def _put_site(self, layout: Layout, game: Domino, in_turn: Hand, last_end: int | None) -> None:
        field, yard = in_turn.positions.field, in_turn.positions.yard
        house = Spot(self._in_yard(yard, -PILE_ROOM / 2), HOUSE_SCALE)
        source = None if last_end is None else chain_positions(game.arms, field).ends[last_end]
        layout.poses |= house_poses(game.cards_laid, house, self.facing, source)
        layout.poses |= pile_poses(len(game.pile), self._pile_at(yard))
        layout.poses |= chain_poses(game.arms, field, self.facing)

    def _ends_face(self, game: Domino) -> float:
        """The child whose turn it is. They don't turn to the computer."""
        by_child = self.seat_number(game.player) in self.lobby.children and not game.over
        return self.seat(game.player).angle if by_child else self.facing

    @property
    def _taken(self) -> tuple[int, ...]:
        """The seats of the players, and of the children who are watching."""
        return tuple(sorted({*self.lobby.children, *(player.seat for player in self.session.lineup.players)}))

    @property
    def _may_move(self) -> bool:
        """The cupped hand of a child who is peeking rests on the screen, so touches wait."""
        return self.session.childs_turn and not self.session.peeking

    def _hands(self, game: Domino) -> list[Hand]:
        seats = [player.seat for player in self.session.lineup.players]
        taken, mover = self._taken, None if game.over else game.player
        return [
            self._hand_in_turn(game, seat, taken) if player == mover else spread_hand(seat, taken, cards)
            for player, (seat, cards) in enumerate(zip(seats, game.hands, strict=True))
        ]

    def _hand_in_turn(self, game: Domino, seat: int, taken: tuple[int, ...]) -> Hand:
        cards = game.hands[game.player]
        if self.session.is_bot(game.player):
            return spread_hand(seat, taken, cards, in_turn=True)
        # With hidden hands every card steps forward, or the others would see which ones fit.
        large = cards if self._hidden else game.fitting
        return spread_hand(seat, taken, cards, True, large, may_keep=Pass() in game.legal_moves())

    def _field(self) -> Box:
        return self._hands(self.session.game)[self.session.game.player].positions.field

    def _ends(self) -> list[Point]:
        return chain_positions(self.session.game.arms, self._field()).ends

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

    def _put_hands(self, layout: Layout, hands: list[Hand], pile: Point) -> None:
        game, chosen, dealing = self.session.game, self._chosen, self._dealing and not self.settled
        shown = chosen if chosen and len(game.fits(chosen)) == 2 else None  # its child must choose an end
        for player, hand in enumerate(hands):
            peeking = player in self.session.peeking
            hidden = (
                tuple(card for card in hand.cards if card != shown) if self._hidden and not peeking else ()
            )
            if player == game.player and ((held := self._held(hand)) or chosen):
                layout.poses |= hand_poses(hand, pile, hidden, dealing, chosen, held)
            else:
                layout.poses |= hand_poses(hand, pile, hidden, dealing)
            if peeking:
                put_cupped_hand(layout, player, hand)

    def _held(self, hand: Hand) -> tuple[tuple[Card, Point], ...]:
        cards = hand.cards if self._may_move else ()
        return tuple([(card, at) for card in cards if (at := self.drags.at(("card", *card)))])

    def _put_targets(self, layout: Layout, hand: Hand) -> None:
        for card in hand.spots:
            key, tap, drop = ("card", *card), partial(self._tapped, card), partial(self._dropped, card)
            layout.targets[key] = Target(key, hand.box(card), tap, minor=card not in hand.large, drop=drop)

    def stray_touch(self, at: Point) -> None:
        if self.now != self._misfit_at:
            cue_poke(self.effects, at)
        super().stray_touch(at)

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
        fits, away = self.session.game.fits(card), [math.dist(at, end) for end in self._ends()]
        if near := [end for end in fits if away[end] < DROP_REACH]:
            self.play(Lay(*card, min(near, key=away.__getitem__)))
        elif min(away) < DROP_REACH:
            # If it fits the other end, that one lights up and waits.
            self._chosen = card if fits else None
            self.drags.end(("card", *card))
            self._show_misfit(card)
        return bool(fits) and min(away) < DROP_REACH

    def _show_misfit(self, card: Card) -> None:
        self._misfit_at = self.now
        cue_misfit(self.effects, self.session.game, card, self._hidden)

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
        return self._ends()[move.end] if isinstance(move, Lay) and not self._chosen else None
