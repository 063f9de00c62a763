"""The cards in one player's hand: which step forward, where they lie, and how they look."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache

from moontable.games.domino.drawing import card_poses
from moontable.games.domino.positions import CARD_SIZE, TIGHT_PITCH, HandPositions, Spot, lay_out_hand
from moontable.rules.domino import Card
from moontable.stage.animator import Pose
from moontable.stage.geometry import Box, Point
from moontable.stage.seats import SEATS
from moontable.ui.layout import Layer, Layout, Poses

DEAL_STEP_SECONDS = 0.1


@dataclass(frozen=True, eq=False)
class Hand:
    """One player's cards on the table. `spread_hand` gives the very same one until it changes."""

    angle: float  # that faces its player
    cards: tuple[Card, ...]
    large: tuple[Card, ...]  # those that step forward
    spots: dict[Card, Spot]  # the small cards first
    positions: HandPositions

    def lies(self, card: Card) -> float:
        return self.angle if self.spots[card].sideways else self.angle + 90

    def box(self, card: Card) -> Box:
        """Where it can be touched."""
        at, scale, _ = self.spots[card]
        width = max(TIGHT_PITCH, CARD_SIZE * scale)
        return Box.around(at, width, 2 * width) if self.lies(card) % 180 else Box.around(at, 2 * width, width)


@lru_cache(maxsize=32)
def spread_hand(
    seat: int,
    seats: tuple[int, ...],
    cards: tuple[Card, ...],
    in_turn: bool = False,
    large: tuple[Card, ...] = (),
    may_keep: bool = False,
) -> Hand:
    """If the player may keep a card, the little hand for that takes a place among the large ones."""
    small = [card for card in cards if card not in large]
    positions = lay_out_hand(seat, seats, len(small), len(large) + may_keep, in_turn)
    spots = dict(zip((*small, *large), positions.small + positions.large, strict=False))
    return Hand(SEATS[seat].angle, cards, large, spots, positions)


@lru_cache(maxsize=32)
def hand_poses(
    hand: Hand,
    pile: Point,
    hidden: tuple[Card, ...],
    dealing: bool,
    chosen: Card | None = None,
    held: tuple[tuple[Card, Point], ...] = (),
) -> Poses:
    """`held` says where fingers have taken any cards."""
    poses: dict[Hashable, Pose] = {}
    carried = dict(held)
    for card, spot in hand.spots.items():
        at, bright = carried.get(card), card in hand.large and chosen in (None, card)
        poses |= card_poses(
            card,
            Spot(at, spot.scale) if at else spot,
            hand.lies(card),
            hand.angle,
            "carried" if at else "bright" if bright else "shaded",
            hidden=card in hidden,
            pile=pile,
            delay=DEAL_STEP_SECONDS * hand.cards.index(card) if dealing else 0.0,
        )
    return poses


def put_cupped_hand(layout: Layout, player: int, hand: Hand) -> None:
    """Shows a child who is peeking how to shield their cards."""
    if spots := hand.positions.small + hand.positions.large:
        middle = spots[0].at.towards(spots[-1].at, 0.5).moved(0, -200, hand.angle)
        layout.put(("cupped", player), "site/cupped-hand", middle, 1.0, hand.angle, layer=Layer.ABOVE)
